"""Hotspots of a scene that have the same action. A player gets the first whose condition holds."""

from app.editor.text.data import Data, as_list, table_at, value_at
from app.world.names import KeyPath, plain_name
from app.world.reading.scenes import unnamed_action


def action_of(hotspot: Data) -> str:
    """Return a hotspot's action, or "" if the loader gives it one of its own."""
    return plain_name(str(hotspot.get("id") or hotspot.get("label", "")))


def remembered_action(data: Data, hotspot: KeyPath) -> str:
    """Return a hotspot's action if saved games know it, or its code, by that. Otherwise ""."""
    table = table_at(data, hotspot)
    is_done_by_action = table.get("once") is True and table.keys().isdisjoint({"puzzle", "gives"})
    if not (is_done_by_action or "code" in table):
        return ""
    actions: list[str] = []
    for each in (table_at(data, it) for it in hotspots_in(data, hotspot[:-2]) if it <= hotspot):
        gives, go = (plain_name(str(each.get(key, ""))) for key in ("gives", "go"))
        actions.append(action_of(each) or unnamed_action(gives, go, actions))
    return actions[-1]


def hotspots_in(data: Data, scene: KeyPath) -> list[KeyPath]:
    count = len(as_list(value_at(data, (*scene, "hotspots"))))
    return [(*scene, "hotspots", index) for index in range(count)]


def others_in_group(data: Data, hotspot: KeyPath) -> list[KeyPath]:
    action = action_of(table_at(data, hotspot))
    others = (it for it in hotspots_in(data, hotspot[:-2]) if it != hotspot)
    return [it for it in others if action and action_of(table_at(data, it)) == action]


def fallbacks_of(data: Data, hotspot: KeyPath) -> list[KeyPath]:
    """List the later hotspots of the group that have the same label. They look like this one."""
    label = value_at(data, (*hotspot, "label"))
    later = (it for it in others_in_group(data, hotspot) if it > hotspot)
    return [it for it in later if value_at(data, (*it, "label")) == label]


def is_fallback(data: Data, hotspot: KeyPath) -> bool:
    return any(hotspot in fallbacks_of(data, it) for it in others_in_group(data, hotspot))


def markers_of(data: Data, hotspot: KeyPath, key: str = "area") -> list[KeyPath]:
    """List the layers whose box of that key is exactly a hotspot's area. They show where it is."""
    area, layers = value_at(data, (*hotspot, "area")), (*hotspot[:-2], "layers")
    each_layer = ((*layers, index) for index in range(len(as_list(value_at(data, layers)))))
    return [it for it in each_layer if area and value_at(data, (*it, key)) == area]
