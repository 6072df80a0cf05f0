"""Make a puzzle with its draws: each question, with its numbers or its orders of options."""

import string
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from functools import cache, partial
from itertools import count

from app.world.arithmetic import Numbers
from app.world.draws import NO_SEED, Draws, PoolQuestion, RandomCode
from app.world.model import Puzzle
from app.world.problems import Problems
from app.world.puzzles import PuzzleTable
from app.world.puzzles.dials import Dials, DialsTable
from app.world.puzzles.draw_keys import NOT_IN_POOL, RandomCodeKeys, inherited
from app.world.puzzles.options import OptionsTable
from app.world.reading.code_placeholders import CodePlaceholders
from app.world.reading.drawn_numbers import NumberedQuestion, UnusableNumbersError
from app.world.reading.table import Table

MAX_NUMBER_SETS = 40  # for a puzzle, shared between the questions of its pool
MIN_NUMBER_SETS = 4  # for each question
# Each set is a copy of its puzzle in the page cache and in an export, so a world has a limit too.
NUMBER_SETS_IN_WORLD = 1600
MAX_ORDERS = 6
MAX_FRUITLESS_SHUFFLES = 12  # in a row, after which there is taken to be no further order


def number_sets_for_each(tables: Iterable[PuzzleTable]) -> int:
    """Return how many sets of numbers each of a world's puzzles may have."""
    numbered = sum(any("numbers" in each for each in (it, *it.pool)) for it in tables)
    return min(MAX_NUMBER_SETS, NUMBER_SETS_IN_WORLD // max(1, numbered))


def puzzle_with_draws(table: PuzzleTable, name: str, codes: CodePlaceholders, sets: int) -> Puzzle:
    """Make a puzzle's first draw, and check the others, which are built when they are needed."""
    if isinstance(table, RandomCodeKeys) and table.random_code:
        return _with_random_code(table, name, codes)
    shared, known = inherited(type(table), table.written), len(table.reading.problems.found)
    sets = max(MIN_NUMBER_SETS, sets // (1 + len(table.pool)))
    questions = [_question(table, name, sets)]
    first = questions[0].first
    if _has_failed(table, known):
        return first  # Its pool would inherit the mistake, and report it again.

    for entry in table.pool:
        known = len(table.reading.problems.found)
        own = type(table)(shared | _own_keys(entry), entry.key_path, table.reading)
        questions.append(_question(own, name, sets))
        own.check_all()
        if not _has_failed(own, known) and questions[-1].first.in_picture != first.in_picture:
            message = "Either all the questions of a pool lie over the picture, or none does."
            own.reading.problems.add(own.key_path, message, "Give each one an area, or none.")
    if not (table.pool or table.numbers or _may_shuffle(table)):
        return first
    return replace(first, draws=Draws(name, questions))


def _question(table: PuzzleTable, name: str, sets: int) -> PoolQuestion[Puzzle]:
    if table.written.get("numbers", {}) == {}:
        first = table.puzzle(name)
        return PoolQuestion(first, partial(_in_each_order, table, first))

    question = NumberedQuestion(table.written, table.numbers, table.reading.translations.tag)
    drawn = question.drawn(repr(table.key_path), sets)
    if not (table.numbers and _formulas_work(table, question, drawn)):
        # The formula would be reported a second time, as an answer that is no number.
        table.written |= {"answer": "1"} if table.kind == "number" else {}
        first = _trial(table, table.written).puzzle(name)
        return PoolQuestion(first, lambda: [first])

    usable = partial(_with_each_set, table, name, question, drawn)
    # If no set of numbers makes a puzzle, the first one shows why.
    numbers, first_usable = next(usable(), (drawn[0], None))
    table.written = question.filled(numbers)
    reported = table.puzzle(name)
    first = first_usable or reported
    built = cache(lambda: list(usable()))
    reworded = cache(lambda: _one_for_each_wording(question, built())[1:])
    return PoolQuestion(first, lambda: [it for _, it in built()] or [first], reworded)


def _one_for_each_wording(
    question: NumberedQuestion, draws: list[tuple[Numbers, Puzzle]]
) -> list[Puzzle]:
    """A question of a pool need not use all the numbers that it takes from its puzzle."""
    found: dict[str, Puzzle] = {}
    for numbers, puzzle in draws:
        found.setdefault(repr(question.filled(numbers)), puzzle)
    return list(found.values())


def _formulas_work(table: Table, question: NumberedQuestion, drawn: list[Numbers]) -> bool:
    try:
        question.check([*question.extremes(), *drawn])
    except UnusableNumbersError as error:
        error.mistake.note(table.reading.problems, (*table.key_path, *error.key_path))
        return False
    return True


def _with_each_set(
    table: PuzzleTable, name: str, question: NumberedQuestion, drawn: list[Numbers]
) -> Iterator[tuple[Numbers, Puzzle]]:
    """Leave out the sets that make no puzzle, as when two options come out the same."""
    for shuffle, numbers in enumerate(drawn):
        trial = _trial(table, question.filled(numbers))
        puzzle = _shuffled(trial, name, shuffle)
        if not _has_failed(trial, 0):
            yield numbers, puzzle


def _in_each_order(table: PuzzleTable, first: Puzzle) -> list[Puzzle]:
    """Keep only orders whose answers differ, so that a right option is in each place as often."""
    found, fruitless = {first.answer.example: first}, 0
    trial = _trial(table, table.written)
    for shuffle in count(1) if _may_shuffle(table) else ():
        puzzle = _shuffled(trial, first.name, shuffle)
        fruitless = fruitless + 1 if puzzle.answer.example in found else 0
        found.setdefault(puzzle.answer.example, puzzle)
        if len(found) == MAX_ORDERS or fruitless == MAX_FRUITLESS_SHUFFLES:
            break
    return list(found.values())


def _may_shuffle(table: PuzzleTable) -> bool:
    return isinstance(table, OptionsTable) and not isinstance(table, DialsTable)


def _shuffled(table: PuzzleTable, name: str, shuffle: int) -> Puzzle:
    """Every kind shuffles its options by the puzzle's name, so another name gives another order."""
    return replace(table.puzzle(f"{name}/{shuffle}" if shuffle else name), name=name)


def _trial(table: PuzzleTable, written: Mapping[str, object]) -> PuzzleTable:
    """Return a table of the same kind, whose problems are not the world's."""
    reading = copy(table.reading)
    reading.problems = Problems(table.reading.problems.file)
    own = {key: value for key, value in written.items() if key not in ("numbers", "pool")}
    return type(table)(own, table.key_path, reading)


def _has_failed(table: Table, known: int) -> bool:
    return any(problem.is_fatal for problem in table.reading.problems.found[known:])


def _own_keys(entry: Table) -> dict[str, object]:
    for key in NOT_IN_POOL:
        if key in entry:
            message = "{key} is the same for all the questions of a pool."
            entry.complain(key, message, "Remove it here.", key=key)
    return {key: value for key, value in entry.written.items() if key not in NOT_IN_POOL}


def _with_random_code(table: PuzzleTable, name: str, codes: CodePlaceholders) -> Puzzle:
    for key in ("answer", "pool", "numbers"):
        if key in table:
            message = "A puzzle cannot have both {key} and {other_key}."
            table.complain(key, message, "Remove one of them.", key=key, other_key="random_code")
    marks = codes.marks[name]
    faces = (table.faces if isinstance(table, DialsTable) else ()) or tuple(string.digits)
    # The puzzle is built round a stand-in of the right length, which no game has to enter.
    stand_in = [faces[-1]] * (len(marks) - 1)
    table.written["answer"] = stand_in if isinstance(table, DialsTable) else "".join(stand_in)
    puzzle = table.puzzle(name)
    tokens = tuple(face.token for face in puzzle.faces) if isinstance(puzzle, Dials) else faces
    code = RandomCode(name, len(stand_in), faces, tokens, marks)
    codes.check_shown(name)
    return replace(puzzle, answer=code.answer(puzzle.answer, NO_SEED), random_code=code)
