"""Delete something, with every mention of it and whatever is useless without it."""

from collections.abc import Iterator

from app.editor.changes.addresses import (
    addresses_of,
    keep_addresses,
    numbers_of,
    retire,
    retire_addresses,
)
from app.editor.changes.base import Done, RefusedError
from app.editor.changes.layers import lies_on
from app.editor.changes.links import remove_links, texts_linking_to, texts_with_code_of
from app.editor.changes.places import keep_places_in_step
from app.editor.changes.renumbering import renumber_questions
from app.editor.changes.translations import forget_deleted
from app.editor.contents import SCENE_SECTIONS, Contents, location_of
from app.editor.groups import fallbacks_of, markers_of, others_in_group
from app.editor.mentions import CHANGING_KEYS, GIVING_KEYS, Mention
from app.editor.text.data import table_at
from app.editor.text.document import Document
from app.editor.ways import is_open_way, reached_by, ways_between
from app.world.names import KeyPath

# The kinds of mention that can name something in each section of the file.
KINDS = {
    **dict.fromkeys(SCENE_SECTIONS, ("scene",)),
    **dict.fromkeys(("items", "flag_titles"), ("flag",)),
    **{"values": ("value",), "puzzles": ("puzzle", "solved"), "locations": ("location",)},
}
# A hotspot that has lost something is worth keeping only if it still has one of these keys.
PURPOSES = {"go", "gives", "set", "add", "clear", "say", "puzzle", "code", "game", "shots"}


def delete(document: Document, key_path: KeyPath) -> Done:
    contents = Contents(document.data)
    # A location or a flag needs no table of its own.
    is_known = len(key_path) == 2 and contents.entry_at(key_path)
    if len(key_path) < 2 or (document.get(key_path) is None and not is_known):
        raise RefusedError("That is gone already.")
    deletion, title = Deletion(contents, key_path), contents.title_at(key_path)
    views = contents.scenes_in("views")
    if views and all(it.key_path in deletion.parts for it in views):
        raise RefusedError("A game needs at least one view. Add another photo first.")
    keep_addresses(document, {})
    linked = deletion.addresses()
    retire(document, {str(number) for number in deletion.label_numbers()})
    printed = (*views, *contents.scenes_in("closeups"))
    retire_addresses(document, [it.name for it in printed if it.key_path in deletion.parts])
    deletion.carry_out(document)
    keep_places_in_step(document, contents.data, key_path)
    forget_deleted(document, contents.data)
    remove_links(document, linked)

    if len(key_path) > 2:
        shown = key_path[:2]
    else:
        is_view = key_path[0] == "views"
        siblings = contents.views_by_location.get(location_of(str(key_path[1])), [])
        others = (("views", name) for name in siblings if is_view and name != key_path[1])
        shown = next(others, key_path[:1])
    return Done(f"Delete “{title}”", key_path, shown, f"Deleted “{title}”.")


class Deletion:
    """What goes when one thing is deleted. It can be shown to the author before it is done."""

    def __init__(self, contents: Contents, key_path: KeyPath) -> None:
        self._contents = contents
        self._to_next_page = _changes_for_next_page(contents, key_path)
        self.parts = dict.fromkeys([key_path])  # a set that keeps its order
        while more := [it for it in self._dependents() if not self._goes(it)]:
            self.parts |= dict.fromkeys(more)

    def uses(self) -> list[Mention]:
        """List the mentions that will be taken out of what stays."""
        named = (it for it in self.parts if len(it) == 2)
        names = {(kind, it[1]) for it in named for kind in KINDS.get(str(it[0]), ())}
        found = (it for it in self._staying() if (it.kind, it.name) in names)
        return [it for it in found if it.key_path not in self._to_next_page]

    def left_wanting(self) -> list[Mention]:
        """List what needs an item or a value that stays, but that nothing will give or change."""
        items = self._never_given() & self._contents.items.keys()
        values = self._only_in_what_goes("value", CHANGING_KEYS)
        lost = {("flag", it) for it in items if ("items", it) not in self.parts}
        lost |= {("value", it) for it in values if ("values", it) not in self.parts}
        return [it for it in self._staying() if (it.kind, it.name) in lost]

    def addresses(self) -> list[str]:
        scenes = [it.name for it in self._contents.scenes.values() if it.key_path in self.parts]
        return addresses_of(self._contents.data, scenes)

    def links(self) -> list[KeyPath]:
        """List the original texts that stay, and that link to a scene that goes."""
        texts = texts_linking_to(self.addresses(), self._contents.data)
        return [it for it in texts if it[0] != "languages" and not self._goes(it)]

    def codes(self) -> list[KeyPath]:
        """List the original texts that stay, and that show the code of a puzzle that goes."""
        texts = self._texts_with_codes()
        return [it for it in texts if it[0] != "languages" and not self._goes(it)]

    def cut_off(self) -> list[KeyPath]:
        """List the locations, close-ups and endings that stay, but that no way will lead to."""
        contents, uses = self._contents, set(self.uses())
        views = [("views", name) for name in table_at(contents.data, ("views",))]
        if not (staying := [it for it in views if not self._goes(it)]):
            return []
        kept = [
            it._replace(name=str(self._to_next_page.get(it.key_path, it.name)))
            for it in self._staying()
            if it not in uses
        ]
        before = reached_by(contents, contents.mentions, views[0])
        after = set(reached_by(contents, kept, staying[0]))
        return [it for it in before if it not in after and not self._goes(it)]

    def label_numbers(self) -> list[int]:
        return sorted(numbers_of(self._contents.data, self.parts))

    def carry_out(self, document: Document) -> None:
        for key_path, value in self._to_next_page.items():
            document.set(key_path, value)
        renumber_questions(document, self._contents.data, self.parts)
        for mention in reversed(self.uses()):
            unmention(document, mention)
        # Removing one of a list moves those after it, so the last goes first.
        for key_path in sorted(self.parts, key=_last_index, reverse=True):
            document.remove(key_path)
        if document.get(("flag_titles",)) == {}:
            document.remove(("flag_titles",))

    def _dependents(self) -> Iterator[KeyPath]:
        yield from self._views_and_locations()
        yield from self._puzzles_and_hotspots()
        yield from self._handles()
        yield from self._lettered_codes()
        yield from (("flag_titles", name) for name in sorted(self._useless_flags()))
        yield from self._useless_tables()
        yield from self._ways_back()

    def _views_and_locations(self) -> Iterator[KeyPath]:
        for name, views in self._contents.views_by_location.items():
            if ("locations", name) in self.parts:
                yield from (("views", view) for view in views)
            elif all(("views", view) in self.parts for view in views):
                yield "locations", name

    def _puzzles_and_hotspots(self) -> Iterator[KeyPath]:
        shown = [it for it in self._contents.mentions if it.kind == "puzzle"]
        kept = {it.name for it in shown if not self._goes(it.key_path)}
        yield from (("puzzles", it.name) for it in shown if it.name not in kept)
        yield from (it.key[:-1] for it in shown if ("puzzles", it.name) in self.parts)
        for key_path in self.parts:
            if key_path[2:-1] == ("hotspots",):
                yield from fallbacks_of(self._contents.data, key_path)
                if not self._group_stays(key_path):
                    yield from markers_of(self._contents.data, key_path)

    def _handles(self) -> Iterator[KeyPath]:
        """When a moving layer goes, so do the hotspots on it that do nothing but move it."""
        data, mentions = self._contents.data, self._contents.mentions
        following = [it for it in mentions if it.key[-1] == "follows"]
        for name in sorted({it.name for it in following if it.key[:-1] in self.parts}):
            layers = [it.key[:-1] for it in following if it.name == name]
            changes = [it for it in mentions if it.key[-1] in CHANGING_KEYS]
            doing_more = {it.key[:-1] for it in changes if it.name != name}
            for hotspot in (it.key[:-1] for it in changes if it.key[:-1] not in doing_more):
                under = [it for it in layers if lies_on(data, hotspot, it)]
                purposes = table_at(data, hotspot).keys() & PURPOSES
                if under and all(map(self._goes, under)) and purposes <= {*CHANGING_KEYS, "say"}:
                    yield hotspot

    def _lettered_codes(self) -> Iterator[KeyPath]:
        """When a puzzle goes, so do the layers that show nothing but its random code."""
        for at, rest in self._texts_with_codes().items():
            is_only_code = at[2:3] == ("layers",) and at[4:] == ("text",) and not rest.strip()
            if is_only_code and "picture" not in table_at(self._contents.data, at[:4]):
                yield at[:4]

    def _texts_with_codes(self) -> dict[KeyPath, str]:
        puzzles = {str(it[1]) for it in self.parts if it[:-1] == ("puzzles",)}
        return texts_with_code_of(puzzles, self._contents.data)

    def _group_stays(self, hotspot: KeyPath) -> bool:
        """Tell whether the thing that a hotspot is part of will still be there to be clicked."""
        return not all(map(self._goes, others_in_group(self._contents.data, hotspot)))

    def _shows_a_thing_that_stays(self, layer: KeyPath) -> bool:
        """Tell whether a layer waits for a deleted puzzle whose hotspot stays.

        Such a layer, say a chest's open lid, is kept and shown from the start.
        """
        asked = {it.name for it in self.uses() if it.kind == "solved" and it.key[:-1] == layer}
        showing = (it for it in self._contents.mentions if it.kind == "puzzle" and it.name in asked)
        return any(self._group_stays(it.key[:-1]) for it in showing)

    def _useless_flags(self) -> set[str]:
        """Name the flags, other than items, that nothing will set or that marked a lock's clue."""
        flags = [it for it in self._contents.mentions if it.kind == "flag"]
        clues = {it.name for it in flags if it.key[-1] == "clues" and self._goes(it.key_path)}
        return (self._never_given() | clues - self._asked_about()) - self._contents.items.keys()

    def _useless_tables(self) -> Iterator[KeyPath]:
        uses = set(self.uses())
        kept_keys = {it.key for it in self._staying() if it not in uses}
        emptied: dict[KeyPath, set[object]] = {}
        for key in (it.key for it in sorted(uses, key=str) if it.key not in kept_keys):
            emptied.setdefault(key[:-1], set()).add(key[-1])
        yield from (table for table, keys in emptied.items() if self._is_useless(table, keys))

    def _is_useless(self, key_path: KeyPath, lost: set[object]) -> bool:
        table = table_at(self._contents.data, key_path)
        left = table.keys() - lost
        match key_path:
            case ["rewards", _]:
                return "set" in lost
            case [_, _, "layers" | "variants", _]:
                return "if" in lost and not self._shows_a_thing_that_stays(key_path)
            case [_, _, "combinations", _]:
                return "with" in lost or left.isdisjoint(PURPOSES - {"clear"})
            case [_, _, "hotspots", _]:
                is_remembered = "once" in left and str(table["once"]) in self._asked_about()
                idle = {"set"} if self._only_marks_a_clue(key_path) else set()
                has_purpose = is_remembered or not left.isdisjoint(PURPOSES - idle)
                is_named = not left.isdisjoint({"label", "go", "gives"})
                is_a_puzzle = not left.isdisjoint({"puzzle", "code"})
                return not (has_purpose and (is_named or is_a_puzzle))
        return False

    def _only_marks_a_clue(self, hotspot: KeyPath) -> bool:
        """Tell whether all that a hotspot sets is that a lock's clue has been seen."""
        flags = [it for it in self._contents.mentions if it.kind == "flag"]
        marks = {it.name for it in flags if it.key == (*hotspot, "set")}
        asking = {it.key[-1] for it in flags if it.name in marks and it.key[-1] not in GIVING_KEYS}
        return asking == {"clues"} and marks.isdisjoint(self._contents.items)

    def _ways_back(self) -> Iterator[KeyPath]:
        """When the last way from one location to another goes, so do the open ways back."""
        contents = self._contents
        leaving = (it for it in self.parts if it[0] == "views" and it[2:-1] == ("hotspots",))
        for hotspot in leaving:
            beyond = contents.scene_named(table_at(contents.data, hotspot).get("go"))
            if beyond is None or beyond.key_path[0] != "views":
                continue
            here, there = location_of(str(hotspot[1])), location_of(beyond.name)
            if here != there and all(map(self._goes, ways_between(contents, here, there))):
                back = ways_between(contents, there, here)
                yield from (it for it in back if is_open_way(contents, it))

    def _never_given(self) -> set[str]:
        return self._only_in_what_goes("flag", GIVING_KEYS)

    def _only_in_what_goes(self, kind: str, keys: tuple[str, ...]) -> set[str]:
        """Name the flags or values that are under these keys now, and will no longer be."""
        found = [it for it in self._contents.mentions if it.kind == kind and it.key[-1] in keys]
        return {it.name for it in found} - {it.name for it in found if not self._goes(it.key_path)}

    def _asked_about(self) -> set[str]:
        flags = (it for it in self._staying() if it.kind == "flag")
        return {it.name for it in flags if it.key[-1] not in GIVING_KEYS}

    def _staying(self) -> list[Mention]:
        return [it for it in self._contents.mentions if not self._goes(it.key_path)]

    def _goes(self, key_path: KeyPath) -> bool:
        return any(key_path[:length] in self.parts for length in range(2, len(key_path) + 1))


def unmention(document: Document, mention: Mention) -> None:
    """Take a name out, and its key too if nothing is left there."""
    table, key = mention.key[:-1], mention.key[-1]
    if key == "once":
        document.set(mention.key, True)
        return
    # An item is given once, so the rest of what its hotspot does must go on happening once.
    if key == "gives" and not document.get((*table, "once")):
        document.set((*table, "once"), True)
    document.remove(mention.key_path)
    if not document.get(mention.key):
        document.remove(mention.key)
        for dependent in {"if": ("waits", "not_yet")}.get(str(key), ()):
            document.remove((*table, dependent))


def _changes_for_next_page(contents: Contents, page: KeyPath) -> dict[KeyPath, object]:
    """When a book's page goes, the next one takes over the ways to it, and the book's area."""
    table = table_at(contents.data, page)
    following = contents.scene_named(table.get("next_page"))
    if not following:
        return {}
    ways = (it for it in contents.mentions if (it.kind, it.name) == ("scene", page[1]))
    changes: dict[KeyPath, object] = {
        it.key_path: following.name for it in ways if it.key[:2] != following.key_path
    }
    if "book" in table and "book" not in table_at(contents.data, following.key_path):
        changes[(*following.key_path, "book")] = table["book"]
    return changes


def _last_index(key_path: KeyPath) -> tuple[int, int]:
    return len(key_path), key_path[-1] if isinstance(key_path[-1], int) else -1
