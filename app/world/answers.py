"""Judge what a player entered against what the author accepts.

A guess is right if its normal form equals that of an accepted text. Making the normal form
needs only the spelling rule and the punctuation marks of that text, and only Unicode operations
that JavaScript has too. So a reader that holds just a hash of each normal form can judge alike.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

FIELD_SEPARATOR = "\n"  # no field of a form can hold it
MAX_CODE_LENGTH = 500


class Spelling(StrEnum):
    LENIENT = "lenient"  # neither case, spaces, accents nor a sentence's punctuation count
    ACCENTED = "accented"  # format 1: accents count, as does all of the answer's punctuation
    EXACT = "exact"  # everything counts, except extra spaces and the shape of quotes and dashes


@dataclass(frozen=True)
class Accepted:
    """One text that is right."""

    normal_form: str
    marks: str  # its punctuation, which therefore counts in a guess


@dataclass(frozen=True)
class Answer:
    """What solves a puzzle. With one part the whole code is judged, otherwise each field is."""

    parts: tuple[tuple[Accepted, ...], ...]
    spelling: Spelling
    example: str  # a right code
    description: str  # the solution in words, for the author

    def accepts(self, code: str) -> bool:
        guesses = code.split(FIELD_SEPARATOR) if len(self.parts) > 1 else [code]
        return len(guesses) == len(self.parts) and all(
            any(normalise(guess, self.spelling, each.marks) == each.normal_form for each in part)
            for guess, part in zip(guesses, self.parts, strict=True)
        )


def typed_answer(accepted: Sequence[str], spelling: Spelling) -> Answer:
    """Make the answer of one field, which takes any of these texts."""
    return typed_answers([accepted], spelling)


def typed_answers(fields: Sequence[Sequence[str]], spelling: Spelling) -> Answer:
    """Make the answer of several fields, each of which takes any of its own texts."""
    parts = tuple(tuple(_accept(text, spelling) for text in texts) for texts in fields)
    firsts = [" ".join(texts[0].split()) for texts in fields]
    return Answer(parts, spelling, FIELD_SEPARATOR.join(firsts), ", ".join(firsts))


def code_from_form(fields: Iterable[tuple[str, str]]) -> str:
    """Join the values of the fields named `code` or `code-…`, in the order of the page."""
    values = (value for name, value in fields if name == "code" or name.startswith("code-"))
    return FIELD_SEPARATOR.join(values)[:MAX_CODE_LENGTH]


def normalise(guess: str, spelling: Spelling, marks: str) -> str:
    """Spell a guess one way. Its punctuation counts if it is in `marks` or changes a number."""
    if spelling is Spelling.EXACT:
        return " ".join(unicodedata.normalize("NFC", guess).translate(_KEYBOARD_MARKS).split())
    text = _fold(guess, spelling)
    numeric = _places_of_numeric_marks(text, spelling)
    return "".join(
        char
        for place, char in enumerate(text)
        if char in marks or place in numeric or unicodedata.category(char)[0] not in "CPZ"
    )


def _accept(text: str, spelling: Spelling) -> Accepted:
    if spelling is Spelling.EXACT:
        return Accepted(normalise(text, spelling, ""), "")
    found = {char for char in _fold(text, spelling) if unicodedata.category(char)[0] == "P"}
    marks = "".join(sorted(found))
    return Accepted(normalise(text, spelling, marks), marks)


# Phones and word processors put these in place of the marks on a keyboard.
_KEYBOARD_MARKS = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ´`′", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | {"⁄": "/", "\u066b": ".", "\u066c": ","}  # the last two are the marks in Arabic numbers
)
_PLAIN_LETTERS = str.maketrans({"Ł": "L", "Ø": "O", "Đ": "D", "Ħ": "H", "Æ": "AE", "Œ": "OE"})

# A mark that is not listed here makes another letter, as in が, कि and й.
_ACCENTS = re.compile(
    "(?<=[A-ZΑ-Ω])[\u0300-\u036f]+"  # on Latin and Greek letters
    "|(?<=[АЕИОУЫЭЮЯ])\u0301|(?<=Е)\u0308"  # Cyrillic stress, and the dots of ё
    "|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]"  # Hebrew points
    "|[\u0640\u064b-\u0652\u0670]|(?<=\u0627)[\u0653-\u0655]"  # Arabic vowels, and marks on alef
)
_LETTER = r"[^\W\d_]"
_SENTENCE_MARKS = re.compile(
    rf"(?<={_LETTER})[.,;:!?'\"。、]+|[¿¡'\"]+(?={_LETTER})|(?<={_LETTER})-(?={_LETTER})"
    r"|(?<=[0-9])\.\s*$"
)
_MINUS = re.compile(r"(?:^|[=(])\s*(-)\s*[0-9]")
_DIGITS_WITH_MARKS = re.compile(r"[0-9]+(?:[./][0-9]+)+")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_CLOCK_TIME = re.compile(r"(?:[01]?[0-9]|2[0-3])\.[0-5][0-9]")


def _fold(text: str, spelling: Spelling) -> str:
    """Take away the differences of case, of width, of kinds of digit, and perhaps of accents."""
    text = unicodedata.normalize("NFKC", text.translate(_KEYBOARD_MARKS))
    # Going to capitals last makes one letter of ı and i, of ς and σ, and of ß and ss.
    text = unicodedata.normalize("NFD", text.lower().upper()).translate(_KEYBOARD_MARKS)
    text = re.sub("(?<=I)\u0307|[\ufe0e\ufe0f]", "", text)  # the dot of İ, and an emoji's style
    text = "".join(str(unicodedata.decimal(char, char)) for char in text)
    text = re.sub(r"(?<=[0-9]),(?=\s*[0-9])", ".", text)
    text = re.sub(r"^(\s*-?)[.,](?=[0-9])", r"\g<1>0.", text)
    if spelling is Spelling.LENIENT:
        text = _SENTENCE_MARKS.sub("", _ACCENTS.sub("", text).translate(_PLAIN_LETTERS))
    return text


def _places_of_numeric_marks(text: str, spelling: Spelling) -> set[int]:
    """Find each minus sign, decimal point and fraction bar. 4.6.3 and 1,000 have none."""
    places = {found.start(1) for found in _MINUS.finditer(text)}
    for found in _DIGITS_WITH_MARKS.finditer(text):
        number = found.group()
        first, *others = re.split("[./]", number)
        is_time = spelling is Spelling.ACCENTED and _CLOCK_TIME.fullmatch(number)
        if len(others) == 1 and not is_time and not _THOUSANDS.fullmatch(number):
            places.add(found.start() + len(first))
    return places
