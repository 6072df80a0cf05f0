"""The game inside the editor's frame runs its own scripts."""

import pytest
from playwright.sync_api import expect

from tests.editor.conftest import HEAD_2
from tests.worlds import write_world

HALL = """
[locations.hall]
title = "The hall"

[views.hall-1]
picture = "hall.jpg"

[[views.hall-1.hotspots]]
label = "Open the safe"
puzzle = "safe"
say = "The safe swings open."

[puzzles.safe]
kind = "dials"
answer = "100"
"""


@pytest.fixture
def file(tmp_path):
    return write_world(tmp_path / "world", HALL, f"{HEAD_2}games = true\n")


def test_a_dial_turns_and_a_game_starts(author):
    author.scene("Hall")
    author.press("Play from here")
    game = author.page.frame_locator("iframe[name=game]")
    dial = game.get_by_role("spinbutton").first
    dial.press("ArrowUp")
    expect(dial).to_have_attribute("aria-valuetext", "1")
    game.locator("html").evaluate("() => { document.body.replaceChildren(); location.reload(); }")
    expect(dial).to_have_attribute("aria-valuetext", "1")
    game.get_by_role("button", name="Open the safe").click()
    expect(game.locator("#reply")).to_have_text("The safe swings open.")

    game.locator("#site-links summary").click()
    game.get_by_role("link", name="Defend").click()
    game.locator("#play").click()
    expect(game.locator("#game")).to_have_attribute("data-state", "playing")


def test_the_game_follows_a_text_editor_and_outlasts_a_mistake(author, file):
    author.scene("Hall")
    author.press("Play from here")
    game = author.page.frame_locator("iframe[name=game]")
    expect(game.get_by_role("heading", name="The hall")).to_be_visible()

    lines = '[[views.hall-1.hotspots]]\nlabel = "Look closer"\nsay = "Nothing unusual."'
    file.write_text(f"{file.read_text()}\n{lines}")
    game.get_by_role("button", name="Look closer").click()
    expect(game.locator("#reply")).to_have_text("Nothing unusual.")

    with author.page.expect_response("**/room?at=*"):
        file.write_text(f"{file.read_text()}\ngo = 'nowhere'")
    expect(author.page.locator("#verdict")).to_contain_text("nowhere")
    expect(game.get_by_role("button", name="Look closer")).to_be_visible()


def test_a_puzzles_preview_leaves_the_game_in_play_alone(author, file):
    author.tab("Puzzles")
    author.page.get_by_role("link", name="Open the safe").first.click()
    preview = author.page.locator("#preview iframe").last
    expect(preview).to_have_class("")
    source = preview.get_attribute("src")
    author.press("Play from here")
    game = author.page.frame_locator("iframe[name=game]")
    expect(game.get_by_role("heading", name="The hall")).to_be_visible()

    file.write_text(file.read_text().replace("The hall", "The lobby"))
    expect(game.get_by_role("heading", name="The lobby")).to_be_visible()
    assert preview.get_attribute("src") == source
    author.press("Back to editing")
    expect(preview.content_frame.get_by_role("heading", name="The lobby")).to_be_visible()


def test_a_game_and_a_preview_in_another_tab_each_keep_their_own_place(author, file):
    file.write_text(f'{file.read_text()}\n[views.yard-1]\npicture = "hall.jpg"\n')
    editor = author.page.url.partition("?")[0]
    author.page.goto(f'{editor}?at=["views","yard-1"]')
    author.press("Play from here")
    game = author.page.frame_locator("iframe[name=game]")
    expect(game.locator("#room")).to_have_attribute("data-scene", "yard-1")

    other = author.page.context.new_page()
    other.goto(f'{editor}?at=["puzzles","safe"]')
    preview = other.frame_locator("#preview iframe:not(.loading)")
    expect(preview.locator("#room")).to_have_attribute("data-scene", "hall-1")
    other.close()
    game.locator("html").evaluate("() => { document.body.replaceChildren(); location.reload(); }")
    expect(game.locator("#room")).to_have_attribute("data-scene", "yard-1")


def test_packing_goes_on_and_reports_when_share_is_closed(author):
    page, held = author.page, []
    page.route("**/share/world", lambda route: held.append(route), times=1)
    author.press("Share")
    with page.expect_request("**/share/world"):
        author.dialog.get_by_role("button", name="Download the editable file").click()
    page.keyboard.press("Escape")
    expect(page.locator("#notices")).to_contain_text("Packing…")
    with page.expect_download():
        held[0].continue_()
    expect(page.locator("#notices")).to_contain_text("It is in your downloads")
