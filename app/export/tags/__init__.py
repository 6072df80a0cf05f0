"""Wipe what a phone or an editor wrote into a sound or a video: the place, the title, the cover.

Each is overwritten with padding of the same length, so nothing is encoded again or moved.
"""

import mmap
import struct
from collections.abc import Callable
from pathlib import Path

from app.export.tags import mp4, ogg, sounds, webm
from app.media import MediaError

# By the second half of the media type.
WIPERS: dict[str, Callable[[mmap.mmap], object]] = {
    "aac": sounds.wipe_id3,
    "flac": sounds.wipe_flac,
    "mp4": mp4.wipe,
    "mpeg": sounds.wipe_id3,
    "ogg": ogg.wipe,
    "wav": sounds.wipe_wav,
    "webm": webm.wipe,
}


def remove_tags(copy: Path, media_type: str, original: Path) -> None:
    """Change a copy of a recording in place. Raises MediaError, which names the original."""
    with copy.open("r+b") as file, mmap.mmap(file.fileno(), 0) as data:
        try:
            WIPERS[media_type.split("/")[1]](data)
        except (LookupError, ValueError, struct.error):
            reason = "damaged, so its private data cannot be taken out"
            raise MediaError(original, reason, "Save it again from an editor.") from None
