"""A world as one editable file: a zip of its world file and the files that this names."""

import filecmp
import lzma
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from app.disk import MEGABYTE, replace_file, scratch_folder, sync_to_disk
from app.editions.freezing import OUTSIDE_PICTURES, named_files
from app.editor.changes.base import Done, RefusedError
from app.editor.library import ENDINGS, NEW_PICTURES_FOLDER, files_of, folder_for
from app.editor.snapshot import Snapshot
from app.editor.text.document import Document
from app.editor.workspace import Workspace
from app.jobs import LONG_SECONDS
from app.world.load import FILE_NAME
from app.world.reading.source import MAX_FILE_BYTES

ENDING = ".room587"
MAX_BYTES = 4 * 10**9  # packed or unpacked
MAX_FILES = 50_000
MAX_DEPTH = 10
# What Python's reader raises for a zip that is damaged, locked or packed in an unknown way.
UNREADABLE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)
HOW_TO_GET = "Ask its author to choose Share, and then “Download the editable file”."
FOR_PLAYERS = "This is a game packed for players, which cannot be edited."
WHAT_ELSE = {
    "imsmanifest.xml": f"{FOR_PLAYERS} It is a SCORM package, for Moodle and the like.",
    "index.html": f"{FOR_PLAYERS} To play it, unzip it and open index.html.",
}


def packed_world(workspace: Workspace) -> Path:
    """Pack a world into its cache, where someone may still be downloading the last one."""
    with scratch_folder(workspace.cache()) as scratch:
        out = scratch / "world.zip"
        workspace.run(_pack_as_it_is, workspace, out, seconds=LONG_SECONDS)
        replace_file(out, workspace.cache() / out.name)
    return workspace.cache() / out.name


def _pack_as_it_is(workspace: Workspace, out: Path) -> None:
    pack(workspace.follower.current(), out)


def pack(snapshot: Snapshot, out: Path) -> None:
    content, files = snapshot.content, files_in_use(snapshot)
    if any(place.parts[0] == OUTSIDE_PICTURES for place in files):
        (document := Document(content, snapshot.data)).set(("pictures",), NEW_PICTURES_FOLDER)
        content = document.content()
    # Pictures and recordings are compressed already.
    with zipfile.ZipFile(out, "w", strict_timestamps=False) as archive:
        archive.writestr(FILE_NAME, content, zipfile.ZIP_DEFLATED)
        for place, path in files.items():
            top = NEW_PICTURES_FOLDER if place.parts[0] == OUTSIDE_PICTURES else place.parts[0]
            archive.write(path, str(PurePosixPath(top, *place.parts[1:])))


def files_in_use(snapshot: Snapshot) -> dict[PurePosixPath, Path]:
    """A world that does not load may need any of its pictures and recordings."""
    if snapshot.playable is None:
        return _library_of(snapshot, lambda _: True)
    used = named_files(snapshot.file, snapshot.data, snapshot.playable)
    # The loader does not come to the files of an unfinished part, or of a translation not shown.
    named, loaded = _library_of(snapshot, snapshot.contents.uses_of_file), {*used.values()}
    return used | {place: path for place, path in named.items() if path not in loaded}


def _library_of(
    snapshot: Snapshot, is_wanted: Callable[[str], object]
) -> dict[PurePosixPath, Path]:
    home = snapshot.file.parent
    names = ((kind, it) for kind in ENDINGS for it in files_of(snapshot, kind) if is_wanted(it))
    paths = [folder_for(snapshot, kind) / name for kind, name in names]
    inside = (it for it in paths if it.resolve().is_relative_to(home.resolve()))
    return {PurePosixPath(it.resolve().relative_to(home.resolve()).as_posix()): it for it in inside}


def start_from_archive(workspace: Workspace, file: Path, most_bytes: int = MAX_BYTES) -> Done:
    """Fill a new world from an archive, or raise RefusedError with what the file is instead."""
    with _opened(file) as archive:
        members = _members(archive, most_bytes)
        if not workspace.follower.current().is_new:
            raise RefusedError("This is a whole world. Start a new world, and open it there.")
        with scratch_folder(workspace.cache()) as scratch:
            for place, member in members.items():
                (scratch / place).parent.mkdir(parents=True, exist_ok=True)
                # Whatever a member says that it is, such as a link, it becomes a plain file.
                with archive.open(member) as packed, (scratch / place).open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
                sync_to_disk(scratch / place)
            return _move_in(workspace, scratch, [*members])


@contextmanager
def _opened(file: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file) as archive:
            yield archive
    except UNREADABLE:
        raise RefusedError(f"This is not a world’s file, or it is damaged. {HOW_TO_GET}") from None


def _members(archive: zipfile.ZipFile, most_bytes: int) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """Return the world's files by where they go. The world may be inside a folder of the zip."""
    if len(archive.infolist()) > MAX_FILES:
        raise RefusedError(f"This holds over {MAX_FILES:,} files, which is the limit.")
    found = {}
    for member in archive.infolist():
        place = PurePosixPath(member.filename.replace("\\", "/"))
        if place.anchor or ".." in place.parts or ":" in str(place) or place.parts[MAX_DEPTH:]:
            raise RefusedError("This holds a file whose name leads outside the world’s folder.")
        is_hidden = any(part.startswith(".") or part == "__MACOSX" for part in place.parts)
        if place.parts and not (is_hidden or member.filename.endswith(("/", "\\"))):
            found[place] = member
    tops = [place.parent for place in found if place.name == FILE_NAME]
    if not tops:
        names = {place.name for place in found}
        what = next((words for name, words in WHAT_ELSE.items() if name in names), "")
        unknown = "This zip holds no world. If it holds photos, unzip it and bring the folder."
        raise RefusedError(f"{what} {HOW_TO_GET}" if what else unknown)
    top = min(tops, key=lambda it: len(it.parts))
    members = {it.relative_to(top): each for it, each in found.items() if top in it.parents}
    # Reading a member stops at the size that it states.
    if (size := sum(member.file_size for member in members.values())) > most_bytes:
        needs, room = -(-size // MEGABYTE), max(0, most_bytes) // MEGABYTE
        raise RefusedError(f"This world takes {needs:,} MB, and there is room for {room:,} MB.")
    if members[PurePosixPath(FILE_NAME)].file_size > MAX_FILE_BYTES:
        raise RefusedError(f"Its {FILE_NAME} is over the limit of {MAX_FILE_BYTES // 2**20} MiB.")
    return members


def _move_in(workspace: Workspace, scratch: Path, places: list[PurePosixPath]) -> Done:
    """The world file comes last, so that a crash leaves a world that is still new."""
    home, content = workspace.file.parent, (scratch / FILE_NAME).read_bytes()
    if not content.strip():
        raise RefusedError(f"Its {FILE_NAME} is empty. {HOW_TO_GET}")
    with workspace.lock():
        before = workspace.follower.current()
        if not before.is_new:
            raise RefusedError("This folder has a game already.")
        moves = {scratch / it: workspace.inside(home / it) for it in places if str(it) != FILE_NAME}
        for source, target in moves.items():
            if target.exists() and not filecmp.cmp(source, target, shallow=False):
                raise RefusedError(f"This folder has a {target.name} of its own. Use an empty one.")
        for source, target in moves.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            replace_file(source, target)
        for folder in {target.parent for target in moves.values()}:
            sync_to_disk(folder)
        return workspace.replace_text(before.version, content, "Open a world’s file")
