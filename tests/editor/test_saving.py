"""Nothing is lost: to a refusal, to undo, to another tab or to a text editor."""

import codecs
import re

import pytest

from app.play import Playthrough, Saves
from app.world import State
from app.world.names import quoted
from app.world.prose import to_html
from tests.editor.conftest import Tab
from tests.worlds import VAULT, write_world

NOTE = ("views", "hall-2", "hotspots", 0)


def test_an_edit_changes_one_line_and_undo_gives_back_the_bytes(open_editor, file):
    text = file.read_text().replace('"The hall"', '"The hall"  # mine').replace("\n", "\r\n")
    file.write_bytes(original := codecs.BOM_UTF8 + text.encode())
    tab = open_editor(file)
    for typed in ("L", "Lobby"):
        tab.send("set", ("locations", "hall", "title"), typed, burst="one word")
    assert file.read_bytes() == original.replace(b"The hall", b"Lobby")
    tab.send("undo")
    assert file.read_bytes() == original
    tab.send("redo")
    assert tab.world.locations["hall"].title == "Lobby"


def test_a_text_editors_change_shows_and_outlives_edits_and_undo(tab, file):
    tab.send("set", ("title",), "Mine")
    file.write_text(file.read_text().replace("A key", "An old key"))
    tab.open()
    tab.send("set", (*NOTE, "say"), "Mine too")
    tab.send("undo")
    tab.send("undo")
    assert (tab.world.title, tab.world.items["key"].title) == ("Test", "An old key")
    assert "An old key" in tab.open("items")


def test_a_stale_tab_overwrites_nothing(tab, file):
    Tab(tab.app, file).send("set", (*NOTE, "say"), "Theirs")
    theirs = file.read_bytes()
    tab.send("set", (*NOTE, "say"), "Mine", status=409)
    tab.send("delete", NOTE, True, status=409)
    tab.send("text", value="", status=409)
    assert file.read_bytes() == theirs


def test_an_edit_that_would_stop_the_world_is_refused(tab, file):
    before = file.read_bytes()
    assert "needs filling in" in tab.send("set", ("title",), "", status=422)["error"]
    tab.send("set", ("views", "hall-1", "picture"), "../secret.jpg", status=422)
    tab.send("set", ("views", "gone-1", "text"), "Hello", status=422)
    assert file.read_bytes() == before


def test_a_full_disk_leaves_the_file_whole(tab, file, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    before = file.read_bytes()
    monkeypatch.setattr("os.fsync", fail)
    assert "No space left" in tab.send("set", ("title",), "New", status=422)["error"]
    assert file.read_bytes() == before


def test_what_is_half_finished_is_saved_and_left_out_until_it_is_finished(tab, file):
    tab.make("puzzle", ("views", "hall-1"), kind="order", label="Sort")
    tab.send("set", ("puzzles", "sort", "answer"), ["a", "b"])
    assert tab.world.scenes["hall-1"].hotspots == ()
    assert "This needs at least 3, and has 2" in tab.open("puzzles", "sort")
    tab.send("set", ("puzzles", "sort", "answer"), ["a", "b", "c"])
    assert tab.world.scenes["hall-1"].hotspots[0].puzzle.kind == "order"
    assert "draft" not in file.read_text()


def test_renaming_breaks_no_link_and_no_save(tab):
    state = State("vault-1", frozenset(["key", "read"]), "free")
    save = Saves(tab.world).dump(Playthrough(state))
    for key_path in (("locations", "vault"), ("items", "key"), ("endings", "free")):
        tab.send("set", (*key_path, "title"), "Renamed")
    tab.send("set", ("flag_titles", "read"), "Has read the note")
    assert Saves(tab.world).load(save).state == state
    assert tab.problems == []


def test_deleting_asks_again_if_its_list_has_changed_meanwhile(tab, file):
    def agreement(answer):
        return re.search(r"data-value='\"(.*?)\"'", answer["dialog"])[1]

    key = ("items", "key")
    first = agreement(tab.send("delete", key))
    with file.open("a") as text:
        text.write('\n[[views.hall-2.hotspots]]\nlabel = "Take the spare"\ngives = "key"\n')
    tab.send("delete", key, first, status=409)
    tab.open()
    again = tab.send("delete", key, first)
    assert "Take the spare" in again["dialog"]
    assert "key" in tab.world.items

    tab.send("set", ("title",), "Nothing to do with the key")
    tab.send("delete", key, agreement(again))
    assert "key" not in tab.world.items


def test_a_reply_called_yes_can_be_given_only_once(tab):
    tab.send("set", (*NOTE, "label"), "Yes")
    tab.send("set", (*NOTE, "once"), True)
    assert tab.problems == []


def test_deleting_says_what_uses_a_thing_and_can_be_undone(tab, file):
    before = file.read_bytes()
    assert "Leave › Only when the player has" in tab.send("delete", ("items", "key"))["dialog"]
    assert "Open the box › Clues" in tab.send("delete", NOTE)["dialog"]
    assert file.read_bytes() == before
    tab.send("delete", ("items", "key"), True)
    tab.send("delete", ("locations", "vault"), True)
    assert '"key"' not in file.read_text()
    assert list(tab.world.locations) == ["hall"]
    tab.send("delete", ("locations", "hall"), True, status=422)
    tab.send("undo")
    tab.send("undo")
    assert file.read_bytes() == before


def test_a_broken_file_opens_with_its_problems_and_can_be_mended(open_editor, file):
    good = file.read_text()
    file.write_text(good.replace('"The hall"', '"The hall'))
    tab = open_editor(file)
    assert "Line 6" in tab.page
    tab.send("set", ("title",), "New", status=422)
    tab.send("text", value=good.replace('go = "free"', 'go = "fre"\ncolour = 1'))
    assert "Did you mean “Free”?" in tab.page
    leave = ("views", "vault-1", "hotspots", 1)
    assert "Remove “colour”" in tab.open(*leave)
    tab.send("set", (*leave, "colour"))
    tab.send("set", (*leave, "go"), "free")
    assert file.read_text() == good


@pytest.mark.parametrize(
    "text", ["*a* _b_ `c` [d](e) <f> &amp; \\", "1. one\n- two\n\n# three\n\n> 2) four", "a\n  b"]
)
def test_format_1_is_upgraded_only_when_asked_and_its_text_looks_the_same(
    open_editor, tmp_path, text
):
    tab = open_editor(write_world(tmp_path / "old", f"intro = {quoted(text)}\n{VAULT}"))
    tab.make("puzzle", ("views", "hall-1"), kind="order", label="Sort")
    assert tab.world.format == 1
    before = to_html(tab.world.intro, tab.world, str)
    tab.send("upgrade")
    assert tab.world.format == 2
    assert to_html(tab.world.intro, tab.world, str).strip() == before
