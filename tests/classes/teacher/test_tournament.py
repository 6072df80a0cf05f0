from dataclasses import replace

import pytest

from app.arcade.referee import PLAY_UNTIL, Referee
from app.games import TICKS_PER_SECOND
from tests.classes.teacher.conftest import words_of
from tests.classes.teacher.test_helping import table

SEED = 587
# Moving to and fro while firing.
INPUTS = [[tick, 5 + tick // 90 % 2] for tick in range(0, 900, 30)]


def score_after(ticks):
    inputs = [each for each in INPUTS if each[0] < ticks]
    score = Referee()._call(PLAY_UNTIL, "invaders", 1, SEED, inputs, ticks, 60)["score"]
    return {"inputs": inputs, "ticks": ticks, "score": score}


@pytest.fixture
def players(lesson, teacher, time, monkeypatch):
    monkeypatch.setattr("app.arcade.clock.now", lambda: time.now)
    lesson.change(lambda live: replace(live, seed=SEED))
    teacher.do("/settings", game="invaders")
    joined = [lesson.pupil(), lesson.pupil()]
    teacher.do("/start")
    return joined


def api(pupil, path, **body):
    return pupil.client.post(f"{pupil.lesson.root}/api/tournament/{path}", json=body)


def test_a_tournament_has_one_seed_checked_scores_and_the_winners_replay(teacher, players, time):
    one, other = players
    assert 'id="game"' in one.get("/room", follow_redirects=True).text
    first, second = (api(each, "tickets").json for each in players)
    assert first["seed"] == second["seed"] == SEED
    time.now += 20
    short, long = score_after(400), score_after(900)
    assert 0 < short["score"] < long["score"]

    assert api(one, "runs", ticket=first["ticket"], **short | {"score": 9999}).status_code == 422
    assert api(one, "runs", ticket=second["ticket"], **long).status_code == 400
    for _ in range(2):
        assert api(one, "runs", ticket=first["ticket"], **short).status_code == 200
    assert one.get("/api/replays/winner").status_code == 404

    teacher.do("/end")
    assert api(other, "tickets").status_code == 409
    rows = api(other, "runs", ticket=second["ticket"], **long).json["rows"]
    assert [(it["score"], it["is_own"]) for it in rows] == [
        (long["score"], True),
        (short["score"], False),
    ]
    assert f"2 {one.seated.member.name} {short['score']} 1" in teacher.read()
    time.now += 61
    assert api(one, "runs", ticket=first["ticket"], **long).status_code == 410

    teacher.send("/debrief/projector")
    assert f"{other.seated.member.name} scored {long['score']}" in words_of(
        teacher.projector().text
    )
    assert one.get("/api/replays/winner").json.items() >= (long | {"seed": SEED}).items()
    assert len(teacher.get("/answers.csv").text.splitlines()) == 3


def test_a_game_counts_for_the_team_that_its_player_is_moved_to(teacher, players, time):
    moved, other = players
    ticket = api(moved, "tickets").json["ticket"]
    teacher.do(f"/pupils/{moved.seated.seat_id}/team", team=other.seated.team.id)
    teacher.do(f"/pupils/{moved.seated.seat_id}/name", name="Rook")
    time.now += 20
    game = score_after(400)
    board = api(moved, "runs", ticket=ticket, **game).json
    assert (board["name"], board["team"]) == ("Rook", other.seated.team.name)
    assert [(it["score"], it["is_own"]) for it in board["rows"]] == [(game["score"], True)]


def test_a_game_that_a_second_tab_sent_early_is_one_game_with_its_last_score(
    teacher, players, time
):
    tickets = [api(players[0], "tickets").json["ticket"] for _ in range(2)]
    time.now += 20
    short, long = score_after(400), score_after(900)
    for ticket in tickets:
        for run in (short, long, short):
            api(players[0], "runs", ticket=ticket, **run)
    score = str(long["score"])
    assert [it["Score"] for it in table(teacher, "answers")] == [score, score]
    results = [(it["Best score"], it["Games"]) for it in table(teacher, "results")]
    assert results == [(score, "2"), ("", "0")]


def test_the_replay_moves_to_another_address_when_its_winner_is_removed(teacher, players, time):
    tickets = [api(each, "tickets").json["ticket"] for each in players]
    time.now += 20
    for pupil, ticket, ticks in zip(players, tickets, (900, 400), strict=True):
        api(pupil, "runs", ticket=ticket, **score_after(ticks))
    teacher.do("/end")
    time.now += 9
    teacher.send("/debrief/projector")
    shown = teacher.projector().request.url
    assert teacher.client.get(shown).status_code == 200
    teacher.do(f"/pupils/{players[0].seated.seat_id}/removal")
    assert teacher.client.get(shown).status_code == 302
    assert f"{players[1].seated.member.name} scored" in words_of(teacher.projector().text)


def test_a_run_that_is_played_on_counts_only_as_far_as_the_end(teacher, players, time):
    ticket = api(players[0], "tickets").json["ticket"]
    time.now += 6
    teacher.do("/end")
    time.now += 20
    (row,) = api(players[0], "runs", ticket=ticket, **score_after(900)).json["rows"]
    at_the_end = score_after(7 * TICKS_PER_SECOND)
    assert 0 < row["score"] == at_the_end["score"] < score_after(900)["score"]
    teacher.send("/debrief/projector")
    assert players[0].get("/api/replays/winner").json.items() >= at_the_end.items()


def test_the_replay_waits_for_the_last_games_and_then_nothing_changes(teacher, players, time):
    first, second = (api(each, "tickets").json["ticket"] for each in players)
    time.now += 20
    teacher.do("/end")
    teacher.send("/debrief/projector")
    assert api(players[0], "runs", ticket=first, **score_after(400)).status_code == 200
    assert players[0].get("/api/replays/winner").status_code == 404
    time.now += 9
    assert players[0].get("/api/replays/winner").status_code == 200
    assert api(players[1], "runs", ticket=second, **score_after(900)).status_code == 410


def test_the_last_page_has_a_rank_that_follows_late_games(teacher, players, time):
    one, other = players
    first, second = (api(each, "tickets").json["ticket"] for each in players)
    teacher.do("/message", text="Two minutes to go")
    time.now += 20
    short = score_after(400)
    api(one, "runs", ticket=first, **short)
    teacher.do("/end")
    page, version = words_of(one.get("/room").text), one.news()["version"]
    assert f"Score{short['score']} Rank1" in page
    assert "Two minutes" not in page
    api(other, "runs", ticket=second, **score_after(900))
    assert one.news()["version"] != version
    assert "Rank2" in words_of(one.get("/room").text)
    assert "2 players" in teacher.read("/debrief")
    version = one.news()["version"]
    teacher.do(f"/pupils/{other.seated.seat_id}/removal")
    assert one.news()["version"] != version
    assert "Rank1" in words_of(one.get("/room").text)


def test_a_pause_of_the_class_gives_no_time_to_play_on_after_the_end(teacher, players, time):
    ticket = api(players[0], "tickets").json["ticket"]
    for seconds, path in ((2, "/pause"), (100, "/start"), (3, "/end")):
        time.now += seconds
        teacher.do(path)
    time.now += 20
    (row,) = api(players[0], "runs", ticket=ticket, **score_after(900)).json["rows"]
    assert row["score"] == score_after(7 * TICKS_PER_SECOND)["score"]
