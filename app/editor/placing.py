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

USUAL_AREA = [30, 40, 70, 60]
AREAS_BY_KEY = {"tray": [5, 70, 95, 97], "book": [10, 10, 90, 90]}
GRID_AREA = [5, 5, 65, 67]
PLACES_AREA = (5, 12, 95, 62)
PLACES_IN_A_ROW = 6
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


def first_area(key: str, table: Data) -> list[float]:
    if key == "to":
        left, top, right, bottom = _box_of(table)
        down = min(SLIDE, 100 - bottom) or -min(SLIDE, top)
        return [left, round(top + down, 1), right, round(bottom + down, 1)]
    is_grid = _kind(table) in ("jigsaw", "slider", "switches")
    return [*AREAS_BY_KEY.get(key, GRID_AREA if is_grid else USUAL_AREA)]


def first_pivot(layer: Data) -> list[float]:
    left, top, right, bottom = _box_of(layer)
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


def lined_up(puzzle: Data) -> list[list[float]]:
    """Return a box for each place, in even rows."""
    count = len(place_names(puzzle))
    if _kind(puzzle) not in PLACES_BY_KIND:
        lefts = (50 + 9 * (index - count / 2) for index in range(count))
        return [[left, 42, left + 8, 58] for left in lefts]
    rows = max(1, math.ceil(count / PLACES_IN_A_ROW))
    columns = max(1, math.ceil(count / rows))
    left, top, right, bottom = PLACES_AREA
    width, height = (right - left + GAP) / columns, (bottom - top + GAP) / max(2, rows)
    cells = (divmod(index, columns) for index in range(count))
    corners = ((left + column * width, top + row * height) for row, column in cells)
    return [[round(it, 1) for it in (x, y, x + width - GAP, y + height - GAP)] for x, y in corners]


def _kind(table: Data) -> str:
    return plain_name(str(table.get("kind", "")))


def _first_text(entry: Any) -> str:
    if isinstance(entry, dict):
        return str(entry.get("title", ""))
    return str(next(iter(as_list(entry)), ""))


def _box_of(layer: Data) -> tuple[float, ...]:
    try:
        return bounds_of(as_area(layer.get("area")))
    except MistakeError:
        return WHOLE_PICTURE
