"""Where a tour's addresses lead, and where they do not."""

from dataclasses import replace

import pytest

from app.world import load_world
from app.world.travel import travel
from tests.room.workshop import HEAD
from tests.worlds import write_world

# From the hall, one hotspot leads to the yard, and an exit leads back.
TWO_PLACES = """
flags = ["coin"]
[values.steps]
max = 3
[items.coin]
[views.yard-1]
picture = "a.jpg"
back = "hall-1"
[views.hall-1]
picture = "a.jpg"
[[views.hall-1.hotspots]]
label = "Go out"
go = "yard-1"
"""
# Exits lead from a to b to c, and none leads back.
ONE_WAY = """
[views.a-1]
picture = "a.jpg"
forward = "b-1"
[views.b-1]
picture = "a.jpg"
forward = "c-1"
[views.c-1]
picture = "a.jpg"
"""


@pytest.fixture
def load(tmp_path):
    return lambda body: load_world(write_world(tmp_path, body, HEAD))


@pytest.mark.parametrize(
    ("keys", "is_open"),
    [
        ("", True),
        ('if = "coin"', True),
        ('set = "seen"\nsay = "Fresh air."', True),
        ('unless = "coin"', False),
        ('if = "steps > 0"', False),
        ('code = "12"', False),
        ('use = "coin"', False),
        ('clear = "coin"', False),
        ("add = { steps = 1 }", False),
        ('set = "steps = 2"', False),
    ],
)
def test_a_way_is_taken_only_if_it_is_open_and_costs_nothing(load, keys, is_open):
    world = load(f'start = "hall-1"\n{TWO_PLACES}{keys}')
    expected = replace(world.start, view="yard-1") if is_open else None
    assert travel(world, world.start, "yard-1") == expected


def test_a_game_has_to_be_walked(load):
    world = load(ONE_WAY + '[endings.end]\npicture = "a.jpg"')
    assert travel(world, world.start, "b-1") is None


def test_a_one_way_exit_does_not_keep_a_visitor_from_going_back(load):
    world = load(ONE_WAY)
    assert travel(world, replace(world.start, view="c-1"), "b-1").view == "b-1"


def test_a_lock_keeps_a_visitor_in_as_well_as_out(load):
    world = load(ONE_WAY + '[[views.c-1.hotspots]]\nlabel = "Leave"\ncode = "1"\ngo = "a-1"')
    assert travel(world, replace(world.start, view="c-1"), "b-1") is None
