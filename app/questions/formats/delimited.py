"""Split CSV, or cells pasted from a spreadsheet or a chat, into rows."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from app.questions.formats.cells import text_cell
from app.questions.formats.columns import has_header
from app.questions.formats.markup import without_emphasis
from app.questions.formats.sheet import Row, Sheet
from app.questions.limits import MAX_COLUMNS, MAX_ROWS

SEPARATORS = "\t;,|"  # Of two that fit equally well, the earlier is taken.
ROWS_TO_JUDGE_BY = 50
EXCELS_FIRST_LINE = re.compile(r'\A"?sep=."?\n', re.IGNORECASE)
RULE = re.compile(r":?-{3,}:?")  # under the header of a Markdown table


def sheet_of(text: str) -> Sheet:
    lines = [f"{line}\n" for line in EXCELS_FIRST_LINE.sub("", text).rstrip().split("\n")]
    separator = max(SEPARATORS, key=lambda each: _fit(_sheet(lines, each, ROWS_TO_JUDGE_BY)))
    return _sheet(lines, separator, MAX_ROWS)


def _sheet(lines: list[str], separator: str, most: int) -> Sheet:
    rows = (
        Row(number, [text_cell(without_emphasis(text)) for text in texts[:MAX_COLUMNS]])
        for number, texts in enumerate(_records(lines, separator), start=1)
        if any(text.strip() and not RULE.fullmatch(text.strip()) for text in texts)
    )
    return Sheet("", list(islice(rows, most)), separator)


def _fit(sheet: Sheet) -> tuple[bool, bool, int]:
    """Rate a separator: by a header, and then by how many rows it gives the same width."""
    widths = Counter(sum(bool(cell.text) for cell in row.cells) for row in sheet.rows)
    agreeing = max((count for width, count in widths.items() if width > 1), default=0)
    # Commas and semicolons occur in sentences, but tabs hardly do.
    has_tabs = sheet.separator == "\t" and agreeing * 2 >= len(sheet.rows)
    return has_header(sheet), has_tabs, agreeing


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    start = 0
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield next(reader)
            start += reader.line_num
        except csv.Error:
            # Pasted cells are not quoted, so a quotation mark that begins one is part of its text.
            yield [_unquoted(text.strip()) for text in lines[start].split(separator)]
            start += 1


def _unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch(r'"[^"]*"', text) else text
