from random import Random

import pytest

from app.classes.teacher.stuck import Code, Tries, need, why_stuck
from app.classes.teacher.ten_minutes import Standing, propose
from app.classes.teacher.ways import Ways
from app.classes.teacher.wording import Wording
from app.world import Action, load_world, world_file
from app.world.proof.solve import make_policy
from app.world.step import apply, offered, step
from tests.classes.teacher.worlds import school_file
from tests.world.proof.generator import random_world, write_picture

READ = [Action("note"), Action("back")]
KEY = [Action("box"), Action("dial", "1953"), Action("back")]
HALL = [*READ, *KEY, Action("door", item="key")]


def ways_of(world):
    return Ways(world, make_policy(world))


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    return ways_of(load_world(school_file(tmp_path_factory.mktemp("school"))))


def after(ways, actions):
    state = ways.world.start
    for action in actions:
        state = step(ways.world, state, action)
    return state


def told(ways, places, tries):
    why, wording = why_stuck(ways, places, tries), Wording(ways.world)
    sentence = wording.why(why).replace("\u2068", "").replace("\u2069", "")
    return f"{sentence} @ {wording.where(why.step)}"


@pytest.mark.parametrize(
    ("actions", "tries", "expected"),
    [
        ([], Tries({}), "Has not found “The note” @ The Study"),
        (READ, Tries({}), "Has the clue, and has not tried “The box” @ The Study › The box"),
        (
            READ,
            Tries({"box": 4}, "box"),
            "Has the clue; 4 wrong tries at “The box” @ The Study › The box",
        ),
        (
            [Action("box")],
            Tries({"box": 1}, "box"),
            "1 wrong try at “The box”, and has not found “The note” at “The Study”"
            " @ The Study › The box",
        ),
        (
            KEY,
            Tries({}),
            "Holds “Brass key”, and has not used it for “Open the door” @ The Study",
        ),
        (
            HALL,
            Tries({"planet": 2}),
            "2 wrong tries at “Which planet is the largest?” @ The Hall › Turn the globe",
        ),
        (
            READ,
            Tries({"box": 4}, "box", {"box"}),
            "Needs no answer for “The box”, and has not opened it yet @ The Study › The box",
        ),
    ],
)
def test_why_a_team_is_stuck_is_told_with_the_worlds_titles(school, actions, tries, expected):
    assert told(school, [after(school, actions)], tries) == expected


def test_a_raised_hand_or_three_wrong_tries_need_help_at_once(school):
    state = after(school, READ)
    fresh, failing = (why_stuck(school, [state], Tries({"box": n}, "box")) for n in (1, 3))
    assert need(False, 30, fresh) == 0
    assert need(False, 600, fresh) > need(False, 30, failing) > need(True, 30, fresh) > 0


def test_every_step_through_the_hotel_has_a_reason_and_one_step_fewer_left():
    hotel = ways_of(load_world(world_file(None)))
    route, state, codes = hotel.route(hotel.world.start), hotel.world.start, set()
    for taken, each in enumerate(route):
        assert abs(hotel.outlook([state]).steps_left - (len(route) - taken)) <= 1
        why = why_stuck(hotel, [state], Tries({}))
        assert why.step.row.when.holds(state)
        assert "“\u2068\u2069”" not in Wording(hotel.world).why(why)
        codes.add(why.code)
        state = apply(hotel.world, each.state, each.row)
    assert state.closeup in hotel.world.endings
    assert {Code.CLUE_NOT_FOUND, Code.CLUE_NOT_USED, Code.ITEM_NOT_USED, Code.CAN_LEAVE} < codes


def test_in_generated_worlds_a_reason_always_names_a_step_that_can_be_taken(tmp_path):
    checked = 0
    for seed in range(80):
        ways, random = ways_of(random_world(seed, write_picture(tmp_path))), Random(seed)
        state = ways.world.start
        for _ in range(15):
            why = why_stuck(ways, [state], Tries({}))
            assert Wording(ways.world).why(why)
            if why.step:
                checked += 1
                assert why.step.row in offered(ways.world, why.step.state)
            if rows := offered(ways.world, state):
                state = apply(ways.world, state, random.choice(rows))
    assert checked > 100


def test_a_quick_team_is_proposed_no_waiver(school):
    proposal = propose(school, Standing([after(school, HALL)], 60), 600)
    assert [each.row.puzzle for each in proposal.puzzles] == ["planet", "capital"]
    assert proposal.waivers == []


@pytest.mark.parametrize(
    ("team", "seconds_left", "waivers"),
    [
        ({}, 600, []),
        ({}, 500, ["planet"]),
        ({}, 300, ["planet", "box"]),
        ({"stuck_on": "box"}, 600, ["box"]),
        ({"stuck_on": "capital"}, 100, ["capital", "planet", "box"]),
        ({"passes": {"box"}}, 300, ["planet"]),
    ],
)
def test_a_slow_team_is_proposed_the_fewest_waivers(school, team, seconds_left, waivers):
    proposal = propose(school, Standing([after(school, READ)], 6000, **team), seconds_left)
    assert proposal.waivers == waivers
    assert proposal.seconds_with <= seconds_left


def test_a_team_keeps_its_finale_and_loses_nothing_to_waivers_that_cannot_help(school):
    team = Standing([after(school, READ)], 6000)
    late, too_late = propose(school, team, 100), propose(school, team._replace(stuck_on="box"), 20)
    assert (late.waivers, late.can_finish, late.seconds_with > 100) == (
        ["planet", "box"],
        True,
        True,
    )
    assert (too_late.waivers, too_late.can_finish) == (["box"], False)
