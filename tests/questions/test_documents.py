"""Worksheets and lists that are pasted from a word processor."""

import pytest

from app.questions import QuestionsError, read_questions
from app.world.prose import plain_text
from tests.questions.files import keys, puzzles, read, reason


@pytest.mark.parametrize(
    "text",
    [
        "1) When?\n2) Who, and why?\n3) Where?",
        "1. When? (2 marks)\n2. Who? [1]\n3. Where? ______",
        "1.\tWhen?\n2.\tWho?\na)\tPaine\nb)\tAdams",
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


CLEAN = "Longest?\nA. Po\nB. Nile\nAnswer: B\n\nWhen?\nAnswer: March 5, 1770"


@pytest.mark.parametrize(
    "text",
    [
        "1) Longest?\na) Po\nb) Nile\n2) When?\nKey\n1. b\n2. March 5, 1770",
        "1.\tLongest?\na)\tPo\nb)\tNile\n2.\tWhen?\n____\nANSWERS:\n1.\tB\n2.\tMarch 5, 1770",
        "1. Longest?\nA) Po  B) Nile\n2. When?\nAnswer: ____\nAnswers: 1-B, 2. March 5, 1770",
        "Q1. Longest?\na) Po\n*b) Nile\n\nQ2: When? Answer: March 5, 1770",
        "Question 1\nLongest?\nA. Po\nB. Nile ✓\n\nQuestion 2 - When?\nA2: March 5, 1770",
        "Q: Longest? a) Po b) Nile\nA: b\nQ: When? A: March 5, 1770",
        "**1. Longest?**\n- A) Po\n- B) Nile\n\n**Answer:** B (Nile)\n\n---\n\n"
        "### 2. When?\n**Answer: March 5, 1770**",
        "1. Longest?\na) Po\nb) **Nile**\n2. When?\n✅ *Answer: March 5, 1770*",
        "1. Longest?\na) Po\nb) Nile\n2. When?\nSolutions\n1 b\n2 March 5, 1770",
        "1. Longest?\na) Po\nb) Nile\nPart 2\n2. When?\nKey\n1. b\nPart 2\n2. March 5, 1770",
        "1. Longest?\na) Po ❌\nb) Nile ✅\n2. When?\nAnswer: March 5, 1770",
        "1. Longest?\na) `Po`\nb) Nile\nAnswer: b ✅\n2. When?\nAnswer: `March 5, 1770` ✅",
        "1. **Longest?**\n   A) *Po*\n   **B) Nile**\n2. When?\n   *Answer:* March 5, 1770",
        "Longest?\nA. Po\nB. Nile (correct)\nAnswer: B – Nile\n\nWhen?\nAnswer: March 5, 1770",
        "| Question | Answer |\n|---|---|\n| Longest? A) Po B) Nile | **B** |\n"
        "| When? | March 5, 1770 |",
    ],
)
@pytest.mark.parametrize("title", ["", "Rivers and dates"])
def test_a_worksheet_is_read_however_it_gives_its_answers(text, title):
    assert puzzles(f"{title}\n\n{text}") == puzzles(CLEAN)
    assert read(f"{title}\n\n{text}").title == title


def test_stars_that_are_no_bold_are_kept():
    [found] = puzzles("2**3**2 or f(**a, **b)?\na) A*\nb) char *\nAnswer: a")
    assert plain_text(found["question"]) == "2**3**2 or f(**a, **b)?"
    assert found["options"] == ["A*", "char *"]


def test_a_key_whose_numbers_repeat_is_refused():
    with pytest.raises(QuestionsError, match="The number 1 is used twice"):
        read("1. Peru?\n2. Mali?\n\n1. Chad?\na) x\nb) y\n1. Cuba?\nKey\n1. Lima\n2. Bamako")


def test_what_a_key_lacks_or_has_too_many_of_is_listed():
    found = read("1. Peru?\n2. Mali?\nKey\n1. Lima\n3. Havana\nWell done")
    assert [it.text for it in found.left_out] == ["Mali?", "3. Havana", "Well done"]


def test_a_marked_option_must_agree_with_the_answer():
    assert "“Po” is marked" in reason("Longest?\na) Po ✓\nb) Nile\nAnswer: b")


def test_a_mark_that_players_would_see_is_pointed_out():
    [question] = read("Question,A,B,Correct\nLongest?,Po,Nile*,B").questions
    assert question.doubt.startswith("Players will see the “*”.")


@pytest.mark.parametrize("sign", [" - ", " – ", " = ", ": "])
@pytest.mark.parametrize("label", ["", "1. ", "• "])
def test_a_typed_list_of_words_is_split_at_its_sign(sign, label):
    pairs = [("solute", "salt, say"), ("solvent", "water, say"), ("solution", "both, mixed")]
    found = read("\n".join(label + sign.join(it) for it in pairs))
    assert [it.puzzle() for it in found.questions] == puzzles("\n".join(map("\t".join, pairs)))
    assert "is read as the answer" in found.warnings[0]


def test_an_answer_may_follow_its_question_mark():
    found = puzzles("1. In 1066, who won? William\n2. What is 5 - 3? 2")
    assert [it["answer"] for it in found] == ["William", "2"]


def test_a_list_with_two_signs_in_each_line_is_refused():
    with pytest.raises(QuestionsError, match="its dash or its equals sign"):
        read("5 - 3 = 2\n9 - 1 = 8")
    with pytest.raises(QuestionsError, match="its dash or its comma"):
        read("5 - 3,2\n9 - 1,8")
    assert read_questions(b"5 - 3,2\n9 - 1,8", "sums.csv").questions[0].text == "5 - 3"


def test_only_commas_that_a_spreadsheet_did_not_write_get_a_warning():
    assert read("chien,dog\nchat,cat").warnings == ()
    assert "follows the comma" in read("chien, dog\nchat, cat").warnings[0]


def test_a_first_row_that_may_be_a_header_is_pointed_out():
    found = read("French\tEnglish\nchien\tdog")
    assert ["names the columns" in it.doubt for it in found.questions] == [True, False]


def test_a_numbered_answer_under_its_question_is_no_key():
    found = read("1. Peru?\nAnswer: Lima\n2. Which steps?\nAnswer:\n1. wash\n2. dry")
    assert [it.puzzle()["answer"] for it in found.questions] == ["Lima"]


@pytest.mark.parametrize(
    "text",
    [
        "Which comes when?\na) egg\nb) hen\nc) chick\nAnswer: a, c, b",
        "Question\tA\tB\tC\tAnswer\nWhich comes when?\tegg\then\tchick\tA, C, B",
        "Which comes when? a) egg b) hen c) chick\ta, c, b",
    ],
)
def test_an_answer_that_names_every_option_is_their_order(text):
    assert keys(text) == {"kind": "order", "answer": ["egg", "chick", "hen"]}


def test_a_choice_needs_a_wrong_option():
    assert "None of its options" in reason("Metals?\na) tin\nb) zinc\nc) iron\nAnswer: a, b, c")


def test_a_sum_with_a_missing_number_has_no_answer():
    found = read("7 × 8 = 56\n12 ÷ ___ = 4")
    assert [it.text for it in found.left_out] == ["12 ÷ ___ = 4"]


@pytest.mark.parametrize(
    "last",
    [
        "A and B are correct",
        "Both (a) and (b)",
        "Neither a nor b",
        "Eel\nHint: Pas la réponse A.",
        "Eel\nWhy: B has fur.",
    ],
)
def test_options_that_are_named_by_letter_show_their_letters(last):
    found = keys(f"Mammal?\nA. Whale\nB. Bat\nC. {last}\nAnswer: B")
    assert (found["options"][:2], found["shuffle"]) == (["A) Whale", "B) Bat"], False)


def test_other_options_have_no_letters():
    found = keys("Hot?\nA. A cat and a dog\nB. Steam\nAnswer: B\nWhy: A kettle is at 100 °C.")
    assert found["options"] == ["A cat and a dog", "Steam"]


@pytest.mark.parametrize("answer", ["**B) Nile** – It is very long.", "B (It is very long.)"])
def test_a_reason_after_the_right_option_is_the_explanation(answer):
    found = keys(f"Longest?\nA. Po\nB. Nile\nAnswer: {answer}")
    assert (found["answer"], found["explanation"]) == ("Nile", "It is very long.")


@pytest.mark.parametrize("answer", ["A (Whale), C (Bat)", "A - Whale and C - Bat"])
def test_several_options_may_each_be_named_by_letter_and_text(answer):
    found = keys(f"Mammals?\nA) Whale\nB) Shark\nC) Bat\nAnswer: {answer}")
    assert found["answer"] == ["Whale", "Bat"]


def test_a_reason_that_names_another_option_is_pointed_out():
    [question] = read("Mammal?\nA) Whale\nB) Eel\nC) Bat\nAnswer: A (also accept C)").questions
    assert question.doubt.startswith("Only “A” is right.")


def test_a_sections_instruction_is_listed():
    found = read(
        "Part A: Translate\n1. chien\n2. chat\nPart B: Opposite\n3. hot\nKey\n1. a\n2. b\n3. c"
    )
    assert [it.text for it in found.left_out] == ["Part A: Translate", "Part B: Opposite"]
    assert found.left_out[0].reason.startswith("It is a heading.")
    assert [it.text for it in found.questions] == ["chien", "chat", "hot"]


def test_in_order_to_asks_for_no_order():
    assert keys("In order to grow, plants need?\tlight, water, air")["kind"] == "typed"
