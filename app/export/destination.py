"""Put a finished export in its place, and harm nothing that was there."""

import shutil
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from app.export.error import ExportError

# Marks an export as one, and lists its files, so that the next one knows what it may remove.
LIST_NAME = "room587-export.txt"
STAGING_PREFIX = ".room587-unfinished-"
LEFT_BY_SYSTEMS = {".DS_Store", "Thumbs.db", "desktop.ini"}
ALREADY_COMPRESSED = {".webp", ".jpg", ".png", ".mp3", ".mp4", ".m4a", ".ogg", ".webm"}


def is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip"


class Destination:
    """Files are written to `staging`, and nothing changes at `out` until `publish`."""

    def __init__(self, out: Path) -> None:
        self._out = out
        self._folder = out.parent if is_zip(out) else out
        if out.exists() and not (_is_exported_zip if is_zip(out) else _is_free_folder)(out):
            raise ExportError(
                f"{out} is already there, and is not an earlier export, so it was left alone."
                " Choose another name."
            )

    def __enter__(self) -> Self:
        self._made = [each for each in (self._folder, *self._folder.parents) if not each.exists()]
        self._folder.mkdir(parents=True, exist_ok=True)
        if not is_zip(self._out):
            for left_by_a_crash in self._folder.glob(f"{STAGING_PREFIX}*"):
                shutil.rmtree(left_by_a_crash)
        # On the same disk as `out`, so that moving a file there cannot be left half done.
        self.staging = Path(mkdtemp(prefix=STAGING_PREFIX, dir=self._folder))
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self.staging, ignore_errors=True)
        _remove_if_empty(self._made)

    def publish(self, names: Iterable[str]) -> int:
        """Put these files in place with their list, and return the list's size."""
        # Only the files at the top keep their names from one export to the next. They come last,
        # so that until then the earlier export plays as before.
        in_order = sorted(names, key=lambda name: ("/" not in name, name == "index.html", name))
        if is_zip(self._out):
            self._pack(in_order)
        else:
            self._move_in(in_order)
        return sum(len(name) + 1 for name in in_order)

    def _pack(self, names: list[str]) -> None:
        packed = self.staging / "export.zip"
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(self._write_list(names), LIST_NAME)
            for name in names:
                is_stored = Path(name).suffix in ALREADY_COMPRESSED
                archive.write(self.staging / name, name, zipfile.ZIP_STORED if is_stored else None)
        packed.replace(self._out)

    def _move_in(self, names: list[str]) -> None:
        """Keep whatever the author has added, such as .git or CNAME."""
        out, list_file = self._out, self._out / LIST_NAME
        earlier = set(list_file.read_text("utf-8").split()) if list_file.exists() else set()
        self._write_list(earlier.union(names)).replace(list_file)
        for name in names:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (self.staging / name).replace(out / name)

        for name in earlier.difference(names):
            if (out / name).resolve().is_relative_to(out.resolve()):
                (out / name).unlink(missing_ok=True)
                _remove_if_empty(out / parent for parent in Path(name).parents)
        self._write_list(names).replace(list_file)

    def _write_list(self, names: Iterable[str]) -> Path:
        file = self.staging / LIST_NAME
        file.write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
        return file


def _is_free_folder(out: Path) -> bool:
    if not out.is_dir():
        return False
    names = {each.name for each in out.iterdir() if not each.name.startswith(STAGING_PREFIX)}
    return LIST_NAME in names or names <= LEFT_BY_SYSTEMS


def _is_exported_zip(out: Path) -> bool:
    with suppress(zipfile.BadZipFile, IsADirectoryError), zipfile.ZipFile(out) as archive:
        return LIST_NAME in archive.namelist()
    return False


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
