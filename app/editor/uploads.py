"""Take in dropped files one at a time. Photos wait in a batch until all of them have come."""

import secrets
import shutil
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import IO, NamedTuple

from app.authoring.album import Album, NewLocation, arrange
from app.authoring.importer import convert_photos, reduction
from app.authoring.photo_names import SYSTEM_NAMES, Skipped, find_photos, readable
from app.authoring.photo_texts import PhotoText, with_only
from app.disk import MEGABYTE
from app.editor.cache import safe_name
from app.editor.changes import languages, phrases
from app.editor.changes.base import Done, RefusedError
from app.editor.changes.importing import add_photos
from app.editor.library import add_file, kind_of
from app.editor.snapshot import Snapshot
from app.editor.text.document import Document
from app.editor.workspace import Workspace
from app.media import MediaError
from app.media.photos import ENDINGS, clean_picture
from app.media.resize import measure
from app.world.load import MAX_VIEWS
from app.world.reading.file_keys import CHECKS

MAX_PHOTO_BYTES = 100 * MEGABYTE
MAX_FILE_BYTES = 500 * MEGABYTE
MAX_FILES = MAX_VIEWS
MAX_FOLDER_DEPTH = 8
MAX_BATCHES = 16  # that have been begun and not ended
BATCHES, CONVERTED, ALBUM, TEXTS = "uploads", "converted-", "album", "texts"  # names in the cache


class Received(NamedTuple):
    name: str  # in the world, or "" for a photo that waits
    notice: str = ""


@dataclass(frozen=True)
class Batch:
    """The files of one drop. They wait on the disk, since each may come to another process."""

    workspace: Workspace
    name: str  # of its folder, from the cache

    @classmethod
    def named(cls, workspace: Workspace, chosen_name: str) -> "Batch":
        return cls(workspace, f"{BATCHES}/{safe_name(workspace.author, chosen_name)}")

    @property
    def scratch(self) -> Path:
        return self.workspace.store.path / self.name

    @property
    def album(self) -> Album:
        album: Album = {}
        for folder in self._converted():
            album |= self.workspace.store.kept(f"{self.name}/{folder.name}/{ALBUM}", Album) or {}
        return album

    def choose_texts(self, texts: set[PhotoText]) -> None:
        self.workspace.store.keep(f"{self.name}/{TEXTS}", texts)

    @property
    def top(self) -> Path:
        return self.scratch / phrases.LOCATION  # the title of photos that are in no folder

    def receive(self, name: str, length: int, stream: IO[bytes], *, is_view: bool) -> Received:
        """Take one file. Raises RefusedError with the reason why it is skipped."""
        path = self._path_for(name, length)
        try:
            if not self.scratch.exists():
                self.workspace.cache()
                self.workspace.store.remove_abandoned(BATCHES, most=MAX_BATCHES)
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:
                shutil.copyfileobj(stream, file)
            return self.workspace.run(self._take, path, is_view)
        except OSError as error:
            raise RefusedError(f"not saved: {error.strerror}") from None

    def locations(self) -> tuple[list[NewLocation], dict[str, str]]:
        """Sort the photos as `new` does. Also tell why any of them is left out."""
        if not (album := self.album):
            return [], {}
        in_order = {it: album[it] for it in find_photos(self.top, {}) if it in album}
        chosen = self.workspace.store.kept(f"{self.name}/{TEXTS}", set[PhotoText]) or set()
        skipped: Skipped = {}
        locations = arrange(self.top, with_only(in_order, chosen), skipped)
        return locations, {readable(path.name): reason for path, reason in skipped.items()}

    def discard(self) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)

    def _converted(self) -> list[Path]:
        return [*self.scratch.glob(f"{CONVERTED}*")]

    def _take(self, path: Path, is_view: bool) -> Received:
        try:
            if path.suffix.strip().lower() not in ENDINGS:
                return self._add_as_it_is(path)
            return self._keep_photo(path) if is_view else self._add_picture(path)
        except MediaError as error:
            raise RefusedError(f"{error.reason}. {error.advice}") from None

    def _path_for(self, name: str, length: int) -> Path:
        parts = PureWindowsPath(name).parts
        if any(part.startswith(".") or part.lower() in SYSTEM_NAMES for part in parts):
            raise RefusedError("a hidden or system file")
        if not 0 < len(parts) <= MAX_FOLDER_DEPTH or PureWindowsPath(name).anchor or "\0" in name:
            raise RefusedError("under a name or in a folder that cannot be used")
        is_photo = Path(name).suffix.strip().lower() in ENDINGS
        if not (is_photo or kind_of(name)):
            raise RefusedError("not a photo, a sound or a video")
        limit = MAX_PHOTO_BYTES if is_photo else MAX_FILE_BYTES
        if length > limit:
            raise RefusedError(f"over the limit of {limit // MEGABYTE} MB")
        if len(self._converted()) >= MAX_FILES:
            raise RefusedError(f"past the limit of {MAX_FILES:,} photos at a time")
        return self.top.joinpath(*parts)

    def _keep_photo(self, photo: Path) -> Received:
        skipped: Skipped = {}
        (converted := self.scratch / f"{CONVERTED}{secrets.token_hex(8)}").mkdir()
        album = convert_photos([photo], converted, skipped, lambda _: None)
        photo.write_bytes(b"")  # From here on only its name matters.
        if skipped:
            raise RefusedError(skipped[photo])
        self.workspace.store.keep(f"{self.name}/{converted.name}/{ALBUM}", album)
        return Received("")

    def _add_picture(self, path: Path) -> Received:
        content, ending, reduced_to = clean_picture(path)
        path.write_bytes(content)
        name = add_file(self.workspace, path, path.stem + ending)
        return Received(name, reduction(path, reduced_to) if reduced_to else "")

    def _add_as_it_is(self, path: Path) -> Received:
        """A recording or a drawing is cleaned whenever it goes out."""
        if check := {**CHECKS, "picture": measure}.get(kind_of(path.name)):
            check(path)
        return Received(add_file(self.workspace, path, path.name))


def import_batch(batch: Batch, into: str) -> tuple[Done, dict[str, str]]:
    """Add a batch's photos to the world, and tell why any of them is left out."""
    found, skipped = batch.locations()
    if not found:
        return Done(""), skipped

    def add(document: Document, before: Snapshot) -> Done:
        done = add_photos(document, before, batch.workspace, found, into)
        languages.translate_additions(document, before)
        return done

    # Photos are only added, so they cannot be meant for an older version of the file.
    return batch.workspace.change(None, add), skipped
