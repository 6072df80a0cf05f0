"""Read a number as people write it, exactly, with the unit that follows it.

static/js/export/reader/numbers.js reads a guess in the same way.
"""

import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from app.world.alphabets import thousands_mark
from app.world.normal_form import as_on_keyboard, rewrite
from app.world.units import is_known_unit, with_superscripts

MAX_LENGTH = 100  # characters
MAX_EXPONENT = 400

_CURRENCIES = "$£€¥₹"
_REWRITES = (
    ("^[A-Za-zΑ-ω]{1,3} ?[=≈] ?|^[=≈~] ?|\\.$", ""),  # x = 5.
    ("^ー", "-"),  # what a Japanese keyboard's minus key types
    (r"\*\*", "^"),
    (r"\^ ?[({] ?([-+]?[0-9]+) ?[)}]", r"^\1"),
    (r"(^|[^0-9.,·])10 ?\^ ?", r"\g<1>10^"),
    (r"([0-9]) ?[*xXхХ·∙•] ?10 ?\^ ?|([0-9]) ?[eE] ?(?=[-+]?[0-9])", r"\1\2e"),
    (r"^([-+]? ?)10\^", r"\g<1>1e"),
    (rf"^([-+]?) ?([{_CURRENCIES}]) ?(.*)", r"\1\3 \2"),  # $5 has the unit $
)
_DIGITS = r"(?:[1-9][0-9]{0,2}(?:[ '][0-9]{3})+(?![0-9])|[0-9]+|(?=[.,][0-9]))(?:[.,·][0-9]+)*"
_QUANTITY = re.compile(
    r"(?P<sign>[-+]?) ?(?:(?P<whole>[0-9]+) (?=[0-9]+ ?/ ?[0-9]))?"
    rf"(?P<digits>{_DIGITS})(?:e(?P<exponent>[-+]?[0-9]+))?"
    rf"(?: ?/ ?(?P<divisor_sign>-?)(?P<divisor>{_DIGITS}))? ?(?P<unit>.*)"
)
# What follows a number is more arithmetic, and no unit, if it starts like this.
_NOT_A_UNIT = re.compile(r"(?!1?/ ?[^0-9 ])(?:[-+*/^=<>±.,:;·!()0-9]|[xX] ?[0-9])")
# 1,000 and 1.000.000,5 and India's 1,00,000
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,])(?:[0-9]{2,3}\2)*[0-9]{3})(?:(?!\2)[.,·]([0-9]+))?")


class Quantity(NamedTuple):
    value: Fraction
    unit: str


def read_quantity(text: str, thousands: str) -> Quantity | None:
    """Read a number and any unit. `thousands` is the mark that makes 1,000 or 1.000 a thousand."""
    found = _QUANTITY.fullmatch(_plain(text)) if len(text) <= MAX_LENGTH else None
    if not found or _NOT_A_UNIT.match(found["unit"]):
        return None
    exponent = int(found["exponent"] or 0)
    value = _decimal(found["digits"], "" if found["exponent"] else thousands)
    divisor = _decimal(found["divisor"] or "1", thousands)
    if value is None or not divisor or abs(exponent) > MAX_EXPONENT:
        return None
    value = int(found["whole"] or 0) + value * Fraction(10) ** exponent / divisor
    is_negative = (found["sign"] == "-") != (found["divisor_sign"] == "-")
    return Quantity(-value if is_negative else value, found["unit"])


def _plain(text: str) -> str:
    # Arabic's own marks leave no doubt which is which, so they become marks that leave none.
    text = as_on_keyboard(text.replace("\u066b", "·").replace("\u066c", "'").replace("。", "."))
    return rewrite(text.strip(" "), _REWRITES)


def _decimal(digits: str, thousands: str) -> Fraction | None:
    grouped = _GROUPED.fullmatch(digits)
    if grouped and (grouped[2] == thousands or grouped[3] or digits.count(grouped[2]) > 1):
        digits = f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"
    whole, *decimals = re.split("[.,·]", re.sub("[ ']", "", digits))
    if len(decimals) > 1:
        return None
    places = "".join(decimals)
    return Fraction(int(whole + places), 10 ** len(places))


def write_number(value: Fraction, language: str) -> str:
    """Write a number exactly, with the language's decimal mark: 9.81, 3e-12 or 1/3."""
    decimal = (Decimal(value.numerator) / value.denominator).normalize()
    if decimal != value:
        return str(value)
    text = format(decimal, "f" if -7 < decimal.adjusted() < 16 else "e").replace("e+", "e")
    return text.replace(".", ",") if thousands_mark(language) == "." else text


def with_unit(number: str, unit: str, language: str) -> str:
    """Write 9.8 m/s², but £3.60. Languages with a decimal comma put a currency last."""
    if unit in set(_CURRENCIES) and thousands_mark(language) == "," and number[:1].isdecimal():
        return unit + number
    return f"{number} {unit}".strip()


class Measurement(NamedTuple):
    """What an author means by "12 ± 0.5 cm". Each text is the value of the key of its name."""

    value: Fraction
    answer: str
    tolerance: str
    unit: str


def read_measurement(text: str, language: str, any_unit: bool = False) -> Measurement | None:
    """Split a number, with any tolerance and unit, into its parts. Other text gives None.

    Without `any_unit`, the unit must be a well-known one, so that "3 little pigs" is no number.
    """
    thousands = thousands_mark(language)
    text = re.sub(r"^\((.*±.*)\)", r"\1", re.sub(r"\+/?[-−]", "±", text.strip()))
    text = re.sub(r"\((±[^()]*)\)", r"\1", text)
    number, has_tolerance, margin = (part.strip() for part in text.partition("±"))
    quantity = read_quantity(number, thousands)
    if not quantity:
        return None
    unit, tolerance = quantity.unit, ""
    if has_tolerance:
        spread = read_quantity(margin, thousands)
        if not spread or spread.value < 0:
            return None
        tolerance, spread_unit = write_number(spread.value, language), spread.unit
        if spread_unit.startswith("%") and unit != "%":
            tolerance, spread_unit = f"{tolerance}%", spread_unit[1:].strip()
        if unit and spread_unit not in ("", unit):
            return None
        unit = unit or spread_unit
    is_decade = re.fullmatch("[0-9]+0s", text)
    if unit and not any_unit and (is_decade or not is_known_unit(unit)):
        return None
    answer = _without_unit(number, quantity.value, language)
    return Measurement(quantity.value, answer, tolerance, with_superscripts(unit))


def _without_unit(text: str, value: Fraction, language: str) -> str:
    """Keep the author's way of writing the number, such as 3 × 10⁸, where it comes first."""
    text = re.sub(f"^(-?)[{_CURRENCIES}] ?", r"\1", text)
    starts = (text[:end].strip() for end in range(len(text), 0, -1))
    bare = (it for it in starts if read_quantity(it, thousands_mark(language)) == (value, ""))
    return next(bare, None) or write_number(value, language)
