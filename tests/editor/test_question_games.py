"""Editing a game that was made from questions, and spreading questions over a world."""

import json

import pytest

from app.editor.changes.base import RefusedError
from app.editor.changes.questions import spread_questions, start_from_questions
from app.editor.workspace import Workspace
from app.questions.setting import load_setting
from app.world import load_world
from app.world.proof import audit, skippable_puzzles
from tests.editor.conftest import HEAD_2
from tests.questions.games import made, sums, write_setting
from tests.worlds import VAULT, write_world

TOUR = """
[views.yard-1]
picture = "yard.jpg"
forward = "barn-1"

[views.yard-3]
picture = "yard.jpg"

[views.barn-1]
picture = "barn.jpg"
back = "yard-1"
"""
ONE_WAY = TOUR.replace('back = "yard-1"', "")
STRAIGHT_OUT = TOUR + 'forward = "free"\n[endings.free]\npicture = "barn.jpg"\n'
EITHER_OR = (
    TOUR
    + """
[[views.barn-1.hotspots]]
label = "Red"
code = "1"
once = "red"
unless = "blue"

[[views.barn-1.hotspots]]
label = "Blue"
code = "2"
once = "blue"
unless = "red"
"""
)


@pytest.fixture
def mill(tmp_path):
    return load_setting(write_setting(tmp_path / "mill"))


def sound_world(file):
    found = audit(file)
    assert found.problems == []
    assert found.proof.can_be_won
    assert found.world.endings
    assert not [it for it in skippable_puzzles(found.world) if it.startswith("question")]
    return found.world


def spread(file, count):
    workspace = Workspace(file)
    workspace.change(None, lambda document, _: spread_questions(document, workspace, sums(count)))
    return workspace


def test_deleting_any_question_leaves_the_others_and_the_prize(mill, tmp_path, open_editor):
    tab = open_editor(made(tmp_path / "game", mill, 14))
    layers = sum(len(view.layers) for view in tab.world.views.values())
    # The first and the last of a box's two, a box's only one, and a locked box's only one.
    for left, number in zip((13, 12, 11, 10), (1, 7, 3, 4), strict=True):
        tab.send("delete", ("puzzles", f"question-{number}"), True)
        world = sound_world(tab.file)
        assert len(world.puzzles) == left + 1
        assert sum(len(view.layers) for view in world.views.values()) == layers
    asking = {row.action for row in world.rows if row.puzzle}
    assert not [it.say for it in world.rows if "another lock" in it.say and it.action not in asking]


@pytest.mark.parametrize("in_a_setting", [True, False])
def test_deleting_a_question_renumbers_the_others_of_its_thing(
    mill, tmp_path, open_editor, in_a_setting
):
    if in_a_setting:
        file = made(tmp_path / "game", mill, 36)
    else:
        spread(file := write_world(tmp_path / "world", TOUR, HEAD_2), 27)
    tab = open_editor(file)
    thing = next(row for row in tab.world.rows if row.label.endswith("(3/3)"))

    def asked():
        rows = tab.world.rows_in(min(thing.scenes))
        return [row for row in rows if row.action == thing.action and row.puzzle]

    first, second, last = asked()
    label = first.label.removesuffix(" (1/3)")
    tab.send("delete", ("puzzles", first.puzzle), True)
    assert [row.label for row in asked()] == [f"{label} (1/2)", f"{label} (2/2)"]
    tab.send("delete", ("puzzles", last.puzzle), True)
    assert [(it.puzzle, it.label, it.say) for it in asked()] == [(second.puzzle, label, last.say)]


def test_the_lock_waits_for_an_added_puzzle_and_a_renamed_key_has_its_new_name(
    mill, tmp_path, open_editor
):
    tab = open_editor(made(tmp_path / "game", mill, 5))
    tab.make("puzzle", ("views", "hall-1"), kind="typed", label="Question extra")
    tab.send("set", ("puzzles", "question-extra", "answer"), "yes")
    tab.send("set", ("items", "hall-key", "title"), "Rusty key")
    world = sound_world(tab.file)
    assert "question-extra" in world.puzzles
    assert "Take: Rusty key" in {row.label for row in world.rows}


def test_starting_from_questions_is_one_step_that_can_be_undone_and_made_again(mill, tmp_path):
    workspace = Workspace(file := tmp_path / "game" / "world.toml")
    for count in (4, 6):
        start_from_questions(workspace, workspace.follower.current().version, sums(count), mill)
        assert len(sound_world(file).puzzles) == count + 1
        with pytest.raises(RefusedError, match="has a game already"):
            start_from_questions(workspace, workspace.follower.current().version, sums(1), mill)
        workspace.take_back(redo=False)
        assert workspace.follower.current().is_new


@pytest.mark.parametrize(
    ("body", "count", "views"),
    [
        (TOUR, 2, {"yard-1", "yard-3"}),
        (TOUR, 40, {"yard-1", "yard-3", "barn-1"}),
        (ONE_WAY, 5, {"barn-1"}),
        (STRAIGHT_OUT, 4, {"yard-1", "yard-3", "barn-1"}),
        (VAULT, 7, {"hall-1", "hall-2", "vault-1"}),
    ],
    ids=["few", "many", "one way", "an exit that ends the game", "a game"],
)
def test_spread_questions_are_all_needed_and_one_undo_removes_them(tmp_path, body, count, views):
    file = write_world(tmp_path / "world", body, HEAD_2)
    before = file.read_bytes()
    workspace = spread(file, count)
    rows = [row for row in sound_world(file).rows if row.puzzle.startswith("question")]
    assert len(rows) == count
    assert {min(row.scenes) for row in rows} == views
    workspace.take_back(redo=False)
    assert file.read_bytes() == before


def test_more_questions_can_be_spread_over_a_game_in_a_setting(mill, tmp_path):
    spread(file := made(tmp_path / "game", mill, 4), 3)
    assert len(sound_world(file).puzzles) == 8


def test_questions_that_would_spoil_a_world_are_refused(tmp_path):
    file = write_world(tmp_path / "world", EITHER_OR, HEAD_2)
    before = file.read_bytes()
    with pytest.raises(RefusedError, match="were not added"):
        spread(file, 4)
    assert file.read_bytes() == before


def test_a_padlock_moves_with_its_hotspot_and_goes_with_its_question(tmp_path, open_editor):
    spread(file := write_world(tmp_path / "world", TOUR, HEAD_2), 3)
    tab = open_editor(file)
    tab.send("set", ("views", "yard-1", "hotspots", 0, "area"), [1, 2, 21, 22])
    assert [it.box for it in load_world(file).views["yard-1"].layers] == [(1, 2, 21, 22)] * 2
    tab.send("delete", ("puzzles", "question-1"), True)
    assert sound_world(file).views["yard-1"].layers == ()


def page_of(tab, path, at, **arguments):
    query = {"at": json.dumps(at), **arguments}
    return tab.client.get(path, query_string=query, follow_redirects=True).text


def test_the_list_of_puzzles_shows_each_question_and_its_answer(mill, tmp_path, open_editor):
    tab = open_editor(made(tmp_path / "game", mill, 4))
    page, puzzle = page_of(tab, "/edit", ["puzzles"]), tab.world.puzzles["question-2"]
    assert f"<b>{puzzle.question}</b>" in page
    assert f"Answer: </span>{puzzle.answer.description}</small>" in page


def test_the_preview_shows_a_question_that_its_thing_asks_second(tmp_path, open_editor):
    spread(file := write_world(tmp_path / "world", TOUR, HEAD_2), 18)
    tab = open_editor(file)
    page = page_of(tab, "/edit/try", ["views", "yard-1", "hotspots", 1], scene="yard-1")
    assert tab.world.puzzles["question-2"].question in page
    assert tab.world.puzzles["question-1"].question not in page


def test_the_sheet_tells_where_each_digit_of_the_final_lock_is(mill, tmp_path, open_editor):
    tab = open_editor(made(tmp_path / "game", mill, 4))
    sheet = tab.client.get("/edit/sheet").text
    for number, piece in enumerate(mill.lock.pieces, start=1):
        title = tab.world.items[piece].title
        assert f"Digit {number}:</b> <bdi>Look at the item “{title}”, found in " in sheet


def test_deleting_a_question_asks_plainly_and_stays_on_the_puzzles(mill, tmp_path, open_editor):
    tab = open_editor(made(tmp_path / "game", mill, 4))
    hotspot = next(row.key_path for row in tab.world.rows if row.puzzle == "question-1")
    dialog = tab.send("delete", hotspot)["dialog"]
    assert "stop waiting for it to be solved" in dialog
    assert "Layer" not in dialog
    body = {"command": "delete", "keyPath": hotspot, "value": True, "version": tab.version}
    at = {"at": json.dumps(["puzzles", "question-1"])}
    answer = tab.client.post("/edit/change", query_string=at, json=body).json
    assert 'class="screen-puzzles"' in answer["page"]
