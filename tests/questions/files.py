"""Files of questions, written as spreadsheets write them."""

import io
import zipfile

from openpyxl import Workbook
from openpyxl.xml.constants import SHARED_STRINGS as SHARED_STRINGS_TYPE
from openpyxl.xml.constants import SHEET_MAIN_NS

from app.questions import read_questions
from tests.support import zipped

SHARED_STRINGS = f'<Override PartName="/xl/strings.xml" ContentType="{SHARED_STRINGS_TYPE}"/>'
ODS_NAMES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("datastyle", "office", "style", "table", "text")
)


def read(content, language=""):
    return read_questions(content.encode() if isinstance(content, str) else content, "", language)


def puzzles(content, language=""):
    found = read(content, language)
    assert found.left_out == []
    return [question.puzzle() for question in found.questions]


def keys(content, language=""):
    """Return the only question's keys, without its text."""
    [puzzle] = puzzles(content, language)
    return {key: value for key, value in puzzle.items() if key != "question"}


def reason(content):
    [left_out] = read(content).left_out
    return f"{left_out.where}: {left_out.reason}"


def xlsx(**sheets):
    """A cell is a value, or a value and its number format."""
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row, cells in enumerate(rows, start=1):
            for column, cell in enumerate(cells, start=1):
                value, number_format = cell if type(cell) is tuple else (cell, "General")
                sheet.cell(row, column, value).number_format = number_format
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def xlsx_with_built_in_format(value, format_id):
    with zipfile.ZipFile(io.BytesIO(xlsx(Quiz=[["What?", (value, "0.00")]]))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    styles = parts["xl/styles.xml"].replace('numFmtId="2"', f'numFmtId="{format_id}"')
    return zipped(parts | {"xl/styles.xml": styles})


def xlsx_with_formatted_answer(runs):
    """Excel keeps formatted text in a shared list, which openpyxl does not write."""
    with zipfile.ZipFile(io.BytesIO(xlsx(Quiz=[["What?", 0]]))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    sheet, types = "xl/worksheets/sheet1.xml", "[Content_Types].xml"
    parts[sheet] = parts[sheet].replace('t="n"', 't="s"')
    parts[types] = parts[types].replace("</Types>", f"{SHARED_STRINGS}</Types>")
    strings = f'<sst xmlns="{SHEET_MAIN_NS}"><si>{runs}</si></sst>'
    return zipped(parts | {"xl/strings.xml": strings})


def ods(attributes, shown, question="What?"):
    """One question with this answer cell, in the empty rows and columns that LibreOffice adds."""
    empty = '<table:table-cell table:number-columns-repeated="16000"/>'
    content = (
        f"<office:document-content {ODS_NAMES}><office:automatic-styles>"
        '<datastyle:date-style style:name="N37"/>'
        '<style:style style:name="date" style:data-style-name="N37"/>'
        "</office:automatic-styles><table:table>"
        f'<table:table-row table:number-rows-repeated="2">{empty}</table:table-row>'
        f"<table:table-row><table:table-cell><text:p>{question}</text:p></table:table-cell>"
        f"<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>{empty}"
        f'</table:table-row><table:table-row table:number-rows-repeated="1048000">{empty}'
        "</table:table-row></table:table></office:document-content>"
    )
    return zipped({"content.xml": content})
