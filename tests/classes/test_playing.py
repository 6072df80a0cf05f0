"""Pupils play together, through the pages and with no scripts."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from app.classes import clock, roster, turns
from app.world import Action
from tests.classes.support import DRAWBRIDGE, FORMAT_2
from tests.worlds import HEAD, VAULT

RIGHT = ("dial", "Ab 1953")


def playing(lesson, *teams):
    pupils = [lesson.pupil(team=team) for team in teams]
    lesson.start()
    return pupils


def test_a_team_shares_what_it_finds_and_each_walks_alone(lesson):
    one, mate, rival = playing(lesson, 0, 0, 1)
    before = mate.news()
    one.do("forward")
    moved = mate.news()
    assert moved["version"] == before["version"]
    assert moved["places"] != before["places"]

    one.do(RIGHT)
    assert mate.news()["version"] != before["version"]
    page = mate.look()
    assert page.view == "hall-1"
    assert f"{one.seated.member.name}</bdi> found: A key" in page.html
    assert f'data-version="{mate.news()["version"]}"' in page.html
    assert "A key" not in rival.look().html


@pytest.mark.parametrize("how", ["renamed", "removed"])
def test_a_name_that_the_teacher_takes_away_leaves_the_teammates_page(lesson, how):
    one, mate = playing(lesson, 0, 0)
    one.do("forward", RIGHT)
    member = one.seated.member
    if how == "renamed":
        roster.rename_pupil(lesson.classes, lesson.id, member.id, "Kim")
    else:
        roster.remove_pupil(lesson.classes, lesson.id, member.id)
    assert f"<bdi>{member.name}</bdi>" not in mate.look().html


def test_an_ending_brings_the_whole_team_and_nobody_can_start_again(lesson):
    one, mate = playing(lesson, 0, 0)
    one.do("forward", RIGHT, "leave")
    assert mate.look().view == "free"
    assert "restart" not in mate.look().actions
    assert mate.do("restart").view == "free"
    assert lesson.teams[0].summary.finished is not None


def test_answers_that_are_sent_at_once_count_once(new_lesson, either_settings):
    lesson = new_lesson(settings=either_settings)
    pupils = playing(lesson, 0, 0, 0, 0)
    for pupil in pupils:
        pupil.do("forward")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda it: it.do(("dial", "same")), pupils))
        list(pool.map(lambda it, code: it.do(("dial", code)), pupils, ["a", "b", "c", "d\0"]))
        list(pool.map(lambda it: it.do(RIGHT), pupils))
    wrong = [("wrong", text) for text in ("a", "b", "c", "d\ufffd", "same")]
    assert sorted(lesson.events("right", "wrong")) == [("right", "Ab 1953"), *wrong]
    (solve,) = lesson.teams[0].summary.solved.values()
    assert (solve.wrong_tries, solve.had_clue) == (5, False)


def test_a_turn_that_loses_a_race_is_taken_again_from_the_newer_row(lesson):
    one, mate = playing(lesson, 0, 0)
    one.do("forward")
    seat_id, live, stale = one.seated
    mate.do("right", "read")
    turn = turns.Act(Action(*RIGHT))
    lesson.classes.change_team(
        live.id, stale.id, lambda it: turns.take_turns(it, seat_id, [turn]), (live, stale)
    )
    assert set(lesson.teams[0].summary.reached) >= {"read", "key"}
    assert mate.look().view == "hall-2"
    assert lesson.events("right") == [("right", "Ab 1953")]


def test_a_teams_row_and_its_events_commit_together(lesson, monkeypatch):
    (one,) = playing(lesson, 0)
    one.do("forward")
    with monkeypatch.context() as patch:
        patch.delattr("app.classes.rows.insert")
        assert one.send("/room", action="dial", code="Ab 1953").status_code == 500
    assert "dial" in one.look().actions


@pytest.mark.parametrize("hints", ["full", "off"])
def test_a_pupil_behind_a_raised_bridge_is_brought_along(new_lesson, hints):
    one, mate = playing(new_lesson(DRAWBRIDGE, f'{FORMAT_2}hints = "{hints}"\n'), 0, 0)
    one.do("cross")
    assert mate.look().view == "yard-1"
    one.do("raise")
    page = mate.look()
    assert page.view == "keep-1"
    assert "brought to your team" in page.html


def test_an_action_that_would_lose_the_game_is_refused(new_lesson):
    trap = '{ id = "burn", label = "Burn the bridge", set = "raised" }, { id = "cross"'
    (one,) = playing(new_lesson(DRAWBRIDGE.replace('{ id = "cross"', trap), FORMAT_2), 0)
    assert "could not finish" in one.do("burn").html
    assert one.do("cross", "raise", "leave").view == "free"


def test_a_pupil_can_go_to_a_teammate_but_not_through_a_lock(new_lesson):
    door = '{ id = "cross", code = "1066",'
    lesson = new_lesson(DRAWBRIDGE.replace('{ id = "cross",', door), FORMAT_2)
    one, mate, rival = playing(lesson, 0, 0, 1)
    one.do(("cross", "1066"))
    page = mate.post(team=f"go-{one.seated.seat_id}")
    assert page.view == "yard-1"
    assert "no open way" in page.html
    assert rival.post(team=f"go-{one.seated.seat_id}").view == "yard-1"
    assert one.post(team=f"go-{mate.seated.seat_id}").view == "yard-1"


def test_nothing_is_played_before_the_start_in_a_pause_or_after_the_end(lesson, time):
    one = lesson.pupil()
    assert 'id="waiting"' in one.do("forward").html
    assert 'http-equiv="refresh"' in one.look().html
    lesson.change(lambda live: replace(live, limit_seconds=600).started(time.now))
    time.now += 100
    lesson.change(lambda live: live.paused(time.now))
    time.now += 1000
    page = one.do("forward")
    assert (page.view, one.news()["phase"]) == ("hall-1", "paused")
    assert 'id="paused"' in page.html
    lesson.start()
    assert 'data-seconds="500" data-running' in one.look().html
    lesson.change(lambda live: live.ended(time.now))
    assert 'id="ended"' in one.do("forward").html
    assert one.seated.member.view == "hall-1"


def test_a_wait_is_the_teams_and_stops_in_a_pause(new_lesson, time):
    lesson = new_lesson(VAULT, f"{FORMAT_2}wait_after_wrong = true\n")
    one, mate = playing(lesson, 0, 0)
    one.do("forward", ("dial", "1"), ("dial", "2"))
    lesson.change(lambda live: live.paused(time.now))
    time.now += 60
    lesson.start()
    assert "too soon" in mate.do("forward", RIGHT).html
    time.now += 5
    assert "leave" in mate.do(RIGHT).actions


def test_a_wait_outlasts_wrong_tries_at_any_number_of_other_puzzles(new_lesson, time):
    names = [f"p{number}" for number in range(8)]
    world = 'start = "hall-1"\n[views.hall-1]\npicture = "hall.jpg"\n' + "".join(
        f'[[views.hall-1.hotspots]]\nid = "{it}"\nlabel = "Try"\npuzzle = "{it}"\nonce = true\n'
        f'[puzzles.{it}]\nkind = "typed"\nanswer = "9"\n'
        for it in names
    )
    lesson = new_lesson(world, f"{FORMAT_2}wait_after_wrong = true\n")
    one, mate = playing(lesson, 0, 0)
    one.do(*((name, code) for name in names for code in "12"))
    assert all("too soon" in mate.do((name, "9")).html for name in names)
    time.now += 5
    assert "That is right!" in mate.do(("p0", "9")).html


def test_hints_are_rationed_and_an_open_one_does_not_follow_the_game(lesson):
    one, mate = playing(lesson, 0, 0)
    lesson.change(lambda live: replace(live, hint_limit=1))
    assert "something to read" in one.post(hint=1).html
    one.do("right", "left")
    assert all("something to read" in each.post(hint=1).html for each in (one, mate))
    assert "no hints left" in one.post(hint=2).html
    mate.do("right", "read")
    page = mate.post(hint=1)
    assert "no hints left" in page.html
    assert 'class="hint"' not in page.html
    assert 'class="hint"' not in one.look().html
    assert lesson.teams[0].summary.hints == 1


@pytest.mark.parametrize("form", [{"action": "box", "code": "a"}, {"puzzle": "box", "help": 1}])
def test_a_late_form_does_not_reach_the_next_question_of_its_thing(new_lesson, form):
    world = '[views.hall-1]\npicture = "hall.jpg"\n' + "".join(
        f'[[views.hall-1.hotspots]]\nid = "box"\nlabel = "Try"\npuzzle = "{it}"\nonce = true\n'
        f'[puzzles.{it}]\nkind = "typed"\nanswer = "{it}"\nhints = ["A letter."]\n'
        for it in "ab"
    )
    lesson = new_lesson(world, FORMAT_2)
    one, mate = playing(lesson, 0, 0)
    shown, of_help = re.findall(r'name="shown" value="(\w+)"', mate.look().html)
    assert shown == of_help
    one.post(action="box", code="a", shown=shown)
    solved = lesson.teams[0].summary
    assert list(solved.solved) == ["a"]
    mate.post(**form, shown=shown)
    assert lesson.teams[0].summary == solved


def test_a_message_stays_text_until_each_pupil_puts_it_away(lesson):
    one, mate = playing(lesson, 0, 0)
    lesson.classes.change_team(lesson.id, lesson.teams[0].id, lambda it: it.send("<b>2*3*4"))
    assert "&lt;b&gt;2*3*4" in one.look().html
    assert 'value="read-1"' not in one.post(team="read-1").html
    assert 'value="read-1"' in mate.look().html


def test_a_hand_is_raised_and_lowered_for_the_team(lesson, time):
    one, mate = playing(lesson, 0, 0)
    one.post(team="raise")
    assert lesson.teams[0].hand_raised_at == time.now
    assert "Lower your hand" in mate.look().html
    mate.post(team="lower")
    assert not lesson.teams[0].hand_raised_at


def test_a_waived_puzzle_opens_with_no_answer(lesson):
    (one,) = playing(lesson, 0)
    (puzzle,) = lesson.classes.editions.load(lesson.live.edition).world.puzzles
    waived = {"passes": {puzzle: "waived"}}
    lesson.classes.change_team(lesson.id, lesson.teams[0].id, lambda it: it.summarise(extra=waived))
    assert "Your teacher lets you past:" in one.do("forward").html
    assert "leave" in one.do("dial").actions
    assert [each.how for each in lesson.teams[0].summary.solved.values()] == ["waived"]


def test_turns_are_limited_for_each_pupil(lesson, time, monkeypatch):
    monkeypatch.setattr(turns, "MAX_TURNS_PER_MINUTE", 2)
    one, mate = playing(lesson, 0, 0)
    one.do("right", "left")
    assert one.send("/room", action="right").status_code == 429
    assert mate.do("right").view == "hall-2"
    time.now += 60
    assert one.do("right").view == "hall-2"


def test_a_moved_pupil_plays_the_new_teams_game(lesson):
    one, rival = playing(lesson, 0, 1)
    one.do("forward", RIGHT)
    roster.move_pupil(lesson.classes, lesson.id, one.seated.seat_id, rival.seated.team.id)
    assert "A key" not in one.look().html
    assert "moved you to another team" in one.look().html
    assert "moved you" not in rival.look().html
    assert [len(team.members) for team in lesson.teams] == [0, 2]


def test_a_ticket_and_a_receipt_fit_only_their_own_team(new_lesson):
    lesson = new_lesson(f'{VAULT}[rewards.defend]\nscore = 0\nset = "key"\n', HEAD)
    one, mate, rival = playing(lesson, 0, 0, 1)

    def post(pupil, path, **body):
        return pupil.client.post(f"{lesson.root}/api/{path}", json=body)

    ticket = post(one, "runs", game="defend").json["ticket"]
    run = {"ticket": ticket, "score": 0, "inputs": [], "ticks": 0}
    assert post(rival, "scores", **run, name=None).json["field"] == "ticket"
    assert post(one, "scores", **run, name="Public").json["field"] == "name"
    receipt = post(one, "scores", **run, name=None).json["receipt"]
    assert "A key" not in rival.post(action="reward", receipt=receipt).html
    lesson.change(lambda live: live.paused(clock.now()))
    assert mate.send("/room", action="reward", receipt=receipt).status_code == 409
    lesson.start()
    assert "A key" in mate.post(action="reward", receipt=receipt).html
    assert [one.get(it).status_code for it in ("/defend", "/scores")] == [200, 404]


def test_each_member_sees_a_cut_scene(new_lesson):
    shots = 'title = "The keep"\nshots = [{ text = "The gate looms." }]'
    one, mate = playing(new_lesson(DRAWBRIDGE.replace('title = "The keep"', shots), FORMAT_2), 0, 0)
    assert "data-due" in one.do("cross").html
    assert "data-due" not in one.do("return", "cross").html
    assert "data-due" in mate.do("cross").html


def test_an_answer_that_is_sent_again_after_an_outage_counts_once(lesson, time):
    one, mate = playing(lesson, 0, 0)
    one.do("forward", ("dial", "mine"))
    mate.do("forward", *(("dial", code) for code in "abcdef"))
    time.now += 600
    one.do(("dial", "mine"))
    assert lesson.events("wrong").count(("wrong", "mine")) == 1
