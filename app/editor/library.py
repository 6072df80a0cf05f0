"""The pictures, sounds and other files in a world's folder: list them, and add to them."""

import filecmp
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from app.authoring.photo_names import location_name
from app.disk import replace_file, scratch_folder, sync_to_disk
from app.editor.changes.base import RefusedError
from app.editor.follower import subfolders
from app.editor.snapshot import Snapshot
from app.editor.text.document import Document
from app.editor.workspace import Workspace
from app.media.photos import JPEG_ENDINGS, encode_picture
from app.media.pictures import is_svg, open_picture
from app.questions.asking import MARKERS
from app.world.model import Picture, Point
from app.world.names import plain_name

NEW_PICTURES_FOLDER = "pictures"
ENDINGS = {
    "picture": (*JPEG_ENDINGS, ".png", ".webp", ".gif", ".avif", ".bmp", ".svg"),
    "sound": (".mp3", ".m4a", ".aac", ".wav", ".flac", ".ogg", ".oga", ".opus"),
    "video": (".mp4", ".m4v", ".mov", ".webm"),
    "captions": (".vtt", ".srt"),
    ".css": (".css",),
    ".po": (".po",),
}
BESIDE_THE_FILE = (".css", ".po")
MEDIA_KINDS = tuple(kind for kind in ENDINGS if kind not in BESIDE_THE_FILE)
ENDING_PICTURE = MARKERS / "ending.svg"
CROP_MARGIN = 0.15  # of the area's size, on each side


def kind_of(name: str) -> str:
    ending = Path(name).suffix.strip().lower()
    return next((kind for kind, endings in ENDINGS.items() if ending in endings), "")


def folder_for(snapshot: Snapshot, kind: str) -> Path:
    if kind in BESIDE_THE_FILE:
        return snapshot.file.parent
    if snapshot.is_new:
        return snapshot.file.parent / NEW_PICTURES_FOLDER
    return snapshot.folder.pictures_folder


def files_of(snapshot: Snapshot, kind: str) -> list[str]:
    """List the files of one kind, by the names that the world file would give them."""
    top = folder_for(snapshot, kind)
    names = [*_names_in(top)]
    for inner in subfolders(top):
        names += [f"{inner.name}/{name}" for name in _names_in(inner)]
    return [name for name in names if kind_of(name) == kind]


def add_file(workspace: Workspace, source: Path, wanted_name: str) -> str:
    """Move a file into the world's folder, under a name that is free, and return that name.

    A file that is there already, with that name and content, is used and not added again.
    """
    with workspace.lock():
        kind, wanted = kind_of(wanted_name), Path(wanted_name)
        folder = workspace.inside(folder_for(workspace.follower.of_this_text(), kind))
        folder.mkdir(parents=True, exist_ok=True)
        present = {plain_name(path.name): path for path in folder.iterdir()}
        # Undo may bring a deleted file back, so its name stays taken.
        taken = {*present, *map(plain_name, workspace.deleted_files.names())}
        stem, ending = location_name(wanted.stem), wanted.suffix.strip().lower()
        names = (f"{stem}{f'_{n}' * (n > 1)}{ending}" for n in count(1))
        while (name := next(names)) in taken:
            if name in present and filecmp.cmp(source, present[name], shallow=False):
                return present[name].name
        sync_to_disk(source)
        replace_file(source, folder / name)
        sync_to_disk(folder)
        return name


def add_crop(workspace: Workspace, picture: Picture, area: tuple[Point, ...], stem: str) -> str:
    """Add a part of a picture, with a little of its surroundings, as a picture of its own."""
    if is_svg(picture.path):  # A drawing has no pixels to cut out.
        return picture.name
    with open_picture(picture.path) as opened:
        whole = opened.decode(opened.size)
    edges = []
    for along, length in zip(zip(*area, strict=True), whole.size, strict=True):
        margin = CROP_MARGIN * (max(along) - min(along))
        low, high = max(0, min(along) - margin), min(100, max(along) + margin)
        edges.append((int(low * length / 100), min(length, int(high * length / 100) + 1)))
    (left, right), (top, bottom) = edges
    part = encode_picture(whole.crop((left, top, right, bottom)))
    return add_content(workspace, part.content, stem + part.ending)


def pass_credit_on(document: Document, whole: str, part: str) -> None:
    """A part is the same artist's work, and may stay in the world after the whole has gone."""
    source, target = (("picture_credits", plain_name(it)) for it in (whole, part))
    credit = {key: it for key in ("artist", "copyright") if (it := document.get((*source, key)))}
    if credit and not document.get(target):
        document.set(target, credit)


def add_ending_picture(workspace: Workspace, otherwise: Picture) -> str:
    """Add the sunrise that an ending shows until its author chooses a picture for it."""
    try:
        return add_content(workspace, ENDING_PICTURE.read_bytes(), ENDING_PICTURE.name)
    except RefusedError:  # The pictures' folder lies outside the world's.
        return otherwise.name


def add_content(workspace: Workspace, content: bytes, wanted_name: str) -> str:
    with scratch_folder(workspace.cache()) as scratch:
        (file := scratch / "file").write_bytes(content)
        return add_file(workspace, file, wanted_name)


def _names_in(folder: Path) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from sorted(it.name for it in entries if it.is_file() and not it.name.startswith("."))
