"""What can be told from a world's rows without searching its states, and so at any size."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from app.world.model import World
from app.world.proof.zones import components, edges_of, is_portable, written_by, zones_of
from app.world.rules import ANY_ITEM, THE_VIEW, Flags, Row


class Flow:
    """How a world's rows depend on each other. Rows go by their position in `world.rows`.

    A "name" is that of a flag or of a value.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self.rows = {index: row for index, row in enumerate(world.rows) if row.item != ANY_ITEM}
        self.reads = {index: _read_by(row) for index, row in self.rows.items()}
        self.deciding = self._deciding()
        self.writes = {index: written_by(row) & self.deciding for index, row in self.rows.items()}
        self.zones = zones_of(world, self.rows.values(), self.deciding)
        cleared = frozenset().union(*(row.effect.clears for row in self.rows.values()))
        self.lasting = world.settable_flags() - cleared  # once set, these stay set

    def requirements(self, row: Row) -> Flags:
        """Return the names that other rows must have set or changed before this one applies."""
        start = self.world.start
        unmet = (each.value for each in row.when.ranges if not each.holds(start.values[each.value]))
        return (row.when.needs - start.flags).union(unmet)

    @cached_property
    def play_order(self) -> list[int]:
        """List the rows as a thorough player would come to them, if nothing were ever lost.

        This player ignores `unless` and `clear`, so a row that is left out can never be taken.
        """
        in_scene = defaultdict(list)
        for index, row in self.rows.items():
            for scene in row.scenes:
                in_scene[scene].append(index)

        lacking: dict[int, set[str]] = {}  # by each row that the player has seen
        waiting = defaultdict(list)  # the rows that a name is news to
        ready: list[tuple[int, int, int]] = []
        order: dict[int, None] = {}
        known = set(self.world.start.flags)

        def offer(index: int) -> None:
            if not lacking[index] - known:
                heapq.heappush(ready, (self._reluctance(index, known), len(order), index))

        def enter(scene: str) -> None:
            for index in in_scene.pop(scene, ()):
                if index not in lacking:
                    lacking[index] = set(self.requirements(self.rows[index]))
                    for name in (lacking[index] | self.rows[index].clues) - known:
                        waiting[name].append(index)
                    offer(index)

        enter(self.world.start.view)
        while ready:
            if (index := heapq.heappop(ready)[2]) not in order:
                order[index] = None
                known |= (given := given_by(self.rows[index]))
                for name in given:
                    for other in waiting.pop(name, ()):
                        offer(other)
                enter(self.rows[index].go)
        return list(order)

    @cached_property
    def scenes_within_reach(self) -> Flags:
        """The scenes that the thorough player comes to. No real player comes to any other."""
        entered = (self.rows[index].go for index in self.play_order)
        return frozenset([self.world.start.view, *entered]) - {"", THE_VIEW}

    def linked_scenes(self) -> set[str]:
        """Return the scenes that some way leads to, whatever conditions stand in it."""
        onward = defaultdict(list)
        for row in self.rows.values():
            for scene in row.scenes:
                onward[scene].append(row.go)
        linked, pending = set(), [self.world.start.view]
        while pending:
            linked.add(scene := pending.pop())
            pending += onward.pop(scene, ())
        return linked

    def _deciding(self) -> Flags:
        """Find the names that can bear on where a player gets to, unlike a souvenir's."""
        pending: list[str] = []
        behind: dict[str, list[str]] = defaultdict(
            list
        )  # the names that decide whether one changes
        for index, row in self.rows.items():
            if row.go:
                pending += self.reads[index]
            for name in written_by(row):
                behind[name] += self.reads[index]

        deciding = set()
        while pending:
            deciding.add(name := pending.pop())
            pending += behind.pop(name, ())
        return frozenset(deciding)

    def _reluctance(self, index: int, known: set[str]) -> int:
        """Rank a row, so that the thorough player finishes one place before leaving it."""
        row = self.rows[index]
        if not row.clues <= known:
            return 3
        if row.go not in self.zones or is_portable(row):
            return 0
        return 1 if self._regions[row.go] == self._regions[min(row.scenes)] else 2

    @cached_property
    def _regions(self) -> dict[str, int]:
        """Number the scenes so that the number changes only where no way leads back."""
        edges = edges_of(self.rows.values())
        returns = [(target, source) for source, target in edges if target not in self.zones]
        return components(self.world.scenes, edges + returns)


def given_by(row: Row) -> Flags:
    """Return the flags that a row sets and the values that it changes."""
    return row.effect.sets.union(dict(row.effect.assigns), dict(row.effect.adds))


def _read_by(row: Row) -> Flags:
    names: list[Iterable[str]] = []
    for part in row.when.parts():
        names += part.needs, part.unless, (each.value for each in part.ranges)
    return row.clues.union(*names)
