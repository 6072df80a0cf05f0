"""The daily race, and racing against a saved run."""

import re
from dataclasses import replace
from datetime import date, timedelta

import pytest
from flask import template_rendered

from app import create_app
from tests.arcade.support import HOLD_FIRE, HOUR, board, play, save, store_of

TODAY = date(2027, 1, 15)
MIDNIGHT = 1_800_057_600  # when that day ends
CLOSING = MIDNIGHT + 2 * HOUR


def daily_ticket(client, game="defend"):
    return client.post("/api/runs", json={"game": game, "daily": True}).json


def names(client, query):
    return [row["name"] for row in client.get(f"/api/scores?{query}").json["scores"]]


def test_everyone_gets_one_seed_until_midnight(client, clock):
    first = daily_ticket(client)
    assert (first["day"], first["ends_in"]) == ("2027-01-15", 16 * HOUR)
    clock.now = MIDNIGHT - 1
    last = daily_ticket(client)
    assert (last["seed"], last["ends_in"]) == (first["seed"], 1)
    assert last["ticket"] != first["ticket"]
    assert daily_ticket(client, "invaders")["seed"] != first["seed"]
    clock.now = MIDNIGHT
    tomorrow = daily_ticket(client)
    assert (tomorrow["day"], tomorrow["ends_in"]) == ("2027-01-16", 24 * HOUR)
    assert tomorrow["seed"] != first["seed"]


def test_the_seed_follows_from_the_key_even_with_the_database_down(settings, tmp_path):
    def seed(folder, key):
        app = create_app(replace(settings, data_dir=tmp_path / folder, secret_key=key))
        return daily_ticket(app.test_client())["seed"]

    (tmp_path / "down").mkdir()
    (tmp_path / "down/scores.sqlite3").write_text("not a database" * 100)
    assert seed("one", "shared") == seed("down", "shared") != seed("two", "another")


def test_a_new_key_leaves_the_days_seed_as_it_is(either_settings):
    apps = (create_app(replace(either_settings, secret_key=key)) for key in ("old", "new"))
    assert len({daily_ticket(app.test_client())["seed"] for app in apps}) == 1


@pytest.mark.parametrize("daily", ["true", 1, 0, []])
def test_daily_is_true_or_false(client, daily):
    response = client.post("/api/runs", json={"game": "defend", "daily": daily})
    assert (response.status_code, response.json["field"]) == (400, "daily")


def test_a_race_has_a_board_of_its_own(store):
    yesterday = TODAY - timedelta(days=1)
    save(store, "Ann", 5)
    save(store, "Ann", 70, day=yesterday)
    save(store, "Ann", 20, day=TODAY)
    best = save(store, "Ann", 90, day=TODAY)
    save(store, "Bo", 30, day=TODAY)
    save(store, "Ann", 6)
    assert board(store) == board(store, "day") == [("Ann", 6)]
    assert board(store, TODAY) == [("Ann", 90), ("Bo", 30)]
    store.remove([best.id])
    assert board(store, TODAY) == [("Bo", 30), ("Ann", 20)]
    assert board(store, yesterday) == [("Ann", 70)]
    assert store.race_days_around(best.board) == (yesterday, None)
    assert store.race_days_around(replace(best.board, period=yesterday)) == (None, TODAY)


def test_a_run_counts_for_its_own_day_until_the_race_closes(client, clock):
    clock.now = MIDNIGHT - 60
    in_time = play(client, clock, daily=True, name="In time")
    late = play(client, clock, daily=True, name="Late")
    clock.now = CLOSING - 1
    answer = client.post("/api/scores", json=in_time).json
    assert answer["day"] == "2027-01-15"
    assert (
        answer["best"]["board"] == "/scores?game=defend&period=race&day=2027-01-15&entry=1#marked"
    )

    clock.now = CLOSING
    refusal = client.post("/api/scores", json=late)
    assert (refusal.status_code, refusal.json["field"]) == (410, "ticket")
    assert "receipt" in client.post("/api/scores", json={**late, "name": None}).json
    assert client.post("/api/scores", json=in_time).json == answer
    assert names(client, "game=defend&period=race&day=2027-01-15") == ["In time"]
    assert names(client, "game=defend&period=race") == names(client, "game=defend") == []


def test_a_log_is_withheld_for_as_long_as_it_could_be_posted_again(client, clock):
    body = play(client, clock, "invaders", HOLD_FIRE, daily=True)
    saved = client.post("/api/scores", json=body).json
    pages = saved["replay"], saved["challenge"]
    clock.now = CLOSING - 1
    assert client.get("/api/replays/1").status_code == 403
    for path in pages:
        page = client.get(path).text
        assert f"<bdi>Ann</bdi> scored {body['score']} points in Invaders." in page
        assert 'href="/invaders?race=today"' in page
    assert "/replay/1" not in client.get(saved["best"]["board"]).text

    clock.now = CLOSING
    replay = client.get("/api/replays/1").json
    assert (replay["inputs"], replay["day"]) == (HOLD_FIRE, "2027-01-15")
    assert all('<canvas id="game"' in client.get(path).text for path in pages)
    assert "/replay/1" in client.get(saved["best"]["board"]).text


def test_the_leaders_progress_is_its_score_at_each_second(client, clock):
    assert client.get("/api/race?game=invaders").json == {
        "day": "2027-01-15",
        "ends_in": 16 * HOUR,
        "closes_in": 18 * HOUR,
        "board": "/scores?game=invaders&period=race&day=2027-01-15",
        "leader": None,
    }
    body = play(client, clock, "invaders", HOLD_FIRE, daily=True)
    client.post("/api/scores", json=play(client, clock, "invaders", name="Idle", daily=True))
    client.post("/api/scores", json=body)
    leader = client.get("/api/race?game=invaders").json["leader"]
    progress = leader.pop("progress")
    assert leader == {"id": 2, "name": "Ann", "score": body["score"]}
    assert (progress[0], progress[-1]) == (0, body["score"])
    for second in (3, 10):
        paused = {**body, "name": None, "ticks": 60 * second, "score": progress[second]}
        assert client.post("/api/scores", json=paused).status_code == 200
    assert 0 < progress[10] < body["score"]


def test_days_with_scores_can_be_browsed(app, client):
    save(store_of(app), "Ann", 1, day=date(2026, 12, 31))
    save(store_of(app), "Bo", 1, day=date(2027, 1, 9), game="invaders")

    def days_linked(day):
        page = client.get(f"/scores?period=race&day={day}").text
        return dict(re.findall(r'rel="(\w+)" href="[^"]*day=([-\d]+)"', page))

    assert days_linked("") == {"prev": "2027-01-09"}
    assert days_linked("2027-01-09") == {"prev": "2026-12-31", "next": "2027-01-15"}
    assert days_linked("2026-12-31") == {"next": "2027-01-09"}
    assert days_linked("0001-01-01") == {"next": "2026-12-31"}
    assert "The race of January 9, 2027" in client.get("/scores?day=2027-01-09").text


def test_a_games_page_is_told_the_challenge_and_the_rewards_score(app, client, app_store):
    entry = save(app_store, "Ann", 30)
    given = []
    with template_rendered.connected_to(lambda _, context, **__: given.append(context), app):
        client.get(f"/defend?race={entry.id}")
        client.get("/defend?race=today")
    assert [context["challenge"] for context in given] == [entry, None]
    assert given[0]["reward_score"] == given[0]["world"].rewards["defend"].score
    assert client.get(f"/invaders?race={entry.id}").status_code == 404
    assert client.get("/defend?race=99").status_code == 404
