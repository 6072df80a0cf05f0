"""A puzzle that is answered by typing."""

from dataclasses import dataclass

from app.world.answers import Spelling, typed_answer
from app.world.model import Puzzle
from app.world.puzzles.base import PuzzleTable
from app.world.puzzles.keys import Texts
from app.world.reading.keys import Boolean
from app.world.reading.table import Table


@dataclass(frozen=True)
class Typed(Puzzle):
    kind = "typed"

    is_number: bool  # whether a phone may offer digits alone

    @property
    def is_one_field(self) -> bool:
        return True


class SpellingKeys(Table):
    exact = Boolean("Exact spelling", "Capitals, accents, spaces and punctuation all count.")

    @property
    def spelling(self) -> Spelling:
        return Spelling.EXACT if self.exact else Spelling.LENIENT


class TypedTable(SpellingKeys, PuzzleTable):
    makes = Typed
    label = "Typed answer"
    meaning = "The player types a word, a number or a phrase."

    answer = Texts("Accepted answers", "Any one of these is right.", required='"1953"')

    def build(self, name: str) -> Typed:
        is_number = all(text.isdecimal() for text in self.answer)
        return Typed(name, self.question, typed_answer(self.answer, self.spelling), is_number)


def code_puzzle(name: str, code: str, file_format: int) -> Typed:
    """Make the puzzle that a hotspot's `code` is short for."""
    spelling = Spelling.ACCENTED if file_format == 1 else Spelling.LENIENT
    return Typed(name, "", typed_answer([code], spelling), code.isdecimal())
