"""Lay a world's locations out for the map: on a grid, with one grid for each floor."""

import math
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, product
from typing import NamedTuple

from app.world.model import Cell, Picture, Point, View, World

REACH = 3  # how many cells the map shows on each side of the player
TURNS = {"forward": 0, "right": 0.25, "back": 0.5, "left": 0.75}
CLIMBS = {"up": 1, "down": -1}


class Way(NamedTuple):
    """Where a neighbour lies."""

    east: int = 0
    north: int = 0
    up: int = 0

    def reversed(self) -> "Way":
        return Way(-self.east, -self.north, -self.up)


class Spot(NamedTuple):
    """A location, as the map shows it."""

    location: str
    floor: int
    cell: Cell
    pin: Point | None  # on the author's plan


@dataclass(frozen=True)
class Neighbourhood:
    """The part of one floor that is near the player."""

    here: Spot
    spots: list[Spot]
    links: list[tuple[Spot, Spot]]
    stairs: list[tuple[Spot, Spot]]  # from this floor to another
    floor: int | None  # None in a world that has only one
    plan: Picture | None  # with one, `spots` has the whole floor's pins, and not the nearby cells


@dataclass(frozen=True)
class WholeFloor:
    number: int
    spots: list[Spot]
    links: list[tuple[Spot, Spot]]
    plan: Picture | None


class Chart:
    """Puts each location where the file says, or else one step along the way that leads to it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._numbers = {name: number for number, name in enumerate(world.locations, start=1)}
        self._links = _links(world)
        in_order = [world.views[world.start.view].location, *world.locations]
        self._floors = _floors(world, self._links, in_order)
        self._has_floors = len(set(self._floors.values())) > 1
        self._pinned: dict[int, set[str]] = defaultdict(set)
        for name, location in world.locations.items():
            if location.pin:
                self._pinned[self._floors[name]].add(name)

        self._cells = {name: each.cell for name, each in world.locations.items() if each.cell}
        self._names = {(self._floors[name], cell): name for name, cell in self._cells.items()}
        self._untried: dict[tuple[int, Cell, Way], Iterator[Cell]] = {}
        self._spread(deque(self._cells))
        for name in in_order:
            if name not in self._cells:
                self._put(name, (0, 0), Way())
                self._spread(deque([name]))

        self._ahead: dict[str, list[tuple[View, int]]] = defaultdict(list)
        for view, move, beyond in sorted(_passages(world), key=lambda it: it[1] == "back"):
            here, there = self._spot(view.location), self._spot(beyond.location)
            if move in ("forward", "back") and (step := self._step(here, there)):
                degrees = math.degrees(math.atan2(*step)) - 360 * TURNS[move]
                self._ahead[view.location].append((view, round(degrees) % 360))

    def around(self, location: str) -> Neighbourhood:
        floor = self._floors[location]
        plan = self._plan_under(location)
        near = self._pinned[floor] if plan else self._near(location)
        spots = self._spots(near)
        pairs = [
            (spot, self._spot(other)) for spot in spots for other in self._links[spot.location]
        ]
        return Neighbourhood(
            here=self._spot(location),
            spots=spots,
            links=self._links_among(spots),
            stairs=[(spot, beyond) for spot, beyond in pairs if beyond.floor != floor],
            floor=floor if self._has_floors else None,
            plan=plan,
        )

    def floors(self) -> list[WholeFloor]:
        """Return every floor, from the top down."""
        by_floor = defaultdict(list)
        for spot in map(self._spot, self._world.locations):
            by_floor[spot.floor].append(spot)
        return [
            WholeFloor(
                number,
                spots,
                self._links_among(spots),
                self._world.floor(number).plan,
            )
            for number, spots in sorted(by_floor.items(), reverse=True)
        ]

    def facing(self, view: View) -> int | None:
        """Return the way that a view looks across the small map, in degrees, if that can be told.

        It is the view's bearing, unless the author has put the locations where the bearings do not
        lead. Then only a view with a way ahead or behind faces anywhere: along that way.
        """
        ahead = self._ahead[view.location]
        misses = (abs((it - each.degrees + 180) % 360 - 180) for each, it in ahead)
        is_placed = self._world.locations[view.location].cell or self._plan_under(view.location)
        if is_placed and any(miss > 45 for miss in misses):
            return next((degrees for each, degrees in ahead if each is view), None)
        return view.degrees

    def _plan_under(self, location: str) -> Picture | None:
        is_pinned = self._world.locations[location].pin
        return self._world.floor(self._floors[location]).plan if is_pinned else None

    def _step(self, here: Spot, there: Spot) -> tuple[float, float] | None:
        """Return how far right and up a place is on another's small map, if it is on that."""
        if here.floor != there.floor:
            return None
        if not (plan := self._plan_under(here.location)):
            return there.cell[0] - here.cell[0], there.cell[1] - here.cell[1]
        if not (here.pin and there.pin):
            return None
        return (there.pin[0] - here.pin[0]) * plan.width, (here.pin[1] - there.pin[1]) * plan.height

    def _near(self, location: str) -> set[str]:
        """Return the locations within reach, and each that a door leads to, however far it is."""
        floor = self._floors[location]
        window = product(*(range(axis - REACH, axis + REACH + 1) for axis in self._cells[location]))
        within = {self._names[floor, (x, y)] for x, y in window if (floor, (x, y)) in self._names}
        beyond = {name for name in self._links[location] if self._floors[name] == floor}
        return within | beyond | {location}

    def _links_among(self, spots: list[Spot]) -> list[tuple[Spot, Spot]]:
        by_name = {spot.location: spot for spot in spots}
        return [
            (spot, by_name[other])
            for spot in spots
            for other in self._links[spot.location]
            if other in by_name and spot.location < other
        ]

    def _spots(self, names: set[str]) -> list[Spot]:
        return [self._spot(name) for name in sorted(names, key=self._numbers.__getitem__)]

    def _spot(self, name: str) -> Spot:
        return Spot(name, self._floors[name], self._cells[name], self._world.locations[name].pin)

    def _spread(self, placed: deque[str]) -> None:
        while placed:
            name = placed.popleft()
            for other, way in self._links[name].items():
                if other not in self._cells:
                    self._put(other, self._cells[name], way)
                    placed.append(other)

    def _put(self, name: str, origin: Cell, way: Way) -> None:
        """Take the free cell that is nearest to the origin, and of those most along the way."""
        floor = self._floors[name]
        untried = self._untried.setdefault((floor, origin, way), _cells_around(origin, way))
        cell = next(each for each in untried if (floor, each) not in self._names)
        self._cells[name] = cell
        self._names[floor, cell] = name


def closeups_opened_from(world: World) -> dict[str, str]:
    """Return a location for each close-up that a view opens, which leaves out later pages."""
    found: dict[str, str] = {}
    for name, view in world.views.items():
        for row in world.rows_in(name):
            is_closeup = row.go in world.scenes and row.go not in world.views
            if is_closeup and len(row.scenes) == 1 and row.go not in world.endings:
                found.setdefault(row.go, view.location)
    return found


def _cells_around(origin: Cell, way: Way) -> Iterator[Cell]:
    """Yield cells in widening rings. With no way across the floor, look eastwards first."""
    east, north = (way.east, way.north) if way.east or way.north else (1, 0)
    for radius in count():
        span = range(-radius, radius + 1)
        ring = {
            step for edge in (-radius, radius) for at in span for step in ((at, edge), (edge, at))
        }
        by_angle = (
            (abs(math.atan2(x * north - y * east, x * east + y * north)), -x, y) for x, y in ring
        )
        yield from ((origin[0] - west, origin[1] + y) for _, west, y in sorted(by_angle))


def _floors(world: World, links: dict[str, dict[str, Way]], in_order: list[str]) -> dict[str, int]:
    """Count floors from those that the file gives, or else from 0 at the start."""
    floors = {name: each.floor for name, each in world.locations.items() if each.floor is not None}

    def spread(known: deque[str], climbs: bool) -> None:
        while known:
            name = known.popleft()
            for other, way in links[name].items():
                if other not in floors and (climbs or not way.up):
                    floors[other] = floors[name] + way.up
                    known.append(other)

    spread(deque(floors), climbs=False)
    spread(deque(floors), climbs=True)
    for name in in_order:
        if name not in floors:
            floors[name] = 0
            spread(deque([name]), climbs=True)
    return floors


def _links(world: World) -> dict[str, dict[str, Way]]:
    """Find which way each location's neighbours lie."""
    links: dict[str, dict[str, Way]] = {name: {} for name in world.locations}
    for view, move, beyond in _passages(world):
        if move in CLIMBS:
            way = Way(up=CLIMBS[move])
        else:
            angle = math.tau * (view.bearing + TURNS[move])
            way = Way(round(math.sin(angle)), round(math.cos(angle)))
        links[view.location].setdefault(beyond.location, way)
        links[beyond.location].setdefault(view.location, way.reversed())
    return links


def _passages(world: World) -> Iterator[tuple[View, str, View]]:
    """Yield each way between locations: the exits, then the hotspots, which count as forward."""
    for row in sorted(world.rows, key=lambda row: not row.is_move):
        view = world.views.get(min(row.scenes)) if len(row.scenes) == 1 else None
        beyond = world.views.get(row.go)
        if view and beyond and beyond.location != view.location:
            yield view, row.action if row.is_move else "forward", beyond
