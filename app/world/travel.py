"""Where a tour's addresses and its map can take a visitor."""

from collections.abc import Callable
from dataclasses import replace

from app.world.model import World
from app.world.rules import THE_VIEW, Row, State

Position = tuple[str, str]  # a view, and the close-up that is open there or ""


def travel(world: World, state: State, scene: str) -> State | None:
    """Return the state at a scene, or None if a lock is in the way. Flags and values never change.

    Only a tour allows it. A game has to be walked.
    """
    if scene == state.scene:
        return state
    if not world.is_tour or scene not in world.scenes:
        return None

    def is_open(row: Row) -> bool:
        asks_for_something = row.answer or row.item or row.game
        has_a_price = row.effect.clears or row.effect.assigns or row.effect.adds
        return not (asks_for_something or has_a_price) and row.when.holds(state)

    here = (state.view, state.closeup)
    found = _walk(world, here, scene, is_open)
    # A one-way exit is no lock. Where no way at all leads there, the visitor may go round again.
    if not found and not _walk(world, here, scene, lambda row: True):
        found = _walk(world, (world.start.view, ""), scene, is_open)
    return replace(state, view=found[0], closeup=found[1], remark="") if found else None


def _walk(
    world: World, start: Position, scene: str, is_open: Callable[[Row], bool]
) -> Position | None:
    """Find the nearest position that shows a scene, by rows that are open."""
    queue, seen = [start], {start[1] or start[0]}
    for view, closeup in queue:
        if (closeup or view) == scene:
            return view, closeup
        for row in world.rows_in(closeup or view):
            beyond = view if row.go == THE_VIEW else row.go
            if beyond and beyond not in seen and is_open(row):
                seen.add(beyond)
                queue.append((beyond, "") if beyond in world.views else (view, beyond))
    return None
