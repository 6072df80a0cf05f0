"""Put the solver's findings into words."""

import threading
from dataclasses import dataclass

from app.world.model import World
from app.world.rules import State
from app.world.solve import MAX_STATES, Click, Survey, survey

MOVE_WORDS = {
    "forward": "go forward",
    "back": "step back",
    "left": "turn left",
    "right": "turn right",
}
MAX_CLICKS_TOLD = 8


@dataclass(frozen=True)
class Hint:
    nudge: str
    next_step: str = ""


class Guide:
    """Gives hints in one world, which it searches when the first one is asked for."""

    def __init__(self, world: World, max_states: int = MAX_STATES) -> None:
        self._world = world
        self._max_states = max_states
        self._from_start: Survey | None = None
        self._from_old_save: Survey | None = None
        self._searching = threading.Lock()

    def hint(self, state: State) -> Hint:
        found = self._survey(state)
        state = found.place(state)
        if not found.complete:
            return Hint("This world is too large for hints.")
        if state not in found.onward:
            return Hint("No ending can be reached from here. Start again.")

        way = []
        for click in found.way_out(state):
            way.append(click)
            if click.after.flags != state.flags or click.row.nudge:
                break
        if not way:
            return Hint("You have reached an ending.")
        return Hint(self._nudge_towards(way[-1]), self._directions(way))

    def _survey(self, state: State) -> Survey:
        with self._searching:
            if self._from_start is None:
                self._from_start = survey(self._world, self._world.start, self._max_states)
            state = self._from_start.place(state)
            if state in self._from_start.arrivals or not self._from_start.complete:
                return self._from_start
            # A game saved before the author's last edit can be where no new game leads.
            if self._from_old_save is None or state not in self._from_old_save.arrivals:
                self._from_old_save = survey(self._world, state, self._max_states)
            return self._from_old_save

    def _nudge_towards(self, click: Click) -> str:
        if nudge := click.row.nudge:
            return nudge
        if click.action.game:
            return "One of the games holds a prize."
        return f"There is more to do at “{self._world.views[click.before.view].title}”."

    def _directions(self, way: list[Click]) -> str:
        told = [describe(self._world, click) for click in way[:MAX_CLICKS_TOLD]]
        if len(way) > MAX_CLICKS_TOLD:
            told.append("ask again")
        sentence = ", then ".join(filter(None, [", ".join(told[:-1]), told[-1]]))
        return f"{sentence[0].upper()}{sentence[1:]}."


def describe(world: World, click: Click) -> str:
    """Say what the player does, without giving a code away."""
    action = click.action
    if action.game:
        return f"score {action.score} in {action.game.title()}"
    if action.name in MOVE_WORDS:
        return MOVE_WORDS[action.name]
    label = click.row.label
    return f"enter the code and choose “{label}”" if action.code else f"choose “{label}”"
