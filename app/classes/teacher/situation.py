"""One team as the teacher sees it. It is worked out from the team's row alone, with no events."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from weakref import WeakKeyDictionary

from app.classes.model import Summary, Team
from app.classes.sharing import as_member, playthrough_of
from app.classes.teacher.hints import hints_for
from app.classes.teacher.passes import passes_in, passes_of, unopened_of
from app.classes.teacher.stuck import STUCK_AFTER_WRONG_TRIES, Code, Tries, Why, why_stuck
from app.classes.teacher.ways import Outlook, Step, Ways
from app.classes.teacher.wording import Wording
from app.play import Playthrough
from app.play.marks import grade, graded_marks
from app.room.loaded_world import LoadedWorld
from app.world import State
from app.world.step import offered


class Outcome(StrEnum):
    FIRST_TIME = "first-time"
    LATER = "later"
    SHOWN = "shown"
    WAIVED = "waived"
    UNSOLVED = "unsolved"  # in spite of tries
    UNANSWERED = "unanswered"  # most often because the team did not get that far


SOLVED = (Outcome.FIRST_TIME, Outcome.LATER, Outcome.SHOWN)
OUTCOME_WORDS = {
    Outcome.FIRST_TIME: "First time",
    Outcome.LATER: "At a later try",
    Outcome.SHOWN: "Saw the answer",
    Outcome.WAIVED: "Waived",
    Outcome.UNSOLVED: "Not solved",
    Outcome.UNANSWERED: "No answer given",
}


def outcome_of(summary: Summary, puzzle: str) -> Outcome:
    if (solve := summary.solved.get(puzzle)) is None:
        if puzzle in passes_in(summary):
            return Outcome.WAIVED  # The team has not come to it.
        return Outcome.UNSOLVED if puzzle in summary.wrong_tries else Outcome.UNANSWERED
    if solve.how in (Outcome.SHOWN, Outcome.WAIVED):
        return Outcome(solve.how)
    return Outcome.LATER if solve.wrong_tries else Outcome.FIRST_TIME


def only_saw_answer(summary: Summary, puzzle: str) -> bool:
    """Tell whether a team had a puzzle's answer shown, and has not solved it even so."""
    return puzzle in summary.extra.get("shown", ()) and outcome_of(summary, puzzle) not in SOLVED


def outcome_in_words(summary: Summary, puzzle: str) -> str:
    remark = " (saw the answer)" if only_saw_answer(summary, puzzle) else ""
    return OUTCOME_WORDS[outcome_of(summary, puzzle)] + remark


def hint_digest(hint: str) -> str:
    return hashlib.sha256(hint.encode()).hexdigest()[:8]


# Keyed by what a Ways does not refer to, so that it goes when its edition leaves the cache.
_by_edition: WeakKeyDictionary[object, Ways] = WeakKeyDictionary()


def ways_of(loaded: LoadedWorld) -> Ways:
    if loaded.edition not in _by_edition:
        _by_edition[loaded.edition] = Ways(loaded.world, loaded.policy)
    return _by_edition[loaded.edition]


@dataclass(frozen=True)
class Situation:
    loaded: LoadedWorld
    team: Team

    @property
    def ways(self) -> Ways:
        return ways_of(self.loaded)

    @property
    def is_finished(self) -> bool:
        return self.team.summary.finished is not None

    @property
    def solved_count(self) -> int:
        """The figure that every page and table shows. A waived puzzle is not solved."""
        summary = self.team.summary
        return sum(outcome_of(summary, name) in SOLVED for name in self.ways.counted_puzzles)

    @property
    def grade(self) -> int:
        """The result that the team's ending shows, or would show now. The world must have one."""
        state, progress = self._shared
        return grade(graded_marks(self.ways.world, state, progress.marks, unopened_of(self.team)))

    @cached_property
    def places(self) -> list[State]:
        members = self.team.members
        return [as_member(self._shared, each).state for each in members] or [self._shared.state]

    @property
    def seed(self) -> int:
        return self._shared.progress.seed

    @cached_property
    def _shared(self) -> Playthrough:
        return playthrough_of(self.loaded, self.team)

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.ways.world, self.seed)

    @cached_property
    def outlook(self) -> Outlook | None:
        solved = self.team.summary.solved
        return None if self.is_finished else self.ways.outlook(self.places, solved)

    @cached_property
    def why(self) -> Why:
        if self.is_finished:
            return Why(Code.UNKNOWN)
        summary = self.team.summary
        # Slips, such as misspellings, cost the team nothing, but they do hold it up.
        refused = Counter(summary.wrong_tries) + Counter(summary.slips)
        wrong = {it: n for it, n in refused.items() if it not in summary.solved}
        recent = (it for it in reversed(summary.latest_wrong) if it.seconds >= summary.progressed)
        tried = [it.puzzle for it in recent if it.puzzle in wrong]
        # A try at another puzzle does not get a team past one that it is stuck at.
        latest = max(tried, key=lambda it: wrong[it] >= STUCK_AFTER_WRONG_TRIES, default="")
        tries = Tries(wrong, latest, passes_of(self.team), summary.solved)
        return why_stuck(self.ways, self.places, tries)

    @cached_property
    def hinted_step(self) -> Step | None:
        """A team that is guessing is led to what it has missed."""
        why = self.why
        if why.code is Code.WAIVED_NOT_OPENED:
            return None
        return self.outlook.step if why.code is Code.GUESSING and self.outlook else why.step

    @cached_property
    def next_hint(self) -> str:
        """The first hint for where the team is that it has not had, or "" if none is left."""
        if (step := self.hinted_step) is None:
            return ""
        sent = self.team.summary.extra.get("hints_sent", ())
        hints = hints_for(self.ways.world, step, self._shared.progress, self._has_found(step))
        return next((hint for hint in hints if hint_digest(hint) not in sent), "")

    def _has_found(self, step: Step) -> bool:
        """Among several puzzles, a team could not tell which one a hint is for."""
        if self.why.wrong_tries or self._shared.progress.mark(step.row.puzzle).hints:
            return True
        in_sight = (offered(self.ways.world, state) for state in self.places)
        return any(
            {it.puzzle for it in rows if it.answer} == {step.row.puzzle} for rows in in_sight
        )

    def can_waive(self, puzzle: str) -> bool:
        is_settled = puzzle in self.team.summary.solved or puzzle in passes_of(self.team)
        return puzzle in self.ways.puzzles and not (is_settled or self.is_finished)
