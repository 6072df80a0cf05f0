"""Tell which format a file of questions has, and read it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import PurePath

from bs4 import UnicodeDammit

from app.disk import MEGABYTE
from app.questions import limits
from app.questions.checking import checked
from app.questions.formats import anki, gift, moodle
from app.questions.formats.columns import has_header
from app.questions.formats.delimited import sheet_of
from app.questions.formats.table import Tables
from app.questions.formats.typed_pairs import bare_sheet
from app.questions.formats.workbook import sheets_of
from app.questions.formats.worksheet import Worksheet
from app.questions.question import LeftOut, Question, QuestionList, QuestionsError
from app.questions.vocabulary import vocabulary_of

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
OTHER_FILES = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
# Control characters, and the lines with which a chat marks where a file begins and ends.
NOT_CONTENT = re.compile(r"[\x01-\x08\x0e-\x1f\ufeff]|^```\w*$", re.MULTILINE)
BASE64 = re.compile(r"base64,[\w+/]+")
NO_QUESTIONS = (
    "No questions were found. Give each question a row, with its answer in the next column."
)
UNREADABLE_KIND = (
    "This kind of file cannot be read. Use a spreadsheet (xlsx, ods or CSV), GIFT, Aiken or"
    " Moodle XML, or copy the questions and paste them."
)


def read_questions(
    content: bytes,
    file_name: str = "",
    language: str = "",
    *,
    default_language: str = "en",
    roles: Mapping[str, str] | None = None,
) -> QuestionList:
    """Read a file or pasted text, or raise QuestionsError.

    The language decides the words for true and false, and how numbers and old encodings are read.
    Without one, it is that of the table's header, or else the default.
    `roles` says what a table's columns hold, by their names, in place of what their headings say.
    """
    _check_size(content, limits.MAX_FILE_BYTES)
    if not content:
        raise QuestionsError(NO_QUESTIONS)
    assumed = language or default_language
    if content.startswith(OLD_OFFICE):
        raise QuestionsError(
            "This is an old Office file, or one with a password. Save it as xlsx without a"
            " password, or copy its cells and paste them."
        )
    if content.startswith(OTHER_FILES):
        raise QuestionsError(UNREADABLE_KIND)
    if content.startswith(ZIP):
        return _from_tables(Tables(sheets_of(content), language, assumed, roles or {}))

    text = _decoded(content, assumed)
    if re.match(r"\s*<(\?xml|quiz\b|!--|!DOCTYPE)", text):
        return _collected(moodle.read(text, assumed), assumed)
    _check_size(content, limits.MAX_TEXT_BYTES)
    _check_lines(text)
    if anki.is_anki(text):
        return _from_tables(Tables([anki.notes_in(text)], language, assumed, roles or {}))
    sheet, endings = sheet_of(text), PurePath(file_name.lower()).suffixes
    if not has_header(sheet):
        if gift.is_gift(text) or ".gift" in endings:
            return _collected(gift.read(text, assumed), assumed)
        if (worksheet := Worksheet(text, assumed)).has_answers:
            return replace(_collected(worksheet.read(), assumed), title=worksheet.title)
        if ".csv" not in endings:
            sheet = bare_sheet(text, sheet)
    return _from_tables(Tables([sheet], language, assumed, roles or {}))


def _check_size(content: bytes, limit: int) -> None:
    if len(content) > limit:
        raise QuestionsError(
            f"The file is over the limit of {limit // MEGABYTE} MB."
            " Keep only the questions for this game in it."
        )


def _check_lines(text: str) -> None:
    lines = text.rstrip().split("\n")
    if len(lines) > limits.MAX_LINES:
        raise QuestionsError(f"There are more than {limits.MAX_LINES:,} lines, which is the limit.")
    for number, line in enumerate(lines, start=1):
        # GIFT can hold a whole picture in one line.
        if (
            len(line) > limits.MAX_LINE_LENGTH
            and len(BASE64.sub("", line)) > limits.MAX_LINE_LENGTH
        ):
            raise QuestionsError(
                f"Line {number} has more than {limits.MAX_LINE_LENGTH:,} characters."
                " Give each question a line of its own."
            )


def _decoded(content: bytes, language: str) -> str:
    encodings = ["utf-8", vocabulary_of(language).code_page]
    decoded = UnicodeDammit(content, user_encodings=encodings)
    text = decoded.unicode_markup or ""
    if "\0" in text:
        raise QuestionsError(f"The file holds bytes that are not text. {UNREADABLE_KIND}")
    if decoded.contains_replacement_characters:
        raise QuestionsError("Some of the file’s letters cannot be read. Save it again as UTF-8.")
    text = re.sub(r"\r+\n?", "\n", text).replace("\xa0", " ")
    return NOT_CONTENT.sub("", text)


def _from_tables(tables: Tables) -> QuestionList:
    found = _collected(tables.read(), tables.language)
    return replace(
        found,
        title=tables.title,
        notes=tables.notes(),
        warnings=tables.warnings(),
        columns=tables.columns,
    )


def _collected(entries: Iterable[Question | LeftOut], language: str) -> QuestionList:
    found = list(islice(entries, limits.MAX_QUESTIONS_READ + 1))
    if len(found) > limits.MAX_QUESTIONS_READ:
        raise QuestionsError(
            f"There are more than {limits.MAX_QUESTIONS_READ:,} questions, which is the limit."
            " Keep only the questions for this game in the file."
        )
    if not found:
        raise QuestionsError(NO_QUESTIONS)
    found = checked(found, language)
    return QuestionList(
        questions=[each for each in found if isinstance(each, Question)],
        left_out=[each for each in found if isinstance(each, LeftOut)],
        language=language,
    )
