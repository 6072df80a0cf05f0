"""Read Excel's workbooks, with the format that tells 50% from 0.5."""

import warnings
from itertools import islice
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.datetime import from_excel
from openpyxl.utils.escape import unescape

from app.questions.formats.cells import STRUCK_OUT, stored_cell, text_cell
from app.questions.formats.markup import lowered, raised
from app.questions.formats.sheet import Cell, Row, Sheet
from app.questions.limits import MAX_COLUMNS, MAX_ROWS, MAX_SHEETS

SCRIPTS = {"superscript": raised, "subscript": lowered}
# Excel in Chinese, Japanese and Korean names these formats by number alone, and openpyxl does not
# know them. Two show a whole date everywhere. What the others show depends on the language.
EAST_ASIAN_FORMATS = {
    **dict.fromkeys([*range(27, 37), *range(50, 59)], "d mmm h:mm"),
    30: "m/d/yy",
    31: "d mmm yyyy",
}

# It warns of features that it skips, such as drop-down lists. None of them holds a question.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def sheets_of(file: IO[bytes], *, has_pictures: bool) -> list[Sheet]:
    workbook = load_workbook(file, read_only=True, data_only=True, rich_text=True)
    visible = (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
    return [
        Sheet(sheet.title, _rows(sheet), has_pictures=has_pictures)
        for sheet in islice(visible, MAX_SHEETS + 1)
    ]


def _rows(sheet: Any) -> list[Row]:
    stored = sheet.iter_rows(min_row=1, max_row=MAX_ROWS, min_col=1, max_col=MAX_COLUMNS)
    return [
        Row(number, [_cell(each) for each in cells])
        for number, cells in enumerate(stored, start=1)
        if any(each.value is not None and str(each.value).strip() for each in cells)
    ]


def _cell(stored: Any) -> Cell:
    if stored.value is not None and _is_struck_out(stored):
        return Cell(str(stored.value), problem=STRUCK_OUT)
    if isinstance(stored.value, CellRichText):
        return text_cell(unescape("".join(map(_text_of_run, stored.value))))
    if isinstance(stored.value, str):
        return text_cell(unescape(stored.value))
    is_number = type(stored.value) in (int, float) and stored.number_format == "General"
    if is_number and (date_format := EAST_ASIAN_FORMATS.get(stored.style_array.numFmtId)):
        return stored_cell(from_excel(stored.value, stored.parent.parent.epoch), date_format)
    return stored_cell(stored.value, stored.number_format or "")


def _is_struck_out(stored: Any) -> bool:
    runs = stored.value if isinstance(stored.value, CellRichText) else ()
    return any(it.font.strike for it in (stored, *runs) if not isinstance(it, str))


def _text_of_run(run: str | TextBlock) -> str:
    """Keep a raised 3 apart from a plain one, so that 10³ does not become 103."""
    script = SCRIPTS.get(str(run.font.vertAlign)) if isinstance(run, TextBlock) else None
    return script(str(run)) if script else str(run)
