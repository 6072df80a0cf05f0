"""Worksheets and lists that are pasted from a word processor."""

import pytest

from app.questions import QuestionsError, read_questions
from tests.questions.files import keys, puzzles, read, reason


@pytest.mark.parametrize(
    "text",
    [
        "1) When?\n2) Who?\nKey\n1. March 5, 1770\n2. Paine",
        "le chien - dog\nla grand-mère - grandmother, grandma\nl'été - summer",
        "1.\tWhen?\n2.\tWho?\na)\tPaine\nb)\tAdams\nKey\n1.\t1776\n2.\ta",
        "Name:\tDate:\nWhen?\nWho?",
    ],
)
def test_a_few_commas_or_tabs_make_no_table(text):
    with pytest.raises(QuestionsError, match="No answers were found"):
        read(text)


def test_first_questions_that_lack_answers_are_listed():
    found = read("Chad?\t\nMali?\t\nPeru?\tLima")
    assert (found.title, [it.text for it in found.left_out]) == ("", ["Chad?", "Mali?"])


def test_short_rows_are_read_above_long_ones():
    roles = {"Column A": "question", "Column B": "answer", "Column C": "hint", "Column D": "hint"}
    found = read_questions(b"Peru?\tLima" + b"\nMali?\tBamako\tB\tBa" * 2, roles=roles)
    assert found.questions[0].text == "Peru?"


def test_rows_above_the_header_are_named():
    found = read("Peru?\tLima\nMali?\tBamako\n\nQuestion\tAnswer\nWhy?\tBecause")
    assert found.notes == ("Rows that are not used, as they are above the header: 1, 2.",)


@pytest.mark.parametrize(
    "pairs",
    [
        [("T/F: Owls fly.", "T")],
        [("Penguins fly.", "F"), ("Owls fly.", "T")],
        [("Fluorine?", "F")],
        [("When?", "20/07/1969")],
    ],
)
def test_an_answer_is_read_as_in_a_table(pairs):
    typed = "\n\n".join(f"{question}\nAnswer: {answer}" for question, answer in pairs)
    assert puzzles(typed) == puzzles("\n".join(map("\t".join, pairs)))


@pytest.mark.parametrize(
    "lines",
    [
        "A. Po\tC. Don\nB. Nile\tD. Exe",
        "a)\tPo    c)\tDon\nb)\tNile    d)\tExe",
        "A. Po\nB. Nile   C. Don   D. Exe",
    ],
)
def test_options_can_stand_side_by_side(lines):
    found = keys(f"Longest?\n{lines}\nAnswer: B")
    assert (found["options"], found["answer"]) == (["Po", "Nile", "Don", "Exe"], "Nile")


@pytest.mark.parametrize("first", ["John  F. Kennedy", "Susan  B. Anthony", " C. S. Lewis  B. Po"])
def test_options_whose_letters_are_in_doubt_are_left_out(first):
    assert "a line of its own" in reason(f"Who?\nA. {first}\nB. Ida Wells\nAnswer: B")


def test_an_option_may_begin_with_an_initial():
    found = keys("Who?\nA.\tC. S. Lewis\nB.  J. Austen\nAnswer: B")
    assert found["options"] == ["C. S. Lewis", "J. Austen"]


def test_a_reason_above_the_options_is_asked():
    asked = "Assertion: Ice floats.\nReason: It is dense."
    [found] = puzzles(f"{asked}\na) Both hold\nb) One holds\nWhy: It is light.\nAnswer: b")
    assert (found["question"], found["explanation"]) == (asked, "It is light.")


@pytest.mark.parametrize("title", ["", "Atoms\n\n"])
def test_answers_above_their_questions_are_refused(title):
    with pytest.raises(QuestionsError, match="above its question"):
        read(f"{title}Definition: positive\nTerm: proton\n\nDefinition: neutral\nTerm: neutron")


@pytest.mark.parametrize("blank", ["", "________", "........"])
def test_a_line_to_write_on_is_no_answer(blank):
    assert "Its answer is blank" in reason(f"Peru?\nAnswer: {blank}")


def test_marks_after_an_answer_are_pointed_out():
    [question] = read("Force?\nAnswer: 20 N [2]").questions
    assert question.doubt.startswith("“[2]” must be typed too.")


def test_a_question_that_a_comma_has_cut_is_left_out():
    found = read("1. In 1066, who won? William\nWho wrote Emma?, Austen")
    assert [it.text for it in found.questions] == ["Who wrote Emma?"]
    assert "a comma had cut it" in found.left_out[0].reason
