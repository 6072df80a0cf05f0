"""Keys that say where something is: on a picture, or on the map."""

from app.world.model import Box, Cell, Point
from app.world.problems import MistakeError
from app.world.reading.table import Key, Table

WHOLE_PICTURE: Box = (0, 0, 100, 100)


class Area(Key[tuple[Point, ...]]):
    """A part of a picture, as a rectangle or as three or more corners."""

    empty = ()

    def parse(self, table: Table, value: object) -> tuple[Point, ...]:
        corners = as_area(value)
        if max(map(max, corners)) <= 1:
            message, advice = "This area is a speck in the corner.", "Write 50 for half, not 0.5."
            table.complain(self.name, message, in_file=advice, is_fatal=False)
        return corners


class Rectangle(Key[Box]):
    empty = WHOLE_PICTURE

    def parse(self, table: Table, value: object) -> Box:
        advice = "Write [left, top, right, bottom], in percent of the picture."
        if not _are_numbers(value, 4):
            raise MistakeError("This is not a rectangle.", in_file=advice)
        (left, top), _, (right, bottom), _ = as_area(value, advice)
        return left, top, right, bottom


class Spot(Key[Point | None]):
    """A point on a picture."""

    def parse(self, table: Table, value: object) -> Point:
        match value:
            case [int(x) | float(x), int(y) | float(y)] if 0 <= x <= 100 and 0 <= y <= 100:
                return x, y
        advice = f"Write it in percent of the picture, from the top left: {self.name} = [25, 60]"
        raise MistakeError("This must be two numbers from 0 to 100.", in_file=advice)


class MapCell(Key[Cell | None]):
    def parse(self, table: Table, value: object) -> Cell:
        match value:
            case [int(east), int(north)] if max(abs(east), abs(north)) < 2**63:
                return east, north
        advice = f"Write: {self.name} = [east, north]"
        raise MistakeError("This must be two whole numbers.", in_file=advice)


def as_area(
    value: object,
    advice: str = "Write [left, top, right, bottom], or three or more [x, y] corners,"
    " in percent of the picture.",
) -> tuple[Point, ...]:
    corners = _corners(value)
    if not corners:
        raise MistakeError("This is not an area.", in_file=advice)
    if not all(0 <= x <= 100 and 0 <= y <= 100 for x, y in corners):
        raise MistakeError("This area is off the picture: 100 is its edge.", in_file=advice)
    if len({x for x, _ in corners}) == 1 or len({y for _, y in corners}) == 1:
        raise MistakeError("This area has no width or no height.", in_file=advice)
    return corners


def _corners(value: object) -> tuple[Point, ...]:
    if not isinstance(value, list):
        return ()
    if _are_numbers(value, 4):
        left, top, right, bottom = value
        box = ((left, top), (right, top), (right, bottom), (left, bottom))
        return box if left <= right and top <= bottom else ()
    if len(value) >= 3 and all(_are_numbers(corner, 2) for corner in value):
        return tuple((x, y) for x, y in value)
    return ()


def _are_numbers(row: object, count: int) -> bool:
    return isinstance(row, list) and [type(n) in (int, float) for n in row] == [True] * count
