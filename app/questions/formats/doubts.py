"""Tell the author how an answer that has several readings was read."""

import re
import unicodedata

from app.questions.formats.alternatives import MAX_WORDS_EACH, QUOTED, doubt_about
from app.questions.formats.kinds import Answers
from app.questions.formats.lists import several
from app.questions.formats.options import TICK
from app.questions.question import Keys
from app.questions.vocabulary import opposites_by_initial
from app.world.alphabets import thousands_mark

# A few words, or one such as CO2 or m/s. Anything else may be several answers, or have other forms.
_WORD = r"[^\W\d]+(?:['’-][^\W\d]+)*"
PLAIN = re.compile(
    rf"(?:{_WORD}(?: {_WORD}){{0,{MAX_WORDS_EACH - 1}}}|\w+|\d+\.\d+|\w[/:(]\w\)?)[.!?]?"
)
MARK = re.compile(rf"^\*|\*$|{TICK.pattern}")
ENDS_IN_MARKS = re.compile(r"\w [(\[]\d[)\]]$")  # as a mark scheme's "20 N [2]" does
SHORT_GROUP = re.compile(r"\d,\d\d?(?![\d,])")
NUMBER_AND_LETTER = re.compile(r"[0-9][A-Za-z]|=")  # 5m may be algebra, and y = 0 a line


def doubt_of(text: str, answers: Answers, kind: str, kinds: dict[str, Keys], wanted: str) -> str:
    typed = answers.right if kind in ("typed", "gaps") and not answers.wrong else ()
    doubts = (doubt_about(it, text, answers.language) for each in typed for it in several(each))
    return " ".join(filter(None, doubts)) or _how_it_was_read(answers, kind, kinds, wanted)


def _how_it_was_read(answers: Answers, kind: str, kinds: dict[str, Keys], wanted: str) -> str:
    """Where an answer could be meant in several ways, say which of them it became."""
    written = answers.right[0] if answers.right else ""
    if (
        answers.wrong
        and (mark := MARK.search(written))
        and not any(map(MARK.search, answers.wrong))
    ):
        return f"Players will see the “{mark[0]}”. If it only marks the right option, take it out."
    if kind == "choice" and answers.wrong and not answers.in_order and len(several(written)) > 1:
        if written not in kinds[kind]["options"]:
            return (
                f"Each part of “{written}” is an option that must be picked."
                " If it is one, put it between these quotation marks: “ ”"
            )
    if kind == "choice" and not (wanted or answers.wrong) and len(written) == 2:
        return f"“{written}” is read as a word. If it is a symbol, make it a typed answer."
    if kind == "number" and not wanted and _may_be_two_numbers(written, answers.language):
        return f"“{written}” is read as one number. If it is two, make it a typed answer."
    if not wanted and "order" in kinds and len(several(written)) > 1:
        if kind == "typed":
            return f"Any one of “{written}” is right alone. If they are steps, make it an order."
        if kind == "order":
            return f"“{written}” must be put in order. If any one is right, make it a typed answer."
    if kind == "typed" and not wanted and _are_unlike(several(written)):
        return (
            f"Either of “{written}” is right alone."
            " To need both, put a ___ for each in the question."
        )
    if kind == "number" and not wanted and NUMBER_AND_LETTER.search(written):
        return (
            f"“{written}” is read as a number, which is right alone and in any form."
            " If its letters must be typed as they are, make it a typed answer."
        )
    is_only_answer = kind == "typed" and kinds[kind]["answer"] == written
    if is_only_answer and (marks := ENDS_IN_MARKS.search(written)):
        return f"“{marks[0][-3:]}” must be typed too. If it gives the marks, take it out."
    if is_only_answer and (words := next(opposites_by_initial(written, answers.language), None)):
        word = words[written.casefold()]
        return f"“{written}” is read as a letter. If it means {word}, write that."
    if is_only_answer and not (PLAIN.fullmatch(_unmarked(written)) or QUOTED.fullmatch(written)):
        return (
            f"“{written}” must be typed whole, and in this order."
            " To accept other forms, add them to your list, with a semicolon between them."
        )
    return ""


def _may_be_two_numbers(written: str, language: str) -> bool:
    """In English, the comma of 2,4 is neither a decimal mark nor one between thousands."""
    return thousands_mark(language or "en") == "," and bool(SHORT_GROUP.search(written))


def _are_unlike(answers: list[str]) -> bool:
    """Tell two answers from two forms of one, as "nucleus" and "the nucleus" are."""
    short, *others = sorted(map(str.casefold, answers), key=len)
    return len(others) == 1 and short not in others[0]


def _unmarked(text: str) -> str:
    """Leave out vowel signs and points, which are part of a word but are no letters."""
    return "".join(it for it in text if not unicodedata.category(it).startswith("M"))
