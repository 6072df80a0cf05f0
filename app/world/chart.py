"""Lay a world's locations out on a grid, for the map."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass
from itertools import product

from app.world.model import Cell, World

REACH = 3  # how many cells the map shows on each side of the player


@dataclass(frozen=True)
class Neighbourhood:
    here: Cell
    cells: list[Cell]
    links: list[tuple[Cell, Cell]]


class Chart:
    """Puts each location where the file says, or else one step along the way that leads to it."""

    def __init__(self, world: World) -> None:
        self._links = _links(world)
        self._cells = {name: each.cell for name, each in world.locations.items() if each.cell}
        self._names = {cell: name for name, cell in self._cells.items()}

        self._spread(deque(self._cells))
        for name in (world.views[world.start.view].location, *world.locations):
            if name not in self._cells:
                self._put(name, (-1, 0), (1, 0))
                self._spread(deque([name]))

    def around(self, location: str) -> Neighbourhood:
        here = self._cells[location]
        window = product(*(range(axis - REACH, axis + REACH + 1) for axis in here))
        near = {self._names[x, y] for x, y in window if (x, y) in self._names} | {location}
        links = [
            (self._cells[name], self._cells[other])
            for name in near
            for other in near & self._links[name].keys()
            if name < other
        ]
        return Neighbourhood(here, sorted(self._cells[name] for name in near), sorted(links))

    def _spread(self, placed: deque[str]) -> None:
        while placed:
            name = placed.popleft()
            for other, way in self._links[name].items():
                if other not in self._cells:
                    self._put(other, self._cells[name], way)
                    placed.append(other)

    def _put(self, name: str, origin: Cell, way: Cell) -> None:
        cell = (origin[0] + way[0], origin[1] + way[1])
        while cell in self._names:
            cell = (cell[0] + way[0], cell[1] + way[1])
        self._cells[name] = cell
        self._names[cell] = name


def _links(world: World) -> dict[str, dict[str, Cell]]:
    """Find which way each location's neighbours lie."""
    links: dict[str, dict[str, Cell]] = defaultdict(dict)
    for view in world.views.values():
        ways = [(row.action, row.go) for row in world.rows_in(view.name) if len(row.scenes) == 1]
        for move, scene in ways:
            beyond = world.views.get(scene)
            if beyond and beyond.location != view.location:
                turn = {"forward": 0, "right": 0.25, "back": 0.5, "left": 0.75}.get(move, 0)
                angle = math.tau * (view.bearing + turn)
                east, north = round(math.sin(angle)), round(math.cos(angle))
                links[view.location].setdefault(beyond.location, (east, north))
                links[beyond.location].setdefault(view.location, (-east, -north))
    return {name: links[name] for name in world.locations}
