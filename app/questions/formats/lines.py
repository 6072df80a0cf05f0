"""Tell what each line of a worksheet is: a numbered question, an option, an answer or more text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from app.questions.formats.markup import without_emphasis
from app.questions.formats.options import CROSS, TICK
from app.questions.vocabulary import folded, meanings, vocabularies

OPTION = re.compile(r"\(?([A-Za-z])[.)]\s+(.*)")
OPTIONS_WITH_COLONS = re.compile(r"^A: .*(?:\n[B-H]: .*)+", re.MULTILINE)  # A lone "A:" answers.
LABELLED = re.compile(r"([^:：]{1,30})[:：]\s*(.*)")
LATER_LABEL = re.compile(r"(?<=[?？.!_)])\s++(?=([^\W\d][^\W\d ]*(?: [^\W\d]+)?)[:：]\s*\S)")
LEFT_BLANK = re.compile(r"|[_\s]{3,}|[.…]{6,}|-{3,}")  # to write on, or to rule off a question
SECTION = re.compile(r"(?:#+ )?(?:Section|Part|Round) (?:[A-Z]|\d+|[IVX]+)(?:[:.]| [-–—]|$)", re.I)
# What Markdown puts before a line, or round its beginning.
BULLET = re.compile(r"^(\s*)[-*•>] +")
ITALIC_START = re.compile(r"^(\s*(?:[^\w\s*]{1,2} )?)([*_])([^\s*_][^*_]*)\2(?=\s|$)")
TICKED = re.compile(
    rf"((?:\S{{2,3}}\s+)?\*\*.*\*\*)|(?:\*|{TICK.pattern})\s*(.*)|(.*\S)\s*+(?:{TICK.pattern})"
)
AFTER_AN_ANSWER = re.compile(rf" (?:{TICK.pattern})$")
CROSSED = re.compile(rf"^(?:{CROSS.pattern})|(?:{CROSS.pattern})$")


@dataclass(frozen=True)
class Line:
    place: int  # in the file, from 1
    written: str  # with its indent, and without Markdown
    text: str  # without its number, letter or label
    follows_blank: bool = False
    number: int | None = None
    role: str = ""  # "question", "answer", "hint" or "explanation", if it is labelled so
    letter: str = ""  # an option's, in lower case
    is_ticked: bool = False  # as the right option
    is_heading: bool = False  # of a section


def lines_of(text: str) -> list[Line]:
    """Return the lines that say something. An answer beside its question is a line of its own."""
    text = OPTIONS_WITH_COLONS.sub(lambda it: re.sub(r"(?m)^(\w):", r"\1)", it[0]), text)
    lines, follows_blank = [], False
    for place, written in enumerate(text.split("\n"), start=1):
        is_blank = bool(LEFT_BLANK.fullmatch(written.strip()))
        if not is_blank:
            first, *others = _parts(_line(place, written.rstrip()))
            lines += [replace(first, follows_blank=follows_blank), *others]
        follows_blank = is_blank
    headings = {
        line for line, after in pairwise(lines) if after.number and SECTION.match(line.written)
    }
    # A heading that says more than its number may be an instruction, which must not be lost.
    kept = (it for it in lines if it not in headings or not SECTION.fullmatch(it.written))
    return [replace(it, is_heading=True) if it in headings else it for it in kept]


def role_of(label: str) -> str:
    word = folded(label)
    role = {"a": "answer"}.get(word) or meanings("columns").get(word.rstrip("0123456789"), "")
    if role == "question" and word[-1].isdigit():  # "Statement 1" is a part of what is asked.
        return ""
    role = "answer" if role == "correct" or re.fullmatch(r"a\d+", word) else role
    return role if role in ("question", "answer", "hint", "explanation") else ""


def _line(place: int, source: str) -> Line:
    written = ITALIC_START.sub(r"\1\3", without_emphasis(source))
    bare = BULLET.sub("", written).strip()
    if numbered := _number().match(written.strip()):
        rest = written.strip()[numbered.end() :]
        role, text = _labelled(rest)
        text = text if role == "question" else rest
        return Line(place, written, text, number=int(numbered[1] or numbered[2]))
    ticked = TICKED.fullmatch(BULLET.sub("", source).strip())
    unticked = without_emphasis(ticked[1] or ticked[2] or ticked[3] or "") if ticked else ""
    uncrossed = CROSSED.sub("", bare).strip()
    if option := next(filter(None, map(OPTION.fullmatch, (unticked, uncrossed, bare))), None):
        is_ticked = option.string == unticked
        return Line(place, written, option[2], letter=option[1].lower(), is_ticked=is_ticked)
    role, text = _labelled(bare)
    text = AFTER_AN_ANSWER.sub("", text) if role == "answer" else text
    return Line(place, written, text if role else written.strip(), role=role)


def _labelled(text: str) -> tuple[str, str]:
    """Split "Hint: look up" into its role and its text."""
    found = LABELLED.match(text)
    return (role_of(found[1]), found[2]) if found else ("", text)


def _parts(line: Line) -> Iterator[Line]:
    """Cut off an answer that follows its question. An "A:" that has a "B:" is an option."""
    labels = LATER_LABEL.finditer(line.text) if line.role in ("", "question") else ()
    answers = (it for it in labels if role_of(it[1]) == "answer")
    has_options = " B:" in line.text
    answer = next((it for it in answers if len(it[1]) > 1 or not has_options), None)
    if not answer:
        yield line
        return
    rest = line.text[answer.start() :]
    yield _line(line.place, line.written.removesuffix(rest))
    yield _line(line.place, rest.strip())


@cache
def _number() -> re.Pattern[str]:
    """Match "1.", "(1)", "Q1:", or "Question 1" in any language."""
    words = "|".join(["Qn?", *(it.columns["question"][0] for it in vocabularies().values())])
    named = rf"(?:{words})\.? ?(\d{{1,3}})(?:(?:[.):]| [-–—])\s+|[.):]?$)"
    return re.compile(rf"(?:#+ )?(?:{named}|\(?(\d{{1,3}})[.)]\s+)", re.IGNORECASE)
