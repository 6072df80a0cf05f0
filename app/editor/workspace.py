"""The one way in which the editor changes a world file: checked, atomic and undoable."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from filelock import BaseFileLock

from app.disk import (
    remove_abandoned_scratch,
    replace_file,
    scratch_folder,
    sync_to_disk,
    write_durably,
)
from app.editor.cache import Cache, inside
from app.editor.changes.base import Done, RefusedError, StaleError
from app.editor.declared import draft_holding
from app.editor.deleted_files import DeletedFiles
from app.editor.follower import Follower
from app.editor.history import History, Step
from app.editor.snapshot import Snapshot
from app.editor.text.document import Document
from app.editor.text.merging import merged, reverted
from app.editor.versions import Versions
from app.jobs import USUAL_SECONDS, JobError, Runner, run_here
from app.media import MediaError

T = TypeVar("T")


class Workspace:
    """A world that is being edited. Any number of these, in any processes, may share one file."""

    def __init__(self, file: Path, run: Runner = run_here, author: str = "") -> None:
        self.file, self.author, self._run = file, author, run
        self.store = Cache(file.parent)
        self.follower = Follower(file, self.store, run)
        self.versions = Versions(self.store)
        self.deleted_files = DeletedFiles(self.store)
        remove_abandoned_scratch(self.store.path)

    def __reduce__(self) -> tuple[object, ...]:
        """A job opens the file afresh."""
        return Workspace, (self.file, run_here, self.author)

    def used_by(self, author: str) -> Self:
        """Return the workspace as one of several authors has it, with an undo of their own."""
        theirs = object.__new__(type(self))
        vars(theirs).update(vars(self), author=author)
        return theirs

    @property
    def history(self) -> History:
        return History(self.store, self.author)

    def cache(self) -> Path:
        """Return the folder for thumbnails, uploads and the like, making it if need be."""
        return self.store.folder()

    def inside(self, path: Path) -> Path:
        return inside(self.file.parent, path)

    def lock(self) -> BaseFileLock:
        """Hold this to change the file or to add to its folder."""
        return self.store.lock("world")

    def run(self, job: Callable[..., T], /, *arguments: Any, seconds: int = USUAL_SECONDS) -> T:
        """Do heavy work, which on a hub is in another process. Never hold the lock meanwhile."""
        try:
            result: T = self._run(_refusing_bad_media, job, *arguments, seconds=seconds)
        except JobError as error:
            raise RefusedError(str(error)) from None
        return result

    def change(
        self, version: str | None, edit: Callable[[Document, Snapshot], Done], *, burst: str = ""
    ) -> Done:
        """Make an edit, unless the file has changed since `version`. None skips that check.

        An edit replaces the earlier ones of its burst, so a half-typed word leaves no trace.
        """
        with self.lock():
            before = self.follower.current()
            if version not in (None, before.version):
                raise StaleError
            if not (before.is_parsed or before.is_new):
                raise RefusedError("The file has a mistake that must be mended first.")
            first = burst and self.history.start_of(burst, before.version)
            start = (first and self.versions.snapshot(self.file, first)) or before
            document = Document(start.content, start.data)
            done = edit(document, start)
            after = self._with_drafts_marked(document, start)
            if not after.is_parsed or (before.playable and not after.playable):
                raise RefusedError.because_of(after.fatal_problems[0])
            self._save(before, after)
            if done.deleted_file:
                self.deleted_files.add(after, done.deleted_file)
            step = Step(done.description, before.version, after.version, done.changed, burst)
            shown = done.changed if done.show is None else done.show
            self._record(step._replace(deleted_file=done.deleted_file, key_path_after=shown))
            return done

    def replace_text(
        self, version: str, content: bytes, description: str, base: bytes | None = None
    ) -> Done:
        """Save the whole file, mistakes and all. Given `base`, merge any changes since it."""
        with self.lock():
            before = self.follower.current()
            if version != before.version:
                both = None if base is None else merged(base, content, before.content)
                if both is None:
                    raise StaleError
                content = both
            self._save(before, after := self._with_its_files(content))
            self._record(Step(description, before.version, after.version, None))
            return Done(description)

    def go_back_to(self, earlier: str) -> Done:
        """Make an earlier version the present one. This too is a step that can be undone."""
        with self.lock():
            if (content := self.versions.content(earlier)) is None:
                raise RefusedError("That version is no longer kept.")
            before = self.follower.current()
            done = self.replace_text(before.version, content, "Go back to an earlier version")
            lack = _lack_of_files(before, self.follower.current())
        notice = f"This is the earlier version.{lack} Undo brings back the newer one."
        return done._replace(notice=notice)

    def take_back(self, *, redo: bool) -> Done:
        """Undo or redo one of this author's steps. What others have changed meanwhile stays."""
        with self.lock():
            history = self.history
            if not (steps := history.undone if redo else history.done):
                return Done("")
            last, before = steps[-1], self.follower.current()
            old, new = self.versions.content(last.before), self.versions.content(last.after)
            content = None if old is None or new is None else reverted(old, new, before.content)
            if content is not None and self.versions.would_mislead(last, before):
                content = None
            if last.deleted_file and content is not None:
                move = self.deleted_files.add if redo else self.deleted_files.restore
                move(before, last.deleted_file)
            after = None if content is None else self._with_its_files(content)
            # Changes to different lines can still clash, as when one names what the other added.
            if after is None or (content != old and before.playable and not after.playable):
                history.drop(last, redo=redo)
                self._keep(history)
                raise RefusedError(
                    f"“{last.description}” was passed over, as what it changed has since been"
                    " changed by someone else, or outside the editor."
                )
            self._save(before, after)
            reverse = self.versions.reverse_of(last, before, after)
            history.note_taken_back(last, reverse, redo=redo)
            self._keep(history)
            notice = f"{'Redone' if redo else 'Undone'}: {last.description}"
            if lack := _lack_of_files(before, after):
                notice += f".{lack}"
            return Done(last.description, show=reverse.key_path_after, notice=notice)

    def _with_its_files(self, content: bytes) -> Snapshot:
        return self.deleted_files.restore_those_used(Snapshot(self.file, content))

    def _record(self, step: Step) -> None:
        (history := self.history).record(step)
        self._keep(history)

    def _keep(self, history: History) -> None:
        # The edit itself is saved by now, so a disk that has just filled up must not refuse it.
        with suppress(OSError):
            self.versions.keep_only(history.store())
            self.deleted_files.erase_old()

    def _with_drafts_marked(self, document: Document, before: Snapshot) -> Snapshot:
        """Mark what this edit leaves unfinished as a draft, and unmark what it finishes."""
        after = Snapshot(self.file, document.content())
        if not (before.playable and after.is_parsed):
            return after
        was_faulty, is_faulty, is_fatal = (
            {draft_holding(snapshot.data, each.key_path) for each in problems} - {()}
            for snapshot, problems in (
                (before, before.problems.found),
                (after, after.problems.found),
                (after, after.fatal_problems),
            )
        )
        for key_path in is_fatal:
            document.set((*key_path, "draft"), True)
        for key_path in was_faulty - is_faulty:
            document.remove((*key_path, "draft"))
        content = document.content()
        return after if content == after.content else Snapshot(self.file, content)

    def _save(self, before: Snapshot, after: Snapshot) -> None:
        if after.content == before.content:
            return
        file = self.inside(self.file)
        try:
            if file.exists() and not os.access(file, os.W_OK):
                raise RefusedError(f"{file.name} is read-only, so nothing was saved.")
            self.versions.store(before)
            self.versions.store(after)
            with scratch_folder(self.cache()) as scratch:
                write_durably(partial := scratch / file.name, after.content)
                if file.exists():
                    shutil.copymode(file, partial)
                # A text editor may have saved while this edit was being checked.
                if (self.follower.read() or b"") != before.content:
                    raise StaleError
                replace_file(partial, file)
            sync_to_disk(file.parent)
        except OSError as error:
            raise RefusedError(f"{file.name} could not be saved: {error.strerror}.") from None
        self.follower.adopt(after)


def _lack_of_files(before: Snapshot, after: Snapshot) -> str:
    """Return a sentence to add to a notice, if a version has come back without its files."""
    was, now = (
        sum(it.code == "missing-file" for it in each.problems.found) for each in (before, after)
    )
    return " It needs files that have since been deleted: see its problems." if now > was else ""


def _refusing_bad_media(job: Callable[..., T], *arguments: Any) -> T:
    try:
        return job(*arguments)
    except MediaError as error:
        raise RefusedError(f"{error} {error.advice}") from None
