"""The usual ways of writing a date, so that a player may type any of them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import permutations, product

from babel import Locale
from babel.dates import format_date

from app.questions.formats.sheet import Cell

IN_WORDS = ("long", "d MMMM y", "d MMM y", "MMMM d y", "MMM d y")
WITH_ORDINAL = ("d'{}' MMMM y", "d'{} of' MMMM y", "MMMM d'{}' y", "MMMM d'{}', y")  # in English
DAY_FIRST = ("d/M/y", "dd/MM/y", "d.M.y", "dd.MM.y", "d-M-y", "dd-MM-y")
MONTH_FIRST = ("M/d/y", "MM/dd/y")
ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}
MAX_LENGTH = 30
YEARS = range(1000, 3000)


def date_spellings(cell: Cell, locale: Locale | str) -> list[str]:
    """Digits that could be either of two days, as 04/07/1776 can, count in the author's order."""
    if isinstance(cell.value, date):
        is_english = str(locale).startswith("en")  # whose speakers use both orders
        return _spellings(cell.value, locale, DAY_FIRST + MONTH_FIRST * is_english)
    days = dict.fromkeys(_days_with_numbers_of(cell.text))
    candidates = {day: _spellings(day, locale, DAY_FIRST + MONTH_FIRST) for day in days}
    readings = {day: each for day, each in candidates.items() if cell.text in each}
    if len(readings) == 1:
        [day] = readings
        return _spellings(day, locale, MONTH_FIRST if cell.text[0].isalpha() else DAY_FIRST)
    in_any_order = (text for each in readings.values() for text in each)
    return [text for text in in_any_order if _numbers(text) == _numbers(cell.text)]


def _numbers(text: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d+", text)]


def _spellings(day: date, locale: Locale | str, in_digits: Sequence[str]) -> list[str]:
    if day.day > 12:  # It can be no month, so either order is clear.
        in_digits = DAY_FIRST + MONTH_FIRST
    patterns = [*IN_WORDS, "y-MM-dd", *in_digits]
    if str(locale).startswith("en"):
        ending = ORDINAL_ENDINGS.get(day.day, "th")
        patterns += [it.format(ending) for it in WITH_ORDINAL]
    return [format_date(day, pattern, locale) for pattern in patterns]


def _days_with_numbers_of(text: str) -> Iterator[date]:
    numbers = _numbers(text) if len(text) <= MAX_LENGTH else []
    years, small = [it for it in numbers if it > 31], [it for it in numbers if it <= 31]
    if len(years) != 1 or years[0] not in YEARS or len(small) > 2:
        return
    for month, day in permutations(small, 2) if len(small) == 2 else product(range(1, 13), small):
        with suppress(ValueError):
            yield date(years[0], month, day)
