"""A parsed world file as plain data, read by key path. A change returns a copy."""

from collections.abc import Iterator, Mapping
from typing import Any

from app.world.names import KeyPath, plain_name

Data = dict[str, Any]


def normalized_key(parent: KeyPath, key: str) -> str:
    """Spell a key as the loader does. Only the keys that are an author's text keep their case."""
    is_text = parent == ("phrases",) or (parent[:1], parent[2:]) == (("puzzles",), ("pictures",))
    is_text |= parent[:1] == ("puzzles",) and parent[2:][-1:] in (("numbers",), ("replies",))
    is_text |= parent[:1] == ("languages",) and len(parent) == (
        4 if "puzzles" in parent[2:3] else 3
    )
    return key if is_text else plain_name(key)


def folded(value: Any, key_path: KeyPath = ()) -> Any:
    """Return data with every key spelt as the loader spells it."""
    if isinstance(value, list):
        return [folded(each, (*key_path, index)) for index, each in enumerate(value)]
    if not isinstance(value, dict):
        return value
    table: Data = {}
    for written, each in value.items():
        key = normalized_key(key_path, written)
        table.setdefault(key, folded(each, (*key_path, key)))
    return table


def value_at(data: Any, key_path: KeyPath) -> Any:
    """Return what is written at a key path, or None."""
    for part in key_path:
        if isinstance(data, dict):
            data = data.get(part)
        elif isinstance(data, list) and isinstance(part, int) and 0 <= part < len(data):
            data = data[part]
        else:
            return None
    return data


def table_at(data: Any, key_path: KeyPath) -> Data:
    """Return the table at a key path. Any other value there counts as an empty table."""
    value = value_at(data, key_path)
    return value if isinstance(value, dict) else {}


def strings_in(value: Any, at: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """Yield every text in some data, after its key path."""
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from strings_in(each, (*at, key))
    elif isinstance(value, str):
        yield at, value


def without_blanks(table: Mapping[str, Any]) -> Data:
    return {key: value for key, value in table.items() if value not in (None, "", [])}


def as_list(value: Any) -> list[Any]:
    """Read a key that takes one value or a list of them."""
    return value if isinstance(value, list) else [] if value is None else [value]


def with_value(data: Any, key_path: KeyPath, value: Any) -> Any:
    """Return data with a value put at a key path, or for None, with that key removed."""
    if not key_path:
        return value
    part, child = key_path[0], with_value(value_at(data, key_path[:1]), key_path[1:], value)
    if isinstance(part, int):
        items = data if isinstance(data, list) else []
        return [*items[:part], *([] if child is None else [child]), *items[part + 1 :]]
    table = {**data, part: child} if isinstance(data, dict) else {part: child}
    if child is None:
        del table[part]
    return table


def is_same(one: Any, other: Any) -> bool:
    """Compare as TOML does, in which `true` is not 1."""
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(is_same, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(is_same(one[key], other[key]) for key in one)
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)
