"""Pictures and recordings that an author has deleted. They wait in the cache, for Undo."""

import os
import secrets
import shutil
import time
from pathlib import Path

from app.disk import replace_file
from app.editor.cache import Cache, inside
from app.editor.snapshot import Snapshot

FOLDER = "deleted"
KEPT_SECONDS = 30 * 24 * 3600


class DeletedFiles:
    """Each is known by the name that the world file would give it. Hold the workspace's lock."""

    def __init__(self, cache: Cache) -> None:
        self._cache, self._folder = cache, cache.path / FOLDER

    def names(self) -> list[str]:
        files = (it for it in self._folder.rglob("*") if it.is_file())
        return [it.relative_to(self._folder).as_posix() for it in files]

    def add(self, snapshot: Snapshot, name: str) -> None:
        file, kept = _in_world(snapshot, name), self._cache.folder() / FOLDER / name
        if file.exists():
            if kept.exists():  # Another file of this name was copied in by hand.
                replace_file(kept, kept.with_stem(f"{kept.stem}-{secrets.token_hex(4)}"))
            _move(file, kept)
            if not kept.is_symlink():
                os.utime(kept)  # Its time now says when it was deleted.

    def restore(self, snapshot: Snapshot, name: str) -> None:
        file, kept = _in_world(snapshot, name), self._folder / name
        if kept.exists() and not file.exists():
            _move(kept, file)

    def restore_those_used(self, snapshot: Snapshot) -> Snapshot:
        """Bring back each file that a version of the world names, and load it again with them."""
        used = [name for name in self.names() if snapshot.is_file_used(name)]
        for name in used:
            self.restore(snapshot, name)
        return Snapshot(snapshot.file, snapshot.content) if used else snapshot

    def erase_old(self) -> None:
        for file in (self._folder / name for name in self.names()):
            if not file.is_symlink() and file.stat().st_mtime < time.time() - KEPT_SECONDS:
                file.unlink()

    def erase(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def _in_world(snapshot: Snapshot, name: str) -> Path:
    # Only the folder is resolved, so that a symbolic link is moved and not what it leads to.
    path = snapshot.folder.pictures_folder / name
    return inside(snapshot.file.parent, path.parent) / path.name


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    replace_file(source, target)
