import html
import re

import pytest

from app.classes.teacher.ways import Ways
from app.world import load_world
from app.world.proof.solve import make_policy
from tests.editor.conftest import HEAD_2
from tests.room.drawn_world import write_drawn_world
from tests.worlds import write_world

HALL = """
[views.hall-1]
picture = "hall.jpg"
hotspots = [
  { label = "Sum", puzzle = "sum", set = "a" },
  { label = "Saying", puzzle = "saying", set = "b" },
]

[puzzles.sum]
kind = "typed"
question = "What is **2*3*4**?"
answer = ["24", "two dozen"]
hints = ["Begin with *two* of them.", "It is $6 \\\\times 4$."]
replies = { 9 = "That is <their> sum." }
explanation = "Six fours."

[puzzles.saying]
kind = "gaps"
text = "A [grey|gray] [sea]."
"""


def test_the_sheet_prints_every_accepted_answer(open_editor, tmp_path):
    tab = open_editor(write_world(tmp_path, HALL, HEAD_2))
    sheet = html.unescape(tab.client.get("/edit/sheet").text)
    for words in ("What is 2*3*4?", "<b>24</b>", "<b>or two dozen</b>", "grey or gray, sea"):
        assert words in sheet


def test_the_sheet_prints_hints_replies_and_explanations(open_editor, tmp_path):
    sheet = open_editor(write_world(tmp_path, HALL, HEAD_2)).client.get("/edit/sheet").text
    assert re.findall("<b>([^<]*):</b> <bdi>(.*?)</bdi>", sheet) == [
        ("Hint 1", "Begin with two of them."),
        ("Hint 2", "It is 6 × 4."),
        ("Reply to “9”", "That is &lt;their&gt; sum."),
        ("Explanation", "Six fours."),
    ]


def test_the_sheet_is_in_the_worlds_language(open_editor, tmp_path):
    ending = '[endings.out]\npicture = "hall.jpg"\n'
    body = HALL.replace('set = "b"', 'if = "a", go = "out"') + ending
    tab = open_editor(write_world(tmp_path, body, f'{HEAD_2}language = "de"\n'))
    sheet = tab.client.get("/edit/sheet").text
    for words in ("Lösungsweg", "<th>Rätsel", "oder two dozen", "Erklärung:", "Löse „Sum“ mit 24."):
        assert words in sheet


@pytest.mark.parametrize("grade", ["", 'grade = "tries"\n'])
def test_the_sheet_numbers_puzzles_as_a_class_does(open_editor, tmp_path, grade):
    body = HALL.replace('set = "a"', 'if = "b", go = "out"') + '[endings.out]\npicture = "a.jpg"\n'
    file = write_world(tmp_path, body, HEAD_2 + grade)
    world, sheet = load_world(file), open_editor(file).client.get("/edit/sheet").text
    order = Ways(world, make_policy(world)).puzzles
    assert order == (["sum", "saying"] if grade else ["saying", "sum"])
    assert re.search(rf"<td>{order.index('sum') + 1}</td>\s*<td[^>]*><p>What is 2", sheet)


def test_the_sheet_lists_every_draw(open_editor, tmp_path):
    sheet = open_editor(write_drawn_world(tmp_path)).client.get("/edit/sheet").text
    for words in ("capital (3 of 3)", "<b>Oslo</b>", "area (40 of 40)", "has its own code"):
        assert words in sheet
    assert sheet.count("Which is red?") == 1


def test_the_sheet_gives_each_questions_hints_once(open_editor, tmp_path):
    sheet = open_editor(write_drawn_world(tmp_path)).client.get("/edit/sheet").text
    for words in ("Multiply", "the Seine", "the Tiber", "It ends in o.", "Read the wall."):
        assert sheet.count(words) == 1
