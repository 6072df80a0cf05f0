"""Text stays in its field until it is saved. These type into the real `room587 edit`."""

import tomllib
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.editor.author import LAPTOP, Author
from tests.editor.conftest import HEAD_2
from tests.hosting.support import command_on, running
from tests.worlds import VAULT, write_world

HEADER = "[[views.hall-2.hotspots]]"
NEW_HOTSPOT = f'{HEADER}\nlabel = "Knock"\nsay = "Hollow."\n\n'

pytestmark = pytest.mark.expects_status(409, 422)


class Editor:
    def __init__(self, folder):
        self.file = write_world(folder / "world", VAULT, HEAD_2)
        self.original = self.file.read_text()
        self.environment, self.port = {"ROOM587_DATA_DIR": folder / "data"}, 0
        self.process = ExitStack()

    def start(self):
        command = command_on("win32", "edit", self.file, "--port", self.port, "--no-browser")
        _, match = self.process.enter_context(running(command, self.environment, ready=r"http\S+"))
        self.address, self.port = match[0], urlsplit(match[0]).port

    def save_outside(self, old, new):
        text = self.file.read_text()
        assert old in text
        self.file.write_text(text.replace(old, new, 1))

    @property
    def data(self):
        return tomllib.loads(self.file.read_text())

    @property
    def hotspots(self):
        return self.data["views"]["hall-2"]["hotspots"]


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    editor = Editor(tmp_path_factory.mktemp("editor"))
    with editor.process:
        editor.start()
        yield editor


@pytest.fixture
def author(browser, editor):
    """An author who has typed one word into what the first hotspot says, and paused."""
    editor.file.write_text(editor.original)
    with browser.new_context(**LAPTOP) as window:
        author = Author(window.new_page())
        author.page.goto(f'{editor.address}?at=["views","hall-2","hotspots",0]')
        author.says = author.page.locator(""".field[data-key-path$='"say"]'] textarea""")
        author.says.click()
        author.page.keyboard.press("Control+a")
        author.page.keyboard.type("One ")
        author.settle()
        yield author


def expect_bar(author, words):
    expect(author.page.locator("#saved > :visible")).to_have_text(words, timeout=15_000)


def open_source(author):
    author.tab("Settings")
    author.page.locator("main a[href*=text]").first.click()
    return author.page.get_by_label("The file’s text")


@pytest.mark.parametrize("waits", [False, True])
def test_typing_follows_its_hotspot_when_another_is_added_above(author, editor, waits):
    editor.save_outside(HEADER, NEW_HOTSPOT + HEADER)
    if waits:
        expect(author.page.locator("""[data-key-path$='1, "say"]']""")).to_be_visible()
    author.page.keyboard.type("two three", delay=0)
    expect_bar(author, "All changes saved")
    author.page.keyboard.type(" four")
    expect_bar(author, "All changes saved")
    assert [it["say"] for it in editor.hotspots] == ["Hollow.", "One two three four"]


def test_typing_just_after_an_outside_save_of_the_same_hotspot_is_saved(author, editor):
    editor.save_outside("There is something to read.", "Theirs")
    author.page.keyboard.type("two")
    expect_bar(author, "All changes saved")
    assert (editor.hotspots[0]["say"], editor.hotspots[0]["nudge"]) == ("One two", "Theirs")


@pytest.mark.parametrize(("choice", "kept"), [("Keep mine", "One two"), ("Discard mine", "Theirs")])
def test_the_author_settles_a_conflict_over_one_field(author, editor, choice, kept):
    author.page.keyboard.type("t")
    editor.save_outside('"One', '"Theirs')
    author.page.keyboard.type("wo")
    expect_bar(author, "Not saved")
    expect(author.says).to_have_value("One two")
    assert editor.hotspots[0]["say"] == "Theirs"
    author.press(choice)
    expect_bar(author, "All changes saved")
    expect(author.says).to_have_value(kept)
    assert editor.hotspots[0]["say"] == kept


def test_typing_for_a_hotspot_that_is_deleted_stays_on_screen(author, editor):
    author.page.keyboard.type("two")
    editor.save_outside(HEADER, "[[views.hall-1.hotspots]]")
    expect(author.page.locator("#unsaved")).to_contain_text("One two")
    expect_bar(author, "Not saved")
    author.press("Discard")
    expect_bar(author, "All changes saved")


def test_typing_waits_while_the_file_is_broken(author, editor):
    author.page.keyboard.type("two")
    editor.save_outside(HEADER, f"{NEW_HOTSPOT}oops\n{HEADER}")
    expect(author.page.locator("#unsaved")).to_contain_text("One two")
    editor.save_outside("oops\n", "")
    expect_bar(author, "All changes saved")
    assert [it["say"] for it in editor.hotspots] == ["Hollow.", "One two"]


def test_typing_during_an_outage_is_saved_when_the_editor_is_back(author, editor):
    editor.process.close()
    author.page.keyboard.type("two")
    expect_bar(author, "Not saved")
    editor.save_outside(HEADER, NEW_HOTSPOT + HEADER)
    editor.start()
    author.tab("Map")
    expect_bar(author, "All changes saved")
    assert [it["say"] for it in editor.hotspots] == ["Hollow.", "One two"]


def test_an_option_that_is_added_offline_does_not_inherit_a_removed_ones_tick(author, editor):
    pet = '\n[puzzles.pet]\nkind = "choice"\noptions = ["Cat", "Dog", "Owl"]\nanswer = ["Owl"]\n'
    editor.file.write_text(editor.original + pet)
    page = author.page
    page.goto(f'{editor.address}?at=["puzzles","pet"]')
    page.context.set_offline(True)
    page.locator(""".field[data-key-path$='"options"]'] [data-removes-row]""").nth(2).click()
    page.keyboard.type("Bat")
    author.settle()
    expect_bar(author, "Not saved")
    page.context.set_offline(False)
    expect_bar(author, "All changes saved")
    pet = editor.data["puzzles"]["pet"]
    assert (pet["options"], pet.get("answer")) == (["Cat", "Dog", "Bat"], None)


def test_the_files_text_outlives_a_change_of_screen_and_merges_with_later_edits(author, editor):
    open_source(author).press("Control+End")
    author.page.keyboard.type("\n# Mine")
    author.tab("Settings")
    author.write("Title", "New title")
    expect_bar(author, "Not saved")
    author.press("Go back to it")
    author.press("Save the text")
    expect_bar(author, "All changes saved")
    assert editor.file.read_text().endswith("# Mine")
    assert editor.data["title"] == "New title"


def test_a_refused_text_outlives_a_change_of_screen_but_not_a_button_that_sets_it(author, editor):
    author.tab("Settings")
    language = author.page.get_by_label("Language")
    language.fill("not a language")
    author.tab("Map")
    expect_bar(author, "Not saved")
    author.tab("Settings")
    expect(language).to_have_value("not a language")
    expect(author.page.locator(".refusal")).to_be_visible()
    author.press("German")
    expect(language).to_have_value("de")
    expect(author.page.locator(".refusal")).to_have_count(0)
    expect_bar(author, "All changes saved")


def test_typing_into_an_older_file_is_saved_once_the_author_agrees_to_upgrade(author, editor):
    editor.save_outside("format = 2", "format = 1")
    author.page.keyboard.type("two")
    expect_bar(author, "Not saved")
    author.page.keyboard.type(" three")
    author.settle()
    author.press("Upgrade…", author.page.locator(".refusal"))
    author.dialog.locator("[data-command=upgrade]").click()
    expect_bar(author, "All changes saved")
    assert (editor.data["format"], editor.hotspots[0]["say"]) == (2, "One two three")
