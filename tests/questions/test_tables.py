from datetime import date, time

import pytest

from app.questions import QuestionsError, limits, read_questions
from app.questions.template import template_workbook
from tests.questions.files import (
    keys,
    ods,
    puzzles,
    read,
    reason,
    xlsx,
    xlsx_with_built_in_format,
    xlsx_with_formatted_answer,
)
from tests.support import zipped

TABLE = "Question,Answer,Wrong 1,Hint\nCafé or tea?,Café,Tea,It’s black\nWater boils at?,100 °C,,\n"
PARIS = {"kind": "choice", "options": ["Rome", "Paris", "Oslo"], "answer": "Paris"}


@pytest.mark.parametrize(
    "content",
    [
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t"),
        TABLE.replace(",", " , "),
        "".join(f"| {line.replace(',', ' | ')} |\n" for line in TABLE.splitlines()),
        f"```csv\n{TABLE}```".replace(" ", "\xa0"),
        "sep=;\n" + TABLE.replace(",", ";"),
        "Science, year 7\n\n" + TABLE.replace("\n", "\n,,,\n"),
        TABLE.replace("Question,Answer,Wrong 1", "QUESTION:,correct answer,Distractor1"),
        TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
        TABLE.replace("\n", "\r").encode("cp1252"),
        TABLE.replace(",", "\t").encode("utf-16"),
        xlsx(Quiz=[[], *([None, *line.split(",")] for line in TABLE.splitlines())]),
    ],
    ids=range(12),
)
def test_a_table_reads_the_same_however_it_was_saved(content):
    first, second = puzzles(content)
    assert first == {
        "kind": "choice",
        "question": "Café or tea?",
        "options": ["Café", "Tea"],
        "answer": "Café",
        "hints": ["It’s black"],
    }
    assert (second["kind"], second["answer"], second["unit"]) == ("number", "100", "°C")


@pytest.mark.parametrize(
    ("header", "language", "true"),
    [
        ("Antwort;Frage", "de", "Wahr"),
        ("Respuesta;Pregunta", "es", "Verdadero"),
        ("Réponse;Question", "fr", "Vrai"),
        ("Resposta;Pergunta", "pt", "Verdadeiro"),
        ("الإجابة;السؤال", "ar", "صحيح"),
        ("答え;問題", "ja", "正しい"),
        ("答案;问题", "zh", "正确"),
        ("答案;題目", "zh-Hant", "正確"),
    ],
)
def test_the_header_tells_the_language(header, language, true):
    found = read(xlsx(Quiz=[header.split(";"), [True, "1 + 1 = 2"]]))
    assert (found.language, found.questions[0].puzzle()["answer"]) == (language, true)


def test_an_old_encoding_is_that_of_the_language():
    content = "問題,答え\n日本の首都は？,東京".encode("cp932")
    assert read_questions(content, default_language="ja").questions[0].text == "日本の首都は？"


@pytest.mark.parametrize(
    "content",
    [
        "Question,Option A,Option B,Option C,Correct\nFrance?,Rome,Paris,Oslo,b",
        "Question,A,B,C,D,Answer\nFrance?,Rome,Paris,Oslo,,2",
        "Correct answer,Question,Choice 1,Choice 2,Choice 3\nparis,France?,Rome,Paris,Oslo",
        "Question,Options,Answer\nFrance?,a) Rome; b) Paris; c) Oslo,Option B",
        xlsx(
            Sheet1=[
                [None, "Quiz template"],
                [
                    None,
                    "Question - max 120 characters",
                    *(f"Answer {n} - max 75 characters" for n in range(1, 5)),
                    "Time limit (sec) – 5, 10, 20",
                    "Correct answer(s) - choose at least one",
                ],
                [1, "France?", "Rome", "Paris", "Oslo", None, 20, 2],
                [2],
            ]
        ),
    ],
    ids=range(5),
)
def test_the_right_option_is_named_by_letter_number_or_text(content):
    assert keys(content) == PARIS


def test_other_rows_tell_whether_a_number_is_an_option_or_its_position():
    table = "Question,A,B,C,Correct\n1 + 1?,4,3,2,2\n"
    assert "could be the option" in reason(table)
    assert puzzles(table + "5 + 5?,9,10,11,10")[0]["answer"] == "2"
    assert puzzles(table + "5 + 5?,9,10,11,2")[0]["answer"] == "3"


@pytest.mark.parametrize(
    "rows", ["1 + 1?,4,3,2,2\nPet?,cat,oak,fir,A", "Blood?,O,A,B,A\nPet?,cat,oak,fir,1"]
)
def test_letters_in_other_rows_do_not_make_a_number_a_position_nor_the_reverse(rows):
    [left_out] = read(f"Question,A,B,C,Correct\n{rows}").left_out
    assert "could be the option" in left_out.reason


@pytest.mark.parametrize("last", ["Both A and B", "a and b"])
def test_options_show_their_letters_if_one_names_them(last):
    found = keys(f"Question,A,Reply,B,C,Correct\nGases?,Neon,And?,Argon,{last},C")
    assert found["options"] == ["A) Neon", "B) Argon", f"C) {last}"]
    assert (found["answer"], found["shuffle"]) == (f"C) {last}", False)
    assert found["replies"] == {"A) Neon": "And?"}


@pytest.mark.parametrize(
    ("question", "answer", "expected"),
    [
        ("g?", "9.8 m/s²", {"kind": "number", "answer": "9.8", "unit": "m/s²"}),
        ("g?", "9.8 ± 0.05", {"kind": "number", "answer": "9.8", "tolerance": "0.05"}),
        ("Share?", "1/4; 0.25", {"kind": "number", "answer": "1/4"}),
        ("Spy?", "007", {"kind": "typed", "answer": "007"}),
        ("When?", "31/02/1969", {"kind": "typed", "answer": "31/02/1969"}),
        ("Which?", "Apollo 11 in 1969", {"kind": "typed", "answer": "Apollo 11 in 1969"}),
        ("Tale?", "3 little pigs", {"kind": "typed", "answer": "3 little pigs"}),
        ("Gas?", "CO2; carbon dioxide", {"kind": "typed", "answer": ["CO2", "carbon dioxide"]}),
        ("Simplify 6/8", "3/4", {"kind": "typed", "answer": "3/4"}),
        (r"Write $\frac{1}{4}$ as a decimal", "0.25", {"kind": "typed", "answer": "0.25"}),
        ("Larger: 3/4 or 0.7?", "3/4", {"kind": "number", "answer": "3/4"}),
        ("Length of s?", "len(s)", {"kind": "typed", "answer": "len(s)"}),
        ("Solve the pair", "x = 2, y = 1", {"kind": "typed", "answer": "x = 2, y = 1"}),
        ("Put in order", "1 < 2 < 5", {"kind": "order", "answer": ["1", "2", "5"]}),
        ("Put in order", "egg|chick|hen", {"kind": "order", "answer": ["egg", "chick", "hen"]}),
        ("Size?", "|x|", {"kind": "typed", "answer": "|x|"}),
        ('"To be" is by?', "Shakespeare", {"kind": "typed", "answer": "Shakespeare"}),
        ("Put in order", "egg, chick, hen", {"kind": "order", "answer": ["egg", "chick", "hen"]}),
        ("Match", "a = 1; b = 2", {"kind": "match", "pairs": [["a", "1"], ["b", "2"]]}),
        ("___ and ___", "salt; pepper", {"kind": "gaps", "text": "[salt] and [pepper]"}),
        (
            "Ice floats.",
            "TRUE",
            {"kind": "choice", "options": ["True", "False"], "answer": "True", "shuffle": False},
        ),
    ],
)
def test_the_kind_follows_from_the_answer(question, answer, expected):
    assert keys(f"{question}\t{answer}") == expected


def test_columns_give_the_type_unit_tolerance_and_replies():
    first, second = read(
        "Type,Question,Answer,Unit,Tolerance,Wrong 1,Reply 1,Topic\n"
        "number,g?,9.8,N/kg,2%,10,Too round.,Forces\ntext,Year?,1066,,,,,"
    ).questions
    assert first.puzzle() == {
        "kind": "number",
        "question": "g?",
        "answer": "9.8",
        "tolerance": "2%",
        "unit": "N/kg",
        "replies": {"10": "Too round."},
    }
    assert first.with_kind("choice").puzzle()["options"] == ["9.8", "10"]
    assert (second.kind, set(second.kinds)) == ("typed", {"typed", "number"})


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (1066.0, {"answer": "1066"}),
        ((0.21, "0%"), {"answer": "21", "unit": "%"}),
        ((0.25, "# ?/?"), {"answer": "1/4"}),
        ((1.5, "# ?/?"), {"answer": "1 1/2"}),
        (1 / 3, {"answer": "1/3"}),
        (0.1 + 0.2, {"answer": "0.3"}),
        ((3.14159265, "0.00"), {"answer": "3.14"}),
        ((0.125, "0.00"), {"answer": "0.13"}),
        ((3.14159265, "#,###.00"), {"answer": "3.14"}),
        ((2.501, "0.0#"), {"answer": "2.5"}),
        ((2.5, "0"), {"answer": "3"}),
        ((3e8, "0.00E+00"), {"answer": "3 × 10^8"}),
        ((7, "000"), {"kind": "typed", "answer": "007"}),
        ((time(9, 20), "h:mm"), {"kind": "typed", "answer": "9:20"}),
        (False, {"kind": "choice", "answer": "False"}),
    ],
)
def test_a_stored_value_is_read_as_it_is_shown(cell, expected):
    assert keys(xlsx(Quiz=[["What?", cell]])).items() >= expected.items()


def test_a_raised_digit_stays_raised():
    runs = '<r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r>'
    assert keys(xlsx_with_formatted_answer(runs))["answer"] == "10³"


def test_a_stored_number_keeps_its_value_where_a_point_marks_thousands():
    assert keys(xlsx(Quiz=[["Pi?", 3.142]]), "de")["answer"] == "3,142"


@pytest.mark.parametrize(
    "cell", [(date(1969, 7, 20), "dd/mm/yyyy"), "20/07/1969", "1969-07-20", "20 July 1969"]
)
def test_a_date_is_accepted_in_its_usual_spellings(cell):
    puzzle = keys(xlsx(Quiz=[["When?", cell]]))
    assert puzzle["kind"] == "typed"
    assert {"July 20, 1969", "20 July 1969", "20/7/1969", "20-07-1969"} <= set(puzzle["answer"])


@pytest.mark.parametrize(
    "content",
    [
        xlsx(Quiz=[["When?", (25404, "dd/mm/yyyy")]]),
        xlsx_with_built_in_format(25404, 14),
        xlsx_with_built_in_format(25404, 31),
        ods('table:style-name="date" office:value-type="float" office:value="25404"', "20/07/69"),
    ],
    ids=["custom", "built in", "Japanese", "ods"],
)
def test_a_number_with_the_format_of_a_date_is_that_date(content):
    assert "20 July 1969" in keys(content)["answer"]


def test_a_date_whose_format_depends_on_the_language_is_named():
    assert "made the date 1969-07-20 of it" in reason(xlsx_with_built_in_format(25404, 56))


def test_a_date_that_could_be_two_days_is_given_no_month_in_words():
    answer = keys(xlsx(Quiz=[["When?", "04/07/1776"]]))["answer"]
    assert answer == ["04/07/1776", "4/7/1776", "4.7.1776", "04.07.1776", "4-7-1776", "04-07-1776"]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ((date(2024, 1, 4), "d-mmm"), "as it does with a fraction"),
        ((date(date.today().year, 1, 4), "mm/dd/yy"), "as it does with a fraction"),
        ("04-Jan", "as it does with a fraction"),
        ((1969, "dd/mm/yyyy"), "how it would show 1969"),
        ((time(3, 1), "h:mm"), "the ratio 3:1"),
        ("#NAME?", "the error #NAME?"),
    ],
)
def test_a_cell_that_the_spreadsheet_changed_is_named(cell, cause):
    told = reason(xlsx(Quiz=[["Question", "Answer"], ["What?", cell]]))
    assert told.startswith("Row 2: Answer: ")
    assert cause in told


@pytest.mark.parametrize(
    ("attributes", "shown", "answer"),
    [
        ('office:value-type="percentage" office:value="0.21"', "21,00 %", "21"),
        ('office:value-type="percentage" office:value="0.33333"', "33.3%", "33.3"),
        ('office:value-type="float" office:value="1500"', "1.500", "1500"),
        ('office:value-type="float" office:value="0.25"', "1/4", "1/4"),
        ('office:value-type="boolean" office:boolean-value="true"', "WAHR", "True"),
        ('office:value-type="time" office:time-value="PT09H20M00S"', "09:20:00", "9:20"),
        ('office:value-type="string"', "New<text:s/>York", "New York"),
    ],
)
def test_an_ods_cell_is_read(attributes, shown, answer):
    [question] = read(ods(attributes, shown)).questions
    assert (question.where, question.puzzle()["answer"]) == ("Row 3", answer)


def test_a_program_in_an_ods_cell_keeps_its_indentation():
    program = 'if x:<text:line-break/><text:s text:c="4"/>y()'
    assert puzzles(ods("", "z", question=program))[0]["question"] == "if x:\n    y()"


def test_every_sheet_with_a_header_is_read_and_the_rest_is_named():
    table = [["Question", "Answer", "Topic"], ["Why?", "Because"]]
    found = read(xlsx(Class=[["Ann", "7b"]], Heat=[["Physics"], *table], Light=table))
    assert [each.where for each in found.questions] == ["Heat, row 3", "Light, row 2"]
    assert found.title == "Physics"
    assert found.notes == (
        "Not used: “Topic”.",
        "Sheets that are not used, as they have no header: “Class”.",
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Why?,,", "It has no answer."),
        (",Paris,", "has no question"),
        ("Red, or blue?,red,green", "more cells than there are columns"),
        (f"Why?,{'x' * 201},", "longer than 200 characters"),
    ],
)
def test_a_row_that_cannot_be_used_is_named(row, cause):
    told = reason(f"Question,Answer,Wrong\nHow?,So,\n\n{row}")
    assert told.startswith("Row 4: ")
    assert cause in told


def test_a_row_that_only_resembles_a_header_is_a_question():
    assert len(puzzles("Question 1,Answer 1\nQuestion: why?,Answer: so")) == 2


def test_the_template_is_read_whole():
    kinds = [each["kind"] for each in puzzles(template_workbook())]
    assert kinds == ["choice", "typed", "number", "choice", "order", "match", "gaps", "number"]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: "", "No questions"),
        (lambda: b"Question,Answer\nWhat?,\x81\x8d\x90\xff", "Save it again as UTF-8"),
        (lambda: "Why?\nHow?", "No answers"),
        (lambda: "Why?,a,b,c\nHow?,a,b,c", "row 1 does not say"),
        (lambda: "Question,Option A,Option B\nWhy?,a,b", "which option is right"),
        (lambda: "Question,A,B,Correct\nWhy?,x,y,0\nHow?,x,y,1", "counted from 0"),
        (lambda: "Why?\tSo\n" * (limits.MAX_QUESTIONS_READ + 1), "more than 1,000"),
        (lambda: "x" * (limits.MAX_TEXT_BYTES + 1), "limit of 2 MB"),
        (lambda: "x\n" * (limits.MAX_LINES + 1), "30,000 lines"),
        (lambda: "x" * (limits.MAX_LINE_LENGTH + 1), "Line 1 has more"),
        (lambda: bytes(limits.MAX_FILE_BYTES + 1), "limit of 20 MB"),
        (lambda: zipped({"content.xml": " " * (limits.MAX_UNPACKED_BYTES + 1)}), "Unpacked"),
        (lambda: zipped({"word/document.xml": ""}), "not an xlsx"),
        (lambda: xlsx(Quiz=[["Why?", "So"]])[:900], "damaged"),
        (lambda: b"%PDF-1.7", "cannot be read"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(make, message):
    with pytest.raises(QuestionsError, match=message):
        read(make())
