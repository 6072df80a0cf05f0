"""Pieces that lie in the scene's picture, and are moved between places there."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.world.model import Box, Picture, Point, Puzzle
from app.world.puzzles.base import malformed
from app.world.puzzles.keys import Rectangles
from app.world.reading.file_keys import PictureName
from app.world.reading.keys import Colour
from app.world.reading.shape_keys import Rectangle
from app.world.reading.table import Table

# In percent of the picture
MARGIN = 2
NARROWEST_TRAY = 10
INSIDE_MARGINS = (MARGIN, MARGIN, 100 - MARGIN, 100 - MARGIN)

# To keep off hotspots, a tray shrinks to no less than this share of the widest margin.
LEAST_SHARE = 0.3
MOST_TRIED = 20  # margins, at each hotspot


@dataclass(frozen=True)
class Board:
    places: tuple[Box, ...]
    tray: Box | None  # where loose pieces lie. Without one, every piece starts in a place
    piece: Picture | None  # a blank, on which each text is lettered
    colour: str  # of that lettering


@dataclass(frozen=True)
class PuzzleWithBoard(Puzzle):
    """A puzzle whose pieces may lie in the picture."""

    board: Board | None = field(default=None, kw_only=True)

    @property
    def in_picture(self) -> bool:
        return self.board is not None

    @property
    def is_large(self) -> bool:
        return self.board is None


class TrayKeys(Table):
    tray = Rectangle("Loose pieces", "Where they lie in the picture until they are placed.")

    def tray_beside(self, places: Sequence[Box]) -> Box:
        """Return the author's tray, or else the widest margin beside the places and hotspots."""
        if "tray" in self:
            return self.tray
        corners = [corner for box in places for corner in (box[:2], box[2:])]
        margins = _parts_beside(INSIDE_MARGINS, corners)
        widest = max(margins, key=_shorter_side)
        if _shorter_side(widest) < NARROWEST_TRAY:
            message = "The picture has no room left for the loose pieces."
            raise malformed(self, "tray", message, "Leave a margin, or give {key}.", key="tray")
        for area in self.reading.areas_near_puzzles.get(str(self.key_path[-1]), ()):
            parts = (part for margin in margins for part in _parts_beside(margin, area))
            roomy = (it for it in parts if _size(it) >= LEAST_SHARE * _size(widest))
            # A hotspot that leaves too little room has to lie under the pieces.
            clear = {it for it in roomy if _shorter_side(it) >= NARROWEST_TRAY}
            margins = sorted(clear, key=lambda it: (-_shorter_side(it), it))[:MOST_TRIED] or margins
        return max(margins, key=_shorter_side)


class PlaceKeys(Table):
    areas = Rectangles("Places in the picture", "Players then move the pieces in the picture.")


class BoardKeys(TrayKeys, PlaceKeys):
    piece = PictureName("Blank piece", "In the picture, each piece's text is lettered on this.")
    colour = Colour("Colour of the lettering", "On the pieces in the picture.")

    def board(self, count: int, *, needs_tray: bool = True) -> Board | None:
        """Return the board with this many places, if the author has put any in the picture."""
        if not self.areas:
            return None
        if len(self.areas) != count:
            message = f"The puzzle has {count} places, and {len(self.areas)} are in the picture."
            raise malformed(self, "areas", message, "Give one for each place.")
        tray = self.tray_beside(self.areas) if needs_tray or "tray" in self else None
        return Board(self.areas, tray, self.piece, self.colour)


def _parts_beside(box: Box, area: Sequence[Point]) -> list[Box]:
    """Return what is left of a box below an area, to its right, to its left and above it."""
    left, top, right, bottom = box
    xs, ys = zip(*area, strict=True)
    return [
        (left, max(top, max(ys) + MARGIN), right, bottom),
        (max(left, max(xs) + MARGIN), top, right, bottom),
        (left, top, min(right, min(xs) - MARGIN), bottom),
        (left, top, right, min(bottom, min(ys) - MARGIN)),
    ]


def _size(box: Box) -> float:
    left, top, right, bottom = box
    return (right - left) * (bottom - top)


def _shorter_side(box: Box) -> float:
    left, top, right, bottom = box
    return min(right - left, bottom - top)
