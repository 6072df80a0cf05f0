"""Options that are parts of the scene's picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.world.model import Box, Puzzle
from app.world.puzzles.base import conflicting, malformed
from app.world.puzzles.keys import MAX_OPTIONS
from app.world.puzzles.options import check_distinct
from app.world.reading.keys import Line
from app.world.reading.shape_keys import Rectangle
from app.world.reading.table import Table


@dataclass(frozen=True)
class PuzzleWithParts(Puzzle):
    """A puzzle whose options may be parts of the picture."""

    boxes: tuple[Box, ...]  # of each option, if they are parts of the picture

    @property
    def in_picture(self) -> bool:
        return bool(self.boxes)

    @property
    def is_large(self) -> bool:
        return not self.boxes


class PartTable(Table):
    text = Line("Name", "What the answer and screen readers call it.", required='"Left bell"')
    area = Rectangle("Area", "Where it is in the picture.", required="[10, 20, 30, 60]")


def boxes_of_parts(table: Table, parts: Sequence[PartTable]) -> dict[str, Box]:
    """Return each part's box by its text, from left to right, whatever order the author chose."""
    if "options" in table:
        raise conflicting(table, "options", "parts")
    if not 2 <= len(parts) <= MAX_OPTIONS:
        advice = f"Give from 2 to {MAX_OPTIONS}."
        raise malformed(table, "parts", f"The number of parts is {len(parts)}.", advice)
    check_distinct(table, "parts", (part.text for part in parts))
    return {part.text: part.area for part in sorted(parts, key=lambda part: part.area)}
