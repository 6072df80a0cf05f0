"""Freeze a draft as an edition, for its link or for a class. Also copy an edition into a draft."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from app.authoring.photo_names import slug
from app.classes.model import LiveClass
from app.disk import scratch_folder
from app.editions import Editions
from app.editor import archives, checks
from app.editor.answers import VERDICT
from app.editor.changes.base import RefusedError
from app.editor.changes.translations import add_to_title, free_ending
from app.editor.snapshot import Snapshot
from app.editor.workspace import Workspace
from app.hub.drafts import cover_of, title_of
from app.hub.model import Account, HubError, HubWorld, new_id, now
from app.hub.services import Hub
from app.jobs import LONG_SECONDS, on_behalf_of
from app.world import WorldError, world_file

HOTEL_HOLDER = "hub-hotel"
MAX_SLUG_CHARACTERS = 30
SECRET_CHARACTERS = 8  # of a link's name, so that a world which is not listed cannot be guessed
UNPLAYABLE = "This world has problems that keep it from being played. The editor lists them."


class Frozen(NamedTuple):
    edition: str
    title: str
    cover: str
    version: str


def publish(hub: Hub, world: HubWorld) -> None:
    """Players have the earlier edition until the new one is whole and on the disk."""
    with _changing_editions(hub, world):
        frozen = _freeze(hub, world)
        name = (hub.worlds.by_id(world.id) or world).name or _new_name(frozen.title)
        hub.worlds.update(
            world.id,
            name=name,
            edition=frozen.edition,
            edition_title=frozen.title,
            edition_cover=frozen.cover,
            edition_version=frozen.version,
            published_at=now(),
        )


def withdraw(hub: Hub, world: HubWorld) -> None:
    with _changing_editions(hub, world):
        hub.worlds.update(world.id, edition=None)


def start_class(hub: Hub, world: HubWorld) -> LiveClass:
    """A class plays the draft as it is now, whether or not that is published."""
    with _changing_editions(hub, world):
        live = hub.classes.create(world.id, _freeze(hub, world).edition)
    # Freezing takes time, in which the world may have been deleted or withdrawn.
    if (row := hub.worlds.by_id(world.id)) is None or row.is_blocked or row.deleted_at is not None:
        hub.classes.delete(live.id)
        raise HubError("This world has just been deleted or withdrawn.")
    return live


def start_class_in_the_hotel(hub: Hub, teacher: Account) -> LiveClass:
    """The hotel has no row, so the class's owner is the teacher's account."""
    run = on_behalf_of(teacher.id, hub.run)
    edition = run(_freeze_the_hotel, hub.data_dir, seconds=LONG_SECONDS)
    return hub.classes.create(teacher.id, edition)


def take_copy(hub: Hub, world: HubWorld, taker: Account) -> HubWorld:
    """The copy's title gets a number, which tells it from the original in any language."""
    assert world.edition, "only a published world may be copied"
    ending = free_ending(world.edition_title, hub.worlds.titles_of(taker.id))
    copy = hub.drafts.blank_for(taker)
    workspace = hub.drafts.workspace(copy).used_by(taker.id)
    original, room = hub.editions.file(world.edition), hub.space_left(taker.id)
    title = workspace.run(_copy, original, workspace, room, ending, seconds=LONG_SECONDS)
    hub.worlds.update(copy.id, changed_at=now(), title=title, cover=world.edition_cover)
    hub.drafts.recount(copy)
    if (snapshot := workspace.follower.current()).playable:
        workspace.follower.verdict(snapshot)  # The hub's pages show only one that is stored.
    return copy


def release_editions(hub: Hub, world: HubWorld, *, keep: str | None) -> None:
    """This also lets go of any edition that a crash left held."""
    for edition in hub.editions.held_by(_holder(world)):
        if edition != keep:
            hub.editions.release(edition, _holder(world))


@contextmanager
def _changing_editions(hub: Hub, world: HubWorld) -> Iterator[None]:
    with hub.drafts.workspace(world).store.lock("publish"):
        try:
            yield
        finally:
            row = hub.worlds.by_id(world.id)
            release_editions(hub, world, keep=row.edition if row else None)
            if row:
                hub.drafts.recount(row)


def _freeze(hub: Hub, world: HubWorld) -> Frozen:
    workspace, holder = hub.drafts.workspace(world), _holder(world)
    return workspace.run(_freeze_if_fit, workspace, hub.data_dir, holder, seconds=LONG_SECONDS)


def _freeze_if_fit(workspace: Workspace, data_dir: Path, holder: str) -> Frozen:
    """The frozen copy is what is judged, since a co-author may be changing the draft."""
    editions = Editions(data_dir)
    try:
        file = editions.file(edition := editions.freeze(workspace.file, holder))
    except WorldError:
        raise RefusedError(UNPLAYABLE) from None
    snapshot = Snapshot(file, file.read_bytes())
    stored = VERDICT.stored(workspace.store, snapshot.version)
    if (stored[0] if stored else checks.prove(snapshot)).is_unwinnable:
        raise RefusedError("This game cannot be won yet. The editor says why.")
    return Frozen(edition, title_of(snapshot), cover_of(snapshot), snapshot.version)


def _freeze_the_hotel(data_dir: Path) -> str:
    """Its edition stays held, so that the next class has it at once."""
    editions = Editions(data_dir)
    edition = editions.freeze(world_file(None), HOTEL_HOLDER)
    for older in set(editions.held_by(HOTEL_HOLDER)) - {edition}:
        editions.release(older, HOTEL_HOLDER)
    return edition


def _copy(original: Path, workspace: Workspace, room: int, ending: str) -> str:
    """Return the copy's title."""
    with scratch_folder(workspace.cache()) as scratch:
        archives.pack(Snapshot(original, original.read_bytes()), scratch / "copy")
        archives.start_from_archive(workspace, scratch / "copy", room)
    workspace.change(None, lambda document, _: add_to_title(document, ending))
    return title_of(workspace.follower.current())


def _holder(world: HubWorld) -> str:
    return f"hub-{world.id}"


def _new_name(title: str) -> str:
    words = slug(title)[:MAX_SLUG_CHARACTERS].strip("-") or "world"
    return f"{words}-{new_id(SECRET_CHARACTERS)}"
