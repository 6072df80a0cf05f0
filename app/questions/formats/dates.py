"""The usual ways of writing a date, so that a player may type any of them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import permutations, product

from babel import Locale
from babel.dates import format_date

from app.questions.formats.sheet import Cell

IN_WORDS = ("long", "d MMMM y", "d MMM y", "MMMM d y", "MMM d y")
# In digits, either order is taken: the file does not say which its author uses.
IN_DIGITS = ("y-MM-dd", "d/M/y", "dd/MM/y", "M/d/y", "MM/dd/y")
IN_DIGITS_DAY_FIRST = ("d.M.y", "dd.MM.y", "d-M-y", "dd-MM-y")
MAX_LENGTH = 30
YEARS = range(1000, 3000)


def date_spellings(cell: Cell, locale: Locale | str) -> list[str]:
    """A text that could be either of two days, as 04/07/1776 can, keeps its numbers in order."""
    if isinstance(cell.value, date):
        return _spellings(cell.value, locale)
    candidates = {day: _spellings(day, locale) for day in _days_with_numbers_of(cell.text)}
    readings = [each for each in candidates.values() if cell.text in each]
    if len(readings) == 1:
        return readings[0]
    return [text for each in readings for text in each if _numbers(text) == _numbers(cell.text)]


def _numbers(text: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d+", text)]


def _spellings(day: date, locale: Locale | str) -> list[str]:
    patterns = (*IN_WORDS, *IN_DIGITS, *IN_DIGITS_DAY_FIRST)
    return [format_date(day, pattern, locale) for pattern in patterns]


def _days_with_numbers_of(text: str) -> Iterator[date]:
    numbers = _numbers(text) if len(text) <= MAX_LENGTH else []
    years, small = [it for it in numbers if it > 31], [it for it in numbers if it <= 31]
    if len(years) != 1 or years[0] not in YEARS or len(small) > 2:
        return
    for month, day in permutations(small, 2) if len(small) == 2 else product(range(1, 13), small):
        with suppress(ValueError):
            yield date(years[0], month, day)
