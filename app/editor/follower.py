"""Follow a world's file and pictures as they change, and check each version in the background."""

import os
import threading
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from app.editor.answers import DAMAGE, POLICY, SKIPPABLE, VERDICT, Answerer
from app.editor.cache import Cache, safe_name
from app.editor.checks import Outcome
from app.editor.snapshot import Snapshot
from app.jobs import Runner
from app.world import World
from app.world.problems import Problem, Problems
from app.world.proof.policy import Policy
from app.world.reading.source import read_bytes

T = TypeVar("T")


@dataclass(frozen=True)
class Findings:
    """What is known so far about a snapshot."""

    snapshot: Snapshot
    verdict: Outcome | None  # None while the proof runs, and for a world that does not load
    problems: list[Problem]
    skippable: list[str] | None  # puzzles that a player can win without. None until it is known
    stamp: str  # a page with another stamp is out of date

    @property
    def is_checking(self) -> bool:
        return self.snapshot.playable is not None and None in (self.verdict, self.skippable)


class Follower:
    def __init__(self, file: Path, cache: Cache, run: Runner) -> None:
        self.file = file
        self._lock = threading.RLock()
        self._snapshot: Snapshot | None = None
        self._modified = 0
        self._pictures_key: str | None = None
        # A proof must not wait for thousands of pictures to be decoded, so each has a thread.
        prover, decoder = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._verdict = Answerer(VERDICT, cache, run, prover)
        self._skippable = Answerer(SKIPPABLE, cache, run, prover)
        self._policy = Answerer(POLICY, cache, run, prover)
        self._damage = Answerer(DAMAGE, cache, run, decoder)

    def current(self) -> Snapshot:
        """Return the world as it now is on disk."""
        with self._lock:
            content, known = self.read(), self._snapshot
            if (
                known
                and known.content == (content or b"")
                and self._modified == _files_modified(known)
            ):
                return known
            return self.adopt(Snapshot(self.file, content))

    def latest(self) -> Snapshot:
        """Return the last snapshot without reading the disk. Another process may know a newer."""
        return self._snapshot or self.current()

    def of_this_text(self) -> Snapshot:
        """Return a snapshot of the file's present text, without looking at every picture's time."""
        known = self._snapshot
        return known if known and known.content == (self.read() or b"") else self.current()

    def read(self) -> bytes | None:
        return read_bytes(Problems(self.file))

    def adopt(self, snapshot: Snapshot) -> Snapshot:
        """Make a snapshot the current one."""
        with self._lock:
            self._snapshot, self._modified = snapshot, _files_modified(snapshot)
            self._pictures_key = None
        return snapshot

    def findings(self, patience_seconds: float | None = 0) -> Findings:
        """Return what is known after waiting up to this long, or for None, until all is known."""
        proving = skipping = decoding = None
        with self._lock:
            snapshot, times = self.current(), self._modified
            if snapshot.playable:
                self._pictures_key = self._pictures_key or _key_of_pictures(snapshot.playable)
                proving = self._verdict.ask(snapshot.version, snapshot)
                skipping = self._skippable.ask(snapshot.version, snapshot)
                decoding = self._damage.ask(self._pictures_key, snapshot)
        awaited: list[Future[Any] | None] = [proving, skipping]
        awaited += [decoding] if patience_seconds is None else []
        wait([each for each in awaited if each], patience_seconds)
        verdict, skippable, damage = _result(proving), _result(skipping), _result(decoding) or []
        problems = [*snapshot.problems.found, *damage, *(verdict.problems if verdict else ())]
        stamp = f"{snapshot.version} {times} {verdict is None} {skippable is None} {len(damage)}"
        return Findings(snapshot, verdict, problems, skippable, stamp)

    def verdict(self, snapshot: Snapshot) -> Outcome:
        """Wait for the proof of a playable snapshot."""
        return self._verdict.answer(snapshot.version, snapshot)

    def policy(self, snapshot: Snapshot) -> Policy | None:
        """Wait for what the hints of a playable snapshot are read from."""
        return self._policy.answer(snapshot.version, snapshot)


def subfolders(folder: Path) -> list[Path]:
    with suppress(OSError), os.scandir(folder) as entries:
        return sorted(Path(it) for it in entries if it.is_dir() and not it.name.startswith("."))
    return []


def _result(future: Future[T] | None) -> T | None:
    return future.result() if future and future.done() and not future.cancelled() else None


def _key_of_pictures(world: World) -> str:
    pictures = world.pictures.values()
    times = _total_mtime(each.path for each in pictures)
    return safe_name(str(times), *(f"{each.name} {each.key_path}" for each in pictures))


def _files_modified(snapshot: Snapshot) -> int:
    """Sum the times of a world's files and folders. A folder's shows that a file was added."""
    world, tops = snapshot.world, [snapshot.file.parent, snapshot.folder.pictures_folder]
    named = [it.path for it in world.pictures.values()] if world else []
    named += [it.path for it in world.files.values()] if world else []
    return _total_mtime([*named, *tops, *(inner for top in tops for inner in subfolders(top))])


def _total_mtime(paths: Iterable[Path]) -> int:
    total = 0
    for path in paths:
        with suppress(OSError):
            total += path.stat().st_mtime_ns
    return total
