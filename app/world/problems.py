"""What can be wrong with a world file, and on which of its lines."""

import difflib
import json
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

Place = tuple[str | int, ...]  # the keys and list positions that lead to a value

# Finding a near match takes time in proportion to the world, so only the first problems get one.
MAX_NEAR_MATCHES = 100


@dataclass(frozen=True)
class Problem:
    place: Place
    message: str
    suggestion: str
    line: int | None = None  # given only where there is no place: the file did not parse
    is_fatal: bool = True  # the world cannot be played


class WorldError(Exception):
    """A world that cannot load. Its text names every problem."""


class Problems:
    """Collects the problems of one file."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.source = ""
        self.found: list[Problem] = []

    def add(self, place: Place, message: str, suggestion: str, line: int | None = None) -> None:
        self.found.append(Problem(place, message, suggestion, line))

    def warn(self, place: Place, message: str, suggestion: str) -> None:
        """Add a problem that does not keep the world from loading."""
        self.found.append(Problem(place, message, suggestion, is_fatal=False))

    def add_unknown(
        self, place: Place, message: str, name: str, known: Collection[str], otherwise: str
    ) -> None:
        """Add a problem with a name, and suggest a known name that is like it."""
        near = []
        if len(self.found) < MAX_NEAR_MATCHES:
            near = difflib.get_close_matches(name, known, n=1, cutoff=0.7)
        suggestion = f"Did you mean {quoted(near[0])}? {otherwise}" if near else otherwise
        self.add(place, message, suggestion)

    def report(self) -> list[str]:
        """Write each problem as `FILE:LINE: place: message` and a suggestion, in file order."""
        lines = _lines_of_places(self.source) if self.found else {}

        def line_of(problem: Problem) -> int:
            place = problem.place
            while place and place not in lines:
                place = place[:-1]
            return problem.line or lines.get(place, 0)

        def written(problem: Problem) -> str:
            where = f"{self.file}:{line_of(problem)}" if line_of(problem) else str(self.file)
            heading = ": ".join(filter(None, [where, dotted(problem.place), problem.message]))
            return f"{heading}\n    {problem.suggestion}"

        return [written(problem) for problem in sorted(self.found, key=line_of)]


def plain_name(name: str) -> str:
    """Spell a key or a name one way, whatever its letter case, spacing and Unicode form."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def quoted(text: str) -> str:
    """Write text as a TOML string."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def toml_key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else quoted(name)


def dotted(place: Place) -> str:
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{toml_key(part)}" for part in place)
    return "".join(parts).removeprefix(".")


def _lines_of_places(source: str) -> dict[Place, int]:
    """Find where each key is written. tomllib keeps no positions, so parse it piece by piece."""
    lines: dict[Place, int] = {}
    rows: Counter[Place] = Counter()
    table: Place = ()
    for line, text, parsed in _statements(source):
        if not text.startswith("["):
            places = list(_places(parsed, table))
        else:
            places = [place for place in _places(parsed, ()) if isinstance(place[-1], str)]
            table = places[-1]
            if text.startswith("[["):
                rows[table] += 1
                table = (*table, rows[table] - 1)
                places.append(table)
        for place in places:
            lines.setdefault(place, line)
    return lines


def _statements(source: str) -> Iterator[tuple[int, str, object]]:
    """Yield each header or key of a valid TOML text: its first line, its text, and its data."""
    text, first = "", 1
    for number, line in enumerate(source.split("\n"), start=1):
        text += line + "\n"
        try:
            parsed = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            continue
        yield first, text.lstrip(), parsed
        text, first = "", number + 1


def _places(value: object, place: Place) -> Iterator[Place]:
    children: list[tuple[str | int, object]] = []
    if isinstance(value, dict):
        children = [(plain_name(key), child) for key, child in value.items()]
    elif isinstance(value, list):
        children = list(enumerate(value))
    for key, child in children:
        yield (*place, key)
        yield from _places(child, (*place, key))
