"""A puzzle that is answered by typing."""

from dataclasses import dataclass

from app.world.answers import Spelling, typed_answer
from app.world.model import Puzzle
from app.world.puzzles.base import PuzzleTable
from app.world.reading.keys import String


@dataclass(frozen=True)
class Typed(Puzzle):
    kind = "typed"


class TypedTable(PuzzleTable):
    makes = Typed

    answer = String("Answer", "What the player must type.", required='"1953"')

    def puzzle(self, name: str) -> Typed:
        return Typed(name, self.question, typed_answer([self.answer or name], Spelling.LENIENT))


def code_puzzle(name: str, code: str, file_format: int) -> Typed:
    """Make the puzzle that a hotspot's `code` is short for."""
    spelling = Spelling.ACCENTED if file_format == 1 else Spelling.LENIENT
    return Typed(name, "", typed_answer([code], spelling))
