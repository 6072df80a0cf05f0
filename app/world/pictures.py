"""Find the pictures that a world file names."""

import os
from pathlib import Path, PureWindowsPath

from PIL import ExifTags, Image

from app.world.model import Picture
from app.world.problems import plain_name, quoted
from app.world.table import Table

WEB_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
SIDEWAYS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
MISSING = Picture("", Path(), 0, 0)


class PictureFolder:
    """Matches names as Windows and macOS do, so that a world made there loads on Linux."""

    def __init__(self, root: Table) -> None:
        self.found: dict[str, Picture] = {}
        self._listings: dict[Path, dict[str, Path]] = {}
        self._folder = root.problems.file.parent
        written = root.string("pictures")
        for part in Path(written.replace("\\", "/")).parts:
            self._folder = self._match(self._folder, part) or self._folder / part
        self._exists = os.path.isdir(self._folder)  # noqa: PTH112 (Path raises on a long name)
        if not self._exists:
            advice = f"Name the folder that the pictures are in, from {root.problems.file.parent}."
            root.complain("pictures", f"There is no folder {quoted(written)}.", advice)

    def read(self, table: Table) -> Picture | None:
        """Return the picture that a table names, if it names one."""
        written = table.string("picture")
        path = self._find(table, written) if written and self._exists else None
        if path is None:
            return None
        name = path.relative_to(self._folder).as_posix()
        if name not in self.found:
            try:
                self.found[name] = Picture(name, path, *_upright_size(path))
            except (OSError, ValueError, Image.DecompressionBombError):
                message = f"{quoted(written)} is not a picture that browsers can show."
                table.complain("picture", message, "Save it as JPEG, PNG, WebP or GIF.")
        return self.found.get(name)

    def _find(self, table: Table, written: str) -> Path | None:
        # Only names in a folder's listing match, so no name can lead out of the folder.
        path = self._folder
        parts = PureWindowsPath(written).parts
        for part in parts:
            match = self._match(path, part)
            if match is None:
                message = f"There is no picture {quoted(written)}."
                advice = f"It is looked for as {self._folder.joinpath(*parts)}."
                place, listing = (*table.place, "picture"), self._listing(path)
                table.problems.add_unknown(place, message, parts[-1], listing, advice)
                return None
            path = match
        return path

    def _match(self, folder: Path, name: str) -> Path | None:
        listing = self._listing(folder)
        return listing.get(name) or listing.get(plain_name(name))

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listings:
            paths = sorted(folder.glob("*"))
            loosely = {plain_name(path.name): path for path in paths}
            self._listings[folder] = loosely | {path.name: path for path in paths}
        return self._listings[folder]


def _upright_size(path: Path) -> tuple[int, int]:
    with Image.open(path, formats=WEB_FORMATS) as image:
        # Without the first test, Pillow would decode a whole PNG in search of EXIF data.
        turned = "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS
        return (image.height, image.width) if turned else image.size
