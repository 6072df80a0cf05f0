"""Spreadsheets with the headings and answers that teachers write unprompted."""

import io
from datetime import timedelta

import pytest
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from app.questions import QuestionsError, read_questions
from app.questions.formats.headings import read_heading
from tests.questions.files import keys, puzzles, read, reason, xlsx

HEADINGS = {
    "question": "Q|Qn|Ques.|Quiz question|QuestionText|The question|Questoin|Question / prompt",
    "answer": "Ans|Answ.|Model answer|Anwser|Expected response",
    "correct": "Key|Soln|Sol.|Right ans|Corr. Ans.|correct_opt|Correct?|Mark scheme|Lösung",
    "position": "Correct option #|Ans no.|Letter of correct answer",
    "option": "Opt A|OptB|opt_3|Choice #1|C|D)|Possible answer 2|1st choice|MC option A",
    "wrong": "Distractor|Distr. 2|Incorrect ans 1|Wrong ans. #3|Decoy|Answer (wrong)",
    "accepted": "Alt answer|Acceptable answers|Also allow",
    "hint": "Hint for question|Hint/clue|1st hint|Clue if stuck|Hint when needed",
    "explanation": "Notes/Why|Expl.|Reason|Why correct|Explanation of answer",
    "reply": "Feedback if wrong|Wrong 2 feedback",
    "unneeded": "Q#|Q No.|Qn num|Marks|Pts|Topic|Teacher's notes|Key stage|Difficulty level",
    "": "Key words|Student answer|Picture|Question 1|Question image",
}


@pytest.mark.parametrize(
    ("heading", "role"), [(it, role) for role, each in HEADINGS.items() for it in each.split("|")]
)
def test_a_heading_is_known_by_its_words(heading, role):
    assert read_heading(heading).role == role


@pytest.mark.parametrize(
    "rows",
    [
        [["Qn No", "Qn", "Ans A", "Ans B", "Right ans"], [1, "Longest?", "Po", "Nile", "b"]],
        [["Question", "Options", None, "Key"], ["Longest?", "Po", "Nile", "B"]],
        [["Question", "Question text", "A", "B", "Ans"], [1, "Longest?", "Po", "Nile", 2]],
        [
            ["Name:", "Date:"],
            [None, "Q", "Opt 1", "Opt 2", "Sol"],
            [1, "Longest?", "Po", "Nile", 2],
        ],
    ],
)
def test_a_choice_is_read_in_different_habits(rows):
    found = read(xlsx(Rivers=rows))
    assert found.warnings == ()
    assert found.questions[0].puzzle() == {
        "kind": "choice",
        "question": "Longest?",
        "options": ["Po", "Nile"],
        "answer": "Nile",
    }


def test_a_lone_a_is_the_answer_and_clues_beside_a_question_are_hints():
    found = keys("Q,A,Clue 1,Clue 2\nLongest?,Nile,Africa,Egypt")
    assert found == {"kind": "typed", "answer": "Nile", "hints": ["Africa", "Egypt"]}


def test_a_unit_of_study_is_no_unit_of_measure():
    table = "Unit,Question,Answer\nNormans,When?,1066\nNormans,Who?,William"
    assert [it.get("unit") for it in puzzles(table)] == [None, None]
    assert read(table).notes == ("Not used: “Unit”.",)


def test_every_unused_column_is_named_and_those_that_may_matter_apart():
    header = ["No.", "Question", "Ans", "Marks", "Set by", "Nudge"]
    rows = [[1, "Who?", "Ra", 1, "JB", "A god", "sun"], [2, "Where?", "Giza", 2, "JB", "By Cairo"]]
    found = read(xlsx(Egypt=[header, *rows]))
    assert found.notes == ("Not used: “No.”, “Marks” and “Set by”.",)
    [warning] = found.warnings
    assert "“Nudge” and “Column G”" in warning


def test_a_letter_is_not_a_typed_answer_beside_columns_that_could_be_options():
    table = "Question,Red,Blue,Answer\nLongest?,Po,Nile,b\nCarbon’s symbol?,,,C"
    assert "“Red” and “Blue”" in reason(table)
    found = read_questions(table.encode(), roles={"Red": "option", "Blue": "option"})
    assert [it.puzzle()["answer"] for it in found.questions] == ["Nile", "C"]


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("Topic,Question,Say this", "“Topic”, “Question” and “Say this”. None .* the answer"),
        ("Topic,Ask this,Answer", "“Topic”, “Ask this” and “Answer”. None .* the question"),
    ],
)
def test_a_refusal_names_the_real_headings(header, message):
    with pytest.raises(QuestionsError, match=message):
        read(f"{header}\nRivers,Longest?,Nile")


def test_the_author_can_name_bare_columns():
    roles = {"Column A": "question", "Column B": "wrong", "Column C": "answer"}
    [question] = read_questions(b"Longest?\tPo\tNile", roles=roles).questions
    assert (question.kind, question.puzzle()["answer"]) == ("choice", "Nile")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("sodium chloride (or salt)", ["sodium chloride", "salt"]),
        ("autumn(or fall)", ["autumn", "fall"]),
        ("Rome (Accept: Roma, Rom or Urbs)", ["Rome", "Roma", "Rom", "Urbs"]),
        ("Rome - accept Roma", ["Rome", "Roma"]),
        ("autumn OR fall", ["autumn", "fall"]),
        ("red, green or blue", ["red", "green", "blue"]),
        ("H2O / water", ["H2O", "water"]),
        ("CO2 | carbon dioxide", ["CO2", "carbon dioxide"]),
        ("cat / dog", ["cat", "dog"]),
        ("(the) Nile", ["Nile", "the Nile"]),
        ("lung(s)", ["lung", "lungs"]),
        ("water (H2O)", ["water", "H2O"]),
        ("United Nations (UN)", ["United Nations", "UN"]),
        ("Paris (France)", ["Paris", "Paris France"]),
        ("mass (not weight)", ["mass"]),
        ("osmosis (allow any spelling)", ["osmosis"]),
        ("oxygen (accept O2, do not accept air, water or wind)", ["oxygen", "O2"]),
        ("oxygen - accept O2, not air or wind", ["oxygen", "O2"]),
        ("Clemens (or Mark Twain)", ["Clemens", "Mark Twain"]),
        ("Wolsey (1 Mark)", ["Wolsey"]),
    ],
)
def test_an_answer_offers_its_alternatives_and_stays_right_itself(written, meant):
    assert keys(f"What?\t{written}") == {"kind": "typed", "answer": [*meant, written]}


@pytest.mark.parametrize(
    "written",
    [
        *("f(x)", "sin (theta)", "m/s", "km / h", "Ca(OH)2", "iron (III) oxide", "2 (x + 1)"),
        *("x = 2 or x = 3", "to be or not to be", "“Trick or treat”", "v = distance / time"),
        *("Trick or treat", "the fight or flight response", "All or nothing"),
        *("NaCl(s)", "NaCl (aq)", "n = len(s)", 'print ("hello")', "“if (done)”", "“a; b”"),
        *("2|x| + 1", "ls | wc", "done || failed", "1 < x < 5", "[0; 1]", "1h30"),
    ],
)
def test_an_answer_that_offers_nothing_stays_whole(written):
    assert keys(f"What?\t{written}") == {"kind": "typed", "answer": written}


def test_the_author_is_told_where_a_bare_or_was_split():
    rows = ["A?\tStick or twist", "B?\tautumn (or fall)", "C?\tfight or flight", "D?\ta / b"]
    first, *others = [it.doubt for it in read("\n".join(rows)).questions]
    assert first.startswith("“Stick or twist” is read as “Stick” and “twist”")
    assert others[:2] == ["", ""]
    assert "must be typed whole" in others[2]


@pytest.mark.parametrize("written", ["mass / volume", "cat file | sort", "if (done)"])
def test_the_author_is_told_where_a_sign_was_read_as_an_offer(written):
    [question] = read(f"What?\t{written}").questions
    assert question.doubt.startswith(f"“{written}” is read as “")


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("Smallest first\t0.25; 1/3; 0.5", "is right alone"),
        ("Put these in order\tlight; water; warmth", "must be put in order"),
        ("The Entente?\tBritain, France, Russia", "must be typed whole"),
        ("Simplify 2m + 3m\t5m", "is read as a number"),
        ("Simplify 3k × 4m\t12km", "is read as a number"),
        ("Equation of the x-axis?\ty = 0", "is read as a number"),
        ("Mary I was a Protestant.\tFalse – a Catholic", "must be typed whole"),
        ("Why do we see lightning first?\tlight is faster than sound", "must be typed whole"),
        ("Which gate?\tNAND (accept NOT AND)", "“NOT” is read as advice"),
        ("Tired?\tfatigué(e)", "must be typed whole"),
        ("He or she?\til/elle", "must be typed whole"),
    ],
)
def test_the_author_is_told_what_an_answer_in_parts_became(row, told):
    assert told in read(row).questions[0].doubt


@pytest.mark.parametrize(
    "written", ["f(x)", "m/s", "5 m", "“Veni, vidi, vici”", "July 20, 1969", "sun; the sun"]
)
def test_an_answer_with_one_reading_needs_no_remark(written):
    assert read(f"What?\t{written}").questions[0].doubt == ""


@pytest.mark.parametrize("right", ["mass / volume", "cat file | sort"])
def test_a_right_option_is_not_split_at_an_operator(right):
    assert keys(f"Question\tAnswer\tWrong 1\nWhich?\t{right}\tNeither")["answer"] == right
    listed = keys(f"Question\tOptions\tCorrect\nWhich?\t{right}; Neither\tA")
    assert listed["options"] == [right, "Neither"]


@pytest.mark.parametrize(
    "text",
    [
        "What is printed?\ndef f(x):\n    return x\n\nprint(f(1))",
        "Which is true?\n1) Ice floats\n2) Gold rusts",
    ],
)
def test_a_typed_question_keeps_its_paragraphs_indents_and_list(text):
    first, second = puzzles(f"1. {text}\nA. 1\nB. 2\nAnswer: A\n2. Next?\nAnswer: x")
    assert (first["question"], second["question"]) == (text, "Next?")


@pytest.mark.parametrize(
    ("written", "meant"),
    [("C. S. Lewis", "C. S. Lewis"), ("C. Dahl", "Dahl"), ("B and C", ["Blyton", "Dahl"])],
)
def test_a_typed_answer_names_options_by_letter_or_text(written, meant):
    for options in ("A) C. S. Lewis\nB) Blyton\nC) Dahl", "A. C. S. Lewis\nB. Blyton\nC. Dahl"):
        assert keys(f"Who?\n{options}\nAnswer: {written}")["answer"] == meant


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("Above G?\na) F\nb) A\nAnswer: A", "as in “B) A”"),
        ("Largest?\nA. 1\nB. 2\nAnswer: B. 1", "not one of its options"),
        ("Work out:\na) 2 + 2\nb) 3 + 3\nAnswer: a) 4 b) 6", "not one of its options"),
        ("Longest?\nA. Po\nB. Nile\n(2 marks)\nAnswer: B", "Line 4 is neither"),
        ("Longest?\nA. Po\nB. Nile\nPet?\nA. cat\nB. oak\nAnswer: A", "Line 4 is neither"),
        ("Question,A,B,Correct\nLongest?,Po,Nile,A. Nile", "not one of its options"),
        ("Question,A,B,Correct\nLargest?,1,2,B. 1", "not one of its options"),
        ("Question,Answer\nWhy did it sink? [4 marks],", "It has no answer."),
    ],
)
def test_a_question_is_left_out_where_reading_it_would_be_a_guess(content, told):
    assert told in reason(content)


@pytest.mark.parametrize("line", ["Answer: B) A", "ANSWER: B", "Answer: b"])
def test_an_option_that_is_a_letter_can_be_named(line):
    assert keys(f"Above G?\nA) F\nB) A\n{line}")["answer"] == "A"


def test_an_aiken_file_names_options_by_letter_alone():
    assert keys("Below G?\nA) F\nB) A\nANSWER: A")["answer"] == "F"


def test_brackets_are_gaps_if_the_type_says_so():
    assert keys("Question,Answer,Type\nIt melts into [water].,,gaps")["kind"] == "gaps"


def test_the_author_is_told_of_lines_that_may_belong_to_the_question_before():
    found = read("Ice?\nAnswer: solid\nExplanation: It froze.\nSo it is hard.\nSteam?\nAnswer: gas")
    assert ["several lines" in it.doubt for it in found.questions] == [False, True]


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        ("A. Susan B. Anthony\nB. Ida Wells", ["Susan B. Anthony", "Ida Wells"]),
        ("A) Po  B) Nile\nC) Don  D) Exe", ["Po", "Nile", "Don", "Exe"]),
        ("A. The Blue\n   Nile\nB. Po", ["The Blue Nile", "Po"]),
    ],
)
def test_typed_options_end_where_the_next_begins(lines, options):
    assert keys(f"Which?\n{lines}\nAnswer: B")["options"] == options


@pytest.mark.parametrize("options", ["A) Po  B) Nile", "A: Po\nB: Nile"])
def test_typed_options_can_share_a_line_or_have_colons(options):
    assert keys(f"Longest?\n{options}\nAnswer: B")["options"] == ["Po", "Nile"]


@pytest.mark.parametrize("header", ["", "Term\tDefinition\n"])
def test_a_word_list_may_hold_words_that_could_be_headings(header):
    found = puzzles(f"{header}dog\tchien\ncat\tchat\nquestion\tréponse\nhouse\tmaison")
    assert [it["question"] for it in found] == ["dog", "cat", "question", "house"]


@pytest.mark.parametrize("first", ["10:30", "2 - 1", "std::cout"])
def test_a_pair_is_parted_at_its_clearest_sign(first):
    assert keys(f"Match\t{first} = a; 9:00 = b")["pairs"] == [[first, "a"], ["9:00", "b"]]


def test_times_can_be_put_in_order():
    assert keys("Put in order\t9:00; 10:30; 12:15")["kind"] == "order"


def test_alternatives_leave_numbers_as_numbers_and_options_as_written():
    assert keys("Share?\t1/4 (or 0.25)") == {"kind": "number", "answer": "1/4"}
    assert keys("Force?\t20 (N)") == {"kind": "number", "answer": "20", "unit": "N"}
    choice = keys("Question,Answer,Wrong\nWhere?,Trinidad or Tobago,Cuba (or Haiti)")
    assert choice["options"] == ["Trinidad or Tobago", "Cuba (or Haiti)"]


@pytest.mark.parametrize(
    "cell",
    ["A) Po  B) Nile, the  C) Don", "a. Po, b. Nile, the, c. Don", "(A)Po (B)Nile, the (C)Don"],
)
def test_lettered_options_can_share_a_cell(cell):
    found = keys(xlsx(Rivers=[["Question", "Choices", "Ans"], ["Longest?", cell, "B"]]))
    assert (found["options"], found["answer"]) == (["Po", "Nile, the", "Don"], "Nile, the")


@pytest.mark.parametrize(
    ("table", "answers"),
    [
        ("Penguins fly. T/F\tF", ["False"]),
        ("True or false: owls fly\tt", ["True"]),
        ("Do owls fly? (Y/N)\tY", ["Yes"]),
        ("Penguins fly.\tF\nOwls fly.\tT", ["False", "True"]),
        ("What is the symbol of fluorine?\tF", ["F"]),
    ],
)
def test_true_and_false_can_be_written_as_initials(table, answers):
    found = puzzles(f"Question\tAnswer\n{table}")
    assert [each["answer"] for each in found] == answers
    assert all((each["kind"] == "choice") == (each["answer"] != "F") for each in found)


@pytest.mark.parametrize(
    ("heading", "right", "wrong", "count"),
    [
        ("Wrong options", "Anubis", "Ra, Horus, Thoth", 3),
        ("Wrong", "Anubis", "Ra, Horus, Thoth", 3),
        ("Distractors", "2,500", "1,000, 4,000", 2),
        ("Wrong", "Never", "Yes, always", 1),
        ("Wrong options", "Red, green, blue", "Red, yellow, blue", 1),
        ("Wrong options", "Together", "It is heavier, so it lands well before the other", 1),
    ],
)
def test_commas_part_a_list_of_wrong_answers_but_not_a_single_one(heading, right, wrong, count):
    options = keys(f"Question\tAnswer\t{heading}\nWhich?\t{right}\t{wrong}")["options"]
    assert right in options
    assert len(options) == count + 1


def test_symbols_among_other_answers_stay_letters():
    found = read("Force?\tN\nYttrium?\tY\nFluorine?\tF\nOwls fly. T/F\tT\nIron?\tFe").questions
    assert [it.puzzle()["answer"] for it in found] == ["N", "Y", "F", "True", "Fe"]
    assert found[2].doubt == "“F” is read as a letter. If it means False, write that."


@pytest.mark.parametrize("gap", [[], [None]])
def test_tables_side_by_side_are_both_read(gap):
    header = ["No.", "Question", "Answer"]
    rows = [
        ["Capitals"],
        [*header, *gap, *header],
        [1, "Peru?", "Lima", *gap, 2, "Mali?", "Bamako"],
    ]
    assert puzzles(xlsx(Quiz=rows)) == puzzles("Peru?\tLima\nMali?\tBamako")


@pytest.mark.parametrize("heading", ["Correct?", "Solution"])
def test_two_columns_that_could_hold_the_answer_are_asked_about(heading):
    table = f"Question,Answer,{heading}\nPeru?,Lima,Yes".encode()
    with pytest.raises(QuestionsError, match="could hold the answer"):
        read(table)
    assert (
        read_questions(table, roles={heading: "unneeded"}).questions[0].puzzle()["answer"] == "Lima"
    )


def test_ankis_notes_are_read_without_their_html():
    notes = (
        "Geo\tCapital of <b>Peru</b>? [sound:a.mp3]\tLima&nbsp;<br>\tx\nGeo\t<img src=a.jpg>\tb\tx"
    )
    found = read(f"#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n{notes}")
    assert [it.puzzle() for it in found.questions] == puzzles("Capital of Peru?\tLima")
    assert "needs a picture" in found.left_out[0].reason


def test_a_struck_out_row_is_left_out():
    workbook = load_workbook(io.BytesIO(xlsx(Quiz=[["Nigeria?", "Lagos"], ["Peru?", "Lima"]])))
    workbook.active["B1"].font = Font(strike=True)
    workbook.save(file := io.BytesIO())
    assert "struck out" in reason(file.getvalue())


def test_a_power_that_would_be_read_as_a_digit_is_refused():
    power = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "3"))
    with pytest.raises(QuestionsError, match="save it again"):
        read(xlsx(Quiz=[["A thousand?", power]]))


@pytest.mark.parametrize("row", ["75%\t3/4", "45 000\t4.5 × 10⁴", ".25\t1/4", "3e2\t300"])
def test_a_number_to_be_rewritten_is_a_typed_answer(row):
    assert keys(f"Rewrite {row}")["kind"] == "typed"


def test_two_unlike_answers_are_pointed_out():
    [question] = read("Two wives?\tAnne Boleyn; Jane Seymour").questions
    assert "is right alone" in question.doubt


def test_moodles_wildcard_is_pointed_out():
    [question] = read("How do plants eat?{=photosynth*}").questions
    assert "the star of “photosynth*”" in question.doubt


def test_ankis_cloze_notes_become_gaps():
    notes = "#separator:tab\n{{c1::Lima}} is in {{c2::Peru::a land}}.\tIt is dry."
    assert keys(notes) == {"kind": "gaps", "text": "[Lima] is in [Peru]."}


@pytest.mark.parametrize(
    ("row", "remark"),
    [
        ("Carbon's shells?\t2,4", "one number"),
        ("Punctuate: the dogs bone\tthe dog's bone", "Exact spelling"),
        ("Your pet?\tAnswers will vary", "no one answer"),
        ("Half, in its simplest form?\t1/2", "any form"),
        ("Longest?\tNile\tPo ✗", "will see the “✗”"),
        ("When?\t1933 (accept 1932-1934)", "“1932-1934” is read as a text"),
        ("Chile?\tSantiago\t-", "will see the “-”"),
        ("Who?\tWilliam / Bill [1]", "“[1]” must be typed too"),
        ("Half of one and a half, as a decimal?\t0.75", "any form"),
        ("Pi?\t3.142", "begins the decimals"),
        ("Both roots of 9?\t3; -3", "is right alone"),
        ("Nitrogen monoxide?\tNO", "a symbol"),
        ("Which?\tI ran; he walked.\tI ran he walked.", "must be picked"),
    ],
)
def test_an_answer_that_may_be_of_another_kind_is_pointed_out(row, remark):
    [question] = read(f"Question\tAnswer\tWrong\n{row}").questions
    assert remark in question.doubt


@pytest.mark.parametrize(
    "cell",
    [
        (67000000, '0,," million"'),
        (-55, '0" AD";0" BC"'),
        (0, '"Yes";;"No"'),
        (7, '"Year "0'),
        (123456, "000-000"),
        (0.333, "# ?/?"),
        (timedelta(seconds=95.5), "mm:ss.0"),
    ],
)
def test_a_cell_that_shows_something_else_than_it_stores_is_left_out(cell):
    assert "Type what it shows" in reason(xlsx(Quiz=[["What?", cell]]))


@pytest.mark.parametrize(
    ("cell", "answer"),
    [
        ((299792458, "0.00E+00"), "3 × 10^8"),
        ((-5, "#,##0.00_);[Red](#,##0.00)"), "-5.00"),
        ((2.5, '_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-'), "2.50"),
        ((2.5, "#,##0.00\\ [$€-407]"), "2.50"),
    ],
)
def test_a_usual_format_is_read_as_it_is_shown(cell, answer):
    assert keys(xlsx(Quiz=[["What?", cell]]))["answer"] == answer


def test_a_format_may_spell_its_unit_letter_by_letter():
    assert keys(xlsx(Quiz=[["What?", (12, r"0\ \k\g")]]))["unit"] == "kg"


def test_another_spelling_is_accepted():
    assert keys("Who?\tBoudica (also spelled Boadicea)")["answer"][:2] == ["Boudica", "Boadicea"]


@pytest.mark.parametrize("words", [["Richtig", "Falsch"], ["Verdadeiro", "Falso"], ["Sí", "No"]])
def test_true_and_false_statements_offer_the_same_options(words):
    found = puzzles(f"Berlin.\t{words[0].lower()}\nBonn.\t{words[1].lower()}")
    assert [it["options"] for it in found] == [words, words]


@pytest.mark.parametrize(
    ("written", "right", "wrong"),
    [
        ("9.11.1989", "9th of November 1989", "11/9/1989"),
        ("9th November 1989", "9/11/1989", "11/9/1989"),
        ("November 9, 1989", "11/9/1989", "9/11/1989"),
    ],
)
def test_a_date_in_digits_counts_in_its_authors_order(written, right, wrong):
    accepted = keys(f"When?\t{written}")["answer"]
    assert (right in accepted, wrong in accepted) == (True, False)


def test_the_items_of_ankis_list_are_answers():
    notes = "#html:true\ncolour\t<ul><li>Farbe</li><li>Farbton</li></ul>"
    assert keys(notes)["answer"] == ["Farbe", "Farbton"]


@pytest.mark.parametrize("written", ["12 cm (±0.5)", "12 (± 0.5) cm", "12 cm (+/- 0.5 cm)"])
def test_a_tolerance_may_stand_in_brackets(written):
    assert keys(f"How long?\t{written}") == keys("How long?\t12 ± 0.5 cm")


def test_advice_after_a_semicolon_is_no_answer():
    assert keys("Force?\tfriction; allow drag")["answer"][:2] == ["friction", "drag"]
    [question] = read("Where?\tchloroplast; do not accept chlorophyll").questions
    assert "must be typed whole" in question.doubt
