"""Read the list of numbered answers at the end of a worksheet."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from app.questions.formats.lines import BULLET, LEFT_BLANK, Line, role_of
from app.questions.question import QuestionsError

# As in "1. Lima", "1) b", "1-b", "1b" and "Q1: Lima". In "1 -3", the minus is the answer's.
NUMBER = r"(?:Q(?:uestion)? ?)?\(?(\d{1,3})(?:[.):]\s*|\s*[-–—=](?!\d)\s*|\s+|(?=[A-Ha-h]\b))"
FIRST_NUMBER = re.compile(rf"{NUMBER}(?=\S)")
LATER_NUMBER = re.compile(r"[,;]?(?<!\s)\s++(\d{1,3})(?:[.):]\s+|[-.):]? ?(?=[A-Ha-h]\b))")


def split_key(lines: Sequence[Line]) -> tuple[Sequence[Line], list[Line]]:
    """Return the lines before a heading such as "Answers", and those after it."""
    for index, line in enumerate(lines):
        label, _, rest = line.written.partition(":")
        if len(label.strip()) < 2 or line.number is not None or role_of(label) != "answer":
            continue
        is_blank = LEFT_BLANK.fullmatch(rest.strip())
        beside = [] if is_blank else [Line(line.place, rest, rest)]
        start = [*beside, *lines[index + 1 : index + 3]][:2]
        # A section's name may come before the first answer.
        first = next(filter(None, (FIRST_NUMBER.match(_text(it)) for it in start)), None)
        # Beside its label, "1.5" is one question's answer.
        if first and first[1] == "1" and (not beside or LATER_NUMBER.search(rest, first.end())):
            key = [*beside, *lines[index + 1 :]]
            is_numbered = sum(bool(it.number) for it in lines[:index]) > 1
            is_last = not any(it.role == "answer" for it in key)
            return (lines[:index], key) if is_numbered and is_last else (lines, [])
        if not is_blank:  # The answers are under their questions.
            break
    return lines, []


def answers_in(key: Sequence[Line], numbers: Sequence[int]) -> list[tuple[Line, int | None, str]]:
    """Return each answer with its line and its question's number, if it has that of a question."""
    begun = {int(found[1]) for it in key if (found := FIRST_NUMBER.match(_text(it)))}
    answers = [
        (line, number if number in numbers else None, text)
        for line in key
        for number, text in _side_by_side(_text(line), set(numbers) - begun)
    ]
    for counted in (numbers, [number for _, number, _ in answers if number]) if key else ():
        if repeated := [number for number, count in Counter(counted).items() if count > 1]:
            raise QuestionsError(
                f"The number {repeated[0]} is used twice, so the answers at the end cannot be"
                " matched with their questions. Number them all in one run."
            )
    return answers


def _side_by_side(text: str, numbers: Collection[int]) -> Iterator[tuple[int | None, str]]:
    if not (first := FIRST_NUMBER.match(text)):
        yield None, text
        return
    starts = [
        first,
        *(it for it in LATER_NUMBER.finditer(text, first.end()) if int(it[1]) in numbers),
    ]
    ends = [*(it.start() for it in starts[1:]), len(text)]
    for start, end in zip(starts, ends, strict=True):
        yield int(start[1]), text[start.end() : end]


def _text(line: Line) -> str:
    return BULLET.sub("", line.written).strip()
