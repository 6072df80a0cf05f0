"""What every kind of puzzle has."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, Self, cast

from app.world.answers import MAX_CODE_LENGTH, typed_answer
from app.world.model import Puzzle
from app.world.names import plain_name
from app.world.normal_form import Spelling
from app.world.problems import MistakeError
from app.world.puzzles.draw_keys import DrawnNumbers, Pool
from app.world.puzzles.teaching import TeachingKeys
from app.world.reading.file_keys import PictureName, Prose
from app.world.reading.keys import Boolean, Choice, Draft, Line
from app.world.reading.table import Table

KINDS: dict[str, type["PuzzleTable"]] = {}  # each table that makes a kind enters itself


class MalformedPuzzleError(Exception):
    """The keys of a puzzle do not fit together. The problem is shown at one of them."""

    def __init__(self, table: Table, key: str, mistake: MistakeError) -> None:
        self.key_path = (*table.key_path, key)
        self.mistake = mistake


def malformed(
    table: Table, key: str, message: str, advice: str = "", /, **details: Any
) -> MalformedPuzzleError:
    return MalformedPuzzleError(table, key, MistakeError(message, advice, **details))


def conflicting(table: Table, key: str, other_key: str) -> MalformedPuzzleError:
    """Report at the first of two keys that exclude each other."""
    message, advice = "A puzzle cannot have both {key} and {other_key}.", "Remove one of them."
    return malformed(table, key, message, advice, key=key, other_key=other_key)


class OpeningKeys(Table):
    """For the kinds that are handled, and whose last move can open the lock."""

    opens_itself = Boolean(
        "Opens by itself", "As soon as it is right, unless wrong tries cost something."
    )


class PuzzleTable(TeachingKeys):
    """A [puzzles.NAME]. Each kind is a subclass, which declares more keys and builds its puzzle."""

    makes: ClassVar[type[Puzzle]]
    label: ClassVar[str]  # the kind's name and what it is, in an author's words
    meaning: ClassVar[str]

    kind = Choice("Kind", "What the player has to do.", KINDS, required='"typed"')
    question = Prose("Question", "What the player is asked.")
    picture = PictureName("Picture", "Shown with the question. Players can enlarge it.")
    describe = Line("The picture in words", "For players who cannot see it.")
    graded = Boolean(
        "Counts towards the result", "Turn it off for a lock that is not a question.", default=True
    )
    numbers = DrawnNumbers(
        "Random numbers",
        "Write {a} in the question to show a. A typed or number answer can be a formula: a * b",
    )
    pool = Pool("Other questions", "Each game asks either the question above or one of these.")
    draft = Draft()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "makes" in vars(cls):
            KINDS[cls.makes.kind] = cls

    @classmethod
    def class_for(cls, data: Mapping[str, object]) -> type[Self]:
        written = next((value for key, value in data.items() if plain_name(key) == "kind"), "")
        kind = plain_name(written) if isinstance(written, str) else ""
        return cast(type[Self], KINDS.get(kind, cls))

    def puzzle(self, name: str) -> Puzzle:
        """Make the puzzle. A malformed one gets a placeholder, so that the rest can be checked."""
        problems = self.reading.problems
        known = len(problems.found)
        _read_every_key(self)
        if type(self) is PuzzleTable:
            # Without a kind, there is no telling which other keys are right.
            self.written = {key: value for key, value in self.written.items() if key in self.keys}
        elif not any(problem.is_fatal for problem in problems.found[known:]):
            try:
                return self.completed(self.build(name))
            except MalformedPuzzleError as error:
                error.mistake.note(problems, error.key_path)
        return Puzzle(name, self.question, typed_answer([name], Spelling.EXACT))

    def build(self, name: str) -> Puzzle:
        """Make the puzzle from keys that are each well formed, or raise MalformedPuzzleError."""
        raise NotImplementedError

    def completed(self, puzzle: Puzzle) -> Puzzle:
        """Check what a kind has built, and add what every kind has."""
        if len(puzzle.answer.example) > MAX_CODE_LENGTH:
            message = f"The whole answer is longer than {MAX_CODE_LENGTH} characters."
            raise malformed(self, "kind", message, "Shorten it, or make it two puzzles.")
        answer = self.with_teaching(puzzle.answer)
        opens_itself = isinstance(self, OpeningKeys) and self.opens_itself
        return replace(
            puzzle,
            answer=answer,
            picture=self.picture,
            describe=self.describe,
            opens_itself=opens_itself and not self.reading.wrong_tries_cost,
        )


def _read_every_key(table: Table) -> None:
    for key in table.keys.values():
        for child in key.tables_in(table):
            _read_every_key(child)
