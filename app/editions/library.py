"""The folder of editions.

editions/NAME/          a world file and its files, named by their content
editions/NAME/.held/    an empty file for each class or link that plays it
editions/.files/        each file once, by its digest. The editions hold hard links to these
"""

import shutil
import threading
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from app.disk import remove_abandoned_scratch, replace_file, scratch_folder, sync_to_disk
from app.editions.freezing import Copies, copy_files, link_or_copy, read_frozen, read_source
from app.editions.policies import stored_policy
from app.media import MediaError
from app.media.copies import delete_copies
from app.media.versions import file_version, forget_files_in
from app.room.loaded_world import LoadedWorld, prepare_world
from app.world import WorldError
from app.world.load import FILE_NAME
from app.world.proof import Guide

MAX_LOADED = 32  # in each process
HOLDERS = ".held"


class EditionError(Exception):
    """An edition has been deleted, or its files are damaged."""


class Editions:
    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir.absolute() / "editions"
        self._stored = self.folder / ".files"
        self._resized = data_dir.absolute() / "pictures"
        self._loaded: OrderedDict[str, LoadedWorld] = OrderedDict()
        self._loading: dict[str, threading.Lock] = {}

    def freeze(self, file: Path, holder: str) -> str:
        """Keep a world as it is now, and return the edition's name. Raises WorldError."""
        source = read_source(file)
        self._stored.mkdir(parents=True, exist_ok=True)
        with scratch_folder(self.folder) as scratch:
            copies = copy_files(source, scratch, self._stored)
            try:
                self.hold(copies.name, holder)
            except EditionError:
                self._add(copies.name, _assemble(copies, scratch), holder)
        stored_policy(self.folder / copies.name, source.world)
        return copies.name

    def hold(self, name: str, holder: str) -> None:
        """Keep an edition until this holder releases it."""
        with self._lock():
            self._hold(name, holder)

    def release(self, name: str, holder: str) -> None:
        """Delete an edition if it has no other holder, with all that no other edition shares."""
        folder = self.folder / name
        if not self.folder.exists():
            return
        with scratch_folder(self.folder) as scratch, self._lock():
            (folder / HOLDERS / holder).unlink(missing_ok=True)
            if any(folder.glob(f"{HOLDERS}/*")):
                return
            with suppress(FileNotFoundError):
                replace_file(folder, scratch / name)
            self._loaded.pop(name, None)
        forget_files_in(folder)
        self._delete_unused_files()

    def remove_leftovers(self) -> None:
        """Delete what a crash has left of a freezing or a release, which no holder names."""
        for folder in (self.folder, self._resized):
            remove_abandoned_scratch(folder)
        if self._stored.exists():
            self._delete_unused_files()

    def held_by(self, holder: str) -> list[str]:
        return [path.parents[1].name for path in self.folder.glob(f"*/{HOLDERS}/{holder}")]

    def held_since(self, prefix: str, time: int) -> list[tuple[str, str]]:
        """Return each edition and holder with this prefix whose hold began before a time."""
        found = []
        for path in self.folder.glob(f"*/{HOLDERS}/{prefix}*"):
            with suppress(FileNotFoundError):  # It has just been released.
                if path.stat().st_mtime < time:
                    found.append((path.parents[1].name, path.name))
        return found

    def file(self, name: str) -> Path:
        return self.folder / name / FILE_NAME

    def load(self, name: str) -> LoadedWorld:
        """Return an edition, from the cache if it is there. Raises EditionError."""
        with suppress(KeyError):
            self._loaded.move_to_end(name)
            return self._loaded[name]
        # A class arrives all at once, and only its first request should do the work.
        with self._loading.setdefault(name, threading.Lock()):
            try:
                loaded = self._loaded[name] = self._loaded.get(name) or self._read(name)
            finally:
                self._loading.pop(name, None)
        while len(self._loaded) > MAX_LOADED:
            oldest, _ = self._loaded.popitem(last=False)
            forget_files_in(self.folder / oldest)
        return loaded

    def _read(self, name: str) -> LoadedWorld:
        try:
            world = read_frozen(self.folder / name)
        except WorldError as error:
            raise EditionError(f"The edition {name} cannot load.\n{error}") from None
        policy = stored_policy(self.folder / name, world)
        return prepare_world(world, Guide(world, lambda _: policy), policy)

    def _lock(self) -> FileLock:
        """All worlds share this, so it is held only to rename a folder or to mark a holder."""
        return FileLock(self.folder / ".lock")

    def _add(self, name: str, staged: Path, holder: str) -> None:
        with self._lock():
            if not self.file(name).exists():
                shutil.rmtree(self.folder / name, ignore_errors=True)
                replace_file(staged, self.folder / name)
                sync_to_disk(self.folder)
            self._hold(name, holder)

    def _hold(self, name: str, holder: str) -> None:
        if not self.file(name).exists():
            raise EditionError(f"The edition {name} has been deleted.")
        (self.folder / name / HOLDERS / holder).touch()
        sync_to_disk(self.folder / name / HOLDERS)

    def _delete_unused_files(self) -> None:
        unused, versions = [], set()
        for path in self._stored.iterdir():
            # Another process may be deleting it too.
            with suppress(FileNotFoundError, MediaError):
                if path.stat().st_nlink == 1:
                    unused.append(path)
                    versions.add(file_version(path))
        delete_copies(self._resized, versions)
        for path in unused:
            path.unlink(missing_ok=True)


def _assemble(copies: Copies, scratch: Path) -> Path:
    """Build an edition's folder aside, so that it appears whole or not at all."""
    staged = scratch / "edition"
    (staged / HOLDERS).mkdir(parents=True)
    for place, digest in copies.digests.items():
        (staged / place).parent.mkdir(parents=True, exist_ok=True)
        link_or_copy(scratch / digest, staged / place)
    for inner in {staged / it for place in copies.digests for it in place.parents}:
        sync_to_disk(inner)
    return staged
