"""Where a player can walk without changing anything, and the shortest way there."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from app.world.model import World
from app.world.proof.zones import is_free, is_portable
from app.world.rules import ANY_ITEM, THE_VIEW, Effect, Row, State
from app.world.step import apply

Position = tuple[str, str]  # a view, and the close-up or ending that is open there or ""
# The nearest come first. Each has the position before it, and the row that leads on from that.
Walkable = dict[Position, tuple[Position, Row] | None]

NO_EFFECT = Effect()


class Walker:
    def __init__(self, world: World, deciding: Iterable[str]) -> None:
        self._world = world
        self._deciding = frozenset(deciding)
        self._exits: dict[str, list[tuple[Row, bool]]] = defaultdict(list)
        for row in world.rows:
            if row.go and not (row.game or row.item == ANY_ITEM or is_portable(row)):
                for scene in row.scenes:
                    self._exits[scene].append((row, is_free(row, self._deciding)))

    def walkable(self, state: State, guessing: bool = False) -> Walkable:
        """Search breadth first. Unless it is guessing, it passes nothing before its clues."""
        views = self._world.views
        queue = [(state.view, state.closeup)]
        found: Walkable = {queue[0]: None}
        for position in queue:
            view, closeup = position
            for row, is_always_open in self._exits.get(closeup or view, ()):
                go = view if row.go == THE_VIEW else row.go
                target = (go, "") if go in views else (view, go)
                if target not in found and (is_always_open or self._is_open(row, state, guessing)):
                    found[target] = (position, row)
                    queue.append(target)
        return found

    def changes(self, row: Row, state: State) -> bool:
        """Tell whether a row would change a deciding flag or value."""
        return row.effect != NO_EFFECT and self.differ(state, apply(self._world, state, row))

    def differ(self, one: State, other: State) -> bool:
        """Tell whether two states differ in a deciding flag or value."""
        values = (name for name, number in one.values.items() if other.values[name] != number)
        return not (
            self._deciding.isdisjoint(values) and self._deciding.isdisjoint(one.flags ^ other.flags)
        )

    def _is_open(self, row: Row, state: State, guessing: bool) -> bool:
        is_explained = guessing or row.clues <= state.flags
        return is_explained and row.when.holds(state) and not self.changes(row, state)


def way_to(position: Position, walkable: Walkable) -> list[Row]:
    way = []
    while arrival := walkable[position]:
        position, row = arrival
        way.append(row)
    return way[::-1]


def standing_at(position: Position, state: State) -> State:
    return replace(state, view=position[0], closeup=position[1])
