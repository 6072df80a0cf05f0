"""A pair or a group keeps its box in the picture when its list changes."""

from typing import Any

from app.editor.placing import lined_up
from app.editor.text.data import Data, as_list, table_at, value_at
from app.editor.text.document import Document
from app.world.names import KeyPath

# An order's boxes are first, second and so on, whatever belongs there, so they stay as they are.
PLACE_LISTS = ("pairs", "groups")


def keep_places_in_step(document: Document, before: Data, changed: KeyPath) -> None:
    """The box of an entry that went is spare, and a new entry takes it, so retyping loses none."""
    depth = next((n for n in range(2, len(changed)) if changed[n] in PLACE_LISTS), 0)
    puzzle, entries = changed[:depth], changed[: depth + 1]
    boxes = value_at(before, (*puzzle, "areas"))
    if not (depth and isinstance(boxes, list)):
        return
    old, new = as_list(value_at(before, entries)), as_list(document.get(entries))
    free = dict(enumerate(boxes))
    placed = {index: free.pop(was) for index, was in _unchanged(old, new).items() if was in free}
    spare = [*free.values()]
    # Only a gap needs a new box. The form offers to add those that are missing at the end.
    for index, usual in enumerate(lined_up(table_at(document.data, puzzle))[: len(new)]):
        if index not in placed and (spare or index < max(placed, default=0)):
            placed[index] = spare.pop(0) if spare else usual
    document.set((*puzzle, "areas"), [*(placed[it] for it in sorted(placed)), *spare])


def _unchanged(old: list[Any], new: list[Any]) -> dict[int, int]:
    """Give the earlier index of each entry that is as it was, by its index now."""
    found = {n: n for n, (one, other) in enumerate(zip(old, new, strict=False)) if one == other}
    for index, entry in enumerate(new):
        equal = [n for n, it in enumerate(old) if it == entry and n not in found.values()]
        if equal:
            found.setdefault(index, equal[0])
    return found
