import pytest
from playwright.sync_api import expect

from app.questions import setting
from app.world import load_world
from tests.browser.example.players import MousePlayer
from tests.browser.export.support import Framed
from tests.browser.test_question_game import play
from tests.media.samples import noisy_jpeg
from tests.questions.files import xlsx
from tests.questions.games import write_setting
from tests.support import axe_violations

ROWS = [
    ["Question", "Answer", "Wrong 1"],
    ["Which is a metal?", "Iron", "Neon"],
    ["How fast does a stone speed up?", "9.8 m/s²"],
    ["Ice floats.", True],
    ["What is H₂O?", "water"],
    ["Discuss."],
]


@pytest.fixture(autouse=True)
def small_setting(tmp_path, monkeypatch):
    monkeypatch.setattr(setting, "BUILT_IN", write_setting(tmp_path / "mill").parent)


@pytest.mark.expects_status(422)  # The first text has no answers.
def test_from_a_spreadsheet_to_playing(author, page, file):
    page.get_by_label("Your questions", exact=True).fill("Why?\nHow?")
    page.get_by_role("button", name="Read these questions").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("alert")).to_contain_text("No answers were found")
    expect(dialog.get_by_label("Your questions", exact=True)).to_have_value("Why?\nHow?")

    with page.expect_file_chooser() as chooser:
        dialog.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files({"name": "quiz.xlsx", "mimeType": "", "buffer": xlsx(Quiz=ROWS)})
    expect(dialog.locator(".left-out")).to_contain_text("Row 6: Discuss.")
    assert axe_violations(page) == []
    dialog.get_by_label("Kind of puzzle for Row 2").select_option("typed")
    dialog.get_by_label("What is H₂O?").uncheck()
    dialog.get_by_label("Title").fill("Stoffe")
    dialog.get_by_label("Language").select_option("de")
    expect(dialog).to_contain_text("Wahr")
    assert not file.exists()
    dialog.get_by_label("Title").press("Enter")

    expect(page.locator(".verdict-words")).to_have_text("Can be won")
    world = load_world(file)
    assert (world.title, world.translations.tag) == ("Stoffe", "de")
    kinds = sorted(each.kind for each in world.puzzles.values())
    assert kinds == ["choice", "dials", "number", "typed"]
    page.keyboard.press("Space")  # Play has the focus. A quick second Enter would be dropped.
    expect(page.frame_locator("dialog iframe").locator("img#view")).to_be_visible()
    page.get_by_role("button", name="Back to editing").click()
    expect(page.locator(".notice")).to_have_count(0)
    author.tab("Puzzles")
    expect(page.locator(".puzzle-list")).to_contain_text("Which is a metal?")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("heading", name="Start from your questions")).to_be_visible()


def test_the_author_says_which_column_is_what(author, page, file):
    table = "Question\tLeft\tMiddle\tPick\tMarks\nWhich is a metal?\tNeon\tIron\tb\t1"
    page.get_by_label("Your questions", exact=True).fill(table)
    page.get_by_role("button", name="Read these questions").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".import-warning")).to_contain_text("“Middle”, “Pick” and “Marks”")
    dialog.locator("[data-column=Pick]").select_option("correct")
    expect(dialog.locator(".left-out")).to_contain_text("looks like the name of an option")
    assert axe_violations(page) == []
    dialog.locator("[data-column=Left]").select_option("option")
    expect(dialog.locator(".import-warning")).not_to_contain_text("Left")
    dialog.locator("[data-column=Middle]").select_option("option")
    expect(dialog.get_by_label("Kind of puzzle for Row 2")).to_have_value("choice")
    dialog.get_by_role("button", name="Make the game").click()
    expect(page.locator(".verdict-words")).to_have_text("Can be won")
    assert "choice" in {each.kind for each in load_world(file).puzzles.values()}
    page.get_by_role("button", name="My questions").click()
    expect(page.locator(".puzzle-list")).to_contain_text("Which is a metal?")
    expect(page.locator(".notice")).to_have_count(0)


def test_making_the_game_waits_for_a_column_that_is_still_being_read(author, page, file):
    table = "Question\tAnswer\tPsst\nWhich is a metal?\tIron\tIt rusts."
    page.get_by_label("Your questions", exact=True).fill(table)
    page.get_by_role("button", name="Read these questions").click()
    dialog, held = page.get_by_role("dialog"), []
    expect(dialog.locator("[data-column=Psst]")).to_be_visible()
    page.route("**/edit/questions/*", lambda route: held.append(route))
    dialog.locator("[data-column=Psst]").select_option("hint")
    dialog.get_by_role("button", name="Make the game").click()
    expect(dialog.locator(".working")).to_be_visible()
    held[0].continue_()
    expect(dialog.locator(".import-warning")).to_have_count(0)
    expect(dialog.locator(".working")).to_be_visible()
    expect(dialog).to_contain_text("Making the game…")
    held[1].continue_()
    expect(dialog).to_have_count(0)
    assert "It rusts." in file.read_text()


def test_questions_on_the_authors_own_photos_are_played_to_the_end(author, page, file):
    sums = "".join(f"\nWhat is {number} + 10?\t{number + 10}" for number in range(1, 5))
    page.get_by_label("Your questions", exact=True).fill(f"Question\tAnswer{sums}")
    page.get_by_role("button", name="Read these questions").click()
    page.get_by_text("My own photos").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Make the game").click()
    chooser.value.set_files(
        [{"name": f"{it}.jpg", "mimeType": "image/jpeg", "buffer": noisy_jpeg()} for it in "ab"]
    )
    author.expect_verdict("Can be won")
    page.keyboard.press("Enter")  # Play has the focus.
    player = MousePlayer(Framed(page, "dialog iframe"))
    player.settle()
    play(player, load_world(file))
    expect(player.page.locator(".results")).to_contain_text("100")
