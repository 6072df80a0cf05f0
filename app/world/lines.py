"""Find the line on which each key of a world file is written. tomllib keeps no positions."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from app.world.names import Place, plain_name

STRING_OR_COMMENT = (
    r'"""(?:\\[\s\S]|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*"' r"|'''[\s\S]*?'{3,5}|'.*?'|#.*"
)
TOKEN = re.compile(rf"{STRING_OR_COMMENT}|[\[\]\n]")
DEEPEST_PLACE = 12  # deeper than any key of the format


class Statement(NamedTuple):
    """A header, a key with its value, a comment or an empty line."""

    line: int  # its first
    text: str  # whole lines


def statements(source: str) -> Iterator[Statement]:
    """Split valid TOML at each line end that is outside strings and brackets."""
    start, line, depth = 0, 1, 0
    for token in TOKEN.finditer(source):
        depth += {"[": 1, "]": -1}.get(token[0], 0)
        if token[0] == "\n" and depth == 0:
            text = source[start : token.end()]
            yield Statement(line, text)
            start, line = token.end(), line + text.count("\n")
    if source[start:]:
        yield Statement(line, source[start:])


def lines_of_places(source: str) -> dict[Place, int]:
    lines: dict[Place, int] = {}
    rows: Counter[Place] = Counter()
    table: Place = ()
    for line, text in statements(source):
        parsed = tomllib.loads(text)
        if text.lstrip().startswith("["):
            *_, names = (place for place in _places(parsed, ()) if isinstance(place[-1], str))
            table, places = (), list[Place]()
            for name in names:
                places.append(table := (*table, name))
                if len(places) == len(names) and text.lstrip().startswith("[["):
                    rows[table] += 1
                # A header inside a list of tables means the latest of them.
                if rows[table]:
                    table = (*table, rows[table] - 1)
            places.append(table)
        else:
            places = list(_places(parsed, table))
        for place in places:
            lines.setdefault(place, line)
    return lines


def _places(value: object, place: Place) -> Iterator[Place]:
    children: list[tuple[str | int, object]] = []
    if isinstance(value, dict):
        children = [(plain_name(key), child) for key, child in value.items()]
    elif isinstance(value, list):
        children = list(enumerate(value))
    for key, child in children if len(place) < DEEPEST_PLACE else ():
        yield (*place, key)
        yield from _places(child, (*place, key))
