"""Each world's folder, which its authors edit, and what the hub's pages show of it."""

import errno
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from app.classes.store import Classes
from app.disk import MEGABYTE
from app.editor.answers import VERDICT
from app.editor.archives import files_in_use
from app.editor.cache import CACHE_FOLDER, Cache
from app.editor.changes.base import RefusedError
from app.editor.snapshot import Snapshot, version_of
from app.editor.uploads import BATCHES, MAX_BATCHES
from app.editor.web.context import Editor
from app.editor.workspace import Workspace
from app.hub import space
from app.hub.limits import DAY_SECONDS, MAX_BLANK_WORLDS, MAX_WORLDS
from app.hub.model import Account, HubWorld, now
from app.hub.worlds import Worlds
from app.jobs import LONG_SECONDS
from app.world import World
from app.world.confinement import confine_worlds_in
from app.world.cover import cover_picture
from app.world.load import FILE_NAME

MAX_OPEN = 24  # drafts that one process keeps loaded
MAX_TITLE_CHARACTERS = 200
UNTITLED = "Untitled"
# Typing changes a draft many times a minute. The list of worlds follows in coarser steps.
TIME_STEP_SECONDS, SIZE_STEP_BYTES = 60, MEGABYTE // 10


class Tidied(NamedTuple):
    has_deleted: bool
    freed_bytes: int  # of the quota
    has_uploads: bool  # that are unfinished. They stay, since a co-author may be finishing one


class Drafts:
    def __init__(
        self,
        folder: Path,
        worlds: Worlds,
        classes: Classes,
        open_editor: Callable[[Path, str], Editor],
    ) -> None:
        self._folder, self._worlds, self._classes = folder, worlds, classes
        self._editor_of = lru_cache(MAX_OPEN)(open_editor)

    def folder(self, world: HubWorld) -> Path:
        return self._folder / world.id

    def copies_folder(self, world: HubWorld) -> Path:
        """A draft's resized pictures are kept inside it, so that they are erased with it."""
        return Cache(self.folder(world)).path / "pictures"

    def editor(self, world: HubWorld) -> Editor:
        # Marking it every time covers a folder that was restored without its hidden files.
        confine_worlds_in(self._folder)
        return self._editor_of(self.folder(world) / FILE_NAME, world.owner_id)

    def workspace(self, world: HubWorld) -> Workspace:
        return self.editor(world).workspace

    def worlds_of(self, account: Account) -> list[HubWorld]:
        """Leave out those that hold nothing. A crash may have kept a first save from its row."""
        for world in self._worlds.of(account):
            if not world.changed_at and self.version(world):
                self.note_change(world)
            else:
                self._notice_ended_classes(world)
        return [it for it in self._worlds.of(account) if it.changed_at]

    def blank_for(self, owner: Account) -> HubWorld:
        """A blank world may be open in another window, so one is used again only at a limit."""
        self.worlds_of(owner)
        owned = [it for it in self._worlds.of(owner) if it.owner_id == owner.id]
        blanks = [it for it in owned if not it.changed_at and it.deleted_at is None]
        if blanks and (len(blanks) >= MAX_BLANK_WORLDS or len(owned) >= MAX_WORLDS):
            world = min(blanks, key=self._last_touched)
        else:
            world = self._worlds.add_blank(owner)
        os.utime(Cache(self.folder(world)).folder())
        return world

    def note_change(self, world: HubWorld) -> None:
        """Bring a world's row up to date with its folder."""
        snapshot = self.workspace(world).follower.of_this_text()
        size = self._size(world)
        # A new world stays off the lists until it holds something.
        changed_at = 0 if snapshot.is_new and not world.changed_at else now()
        title = title_of(snapshot) if snapshot.is_parsed else world.title or UNTITLED
        cover = cover_of(snapshot)
        is_due = changed_at - world.changed_at >= TIME_STEP_SECONDS
        has_grown = abs(size - world.size_bytes) >= SIZE_STEP_BYTES
        if is_due or has_grown or (title, cover) != (world.title, world.cover):
            self._worlds.update(
                world.id, title=title, cover=cover, size_bytes=size, changed_at=changed_at
            )

    def recount(self, world: HubWorld) -> int:
        """Bring only a world's size up to date, and return it. This loads no world."""
        self._worlds.update(world.id, size_bytes=(size := self._size(world)))
        return size

    def version(self, world: HubWorld) -> str:
        with suppress(OSError):
            return version_of((self.folder(world) / FILE_NAME).read_bytes())
        return ""

    def verdict(self, world: HubWorld) -> tuple[str, str]:
        """Return a mood and words, from the last proof. This loads no world."""
        if not world.cover:
            return "bad", "Cannot be played yet"
        stored = VERDICT.stored(Cache(self.folder(world)), self.version(world))
        return (stored[0].mood, stored[0].words) if stored else ("waiting", "Not checked yet")

    def remove_unused_files(self, world: HubWorld) -> Tidied:
        """The resized pictures and the downloads go too, since they may hold those files."""
        before, workspace = self._size(world), self.workspace(world)
        try:
            has_deleted = workspace.run(_remove_unused_files, workspace, seconds=LONG_SECONDS)
        finally:
            space.forget_count(self.folder(world))
            after = self.recount(world)
        shutil.rmtree(self.copies_folder(world), ignore_errors=True)
        for download in workspace.cache().glob("*.zip"):
            download.unlink(missing_ok=True)
        has_uploads = any(space.files_in(workspace.cache() / BATCHES))
        return Tidied(has_deleted, max(0, before - after), has_uploads)

    def remove_leftovers(self) -> None:
        """Remove unfinished uploads and old downloads, and give back the space of ended classes."""
        for folder in {it.parents[2] for it in self._folder.glob(f"*/{CACHE_FOLDER}/{BATCHES}/*")}:
            Cache(folder).remove_abandoned(BATCHES, most=MAX_BATCHES)
            if world := self._worlds.by_id(folder.name):
                self.recount(world)
        for count in self._folder.glob(f"*/{CACHE_FOLDER}/{space.COUNTED}"):
            if world := self._worlds.by_id(count.parents[1].name):
                self._notice_ended_classes(world)
        # A proof or an upload that outlasts the erasing of its world makes its cache again.
        for cache in self._folder.glob(f"*/{CACHE_FOLDER}"):
            if not ((cache.parent / FILE_NAME).exists() or self._worlds.by_id(cache.parent.name)):
                shutil.rmtree(cache.parent, ignore_errors=True)
        for download in self._folder.glob(f"*/{CACHE_FOLDER}/*.zip"):
            if download.stat().st_mtime < now() - DAY_SECONDS:
                download.unlink(missing_ok=True)

    def erase(self, world: HubWorld) -> None:
        """Another process may be erasing it too, and a proof or an upload may be adding to it."""
        while self.folder(world).exists():
            try:
                shutil.rmtree(self.folder(world))
            except OSError as error:
                if error.errno not in (errno.ENOENT, errno.ENOTEMPTY):
                    raise

    def _size(self, world: HubWorld) -> int:
        editions_folder = self._classes.editions.folder
        return space.size_of(self.folder(world), self._editions_of(world), editions_folder)

    def _editions_of(self, world: HubWorld) -> list[str]:
        of_classes = {it.edition for it in self._classes.of_owner(world.id)}
        return sorted(of_classes | ({world.edition} if world.edition else set()))

    def _notice_ended_classes(self, world: HubWorld) -> None:
        counted = space.counted_editions(self.folder(world))
        if set(counted) - {world.edition} and counted != self._editions_of(world):
            self.recount(world)

    def _last_touched(self, world: HubWorld) -> float:
        return Cache(self.folder(world)).folder().stat().st_mtime


def title_of(snapshot: Snapshot) -> str:
    words = str(snapshot.data.get("title", ""))[:MAX_TITLE_CHARACTERS].replace("\0", "").split()
    return " ".join(words) or UNTITLED


def cover_of(snapshot: Snapshot) -> str:
    if (world := snapshot.playable) is None:
        return ""
    return cover_path(world).relative_to(snapshot.file.parent).as_posix()


def cover_path(world: World) -> Path:
    return cover_picture(world).path


def _remove_unused_files(workspace: Workspace) -> bool:
    """Return whether there were any."""
    with workspace.lock():
        snapshot = workspace.follower.current()
        if snapshot.playable is None:
            raise RefusedError("Mend the world’s problems first, to show which files it uses.")
        used = {workspace.file, *files_in_use(snapshot).values()}
        unused = {Path(it) for it in space.files_in(workspace.file.parent)} - used
        has_any = bool(unused or workspace.deleted_files.names())
        for file in unused:
            file.unlink()
        workspace.deleted_files.erase()
        return has_any
