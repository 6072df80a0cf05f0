"""The record of how each puzzle has gone, and the grade that follows from it.

static/js/export/reader/marks.js follows this.
"""

import string
from collections.abc import Collection, Mapping
from enum import IntEnum
from typing import NamedTuple

from app.play.digests import LENGTH, digests_of, pack, unpack
from app.world import State, World
from app.world.puzzles.teaching import MAX_HINTS

DIGEST_LENGTH = 3  # a world has far fewer puzzles than flags
MAX_WRONG_TRIES = 5  # a mark counts no further
DIGITS = f"{string.digits}{string.ascii_letters}-_"
BASE = len(DIGITS)


class Solved(IntEnum):
    FIRST_TRY = 0
    LATER = 1
    WITH_ANSWER = 2


CREDIT = {Solved.FIRST_TRY: 100, Solved.LATER: 25, Solved.WITH_ANSWER: 0}  # in percent


class Mark(NamedTuple):
    how: Solved = Solved.FIRST_TRY  # the best that is still possible, until it is first solved
    is_solved: bool = False
    shows_answer: bool = False
    wrong_tries: int = 0
    hints: int = 0

    def lowered_to(self, how: Solved) -> "Mark":
        return self if self.is_solved else self._replace(how=max(self.how, how))


Marks = Mapping[str, Mark]  # by puzzle


def graded_marks(
    world: World, state: State, marks: Marks, accepted: Collection[str] = ()
) -> dict[str, Mark]:
    """A puzzle that was solved before its world kept marks is known only by its flag.

    One whose answer a class's teacher has `accepted` is solved, even if it has yet to open.
    """
    graded = {name: marks.get(name, Mark()) for name in world.graded_puzzles}
    solved = graded.keys() & {*world.solved_puzzles(state), *accepted}
    return graded | {name: graded[name]._replace(is_solved=True) for name in solved}


def grade(marks: Marks) -> int:
    """Return the mean credit, from 0 to 100. A puzzle that is not solved earns none."""
    return sum(CREDIT[it.how] for it in marks.values() if it.is_solved) // len(marks)


def taught_digests(world: World) -> dict[str, str]:
    """Return what saves and pages call each puzzle that has a mark."""
    digests = puzzle_digests(world, DIGEST_LENGTH)
    return {name: digest for name, digest in digests.items() if name in world.taught_puzzles}


def puzzle_digests(world: World, length: int = LENGTH) -> dict[str, str]:
    """A hotspot's `code` is named after its view. The view's address is used, since that lasts."""
    lasting = {}
    for row in world.rows:
        if row.answer:
            scene = min(row.scenes)
            lasting[row.puzzle] = row.puzzle.replace(f"{scene}/", f"{world.addresses[scene]}/", 1)
    digests = digests_of(lasting.values(), length)
    return {name: digests[each] for name, each in lasting.items()}


def pack_marks(marks: Marks, digests: Mapping[str, str]) -> str:
    """Write each puzzle's digest, followed by its mark as two digits."""
    return pack(digests[name] + _as_digits(mark) for name, mark in marks.items())


def unpack_marks(packed: str, names_by_digest: Mapping[str, str]) -> dict[str, Mark]:
    return {
        name: _from_digits(each[DIGEST_LENGTH:])
        for each in unpack(packed, DIGEST_LENGTH + 2)
        if (name := names_by_digest.get(each[:DIGEST_LENGTH]))
    }


def _as_digits(mark: Mark) -> str:
    status = 4 * mark.how + 2 * mark.is_solved + mark.shows_answer
    number = (status * (MAX_WRONG_TRIES + 1) + mark.wrong_tries) * (MAX_HINTS + 1) + mark.hints
    return DIGITS[number // BASE] + DIGITS[number % BASE]


def _from_digits(digits: str) -> Mark:
    rest, hints = divmod(BASE * DIGITS.index(digits[0]) + DIGITS.index(digits[1]), MAX_HINTS + 1)
    status, wrong_tries = divmod(rest, MAX_WRONG_TRIES + 1)
    return Mark(Solved(status // 4), bool(status & 2), bool(status & 1), wrong_tries, hints)
