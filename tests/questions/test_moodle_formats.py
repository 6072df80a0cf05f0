import base64
import io
from html import escape

import pytest
from PIL import Image

from app.questions import QuestionsError
from app.world.prose import plain_text
from tests.questions.files import keys, puzzles, read, reason


def text(tag, html, attributes=""):
    return f'<{tag} format="html" {attributes}><text>{escape(html)}</text></{tag}>'


def quiz(kind, question, rest=""):
    inside = text("questiontext", question) + rest
    return f'<?xml version="1.0"?><quiz><question type="{kind}">{inside}</question></quiz>'


def answer(html, percent, rest=""):
    return f'<answer fraction="{percent}"><text>{escape(html)}</text>{rest}</answer>'


def picture_file():
    Image.new("RGB", (400, 200), "teal").save(file := io.BytesIO(), "PNG")
    return f'<file name="a cell.png">{base64.b64encode(file.getvalue()).decode()}</file>'


def test_gift_keeps_its_feedback():
    assert puzzles("// One\n::Gas::Lightest?{~He#Second. =H#Yes. ####One proton.}") == [
        {
            "kind": "choice",
            "question": "Lightest?",
            "options": ["He", "H"],
            "answer": "H",
            "replies": {"He": "Second."},
            "explanation": "Yes.\n\nOne proton.",
        }
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Ice sinks.{F#It floats.}", {"answer": "False", "replies": {"True": "It floats."}}),
        ("Gas?{=CO2 =carbon dioxide =%50%air}", {"answer": ["CO2", "carbon dioxide"]}),
        ("g?{#9.8:0.05}", {"kind": "number", "answer": "9.8", "tolerance": "0.05"}),
        ("pH?{#6.5..7.5}", {"kind": "number", "answer": "7", "tolerance": "0.5"}),
        ("Metals?{~%50%Fe ~%50%Au ~%-100%O}", {"answer": ["Fe", "Au"], "several": True}),
        ("Pair.{=a -> 1 =b -> 2 = -> 3}", {"pairs": [["a", "1"], ["b", "2"]], "extra": ["3"]}),
        ("Sort.{>0 VERTICAL\negg\nchick\nhen\n}", {"answer": ["egg", "chick", "hen"]}),
        ("{=Ice} melts to {=water ~oil}.", {"text": "[Ice] melts to [water].", "extra": ["oil"]}),
        (r"Which?{=a \= b ~\{c\}}", {"options": ["a = b", "{c}"]}),
        (r"Half?{=\(\frac{1}{2}\) ~\\(\\nu\\)}", {"options": [r"$\frac{1}{2}$", r"$\nu$"]}),
        ("Which?\n\n{\n\n=a\n\n~b\n\n}", {"options": ["a", "b"]}),
    ],
)
def test_each_type_of_gift_comes_across(source, expected):
    assert keys(source).items() >= expected.items()


def test_gift_needs_no_blank_lines_and_has_points_in_any_language():
    first, second = puzzles("Pi?{#3.142}\nEis schwimmt.{T}", "de")
    assert (first["answer"], second["options"]) == ("3,142", ["Wahr", "Falsch"])


def test_aiken_and_typed_lists():
    found = read(
        "1. France?\nA. Rome\nB) Paris\nANSWER: B\nSpain?\nA. Madrid\nB. Oslo\nANSWER: D\n\n"
        "Boiling point?\nAnswer: 100 °C\nHint: Round."
    )
    first, third = (each.puzzle() for each in found.questions)
    assert (first["question"], first["answer"]) == ("France?", "Paris")
    assert (third["kind"], third["hints"]) == ("number", ["Round."])
    assert [(it.where, it.text) for it in found.left_out] == [("Line 5", "Spain?")]


@pytest.mark.parametrize(
    ("kind", "question", "rest", "expected"),
    [
        (
            "multichoice",
            "Water?",
            answer("H<sub>2</sub>O", 100) + answer("CO", 0, text("feedback", "<b>No</b>")),
            {"options": ["H₂O", "CO"], "answer": "H₂O", "replies": {"CO": "**No**"}},
        ),
        ("truefalse", "So?", answer("true", 0) + answer("false", 100), {"answer": "False"}),
        ("shortanswer", "Co?", "<usecase>1</usecase>" + answer("Co", 100), {"exact": True}),
        (
            "numerical",
            "Length?",
            answer("2.5", 100, "<tolerance>0.1</tolerance>")
            + "<units><unit><unit_name>m</unit_name></unit></units>"
            + text("hint", "Measure."),
            {"answer": "2.5", "tolerance": "0.1", "unit": "m", "hints": ["Measure."]},
        ),
        (
            "matching",
            "Pair.",
            "".join(
                f"<subquestion><text>{a}</text>{answer(b, 0)}</subquestion>"
                for a, b in ("a1", "b2")
            ),
            {"pairs": [["a", "1"], ["b", "2"]]},
        ),
        (
            "ordering",
            "Sort.",
            answer("b", 2) + answer("a", 1) + answer("c", 3),
            {"answer": [*"abc"]},
        ),
        (
            "ddwtos",
            "[[2]] beats [[1]] [sic]",
            "".join(text("dragbox", word) for word in ("rock", "paper", "glue")),
            {"text": "[paper] beats [rock] [[sic]]", "word_bank": True, "extra": ["glue"]},
        ),
        ("cloze", "{1:SA:=Ice~=ice cream} at {1:NM:=0:0}", "", {"text": "[Ice|ice cream] at [0]"}),
    ],
)
def test_each_type_of_moodle_xml_comes_across(kind, question, rest, expected):
    assert keys(quiz(kind, question, rest)).items() >= expected.items()


def test_labels_are_positioned_in_percent():
    drags = "".join(f"<drag><no>{n}</no><text>{it}</text></drag>" for n, it in enumerate("ABC", 1))
    drops = (
        "<drop><shape>circle</shape><coords>100,100;20</coords><choice>2</choice></drop>"
        "<drop><shape>rectangle</shape><coords>200,20;80,40</coords><choice>1</choice></drop>"
    )
    [question] = read(quiz("ddmarker", "Label.", picture_file() + drags + drops)).questions
    puzzle = question.puzzle()
    assert puzzle["labels"] == [
        {"text": "B", "area": [20, 40, 30, 60]},
        {"text": "A", "area": [50, 10, 70, 30]},
    ]
    assert (puzzle["extra"], [puzzle["picture"]]) == (["C"], [*question.pictures])


def test_a_picture_comes_with_its_question():
    html = '<p>What?</p><img src="@@PLUGINFILE@@/a%20cell.png" alt="A cell">'
    [question] = read(quiz("shortanswer", html, picture_file() + answer("cell", 100))).questions
    [name] = question.pictures
    assert question.text == f"What?\n\n![A cell]({name})"


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ("<p>Is *this* [a](https://example.org)?</p>", "Is *this* [a](https://example.org)?"),
        ("<p>2<b>+</b>3 &lt; 10<sup>3</sup></p><script>x</script>", "2+3 < 10³"),
        ("<p>The 2<sup>nd</sup> is x<sup>a</sup></p>", "The 2nd is xᵃ"),
        ("<ol><li>a</li><li>b</li></ol>", "1. a 2. b"),
    ],
)
def test_html_is_not_taken_for_markdown(html, shown):
    assert plain_text(read(quiz("shortanswer", html, answer("a", 100))).questions[0].text) == shown


def test_a_preformatted_program_keeps_its_lines_and_their_indentation():
    source = quiz("shortanswer", "<p>Run\n  it:</p><pre>if a:\n  b()\nc()</pre>", answer("a", 100))
    assert read(source).questions[0].text == "Run it:\n\nif a:\n\u00a0\u00a0b()\nc()"


def test_a_formula_gets_dollars():
    source = quiz("shortanswer", r"<p>Is \( a*b*\pi \) <b>big</b>?</p>", answer("a", 100))
    assert read(source).questions[0].text == r"Is $a*b*\pi$ **big**?"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("A?{T}\n\nDiscuss.{}", "Line 3: It is an essay"),
        ("A?{T}\n\nB?{=a ~b", "Line 3: A brace has no partner"),
        ("A?{~a ~b}", "Line 1: None of its options"),
        ("A?{=a" + " ~b" * 40 + "}", "Line 1: It has 41 answers"),
        ("A?{#lots}", "Line 1: “lots” is not a number"),
        (quiz("calculated", "A?"), "Question 1: Its numbers are calculated"),
        (quiz("shortanswer", '<img src="b.png">', answer("a", 100)), "Question 1: It needs a pic"),
    ],
)
def test_a_question_that_is_left_out_is_named(source, cause):
    assert reason(source).startswith(cause)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("<quiz>\n<question>", "cut short at line 2"),
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "entities"),
        ('<?xml version="1.0"?><html/>', "not Moodle XML"),
    ],
)
def test_other_xml_is_refused(source, message):
    with pytest.raises(QuestionsError, match=message):
        read(source)


def one_question(kind, html, answers=""):
    text = f'<questiontext format="html"><text><![CDATA[{html}]]></text></questiontext>'
    [puzzle] = puzzles(f'<quiz><question type="{kind}">{text}{answers}</question></quiz>')
    return puzzle


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ("<math><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac></math>?", "1/x²?"),
        ("<p>if x:<br>&nbsp; &nbsp; y()<br>z()</p>", "if x:\n\xa0\xa0\xa0\xa0y()\nz()"),
        ("<table><tr><td></td><td>Mon</td></tr></table>", "– | Mon"),
        ("<p>She <u>ran</u> home.</p>", "She **ran** home."),
        ('<p>She <span style="text-decoration: underline;">ran</span>.</p>', "She **ran**."),
        ('<ol type="I"><li>Ice</li><li>Gold</li></ol>', "I. Ice\nII. Gold"),
        ('<ol style="list-style-type: lower-alpha;"><li>Ice</li></ol>', "a. Ice"),
    ],
)
def test_html_keeps_what_a_question_depends_on(html, shown):
    answer = '<answer fraction="100"><text>x</text></answer>'
    assert one_question("shortanswer", html, answer)["question"] == shown


def test_embedded_answers_keep_their_case_rule_and_lose_their_wildcards():
    found = one_question("cloze", "{1:SAC:=Co} and {1:SAC:=*CO*}")
    assert (found["text"], found["exact"]) == ("[Co] and [CO]", True)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ("=No", {"kind": "typed", "answer": "No"}),
        ("=été =%0%ete", {"kind": "typed", "answer": ["été", "Été"], "exact": True}),
        ("=3/4 =%0%6/8", {"kind": "typed", "answer": "3/4"}),
        ("#=10:1 =10:2", {"kind": "number", "answer": "10", "tolerance": "2"}),
    ],
)
def test_an_answer_is_marked_as_moodle_marks_it(answers, expected):
    assert keys(f"What? {{{answers}}}") == expected
