"""Find each mention of a scene, a location, a flag, a value or a puzzle in a world file."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from app.editor.declared import written_keys
from app.editor.text.data import Data, table_at
from app.world.names import KeyPath, plain_name
from app.world.reading.conditions import SOLVED
from app.world.reading.keys import SCENE, Exit, Pairs, Reference
from app.world.reading.state_keys import (
    COMPARISON,
    SPELLINGS,
    Amounts,
    FlagNames,
    Follows,
    Once,
    Settings,
    Tests,
)
from app.world.reading.table import Key

TERM_KEYS = (FlagNames, Settings, Tests)
GIVING_KEYS = ("set", "flags", "gives", "once")
CHANGING_KEYS = ("set", "clear", "add")
# Views and close-ups share their names with endings, and an item is a flag.
KIND_OF = {SCENE: "scene", "view": "scene", "close-up": "scene", "item": "flag"}


class Mention(NamedTuple):
    kind: str  # "solved" is a puzzle in a condition, and "puzzle" one that a hotspot shows
    name: str
    key_path: KeyPath  # of the name itself, which may be one of a list
    key: KeyPath  # of the key that holds it


class Term(NamedTuple):
    """A flag, or a value with a sign and a number."""

    name: str
    sign: str = ""
    number: str = ""


def term_of(written: object, values: Collection[str]) -> Term:
    text = plain_name(str(written))
    parts = COMPARISON.fullmatch(text.translate(SPELLINGS))
    if parts and parts["value"].strip() in values:
        return Term(*(part.strip().replace("==", "=") for part in parts.groups()))
    return Term(text)


def mentions_in(data: Data) -> list[Mention]:
    values = table_at(data, ("values",))
    return [
        Mention(kind, name, (*key_path, *inner), key_path)
        for key_path, key, value in written_keys(data)
        for kind, name, inner in _named_by(key, value, values)
    ]


def _named_by(key: Key[Any], value: Any, values: Data) -> Iterator[tuple[str, str, KeyPath]]:
    if isinstance(key, Reference | Exit) and not isinstance(value, bool):
        yield KIND_OF.get(key.to, key.to), plain_name(str(value)), ()
    elif isinstance(key, (*TERM_KEYS, Follows)):
        listed = [((n,), it) for n, it in enumerate(value)] if isinstance(value, list) else None
        for inner, written in [((), value)] if listed is None else listed:
            name = term_of(written, values).name
            can_ask = isinstance(key, Tests | Follows) or key.name == "clues"
            if can_ask and name.startswith(SOLVED):
                yield "solved", name.removeprefix(SOLVED), inner
            else:
                yield "value" if name in values else "flag", name, inner
    elif isinstance(key, Once) and isinstance(value, str):
        yield "flag", plain_name(value), ()
    elif isinstance(key, Amounts) and isinstance(value, dict):
        yield from (("value", name, (name,)) for name in value)
    elif isinstance(key, Pairs) and isinstance(value, dict):
        yield from (("location", plain_name(str(to)), (way,)) for way, to in value.items())


def one_or_list(terms: list[Any]) -> Any:
    """Write terms as an author would: a single one needs no brackets."""
    return terms[0] if len(terms) == 1 else terms
