"""What can be told about a world's flags without searching its states, and so at any size."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from app.world.model import Flags, Hotspot, Scene, World


class Reach(NamedTuple):
    scenes: set[str]
    flags: set[str]


def reach(world: World, flags: Flags) -> Reach:
    """Follow every way from the start with these flags, as if none were cleared or unwelcome.

    No player can get further, so whatever is left out cannot be reached.
    """
    found = Reach(set(), set(flags).union(*(each.effect.sets for each in world.rewards.values())))
    waiting: dict[str, list[Hotspot]] = defaultdict(list)  # by a flag that they lack
    scenes, hotspots = [world.start.view], list[Hotspot]()
    while scenes or hotspots:
        if not scenes:
            hotspot = hotspots.pop()
            if lacking := hotspot.when.needs - found.flags:
                waiting[min(lacking)].append(hotspot)
                continue
            scenes.append(hotspot.go)
            found.flags.update(hotspot.effect.sets)
            hotspots += (each for flag in hotspot.effect.sets for each in waiting.pop(flag, ()))
        elif (name := scenes.pop()) and name not in found.scenes:
            found.scenes.add(name)
            scenes += world.scenes[name].exits.values()
            hotspots += world.scenes[name].hotspots
    return found


def deciding_flags(world: World) -> Flags:
    """Return the flags that can bear on where a player gets to.

    The rest, such as souvenirs and light switches, would each double the search for nothing.
    """
    pending: list[str] = []
    behind: dict[str, set[str]] = defaultdict(set)  # the flags that decide whether one changes
    for scene in world.scenes.values():
        for hotspot, gates in _gates(scene):
            pending += gates if hotspot.go else ()
            for flag in hotspot.effect.sets | hotspot.effect.clears:
                behind[flag] |= gates
    for reward in world.rewards.values():
        for flag in reward.effect.sets | reward.effect.clears:
            behind[flag] |= reward.effect.sets

    deciding: set[str] = set()
    while pending:
        deciding.add(flag := pending.pop())
        pending += behind.pop(flag, ())
    return frozenset(deciding)


def _gates(scene: Scene) -> Iterator[tuple[Hotspot, Flags]]:
    """Pair each hotspot with the flags that it, and any earlier one that may hide it, ask about."""
    by_id: dict[str, Flags] = defaultdict(frozenset)
    for hotspot in scene.hotspots:
        by_id[hotspot.id] |= hotspot.when.needs | hotspot.when.unless
        yield hotspot, by_id[hotspot.id] | hotspot.clues
