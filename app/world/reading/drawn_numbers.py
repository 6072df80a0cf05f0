"""Draw a puzzle's numbers, and write them and the answer that follows into its keys."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from itertools import product
from typing import Any

from app.world.alphabets import thousands_mark
from app.world.arithmetic import NAME, Formula, NoResultError, Numbers, parse_formula
from app.world.draws import pick
from app.world.names import KeyPath, plain_name
from app.world.problems import MistakeError
from app.world.puzzles.draw_keys import NumberRange
from app.world.units import with_superscripts

KINDS_WITH_FORMULAS = ("number", "typed")
UNFILLED_KEYS = ("kind", "numbers", "pool")
MAX_DIGITS = 12  # significant ones, in a number that is shown or must be typed exactly
ROUNDED_DIGITS = 8  # in an answer that has a tolerance
MAX_PLAIN_EXPONENT = 15  # a number beyond this is written with a power of ten
PLACEHOLDER = re.compile(rf"\{{({NAME.pattern})\}}")
# Prices such as "${a} and ${b}" are no formula, since a space stands before the second sign.
LATEX = re.compile(r"(\$\$.+?\$\$|(?<!\\)\$(?!\s)[^$]+(?<![\s\\])\$(?![0-9{]))", re.DOTALL)
BEFORE_ARGUMENT = re.compile(r"(?:[\^_}\]]|\\[A-Za-z]+)\s*$")
# The argument of these is a unit, a word or a symbol, even if a number has the same name.
BEFORE_WORDS = re.compile(r"\\(?:text[a-z]*|math[a-z]+|operatorname|ce|vec|hat)\s*$")
POWER_SIGNS = ("^", "²", "³")
FACTOR_ENDINGS = tuple("0123456789)")


class UnusableNumbersError(Exception):
    """A formula is wrong, or fails for some of the numbers."""

    def __init__(self, key_path: KeyPath, mistake: MistakeError) -> None:
        self.key_path = key_path  # from the puzzle's table
        self.mistake = mistake


class NumberedQuestion:
    """A question's keys as they are written, with {name} where a number goes."""

    def __init__(
        self,
        written: Mapping[str, object],
        declared: Mapping[str, NumberRange | Formula],
        language: str,
    ) -> None:
        self._written, self._declared = written, declared
        self._ranges = {name: it for name, it in declared.items() if isinstance(it, NumberRange)}
        self._point = "," if thousands_mark(language) == "." else "."
        self._answers: dict[KeyPath, tuple[Formula, bool]] = {}  # each with whether it is exact

    def drawn(self, subject: str, count: int) -> list[Numbers]:
        """Return up to `count` different sets of numbers, which are the same at every load."""
        sizes = [each.size for each in self._ranges.values()]
        if math.prod(sizes) <= count:
            return [self._at(each) for each in product(*map(range, sizes))]
        found: dict[tuple[int, ...], None] = {}
        seed = 0
        while len(found) < count:
            seed += 1
            found[tuple(pick(seed, f"{subject}\n{n}", it) for n, it in enumerate(sizes))] = None
        return [self._at(each) for each in found]

    def extremes(self) -> Iterator[Numbers]:
        """Yield the sets at which a formula most often fails: the ends of each range, and zero."""
        lowest = {name: each.least for name, each in self._ranges.items()}
        highest = {name: each.at(each.size - 1) for name, each in self._ranges.items()}
        for name, each in self._ranges.items():
            yield lowest | {name: highest[name]}
            yield highest | {name: lowest[name]}
            if lowest[name] < 0 < highest[name] and not each.least % each.step:
                yield highest | {name: Fraction(0)}
        yield from (lowest, highest)

    def check(self, sets: Sequence[Numbers]) -> None:
        """Raise UnusableNumbersError unless every formula has a result for all of these."""
        self.filled(sets[0])  # finds the answers that are formulas
        for numbers in map(self._with_worked_out, sets):
            for (*at, _), (formula, is_exact) in self._answers.items():
                self._result(formula, numbers, tuple(at), is_exact=is_exact)

    def filled(self, drawn: Numbers) -> dict[str, object]:
        """Return the keys with these numbers in them."""
        return self._table(self._written, self._with_worked_out(drawn), ())

    def _with_worked_out(self, drawn: Numbers) -> Numbers:
        numbers = dict(drawn)
        for name, formula in self._declared.items():
            if not isinstance(formula, NumberRange):
                numbers[name] = self._result(formula, numbers, ("numbers", name), is_exact=True)
        return numbers

    def _at(self, indices: tuple[int, ...]) -> Numbers:
        pairs = zip(self._ranges.items(), indices, strict=True)
        return {name: each.at(index) for (name, each), index in pairs}

    def _table(self, table: Mapping[str, Any], numbers: Numbers, at: KeyPath) -> dict[str, object]:
        kind = plain_name(str(table.get("kind")))
        filled = {}
        for key, value in table.items():
            if key == "answer" and kind in KINDS_WITH_FORMULAS:
                is_exact = kind != "number" or not table.get("tolerance")
                texts = value if isinstance(value, list) else [value]
                results = [self._answer(it, kind, numbers, (*at, key), is_exact) for it in texts]
                filled[key] = results if isinstance(value, list) else results[0]
            elif key in UNFILLED_KEYS:
                filled[key] = value
            else:
                filled[self._text(key, numbers)] = self._value(value, numbers, (*at, key))
        return filled

    def _value(self, value: object, numbers: Numbers, at: KeyPath) -> object:
        if isinstance(value, list):
            return [self._value(each, numbers, (*at, n)) for n, each in enumerate(value)]
        if isinstance(value, dict):
            return self._table(value, numbers, at)
        return self._text(value, numbers) if isinstance(value, str) else value

    def _text(self, text: str, numbers: Numbers) -> str:
        if "{" not in text:
            return text

        def written(found: re.Match[str], *, is_latex: bool) -> str:
            """Bracket a negative number where -3² or 2-3 would mean something else."""
            shown = self._shown(number := numbers[found[1]], is_latex=is_latex)
            has_power = found.string.startswith(POWER_SIGNS, found.end())
            is_factor = found.string.endswith(FACTOR_ENDINGS, 0, found.start())
            return f"({shown})" if number < 0 and (has_power or is_factor) else shown

        def plain(found: re.Match[str]) -> str:
            return written(found, is_latex=False) if found[1] in numbers else found[0]

        def in_latex(found: re.Match[str]) -> str:
            """An argument keeps its braces, so that \\frac{a}{b} and x^{n} keep their meaning."""
            if found[1] not in numbers or BEFORE_WORDS.search(found.string, 0, found.start()):
                return found[0]
            shown = written(found, is_latex=True)
            is_argument = BEFORE_ARGUMENT.search(found.string, 0, found.start())
            return f"{{{shown}}}" if is_argument else shown

        pieces = enumerate(LATEX.split(text))
        return "".join(PLACEHOLDER.sub(in_latex if n % 2 else plain, each) for n, each in pieces)

    def _answer(
        self, text: object, kind: str, numbers: Numbers, at: KeyPath, is_exact: bool
    ) -> object:
        """An answer that names a number is a formula. A typed one with braces is a text."""
        if not isinstance(text, str) or numbers.keys().isdisjoint(NAME.findall(text)):
            return text
        if kind == "typed" and "{" in text:
            return self._text(text, numbers)
        if (*at, text) not in self._answers:
            try:
                self._answers[*at, text] = parse_formula(text, numbers), is_exact
            except MistakeError as mistake:
                raise UnusableNumbersError(at, mistake) from None
        formula, _ = self._answers[*at, text]
        return self._shown(self._result(formula, numbers, at, is_exact=is_exact))

    def _result(
        self, formula: Formula, numbers: Numbers, at: KeyPath, *, is_exact: bool
    ) -> Fraction:
        try:
            result = formula(numbers)
        except NoResultError as error:
            message = f"This formula {error} when {self._listed(numbers)}."
            mistake = MistakeError(message, "Change it, or the range of a number.")
            raise UnusableNumbersError(at, mistake) from None
        if Fraction(_decimal(result, MAX_DIGITS)) == result:
            return result
        if not is_exact:
            return Fraction(_decimal(result, ROUNDED_DIGITS))
        start = _decimal(result, ROUNDED_DIGITS)
        message = f"This formula gives {start}… when {self._listed(numbers)}, which is too long."
        advice = "Round it, as in round(a / b, 2), or give a number’s answer a tolerance."
        raise UnusableNumbersError(at, MistakeError(message, advice))

    def _listed(self, numbers: Numbers) -> str:
        return " and ".join(f"{name} is {self._shown(numbers[name])}" for name in self._ranges)

    def _shown(self, number: Fraction, *, is_latex: bool = False) -> str:
        """Write a number in full. Every one that gets here has a last digit."""
        exact = _decimal(number, digits=200)
        if abs(exponent := exact.adjusted()) <= MAX_PLAIN_EXPONENT:
            return f"{exact:f}".replace(".", self._point)
        digits = f"{exact:e}".partition("e")[0].replace(".", self._point)
        if is_latex:
            return rf"{digits} \times 10^{{{exponent}}}"
        return with_superscripts(f"{digits} × 10^{exponent}")


def _decimal(number: Fraction, digits: int) -> Decimal:
    context = Context(prec=digits)
    return context.divide(number.numerator, number.denominator).normalize(context)
