"""An author puts pieces, motion and cut scenes in the picture, and types no coordinates."""

import tomllib

import pytest
from playwright.sync_api import expect

from app.world import load_world
from tests.browser.room import middle
from tests.editor.conftest import HEAD_2
from tests.worlds import write_world

WORLD = """
[views.hall-1]
picture = "hall.jpg"
layers = [{ picture = "hall.jpg", area = [70, 10, 90, 40] }]
hotspots = [{ label = "Try", puzzle = "it", set = "done" }]

[puzzles.it]
kind = "match"
pairs = [["Left", "a"], ["Right", "b"]]
"""


@pytest.fixture
def file(tmp_path):
    return write_world(tmp_path / "world", WORLD, HEAD_2)


def unfold(author, title):
    author.inspector.locator("summary", has_text=title).click()


def test_places_are_dragged_into_position_and_outlast_a_new_pair(author, file):
    page = author.page
    author.tab("Puzzles")
    author.follow("Try")
    unfold(author, "In the picture")
    author.press("Put the places on the picture")
    author.drag(middle(page.get_by_label("2. Right")), author.point(75, 60))
    placed = tomllib.loads(file.read_text())["puzzles"]["it"]["areas"]
    assert (placed[1][1] + placed[1][3]) / 2 == pytest.approx(60, abs=1)

    author.write("Thing 3", "Below")
    author.write("Partner 3", "c")
    page.keyboard.press("Tab")
    author.press("Add the missing boxes")
    expect(page.get_by_label("3. Below")).to_be_visible()
    assert tomllib.loads(file.read_text())["puzzles"]["it"]["areas"][:2] == placed
    author.follow("Live preview")
    expect(page.frame_locator("#preview iframe").locator(".frame .tile")).to_have_count(3)

    before = tomllib.loads(file.read_text())["puzzles"]["it"]["areas"]
    author.follow("On the picture")
    author.inspector.locator(".row", has=page.get_by_label("Thing 1")).get_by_role("button").click()
    page.get_by_label("Spare", exact=True).press("Delete")
    expect(page.get_by_label("Spare", exact=True)).to_have_count(0)
    assert tomllib.loads(file.read_text())["puzzles"]["it"]["areas"] == before[1:]


def test_a_layer_is_given_its_motion_and_a_scene_its_cut_scene(author, file):
    page = author.page
    unfold(author, "A cut scene on first arriving")
    author.press("Add a shot")
    author.write("Words", "It begins.")
    page.keyboard.press("Tab")
    author.settle()

    author.follow("Try", author.inspector)
    unfold(author, "A cut scene when it acts")
    author.press("Add a shot")
    author.pick("Picture", "hall.jpg")
    author.settle()

    page.mouse.click(*author.point(80, 25))
    unfold(author, "How it moves")
    page.get_by_label("Moves with").select_option("done")
    author.settle()
    author.press("Put it on the picture")
    author.drag(author.point(80, 47), author.point(30, 47))
    author.press("Put a pin on the picture")
    author.drag(middle(page.get_by_label("Turns about here")), author.point(72, 38))

    view = tomllib.loads(file.read_text())["views"]["hall-1"]
    assert view["shots"] == [{"text": "It begins."}]
    assert view["hotspots"][0]["shots"] == [{"picture": "hall.jpg"}]
    assert view["layers"][0]["follows"] == "done"
    assert view["layers"][0]["to"] == pytest.approx([20, 22, 40, 52], abs=1)
    assert view["layers"][0]["pivot"] == pytest.approx([72, 38], abs=1)


def test_a_row_is_kept_until_both_of_its_halves_are_filled_in(author, file):
    page = author.page
    file.write_text(file.read_text() + "\n[values.wheel]\nmax = 7\n")
    page.reload()
    page.mouse.click(*author.point(80, 25))
    unfold(author, "How it moves")
    page.get_by_label("Turns by").click()
    page.keyboard.type("45")
    page.keyboard.press("Tab")
    author.settle()
    page.get_by_label("Moves with").select_option("wheel")
    expect(author.inspector).to_contain_text("This never moves")

    page.go_back()
    author.follow("Try", author.inspector)
    page.get_by_label("Value 1").focus()
    page.get_by_label("Value 1").select_option("wheel")
    author.settle()
    page.get_by_label("Amount 1").click()
    page.keyboard.type("1")
    page.get_by_label("Says", exact=True).click()
    author.settle()

    view = tomllib.loads(file.read_text())["views"]["hall-1"]
    assert view["layers"][0]["turn"] == 45
    assert view["hotspots"][0]["add"] == {"wheel": 1}


def test_a_drawer_a_wheel_and_a_page_take_one_dialog_each(author, file):
    author.draw([10, 50, 30, 60], "Something that slides")
    author.pick("Picture", "hall.jpg")
    author.write("What is it?", "Drawer")
    author.write("Name", "Pull", author.dialog)
    author.write("Name for sliding it back", "Push")
    author.finish_dialog()
    expect(author.page.get_by_label("Slides to here")).to_be_visible()

    author.draw([40, 50, 60, 80], "Something that turns")
    author.pick("Picture", "hall.jpg")
    author.write("What is it?", "Wheel")
    author.write("Name", "Wind", author.dialog)
    author.write("Name for turning it back", "Unwind")
    author.finish_dialog()

    author.draw([70, 60, 90, 80], "A close-up")
    author.write("What is it?", "Diary")
    author.finish_dialog()
    author.scene("Diary")
    unfold(author, "A page of a book")
    for text in ("Last", "Middle"):
        author.scene("Diary")
        author.press("A new page after this one")
        author.pick("Picture", "hall.jpg")
        author.write("Title", text, author.dialog)
        author.finish_dialog()

    world = load_world(file)
    dragged = {it.label: it.drags for it in world.scenes["hall-1"].hotspots if it.drags}
    assert dragged == {
        "Pull": ((1, (1, 1)),),
        "Push": ((1, (0, 0)),),
        "Wind": ((2, tuple(range(1, 9))),),
        "Unwind": ((2, tuple(range(-1, 7))),),
    }
    pages = tomllib.loads(file.read_text())["closeups"]
    second = pages[pages["diary"]["next_page"]]
    assert [second["title"], pages[second["next_page"]]["title"]] == ["Middle", "Last"]
