"""Judge what a player entered against what the author accepts.

A guess is right if its normal form equals that of an accepted text, under that text's rule. So
an export's reader, which holds only each rule and a hash of each normal form, can judge alike.
A number is right if it lies between two bounds, and has no other unit than an accepted one.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction

from app.world.alphabets import articles_of, letter_tables, thousands_mark
from app.world.formulas import formulas_as_text
from app.world.matching import can_pair_off
from app.world.near_misses import NearMiss
from app.world.normal_form import (
    Rule,
    Spelling,
    as_on_keyboard,
    groups_thousands,
    normalise,
    punctuation_of,
    rewrite,
)
from app.world.numbers import read_quantity
from app.world.units import unit_forms

FIELD_SEPARATOR = "\n"  # no field of a form can hold it
END_OF_QUESTION = "␞"  # a hidden field holds it between the questions of a quiz
MAX_CODE_LENGTH = 500


@dataclass(frozen=True)
class Accepted:
    """One thing that is right in a field."""

    normal_form: str
    rule: Rule

    def matches(self, guess: str) -> bool:
        return normalise(guess, self.rule) == self.normal_form

    def form_of(self, guess: str) -> str:
        """Return the normal form that a guess would have if it were accepted in this field."""
        is_formula = self.rule.is_formula or _is_formula(as_on_keyboard(guess))
        return _under_rule(guess, replace(self.rule, is_formula=is_formula)).normal_form


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG_VALUE = "wrong-value"
    WRONG_UNIT = "wrong-unit"
    NO_UNIT = "no-unit"
    NOT_A_NUMBER = "not-a-number"


@dataclass(frozen=True)
class AcceptedNumber:
    """The numbers that are right in a field, including both bounds."""

    low: Fraction
    high: Fraction
    units: frozenset[str]  # the normal forms of each accepted unit
    needs_unit: bool
    thousands: str
    verdict: Verdict = Verdict.RIGHT  # another one matches the guesses that get a certain reply

    def matches(self, guess: str) -> bool:
        return self.judge(guess) is self.verdict

    def judge(self, guess: str) -> Verdict:
        """The unit is judged first, so that a reply about it tells nothing of the value."""
        quantity = read_quantity(guess, self.thousands)
        if not quantity:
            return Verdict.NOT_A_NUMBER
        if quantity.unit and self.units.isdisjoint(unit_forms(quantity.unit)):
            return Verdict.WRONG_UNIT
        if self.needs_unit and not quantity.unit:
            return Verdict.NO_UNIT
        return Verdict.RIGHT if self.low <= quantity.value <= self.high else Verdict.WRONG_VALUE

    def form_of(self, guess: str) -> str:
        """Return a text that is the same for every way to write this number in this field."""
        quantity = read_quantity(guess, self.thousands)
        if not quantity:
            return " ".join(guess.casefold().split())
        if self.judge(guess) in (Verdict.WRONG_UNIT, Verdict.NO_UNIT):
            return f"{quantity.value} [{quantity.unit}]"
        return str(quantity.value)


@dataclass(frozen=True)
class ExpectedMistake:
    """A wrong answer that has a reply of its own. mistakes.py matches it."""

    accepted: tuple[Accepted | AcceptedNumber | NearMiss, ...]
    reply: str
    is_slip: bool = False  # such as a missing unit, which costs no wait and no credit
    question: int = 0  # in a quiz, the number of the question that it is about, or 0 for any
    text: str = ""  # the wrong answer as the author wrote it. A kind's own mistakes have none
    field: int = 0  # the number of the field that it is about, or 0 for any


@dataclass(frozen=True)
class SharedWords:
    """Words that some fields take in any order, though no two of them take the same word."""

    fields: tuple[int, ...]
    words: tuple[tuple[Accepted | AcceptedNumber, ...], ...]  # the spellings of each

    def are_used_once(self, guesses: Sequence[str]) -> bool:
        fitting = [
            [n for n, word in enumerate(self.words) if any(it.matches(guess) for it in word)]
            for guess in (guesses[index] for index in self.fields)
        ]
        return can_pair_off(fitting)


@dataclass(frozen=True)
class Answer:
    """What solves a puzzle. With one part the whole code is judged, otherwise each field is."""

    parts: tuple[tuple[Accepted | AcceptedNumber, ...], ...]
    example: str  # a right code
    description: str  # the solution in words, for the author
    bank: tuple[str, ...] = ()  # the tokens that fill the fields, if each can be used only once
    option_texts: Mapping[str, str] = field(default_factory=dict, hash=False)  # by token
    field_labels: tuple[str, ...] = ()  # what each field asks about, as in a match
    shared_words: tuple[SharedWords, ...] = ()
    questions: tuple["Answer", ...] = ()  # of a quiz, which has these in place of parts
    mistakes: tuple[ExpectedMistake, ...] = ()  # the first that matches a wrong code replies
    hints: tuple[str, ...] = ()
    explanations: tuple[str, ...] = ()

    def accepts(self, code: str) -> bool:
        if self.questions:
            codes = codes_of_questions(code)
            return len(codes) == len(self.questions) and all(
                each.accepts(own) for each, own in zip(self.questions, codes, strict=True)
            )
        guesses = code.split(FIELD_SEPARATOR) if len(self.parts) > 1 else [code]
        if len(guesses) != len(self.parts) or (self.bank and Counter(guesses) - Counter(self.bank)):
            return False
        return all(
            any(each.matches(guess) for each in part)
            for guess, part in zip(guesses, self.parts, strict=True)
        ) and all(shared.are_used_once(guesses) for shared in self.shared_words)

    def readable(self, code: str) -> str:
        """Put what a player sent into words, right or wrong: options' texts, not their tokens."""
        if self.questions:
            asked = enumerate(zip(self.questions, codes_of_questions(code), strict=False), start=1)
            return "; ".join(f"{number}. {each.readable(own)}" for number, (each, own) in asked)
        values = re.split("[\n ]" if self.option_texts else FIELD_SEPARATOR, code)
        texts = [self.option_texts.get(value, value) or "…" for value in values]
        if not self.field_labels:
            return ", ".join(texts)
        labelled = zip(self.field_labels, texts, strict=False)
        return "; ".join(f"{label}: {text}" for label, text in labelled)


def typed_answer(accepted: Sequence[str], spelling: Spelling, language: str = "en") -> Answer:
    """Make the answer of one field, which takes any of these texts."""
    return typed_answers([accepted], spelling, language)


def typed_answers(
    fields: Sequence[Sequence[str]], spelling: Spelling, language: str = "en"
) -> Answer:
    """Make the answer of several fields, each of which takes any of its own texts."""
    forms = (
        _on_any_keyboard(it) if spelling is Spelling.LENIENT else it for it in map(_typable, fields)
    )
    parts = tuple(
        tuple(each for text in texts for each in _accepted(text, spelling, language))
        for texts in forms
    )
    firsts = [" ".join(_typable(texts)[0].split()) for texts in fields]
    return Answer(parts, FIELD_SEPARATOR.join(firsts), ", ".join(firsts))


def codes_of_questions(code: str) -> list[str]:
    """Split the code of a quiz into that of each question."""
    questions: list[list[str]] = [[]]
    for value in code.split(FIELD_SEPARATOR):
        if value == END_OF_QUESTION:
            questions.append([])
        else:
            questions[-1].append(value)
    return [FIELD_SEPARATOR.join(values) for values in questions]


def code_from_form(fields: Iterable[tuple[str, str]]) -> str:
    """Join the values of the fields named `code` or `code-…`, in the order of the page."""
    values = (value for name, value in fields if name == "code" or name.startswith("code-"))
    return FIELD_SEPARATOR.join(values)[:MAX_CODE_LENGTH]


# Asked for a percentage, a player may add the sign. 0.5% for 0.5 is a real mistake, though.
_PERCENTAGE = re.compile("[1-9][0-9]?(?:[.,][0-9]{1,2})?|100")
_CLOCK_TIME = re.compile(r"([01]?[0-9]|2[0-3])([0-5][0-9])")
# The commas of (1,20) and of "2, 10" are no decimal marks, so the zeros after them count.
_LIST_OF_NUMBERS = re.compile(r"[0-9], [0-9]|[(\[{][^()]*[0-9],[0-9]")
# Other ways to type what an answer has, chiefly the signs that a keyboard lacks.
_OTHER_WAYS = (
    (r'^["“„«‘\'](?=.*\s)([^"“”«»‘’\']+)["”“»’\']$', r"\1"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("→", "->"),
    ("±", "+/-"),
    ("(?<![Ά-ώ])π(?![Ά-ώ])", "pi"),
    (r"√ ?(?:\(([^()]*)\)|([0-9.]+|[a-z]))", r"sqrt(\1\2)"),
    (r"(?<=[0-9⁰¹²³⁴-⁹]) ?[×*] ?(?=[0-9])", "x"),
    (r"(?<=[0-9]) ?x ?(?=10[\^⁻⁰¹²³⁴-⁹])", "*"),
)


def _on_any_keyboard(texts: Sequence[str]) -> list[str]:
    """Add each text with one of its signs typed another way, or all: x <= 3 for x ≤ 3."""
    choices = [(), *([each] for each in _OTHER_WAYS), _OTHER_WAYS]
    return [*dict.fromkeys(rewrite(text, ways) for ways in choices for text in texts)]


def _typable(texts: Sequence[str]) -> list[str]:
    """Add each text with its formulas as a player would type them: x² for $x^2$."""
    return [*dict.fromkeys(each for text in texts for each in (formulas_as_text(text), text))]


def _accepted(text: str, spelling: Spelling, language: str) -> Iterator[Accepted]:
    """Yield a normal form for each way in which a guess at this text may be read."""
    if spelling is Spelling.EXACT:
        yield Accepted(normalise(text, Rule(spelling)), Rule(spelling))
        return
    plain, thousands = as_on_keyboard(text), thousands_mark(language)
    if _LIST_OF_NUMBERS.search(plain) and not groups_thousands(text, thousands):
        thousands = ""
    is_list = bool(re.search("[0-9], [0-9]", plain)) and not re.search("[0-9][.,][0-9]", plain)
    for letters in letter_tables(language) if spelling is Spelling.LENIENT else [{}]:
        rule = Rule(spelling, letters, thousands, is_formula=_is_formula(plain), is_list=is_list)
        yield _under_rule(text, rule)
        if spelling is Spelling.LENIENT and (articles := _articles_before(plain, language)):
            yield _under_rule(text, replace(rule, articles=articles))
        # Digit for digit too: 3,142 is then right for 3.142.
        has_decimal = thousands and re.search("[0-9][.,] ?[0-9]", plain)
        if has_decimal and not groups_thousands(text, thousands):
            yield _under_rule(text, replace(rule, thousands=""))
    if _PERCENTAGE.fullmatch(plain):
        yield from _accepted(f"{text}%", spelling, language)
    if spelling is Spelling.ACCENTED and (time := _CLOCK_TIME.fullmatch(plain)):
        yield Accepted(f"{time[1]}.{time[2]}", Rule(spelling))


def _articles_before(text: str, language: str) -> tuple[str, ...]:
    """Return the articles that do not count at the start of this answer, or of a guess at it."""
    articles, words = articles_of(language), text.split()
    if articles == articles_of("en") and (own := _OPTIONAL_ARTICLE.match(text)):
        return (own[1].lower(),)
    is_words = "".join(words).isalpha() and _WORD.search(text) and not text.isupper()
    return articles if is_words and words[0].lower() not in articles else ()


def _under_rule(text: str, rule: Rule) -> Accepted:
    marks = punctuation_of(text, rule)
    if rule.is_formula:
        marks |= set("-()[]{}" if _OPERATOR.search(as_on_keyboard(text)) else "-")
    rule = replace(rule, marks="".join(sorted(marks)))
    return Accepted(normalise(text, rule), rule)


_LETTER = r"[^\W\d_]"
_VARIABLE = rf"(?<!{_LETTER})[a-zα-ω](?!{_LETTER})"
_TWO_VARIABLES = rf"(?<!{_LETTER})[a-zα-ω]{{2}}(?!{_LETTER})"
_FUNCTION = re.compile("sin|cos|tan|log|exp|sqrt")
_WORD = re.compile(f"{_LETTER}{{3}}")
# Only an English answer's own article may be left out: in other languages it shows a gender,
# which may be what is asked. The exceptions mean something else without their "a".
_OPTIONAL_ARTICLE = re.compile(
    r"(?!a (?:few|little|lot|major|minor|flat|sharp|natural|positive|negative|levels?)\b)"
    rf"(the|an?) (?={_LETTER}{{3}})",
    re.IGNORECASE,
)
_OPERATOR = re.compile(rf"[-+=^*<>√]|{_LETTER}/|/{_LETTER}")
_SUBTRACTION = re.compile(
    rf"(?:{_VARIABLE}|{_TWO_VARIABLES}) ?- ?(?:[0-9(]|{_VARIABLE})"
    rf"|(?:[0-9)]|{_VARIABLE}) ?- ?(?:{_VARIABLE}|{_TWO_VARIABLES})"
)
_CAPITAL_VARIABLE = rf"(?<!{_LETTER})[XYZN](?!{_LETTER})"
_ALGEBRA = re.compile(
    r"[+=^*/<>√(]| - |^-?[0-9.]*[a-zα-ω]{1,2}!?$"
    rf"|{_CAPITAL_VARIABLE}-(?:[0-9]|{_CAPITAL_VARIABLE})|[0-9]-{_CAPITAL_VARIABLE}"
)


def _is_formula(text: str) -> bool:
    """Tell x-1, X-1, 2x and E=mc^2 from COVID-19, B-52 and x-ray, by how the author wrote them."""
    has_word = _WORD.search(_FUNCTION.sub(" ", text))
    return bool(_SUBTRACTION.search(text) or (not has_word and _ALGEBRA.search(text)))
