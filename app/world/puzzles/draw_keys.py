"""The keys that make a puzzle differ from game to game. reading/draws.py acts on them."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from app.world.arithmetic import NAME, Formula, parse_formula
from app.world.code_marks import MAX_RANDOM_LENGTH
from app.world.problems import MistakeError
from app.world.reading.keys import NOTHING, Number, TableList, as_table, as_text
from app.world.reading.table import Key, Table

MAX_POOL = 50
MAX_NAMES = 12
LARGEST_BOUND = 10**30
# These belong to one question, so the others of its pool do not take them over.
NOT_INHERITED = ("hints", "explanation", "replies", "pool", "draft")
# These are the same for all the questions of a pool.
NOT_IN_POOL = ("kind", "pool", "draft", "graded", "random_code", "opens_itself")


class NumberRange(NamedTuple):
    least: Fraction
    step: Fraction
    size: int  # how many numbers it has

    def at(self, index: int) -> Fraction:
        return self.least + index * self.step


class DrawnNumbers(Key[Mapping[str, NumberRange | Formula]]):
    """For each name a range, or a formula of the names before it. Letter case counts."""

    empty = NOTHING

    def parse(self, table: Table, value: object) -> Mapping[str, NumberRange | Formula]:
        written = as_table(value)
        if len(written) > MAX_NAMES:
            message = f"This has {len(written)} numbers, which is too many."
            raise MistakeError(message, f"Give at most {MAX_NAMES}.")
        found: dict[str, NumberRange | Formula] = {}
        # Ranges come first, so that a formula may stand above those that it uses.
        for name in sorted(written, key=lambda name: isinstance(written[name], str)):
            if not NAME.fullmatch(name):
                advice = "Use letters, such as a or speed."
                raise MistakeError("{text} cannot name a number.", advice, text=name)
            each = written[name]
            is_formula = isinstance(each, str)
            found[name] = (
                parse_formula(as_text(name, each), found) if is_formula else _range(name, each)
            )
        return found


class Pool(TableList[Table]):
    """More questions for a puzzle. Each is a table of the puzzle's own kind."""

    def __init__(self, label: str, meaning: str) -> None:
        super().__init__(label, meaning, Table)

    def parse(self, table: Table, value: object) -> tuple[Table, ...]:
        if isinstance(value, list) and len(value) > MAX_POOL:
            message = f"This has {len(value)} questions, which is too many."
            raise MistakeError(message, f"Give at most {MAX_POOL}, or make it two puzzles.")
        return super().parse(table, value)

    def tables_in(self, table: Table) -> Iterable[Table]:
        """Its tables are checked later, once they have the keys that they inherit."""
        self.of(table)
        return ()


class RandomCodeKeys(Table):
    random_code = Number(
        "Random code",
        "Its length. Each game gets a code of its own, in place of the answer.",
        1,
        MAX_RANDOM_LENGTH,
    )


def inherited(kind: type[Table], puzzle: Mapping[str, Any]) -> dict[str, Any]:
    """Return the keys that a question of a pool starts with. It must give its own answer."""
    required = {name for name, key in kind.keys.items() if key.required} - {"kind"}
    shared = kind.keys.keys() - required - set(NOT_INHERITED)
    return {key: value for key, value in puzzle.items() if key in shared}


def _range(name: str, written: object) -> NumberRange:
    example = f"Write: {name} = {{ min = 2, max = 9, step = 0.5 }}"
    bounds = {"step": 1, **written} if isinstance(written, dict) else {}
    if bounds.keys() != {"min", "max", "step"} or not all(map(_is_number, bounds.values())):
        message = "{text} needs a lowest and a highest number, or else a formula."
        raise MistakeError(message, in_file=example, text=name)
    least, most, step = (Fraction(repr(bounds[key])) for key in ("min", "max", "step"))
    if most < least:
        raise MistakeError("The highest {text} is below the lowest.", "Swap them.", text=name)
    if step <= 0:
        raise MistakeError("The step of {text} must be more than 0.", in_file=example, text=name)
    return NumberRange(least, step, math.floor((most - least) / step) + 1)


def _is_number(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return value == 0 or 1 / LARGEST_BOUND <= abs(value) <= LARGEST_BOUND
