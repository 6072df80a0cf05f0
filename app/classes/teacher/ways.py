"""What the proof says lies between a team and an ending."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from app.world import State, World
from app.world.numbering import numbered_puzzles
from app.world.proof.clues import is_clued
from app.world.proof.planner import Advice, Planner
from app.world.proof.policy import Policy
from app.world.proof.walking import Walker, standing_at
from app.world.rules import THE_VIEW, Condition, Row
from app.world.step import apply, offered

CACHED_STATES = 2048


class Step(NamedTuple):
    row: Row
    state: State  # in which the row is taken, and so also where


class Outlook(NamedTuple):
    step: Step  # the next thing to do that is more than walking
    steps_left: int  # with that one


class Ways:
    """Answers for one world. Without a policy, as in a tour, it knows of no way to an ending."""

    def __init__(self, world: World, policy: Policy | None) -> None:
        self.world = world
        self._planner = Planner(world, policy) if policy else None
        self._obsolete_after = policy.obsolete_after if policy else {}
        relevant = policy.relevant if policy else [*world.settable_flags(), *world.values]
        self._walker = Walker(world, relevant, self._obsolete_after)
        self._zones = policy.zones if policy else {}
        self._first_views = {zone: view for view, zone in reversed(list(self._zones.items()))}
        self._advice = lru_cache(CACHED_STATES)(self._advise)
        self._open_puzzles = lru_cache(CACHED_STATES)(self._find_open_puzzles)

    @cached_property
    def puzzles(self) -> list[str]:
        return numbered_puzzles(self.world, (step.row for step in self.route(self.world.start)))

    @cached_property
    def counted_puzzles(self) -> list[str]:
        """Those that "7 of 12" counts, as on the pupils' own page."""
        graded = self.world.graded_puzzles
        return [name for name in self.puzzles if name in graded or not graded]

    def outlook(self, places: Sequence[State], solved: Collection[str] = ()) -> Outlook | None:
        """Look ahead from the member who has the least left to do. A known code is no step."""
        outlooks = (self._outlook(state, solved) for state in self.starting_points(places))
        return min(filter(None, outlooks), key=lambda each: each.steps_left, default=None)

    def route(self, state: State) -> list[Step]:
        """Follow the hints to an ending, and return every step but the walking."""
        steps: list[Step] = []
        while state.closeup not in self.world.endings and (advice := self._advice(state)):
            steps += self._steps(state, advice.way)
            state = apply(self.world, steps[-1].state, steps[-1].row)
        return steps

    def open_puzzles(self, places: Sequence[State]) -> dict[str, Step]:
        """Return each puzzle that a member could walk to and answer now."""
        found = map(self._open_puzzles, self.starting_points(places))
        return {name: step for each in found for name, step in each.items()}

    def starting_points(self, places: Sequence[State]) -> list[State]:
        """Merge the places between which one can always walk, so that walking needs no new plan."""
        return list(dict.fromkeys(map(self._starting_point, places)))

    def missing_clues(self, row: Row, state: State) -> frozenset[str]:
        has_them = is_clued(row, state, self._obsolete_after)
        return frozenset() if has_them else row.clues - state.flags

    def _starting_point(self, state: State) -> State:
        if state.closeup and not any(map(_is_way_back, self.world.rows_in(state.closeup))):
            return state
        view = self._first_views[self._zones[state.view]] if self._zones else state.view
        return standing_at((view, ""), state)

    def _find_open_puzzles(self, state: State) -> dict[str, Step]:
        found: dict[str, Step] = {}
        for position in self._walker.walkable(state, guessing=True):
            there = standing_at(position, state)
            for row in offered(self.world, there):
                if row.answer:
                    found.setdefault(row.puzzle, Step(row, there))
        return found

    def _advise(self, state: State) -> Advice | None:
        return self._planner.advise(state, self.world.endings) if self._planner else None

    def _outlook(self, state: State, solved: Collection[str]) -> Outlook | None:
        advice = self._advice(state)
        if not (advice and advice.way):
            return None
        *locks, last = self._steps(state, advice.way)
        steps = [*(each for each in locks if each.row.puzzle not in solved), last]
        # A plan holds the last step of the way, but not the walk into the ending.
        return Outlook(steps[0], len(steps) + len(advice.plan))

    def _steps(self, state: State, way: list[Row]) -> Iterator[Step]:
        """Yield a way's last row, after any locks that are passed on the walk to it."""
        for number, row in enumerate(way, start=1):
            if row.answer or row.item or number == len(way):
                yield Step(row, state)
            state = apply(self.world, state, row)


def _is_way_back(row: Row) -> bool:
    return row.is_move and row.go == THE_VIEW and row.when == Condition()
