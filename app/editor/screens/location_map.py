"""Lay out the map of locations, in pixels."""

import math
from collections import defaultdict
from typing import NamedTuple

from app.editor.changes.locations import ways_between_locations
from app.editor.contents import Contents, Entry, location_of
from app.world import World
from app.world.chart import Chart
from app.world.model import Cell, Point
from app.world.rules import Row

CELL = (270, 205)
CARD = (152, 124)
LANE = 21  # how far a way lies from the middle, so that the way back fits beside it
MARGIN_CELLS = 2  # of empty map on each side, to drag a location into


class Card(NamedTuple):
    entry: Entry
    centre: Point
    cell: Cell
    stairs: list[tuple[Entry, int]]  # where it leads on other floors, and which floors those are


class Arrow(NamedTuple):
    row: Row
    start: Point
    end: Point

    @property
    def middle(self) -> Point:
        return (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2


class LocationMap:
    """The floor that a location is on."""

    cell_size = CELL

    def __init__(self, world: World, contents: Contents, location: str) -> None:
        chart = Chart(world)
        spots = {name: chart.around(name).here for name in world.locations}
        self.floor = spots.get(location, spots[location_of(world.start.view)]).floor
        self.floors = dict(
            sorted({it.floor: it.location for it in reversed(spots.values())}.items())
        )
        cells = {name: it.cell for name, it in spots.items() if it.floor == self.floor}
        has_plan = world.floor(self.floor).plan
        self.unpinned = [contents.locations[it] for it in cells if has_plan and not spots[it].pin]
        easts, norths = zip(*cells.values(), strict=True)
        west, north = min(easts) - MARGIN_CELLS, max(norths) + MARGIN_CELLS
        columns, rows = max(easts) + MARGIN_CELLS - west + 1, north - min(norths) + MARGIN_CELLS + 1
        self.size = columns * CELL[0], rows * CELL[1]
        self.ways = ways_between_locations(world)
        joined = {
            (location_of(min(it.scenes)), location_of(it.go)): it for it in reversed(self.ways)
        }
        stairs = defaultdict(list)
        for one, other in reversed(joined):
            if other not in cells:
                stairs[one].append((contents.locations[other], spots[other].floor))
        self.cards = {
            name: Card(
                contents.locations[name],
                ((x - west + 0.5) * CELL[0], (north - y + 0.5) * CELL[1]),
                (x, y),
                stairs[name],
            )
            for name, (x, y) in cells.items()
        }
        self.arrows = [
            _arrow(row, self.cards[one].centre, self.cards[other].centre)
            for (one, other), row in joined.items()
            if one in cells and other in cells
        ]

    def ways_from(self, location: str) -> list[Row]:
        found = (row for row in self.ways if location_of(min(row.scenes)) == location)
        return [*{(row.scenes, row.go): row for row in reversed([*found])}.values()][::-1]


def _arrow(row: Row, one: Point, other: Point) -> Arrow:
    """Run from the edge of one card to the edge of another, keeping to the right."""
    length = math.dist(one, other) or 1
    dx, dy = (other[0] - one[0]) / length, (other[1] - one[1]) / length
    edge = 5 + min(CARD[0] / 2 / (abs(dx) or 1e-9), CARD[1] / 2 / (abs(dy) or 1e-9), length)

    def along(distance: float) -> Point:
        return round(one[0] + dx * distance - dy * LANE), round(one[1] + dy * distance + dx * LANE)

    return Arrow(row, along(edge), along(length - edge))
