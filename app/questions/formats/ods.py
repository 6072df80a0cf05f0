"""Read OpenDocument spreadsheets, whose cells hold both a value and the text that is shown."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import islice, repeat
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from app.questions.formats.cells import DAY_ZERO, STRUCK_OUT, stored_cell, text_cell
from app.questions.formats.markup import lowered, raised
from app.questions.formats.sheet import Cell, Row, Sheet
from app.questions.limits import MAX_COLUMNS, MAX_ROWS, MAX_SHEETS

NUMBER, OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("datastyle", "office", "style", "table", "text")
)
DURATION = re.compile(r"PT(\d+)H(\d+)M([\d.]+)S")
SPACES = {f"{TEXT}s": " ", f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}
MAX_SPACES = 80  # in a run, such as a program's indentation

Scripts = dict[str, Callable[[str], str]]  # for a style's name, what raises or lowers its text


def sheets_of(content: bytes, *, has_pictures: bool) -> list[Sheet]:
    root = fromstring(content)
    _mark_dates(root)
    _mark_struck_out(root)
    hidden = _styles_with(root, f"{TABLE}display", "false")
    scripts: Scripts = {
        **dict.fromkeys(_styles_with(root, f"{STYLE}text-position", r"super|[1-9]"), raised),
        **dict.fromkeys(_styles_with(root, f"{STYLE}text-position", r"sub|-"), lowered),
    }
    visible = (
        it for it in root.iter(f"{TABLE}table") if it.get(f"{TABLE}style-name") not in hidden
    )
    return [
        Sheet(table.get(f"{TABLE}name", ""), list(_rows(table, scripts)), has_pictures=has_pictures)
        for table in islice(visible, MAX_SHEETS + 1)
    ]


def _mark_dates(root: Element) -> None:
    """Make a date of each number that has a date's style, as LibreOffice does when it saves."""
    formats = {it.get(f"{STYLE}name") for it in root.iter(f"{NUMBER}date-style")}
    styles = {
        it.get(f"{STYLE}name")
        for it in root.iter(f"{STYLE}style")
        if it.get(f"{STYLE}data-style-name") in formats
    }
    stated = root.find(f".//{TABLE}null-date[@{TABLE}date-value]") if styles else None
    zero = (
        DAY_ZERO if stated is None else datetime.fromisoformat(stated.attrib[f"{TABLE}date-value"])
    )
    for cell in root.iter(f"{TABLE}table-cell"):
        if cell.get(f"{TABLE}style-name") in styles and cell.get(f"{OFFICE}value-type") == "float":
            when = zero + timedelta(days=float(cell.attrib[f"{OFFICE}value"]))
            cell.set(f"{OFFICE}value-type", "date")
            cell.set(f"{OFFICE}date-value", when.isoformat())


def _mark_struck_out(root: Element) -> None:
    styles = _styles_with(root, f"{STYLE}text-line-through-style", r"(?!none).")
    for cell in root.iter(f"{TABLE}table-cell") if styles else ():
        names = {it.get(f"{kind}style-name") for it in cell.iter() for kind in (TABLE, TEXT)}
        if names & styles and len(cell):
            cell.set(f"{OFFICE}value-type", "struck-out")


def _styles_with(root: Element, attribute: str, pattern: str) -> set[str]:
    return {
        style.get(f"{STYLE}name", "")
        for style in root.iter(f"{STYLE}style")
        if any(re.match(pattern, properties.get(attribute, "")) for properties in style)
    }


def _rows(table: Element, scripts: Scripts) -> Iterator[Row]:
    number = 1
    for row in table.iter(f"{TABLE}table-row"):
        cells = list(islice(_cells(row, scripts), MAX_COLUMNS))
        following = number + int(row.get(f"{TABLE}number-rows-repeated", 1))
        if any(cell.text for cell in cells):
            yield from (Row(each, cells) for each in range(number, min(following, MAX_ROWS + 1)))
        number = max(number, following)


def _cells(row: Element, scripts: Scripts) -> Iterator[Cell]:
    for cell in row:
        yield from repeat(_cell(cell, scripts), int(cell.get(f"{TABLE}number-columns-repeated", 1)))


def _cell(cell: Element, scripts: Scripts) -> Cell:
    shown = "\n".join(_text(paragraph, scripts) for paragraph in cell.findall(f"{TEXT}p"))
    match cell.get(f"{OFFICE}value-type"):
        case "struck-out":
            return Cell(shown, problem=STRUCK_OUT)
        case "boolean":
            return stored_cell(cell.get(f"{OFFICE}boolean-value") == "true", "")
        case "float" if re.search(r"[^\W\dE]", shown):  # such as 67 million
            return text_cell(shown)
        case "float" | "percentage" | "currency" as value_type:
            value = float(cell.attrib[f"{OFFICE}value"])
            return stored_cell(value, _number_format(value_type, value, shown))
        case "date":
            when = datetime.fromisoformat(cell.attrib[f"{OFFICE}date-value"])
            return stored_cell(when, _date_format(shown))
        case "time" if found := DURATION.fullmatch(cell.get(f"{OFFICE}time-value", "")):
            hours, minutes, seconds = map(float, found.groups())
            duration = timedelta(hours=hours, minutes=minutes, seconds=seconds)
            return stored_cell(duration, "h:mm AM/PM" if shown.endswith("PM") else "h:mm")
    return text_cell(shown)


def _number_format(value_type: str, value: float, shown: str) -> str:
    """Name the format, as Excel would, that shows a value in this way."""
    if value_type == "percentage":
        decimals = re.search(r"[.,](\d+)", shown)
        return f"0.{'#' * len(decimals[1])}%" if decimals else "0%" if shown else "General%"
    if re.fullmatch(r"0\d+", shown):
        return "0" * len(shown)
    if re.fullmatch(r"[-\d ]+/\d+", shown.strip()):
        return "# ???/???" if " " in shown.strip() else "???/???"
    if "E+" in shown or "E-" in shown:
        return re.sub(r"\d", "0", shown.lstrip("-").replace(",", ".").replace("E-", "E+"))
    unit = re.sub(r"^[-\d.,\s]+|[-\d.,\s]+$", "", shown)
    decimals = re.search(r"[.,](\d{1,6})\D*$", shown) if value % 1 else None
    return (f"0.{'0' * len(decimals[1])}" if decimals else "General") + f'"{unit}"'


def _date_format(shown: str) -> str:
    fields = re.findall(r"\d+|[^\W\d]{3,}", shown)
    month = "mm" if all(field.isdecimal() for field in fields) else "mmm"
    return {1: "yyyy", 2: f"d {month}"}.get(len(fields), f"d {month} yyyy")


def _spaces(element: Element) -> str:
    return SPACES.get(element.tag, "") * min(int(element.get(f"{TEXT}c", 1)), MAX_SPACES)


def _text(element: Element, scripts: Scripts) -> str:
    inner = (_spaces(it) + _text(it, scripts) + (it.tail or "") for it in element)
    text = (element.text or "") + "".join(inner)
    return scripts.get(element.get(f"{TEXT}style-name", ""), str)(text)
