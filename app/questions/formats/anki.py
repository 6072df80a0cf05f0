"""Read the notes that Anki exports as text. Its first lines say what the columns hold."""

import re
from dataclasses import replace

from app.questions.formats.cells import text_cell
from app.questions.formats.delimited import sheet_of
from app.questions.formats.kinds import SHOWN_BLANK
from app.questions.formats.markup import Converter
from app.questions.formats.sheet import Cell, Sheet
from app.questions.question import UnusableError

SETTING = re.compile(r"^#(separator|html|tags|deck|notetype|guid)( column)?:(.*)$", re.MULTILINE)
CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")  # which may end in a hint


def is_anki(text: str) -> bool:
    return bool(SETTING.match(text))


def notes_in(text: str) -> Sheet:
    settings = SETTING.findall(text)
    not_fields = {value.strip() for _, is_column, value in settings if is_column}
    is_html = ("html", "", "true") in settings
    sheet = sheet_of(SETTING.sub("", text))
    rows = []
    for row in sheet.rows:
        fields = [it for n, it in enumerate(row.cells, start=1) if str(n) not in not_fields]
        rows.append(row._replace(cells=_sides([_field(it, is_html=is_html) for it in fields])))
    return replace(sheet, rows=rows)


def _sides(fields: list[Cell]) -> list[Cell]:
    """A cloze note has its answers in its first field, and its second is only a remark."""
    if not (fields and (words := CLOZE.findall(fields[0].text))):
        return fields
    return [replace(fields[0], text=CLOZE.sub(SHOWN_BLANK, fields[0].text)), Cell("; ".join(words))]


def _field(cell: Cell, *, is_html: bool) -> Cell:
    source = re.sub(r"\[sound:[^\]]*\]", "", cell.text)
    if is_html:  # A list's bullets are no part of an answer.
        source = re.sub(r"(</?)li\b", r"\1div", source)
    try:
        text, _ = Converter().plain(source, "html" if is_html else "plain")
        return text_cell(re.sub(r"\n+", "\n", text))
    except UnusableError as error:
        return Cell(source, problem=str(error))
