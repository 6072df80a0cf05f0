"""An author adds a language, translates by hand and by file, and plays the result."""

import pytest
from playwright.sync_api import expect

from tests.language.museum import ENGLISH, write_museum
from tests.support import axe_violations


@pytest.fixture
def file(tmp_path):
    return write_museum(tmp_path / "world", ENGLISH)


def test_a_tour_is_translated_side_by_side_and_through_a_file(author, page, tmp_path):
    count = page.locator("#translated-count")
    author.tab("Languages")
    author.press("Add a language")
    author.dialog.get_by_role("searchbox").fill("fren")
    expect(author.dialog.get_by_role("button", name="German")).to_have_count(0)
    author.press("French", author.dialog)
    expect(count).to_have_text("0 of 21 translated")
    author.write("The farm museum", "Le musée de la ferme")
    page.keyboard.press("Tab")
    page.keyboard.type("Bienvenue.")
    author.pick("French file for hall.wav", "hall-fr.wav")
    expect(count).to_have_text("3 of 21 translated")
    assert axe_violations(page) == []

    with page.expect_download() as download:
        page.get_by_role("link", name="Download for a translator").click()
    sent = download.value.path().read_text("utf-8")
    back = tmp_path / download.value.suggested_filename
    back.write_text(sent.replace('"The hall"\nmsgstr ""', '"The hall"\nmsgstr "Le hall"'), "utf-8")
    with page.expect_file_chooser() as chooser:
        author.press("Take their .po file")
    chooser.value.set_files(back)
    expect(page.get_by_role("textbox", name="The hall", exact=True)).to_have_value("Le hall")

    author.follow("Introduction")
    author.write("Introduction", "Welcome to our farm. See ")
    page.locator("[data-inserts-link]").first.click()
    author.settle()  # The save's answer, which lacks the last space, comes before the link.
    author.press("The plough", page.locator(".choices"))
    author.tab("Languages")
    expect(page.get_by_text("our farm. See [The plough](#plough)")).to_be_visible()
    author.press("Use that again")
    expect(count).to_have_text("4 of 21 translated")

    author.press("Play in French")
    expect(page.frame_locator("iframe[name=game]").locator("h1")).to_have_text("Le hall")


def test_a_language_with_no_catalogue_gets_the_games_phrases_from_a_file(author, page, tmp_path):
    (back := tmp_path / "buttons-cy.po").write_text('msgid "Hint"\nmsgstr "Awgrym"\n')
    author.tab("Languages")
    author.press("Add a language")
    author.dialog.get_by_role("searchbox").fill("welsh")
    author.press("Welsh", author.dialog)
    author.press("The game’s phrases")
    with page.expect_file_chooser() as chooser:
        author.press("From this computer", author.dialog)
    chooser.value.set_files(back)
    expect(page.locator("main").get_by_text("buttons-cy.po")).to_be_visible()
    author.press("Play in Welsh")
    expect(page.frame_locator("iframe[name=game]").locator("#hint")).to_have_text("Awgrym")
