"""Worlds with far more states than a plain search could visit."""

from dataclasses import replace

import pytest

from app.world.proof import Guide, audit_world, puzzle_needs, walkthrough
from app.world.proof.flow import Flow
from app.world.proof.solve import solve
from benchmarks.worlds.hotels import in_a_row, side_by_side
from benchmarks.worlds.locks import Locks
from tests.world.proof.oracle import play

TANGLED = Locks(30, 60, links=2, used_up=True, switches=2, dials=1, books=3, wings=3, one_way=True)


@pytest.mark.parametrize("shape", [Locks(), Locks(links=2), TANGLED])
def test_a_sound_world_is_proved(shape, folder):
    proof = audit_world(shape.world(folder)).proof
    assert (proof.can_be_won, proof.dead_ends) == (True, [])


@pytest.mark.parametrize(
    "make",
    [lambda: in_a_row(4, two_way=True), lambda: side_by_side(3)],
    ids=["four in a row", "three side by side"],
)
def test_several_hotels_are_proved_and_have_hints(make):
    world = make()
    verdict = audit_world(world)
    assert (verdict.proof.can_be_won, verdict.proof.dead_ends) == (True, [])
    assert verdict.proof.reachable == world.scenes.keys()
    assert "something to read" in Guide(world).hint(world.start).nudge


def test_the_work_for_hotels_in_a_row_adds_up_and_does_not_multiply():
    """One hotel is no measure, since one that leads on is solved for each later ending."""
    two, three, four = (solve(Flow(in_a_row(count))).nodes_used for count in (2, 3, 4))
    assert four < 2 * 2 * two
    assert four - three < 1.5 * (three - two)


def test_a_late_trap_is_found_with_clicks_that_lead_to_it(folder):
    world = replace(TANGLED, trap=True).world(folder)
    (way,) = audit_world(world).proof.dead_ends
    assert way[-1].label == "Pull the cord"
    assert "x" in play(world, world.start, way).flags


def test_following_the_hints_ends_the_game_with_each_lock_opened_once(folder):
    world = TANGLED.world(folder)
    rows = [click.row for click in walkthrough(world)]
    assert play(world, world.start, rows).closeup == "out"
    assert sum(bool(row.answer) for row in rows) == TANGLED.locks


def test_the_chart_of_needs_leaves_out_what_follows_from_the_rest(folder):
    tasks = puzzle_needs(Locks(3, 8, links=2).world(folder))
    needs = {task.row.label: [tasks[at].row.label for at in task.needs] for task in tasks.values()}
    assert needs == {"Lock 0": [], "Lock 1": ["Lock 0"], "Lock 2": ["Lock 1"], "Leave": ["Lock 2"]}
