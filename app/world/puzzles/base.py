"""What every kind of puzzle has."""

from collections.abc import Mapping
from typing import ClassVar, Self, cast

from app.world.answers import Spelling, typed_answer
from app.world.model import Puzzle
from app.world.names import plain_name
from app.world.reading.file_keys import Prose
from app.world.reading.keys import Choice
from app.world.reading.table import Table

KINDS: dict[str, type["PuzzleTable"]] = {}  # each subclass of PuzzleTable enters itself


class PuzzleTable(Table):
    """A [puzzles.NAME]. Each kind is a subclass, which declares more keys and makes its puzzle."""

    makes: ClassVar[type[Puzzle]]

    kind = Choice("Kind", "What the player has to do.", KINDS, required='"typed"')
    question = Prose("Question", "What the player is asked.")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        KINDS[cls.makes.kind] = cls

    @classmethod
    def class_for(cls, data: Mapping[str, object]) -> type[Self]:
        written = next((value for key, value in data.items() if plain_name(key) == "kind"), "")
        kind = plain_name(written) if isinstance(written, str) else ""
        return cast(type[Self], KINDS.get(kind, cls))

    def puzzle(self, name: str) -> Puzzle:
        """Make the puzzle. One of an unknown kind gets a stand-in, so the rest can be checked."""
        self.written = {key: value for key, value in self.written.items() if key in self.keys}
        return Puzzle(name, self.question, typed_answer([name], Spelling.EXACT))
