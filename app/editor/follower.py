"""Follow a world's file and pictures as they change, and check each version in the background."""

import os
import threading
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from app.editor.snapshot import Snapshot
from app.world import World
from app.world.pictures import check_pictures
from app.world.problems import Problem, Problems
from app.world.proof import Verdict, audit_world, skippable_puzzles
from app.world.reading.source import read_bytes

T = TypeVar("T")

PICTURES_IN_A_TURN = 16


@dataclass(frozen=True)
class Findings:
    """What is known so far about a snapshot."""

    snapshot: Snapshot
    verdict: Verdict | None  # None while the proof runs, and for a world that does not load
    problems: list[Problem]
    skippable: list[str] | None  # puzzles that a player can win without. None until it is known
    stamp: str  # changes whenever a page that shows these findings should

    @property
    def is_checking(self) -> bool:
        return self.snapshot.playable is not None and None in (self.verdict, self.skippable)


class Follower:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.lock = threading.RLock()
        self._snapshot: Snapshot | None = None
        self._times = 0
        # A proof must not wait for thousands of pictures to be decoded, so each has a thread.
        self._prover, self._decoder = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._verdict: Future[Verdict] | None = None
        self._skippable: Future[list[str]] | None = None
        self._damage: Future[list[Problem]] | None = None
        self._decoded: object = None  # tells which pictures `_damage` is about

    def current(self) -> Snapshot:
        """Return the world as it now is on disk."""
        with self.lock:
            content, known = self.read(), self._snapshot
            if known and known.content == (content or b"") and self._times == _times_of(known):
                return known
            return self.adopt(Snapshot(self.file, content))

    def latest(self) -> Snapshot:
        """Return the world as it was last seen, for requests that are too many to each look."""
        return self._snapshot or self.current()

    def read(self) -> bytes | None:
        return read_bytes(Problems(self.file))

    def adopt(self, snapshot: Snapshot) -> Snapshot:
        self._snapshot, self._times = snapshot, _times_of(snapshot)
        for outdated in filter(None, [self._verdict, self._skippable]):
            outdated.cancel()
        world = snapshot.playable
        self._verdict = self._prover.submit(audit_world, world) if world else None
        self._skippable = self._prover.submit(skippable_puzzles, world) if world else None
        pictures = [*world.pictures.values()] if world else []
        wanted = (pictures, _times(each.path for each in pictures))
        if wanted != self._decoded:
            self._decoded = wanted
            self._damage = self._decoder.submit(self._damaged, world, wanted) if world else None
        return snapshot

    def findings(self, patience_seconds: float | None = 0) -> Findings:
        """Wait a little for the proof, and tell what is known. With None, wait for everything."""
        with self.lock:
            snapshot, proving, decoding = self.current(), self._verdict, self._damage
            skipping, times = self._skippable, self._times
        awaited: list[Future[Any] | None] = [proving, skipping]
        awaited += [decoding] if patience_seconds is None else []
        wait([each for each in awaited if each], patience_seconds)
        verdict, skippable, damage = _result(proving), _result(skipping), _result(decoding) or []
        problems = [*snapshot.problems.found, *damage, *(verdict.problems if verdict else ())]
        stamp = f"{snapshot.version} {times} {verdict is None} {skippable is None} {len(damage)}"
        return Findings(snapshot, verdict, problems, skippable, stamp)

    def _damaged(self, world: World, wanted: object) -> list[Problem]:
        """Decode the pictures a few at a time, and give up when others are wanted."""
        problems, pictures = Problems(self.file), [*world.pictures.items()]
        for start in range(0, len(pictures), PICTURES_IN_A_TURN):
            if self._decoded is not wanted:
                break
            turn = dict(pictures[start : start + PICTURES_IN_A_TURN])
            check_pictures(replace(world, pictures=turn), problems)
        return problems.found


def subfolders(folder: Path) -> list[Path]:
    with suppress(OSError), os.scandir(folder) as entries:
        return sorted(Path(it) for it in entries if it.is_dir() and not it.name.startswith("."))
    return []


def _result(future: Future[T] | None) -> T | None:
    return future.result() if future and future.done() and not future.cancelled() else None


def _times_of(snapshot: Snapshot) -> int:
    """Adding a missing picture mends a world too, and that shows in its folder's time."""
    world, tops = snapshot.world, [snapshot.file.parent, snapshot.folder.pictures_folder]
    named = [it.path for it in world.pictures.values()] if world else []
    named += [it.path for it in world.files.values()] if world else []
    return _times([*named, *tops, *(inner for top in tops for inner in subfolders(top))])


def _times(paths: Iterable[Path]) -> int:
    total = 0
    for path in paths:
        with suppress(OSError):
            total += path.stat().st_mtime_ns
    return total
