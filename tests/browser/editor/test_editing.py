import tomllib

import pytest
from playwright.sync_api import expect

from tests.editor.conftest import HEAD_2, jpeg
from tests.support import axe_violations
from tests.worlds import VAULT, write_world

DROP = """([bytes, target]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "new.jpg"));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector(target).dispatchEvent(drop);
}"""


@pytest.fixture
def file(tmp_path):
    return write_world(tmp_path / "world", VAULT, HEAD_2)


def views(author, file):
    author.settle()
    return tomllib.loads(file.read_text())["views"]


@pytest.mark.expects_status(422)
def test_a_hotspot_is_made_moved_reshaped_and_deleted_by_keyboard(author, file):
    keyboard, before = author.page.keyboard, file.read_bytes()
    author.page.get_by_role("button", name="Something else").press("Enter")
    author.page.get_by_role("button", name="Something to look at").press("Space")
    expect(author.dialog.get_by_label("Name")).to_be_focused()
    keyboard.type("Look")
    keyboard.press("Enter")
    expect(author.dialog.get_by_role("alert")).to_have_text("This needs filling in.")
    keyboard.type("Dust.")
    author.finish_dialog()
    for key in ("ArrowRight", "Shift+ArrowDown", "Tab", "ArrowLeft"):
        keyboard.press(key)
    assert views(author, file)["hall-1"]["hotspots"][0]["area"] == [43, 46, 58, 64]
    keyboard.press("Delete")
    expect(author.page.locator(".shape")).to_have_count(0)
    assert file.read_bytes() == before
    keyboard.press("Control+z")
    expect(author.page.locator(".shape.selected")).to_have_count(1)


def test_a_shape_is_dragged_by_its_middle_and_its_corners(author, file):
    author.scene("The hall, view 2")
    author.drag(author.point(25, 40), author.point(35, 50))
    author.drag(author.point(50, 70), author.point(80, 90))
    area = views(author, file)["hall-2"]["hotspots"][0]["area"]
    assert area == pytest.approx([20, 30, 80, 90], abs=0.4)
    author.page.get_by_text("Its shape").click()
    author.press("Make it any shape")
    author.drag(author.point(50, 30), author.point(50, 10))
    corners = views(author, file)["hall-2"]["hotspots"][0]["area"]
    assert (len(corners), corners[1]) == (5, pytest.approx([50, 10], abs=0.6))


def test_a_button_asks_for_a_box_and_no_label_or_notice_covers_another(author):
    page = author.page
    author.scene("The hall, view 2")
    author.write("Text", "Dust")  # still to be saved when the button is pressed
    author.press("Something else")
    expect(page.locator(".notice")).to_contain_text("Drag a box around")
    expect(page.locator("body")).to_have_attribute("data-drawing", "new")
    author.drag(author.point(11, 21), author.point(30, 50))  # inside a box that is there already
    author.press("A close-up", author.dialog)
    author.write("What is it?", "The seal")
    author.finish_dialog()
    for selector in (".tag", ".notice, #stage-help"):
        boxes = (each.bounding_box() for each in page.locator(selector).all())
        upper, lower = sorted(boxes, key=lambda box: box["y"])
        assert upper["y"] + upper["height"] <= lower["y"]


@pytest.mark.expects_status(422)
def test_a_text_editors_change_shows_up_and_a_refused_text_stays_on_screen(author, file):
    author.write("Text", "Mine")
    author.settle()
    file.write_text(file.read_text().replace("Mine", "Theirs"))
    expect(author.page.get_by_label("Text", exact=True)).to_have_value("Theirs")

    author.tab("Settings")
    author.page.get_by_label("Language").fill("not a language")
    expect(author.page.get_by_text("Not saved")).to_be_visible()
    author.write("Title", "New title")
    expect(author.page.get_by_role("heading", level=1)).to_have_text("New title")
    expect(author.page.get_by_label("Language")).to_have_value("not a language")
    assert axe_violations(author.page) == []


def test_photos_are_dropped_on_a_place_and_dragged_to_another(author, file):
    author.tab("Photos")
    author.page.evaluate(DROP, [list(jpeg()), "main [data-location=vault]"])
    expect(author.page.get_by_role("heading", name="Vault, view 2")).to_be_visible()
    author.tab("Photos")
    first = author.page.locator("[data-view=hall-1]")
    author.page.locator("[data-view=vault-2]").drag_to(first, target_position={"x": 5, "y": 20})
    expect(author.page.locator("[data-view=hall-3]")).to_be_visible()
    assert views(author, file)["hall-1"]["picture"] == "vault-2.jpg"
    assert axe_violations(author.page) == []


def test_play_from_here_with_an_item_and_come_back(author):
    author.scene("Vault")
    author.press("Play from here")
    author.page.get_by_text("Play with…").click()
    author.page.get_by_role("checkbox", name="A key").check()
    game = author.page.frame_locator("iframe")
    game.get_by_role("button", name="Leave").click()
    expect(game.locator("#room")).to_have_attribute("data-scene", "free")
    author.press("Edit this scene")
    expect(author.inspector.get_by_role("heading", name="Free")).to_be_visible()
    author.tab("Items")
    assert axe_violations(author.page) == []
