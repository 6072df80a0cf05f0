"""Keep numbers and sums in their order when they stand in right-to-left text.

Unicode's bidirectional algorithm would show `12 - 5` as `5 - 12` there, and `-5` as `5-`. Its
isolate characters prevent that, and unlike markup they work in attributes and in an <option>.
Sums in Arabic-Indic digits are left alone, since those are written from the right.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from app.language.translations import END_OF_ISOLATE, LEFT_TO_RIGHT

RIGHT_TO_LEFT_MARK = "\u200f"

_LETTER = "A-Za-zÀ-ÖØ-öø-ɏΑ-ω"
_DIGIT = "0-9۰-۹"
_OPERAND = f"{_LETTER}{_DIGIT}²³¹⁰-₎¼-¾⅐-⅞∞□_"
_OPERATOR = r"\-+−–±*×·÷/=≠≈<>≤≥^→"
_IN_BRACKETS = rf"[{_OPERAND}{_OPERATOR}√.,;:!?'°% ]"
_GROUP = rf"[(\[](?:{_IN_BRACKETS}|\({_IN_BRACKETS}*+\))++[)\]]|\|{_IN_BRACKETS}++\|"
_TERM = rf"√?(?:[{_OPERAND}]|{_GROUP})(?:[{_OPERAND}√°%'′]|[.,:٫](?=[{_DIGIT}])|{_GROUP})*+"
_SIGN = "[-+−–±]"
_SUM = re.compile(
    # A hyphen straight after a word is no minus: Hebrew joins its prefixes to numbers with one.
    rf"(?:(?<!\w){_SIGN}|^{_SIGN} |\? ?[{_OPERATOR}] ?)?{_TERM}"
    rf"(?: *+(?:[{_OPERATOR}]++| :) *+{_SIGN}?(?:{_TERM}|\?)"
    rf"| (?=[{_LETTER}]|[{_DIGIT}]+/|[{_DIGIT}]{{3}}\b){_TERM}"  # a unit, a fraction or thousands
    rf"|(?<=[{_LETTER}])[.,:;]? {_TERM})*+"  # more of a phrase in Latin letters
    r"(?: *+=|[-+−]++(?!\w))?",
    re.MULTILINE,
)
# Plain numbers and words come out in the right order unaided.
_NEEDS_NO_ISOLATE = re.compile(rf"[{_DIGIT}.,:]+|[{_LETTER}](?:[{_LETTER}'.,:; ]|-(?=\w\w))*")


def has_right_to_left_letter(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(it) in ("R", "AL") for it in text)


def direction_of(text: str, page_direction: str) -> str:
    """Return a paragraph's `dir`. "auto" goes by the first letter, which may be a foreign one."""
    return "rtl" if page_direction == "rtl" and has_right_to_left_letter(text) else "auto"


def directed(text: str, page_direction: str) -> str:
    """Prepare a label for an element with dir="auto", or for an attribute."""
    if page_direction == "ltr" and not has_right_to_left_letter(text):
        return text
    first_letter = next((char for char in text if char.isalpha()), "")
    starts_foreign = not has_right_to_left_letter(first_letter)
    needs_mark = starts_foreign and direction_of(text, page_direction) == "rtl"
    return (RIGHT_TO_LEFT_MARK if needs_mark else "") + isolate_sums([text], [])[0]


def without_isolates(text: str) -> str:
    """Undo `directed`."""
    return re.sub(f"[{LEFT_TO_RIGHT}{END_OF_ISOLATE}]|^{RIGHT_TO_LEFT_MARK}", "", text)


def isolate_sums(texts: Sequence[str], between: Sequence[str]) -> list[str]:
    """Put isolates round each sum in a paragraph, which comes in pieces that a sum may span.

    `between` has at most one character for each joint. It stands for what the page shows there,
    such as a line end or a gap.
    """
    pieces = [text + joint for text, joint in zip(texts, [*between, ""], strict=True)]
    starts = [0, *accumulate(map(len, pieces))]
    ends = [start + len(text) for start, text in zip(starts, texts, strict=False)]
    marked = [[*text, ""] for text in texts]
    for position, isolate in reversed([*_isolates("".join(pieces))]):
        index = bisect_left(ends, position)
        offset = position - starts[index]
        marked[index][offset] = isolate + marked[index][offset]
    return ["".join(characters) for characters in marked]


def _isolates(text: str) -> Iterator[tuple[int, str]]:
    for found in _SUM.finditer(text):
        if not _NEEDS_NO_ISOLATE.fullmatch(found[0]):
            yield found.start(), LEFT_TO_RIGHT
            yield found.end(), END_OF_ISOLATE
