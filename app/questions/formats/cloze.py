"""Read the gaps of Moodle's "embedded answers", such as {1:SHORTANSWER:=east~west#No}."""

import re

from app.questions.formats import graded
from app.questions.formats.graded import Graded, Marking
from app.questions.formats.kinds import SHOWN_BLANK, gaps_keys
from app.questions.formats.markup import from_plain
from app.questions.question import UnusableError

GAP = re.compile(r"\{\d*:([A-Z_]+):((?:[^\\}]|\\.){1,2000})\}")
ANSWER = re.compile(r"\s*(?:(=)|%(-?\d+(?:\.\d+)?)%)?((?:[^\\#]|\\.)*)#?(.*)", re.DOTALL)
NUMBERS = ("NUMERICAL", "NM")
CASE_COUNTS = ("SHORTANSWER_C", "SAC", "MWC")
TYPED = ("SHORTANSWER", "SA", "MW", *CASE_COUNTS, *NUMBERS)
SEVERAL = ("MULTIRESPONSE", "MR")


def with_blanks(text: str) -> str:
    return GAP.sub(SHOWN_BLANK, text)


def marking(text: str, language: str) -> Marking:
    """Read the question's plain text. One gap alone can also be a choice or a number."""
    pieces = GAP.split(text)
    around, types = pieces[::3], pieces[1::3]
    gaps = [
        _graded(each, is_number=it in NUMBERS) for it, each in zip(types, pieces[2::3], strict=True)
    ]
    if not gaps:
        raise UnusableError("It has no gaps.")
    if len(gaps) == 1:
        return _of_one_gap(types[0], gaps[0], with_blanks(text), language)
    if any(each.startswith(SEVERAL) for each in types):
        raise UnusableError("One of its gaps takes several options at once.")
    if any(graded.number_in(it.tolerance or "0") for gap in gaps for it in gap):
        raise UnusableError("One of its gaps has a tolerance. Make that a question of its own.")
    doubt = graded.about_wildcards([it for gap in gaps for it in gap])
    gaps = [
        graded.typable(gap) if kind in TYPED else gap for kind, gap in zip(types, gaps, strict=True)
    ]
    right = graded.right_words(gaps)
    offered = [gap for kind, gap in zip(types, gaps, strict=True) if kind not in TYPED]
    extra = [it.text for gap in offered for it in gap if it.percent < graded.FULL_MARKS]
    keys = gaps_keys(around, right, extra if offered else None)
    is_exact = any(it in CASE_COUNTS for it in types)
    return Marking(
        {"gaps": keys | {"exact": True} if is_exact and not offered else keys}, doubt=doubt
    )


def _of_one_gap(kind: str, answers: list[Graded], text: str, language: str) -> Marking:
    if kind in NUMBERS:
        return graded.numerical(answers, language)
    if kind in TYPED:
        return graded.short_answer(answers, language, text, exact=kind in CASE_COUNTS)
    return graded.choice(answers, language, text, {}, several=kind.startswith(SEVERAL))


def _graded(written: str, *, is_number: bool) -> list[Graded]:
    answers = []
    for found in filter(None, map(ANSWER.match, re.split(r"(?<!\\)~", written))):
        text, feedback = (re.sub(r"\\([}#~/\"\\])", r"\1", it).strip() for it in found.group(3, 4))
        text, _, tolerance = text.partition(":") if is_number else (text, "", "")
        percent = 100 if found[1] else float(found[2] or 0)
        answers.append(Graded(text, percent, from_plain(feedback), tolerance))
    return [each for each in answers if each.text]
