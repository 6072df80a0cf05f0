"""A puzzle's question and answer as plain text, for its author or a teacher."""

from app.world import World
from app.world.code_marks import as_written
from app.world.formulas import formulas_as_text
from app.world.model import Puzzle
from app.world.prose import plain_text
from app.world.puzzles.cut_picture import PuzzleOfPieces
from app.world.puzzles.gaps import Gaps
from app.world.puzzles.quiz import Quiz
from app.world.puzzles.typed import Typed


def in_words(world: World, puzzle: Puzzle) -> tuple[list[str], list[str]]:
    """Return the lines of what is asked, and those of the solution."""
    questions, solutions = [plain(world, puzzle.question)], [solution(puzzle)]
    if puzzle.random_code:
        solutions = ["Each game has its own code"]
    elif isinstance(puzzle, Typed):
        solutions = [puzzle.accepted[0], *(f"or {text}" for text in puzzle.accepted[1:])]
    elif isinstance(puzzle, Gaps):
        questions.append("____".join(puzzle.texts))
        solutions = [", ".join(" or ".join(words) for words in puzzle.accepted)]
    elif isinstance(puzzle, Quiz):
        solutions = []
        for number, each in enumerate(puzzle.questions, start=1):
            asked, right = in_words(world, each)
            questions.append(f"{number}. {' '.join(asked)}")
            solutions.append(f"{number}. {' '.join(right)}")
    return [formulas_as_text(it) for it in questions if it], [*map(formulas_as_text, solutions)]


def solution(puzzle: Puzzle) -> str:
    """The numbers of a picture's pieces mean nothing away from the pieces."""
    return "The whole picture" if isinstance(puzzle, PuzzleOfPieces) else puzzle.answer.description


def plain(world: World, text: str) -> str:
    text = as_written(text, world.codes)
    return plain_text(text) if world.format > 1 else " ".join(text.split())
