"""The turns that save walking: going somewhere by the map, and using the notebook.

static/js/export/reader/shortcuts.js follows this.
"""

from dataclasses import dataclass, replace

from app.play.edition import Edition
from app.play.notebook import MAX_NOTE, Entry, fitted, kept_scene, key_of, note_of
from app.play.playthrough import Playthrough
from app.play.replies import KEPT, NO_WAY, NOTEBOOK_IS_FULL, TORN_OUT
from app.play.sights import PLACE, sight
from app.world import State
from app.world.travel import free_walks, travel


@dataclass(frozen=True)
class GoTo:
    destination: str  # a location, or the `scene_destination` of a view or a close-up


@dataclass(frozen=True)
class KeepScene:
    scene: str | None = None  # the one that the page was showing, if it says


@dataclass(frozen=True)
class WriteNote:
    text: str


@dataclass(frozen=True)
class TearOut:
    key: str


NotebookTurn = KeepScene | WriteNote | TearOut


def known_places(edition: Edition, playthrough: Playthrough) -> set[str]:
    """Return the locations that the map shows."""
    world, (state, progress) = edition.world, playthrough
    known = edition.sights.known(progress.seen, state)
    return {name for name in world.locations if world.is_tour or sight(PLACE, name) in known}


def go_to(edition: Edition, before: Playthrough, destination: str) -> Playthrough:
    """Where there is no way, the state stays the very same, and the player is told."""
    progress = before.progress.without_reply()
    if arrived := _arrival(edition, before, destination):
        return Playthrough(arrived, progress)
    return Playthrough(before.state, progress._replace(reply=NO_WAY))


def _arrival(edition: Edition, before: Playthrough, destination: str) -> State | None:
    world, state = edition.world, before.state
    if not (world.is_tour and destination in world.locations):
        found = free_walks(world, state, known_places(edition, before)).get(destination)
        return replace(state, view=found.view, closeup=found.closeup) if found else None
    # A visitor arrives facing the same way, where the location has such a view.
    views = world.locations[destination].views
    return travel(
        world, state, views.get(world.views[state.view].bearing) or next(iter(views.values()))
    )


def use_notebook(edition: Edition, before: Playthrough, turn: NotebookTurn) -> Playthrough:
    state, progress = before.state, before.progress.without_reply()
    if isinstance(turn, TearOut):
        rest = tuple(each for each in progress.notebook if key_of(each) != turn.key)
        reply = TORN_OUT if rest != progress.notebook else ""
        return Playthrough(state, progress._replace(notebook=rest, reply=reply))

    entry: Entry
    if isinstance(turn, WriteNote):
        entry = note_of(turn.text)
    elif turn.scene in (None, state.scene):
        entry = kept_scene(edition.world, state.scene, state.flags, state.values)
    else:
        return before
    if not entry:
        return before
    notebook = fitted(edition.world, [*progress.notebook, entry], edition.allowance.notebook)
    if entry in notebook:
        return Playthrough(state, progress._replace(notebook=notebook, reply=KEPT))
    refused = entry[:MAX_NOTE] if isinstance(entry, str) else ""
    return Playthrough(state, progress._replace(reply=NOTEBOOK_IS_FULL, entry=refused))
