"""Reduce a typed text to its normal form, in which the differences that do not count are gone.

static/js/export/reader/normal-form.js does the same, step for step. So this uses only Unicode
operations that JavaScript has too, and no pattern that looks behind, which Safari 16 cannot.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from app.language.marks import KEYBOARD_MARKS
from app.world.alphabets import Letters


class Spelling(StrEnum):
    LENIENT = "lenient"  # neither case, spaces, accents nor a sentence's punctuation count
    ACCENTED = "accented"  # format 1: accents count, as does the punctuation in the answer's words
    EXACT = "exact"  # everything counts, except extra spaces and the shape of quotes and dashes


@dataclass(frozen=True)
class Rule:
    """How a guess is normalised, to be compared with one accepted text."""

    spelling: Spelling
    letters: Letters = field(default_factory=dict, hash=False)
    thousands: str = ""  # the mark that groups digits. With none, numbers stay as they are written
    marks: str = ""  # the accepted text's punctuation, which therefore counts in a guess
    is_formula: bool = False  # a hyphen between letters is a minus
    is_list: bool = False  # a comma parts two numbers, and is no decimal mark
    articles: tuple[str, ...] = ()  # one of these, as the first of several words, does not count


def normalise(guess: str, rule: Rule) -> str:
    first, _, rest = guess.strip(" ").partition(" ")
    if rest and first.lower() in rule.articles:
        guess = rest
    if rule.spelling is Spelling.EXACT:
        text = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", guess))
        return " ".join(text.translate(KEYBOARD_MARKS).split())
    text = _fold(guess, rule)
    if text.isalnum():
        return text
    shape = _shape_of(text)
    in_words = _positions(shape, _word_punctuation(rule))
    meaningful = _positions(shape, _MEANINGFUL + _FACTORIAL * rule.is_formula)
    meaningful -= _positions(shape, _SEPARATORS)
    return "".join(
        char
        for index, char in enumerate(text)
        if unicodedata.category(char)[0] not in "PZ"
        or index in meaningful
        or (char in rule.marks and index not in in_words)
    )


def punctuation_of(text: str, rule: Rule) -> set[str]:
    """Return the punctuation that is more to a text than that of its words."""
    text = _fold(text, rule)
    marks = {it: char for it, char in enumerate(text) if unicodedata.category(char)[0] == "P"}
    if not marks:
        return set()
    in_words = _positions(_shape_of(text), _word_punctuation(rule))
    return {char for index, char in marks.items() if index not in in_words}


# Characters

_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_SAME_CHARACTERS = str.maketrans(
    {"×": "*", "⋅": "*", "∗": "*", "÷": "/", "،": ","}
    | {"ی": "ي", "ک": "ك"}  # a Persian keyboard's letters, and an Arabic one's
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)}  # to hiragana
)
_PLAIN_LETTERS = {"Ł": "L", "Ø": "O", "Đ": "D", "Ħ": "H", "Æ": "AE", "Œ": "OE"}
# A mark that is not listed here makes another letter, as in が, कि and й.
_ACCENTS = re.compile(
    "([A-ZΑ-Ω])[\u0300-\u036f]+"  # on Latin and Greek letters
    "|([АЕИОУЫЭЮЯ])\u0301|(Е)\u0308"  # Cyrillic stress, and the dots of ё
    "|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]"  # Hebrew points
    "|[\u0640\u064b-\u0652\u0670]|(\u0627)[\u0653-\u0655]"  # Arabic vowels, and marks on alef
)

Rewrites = Iterable[tuple[str, str]]

# NFKC makes plain digits of these, so their meaning is written out first.
_BEFORE_NFKC = (
    ("([0-9]) ?(?:[º˚]|⁰(?=[CFcf]))", r"\1°"),
    ("([⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣ]+)", r"^\1"),
    ("([0-9])(?=[₀-₉])", r"\1_"),
    ("([¼-¾⅐-⅞])", r" \1"),
)
_NOTATION = (
    (r"([0-9]) ?· ?(?=[0-9])", r"\1*"),
    (r"\^ ?[({](-?(?:[0-9]+|[A-Z]))[)}]", r"^\1"),  # 10^(-3)
    (r"([A-Z)\]][0-9]*)\^([0-9]?[+-])(?! ?[0-9A-Z(])", r"\1\2"),  # an ion's charge, as in Ca2+
    (r"((?:^|[^A-Z])[CDKM]?M|/S)\^([23])", r"\1\2"),  # units, as in cm2
    (r"(^ ?-?|= ?-?)[.,](?=[0-9])", r"\g<1>0."),
    (r"([0-9])'(?=[0-9]{3})", r"\1"),  # Swiss thousands
)


def as_on_keyboard(text: str) -> str:
    """Write each mark, digit, power and space as a plain keyboard does."""
    text = rewrite(_plain_digits(text).translate(KEYBOARD_MARKS), _BEFORE_NFKC)
    text = unicodedata.normalize("NFKC", text).translate(KEYBOARD_MARKS)
    text = "".join(char for char in " ".join(text.split()) if unicodedata.category(char)[0] != "C")
    return re.sub("[\ufe0e\ufe0f]", "", text).translate(_SAME_CHARACTERS)  # an emoji's style


def _fold(text: str, rule: Rule) -> str:
    """Take away the differences of case, of notation, and perhaps of accents."""
    # Going to capitals last makes one letter of ı and i, of ς and σ, and of ß and ss.
    text = as_on_keyboard(text).lower().upper().replace("I\u0307", "I")
    text = unicodedata.normalize("NFC", text)
    if rule.spelling is Spelling.LENIENT:
        letters = {**_PLAIN_LETTERS, **rule.letters}
        text = "".join(letters.get(char) or unicodedata.normalize("NFD", char) for char in text)
        text = _ACCENTS.sub(r"\1\2\3\4", text)
    text = rewrite(text, _NOTATION)
    if rule.thousands:
        text = _NUMBER.sub(lambda number: _plain_number(number[0], rule.thousands), text)
    return text if rule.is_list else re.sub("([0-9]),(?= ?[0-9])", r"\1.", text)


def _plain_digits(text: str) -> str:
    return "".join(str(unicodedata.decimal(char, char)) for char in text)


def rewrite(text: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text


# Numbers

_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)*")
# 1,000 and 1.000.000,5 and India's 1,00,000
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,])(?:[0-9]{2,3}\2)*[0-9]{3})(?:(?!\2)[.,]([0-9]+))?")


def groups_thousands(text: str, thousands: str) -> bool:
    return any(_grouped(number, thousands) for number in _NUMBER.findall(as_on_keyboard(text)))


def _grouped(number: str, thousands: str) -> re.Match[str] | None:
    """Only a number that has both marks says for itself which of them groups its digits."""
    found = _GROUPED.fullmatch(number)
    return found if found and (found[2] == thousands or found[3]) else None


def _plain_number(number: str, thousands: str) -> str:
    """Leave out the marks between thousands, and the zeros that end a decimal."""
    if grouped := _grouped(number, thousands):
        number = f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"
    parts = re.split("[.,]", number)
    return ".".join(parts).rstrip("0").rstrip(".") if len(parts) == 2 else number


# Punctuation
#
# What a mark means depends on its neighbours. A context is three patterns: what stands before
# the mark, the mark, and what follows. They are matched against the text's shape.

Contexts = tuple[tuple[str, str, str], ...]

_LETTER = "[aew]"
_SINGLE_LETTER = "(?:^|[^aew'])[ae]"

_WORD_PUNCTUATION: Contexts = (
    (_LETTER, "[.,;:!?'\"]+", ""),
    ("", "['\"]+", _LETTER),
    ("0", r"\.", " ?$"),
)
_HYPHENS: Contexts = ((f"{_LETTER} ?", "-", " ?[aew0]"), ("0 ?", "-", f" ?{_LETTER}"))
# These count in any guess.
_MEANINGFUL: Contexts = (
    (r"(?:^|[=(\[^*/,;:<>+$]) ?", "-", ""),  # -x and 10^-3
    ("(?:[aew0)] |0e)", "-", "0"),  # 3 -4 and 1e-5
    ("[aew0]", "-", " ?(?:$|[+)=$])"),  # Cl-
    (_SINGLE_LETTER, "'+", f"(?!'| ?{_LETTER})"),  # f'(x)
    (r"(?:^00?|\))", "!", " ?$"),  # 5!
    (_LETTER, "#", ""),
    ("", "!", "="),
    ("", "[*/%]", ""),
    ("0", "[._]", "0"),
    ("0", " ", "0+ ?/ ?0+(?![0/])"),  # 1 1/2
)
_FACTORIAL: Contexts = ((_SINGLE_LETTER, "!", ""),)
# The exceptions to those: marks that only separate, as in 4.6.3 and red/blue.
_SEPARATORS: Contexts = (
    *(("0 ?", mark, f" ?0+ ?{mark} ?0") for mark in (r"\.", "/", "_")),
    *((f"0 ?{mark} ?0+ ?", mark, " ?0") for mark in (r"\.", "/", "_")),
    (f"{_LETTER}{{3}} ?", "/", f" ?{_LETTER}{{3}}"),
)


def _word_punctuation(rule: Rule) -> Contexts:
    if rule.spelling is not Spelling.LENIENT:
        return ()
    return _WORD_PUNCTUATION if rule.is_formula else _WORD_PUNCTUATION + _HYPHENS


def _shape_of(text: str) -> str:
    return "".join(map(_class_of, text))


def _class_of(char: str) -> str:
    """Return the ASCII character that stands for this one and its like in a shape."""
    if char == "E":
        return "e"
    if "A" <= char <= "Z" or "Α" <= char <= "Ω":
        return "a"
    if "0" <= char <= "9":
        return "0"
    if char.isascii():
        return char
    return {"P": '"', "S": "$"}.get(unicodedata.category(char)[0], "w")


def _positions(shape: str, contexts: Contexts) -> set[int]:
    return {
        index
        for before, mark, after in contexts
        for found in re.finditer(f"(?={before}({mark}){after})", shape)
        for index in range(*found.span(1))
    }
