"""What the page shows of a puzzle's replies, hints and explanation, and of the grade.

static/js/export/reader/teaching.js follows this, with the same `PuzzleHtml`.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from app.play import Edition, Playthrough
from app.play.marks import CREDIT, Mark, grade, graded_marks
from app.play.tries import may_show_answer, seconds_to_wait
from app.room.parts import slot_html
from app.world import World
from app.world.model import Puzzle
from app.world.puzzles.cut_picture import PuzzleOfPieces
from app.world.step import offered

MACROS = "room/teaching.html"
HELP_SLOT = "help-"  # followed by a puzzle's digest
OUTCOMES = ("first-try", "later", "with-answer")  # in the order of `Solved`
UNSOLVED, WAIVED = "unsolved", "waived"
CREDITS = tuple(CREDIT.values())  # of those outcomes


class PuzzleHtml(NamedTuple):
    """Each piece that may be shown of one puzzle. A page holds only those that are due."""

    replies: list[str]
    hints: list[str]
    hint_buttons: list[str]  # each asks for that hint, on the puzzle's form
    hint_offers: list[str]  # the same, beside the room's own hint
    answer: str
    explanation: str
    question: str  # for the list at the ending
    solution: str  # for that list too


def puzzle_html(world: World, puzzle: Puzzle, digest: str) -> PuzzleHtml:
    answer, count = puzzle.answer, len(puzzle.answer.hints)
    numbers = range(1, count + 1)
    label = next(row.label for row in world.rows if row.puzzle == puzzle.name)
    # The numbers of a picture's pieces mean nothing away from the pieces.
    lists_solution = world.grades_tries and not isinstance(puzzle, PuzzleOfPieces)
    return PuzzleHtml(
        replies=[_html("mistake", each.reply, each.is_slip) for each in answer.mistakes],
        hints=[_html("hint", text, number) for number, text in enumerate(answer.hints, start=1)],
        hint_buttons=[_html("hint_button", number, count) for number in numbers],
        hint_offers=[_html("hint_offer", digest, number) for number in numbers],
        answer=_html("answer", answer.description) if world.can_show_answers else "",
        explanation=_html("explanation", answer.explanations) if answer.explanations else "",
        question=_html("question", puzzle, label) if world.grades_tries else "",
        solution=_html("solution", answer.description) if lists_solution else "",
    )


@dataclass(frozen=True)
class Teaching:
    """Fills those slots of one player's page."""

    edition: Edition
    playthrough: Playthrough
    now: int
    render: Callable[[Puzzle], PuzzleHtml]
    waived: Collection[str] = ()  # the puzzles that a class's teacher opened, which are not solved
    accepted: Collection[str] = ()  # those that have yet to open for an answer that was accepted

    def help(self, digest: str) -> str:
        """Return what stands under a puzzle's fields."""
        world, progress = self.edition.world, self.playthrough.progress
        puzzle = self._puzzle(self.edition.puzzles_by_digest[digest])
        html, mark = self.render(puzzle), progress.mark(puzzle.name)
        mistake = progress.mistake if progress.answered == digest else 0
        seconds = seconds_to_wait(world, progress, puzzle.name, self.now)
        may_show = may_show_answer(world, puzzle.answer, mark)
        return "".join(
            [
                *(html.replies[mistake - 1 : mistake] if mistake else ()),
                _html("wait", seconds) if seconds else "",
                *html.hints[: mark.hints],
                html.answer if mark.shows_answer else "",
                *(() if mark.shows_answer else html.hint_buttons[mark.hints : mark.hints + 1]),
                _html("answer_button", world.grades_tries) if may_show else "",
            ]
        )

    def hint_offer(self, name: str) -> str:
        """Offer the next of a puzzle's own hints, if the player is at that puzzle."""
        state, progress = self.playthrough
        rows = offered(self.edition.world, state)
        if name not in self.edition.taught or all(row.puzzle != name for row in rows):
            return ""
        taken = progress.mark(name).hints
        return "".join(self.render(self._puzzle(name)).hint_offers[taken : taken + 1])

    def explanation(self) -> str:
        progress = self.playthrough.progress
        name = self.edition.puzzles_by_digest.get(progress.answered)
        return self.render(self._puzzle(name)).explanation if name and not progress.mistake else ""

    def progress(self) -> str:
        world, flags = self.edition.world, self.playthrough.state.flags
        opened = (name for name in world.graded_puzzles if world.solved_flags[name] in flags)
        accepted = (name for name in self.accepted if name in world.graded_puzzles)
        solved = sum(name not in self.waived for name in {*opened, *accepted})
        return _html("progress", solved, len(world.graded_puzzles))

    def results(self) -> str:
        state, progress = self.playthrough
        marks = graded_marks(self.edition.world, state, progress.marks, self.accepted)
        notes = _html("attempt", progress.restarts + 1) if progress.restarts else ""
        if not marks.keys().isdisjoint(self.waived):
            notes += _html("waivers", CREDITS[-1])
        rows = "".join(self._result(name, mark) for name, mark in marks.items())
        return _html("results", grade(marks), notes, rows, CREDITS)

    def _result(self, name: str, mark: Mark) -> str:
        html = self.render(self._puzzle(name))
        if not mark.is_solved:
            # The player may never have met it.
            return _html("result", WAIVED if name in self.waived else UNSOLVED, "", "", "")
        hints = _html("hints_used", mark.hints) if mark.hints else ""
        taught = html.solution + html.explanation
        outcome = WAIVED if name in self.waived else OUTCOMES[mark.how]
        return _html("result", outcome, html.question, hints, taught)

    def _puzzle(self, name: str) -> Puzzle:
        return self.edition.puzzle(self.playthrough, name)


def _html(macro: str, *arguments: object) -> str:
    return slot_html(macro, *arguments, template=MACROS)
