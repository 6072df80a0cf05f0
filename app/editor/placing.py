"""Where a box or a point first goes on the picture, for its author to drag from there."""

import math
from typing import Any

from app.editor.text.data import Data, as_list
from app.world.model import Box, Point
from app.world.names import plain_name
from app.world.problems import MistakeError
from app.world.puzzles.dials import MAX_DIALS
from app.world.puzzles.keys import MAX_OPTIONS
from app.world.reading.shape_keys import WHOLE_PICTURE, as_area

USUAL_AREA = (30, 40, 70, 60)
AREAS_BY_KEY = {"tray": [5, 70, 95, 97], "book": [10, 10, 90, 90]}
GRID_AREA = (5, 5, 65, 67)
PLACES_AREA = (5, 12, 95, 62)
ROW_AREA = (5, 12, 95, 36)
DIALS_AREA = (46, 42, 54, 58)
PLACES_IN_A_ROW = 6
LEAST_AREA, LEAST_PLACE, LEAST_DIAL = (24, 20), (12, 14), (9, 16)  # widths and heights
GAP = 2
SLIDE = 12  # how far from its start a layer first ends, in percent of the picture
# The key that has one entry for each place, by the kind of puzzle.
PLACES_BY_KIND = {"order": "answer", "match": "pairs", "groups": "groups"}


def bounds_of(corners: tuple[Point, ...]) -> Box:
    xs, ys = zip(*corners, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def is_box(area: Any) -> bool:
    match area:
        case [left, top, right, bottom] if all(isinstance(it, int | float) for it in area):
            return bool(left < right and top < bottom)
    return False


def first_area(key: str, table: Data, drawn: Any = None) -> list[float]:
    """`drawn` is the area of a puzzle's hotspot."""
    if key == "to":
        left, top, right, bottom = _box_or(table.get("area"), WHOLE_PICTURE)
        down = min(SLIDE, 100 - bottom) or -min(SLIDE, top)
        return [left, round(top + down, 1), right, round(bottom + down, 1)]
    is_grid = _kind(table) in ("jigsaw", "slider", "switches")
    usual = GRID_AREA if is_grid else USUAL_AREA
    return [*(AREAS_BY_KEY.get(key) or _enlarged(_box_or(drawn, usual), *LEAST_AREA))]


def first_pivot(layer: Data) -> list[float]:
    left, top, right, bottom = _box_or(layer.get("area"), WHOLE_PICTURE)
    return [round((left + right) / 2, 1), round((top + bottom) / 2, 1)]


def place_names(puzzle: Data) -> list[str]:
    """Name each place that a puzzle's `areas` needs a box for."""
    if key := PLACES_BY_KIND.get(_kind(puzzle)):
        entries = enumerate(as_list(puzzle.get(key))[:MAX_OPTIONS], start=1)
        return [f"{number}. {_first_text(entry)}" for number, entry in entries]
    answer = puzzle.get("answer", "")
    if type(length := puzzle.get("random_code")) is int:
        answer = "0" * min(length, MAX_DIALS)
    count = max(1, len(answer if isinstance(answer, list) else str(answer).replace(" ", "")))
    return [f"Dial {number}" for number in range(1, count + 1)]


def lined_up(puzzle: Data, drawn: Any = None) -> list[list[float]]:
    """Return a box for each place, in even rows that fill the area of the puzzle's hotspot."""
    count, has_places = len(place_names(puzzle)), _kind(puzzle) in PLACES_BY_KIND
    rows = max(1, math.ceil(count / PLACES_IN_A_ROW)) if has_places else 1
    columns = max(1, math.ceil(count / rows))
    least_width, least_height = LEAST_PLACE if has_places else LEAST_DIAL
    usual = (PLACES_AREA if rows > 1 else ROW_AREA) if has_places else DIALS_AREA
    box = _box_or(puzzle.get("area") or drawn, usual)
    left, top, right, bottom = _enlarged(box, columns * least_width, rows * least_height)
    width, height = (right - left + GAP) / columns, (bottom - top + GAP) / rows
    cells = (divmod(index, columns) for index in range(count))
    corners = ((left + column * width, top + row * height) for row, column in cells)
    return [[round(it, 1) for it in (x, y, x + width - GAP, y + height - GAP)] for x, y in corners]


def _kind(table: Data) -> str:
    return plain_name(str(table.get("kind", "")))


def _first_text(entry: Any) -> str:
    if isinstance(entry, dict):
        return str(entry.get("title", ""))
    return str(next(iter(as_list(entry)), ""))


def _box_or(area: Any, otherwise: Box) -> Box:
    try:
        return bounds_of(as_area(area))
    except MistakeError:
        return otherwise


def _enlarged(box: Box, least_width: float, least_height: float) -> Box:
    """Grow a box about its middle until it has this size, and keep it on the picture."""

    def span(start: float, end: float, least: float) -> tuple[float, float]:
        size = min(100, max(end - start, least))
        start = min(max(0, (start + end - size) / 2), 100 - size)
        return round(start, 1), round(start + size, 1)

    left, top, right, bottom = box
    (left, right), (top, bottom) = span(left, right, least_width), span(top, bottom, least_height)
    return left, top, right, bottom
