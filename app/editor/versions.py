"""The versions of the file that the history names or that an open page shows, by their content."""

import os
import re
import zlib
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from app.editor.cache import Cache
from app.editor.changes.base import RefusedError
from app.editor.contents import Contents
from app.editor.differences import Differences, compare
from app.editor.history import Step
from app.editor.snapshot import Snapshot, version_of
from app.editor.text.data import Data, folded
from app.world.names import KeyPath
from app.world.problems import Problems
from app.world.reading.source import parse

FOLDER = "versions"
SPARE_VERSIONS = 32  # those that only an open page may still name


class Versions:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._last_shown: Snapshot | None = None  # saves parsing it again for the next page
        self._last_loaded: Snapshot | None = None  # and this, for the next keys of a burst

    def store(self, snapshot: Snapshot) -> None:
        try:
            os.utime(self._cache.path / FOLDER / snapshot.version)  # It counts as new again.
        except FileNotFoundError:
            self._cache.write(f"{FOLDER}/{snapshot.version}", zlib.compress(snapshot.content, 1))

    def content(self, version: str) -> bytes | None:
        if re.fullmatch("[0-9a-f]{1,64}", version):
            with suppress(OSError, zlib.error):
                content = zlib.decompress((self._cache.path / FOLDER / version).read_bytes())
                return content if version_of(content) == version else None
        return None

    def snapshot(self, file: Path, version: str) -> Snapshot | None:
        last = self._last_loaded
        if last is None or last.version != version:
            content = self.content(version)
            last = self._last_loaded = None if content is None else Snapshot(file, content)
        return last

    def keep_only(self, named: Collection[str]) -> None:
        spare = [it for it in (self._cache.path / FOLDER).iterdir() if it.name not in named]
        for file in sorted(spare, key=lambda it: it.stat().st_mtime_ns)[:-SPARE_VERSIONS]:
            file.unlink()

    def differences(self, since: str, shown: Snapshot) -> Differences:
        """Store a version that a page is about to show, and compare it with the page's last."""
        if not shown.has_tables:
            return Differences()
        last, self._last_shown = self._last_shown, shown
        with suppress(OSError, RefusedError):
            self.store(shown)
        if since in ("", shown.version):
            return Differences()
        old = last.data if last and last.version == since else self._data(since)
        # If the old version has been forgotten, anything may have changed.
        return Differences(changed=[()]) if old is None else compare(old, shown.data)

    def reverse_of(self, step: Step, before: Snapshot, after: Snapshot) -> Step:
        """Return the step that took one back. Others may have moved its tables meanwhile."""
        return step._replace(
            before=before.version,
            after=after.version,
            key_path=self._followed(step.key_path_after, step.after, before),
            key_path_after=self._followed(step.key_path, step.before, after),
            burst="",
        )

    def would_mislead(self, step: Step, now: Snapshot) -> bool:
        """Tell whether taking a step back would name a view that has been moved since."""
        if step.after == now.version or not now.has_tables:
            return False
        old, new = self._data(step.before) or {}, self._data(step.after) or {}
        moved = {was for was, _ in compare(new, now.data).moved}
        return any(("views", name) in moved for name in _scenes_named(old) - _scenes_named(new))

    def _followed(self, key_path: KeyPath | None, since: str, now: Snapshot) -> KeyPath | None:
        if key_path and since != now.version and now.has_tables and (old := self._data(since)):
            return compare(old, now.data).to_show(key_path)
        return key_path

    def _data(self, version: str) -> Data | None:
        content = self.content(version)
        parsed = None if content is None else parse(content, Problems(Path()))
        return None if parsed is None else folded(parsed)


def _scenes_named(data: Data) -> Counter[str]:
    return Counter(it.name for it in Contents(data).mentions if it.kind == "scene")
