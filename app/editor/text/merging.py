"""Merge two sets of changes to a file, for undo and for text that two people have edited."""

import codecs
import re
from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, chain, pairwise, product
from typing import NamedTuple

HEADER = re.compile(rb"[ \t]*\[\[?[ \t]*[A-Za-z]")
LINE_END = re.compile(rb"\r\n?|\n")


class Hunk(NamedTuple):
    start: int
    end: int
    lines: list[bytes]  # what replaces the lines from start to end


def reverted(before: bytes, after: bytes, content: bytes) -> bytes | None:
    """Undo a step in a file, keeping later changes. Return None if they overlap."""
    return before if content == after else merged(after, before, content)


def saved_like(file: bytes, content: bytes) -> bytes:
    """Give some content the byte-order mark and the line ends of a file."""
    line_end = LINE_END.search(file)
    mark = codecs.BOM_UTF8 if file.startswith(codecs.BOM_UTF8) else b""
    bare = content.removeprefix(codecs.BOM_UTF8)
    return mark + LINE_END.sub(line_end[0] if line_end else b"\n", bare)


def merged(base: bytes, changed: bytes, file: bytes) -> bytes | None:
    """Make a three-way merge by lines, or return None if the two sets of changes overlap."""
    lines, new = (saved_like(file, it).splitlines(keepends=True) for it in (base, changed))
    ours, theirs = _hunks(lines, new), _hunks(lines, file.splitlines(keepends=True))
    for a, b in product(ours, theirs):
        overlaps = a.start == b.start or (a.start < b.end and b.start < a.end)
        if overlaps or _loses_its_table(lines, a, b) or _loses_its_table(lines, b, a):
            return None
    for start, end, new in sorted([*ours, *theirs], reverse=True):
        lines[start:end] = new
    return b"".join(lines)


def _loses_its_table(lines: list[bytes], hunk: Hunk, other: Hunk) -> bool:
    """Tell whether another change would leave what a hunk writes under the wrong header."""
    if not hunk.lines:
        return False
    if any(map(HEADER.match, other.lines)):
        return other.end == hunk.start == hunk.end
    above = reversed(range(min(hunk.start + 1, hunk.end)))
    return other.start <= next((n for n in above if HEADER.match(lines[n])), -1) < other.end


def _hunks(old: list[bytes], new: list[bytes]) -> list[Hunk]:
    """Match whole tables first, since the lines of one hotspot are much like those of the next."""
    before, after = _tables(old), _tables(new)
    starts = [*accumulate(map(len, before), initial=0)]
    hunks = []
    for was, now in _differing(before, after):
        at, lines = starts[was.start], [*chain(*after[now])]
        for gone, come in _differing([*chain(*before[was])], lines):
            hunks.append(Hunk(at + gone.start, at + gone.stop, lines[come]))
    return hunks


def _differing(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[tuple[slice, slice]]:
    changes = SequenceMatcher(None, old, new).get_opcodes()
    return [(slice(a, b), slice(c, d)) for kind, a, b, c, d in changes if kind != "equal"]


def _tables(lines: list[bytes]) -> list[tuple[bytes, ...]]:
    """Split lines into tables, each with the empty line above its header."""
    headers = (n for n, line in enumerate(lines) if n and HEADER.match(line))
    starts = [0, *(n if lines[n - 1].strip() else n - 1 for n in headers), len(lines)]
    return [tuple(lines[start:end]) for start, end in pairwise(starts)]
