"""A box on the picture stays with what it stands for."""

import tomllib

import pytest

from app.editor.placing import first_area, lined_up
from tests.editor.conftest import HEAD_2
from tests.worlds import write_world

LEFT, MIDDLE, RIGHT = [10, 10, 30, 40], [40, 10, 60, 40], [70, 10, 90, 40]
CAN, JAR, BOX = PAIRS = [["Left", "Can"], ["Middle", "Jar"], ["Right", "Box"]]
SHED = f"""
[views.hall-1]
picture = "hall.jpg"
layers = [
  {{ picture = "hall.jpg", area = [10, 50, 50, 70], to = [10, 70, 50, 90], follows = "open" }},
  {{ picture = "hall.jpg", area = [10, 50, 50, 70], to = [10, 70, 50, 90], follows = "open" }},
]
hotspots = [
  {{ label = "Pull", area = [10, 50, 50, 70], unless = "open", set = "open" }},
  {{ label = "Push", area = [10, 70, 50, 90], if = "open", clear = "open" }},
  {{ label = "Behind", area = [20, 55, 30, 65], if = "open", say = "Dust." }},
  {{ label = "Inside", area = [20, 75, 30, 85], if = "open", say = "Fluff." }},
  {{ label = "Hooks", puzzle = "hooks", say = "Hung." }},
  {{ label = "Bins", puzzle = "bins", say = "Sorted." }},
  {{ label = "Shelf", puzzle = "shelf", say = "Tidy." }},
]

[puzzles.hooks]
kind = "match"
pairs = {PAIRS}
areas = {[LEFT, MIDDLE, RIGHT]}

[puzzles.bins]
kind = "groups"
groups = [
  {{ title = "Left", options = ["Can"] }},
  {{ title = "Middle", options = ["Jar"] }},
  {{ title = "Right", options = ["Box"] }},
]
areas = {[LEFT, MIDDLE, RIGHT]}

[puzzles.shelf]
kind = "order"
answer = ["Can", "Jar", "Box"]
areas = {[LEFT, MIDDLE, RIGHT]}
"""
HOOKS = ("puzzles", "hooks", "pairs")


@pytest.fixture
def file(tmp_path):
    return write_world(tmp_path / "world", SHED, HEAD_2)


def boxes_of(tab, puzzle):
    return tomllib.loads(tab.file.read_text())["puzzles"][puzzle]["areas"]


@pytest.mark.parametrize(
    ("pairs", "boxes"),
    [
        ([JAR, BOX], [MIDDLE, RIGHT, LEFT]),
        ([BOX, CAN, JAR], [RIGHT, LEFT, MIDDLE]),
        ([["First", "Tin"], JAR, BOX], [LEFT, MIDDLE, RIGHT]),
        ([JAR, JAR, BOX], [LEFT, MIDDLE, RIGHT]),
        ([*PAIRS, ["Top", "Lid"]], [LEFT, MIDDLE, RIGHT]),
    ],
)
def test_a_pair_keeps_its_box(tab, pairs, boxes):
    tab.send("set", HOOKS, pairs)
    assert boxes_of(tab, "hooks") == boxes


def test_a_pair_that_is_cleared_and_typed_again_has_its_box_back(tab):
    tab.send("set", HOOKS, [CAN, BOX])
    tab.send("set", HOOKS, [CAN, ["Centre", "Pot"], BOX])
    assert boxes_of(tab, "hooks") == [LEFT, MIDDLE, RIGHT]


def test_a_pair_that_is_put_between_others_gets_a_new_box(tab):
    tab.send("set", HOOKS, [CAN, ["Top", "Lid"], JAR, BOX])
    first, new, *rest = boxes_of(tab, "hooks")
    assert [first, *rest] == [LEFT, MIDDLE, RIGHT]
    assert new not in (LEFT, MIDDLE, RIGHT)


def test_a_group_keeps_its_box_when_it_is_moved_or_another_is_deleted(tab):
    tab.send("move", ("puzzles", "bins", "groups", 0), 1)
    assert boxes_of(tab, "bins") == [MIDDLE, LEFT, RIGHT]
    tab.send("delete", ("puzzles", "bins", "groups", 0), True)
    assert boxes_of(tab, "bins") == [LEFT, RIGHT, MIDDLE]


def test_the_places_of_an_order_stay_when_its_answer_changes(tab):
    tab.send("set", ("puzzles", "shelf", "answer"), ["Jar", "Can", "Box"])
    assert boxes_of(tab, "shelf") == [LEFT, MIDDLE, RIGHT]


@pytest.mark.parametrize(
    ("hotspot", "key", "box", "lying_there"),
    [
        (0, "area", [12, 50, 52, 70], [22, 55, 32, 65]),
        (1, "to", [12, 70, 52, 90], [22, 75, 32, 85]),
    ],
)
def test_dragging_a_drawers_hotspot_takes_its_box_and_what_lies_there_along(
    tab, hotspot, key, box, lying_there
):
    expected = tomllib.loads(tab.file.read_text())["views"]["hall-1"]
    for layer in expected["layers"]:
        layer[key] = box
    expected["hotspots"][hotspot]["area"] = box
    expected["hotspots"][hotspot + 2]["area"] = lying_there

    tab.send("set", ("views", "hall-1", "hotspots", hotspot, "area"), box)

    assert tomllib.loads(tab.file.read_text())["views"]["hall-1"] == expected


def test_a_puzzles_first_boxes_fill_the_box_that_was_drawn_for_it(tab):
    tab.send("set", ("views", "hall-1", "hotspots", 4, "area"), [50, 60, 96, 80])
    assert "[[50.0, 60.0, 64.0, 80.0], [66.0, 60.0, 80.0, 80.0], [82.0" in tab.open(*HOOKS)


def test_a_drawn_box_that_is_too_small_grows_without_leaving_the_picture():
    corner = [96, 0, 100, 4]
    assert first_area("area", {"kind": "switches"}, corner) == [76, 0, 100, 20]
    assert lined_up({"kind": "dials", "answer": "12"}, corner) == [
        [82, 0, 90, 16],
        [92, 0, 100, 16],
    ]
