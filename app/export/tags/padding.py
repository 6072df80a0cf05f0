"""Overwriting a part of a file."""

from mmap import mmap


def pad(data: mmap, start: int, end: int, head: bytes = b"") -> None:
    """Write `head` and then zeros up to `end`, or up to the end of a file that was cut short."""
    length = max(0, min(end, len(data)) - start)
    data[start : start + length] = head.ljust(length, b"\0")[:length]
