"""The world file as it was at one moment, with all that can be worked out from it."""

import hashlib
from functools import cached_property
from pathlib import Path

from app.editor.changes.base import RefusedError
from app.editor.contents import Contents
from app.editor.declared import draft_holding
from app.editor.text.data import Data, folded
from app.world import World
from app.world.load import build_world
from app.world.problems import Problems
from app.world.reading.folder import Folder
from app.world.reading.source import parse, read_bytes


def version_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class Snapshot:
    def __init__(self, file: Path, content: bytes | None) -> None:
        """`content` is None for a file that is missing or unreadable."""
        self.file = file
        self.content = content or b""
        self.version = version_of(self.content)
        self.problems = Problems(file)
        if content is None:
            read_bytes(self.problems)  # This adds the reason why it cannot be read.
        parsed = None if content is None else parse(content, self.problems)
        self.is_parsed = parsed is not None
        self.is_new = not self.content.strip() and (content is not None or not file.exists())
        self.has_tables = self.is_parsed and not self.is_new
        self.data: Data = folded(parsed or {})
        self.world = None if parsed is None else build_world(parsed, self.problems)
        self.fatal_problems = [each for each in self.problems.found if each.is_fatal]
        self.playable = None if self.fatal_problems else self.world

    def __reduce__(self) -> tuple[object, ...]:
        """A job is sent only the text, and loads the world itself."""
        return Snapshot, (self.file, self.content)

    def loaded(self) -> World:
        """Return the playable world, for a change that cannot be made without it."""
        if self.playable is None:
            raise RefusedError("Mend the problems that keep the game from loading first.")
        return self.playable

    def is_file_used(self, name: str) -> bool:
        """Tell whether the world file or its stylesheet names a picture or a recording."""
        path, files = self.folder.pictures_folder / name, self.world.files if self.world else {}
        return bool(self.contents.uses_of_file(name)) or any(
            it.path == path for it in files.values()
        )

    @cached_property
    def contents(self) -> Contents:
        return Contents(self.data)

    @cached_property
    def unfinished(self) -> list[str]:
        """The titles of the drafts that are left out of the game."""
        drafts = (draft_holding(self.data, each.key_path) for each in self.problems.found)
        return [self.contents.title_at(key_path) for key_path in dict.fromkeys(drafts) if key_path]

    @cached_property
    def folder(self) -> Folder:
        return Folder(self.file.parent, str(self.data.get("pictures", "")).strip())
