"""A puzzle's question and answer as plain text, for its author or a teacher."""

from collections.abc import Sequence

from app.language import ENGLISH, Translations
from app.world import World
from app.world.code_marks import as_written
from app.world.formulas import formulas_as_text
from app.world.model import Puzzle
from app.world.prose import plain_text
from app.world.puzzles.cut_picture import PuzzleOfPieces
from app.world.puzzles.gaps import Gaps
from app.world.puzzles.quiz import Quiz
from app.world.puzzles.typed import Typed


def in_words(
    world: World, puzzle: Puzzle, words: Translations = ENGLISH
) -> tuple[list[str], list[str]]:
    """Return the lines of what is asked, and those of the solution."""
    questions, solutions = [plain(world, puzzle.question)], [solution(puzzle, words)]
    if puzzle.random_code:
        solutions = [words.gettext("Each game has its own code")]
    elif isinstance(puzzle, Typed):
        solutions = _any_of(puzzle.accepted, words)
    elif isinstance(puzzle, Gaps):
        questions.append("____".join(puzzle.texts))
        solutions = [", ".join(" ".join(_any_of(each, words)) for each in puzzle.accepted)]
    elif isinstance(puzzle, Quiz):
        solutions = []
        for number, each in enumerate(puzzle.questions, start=1):
            asked, right = in_words(world, each, words)
            questions.append(f"{number}. {' '.join(asked)}")
            solutions.append(f"{number}. {' '.join(right)}")
    return [formulas_as_text(it) for it in questions if it], [*map(formulas_as_text, solutions)]


def _any_of(accepted: Sequence[str], words: Translations) -> list[str]:
    return [accepted[0], *(words.gettext("or %(answer)s", answer=it) for it in accepted[1:])]


def solution(puzzle: Puzzle, words: Translations = ENGLISH) -> str:
    """The numbers of a picture's pieces mean nothing away from the pieces."""
    if isinstance(puzzle, PuzzleOfPieces):
        return words.gettext("The whole picture")
    return puzzle.answer.description


def plain(world: World, text: str) -> str:
    text = as_written(text, world.codes)
    return plain_text(text) if world.format > 1 else " ".join(text.split())
