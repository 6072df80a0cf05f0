"""Play the world that is being edited, on the real site, from any scene and with any items."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import takewhile

from flask import Flask, Response, request

from app.editor.follower import Follower
from app.editor.mentions import term_of
from app.editor.snapshot import Snapshot
from app.play import Playthrough, Progress, Saves
from app.room.loaded_world import LoadedWorld, prepare_world
from app.web.session_cookie import SessionCookie
from app.world import State, World
from app.world.draws import NO_SEED
from app.world.model import Puzzle
from app.world.names import KeyPath
from app.world.proof import Guide
from app.world.rules import Condition

# A puzzle's preview is served under this path, with a cookie of its own, so that it leaves alone a
# game that is being played in any tab. It does without hints, which take time to work out.
PREVIEW = "preview"


class Playtest:
    """All that a game needs is in its cookies and the world's folder, for any process to read."""

    def __init__(self, follower: Follower, get_site: Callable[[], Flask]) -> None:
        """The site serves whichever world is mounted."""
        self.get_site = get_site
        self._follower = follower
        self._lock = threading.Lock()
        self._loaded: dict[bool, tuple[Snapshot, LoadedWorld]] = {}  # without hints, and with

    def loaded(self, *, hints: bool) -> LoadedWorld | None:
        """Return the world as it now is, or as it was last played while it does not load."""
        snapshot = self._follower.of_this_text()
        with self._lock:
            played, loaded = self._loaded.get(hints, (None, None))
            if (world := snapshot.playable) and played is not snapshot:
                shown = world if hints else replace(world, hints="off")
                guide = Guide(shown, lambda _: self._follower.policy(snapshot))
                loaded = prepare_world(shown, guide)
                self._loaded[hints] = snapshot, loaded
            return loaded

    def begin(
        self, response: Response, world: World, state: State, *, preview: bool, seed: int = NO_SEED
    ) -> None:
        """Give the browser a saved game in this state."""
        # A preview starts again at each edit, and so skips cut scenes.
        progress = Progress(seed=seed, watched=world.introduced_scenes if preview else frozenset())
        site, save = self.get_site(), Saves(world).dump(Playthrough(state, progress))
        signed = SessionCookie().get_signing_serializer(site).dumps(save)
        name, path = site.config["SESSION_COOKIE_NAME"], game_root(preview=preview) or "/"
        response.set_cookie(
            name, signed, path=path, secure=request.is_secure, httponly=True, samesite="Lax"
        )


def game_root(*, preview: bool) -> str:
    return f"{request.script_root}/{PREVIEW}" if preview else request.script_root


def seed_showing(puzzle: Puzzle | None, draw: int) -> int:
    """Return a seed for the preview. It stays the same while the author types."""
    return puzzle.draws.seed_for(abs(draw)) if puzzle and puzzle.draws else abs(draw) + 1


def state_in(world: World, scene: str, terms: Iterable[str] | None) -> State:
    """Put a player in a scene, with these flags and values, or else with those of the start."""
    state = world.start
    if terms is not None:
        read = [term_of(each, world.values) for each in terms]
        numbers = {it.name: int(it.number) for it in read if it.number.lstrip("-").isdecimal()}
        flags = frozenset(it.name for it in read if not it.sign)
        state = replace(state, flags=flags, values={**state.values, **numbers})
    if scene in world.views:
        return replace(state, view=scene)
    if scene not in world.scenes:
        return state
    return replace(state, view=_view_before(world, scene), closeup=scene)


def state_satisfying(world: World, state: State, when: Condition) -> State:
    """Return a copy of a state with the flags and values that a condition asks for."""
    values = dict(state.values)
    for name in {each.value for each in when.ranges}:
        asked = [each for each in when.ranges if each.value == name]
        numbers = range(world.values[name].least, world.values[name].most + 1)
        values[name] = next((n for n in numbers if all(it.holds(n) for it in asked)), values[name])
    return replace(state, flags=(state.flags | when.needs) - when.unless, values=values)


def state_after_earlier(world: World, state: State, hotspot: KeyPath) -> State:
    """Use up the hotspots that come before this one of the same thing, as they would hide it."""
    rows = world.rows_in(state.scene)
    actions = {row.action for row in rows if row.key_path == hotspot}
    earlier = takewhile(lambda row: row.key_path != hotspot, rows)
    used = (row.effect.sets & row.when.unless for row in earlier if row.action in actions)
    return replace(state, flags=state.flags.union(*used))


def _view_before(world: World, closeup: str) -> str:
    """Find a view that leads to a close-up, so that Back has somewhere fitting to go."""
    sources = [closeup]
    for scene in sources:
        if scene in world.views:
            return scene
        leading = (min(row.scenes) for row in world.rows if row.go == scene)
        sources += [each for each in dict.fromkeys(leading) if each not in sources]
    return world.start.view
