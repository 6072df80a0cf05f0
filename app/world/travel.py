"""Where the map, and a tour's addresses, can take a player.

Travelling is walking. In a tour, each door on the way is taken in turn, and sets its flags. In a
game it takes only the ways that change nothing, so it skips no part of the story.
"""

from collections import deque
from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from typing import NamedTuple

from app.world.model import World
from app.world.rules import THE_VIEW, Row, State
from app.world.step import apply


class Arrival(NamedTuple):
    view: str
    closeup: str


def travel(world: World, state: State, scene: str) -> State | None:
    """Return the state at a scene, or None if a lock is in the way. A game has to be walked."""
    if scene == state.scene:
        return state
    if not world.is_tour or scene not in world.scenes:
        return None
    arrived = _walk(world, state, scene, _is_free) or _go_round_again(world, state, scene)
    return arrived and replace(arrived, remark="")


def free_arrivals(world: World) -> Iterator[State]:
    """Yield the state in each scene of a tour that a newcomer can come to by its address."""
    return _arrivals(
        world, world.start, lambda row, state: row.go not in world.endings and _is_free(row, state)
    )


def scene_destination(scene: str) -> str:
    """Name one view or close-up as somewhere to go. Any other destination is a location's name."""
    return f"SCENE {scene}"


def free_walks(world: World, state: State, known: Container[str]) -> dict[str, Arrival]:
    """Return where a player would arrive at each destination that is a free walk away.

    The walk stays within the `known` locations.
    """
    arrivals: dict[str, Arrival] = {}
    queue, seen = deque([(state.view, state.scene)]), {state.scene}
    while queue:
        view, scene = queue.popleft()
        arrivals[scene_destination(scene)] = Arrival(view, "" if scene == view else scene)
        if scene == view:
            arrivals.setdefault(world.views[view].location, Arrival(view, ""))
        for row in world.rows_in(scene):
            go = view if row.go == THE_VIEW else row.go
            if not go or go in seen or go in world.endings:
                continue
            beyond = world.views.get(go)
            if (not beyond or beyond.location in known) and _changes_nothing(world, row, state):
                seen.add(go)
                queue.append((go if beyond else view, go))
    return arrivals


def _changes_nothing(world: World, row: Row, state: State) -> bool:
    if row.answer or row.item or row.game or not row.when.holds(state):
        return False
    after = apply(world, state, row)
    return (after.flags, after.values) == (state.flags, state.values)


def _go_round_again(world: World, state: State, scene: str) -> State | None:
    """A one-way exit is no lock. Where no way at all leads to a scene, walk there from the start.

    That is refused if a door has closed behind the visitor, who could then never come back here.
    """

    def at_start(other: State) -> State:
        return replace(other, view=world.start.view, closeup="")

    if _walk(world, state, scene, lambda row, _: True):
        return None
    arrived = _walk(world, at_start(state), scene, _is_free)
    can_return = arrived and _walk(world, at_start(arrived), state.scene, _is_offered)
    return arrived if can_return else None


def _is_offered(row: Row, state: State) -> bool:
    return row.when.holds(state)


def _is_free(row: Row, state: State) -> bool:
    asks_for_something = row.answer or row.item or row.game
    has_a_price = row.effect.clears or row.effect.assigns or row.effect.adds
    return not (asks_for_something or has_a_price) and row.when.holds(state)


def _walk(
    world: World, start: State, scene: str, can_take: Callable[[Row, State], bool]
) -> State | None:
    return next((it for it in _arrivals(world, start, can_take) if it.scene == scene), None)


def _arrivals(
    world: World, start: State, can_take: Callable[[Row, State], bool]
) -> Iterator[State]:
    """Search breadth first. A door that sets a new flag is tried after every way that sets none."""
    plain, flagged, seen = deque([start]), deque[State](), set()
    while plain or flagged:
        state = (plain or flagged).popleft()
        if state.scene not in seen:
            yield state
            seen.add(state.scene)
            for row in world.rows_in(state.scene):
                if row.go and row.go not in seen and can_take(row, state):
                    queue = plain if row.effect.sets <= state.flags else flagged
                    queue.append(apply(world, state, row))
