"""Deleting a picture or a recording, and getting it back."""

import os

import pytest

from tests.editor.conftest import jpeg

PICTURE = ("views", "hall-1", "picture")
AS_PICTURE = {"as-picture": ""}


@pytest.fixture
def spare(file):
    (path := file.parent / "Spare.jpg").write_bytes(jpeg())
    return path


def test_an_unused_file_is_deleted_with_its_credit_and_undo_brings_both_back(tab, spare):
    tab.send("set", ("picture_credits", "spare.jpg", "artist"), "Class 4")
    assert "Not used" in tab.open("picture_credits", "spare.jpg")
    assert "Delete this file" in tab.page
    for delete in (lambda: tab.send("delete-file", value=spare.name), lambda: tab.send("redo")):
        delete()
        assert (spare.exists(), "Class 4" in tab.file.read_text()) == (False, False)
        tab.send("undo")
        assert (spare.read_bytes(), "Class 4" in tab.file.read_text()) == (jpeg(), True)


def test_a_file_is_erased_a_month_after_it_was_deleted_however_old_it_is(tab, spare):
    os.utime(spare, (0, 0))
    tab.send("delete-file", value=spare.name)
    kept = spare.parent / ".room587" / "deleted" / spare.name
    month_ago = kept.stat().st_mtime - 30 * 24 * 3600
    for seconds, is_kept in ((month_ago + 600, True), (month_ago - 600, False)):
        os.utime(kept, (seconds, seconds))
        tab.send("set", ("title",), f"Kept: {is_kept}")
        assert kept.exists() == is_kept


def test_a_deletion_that_changes_no_text_is_undone_too(tab, spare):
    tab.send("delete-file", value=spare.name)
    assert tab.send("undo")["notice"] == "Undone: Delete “Spare.jpg”"
    assert spare.exists()


@pytest.mark.parametrize(
    ("key_path", "value", "where"),
    [
        (PICTURE, "spare.JPG", "The hall, view 1 › Picture"),
        (("intro",), "See ![it](<Spare.jpg>).", "Introduction"),
        (("look", "stylesheet"), "own.css", "stylesheet"),
    ],
)
def test_a_file_that_is_in_use_stays(tab, spare, key_path, value, where):
    spare.with_name("own.css").write_text('body { background: url("Spare.jpg") }')
    tab.send("set", key_path, value)
    assert "Delete this file" not in tab.open("picture_credits", "spare.jpg")
    assert where in tab.send("delete-file", value=spare.name, status=422)["error"]
    assert spare.exists()


@pytest.mark.parametrize("name", ["world.toml", "../world/Spare.jpg", "nothing.jpg", ""])
def test_only_a_listed_file_can_be_deleted(tab, spare, name):
    assert tab.send("delete-file", value=name, status=422)["error"] == "That is gone already."


def test_an_earlier_version_brings_back_its_own_picture_and_not_a_namesake(tab, spare):
    tab.send("set", PICTURE, spare.name)
    earlier = tab.version
    tab.send("set", PICTURE, "hall.jpg")
    tab.send("delete-file", value=spare.name)
    assert tab.upload("spare.jpg", **AS_PICTURE).json["name"] == "spare_2.jpg"
    tab.send("go-back", value=earlier)
    assert tab.world.pictures[spare.name].path.read_bytes() == jpeg()


def test_the_same_file_twice_makes_no_copy(tab):
    assert [tab.upload("a.jpg", **AS_PICTURE).json["name"] for _ in range(2)] == ["a.jpg"] * 2
