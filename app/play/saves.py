"""A playthrough as JSON, in the one shape that a cookie, a browser, a file and a course all keep.

static/js/export/reader/saves.js reads and writes the same shape, and docs/saves.md describes it.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from app.play.allowance import allowance_of
from app.play.digests import digests_of, pack, unpack
from app.play.marks import pack_marks, taught_digests, unpack_marks
from app.play.migrations import from_released_cookie
from app.play.notebook import NotebookCodec, fitted
from app.play.playthrough import Playthrough, Progress, WrongTry
from app.play.sights import Sights
from app.world import State, World
from app.world.reading.conditions import SOLVED

SAVE_FORMAT = 3
PLAIN_PROGRESS = {
    key: type(blank) for key, blank in Progress()._asdict().items() if isinstance(blank, int | str)
}


class Saves:
    def __init__(self, world: World) -> None:
        self._world = world
        self._settable = world.settable_flags()
        lasting = self._settable.difference(*(row.effect.clears for row in world.rows))
        # No save can have lost one of these flags, so one that lacks it is older than the flag.
        self.given = world.start.flags & lasting
        self.implied = _implied_flags(world, lasting)
        flags = self._settable.union(self.implied)
        self.digests = digests_of([*flags, *world.values, *world.endings, *world.introduced_scenes])
        self._flags = {self.digests[name]: name for name in flags}
        self._endings = {self.digests[name]: name for name in world.endings}
        self._introduced = {self.digests[name]: name for name in world.introduced_scenes}
        self._puzzle_digests = taught_digests(world)
        self._puzzles = {digest: name for name, digest in self._puzzle_digests.items()}
        self._views = {world.addresses[name]: name for name in world.views}
        self._sights = Sights(world)
        self._notebook = NotebookCodec(world, self.digests)
        self.allowance = allowance_of(world)

    def dump(self, playthrough: Playthrough) -> dict[str, object]:
        """Whatever is blank is left out."""
        state, progress = playthrough
        view = self._world.views[state.view]
        address = self._world.addresses[view.name]
        save = {
            "format": SAVE_FORMAT,
            "world": self._world.id,
            "location": view.location,
            "direction": view.direction,
            "address": "" if address == view.name else address,
            "closeup": state.closeup,
            "flags": self._packed(state.flags),
            "values": {self.digests[name]: number for name, number in state.values.items()},
            "progress": _without_blanks(
                progress._asdict()
                | {
                    "endings": self._packed(progress.endings),
                    "watched": self._packed(progress.watched),
                    "marks": pack_marks(progress.marks, self._puzzle_digests),
                    "seen": self._sights.pack(progress.seen),
                    "notebook": self._notebook.dump(progress.notebook),
                    "recent": [
                        [self._puzzle_digests[it.puzzle], *it[1:]] for it in progress.recent
                    ],
                }
            ),
        }
        return _without_blanks(save)

    def load(self, save: Mapping[str, Any]) -> Playthrough:
        """Keep as much of a save as still fits the world, which its author may have edited."""
        world = self._world
        if save.get("format") in (1, 2):
            save = from_released_cookie(save, world, self.digests)
        elif (save.get("format"), save.get("world")) != (SAVE_FORMAT, world.id):
            return Playthrough(world.start)
        saved = _named(save.get("flags"), self._flags)
        implied = (self.implied.get(flag, ()) for flag in saved)
        flags = self.given.union(saved & self._settable, *implied)
        values, progress = self._values(save.get("values")), self._progress(save.get("progress"))

        location, closeup = str(save.get("location")), str(save.get("closeup"))
        view = self._views.get(str(save.get("address") or f"{location}-{save.get('direction')}"))
        if view is None:
            standing = world.locations.get(location)
            view = next(iter(standing.views.values())) if standing else world.start.view
            closeup, progress = "", progress.without_reply()
        if closeup not in world.scenes or closeup in world.views:
            closeup = ""
        if progress.ended and closeup not in world.endings:
            progress = progress._replace(ended=0)
        return Playthrough(State(view, flags, closeup, values=values), progress)

    def _packed(self, names: Iterable[str]) -> str:
        return pack(self.digests[name] for name in names if name in self.digests)

    def _values(self, saved: object) -> dict[str, int]:
        values = dict(self._world.start.values)
        if isinstance(saved, dict):
            for name, bounds in self._world.values.items():
                if isinstance(number := saved.get(self.digests[name]), int):
                    values[name] = bounds.bounded(number)
        return values

    def _progress(self, saved: object) -> Progress:
        if not isinstance(saved, dict):
            return Progress()
        plain: dict[str, Any] = {
            key: each for key, each in saved.items() if type(each) is PLAIN_PROGRESS.get(key)
        }
        if "watched" in saved:
            plain["watched"] = _named(saved["watched"], self._introduced)
        if "marks" in saved:
            plain["marks"] = unpack_marks(saved["marks"], self._puzzles)
            plain["recent"] = tuple(
                WrongTry(self._puzzles[digest], *rest)
                for digest, *rest in saved.get("recent", ())
                if digest in self._puzzles
            )
        # An edit may have left these less room than they had.
        if "seen" in saved and self.allowance.keeps_sights:
            plain["seen"] = self._sights.unpack(saved["seen"])
        if "notebook" in saved:
            entries = self._notebook.load(saved["notebook"])
            plain["notebook"] = fitted(self._world, entries, self.allowance.notebook)
        return Progress(_named(saved.get("endings"), self._endings), **plain)


def _implied_flags(world: World, lasting: frozenset[str]) -> dict[str, list[str]]:
    """For each flag, list the lasting ones that everyone who has it has been given too.

    A save lacks one of them only if an edit has added it since. `solved:NAME` is listed even where
    another flag is now the puzzle's record, since it was the record until that flag was added.
    """
    implied = dict.fromkeys(world.start.flags, frozenset[str]())
    for row in world.rows:
        records = {f"{SOLVED}{row.puzzle}"} if row.puzzle else set()
        for flag in row.effect.sets | records:
            implied[flag] = implied.get(flag, lasting) & row.effect.sets
    others = ((flag, sorted(implied[flag] - {flag})) for flag in sorted(implied))
    return {flag: names for flag, names in others if names}


def _named(packed: object, names_by_digest: Mapping[str, str]) -> frozenset[str]:
    digests = unpack(packed) if isinstance(packed, str) else ()
    return frozenset([names_by_digest[each] for each in digests if each in names_by_digest])


def _without_blanks(fields: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value}
