"""MP4 and M4A, which are boxes inside boxes."""

import struct
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from mmap import mmap
from typing import NamedTuple

from app.export.tags.padding import pad

# Editors leave old tags behind in the last two.
PRIVATE = {b"udta", b"meta", b"uuid", b"free", b"skip"}
HOLDERS = {b"moov", b"trak", b"mdia", b"minf", b"stbl"}
PLAYED_TRACKS = {b"vide", b"soun"}


class Box(NamedTuple):
    kind: bytes
    start: int
    body: int
    end: int


def wipe(data: mmap) -> None:
    for box in _boxes(data, 0, len(data)):
        if box.kind in PRIVATE:
            data[box.start + 4 : box.start + 8] = b"free"
            pad(data, box.body, box.end)
        elif box.kind == b"mdia":
            inside = {each.kind: each for each in _boxes(data, box.body, box.end)}
            # Action cameras and drones record their route as a track of its own.
            if data[inside[b"hdlr"].body + 8 : inside[b"hdlr"].body + 12] not in PLAYED_TRACKS:
                for start, length in _chunks(data, inside):
                    pad(data, start, start + length)


def _boxes(data: mmap, start: int, end: int) -> Iterator[Box]:
    """Yield the boxes in a range, each before those that it holds."""
    while start + 8 <= end:
        (length, kind), body = struct.unpack_from(">I4s", data, start), start + 8
        if length == 1:
            (length,), body = struct.unpack_from(">Q", data, body), body + 8
        box = Box(kind, start, body, min(start + length, end) if length else end)
        yield box
        if kind in HOLDERS:
            yield from _boxes(data, body, box.end)
        start = max(box.end, body)


def _chunks(data: mmap, boxes: dict[bytes, Box]) -> Iterator[tuple[int, int]]:
    """Yield where each run of a track's samples begins, and how long it is."""

    def table(kind: bytes, row: str, skip: int = 8) -> list[tuple[int, ...]]:
        return list(struct.iter_unpack(row, data[boxes[kind].body + skip : boxes[kind].end]))

    starts = table(b"co64", ">Q") if b"co64" in boxes else table(b"stco", ">I")
    runs = table(b"stsc", ">III")  # from which chunk on, and how many samples each then has
    (same_size,) = struct.unpack_from(">I", data, boxes[b"stsz"].body + 4)
    sizes = (size for (size,) in table(b"stsz", ">I", skip=12))
    for number, (start,) in enumerate(starts, start=1):
        count = runs[bisect_right(runs, number, key=lambda run: run[0]) - 1][1]
        yield start, same_size * count or sum(islice(sizes, count))
