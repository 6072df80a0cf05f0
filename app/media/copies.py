"""Keep resized copies on disk, making each one once however many visitors ask for it."""

import os
import zlib
from pathlib import Path

from filelock import FileLock

from app.media import webp
from app.media.resize import Original, resize

# Over all threads and workers. This bounds the memory that resizing takes.
RESIZES_AT_ONCE = 2


def resized_copy(folder: Path, original: Original, width: int, *, still: bool = False) -> Path:
    """Return the file of a copy, making it if need be. Raises MediaError, or OSError on writing."""
    suffix = "-still" if still and original.is_animated else ""
    file = folder / f"{original.version}-{width}{suffix}.webp"
    if _is_whole(file):
        return file

    # Without `parents`, so that a data folder that was deleted is not made again with open rights.
    folder.mkdir(exist_ok=True)
    # A copy always takes the same lock, so those who wait for it find it made.
    lock = zlib.crc32(file.name.encode()) % RESIZES_AT_ONCE
    with FileLock(folder / f"{lock}.lock"):
        if not _is_whole(file):
            # Readers take no lock, and must never see half of a file.
            partial = folder / f"{lock}.partial"
            partial.write_bytes(resize(original, width, still=still))
            partial.replace(file)
    return file


def _is_whole(file: Path) -> bool:
    """Tell whether a copy is all there. A power cut or a full disk can leave it empty or short."""
    try:
        with file.open("rb") as copy:
            return webp.stated_length(copy.read(webp.HEADER_BYTES)) == copy.seek(0, os.SEEK_END)
    except OSError:
        return False
