"""Read the locations and their passages, and work out the moves that each view offers."""

import re
from collections import defaultdict
from fractions import Fraction

from app.world.model import Cell, Location
from app.world.problems import quoted
from app.world.table import Table

USUAL_HEADINGS = 4
MAX_HEADINGS = 9999
VIEW_NAME = re.compile(r"(?P<location>.+)-(?P<direction>[1-9][0-9]{0,3})")


class Plan:
    """Where each view stands and faces, and which passages join the locations."""

    def __init__(self, root: Table, views: dict[str, Table]) -> None:
        self.locations: dict[str, Location] = {}
        self.spots: dict[str, tuple[str, int, Fraction]] = {}  # location, direction, bearing
        self._turns: dict[str, dict[str, str]] = {}
        self._passages: dict[tuple[str, Fraction], str] = {}

        directions = _directions(views)
        section = root.table("locations")
        for name in section.written_keys():
            if name not in directions:
                section.value(name)
                message = f"No view stands at the location {quoted(name)}."
                advice = f"Add a view named {quoted(f'{name}-1')}."
                root.problems.add_unknown((*section.place, name), message, name, directions, advice)

        tables = {name: section.table(name) for name in directions}
        headings = {name: self._add(name, tables[name], directions[name]) for name in tables}
        for name, table in tables.items():
            self._add_passages(name, table.table("passages"), headings[name])

    def exits(self, view: str) -> dict[str, str]:
        """Apply the two rules: turn to the next picture, and walk without changing heading."""
        location, _, bearing = self.spots[view]
        exits = {}
        for move, way in (("forward", bearing), ("back", _opposite(bearing))):
            beyond = self._passages.get((location, way))
            if beyond and bearing in self.locations[beyond].views:
                exits[move] = self.locations[beyond].views[bearing]
        return exits | self._turns.get(view, {})

    def _add(self, name: str, table: Table, directions: list[int]) -> int:
        """Add a location, and return how many headings it has."""
        highest = max(directions)
        headings = table.number("headings", max(USUAL_HEADINGS, highest), 1, MAX_HEADINGS)
        if headings < highest:
            message = f"This is too few for the view {quoted(f'{name}-{highest}')}."
            table.complain("headings", message, f"Write: headings = {highest}")
            headings = highest
        views = {}
        for direction in sorted(directions):
            bearing = Fraction(direction - 1, headings)
            views[bearing] = f"{name}-{direction}"
            self.spots[views[bearing]] = (name, direction, bearing)
        self.locations[name] = Location(table.text("title", name), views, _cell(table))

        ring = list(views.values())
        if len(ring) > 1:
            for index, view in enumerate(ring):
                self._turns[view] = {
                    "left": ring[index - 1],
                    "right": ring[(index + 1) % len(ring)],
                }
        return headings

    def _add_passages(self, name: str, passages: Table, headings: int) -> None:
        for key in passages.written_keys():
            beyond = passages.reference(key, "location", self.locations)
            if not (re.fullmatch("[0-9]{1,4}", key) and 1 <= int(key) <= headings):
                message = f"{quoted(key)} is not a direction here."
                passages.complain(key, message, f"Use a number from 1 to {headings}.")
            elif beyond:
                bearing = Fraction(int(key) - 1, headings)
                ends = {(name, bearing): beyond, (beyond, _opposite(bearing)): name}
                if any(self._passages.setdefault(end, to) != to for end, to in ends.items()):
                    message = "Another passage already runs this way, here or at the other end."
                    advice = 'Remove one, or give a view its own exit: forward = "…"'
                    passages.complain(key, message, advice)
                elif not self._face_alike(name, beyond, bearing):
                    message = "Nobody can use this: the two ends have no views that face along it."
                    advice = 'Remove it, and give a view at each end its own exit: forward = "…"'
                    passages.problems.warn((*passages.place, key), message, advice)

    def _face_alike(self, one: str, other: str, bearing: Fraction) -> bool:
        here, there = self.locations[one].views, self.locations[other].views
        return any(way in here and way in there for way in (bearing, _opposite(bearing)))


def _directions(views: dict[str, Table]) -> dict[str, list[int]]:
    directions = defaultdict(list)
    for name, table in views.items():
        if match := VIEW_NAME.fullmatch(name):
            directions[match["location"]].append(int(match["direction"]))
        else:
            message = "A view's name is its location, a hyphen and a direction from 1."
            table.problems.add(table.place, message, f"Call it {quoted(f'{name}-1')}, say.")
    return dict(directions)


def _cell(table: Table) -> Cell | None:
    match table.value("map"):
        case None:
            return None
        case [int(east), int(north)]:
            return east, north
    table.complain("map", "This must be two whole numbers.", "Write: map = [east, north]")
    return None


def _opposite(bearing: Fraction) -> Fraction:
    return (bearing + Fraction(1, 2)) % 1
