"""Make puzzles of Moodle's answers, each of which earns a percentage. GIFT has the same."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from app.questions.formats.kinds import Answers, kinds_of, number_keys
from app.questions.question import Keys, UnusableError
from app.questions.vocabulary import vocabulary_of
from app.world.answers import typed_answer
from app.world.normal_form import Spelling
from app.world.numbers import read_quantity, write_number
from app.world.puzzles.keys import MAX_OPTIONS

FULL_MARKS = 99  # percent, since thirds are written as 33.33333
ESSAY = "It is an essay, which a game cannot mark."
DESCRIPTION = "It asks nothing."


class Graded(NamedTuple):
    text: str
    percent: float
    feedback: str = ""  # in Markdown
    tolerance: str = ""


class Marking(NamedTuple):
    kinds: dict[str, Keys]  # with the file's own kind first
    praise: Sequence[str] = ()  # the feedback on right answers
    fallback: str = ""  # the feedback on any other answer
    doubt: str = ""  # tells the author where the game marks otherwise than Moodle


def choice(
    graded: Sequence[Graded],
    language: str,
    text: str,
    pictures: Mapping[str, str],
    *,
    several: bool,
    shuffle: bool = True,
) -> Marking:
    best = _best(graded)
    right = [it for it in graded if it.percent > 0] if several else best[:1]
    if not right:
        raise UnusableError("None of its options is marked as right.")
    # Where one option is to be picked and two earn full marks, the second would be marked wrong.
    shown = graded if several else [it for it in graded if it not in best[1:]]
    answers = _answers(right, shown, language)
    wrong = [it.text for it in shown if it not in right]
    if len(shown) < 2:
        raise UnusableError("It has only one option.")
    in_order = [it.text for it in shown]
    kinds = kinds_of(replace(answers, wrong=wrong, in_order=in_order, pictures=pictures), text)
    if not wrong:
        kinds = {"choice": {"options": in_order, "answer": in_order, "pictures": dict(pictures)}}
    if several:
        kinds["choice"] = {**kinds["choice"], "several": True}
    if not shuffle:
        kinds["choice"] = {**kinds["choice"], "shuffle": False}
    return Marking(kinds, [it.feedback for it in right])


def true_or_false(is_true: bool, if_wrong: str, if_right: str, language: str) -> Marking:
    words = vocabulary_of(language).opposites[0]
    graded = [
        Graded(word, 100, if_right) if value == is_true else Graded(word, 0, if_wrong)
        for word, value in zip(words, (True, False), strict=True)
    ]
    return choice(graded, language, "", {}, several=False)


def short_answer(graded: Sequence[Graded], language: str, text: str, *, exact: bool) -> Marking:
    expected = typable(graded)
    if not (right := _best(expected)):
        raise UnusableError("It has no right answer that can be typed as it stands.")
    answers = _answers(right, expected, language)
    if not exact and _forgives_a_mistake(answers):
        # Exact spelling makes capitals count too, which they did not in Moodle.
        cases = [case(it) for it in answers.right for case in (str.lower, str.capitalize)]
        answers, exact = replace(answers, also_typed=cases), True
    kinds = kinds_of(answers, text)
    if exact:
        kinds = {
            kind: {**kinds[kind], "exact": True} for kind in ("typed", "gaps") if kind in kinds
        }
    elif choice_keys := kinds.pop("choice", None):  # A word such as "No" stays typed.
        kinds["choice"] = choice_keys
    return Marking(kinds, [right[0].feedback], _fallback(graded), about_wildcards(graded))


def about_wildcards(graded: Sequence[Graded]) -> str:
    right = (it.text for it in graded if it.percent >= FULL_MARKS)
    if not (lost := [it for it in right if _without_wildcards(it) != it.replace("\\*", "*")]):
        return ""
    return (
        f"In Moodle the star of “{lost[0]}” stands for any text. The game takes only the answers"
        " that are shown, so add the others in the editor."
    )


def typable(graded: Sequence[Graded]) -> list[Graded]:
    """Return the answers without their wildcards, and leave out those that depend on one."""
    return [it._replace(text=text) for it in graded if (text := _without_wildcards(it.text))]


def _forgives_a_mistake(answers: Answers) -> bool:
    """Tell whether a listed mistake would be forgiven, as "resume" would for "résumé"."""
    answer = typed_answer(answers.right, Spelling.LENIENT, answers.language or "en")
    right = {it.lower() for it in answers.right}
    return any(answer.accepts(it) for it in answers.replies if it.lower() not in right)


def numerical(graded: Sequence[Graded], language: str, unit: str = "") -> Marking:
    """The numbers are written with a decimal point, whatever the language."""
    numbers = [it for it in graded if it.text != "*"]
    expected = [it._replace(text=_local(it.text, language)) for it in numbers]
    if not (right := _best(expected)):
        raise UnusableError("None of its answers is marked as right.")
    margin = max(number_in(it.tolerance or "0") for it in right)
    if len({it.text for it in right}) > 1:
        answers = _answers(right, expected, language)
        if margin:
            raise UnusableError("It takes several different numbers, each within a tolerance.")
        return Marking(kinds_of(answers), [right[0].feedback], _fallback(graded))
    tolerance = write_number(margin, language or "en") if margin else ""
    answers = replace(_answers(right[:1], expected, language), unit=unit, tolerance=tolerance)
    kinds = {"number": number_keys(answers, any_unit=True)} | kinds_of(answers)
    return Marking(kinds, [right[0].feedback], _fallback(graded))


def right_words(gaps: Sequence[Sequence[Graded]]) -> list[list[str]]:
    """Return the words that earn full marks in each gap."""
    right = [[it.text for it in gap if it.percent >= FULL_MARKS] for gap in gaps]
    if not all(right):
        raise UnusableError("One of its gaps has no right answer.")
    return right


def number_in(text: str) -> Fraction:
    quantity = read_quantity(text.strip(), thousands="")
    if quantity is None or quantity.unit:
        raise UnusableError(f"“{text.strip()[:40]}” is not a number.")
    return quantity.value


def joined(texts: Sequence[str]) -> str:
    return "\n\n".join(dict.fromkeys(filter(None, texts)))


def _local(number: str, language: str) -> str:
    return write_number(number_in(number), language or "en")


def _best(graded: Sequence[Graded]) -> list[Graded]:
    """A lock opens or it does not, so an answer that earns only part of the marks is wrong."""
    if len(graded) > MAX_OPTIONS:
        raise UnusableError(f"It has {len(graded):,} answers, and a puzzle takes {MAX_OPTIONS}.")
    top = min(max((it.percent for it in graded), default=0), FULL_MARKS)
    return [it for it in graded if it.percent >= top > 0]


def _answers(right: Sequence[Graded], graded: Sequence[Graded], language: str) -> Answers:
    replies = {it.text: it.feedback for it in graded if it not in right}
    return Answers([it.text for it in right], language=language, replies=replies)


def _fallback(graded: Sequence[Graded]) -> str:
    return next((it.feedback for it in graded if it.text == "*"), "")


def _without_wildcards(text: str) -> str:
    r"""In Moodle * stands for any text, and \* for a star. One inside a word cannot be kept."""
    text = re.sub(r"^\*+|(?<!\\)\*+$", "", text)
    is_pattern = re.search(r"(?<=[^\W\d]{2})\*|\*(?=[^\W\d]{2})", text.replace("\\*", ""))
    return "" if is_pattern else text.replace("\\*", "*").strip()
