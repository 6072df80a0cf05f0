"""The ways from one location to another, as the file writes them."""

from collections import defaultdict

from app.editor.contents import SCENE_SECTIONS, Contents, location_of
from app.editor.mentions import Mention
from app.editor.text.data import table_at
from app.world.names import KeyPath

KEYS_OF_AN_OPEN_WAY = {"label", "id", "area", "go", "sound", "nudge"}


def ways_between(contents: Contents, one: str, other: str) -> list[KeyPath]:
    """List the exits and hotspots that lead from one location to another, and their passages."""
    views, beyond = (contents.views_by_location.get(it, []) for it in (one, other))
    ways = []
    for kind, name, key_path, key in contents.mentions:
        if kind == "scene" and name in beyond and key[0] == "views" and key[1] in views:
            ways.append(key[:-1] if key[-1] == "go" else key)
        elif kind == "location" and {name, key[1]} == {one, other}:
            ways.append(key_path)
    return ways


def is_open_way(contents: Contents, way: KeyPath) -> bool:
    """Tell whether a way asks for nothing, and does nothing but lead on."""
    return table_at(contents.data, way).keys() <= KEYS_OF_AN_OPEN_WAY


def reached_by(contents: Contents, mentions: list[Mention], first_view: KeyPath) -> list[KeyPath]:
    """List the locations, close-ups and endings that these mentions lead to, locked or not."""
    leads: dict[KeyPath, list[KeyPath]] = defaultdict(list)
    for kind, name, _, key in mentions:
        entries = {"scene": contents.scenes, "location": contents.locations}.get(kind, {})
        if name in entries:
            here, there = _place_of(key), _place_of(entries[name].key_path)
            leads[here].append(there)
            if key[-1] in ("passages", "next_page"):
                leads[there].append(here)
    if not any(it.key == ("start",) for it in mentions):
        leads[()].append(_place_of(first_view))
    found: list[KeyPath] = [()]
    seen = set(found)
    for place in found:
        found += [it for it in dict.fromkeys(leads[place]) if it not in seen]
        seen.update(leads[place])
    return found[1:]


def _place_of(key_path: KeyPath) -> KeyPath:
    """Return () for what is in no one place, such as an item that opens a close-up."""
    if key_path[:1] == ("views",):
        return "locations", location_of(str(key_path[1]))
    return key_path[:2] if key_path and key_path[0] in (*SCENE_SECTIONS, "locations") else ()
