"""A player's state as the session holds it.

The cookie is signed, not secret, so it holds only where the player is and what they have done.
"""

import zlib
from collections.abc import Mapping

from app.world import State, World

SAVE_FORMAT = 1


class Saves:
    def __init__(self, world: World) -> None:
        self._world = world
        self._flags = world.settable_flags()
        # A save may be older than one of these, and can have done nothing to lose it.
        self._given = world.start.flags.difference(*(effect.clears for effect in world.effects()))
        texts = (text for effect in world.effects() for text in (effect.say, effect.wrong))
        self._remarks = {_fingerprint(text): text for text in texts}

    def dump(self, state: State) -> dict[str, object]:
        view = self._world.views[state.view]
        return {
            "format": SAVE_FORMAT,
            "location": view.location,
            "direction": view.direction,
            "flags": sorted(state.flags),
            "closeup": state.closeup,
            "remark": _fingerprint(state.remark),
        }

    def load(self, save: Mapping[str, object]) -> State:
        """Keep as much of a save as still fits the world, which its author may have edited."""
        world = self._world
        flags = save.get("flags")
        if not isinstance(flags, list):
            return world.start
        kept = self._flags.intersection(map(str, flags)) | self._given

        location = str(save.get("location"))
        view = f"{location}-{save.get('direction')}"
        if view not in world.views:
            standing = world.locations.get(location)
            return State(
                next(iter(standing.views.values())) if standing else world.start.view, kept
            )

        closeup = str(save.get("closeup"))
        if closeup not in world.scenes or closeup in world.views:
            closeup = ""
        return State(view, kept, closeup, self._remarks.get(str(save.get("remark")), ""))


def _fingerprint(remark: str) -> str:
    """Stand for a remark of any length in a few bytes."""
    return f"{zlib.crc32(remark.encode()):x}"
