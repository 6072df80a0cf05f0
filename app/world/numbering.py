"""The order in which a teacher's pages number the puzzles."""

from collections.abc import Iterable

from app.world.model import World
from app.world.rules import Row


def numbered_puzzles(world: World, way: Iterable[Row]) -> list[str]:
    """List each puzzle that is asked: as its grade lists them, or else as met on a way to win."""
    met = (row.puzzle for row in way if row.answer)
    asked = (row.puzzle for row in world.rows if row.answer)
    return list(dict.fromkeys([*(world.graded_puzzles if world.grades_tries else met), *asked]))
