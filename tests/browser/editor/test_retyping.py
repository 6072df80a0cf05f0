"""An author types over a puzzle's texts, slowly or in haste."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.editor.conftest import HEAD_2
from tests.worlds import write_world

HALL = """
[views.hall-1]
picture = "hall.jpg"
hotspots = [{ label = "Pets", puzzle = "pets", area = [20, 20, 60, 60] }]

[puzzles.pets]
kind = "choice"
question = "Which are mammals?"
options = ["Cat", "Dog", "Newt"]
answer = ["Cat", "Dog"]
"""


@pytest.fixture
def file(tmp_path):
    return write_world(tmp_path / "world", HALL, HEAD_2)


@pytest.mark.expects_status(409)
def test_the_option_keeps_the_focus_and_its_place_in_the_answer(author, file):
    def answer():
        return tomllib.loads(file.read_text())["puzzles"]["pets"]["answer"]

    page = author.page
    author.tab("Puzzles")
    page.get_by_role("link", name="Pets").first.click()
    preview = page.frame_locator("#preview iframe:not(.loading)").last
    expect(preview.get_by_text("Dog")).to_be_visible()

    methods = set()
    page.on("request", lambda request: methods.add(request.method))
    page.clock.install()
    page.get_by_role("textbox", name="Options 2").select_text()
    page.keyboard.press("Backspace")
    page.clock.run_for(1000)
    page.evaluate("fetch('edit/status')")  # Any save was sent before this.
    assert methods == {"GET"}
    file.write_text(file.read_text().replace("mammals", "furry"))
    page.keyboard.type("Hound")
    expect(preview.get_by_text("Hound")).to_be_visible()
    page.keyboard.type("s")
    expect(preview.get_by_text("Hounds")).to_be_visible()
    assert answer() == ["Cat", "Hounds"]
    assert "furry" in file.read_text()

    page.get_by_role("textbox", name="Options 2").select_text()
    page.keyboard.press("Backspace")
    page.keyboard.press("Tab")
    author.settle()
    assert "Hounds" not in answer()


def test_the_answer_sheet_waits_for_the_last_edit(author):
    page, held = author.page, []
    author.tab("Puzzles")
    page.get_by_role("link", name="Pets").first.click()
    page.route("**/edit/change*", lambda route: held.append(route), times=1)
    page.get_by_label("Question", exact=True).fill("Which have fur?")
    with page.expect_request("**/edit/change*"), page.expect_popup() as opened:
        page.get_by_role("link", name="Answer sheet").click()
    assert opened.value.url == "about:blank"
    held[0].continue_()
    expect(opened.value.get_by_text("Which have fur?").first).to_be_visible()
