"""Lay out the chart of which puzzle needs which, in pixels."""

from collections import Counter, defaultdict
from statistics import mean
from typing import NamedTuple

from app.world import World
from app.world.model import Point
from app.world.names import KeyPath
from app.world.proof import puzzle_needs
from app.world.rules import Row

TASK = (190, 72)
ARROW_LENGTH = 48  # from one rank to the next
GAP = 14  # between the cards and lanes of one rank
RANKS_IN_A_WINDOW = 4
MARGIN = 24

# A rank and a task. It is the task's card in the task's own rank. In an earlier one it is a
# lane, which is kept free for the arrows that pass through on their way to that task.
Slot = tuple[int, KeyPath]


class Task(NamedTuple):
    row: Row
    centre: Point
    needs: list[Row]
    is_ending: bool


class Arrow(NamedTuple):
    """Bends from one rank into the next. In a lane, it then runs straight through that."""

    start: Point
    end: Point
    is_lane: bool


class PuzzleChart:
    """Each puzzle stands in a later rank than those that it needs, and no arrow passes behind one.

    The ranks run to the right (axis 0). A long chain runs down (axis 1), to be read by scrolling.
    """

    def __init__(self, world: World) -> None:
        needed = puzzle_needs(world)
        self._ranks: dict[KeyPath, int] = {}
        self._sources: dict[Slot, list[Slot]] = defaultdict(list)
        for key_path, task in needed.items():
            self._add(key_path, task.needs)
        in_rank = Counter(self._ranks.values())
        self.axis = 1 if len(in_rank) > max([RANKS_IN_A_WINDOW, *in_rank.values()]) else 0
        self.lane_length = TASK[self.axis]
        self._centres = {slot: self._on_sheet(*it) for slot, it in self._arrange().items()}

        self.tasks = [
            Task(
                row,
                self._centres[self._ranks[key_path], key_path],
                [needed[each].row for each in needs],
                row.go in world.endings,
            )
            for key_path, (row, needs) in needed.items()
        ]
        self.arrows = [
            Arrow(self._edge(source, 1), self._edge(slot, -1), self._is_lane(slot))
            for slot, sources in self._sources.items()
            for source in sources
        ]
        self.size = tuple(
            max((it[axis] for it in self._centres.values()), default=0) + TASK[axis] / 2 + MARGIN
            for axis in (0, 1)
        )

    def _add(self, key_path: KeyPath, needs: tuple[KeyPath, ...]) -> None:
        rank = self._ranks[key_path] = max((self._ranks[it] + 1 for it in needs), default=0)
        self._sources[rank, key_path] = []
        for need in needs:
            source = (self._ranks[need], need)
            for slot in ((each, key_path) for each in range(source[0] + 1, rank + 1)):
                if source not in self._sources[slot]:
                    self._sources[slot].append(source)
                source = slot

    def _arrange(self) -> dict[Slot, Point]:
        """Return places along and across the axis, each as near to its sources as it can be."""
        # In the first rank, puzzles that lead to the same slot stand together.
        by_rank = defaultdict(list)
        in_groups = [source for sources in self._sources.values() for source in sources]
        for slot in dict.fromkeys([*in_groups, *self._sources]):
            by_rank[slot[0]].append(slot)
        centres: dict[Slot, Point] = {}
        for rank, slots in sorted(by_rank.items()):
            wanted = {it: mean([centres[s][1] for s in self._sources[it]] or [0]) for it in slots}
            along = MARGIN + self.lane_length / 2 + rank * (self.lane_length + ARROW_LENGTH)
            free: float = MARGIN
            for slot in sorted(slots, key=wanted.__getitem__):
                half = 0 if self._is_lane(slot) else TASK[1 - self.axis] / 2
                across = round(max(wanted[slot], free + half))
                centres[slot] = (along, across)
                free = across + half + GAP
        return centres

    def _is_lane(self, slot: Slot) -> bool:
        return slot[0] != self._ranks[slot[1]]

    def _edge(self, slot: Slot, side: int) -> Point:
        (x, y), (right, down) = self._centres[slot], self._on_sheet(side * self.lane_length / 2, 0)
        return x + right, y + down

    def _on_sheet(self, along: float, across: float) -> Point:
        return (across, along) if self.axis else (along, across)
