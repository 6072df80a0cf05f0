"""Search every state that a player can reach, and the shortest way from each to an ending."""

import heapq
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from app.world.flow import deciding_flags
from app.world.model import World
from app.world.rules import Action, Flags, Row, State
from app.world.step import apply, offered

MAX_STATES = 100_000

# The cost of a click is 1. These are avoided while any ordinary way is left.
GAME_COST = 10**6
LEAP_COST = 10**3  # doing something before its clues have been found


class Click(NamedTuple):
    before: State
    action: Action
    after: State
    cost: int | None  # None for a code that the player could only have guessed
    row: Row


@dataclass(frozen=True)
class Survey:
    """Its states hold only the flags that decide where a player can go."""

    start: State
    deciding: Flags
    arrivals: dict[State, list[Click]]  # the first click of each is on a shortest way from start
    onward: dict[State, Click | None]  # the states that can be won; None at an ending
    complete: bool

    def place(self, state: State) -> State:
        """Return a player's state as this survey knows it."""
        return _keeping(self.deciding, state)

    def way_to(self, state: State) -> list[Click]:
        way = []
        while state != self.start:
            way.append(self.arrivals[state][0])
            state = way[-1].before
        return way[::-1]

    def way_out(self, state: State) -> Iterator[Click]:
        while click := self.onward[state]:
            yield click
            state = click.after


def survey(world: World, start: State, max_states: int = MAX_STATES) -> Survey:
    """Explore breadth first from a state, and stop once past `max_states`."""
    deciding = deciding_flags(world)
    start = _keeping(deciding, start)
    arrivals: dict[State, list[Click]] = {start: []}
    frontier = deque([start])
    while frontier and len(arrivals) <= max_states:
        for click in _clicks(world, frontier.popleft(), deciding):
            if click.after not in arrivals:
                frontier.append(click.after)
            arrivals.setdefault(click.after, []).append(click)
    complete = not frontier
    onward = _ways_out(world, arrivals) if complete else {}
    return Survey(start, deciding, arrivals, onward, complete)


def _keeping(flags: Flags, state: State) -> State:
    return state if state.flags <= flags else replace(state, flags=state.flags & flags)


def _clicks(world: World, state: State, deciding: Flags) -> Iterator[Click]:
    for row in offered(world, state):
        unprepared = None if row.answer else LEAP_COST
        cost = GAME_COST if row.game else 1 if row.clues <= state.flags else unprepared
        after = _keeping(deciding, apply(world, state, row))
        if after != state:
            yield Click(state, row.right_action(), after, cost, row)


def _ways_out(world: World, arrivals: dict[State, list[Click]]) -> dict[State, Click | None]:
    """Run Dijkstra's algorithm backwards from the endings."""
    order = count()
    queue: list[tuple[int, int, State, Click | None]] = [
        (0, next(order), state, None) for state in arrivals if state.closeup in world.endings
    ]
    onward: dict[State, Click | None] = {}
    while queue:
        distance, _, state, first = heapq.heappop(queue)
        if state in onward:
            continue
        onward[state] = first
        for click in arrivals[state]:
            if click.cost is not None and click.before not in onward:
                heapq.heappush(queue, (distance + click.cost, next(order), click.before, click))
    return onward
