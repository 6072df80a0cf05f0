"""What the session holds besides the state: the time, the counts, and how the last action went.

None of it changes what a player can do, so the rules and the solver know nothing of it.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.world import Action, World
from app.world.model import Ending
from app.world.rules import RESTART
from app.world.step import Outcome

SESSION_KEY = "progress"
MAX_ENTRY_BYTES = 300  # a longer wrong answer is not kept, so that the cookie keeps its size

NUDGE, NEXT_STEP = 1, 2


@dataclass(frozen=True)
class Progress:
    # A bit for each ending, in order of name. It outlasts a restart, so hints can lead to another.
    endings: int = 0

    # These are kept only in a world that shows them. Times are in seconds since 1970.
    started: int = 0  # at the first action
    ended: int = 0  # while the player is at an ending
    hints: int = 0
    wrong_tries: int = 0

    # These last until the next action.
    hint_level: int = 0
    failed: str = ""  # the action that was given a wrong answer or the wrong item
    entry: str = ""  # that answer
    sound: str = ""  # of an answer or an item that worked, which the page could not know before

    @classmethod
    def load(cls, session: Mapping[str, object]) -> "Progress":
        saved = session.get(SESSION_KEY)
        if not isinstance(saved, dict):
            return NO_PROGRESS
        fields = vars(NO_PROGRESS).items()
        return cls(
            **{key: saved[key] for key, blank in fields if type(saved.get(key)) is type(blank)}
        )

    def dump(self) -> dict[str, object]:
        saved = {key: value for key, value in vars(self).items() if value}
        return {SESSION_KEY: saved} if saved else {}

    def seconds_taken(self, now: int) -> int:
        return max(0, (self.ended or now) - self.started) if self.started else 0

    def endings_seen(self, world: World) -> frozenset[str]:
        return frozenset(name for name, bit in _ending_bits(world).items() if self.endings & bit)

    def after_action(self, world: World, action: Action, outcome: Outcome, now: int) -> "Progress":
        if action.name == RESTART:
            return Progress(self.endings)
        row = outcome.row
        is_wrong_answer = bool(row and row.answer and not outcome.succeeded)
        keeps_entry = is_wrong_answer and len(json.dumps(action.code)) <= MAX_ENTRY_BYTES
        latest = Progress(
            endings=self.endings | _ending_bits(world).get(outcome.state.scene, 0),
            failed=action.name
            if (action.item or is_wrong_answer) and not outcome.succeeded
            else "",
            entry=action.code if keeps_entry else "",
            sound=row.sound if row and outcome.succeeded and (row.answer or row.item) else "",
        )
        if not keeps_record(world):
            return latest
        return replace(
            latest,
            started=self.started or now,
            ended=(self.ended or now) if outcome.state.scene in world.endings else 0,
            hints=self.hints,
            wrong_tries=self.wrong_tries + is_wrong_answer,
        )

    def after_travel(self, world: World, now: int) -> "Progress":
        started = (self.started or now) if keeps_record(world) else 0
        return Progress(self.endings, started, hints=self.hints, wrong_tries=self.wrong_tries)

    def after_hint(self, world: World, level: int, now: int) -> "Progress":
        """Asking again for a hint that is already showing does not count."""
        if level <= self.hint_level:
            return self
        if not keeps_record(world):
            return replace(self, hint_level=level)
        return replace(self, hint_level=level, started=self.started or now, hints=self.hints + 1)


NO_PROGRESS = Progress()


def counts_hints(world: World) -> bool:
    endings = (world.scenes[name] for name in world.endings)
    return any(isinstance(ending, Ending) and ending.summary for ending in endings)


def keeps_record(world: World) -> bool:
    return bool(world.countdown_minutes) or counts_hints(world)


def _ending_bits(world: World) -> dict[str, int]:
    return {name: 1 << number for number, name in enumerate(sorted(world.endings))}
