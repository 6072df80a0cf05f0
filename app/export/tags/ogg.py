"""Ogg, whose second packet holds the tags. Packets are cut into pages, each with a checksum."""

import zlib
from mmap import mmap

from app.export.tags.padding import pad

PAGE_HEADER = 27  # bytes, of which the last counts the segments
FULL_SEGMENT = 255  # a shorter one ends its packet
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def wipe(data: mmap) -> None:
    page, packet, head = 0, 0, None
    while packet < 2:
        lengths = data[page + PAGE_HEADER : page + PAGE_HEADER + data[page + PAGE_HEADER - 1]]
        at = page + PAGE_HEADER + len(lengths)
        for length in lengths:
            if packet == 1:
                pad(data, at, at + length, b"" if head else (head := _no_tags(data[at : at + 8])))
            packet += length < FULL_SEGMENT
            at += length
        pad(data, page + 22, page + 26)
        data[page + 22 : page + 26] = _checksum(data[page:at])
        page = at


def _no_tags(beginning: bytes) -> bytes:
    """Return how a list of no tags begins, in Vorbis, Opus or FLAC. Zeros follow."""
    if beginning.startswith(b"\x03vorbis"):
        return b"\x03vorbis" + bytes(8) + b"\x01"
    return beginning if beginning == b"OpusTags" else beginning[:4]


def _checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with its bits the other way round, and with no inversions."""
    mirrored = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4).translate(MIRRORED)
