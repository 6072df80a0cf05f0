"""Undo, redo and earlier versions. All three are lists that name stored versions of the file."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple

from app.editor.cache import Cache
from app.world.names import KeyPath

FILE_NAME = "history"
MAX_STEPS = 500
# Of the earlier versions, the newest are all kept. Before those, the last of each hour is.
NEWEST_KEPT, HOURS_KEPT = 50, 200
HOUR_SECONDS = 3600
FOUND = "As the editor found it"


class Step(NamedTuple):
    description: str
    before: str  # a version's name
    after: str
    key_path: KeyPath | None  # what to show when this is taken back, as `before` names it
    burst: str = ""  # a burst's steps in one field, such as the keys of a sentence, become one
    author: str = ""
    deleted_file: str = ""
    key_path_after: KeyPath | None = None  # what to show when it is made again, as `after` names it

    @property
    def is_empty(self) -> bool:
        return self.before == self.after and not self.deleted_file


class Saved(NamedTuple):
    version: str
    description: str
    author: str
    time: int


@dataclass
class Lists:
    done: list[Step] = field(default_factory=list)
    undone: list[Step] = field(default_factory=list)
    saved: list[Saved] = field(default_factory=list)  # the oldest first


class History:
    """The history as one author has it: each undoes only their own steps.

    Change it only while holding the workspace's lock.
    """

    def __init__(self, cache: Cache, author: str) -> None:
        self._cache, self._author = cache, author
        self._lists = cache.kept(FILE_NAME, Lists) or Lists()

    @property
    def done(self) -> list[Step]:
        return [it for it in self._lists.done if it.author == self._author]

    @property
    def undone(self) -> list[Step]:
        return [it for it in self._lists.undone if it.author == self._author]

    @property
    def saved(self) -> list[Saved]:
        return self._lists.saved

    @property
    def has_anyones_steps(self) -> bool:
        return bool(self._lists.done)

    def start_of(self, burst: str, version: str) -> str | None:
        """Return the version that a burst began with, if the last step is its and led here."""
        last = self._lists.done[-1] if self._lists.done and not self.undone else None
        if last and burst and (last.burst, last.after) == (burst, version):
            return last.before
        return None

    def record(self, new: Step) -> None:
        lists, new = self._lists, new._replace(author=self._author)
        if new.is_empty:
            return
        if self.start_of(new.burst, new.before):
            new = new._replace(before=lists.done.pop().before)
            del lists.saved[-1:]
        if not new.is_empty:
            lists.done.append(new)
            self._note_saved(new.before, new.after, new.description)
        lists.undone = [it for it in lists.undone if it.author != self._author]

    def drop(self, step: Step, *, redo: bool) -> None:
        steps = self._lists.undone if redo else self._lists.done
        del steps[max(number for number, it in enumerate(steps) if it == step)]

    def note_taken_back(self, step: Step, reverse: Step, *, redo: bool) -> None:
        self.drop(step, redo=redo)
        (self._lists.done if redo else self._lists.undone).append(reverse)
        description = f"{'Redo' if redo else 'Undo'}: {step.description}"
        self._note_saved(reverse.before, reverse.after, description)

    def store(self) -> set[str]:
        """Write the history, and return the versions that it still names."""
        lists = self._lists
        lists.done, lists.undone = lists.done[-MAX_STEPS:], lists.undone[-MAX_STEPS:]
        hourly = {it.time // HOUR_SECONDS: it for it in lists.saved[:-NEWEST_KEPT]}
        lists.saved = [*list(hourly.values())[-HOURS_KEPT:], *lists.saved[-NEWEST_KEPT:]]
        self._cache.keep(FILE_NAME, lists)
        of_steps = (name for it in (*lists.done, *lists.undone) for name in (it.before, it.after))
        return {*of_steps, *(it.version for it in lists.saved)}

    def _note_saved(self, before: str, after: str, description: str) -> None:
        if before == after:
            return
        saved, now = self._lists.saved, int(time.time())
        if not saved or saved[-1].version != before:
            saved.append(Saved(before, FOUND, "", now))
        saved.append(Saved(after, description, self._author, now))
