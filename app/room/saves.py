"""A player's state as the session holds it.

The cookie is signed, not secret, so it holds only where the player is and what they have done.
"""

import zlib
from collections.abc import Mapping

from app.world import State, World

SAVE_FORMAT = 2


class Saves:
    def __init__(self, world: World) -> None:
        self._world = world
        self._flags = world.settable_flags()
        # A save may be older than one of these, and can have done nothing to lose it.
        self._given = world.start.flags.difference(*(row.effect.clears for row in world.rows))
        # A remark can be of any length, so a save holds the id of what made it.
        self._remarks = world.remarks()
        self._remark_ids = {text: name for name, text in reversed(self._remarks.items())}
        self._ids_by_checksum = {_checksum(text): name for text, name in self._remark_ids.items()}

    def dump(self, state: State) -> dict[str, object]:
        view = self._world.views[state.view]
        return {
            "format": SAVE_FORMAT,
            "location": view.location,
            "direction": view.direction,
            "flags": sorted(state.flags),
            "values": dict(state.values),
            "closeup": state.closeup,
            "remark": self._remark_ids.get(state.remark, ""),
        }

    def load(self, save: Mapping[str, object]) -> State:
        """Keep as much of a save as still fits the world, which its author may have edited."""
        world = self._world
        if save.get("format") == 1:
            save = {**save, "remark": self._ids_by_checksum.get(str(save.get("remark")))}
        saved_flags = save.get("flags")
        if not isinstance(saved_flags, list):
            return world.start
        flags = self._flags.intersection(map(str, saved_flags)) | self._given
        values = self._values(save.get("values"))

        location = str(save.get("location"))
        view = f"{location}-{save.get('direction')}"
        if view not in world.views:
            standing = world.locations.get(location)
            view = next(iter(standing.views.values())) if standing else world.start.view
            return State(view, flags, values=values)

        closeup = str(save.get("closeup"))
        if closeup not in world.scenes or closeup in world.views:
            closeup = ""
        return State(view, flags, closeup, self._remarks.get(str(save.get("remark")), ""), values)

    def _values(self, saved: object) -> dict[str, int]:
        values = dict(self._world.start.values)
        for name, number in saved.items() if isinstance(saved, dict) else ():
            if name in values and isinstance(number, int):
                values[name] = self._world.values[name].bounded(number)
        return values


def _checksum(remark: str) -> str:
    """Identify a remark as a save of format 1 did."""
    return f"{zlib.crc32(remark.encode()):x}"
