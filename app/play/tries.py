"""What a try at a puzzle does to a player's progress, and the waits and the help that follow.

static/js/export/reader/tries.js follows this.
"""

import hashlib

from app.play.marks import MAX_WRONG_TRIES, Mark, Solved
from app.play.playthrough import Playthrough, Progress, WrongTry
from app.world import Action, World
from app.world.answers import Answer
from app.world.normal_form import as_on_keyboard
from app.world.step import attempt

WAIT_SECONDS = (0, 0, 5, 10, 20, 30)  # by a mark's number of wrong tries
TRIES_BEFORE_ANSWER = 3
MAX_RECENT = 4  # wrong tries that are remembered


def seconds_to_wait(world: World, progress: Progress, puzzle: str, now: int) -> int:
    mark = progress.mark(puzzle)
    last = next((each for each in reversed(progress.recent) if each.puzzle == puzzle), None)
    # A try that seems to lie in the future means that the clock was set back.
    if not (world.waits_after_wrong and last) or mark.shows_answer or now < last.time:
        return 0
    return max(0, last.time + WAIT_SECONDS[mark.wrong_tries] - now)


def may_show_answer(world: World, answer: Answer, mark: Mark) -> bool:
    has_had_hints = 0 < len(answer.hints) <= mark.hints
    is_stuck = has_had_hints or mark.wrong_tries >= TRIES_BEFORE_ANSWER
    return world.can_show_answers and is_stuck and not mark.shows_answer


def opens_quietly(world: World, playthrough: Playthrough, action: Action) -> bool:
    """Tell whether this is the right answer to a puzzle that opens by itself."""
    _, row, succeeded = attempt(world, playthrough.state, action, playthrough.progress.seed)
    return bool(succeeded and row and row.answer and world.puzzles[row.puzzle].opens_itself)


def is_new_try(progress: Progress, puzzle: str, code: str) -> bool:
    """An empty try, or one that was made just now, tells the player nothing."""
    earlier = (each.code_digest for each in progress.recent if each.puzzle == puzzle)
    return bool(as_on_keyboard(code).strip()) and _code_digest(code) not in earlier


def after_wrong_try(progress: Progress, puzzle: str, code: str, now: int) -> Progress:
    mark = progress.mark(puzzle).lowered_to(Solved.LATER)
    mark = mark._replace(wrong_tries=min(mark.wrong_tries + 1, MAX_WRONG_TRIES))
    recent = (*progress.recent, WrongTry(puzzle, _code_digest(code), now))
    return progress.with_mark(puzzle, mark)._replace(recent=recent[-MAX_RECENT:])


def after_right_try(progress: Progress, puzzle: str) -> Progress:
    mark = progress.mark(puzzle)._replace(is_solved=True, shows_answer=False, wrong_tries=0)
    recent = tuple(each for each in progress.recent if each.puzzle != puzzle)
    return progress.with_mark(puzzle, mark)._replace(recent=recent)


def _code_digest(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()[:6]
