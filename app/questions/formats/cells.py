"""Recover what a teacher typed from what their spreadsheet stored."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from app.questions.formats.sheet import Cell

AS_TEXT = "Type it again with an apostrophe in front, such as '{}, so that it stays text."
STRUCK_OUT = "Something in it is struck out. Delete that, or take away the line through it."
SHOWN_OTHERWISE = (
    "The spreadsheet’s format shows something else than it stores. Type what it shows, with an"
    " apostrophe in front, so that it stays text."
)
ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!|WERT!)|Err:\d{3}|#{5,}")
# What Excel writes into CSV after it has taken 1/4 for a date.
DAY_AND_MONTH = re.compile(
    r"\d\d?(?:-|\. )(?:Jan|Feb|Mar|Mrz|Apr|Ma[yi]|Ju[nl]|Aug|Sep|O[ck]t|Nov|De[cz])"
)
INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\u200b\u00ad\ufeff]")

DAY_ZERO = datetime(1899, 12, 30)  # Spreadsheets store a date as the number of days since.
LATEST_YEAR = 2100
MAX_DENOMINATOR = 1000
SIGNIFICANT_DIGITS = 15  # as many as a spreadsheet keeps
NOT_DIGITS_OR_DATE = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.|[_*].')  # in a number format
LITERAL, WORD = re.compile(r'"[^"]*"|\\.'), re.compile(r"[^\W\d]+")
USUAL_SHAPE = re.compile(
    r"[^\w#?,.]*(?:General|@|0(?:\.0+)?E[+-]0+|(?:[#0]+ +)?[?#]+/[?#\d]+"
    r"|[#0?]*(?:,[#0?]+)*(?:\.[#0?]*)?)[^\w#?,.]*",
    re.IGNORECASE,
)
WORD_OR_CONDITION = re.compile(r'"[^\W\d]{2}|.*\[[<>=]')  # before the number: "Year 7"


def text_cell(text: str) -> Cell:
    text = INVISIBLE.sub("", unicodedata.normalize("NFC", text)).replace("\xa0", " ").strip()
    if ERROR.fullmatch(text):
        advice = AS_TEXT.format("=x+1")
        return Cell(text, problem=f"The spreadsheet shows the error {text}. {advice}")
    return _taken_for_date(text) if DAY_AND_MONTH.fullmatch(text) else Cell(text)


def stored_cell(value: object, number_format: str) -> Cell:
    """Make the cell of a stored value, given the format in which the spreadsheet shows it."""
    if type(value) in (int, float) and not _is_usual(number_format):
        return Cell(str(value), problem=SHOWN_OTHERWISE)
    number_format = number_format.partition(";")[0]
    match value:
        case None:
            return Cell()
        case bool():
            return Cell(str(value), value)
        case int() | float():
            return _number_cell(value, number_format)
        case datetime():
            return _date_cell(value, NOT_DIGITS_OR_DATE.sub("", number_format).lower())
        case date():
            return stored_cell(datetime.combine(value, time()), number_format)
        case time():
            return stored_cell(datetime.combine(DAY_ZERO, value) - DAY_ZERO, number_format)
        case timedelta() if "s.0" in number_format:
            return Cell(str(value), problem=SHOWN_OTHERWISE)
        case timedelta():
            return _time_cell(round(value.total_seconds()), number_format)
    return text_cell(str(value))


def _is_usual(number_format: str) -> bool:
    """Tell whether a format only rounds a number and adds a unit, whatever its sign."""
    sections = number_format.split(";")[:3]
    words = {" ".join(WORD.findall("".join(LITERAL.findall(it)))) for it in sections}
    shape = NOT_DIGITS_OR_DATE.sub(" ", sections[0])
    is_plain = USUAL_SHAPE.fullmatch(shape) and not WORD_OR_CONDITION.match(sections[0])
    return len(words) == 1 and bool(is_plain)


def _number_cell(value: float, number_format: str) -> Cell:
    pattern = NOT_DIGITS_OR_DATE.sub("", number_format)
    symbols = re.findall(r'"([^"]*)"|\[\$([^-\]]*)|([$€£¥°])|\\([^\W\d])', number_format)
    unit = "".join(map("".join, symbols)).strip()
    if "/" in pattern and not _fraction(value, pattern):
        return Cell(str(value), problem=SHOWN_OTHERWISE)
    if "%" in pattern:
        text = _decimal(value * 100, pattern) + "%"
    else:
        text = f"{_fraction(value, pattern) or _decimal(value, pattern)} {unit}".strip()
    return Cell(text, value)


def _decimal(value: float, pattern: str) -> str:
    number = Decimal(f"{value:.{SIGNIFICANT_DIGITS}g}").normalize()
    if mantissa := re.search(r"0(?:\.(0+))?E", pattern.upper()):
        with localcontext(prec=1 + len(mantissa[1] or ""), rounding=ROUND_HALF_UP):
            number = number.normalize()
    if number and ("E+" in pattern.upper() or not -7 < number.adjusted() < SIGNIFICANT_DIGITS):
        return f"{number.scaleb(-number.adjusted())} × 10^{number.adjusted()}"
    if re.fullmatch("00+", pattern):
        return f"{number:0{len(pattern)}f}"
    # A teacher who sees 3.14 does not expect a pupil to type 3.14159.
    decimals = re.search(r"\.([0#?]+)", pattern)
    if "/" in pattern or not (decimals or "0" in pattern):
        return f"{number:f}"
    with localcontext(rounding=ROUND_HALF_UP):  # as a spreadsheet rounds
        text = f"{number:.{len(decimals[1]) if decimals else 0}f}"
    has_optional_zeros = decimals and not decimals[1].endswith("0")
    return text.rstrip("0").rstrip(".") if has_optional_zeros else text


def _fraction(value: float, pattern: str) -> str:
    """Write a number as a fraction if it is shown as one, or has no end as a decimal."""
    places = re.search(r"/([?#]+)", pattern)
    most = 10 ** len(places[1]) - 1 if places else MAX_DENOMINATOR
    fraction = Fraction(value).limit_denominator(most)
    is_endless = "0" not in pattern and round(value, 10) != round(value, 13)
    if not ("/" in pattern or is_endless) or abs(fraction - value) > 1e-12 * abs(value):
        return ""
    whole, rest = divmod(abs(fraction), 1)
    is_mixed = whole and rest and re.match(r"#\s*\?", pattern)
    return f"{int(fraction)} {rest}" if is_mixed else str(fraction)


def _date_cell(value: datetime, pattern: str) -> Cell:
    text, days = value.date().isoformat(), (value - DAY_ZERO).days
    if "y" in pattern and not {"m", "d"} & set(pattern):
        return Cell(str(value.year))
    if 0 < days <= LATEST_YEAR:
        problem = f"The spreadsheet shows the date {text}, which is how it would show {days}."
        return Cell(text, problem=f"{problem} {AS_TEXT.format(days)}")
    # Whoever types 1/4 gets that day of the present year.
    may_be_fraction = "mmm" not in pattern and 0 <= date.today().year - value.year <= 2
    if may_be_fraction or not {"d", "y"} <= set(pattern):
        return _taken_for_date(text)
    return Cell(text, value.date())


def _taken_for_date(text: str) -> Cell:
    problem = f"The spreadsheet made the date {text} of it, as it does with a fraction or a range."
    return Cell(text, problem=f"{problem} {AS_TEXT.format('1/4')}")


def _time_cell(total_seconds: int, number_format: str) -> Cell:
    hours, minutes, seconds = total_seconds // 3600, total_seconds // 60 % 60, total_seconds % 60
    if "h" not in number_format.lower():
        return Cell(f"{hours * 60 + minutes}:{seconds:02}")
    text = f"{hours}:{minutes:02}" + (f":{seconds:02}" if seconds else "")
    if "AM/PM" in number_format.upper():
        return Cell(f"{hours % 12 or 12}:{minutes:02} {'am' if hours < 12 else 'pm'}")
    if 0 < minutes < 10 and seconds < 10:
        ratio = text.replace(":0", ":")
        problem = f"The spreadsheet made the time {text} of it, as it does with the ratio {ratio}."
        return Cell(text, problem=f"{problem} {AS_TEXT.format(ratio)}")
    return Cell(text)
