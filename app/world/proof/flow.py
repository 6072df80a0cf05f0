"""Static analysis: what the rows show without a search of states, and so at any size."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property

from app.world.model import World
from app.world.proof.zones import (
    edges_of,
    is_portable,
    strongly_connected_components,
    written_by,
    zones_of,
)
from app.world.rules import ANY_ITEM, THE_VIEW, Flags, Row


class Flow:
    """How a world's rows depend on each other.

    A row is known by its index in `world.rows`. A "name" is the name of a flag or of a value.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self.rows = {index: row for index, row in enumerate(world.rows) if row.item != ANY_ITEM}
        self.reads = {index: _read_by(row) for index, row in self.rows.items()}
        self.relevant = self._cone_of_influence()
        self.writes = {index: written_by(row) & self.relevant for index, row in self.rows.items()}
        self.zones = zones_of(world, self.rows.values(), self.relevant)
        cleared = frozenset().union(*(row.effect.clears for row in self.rows.values()))
        self.permanent = world.settable_flags() - cleared  # once set, these stay set

    def prerequisites(self, row: Row) -> Flags:
        """Return the names that other rows must set or change before this one applies."""
        start = self.world.start
        unmet = (each.value for each in row.when.ranges if not each.holds(start.values[each.value]))
        return (row.when.needs - start.flags).union(unmet)

    @cached_property
    def play_order(self) -> list[int]:
        """List the rows in an order in which a player could come to them.

        This is the delete relaxation of classical planning: it ignores `unless` and `clear`, so
        nothing is ever lost. A row that it leaves out can never be taken in the real game.
        """
        return _RelaxedPlay(self).run()

    @cached_property
    def relaxed_scenes(self) -> Flags:
        """The scenes that `play_order` comes to. They include all that a real player can."""
        entered = (self.rows[index].go for index in self.play_order)
        return frozenset([self.world.start.view, *entered]) - {"", THE_VIEW}

    def linked_scenes(self) -> set[str]:
        """Return the scenes that a path from the start leads to, ignoring all conditions."""
        successors = defaultdict(list)
        for row in self.rows.values():
            for scene in row.scenes:
                successors[scene].append(row.go)
        linked, pending = set(), [self.world.start.view]
        while pending:
            linked.add(scene := pending.pop())
            pending += successors.pop(scene, ())
        return linked

    def _cone_of_influence(self) -> Flags:
        """Find the names that can affect where a player gets to. A souvenir's flag cannot."""
        pending: list[str] = []
        depends_on: dict[str, list[str]] = defaultdict(list)
        for index, row in self.rows.items():
            if row.go:
                pending += self.reads[index]
            for name in written_by(row):
                depends_on[name] += self.reads[index]

        relevant = set()
        while pending:
            relevant.add(name := pending.pop())
            pending += depends_on.pop(name, ())
        return frozenset(relevant)


class _Priority(IntEnum):
    """The relaxed play takes the lowest first, so it finishes one area before it enters another."""

    STAYS = 0
    NEW_VIEW = 1
    NO_RETURN = 2
    LACKS_CLUES = 3


class _RelaxedPlay:
    """Works out `Flow.play_order`."""

    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._rows_in = defaultdict(list)  # of each scene that has not been entered yet
        for index, row in flow.rows.items():
            for scene in row.scenes:
                self._rows_in[scene].append(index)
        edges = edges_of(flow.rows.values())
        ways_back = [(target, source) for source, target in edges if target not in flow.zones]
        self._regions = strongly_connected_components(flow.world.scenes, edges + ways_back)

        self._known = set(flow.world.start.flags)
        self._prerequisites: dict[int, Flags] = {}  # of each row that has been seen
        # A row is queued again when it gains a name, or when its target is entered another way.
        self._waiting_for_name: dict[str, list[int]] = defaultdict(list)
        self._leading_to: dict[str, list[int]] = defaultdict(list)
        self._queue: list[tuple[_Priority, int, int]] = []
        self._order: dict[int, None] = {}

    def run(self) -> list[int]:
        self._enter(self._flow.world.start.view)
        while self._queue:
            *_, index = heapq.heappop(self._queue)
            if index not in self._order:
                self._take(index)
        return list(self._order)

    def _take(self, index: int) -> None:
        row = self._flow.rows[index]
        self._order[index] = None
        self._known |= (given := given_by(row))
        for name in given:
            for other in self._waiting_for_name.pop(name, ()):
                self._enqueue(other)
        self._enter(row.go)

    def _enter(self, scene: str) -> None:
        for index in self._rows_in.pop(scene, ()):
            if index not in self._prerequisites:
                row = self._flow.rows[index]
                self._prerequisites[index] = self._flow.prerequisites(row)
                for name in (self._prerequisites[index] | row.clues) - self._known:
                    self._waiting_for_name[name].append(index)
                if row.go in self._rows_in:
                    self._leading_to[row.go].append(index)
                self._enqueue(index)
        for index in self._leading_to.pop(scene, ()):
            self._enqueue(index)

    def _enqueue(self, index: int) -> None:
        if self._prerequisites[index] <= self._known:
            priority, time = self._priority(self._flow.rows[index]), len(self._order)
            # New areas are explored depth first, which keeps the rows of each one together.
            heapq.heappush(self._queue, (priority, -time if priority else time, index))

    def _priority(self, row: Row) -> _Priority:
        if not row.clues <= self._known:
            return _Priority.LACKS_CLUES
        zones, here = self._flow.zones, min(row.scenes)
        is_new_view = row.go in zones and row.go in self._rows_in
        # A view that a shortcut passes by belongs with its zone, and not at the end of the game.
        if not is_new_view or is_portable(row) or zones[row.go] == zones.get(here):
            return _Priority.STAYS
        can_return = self._regions[row.go] == self._regions[here]
        return _Priority.NEW_VIEW if can_return else _Priority.NO_RETURN


def given_by(row: Row) -> Flags:
    """Return the flags that a row sets and the values that it changes."""
    return row.effect.sets.union(dict(row.effect.assigns), dict(row.effect.adds))


def _read_by(row: Row) -> Flags:
    names: list[Iterable[str]] = []
    for part in row.when.parts():
        names += part.needs, part.unless, (each.value for each in part.ranges)
    return row.clues.union(*names)
