"""The words that scripts put in a room. A served room uses the same scripts as an exported one."""

import pytest
from playwright.sync_api import expect

from app.sites.export import export_world
from tests.browser.export.support import do
from tests.browser.room import is_at
from tests.language.half import half_translate, wrongly_marked
from tests.language.pseudo import translate_world, untranslated
from tests.room.workshop import HEAD
from tests.worlds import write_world

WORLD = """
flags = ["key"]

[items.key]
title = "A key"

[views.hall-1]
title = "The hall"
picture = "hall.jpg"
hotspots = [
  { id = "tune", label = "Play", puzzle = "tune", set = "tune" },
  { id = "pairs", label = "Pair", puzzle = "pairs", set = "pairs" },
  { id = "dials", label = "Dial", puzzle = "dials", set = "dials" },
]

[views.hall-2]
title = "The door"
picture = "hall.jpg"
hotspots = [{ id = "door", label = "Open", use = "key", go = "out" }]

[endings.out]
title = "Outside"
picture = "hall.jpg"
summary = true

[puzzles]
tune = { kind = "sequence", pad = "notes", answer = ["C", "E"] }
pairs = { kind = "match", pairs = [["Bow", "Front"], ["Stern", "Back"]] }
dials = { kind = "dials", faces = ["Sun", "Moon"], answer = ["Moon", "Moon"] }
"""


@pytest.mark.parametrize(
    ("translate", "faults_of"), [(translate_world, untranslated), (half_translate, wrongly_marked)]
)
def test_no_script_puts_an_unmarked_english_word_in_a_room(
    page, host, tmp_path, translate, faults_of
):
    export_world(translate(write_world(tmp_path, WORLD, HEAD)), host.folder / "pseudo")

    def check(selector):
        """Wait for words in an element, and then search the whole page."""
        expect(page.locator(selector).first).not_to_be_empty()
        assert faults_of(page.content()) == []

    page.goto(f"{host.address}/pseudo/?lang=he")
    expect(page.locator(".puzzle[data-ready]")).to_have_count(3)
    page.locator(".pad").first.click()
    check(".puzzle-sequence output")
    page.locator(".undo").click()
    page.locator("button[value=tune]").click()
    check(".puzzle-sequence .puzzle-notice")
    page.locator(".tile-tray .tile").first.click()
    check(".puzzle-match [aria-pressed=true]")
    page.locator(".socket").first.click()
    check(".puzzle-match output")
    do(page, "dials", "hall-1")
    check("#reply[data-wrong]")

    page.locator("#hint").click()
    page.locator("#next-step").click()
    check(".hint + .hint")
    do(page, "right", "hall-2")

    page.locator("#saving").click()
    page.set_input_files("#save-picker", tmp_path / "world.toml")
    check("#save-news")
    page.locator("summary.item").click()
    page.locator("[data-picks]").click()
    check(".holding p")
    page.locator("[data-target=door]").click()
    is_at(page, "out")
    check(".summary")
