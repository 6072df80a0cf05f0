"""Compare two versions of a world file, so that a page can follow its tables from one to the next.

A table in a list, such as a hotspot, is known by its position, which changes when another is added
above it. A view is known by its name, which changes when it is moved. js/editor/anchors.js applies
these differences to whatever a page has yet to save.
"""

from dataclasses import dataclass, field
from itertools import product
from typing import Any

from app.editor.changes.addresses import view_addresses
from app.editor.text.data import Data, is_same
from app.world.names import KeyPath
from app.world.reading.drafts import is_within


@dataclass
class Differences:
    """Key paths are the old version's, except for where a table has moved to."""

    changed: list[KeyPath] = field(default_factory=list)
    moved: list[tuple[KeyPath, KeyPath | None]] = field(default_factory=list)  # None if deleted

    def relocated(self, key_path: KeyPath) -> KeyPath | None:
        """Return what a key path has become, or None if its table was deleted."""
        for old, new in reversed(self.moved):  # inner tables come after outer ones
            if is_within(key_path, old):
                return new and (*new, *key_path[len(old) :])
        return key_path

    def to_show(self, key_path: KeyPath) -> KeyPath:
        """Return what a key path has become or, if its table was deleted, what held that."""
        return self.relocated(key_path) or self.relocated(key_path[:2]) or key_path[:2]


def compare(old: Data, new: Data) -> Differences:
    found = Differences()
    _compare(old | {"views": None}, new | {"views": None}, (), (), found)
    for name, new_name in _match_views(old, new).items():
        target = None if new_name is None else ("views", new_name)
        if new_name != name:
            found.moved.append((("views", name), target))
        if target:
            _compare(old["views"][name], new["views"][new_name], ("views", name), target, found)
    return found


def _compare(old: Any, new: Any, was_at: KeyPath, is_at: KeyPath, found: Differences) -> None:
    # A table or a list that is not written is an empty one.
    if old is None and isinstance(new, dict):
        old = {}
    if _are_tables(old) and new is None:
        new = []

    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            _compare(old.get(key), new.get(key), (*was_at, key), (*is_at, key), found)
    elif _are_tables(old) and (new == [] or _are_tables(new)):
        new_indexes = _match(old, new)
        for index, table in enumerate(old):
            new_index = new_indexes.get(index)
            target = None if new_index is None else (*is_at, new_index)
            if new_index != index:
                found.moved.append(((*was_at, index), target))
            if target:
                _compare(table, new[new_index], (*was_at, index), target, found)
    elif not is_same(old, new):
        found.changed.append(was_at)


def _are_tables(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(it, dict) for it in value)


def _match_views(old: Data, new: Data) -> dict[str, str | None]:
    """Find each old view's new name by its address or, if that was changed, by its old name."""
    before, after = view_addresses(old), view_addresses(new)
    names = {address: name for name, address in after.items()}
    unmatched = after.keys() - {names.get(address) for address in before.values()}
    return {
        name: names.get(address, name if name in unmatched else None)
        for name, address in before.items()
    }


def _match(old: list[Data], new: list[Data]) -> dict[int, int]:
    """Find each old table's index among the new ones, pairing the most alike first."""
    if old == new:
        return {index: index for index in range(len(old))}
    candidates = sorted(
        (-likeness, abs(before - after), before, after)
        for before, after in product(range(len(old)), range(len(new)))
        if (likeness := _likeness(old[before], new[after])) >= 1 / 2
    )
    # In a list of the same length, a table that is like no other was rewritten where it stands.
    in_place = [(index, index) for index in range(len(old)) if len(old) == len(new)]
    matches: dict[int, int] = {}
    for before, after in [*(each[2:] for each in candidates), *in_place]:
        if before not in matches and after not in matches.values():
            matches[before] = after
    return matches


def _likeness(one: Data, other: Data) -> float:
    """Return the share of their keys that have the same value in both (the Dice coefficient)."""
    shared = sum(other.get(key) == value for key, value in one.items())
    return 2 * shared / (len(one) + len(other)) if one or other else 1
