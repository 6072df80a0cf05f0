"""Find the questions that a game asks already, as when a corrected list is brought again."""

from collections.abc import Iterable, Sequence

from app.questions.question import Keys, Question
from app.world.puzzles.gaps import split_gaps

SAME = "The game has this question already."
CHANGED = (
    "The game has this question already, with another answer, hint or feedback."
    " Correct it under Puzzles, or tick this one and then delete the old one."
)


def repeats(questions: Sequence[Question], puzzles: Iterable[Keys]) -> dict[int, str]:
    """Return what to tell the author of each such question, by its index."""
    by_wording: dict[tuple[str, ...], list[Keys]] = {}
    for puzzle in puzzles:
        by_wording.setdefault(_wording(puzzle), []).append(puzzle)
    notes = {}
    for index, question in enumerate(questions):
        forms = [question.with_kind(kind).puzzle() for kind in question.kinds]
        pairs = [(form, it) for form in forms for it in by_wording.get(_wording(form), ())]
        if pairs:
            is_same = any(form.items() <= puzzle.items() for form, puzzle in pairs)
            notes[index] = SAME if is_same else CHANGED
    return notes


def _wording(puzzle: Keys) -> tuple[str, ...]:
    """Return what a puzzle asks, without the answers in its gaps."""
    return str(puzzle.get("question", "")), *split_gaps(str(puzzle.get("text", "")))[0]
