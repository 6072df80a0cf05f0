"""What can be told about a world's flags without searching its states."""

from typing import NamedTuple

from app.world.model import World
from app.world.rules import Flags


class Reach(NamedTuple):
    scenes: set[str]
    flags: set[str]


def reach(world: World, flags: Flags) -> Reach:
    """Follow every way from the start, ignoring `clear` and `unless`. No player gets further."""
    found, size = Reach({world.start.view}, set(flags)), 0
    while size < (size := len(found.scenes) + len(found.flags)):
        for row in world.rows:
            if row.when.needs <= found.flags and not row.scenes.isdisjoint(found.scenes):
                found.scenes.add(row.go)
                found.flags.update(row.effect.sets)
    return found


def deciding_flags(world: World) -> Flags:
    """Return the flags that can bear on where a player gets to."""
    deciding: set[str] = set()
    size = -1
    while size < (size := len(deciding)):
        for row in world.rows:
            if row.go or deciding & (row.effect.sets | row.effect.clears):
                deciding.update(row.clues, *(part.needs | part.unless for part in row.when.parts()))
    return frozenset(deciding)
