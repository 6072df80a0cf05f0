"""From an empty folder to a game of three places, four kinds of puzzle, a key and an ending."""

import re

from playwright.sync_api import expect

from tests.browser.room import middle

AREA = (20, 30, 45, 70)


def make_game(author, photos, inspect):
    """`photos` has the folders Hall, Library and Study. `inspect` is called on each screen."""
    page = author.page
    inspect("welcome")
    with page.expect_file_chooser() as choosing:
        author.press("Choose a folder")
    choosing.value.set_files(photos)
    expect(author.dialog).to_contain_text("notes.txt: not a photo, a sound or a video")
    author.expect_verdict("A tour, with no ending yet")
    inspect("skipped")
    author.press("Close", author.dialog)
    inspect("scene")

    _join_the_study_to_the_hall(author, inspect)
    _add_a_lock(author, inspect)
    _add_a_choice(author, inspect)
    _add_an_order(author)
    _add_a_match(author)

    author.scene("Hall, view 1")
    author.draw(AREA, "A key and its door")
    expect(author.dialog.get_by_label("The item that unlocks it")).to_have_value("brass-key")
    author.dialog.get_by_label("Stay a tour").uncheck()
    inspect("door")
    author.finish_dialog()
    author.expect_verdict("Can be won")
    expect(page.locator("#verdict")).to_contain_text("But players can skip")
    inspect("hotspot")
    author.tab("Puzzles")
    expect(page.locator(".task.spare")).to_have_count(3)
    inspect("skipping")
    author.press("Make the ending need every puzzle")
    expect(page.locator(".task")).to_have_count(5)
    expect(page.locator(".task.spare")).to_have_count(0)
    inspect("chart")

    author.press("Share")
    with page.expect_download() as downloading:
        author.press("Download the zip")
    inspect("share")
    author.press("Close", author.dialog)
    return downloading.value.path()


def _join_the_study_to_the_hall(author, inspect):
    author.tab("Map")
    hall, study = (author.page.locator(f"#location-{name}") for name in ("hall", "study"))
    x, y = middle(hall)
    author.drag(middle(study), (x + 2 * hall.bounding_box()["width"], y))
    author.drag(middle(hall.get_by_role("button")), middle(study))
    author.dialog.get_by_label("Hall, view 2").check()
    inspect("join")
    author.finish_dialog("Join")
    expect(author.page.get_by_role("link", name="Hall, view 2 leads to Study")).to_be_visible()
    inspect("map")
    author.tab("Scenes")


def _add_a_lock(author, inspect):
    author.scene("Hall, view 2")
    author.drag(author.point(*AREA[:2]), author.point(*AREA[2:]))
    expect(author.dialog).to_contain_text("What happens here?")
    inspect("menu")
    author.press("A clue and its lock", author.dialog)
    author.write("Name of the lock", "Open the chest")
    author.write("Its code", "365")
    author.write("What the clue says", "Count the days in a year.")
    author.pick("Where the clue is", "Library, view 1")
    inspect("lock")
    author.finish_dialog()
    expect(author.page.locator(".notice")).to_contain_text("Now drag a box around its clue.")
    inspect("clue")
    author.drag(author.point(65, 20), author.point(85, 40))
    expect(author.page.locator("dialog")).to_have_count(0)


def _start_puzzle(author, scene, kind, name, prize=""):
    author.scene(scene)
    author.press("Puzzle", author.page.get_by_role("group", name="Add to this scene"))
    author.drag(author.point(*AREA[:2]), author.point(*AREA[2:]))
    author.dialog.get_by_role("radio", name=re.compile(f"^{kind}")).check()
    author.write("Name", name, author.dialog)
    author.write("The player wins", prize)


def _add_a_choice(author, inspect):
    _start_puzzle(author, "Library, view 1", "Choice", "Choose a planet")
    inspect("kinds")
    author.finish_dialog()
    inspect("empty puzzle")
    author.write("Question", "Which is a planet?")
    author.write("Options 1", "Moon\nMars\nSirius")
    author.inspector.get_by_role("checkbox", name="Mars").check()
    preview = author.page.frame_locator("#preview iframe:not(.loading)")
    expect(preview.get_by_text("Sirius")).to_be_visible()
    inspect("puzzle")


def _add_an_order(author):
    _start_puzzle(author, "Library, view 2", "Order", "Sort the books")
    author.finish_dialog()
    author.write("Right order 1", "One\nTwo\nThree")


def _add_a_match(author):
    _start_puzzle(author, "Study", "Match", "Open the desk", prize="Brass key")
    author.finish_dialog()
    author.write("Thing 1", "France")
    for text in ("Paris", "Italy", "Rome"):
        author.page.keyboard.press("Tab")
        author.page.keyboard.type(text)
