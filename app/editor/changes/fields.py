"""Write what a field or a shape on the picture now holds, and keep its neighbours in step."""

from typing import Any

from app.editor.changes.base import Done, RefusedError
from app.editor.changes.layers import keep_layer_in_step, take_layers_along
from app.editor.changes.options import follow_rewording
from app.editor.changes.places import keep_places_in_step
from app.editor.contents import Contents, new_name
from app.editor.declared import table_class, tables_along
from app.editor.groups import action_of, others_in_group, remembered_action
from app.editor.mentions import TERM_KEYS
from app.editor.text.data import Data, as_list, table_at
from app.editor.text.document import Document
from app.world.names import KeyPath, plain_name
from app.world.puzzles import PuzzleTable
from app.world.reading.keys import Boolean, Format, TableList
from app.world.reading.schema import CombinationTable, HotspotTable, LayerTable
from app.world.reading.shape_keys import Rectangle
from app.world.reading.state_keys import Once
from app.world.rules import MOVES, RESTART, REWARD

BUILT_IN_ACTIONS = (*MOVES, RESTART, REWARD)


def set_field(document: Document, key_path: KeyPath, value: Any) -> Done:
    """Write one key, or a part of one. An empty value takes it out."""
    if len(key_path) > 2 and key_path[0] in ("locations", "floors", "picture_credits"):
        # These need no table until there is something to say.
        document.set(key_path[:2], document.get(key_path[:2]) or {})
    at, table = tables_along(document.data, key_path)[-1]
    key = table.keys.get(str(key_path[len(at)])) if len(key_path) > len(at) else None
    if value in ("", [], {}) or (isinstance(key, Boolean) and value is key.default):
        value = None
    is_no_field = hasattr(key, "holds") or len(key_path) > len(at) + 2
    if value is not None and (key is None or is_no_field or isinstance(key, Format)):
        raise RefusedError("That is not something that can be changed here.")
    old = document.get(key_path)
    if isinstance(key, TERM_KEYS) and len(as_list(value)) == 1 and not isinstance(old, list):
        value = as_list(value)[0]

    description = f"Change “{key.label if key else key_path[-1]}”"
    if isinstance(key, Once) and isinstance(value, bool):
        value = _value_of_once(document, at) if value else None
    if table is HotspotTable:
        _keep_hotspot_in_step(document, key_path, value)
    if table in (HotspotTable, CombinationTable) and key_path[-1] in ("use", "with"):
        _take_away_instead(document, at, old, value)
    if table is LayerTable:
        keep_layer_in_step(document, key_path, value)
    before = document.data
    document.set(key_path, value)
    if key_path[0] == "puzzles":
        keep_places_in_step(document, before, key_path)
        _keep_puzzle_in_step(document, before, key_path)
    return Done(description, key_path)


def add_table(document: Document, key_path: KeyPath, area: Any = None) -> Done:
    """Add an empty table to a list, such as a question to a quiz, or a label with its area."""
    table = table_class(document.data, key_path[:-1])
    key = table.keys.get(str(key_path[-1])) if table else None
    if not isinstance(key, TableList):
        raise RefusedError("Nothing can be added here.")
    count = len(as_list(document.get(key_path)))
    rectangles = (it for it in key.holds.keys.values() if isinstance(it, Rectangle) and it.required)
    left = 5 + 18 * (count % 5)
    top = 35 + 5 * (count // 5)
    added = document.append(
        key_path, {it.name: area or [left, top, left + 15, top + 20] for it in rectangles}
    )
    return Done(f"Add to “{key.label}”", added, show=added)


def move_table(document: Document, key_path: KeyPath, steps: int) -> Done:
    """Move a table one step up or down its list."""
    index = key_path[-1]
    if not (isinstance(index, int) and steps in (-1, 1) and table_class(document.data, key_path)):
        raise RefusedError("This cannot be moved.")
    moved = (*key_path[:-1], index + steps)
    if document.get(moved) is None:
        raise RefusedError("It is at the end of its list already.")
    before = document.data
    document.swap_with_next(key_path[:-1], min(index, index + steps))
    keep_places_in_step(document, before, key_path)
    return Done("Change the order", key_path[:-2], show=moved)


def free_action(document: Document, hotspots: KeyPath, label: str) -> str:
    """Return an `id` for a hotspot with this label, or "" if the label itself will do."""
    others = (each for each in as_list(document.get(hotspots)) if isinstance(each, dict))
    taken = {*BUILT_IN_ACTIONS, *map(action_of, others)}
    return new_name(label, taken) if label and plain_name(label) in taken else ""


def _value_of_once(document: Document, hotspot: KeyPath) -> str | bool:
    """Name a flag, unless saved games can remember the hotspot by its puzzle or its item."""
    table, contents = table_at(document.data, hotspot), Contents(document.data)
    if "puzzle" in table or "gives" in table:
        return table.get("once") or True
    return table.get("once") or contents.new_flag(contents.title_at(hotspot))


def _keep_hotspot_in_step(document: Document, key_path: KeyPath, value: Any) -> None:
    hotspot, key, old = key_path[:-1], key_path[-1], document.get(key_path)
    group = others_in_group(document.data, hotspot)
    if key == "area":
        take_layers_along(document, hotspot, value)
    if key in ("area", "label"):
        for other in group:
            if document.get((*other, key)) == old:
                document.set((*other, key), value)
    # The label is the default `id`, and a new label must not change the hotspot's group, or what
    # saved games know it by.
    if key == "label" and not document.get((*hotspot, "id")):
        action = plain_name(str(old or ""))
        if group:
            for each in (hotspot, *group):
                document.set((*each, "id"), action)
        elif plain_name(str(value or "")) != action:
            kept = remembered_action(document.data, hotspot)
            new = kept or free_action(document, key_path[:-2], str(value or ""))
            document.set((*hotspot, "id"), new or None)
    # `once` sets the flag that it names, which would go on giving the old item.
    if key == "gives" and old and document.get((*hotspot, "once")) == old:
        document.set((*hotspot, "once"), True)


def _take_away_instead(document: Document, table: KeyPath, old: Any, new: Any) -> None:
    """What used up the item that it needed uses up the one that it needs now."""
    key_path = (*table, "clear")
    cleared = document.get(key_path)
    names = [plain_name(str(it)) for it in as_list(cleared)]
    if old and new and plain_name(str(old)) in names and plain_name(str(new)) not in names:
        index = names.index(plain_name(str(old)))
        document.set((*key_path, index) if isinstance(cleared, list) else key_path, new)


def _keep_puzzle_in_step(document: Document, before: Data, key_path: KeyPath) -> None:
    # A question of a quiz or of a pool is a puzzle too.
    puzzle, new = key_path[:2], document.get(key_path)
    while (
        key_path[len(puzzle) :][:1] in (("questions",), ("pool",)) and key_path[len(puzzle) + 2 :]
    ):
        puzzle = key_path[: len(puzzle) + 2]
    if key_path == (*puzzle, "kind"):
        _remove_keys_of_old_kind(document, before, puzzle)
        return

    if new and key_path[2:] == ("random_code",):
        document.set((*puzzle, "answer"), None)

    # Dials have one area together, or one each.
    if new and key_path[2:] in (("area",), ("areas",)):
        document.remove((*puzzle, "areas" if key_path[2] == "area" else "area"))

    follow_rewording(document, before, puzzle, key_path)


def _remove_keys_of_old_kind(document: Document, before: Data, puzzle: KeyPath) -> None:
    old, new = (table_class(it, puzzle) or PuzzleTable for it in (before, document.data))
    kept = set(new.keys)
    # A picture that was cut up or labelled would become one that is shown with the question.
    if old.keys["picture"].required and not new.keys["picture"].required:
        kept -= {"picture", "describe"}
    for question in (puzzle, *_tables_in(document, (*puzzle, "pool"))):
        for name in table_at(document.data, question).keys() - kept:
            document.remove((*question, name))
    for part in _tables_in(document, (*puzzle, "parts")):
        if declared := table_class(document.data, part):
            for name in table_at(document.data, part).keys() - declared.keys.keys():
                document.remove((*part, name))


def _tables_in(document: Document, key_path: KeyPath) -> list[KeyPath]:
    return [(*key_path, index) for index in range(len(as_list(document.get(key_path))))]
