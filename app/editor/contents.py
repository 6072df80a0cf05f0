"""What a world file holds, under the titles that its author knows. It needs no world that loads."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property
from pathlib import PureWindowsPath
from typing import NamedTuple

from app.authoring.photo_names import location_name
from app.editor.declared import tables_along
from app.editor.mentions import GIVING_KEYS, Mention, mentions_in
from app.editor.text.data import Data, strings_in, table_at, value_at
from app.games import GAMES
from app.language import ENGLISH
from app.language.locales import english_name
from app.world.names import KeyPath, plain_name
from app.world.prose import pictures_in
from app.world.reading.conditions import ALL_SOLVED, SOLVED
from app.world.reading.hotspots import usual_label
from app.world.reading.locations import VIEW_NAME
from app.world.reading.state_keys import BOOLEAN_WORDS

SCENE_SECTIONS = ("views", "closeups", "endings")
MAX_NAME_LENGTH = 24  # flags are kept in a cookie
NOUNS = {"variants": "Other look", "layers": "Layer", "hotspots": "Hotspot"}
FLAG_TITLES = {"once": "Done “{}”", "clues": "Seen the clue for “{}”"}  # by the key that names it


class Entry(NamedTuple):
    name: str
    title: str
    key_path: KeyPath
    picture: str = ""


class Contents:
    def __init__(self, data: Data) -> None:
        self.data = data

    @cached_property
    def mentions(self) -> list[Mention]:
        return mentions_in(self.data)

    @cached_property
    def views_by_location(self) -> dict[str, list[str]]:
        """The names of each location's views, clockwise."""
        found = defaultdict(list)
        for name in self._tables("views"):
            if VIEW_NAME.fullmatch(name):
                found[location_of(name)].append(name)
        return {location: sorted(views, key=direction_of) for location, views in found.items()}

    @cached_property
    def locations(self) -> dict[str, Entry]:
        first_views = {name: views[0] for name, views in self.views_by_location.items()}
        return {
            name: self._entry("locations", name)._replace(
                picture=self._text("views", first_views.get(name, ""), "picture")
            )
            for name in first_views | self._tables("locations")
        }

    @cached_property
    def scenes(self) -> dict[str, Entry]:
        scenes = {}
        for location, views in self.views_by_location.items():
            for number, name in enumerate(views, start=1):
                title = self.locations[location].title + f", view {number}" * (len(views) > 1)
                scenes[name] = self._entry("views", name, title)
        for section in SCENE_SECTIONS:
            scenes |= {
                it: self._entry(section, it) for it in self._tables(section) if it not in scenes
            }
        return scenes

    @cached_property
    def items(self) -> dict[str, Entry]:
        return {name: self._entry("items", name) for name in self._tables("items")}

    @cached_property
    def values(self) -> dict[str, Entry]:
        return {name: self._entry("values", name) for name in self._tables("values")}

    @cached_property
    def rewards(self) -> dict[str, Entry]:
        titles = {name: game.title for name, game in GAMES.items()}
        return {
            it: self._entry("rewards", it, titles.get(it, it)) for it in self._tables("rewards")
        }

    @cached_property
    def plain_flags(self) -> dict[str, Entry]:
        """The flags that are not items. One with no title is named after what it stands for."""
        mentions = [it for it in self.mentions if it.kind == "flag" and it.name not in self.items]
        titles = {it.name: _spaced(it.name) for it in mentions}
        for it in reversed(mentions):  # The lowest layer is the drawer, and the rest lie in it.
            if it.key[-1] == "follows" and (moved := self._text(*it.key[:-1], "title")):
                titles[it.name] = f"Moved “{moved}”"
        for it in mentions:
            if pattern := FLAG_TITLES.get(str(it.key[-1])):
                titles[it.name] = pattern.format(self.title_at(it.key[:-1]))
        return {
            name: Entry(
                name,
                self._text("flag_titles", name) or titles.get(name) or _spaced(name),
                ("flag_titles", name),
            )
            for name in [*self._tables("flag_titles"), *titles]
            if name not in self.items
        }

    @cached_property
    def solved_terms(self) -> dict[str, Entry]:
        """What a condition can ask about puzzles."""
        return {ALL_SOLVED: Entry(ALL_SOLVED, "Solved every puzzle", ("puzzles",))} | {
            SOLVED + name: Entry(SOLVED + name, f"Solved “{it.title}”", it.key_path)
            for name, it in self.puzzles.items()
        }

    @cached_property
    def given_flags(self) -> list[str]:
        """The items and other flags that something gives, in the order of the file."""
        given = (it for it in self.mentions if it.kind == "flag" and it.key[-1] in GIVING_KEYS)
        return [*dict.fromkeys(it.name for it in given)]

    @property
    def waits_for_all(self) -> bool:
        """Whether a hotspot that leads to an ending waits for every puzzle."""
        asking = (it for it in self.mentions if SOLVED + it.name == ALL_SOLVED)
        targets = (self.scene_named(value_at(self.data, (*it.key[:-1], "go"))) for it in asking)
        return any(it and it.key_path[0] == "endings" for it in targets)

    @cached_property
    def puzzles(self) -> dict[str, Entry]:
        """The puzzles, each titled with the label of the first hotspot that shows it."""
        labels = {name: self.label_of(hotspot) for name, hotspot in self.puzzle_hotspots.items()}
        return {
            it: self._entry("puzzles", it, labels.get(it, "")) for it in self._tables("puzzles")
        }

    @property
    def puzzle_tables(self) -> list[Data]:
        return [table_at(self.data, ("puzzles", name)) for name in self._tables("puzzles")]

    @cached_property
    def puzzle_hotspots(self) -> dict[str, KeyPath]:
        return {it.name: it.key[:-1] for it in reversed(self.mentions) if it.kind == "puzzle"}

    @cached_property
    def flags(self) -> dict[str, Entry]:
        return self.items | self.plain_flags | self.solved_terms

    def uses_of_file(self, name: str) -> list[KeyPath]:
        """List the keys that name a picture or a recording, and the texts that show it."""
        return self._uses_of_files.get(_file_key(name), [])

    @cached_property
    def _uses_of_files(self) -> dict[tuple[str, ...], list[KeyPath]]:
        found = defaultdict(list)
        for key_path, text in strings_in(self.data):
            for name in {text, *pictures_in(text)} if "." in text else ():
                found[_file_key(name)].append(key_path)
        return found

    def new_flag(self, title: str) -> str:
        """Return an unused name for a flag, an item or a value, which share their names."""
        return new_name(title, {*self.flags, *self.values, *BOOLEAN_WORDS})

    def item_titled(self, title: str) -> str:
        """Return the name of the item with this title, or "" if there is none."""
        same = (it for it in self.items.values() if plain_name(it.title) == plain_name(title))
        return next((it.name for it in same), "")

    def scene_named(self, written: object) -> Entry | None:
        return self.scenes.get(plain_name(written)) if isinstance(written, str) else None

    def label_of(self, hotspot: KeyPath) -> str:
        """Return a hotspot's own label, or else the one that the game gives it, in English."""
        target = self.items.get(plain_name(self._text(*hotspot, "gives"))) or self.scene_named(
            self._text(*hotspot, "go")
        )
        if (label := self._text(*hotspot, "label")) or target is None:
            return label
        title = target.title
        if target.key_path[0] == "views" and (
            location := self.locations.get(location_of(target.name))
        ):
            title = self._text(*target.key_path, "title") or location.title
        return usual_label(ENGLISH, str(target.key_path[0]), title)

    def scenes_in(self, section: str) -> list[Entry]:
        return [each for each in self.scenes.values() if each.key_path[0] == section]

    def entry_at(self, key_path: KeyPath) -> Entry | None:
        """Return the scene, item, puzzle or the like that a key path leads into."""
        if len(key_path) < 2:
            return None
        section = "scenes" if key_path[0] in SCENE_SECTIONS else str(key_path[0])
        section = section.replace("flag_titles", "plain_flags")
        known = ("scenes", "locations", "items", "values", "rewards", "plain_flags", "puzzles")
        entry: Entry | None = getattr(self, section).get(key_path[1]) if section in known else None
        return entry

    def title_at(self, key_path: KeyPath) -> str:
        """Name the table at a key path, such as one hotspot."""
        if len(key_path) == 4 and isinstance(key_path[3], int):
            noun = NOUNS.get(str(key_path[2]), str(key_path[2]).removesuffix("s").capitalize())
            label = self.label_of(key_path) if key_path[2] == "hotspots" else ""
            if key_path[2] == "layers":
                label = self._title_of_layer(key_path)
            elif other := self.items.get(plain_name(self._text(*key_path, "with"))):
                label = f"{noun} with {other.title}"
            elif key_path[2] == "pool":
                label = f"Question {key_path[3] + 2}"  # The puzzle's own is the first.
            return label or f"{noun} {key_path[3] + 1}"
        if key_path[:1] == ("languages",) and key_path[1:]:
            return english_name(str(key_path[1]))
        if key_path[:1] == ("floors",) and key_path[1:]:
            return self._text(*key_path[:2], "title") or f"Floor {key_path[1]}"
        entry = self.entry_at(key_path)
        return entry.title if entry else str(key_path[1]) if len(key_path) > 1 else "Settings"

    def trail(self, key_path: KeyPath) -> str:
        """Say where a key path leads, as in "Hall, view 2 › Open the door › Leads to"."""
        tables = tables_along(self.data, key_path)
        last, table = tables[-1]
        titles = [self.title_at(at) for at, _ in tables[1:]]
        key = table.keys.get(str(key_path[len(last)])) if len(key_path) > len(last) else None
        return " › ".join([*titles, *([key.label] if key else [])])

    def _title_of_layer(self, layer: KeyPath) -> str:
        """Return a layer's title, its lettering, or the title of what it follows."""
        if own := self._text(*layer, "title") or self._text(*layer, "text"):
            return own
        follows = plain_name(self._text(*layer, "follows"))
        return self._text("values", follows, "title") or self._text("flag_titles", follows)

    def _tables(self, section: str) -> Data:
        return table_at(self.data, (section,))

    def _text(self, *key_path: str | int) -> str:
        value = value_at(self.data, key_path)
        return " ".join(str(value).split()) if isinstance(value, str | int) else ""

    def _entry(self, section: str, name: str, otherwise: str = "") -> Entry:
        title = self._text(section, name, "title") or otherwise or _spaced(name)
        return Entry(name, title, (section, name), self._text(section, name, "picture"))


def location_of(view: str) -> str:
    return view.rpartition("-")[0]


def direction_of(view: str) -> int:
    return int(view.rpartition("-")[2])


def new_name(title: str, taken: Collection[str]) -> str:
    """Make the name under which the file will know something, whatever its title becomes."""
    base = location_name(title)[:MAX_NAME_LENGTH].strip("-")
    if VIEW_NAME.fullmatch(base):
        base = "_".join(base.rsplit("-", 1))
    name, copies = base, 1
    while name in taken:
        copies += 1
        name = f"{base}_{copies}"
    return name


def _file_key(name: str) -> tuple[str, ...]:
    """Spell a file's name as the loader matches it."""
    return tuple(map(plain_name, PureWindowsPath(name.strip()).parts))


def _spaced(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()
