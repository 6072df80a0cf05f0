import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.editor.conftest import EDITOR
from tests.editor.conftest import HEAD_2
from tests.worlds import write_world

WORLD = """
[views.hall-1]
picture = "hall.jpg"
hotspots = [{ label = "Try", puzzle = "it", set = "done" }]
[puzzles.it]
draft = true
"""
PASTE = """(input, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.fixture
def file(tmp_path, keys):
    return write_world(tmp_path / "world", WORLD + keys, HEAD_2)


@pytest.fixture
def saved(author, file):
    def read():
        author.page.keyboard.press("Tab")
        author.page.evaluate("document.activeElement.blur()")
        author.settle()
        return tomllib.loads(file.read_text())["puzzles"]["it"]

    author.page.goto(EDITOR)
    author.tab("Puzzles")
    author.page.get_by_role("link", name="Try").first.click()
    author.settle()
    return read


@pytest.mark.parametrize("keys", ['kind = "labels"\npicture = "hall.jpg"'])
def test_a_box_drawn_on_the_diagram_becomes_a_label(author, saved):
    author.drag(author.point(10, 20), author.point(40, 50))
    expect(author.page.get_by_label("Label", exact=True)).to_be_focused()
    author.page.keyboard.type("Stem")
    [label] = saved()["labels"]
    assert label == {"text": "Stem", "area": pytest.approx([10, 20, 40, 50], abs=1)}


@pytest.mark.parametrize("keys", ['kind = "quiz"\n[[puzzles.it.questions]]'])
def test_pasted_lines_become_options_and_columns_become_pairs_or_groups(author, saved):
    def paste(label, text):
        field = author.page.get_by_label(label, exact=True).first
        field.focus()
        field.evaluate(PASTE, text)
        return saved()["questions"]

    kind = author.page.locator(".card").get_by_label("Kind")
    assert paste("Options 1", "1. Ant\r\n2. Bee\r\n\r\n3. Cat") == [
        {"options": ["Ant", "Bee", "Cat"]}
    ]
    kind.select_option("Match")
    pairs = [["a", "1"], ["b", "2"], ["c", "3"]]
    assert paste("Thing 1", "a\t1\nb\t2\nc\t3\n") == [{"kind": "match", "pairs": pairs}]
    kind.select_option("Groups")
    author.press("Add a group")
    assert paste("Name", "Owl\tBirds\nBat\tMammals\nGull\tBirds")[0]["groups"] == [
        {"title": "Birds", "options": ["Owl", "Gull"]},
        {"title": "Mammals", "options": ["Bat"]},
    ]


@pytest.mark.parametrize("keys", ['kind = "order"\nquestion = "Why"\nanswer = ["a", "b", "c"]'])
def test_the_undo_key_takes_back_what_a_button_or_a_paste_did_to_a_field(author, saved, file):
    page, question = author.page, author.page.get_by_label("Question", exact=True)
    first = page.locator(".rows > .row").first
    for change, field, text in (
        (first.locator("[data-removes-row]").click, first.locator("input"), "a"),
        (lambda: first.locator("input").evaluate(PASTE, "x\ny"), first.locator("input"), "a"),
        (page.locator("[data-wraps]").first.click, question, "Why"),
        (page.locator("[data-formula]").first.click, question, "Why"),
    ):
        field.select_text()
        change()
        author.settle()
        expect(field).not_to_have_value(text)
        page.keyboard.press("Control+z")
        expect(field).to_have_value(text)
    puzzle = saved()
    assert (puzzle["question"], puzzle["answer"]) == ("Why", ["a", "b", "c"])
