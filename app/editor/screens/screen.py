"""Decide which screen shows a key path, and give its template what it asks for."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from app.editor import groups
from app.editor.contents import SCENE_SECTIONS, Entry, location_of
from app.editor.declared import table_class, tables_along
from app.editor.follower import Findings
from app.editor.library import ENDINGS, MEDIA_KINDS, files_of, kind_of
from app.editor.mentions import Mention, term_of
from app.editor.screens.forms import Form
from app.editor.screens.location_map import LocationMap
from app.editor.screens.puzzle_chart import PuzzleChart
from app.editor.screens.widgets import SIGNS
from app.editor.screens.wording import ShownProblem, reworded
from app.editor.shapes import Shape, diagram_at, shapes_of, shapes_of_diagram
from app.editor.text.data import Data, as_list, table_at
from app.editor.ways import is_open_way
from app.world.colours import check_contrast
from app.world.names import KeyPath, plain_name
from app.world.problems import Problems
from app.world.puzzle_words import in_words
from app.world.reading.drafts import is_within
from app.world.reading.keys import NamedTables
from app.world.reading.schema import WorldTable
from app.world.reading.source import MAX_FILE_BYTES
from app.world.reading.state_keys import Settings, Tests

MAX_PROBLEMS_SHOWN = 200
SCREENS = {
    **dict.fromkeys(SCENE_SECTIONS, "scene"),
    **dict.fromkeys(("items", "values", "rewards", "flag_titles"), "things"),
    **{"locations": "map", "puzzles": "puzzles", "picture_credits": "photos", "text": "text"},
    "floors": "map",
    "languages": "languages",
}


def matching(entries: Iterable[Entry], wanted: str) -> list[Entry]:
    words = plain_name(wanted).split()
    return [it for it in entries if all(word in plain_name(it.title) for word in words)]


def _around(entries: list[Entry], name: str, most: int) -> list[Entry]:
    """Return a stretch of a list that holds the named entry, and seldom moves when that changes."""
    index = next((n for n, it in enumerate(entries) if it.name == name), 0)
    start = max(0, min(index - index % (most // 2) - most // 4, len(entries) - most))
    return entries[start : start + most]


class Screen:
    def __init__(self, findings: Findings, at: KeyPath | None, find: str) -> None:
        """`at` may name a field, or something that is gone. `find` is the text of a search."""
        self.findings, self.snapshot, self.find = findings, findings.snapshot, find
        self.contents, self.world = self.snapshot.contents, self.snapshot.playable
        self.at: KeyPath = ("views",) if at is None else at
        self.entry = self.contents.entry_at(self.at)
        self.name = SCREENS.get(str(self.at[0]), "settings") if self.at else "settings"
        if self.snapshot.is_new:
            self.name = "welcome"
        elif not self.snapshot.is_parsed:
            self.name = "text"
        elif self.at[:1] == ("floors",):
            self.entry = self._location_on_floor(self.at[1:2])
        elif self.name == "puzzles" and self.entry:
            self.name = "puzzle"
        elif self.name == "scene" and self.entry:
            self.at = (*self.entry.key_path, *self.at[2:])
        elif self.name == "scene":
            self.entry = self.start
            self.at = self.entry.key_path if self.entry else ()
            self.name = "scene" if self.entry else "photos"

    @cached_property
    def start(self) -> Entry | None:
        scenes = self.contents.scenes
        named = scenes.get(plain_name(str(self.snapshot.data.get("start"))))
        return named or scenes.get(next(iter(table_at(self.snapshot.data, ("views",))), ""))

    @cached_property
    def problems(self) -> list[ShownProblem]:
        """The first problems, up to the limit, and any about what is on screen."""
        # A translation that is out of date must not hide why the game cannot be won.
        found = sorted(
            self.findings.problems,
            key=lambda it: not it.is_fatal and it.key_path[:1] == ("languages",),
        )
        near = (it for it in found[MAX_PROBLEMS_SHOWN:] if it.key_path[:2] == self.at[:2])
        return [reworded(it, self.contents) for it in (*found[:MAX_PROBLEMS_SHOWN], *near)]

    @cached_property
    def verdict(self) -> tuple[str, str]:
        """Return a CSS class for the verdict, and the verdict in words."""
        verdict = self.findings.verdict
        if self.world is None:
            return "bad", "Cannot be played"
        if verdict is None:
            return "waiting", "Checking…"
        is_doubtful = self.findings.problems and verdict.mood != "bad"
        return "unsure" if is_doubtful else verdict.mood, verdict.words

    @cached_property
    def skippable(self) -> list[Entry]:
        """The puzzles that a player can win without."""
        rows = {row.puzzle: row for row in self.world.rows} if self.world else {}
        return [
            Entry(it, rows[it].label, rows[it].key_path) for it in self.findings.skippable or ()
        ]

    def has_problem(self, key_path: KeyPath) -> bool:
        return key_path in self._key_paths_with_problems

    @cached_property
    def _key_paths_with_problems(self) -> set[KeyPath]:
        key_paths = [it.key_path for it in self.findings.problems] + [
            it.key_path for it in self.problems
        ]
        # A puzzle is reached through its hotspot, so its problems are marked there too.
        hotspots = self.contents.puzzle_hotspots
        key_paths += [
            hotspots.get(str(it[1]), ()) for it in key_paths if it[:1] == ("puzzles",) and it[1:]
        ]
        return {key_path[:length] for key_path in key_paths for length in (2, 4)}

    @cached_property
    def table(self) -> KeyPath:
        """The innermost table on the way to `at`. A shot is a card in its owner's form."""
        innermost = tables_along(self.snapshot.data, self.at)[-1][0]
        is_shot = len(innermost) > 2 and innermost[-2] == "shots"
        return innermost[:-2] if is_shot else innermost

    def form(self, key_path: KeyPath) -> Form:
        data, section = self.snapshot.data, WorldTable.keys.get(str(key_path[:1] and key_path[0]))
        declared = table_class(data, key_path)
        if declared is None and isinstance(section, NamedTables):
            declared = section.holds
        problems = [*self.problems, *self._advice] if key_path == ("look",) else self.problems
        return Form(
            self.snapshot,
            problems,
            key_path,
            declared or WorldTable,
            self.written(key_path),
            self.at,
        )

    def credit_form(self, picture: str) -> Form:
        return self.form(("picture_credits", plain_name(picture)))

    @property
    def source(self) -> str | None:
        """The file's text, unless saving it from a page could lose a part of it."""
        with suppress(UnicodeDecodeError):
            if 0 < len(self.snapshot.content) <= MAX_FILE_BYTES:
                return self.snapshot.content.decode("utf-8-sig")
        return None

    def others_in_group(self, hotspot: KeyPath) -> list[KeyPath]:
        return groups.others_in_group(self.snapshot.data, hotspot)

    def is_fallback(self, hotspot: KeyPath) -> bool:
        return groups.is_fallback(self.snapshot.data, hotspot)

    def is_open_way(self, way: KeyPath) -> bool:
        return is_open_way(self.contents, way)

    def kind_of(self, puzzle: Entry) -> str:
        return getattr(table_class(self.snapshot.data, puzzle.key_path), "label", "")

    def question_and_answer(self, entry: Entry) -> tuple[str, str]:
        """Both are empty for a puzzle that is unfinished."""
        if self.world is None or entry.name not in self.world.puzzles:
            return "", ""
        asked, right = in_words(self.world, self.world.puzzles[entry.name])
        return " ".join(asked), " ".join(right)

    def locations_near(self, most: int) -> list[Entry]:
        """List the locations that match the search, or as many as fit around the one shown."""
        return _around(self.matching(self.contents.locations.values()), self.location, most)

    def puzzles_near(self, most: int) -> list[Entry]:
        return _around([*self.contents.puzzles.values()], str(self.at[1]), most)

    def written(self, key_path: KeyPath) -> Data:
        return table_at(self.snapshot.data, key_path)

    def tables(self, key_path: KeyPath) -> list[tuple[KeyPath, Data]]:
        """List the tables of a list, such as a scene's hotspots."""
        count = len(as_list(self.written(key_path[:-1]).get(str(key_path[-1]))))
        return [((*key_path, n), self.written((*key_path, n))) for n in range(count)]

    def is_selected(self, key_path: KeyPath) -> bool:
        return is_within(self.at, key_path)

    def matching(self, entries: Iterable[Entry]) -> list[Entry]:
        return matching(entries, self.find)

    @cached_property
    def hotspot(self) -> KeyPath | None:
        """The hotspot that shows the puzzle on screen."""
        is_puzzle = self.name == "puzzle" and self.entry
        return self.contents.puzzle_hotspots.get(str(self.at[1])) if is_puzzle else None

    @cached_property
    def scene(self) -> Entry | None:
        """The scene on screen, or else the one that Play should start in."""
        if self.name == "map" and self.entry:
            views = self.contents.views_by_location.get(self.entry.name, [""])
            return self.contents.scenes.get(views[0])
        return self.entry if self.name == "scene" else self.contents.entry_at(self.hotspot or ())

    @property
    def location(self) -> str:
        return (
            location_of(self.scene.name) if self.scene and self.scene.key_path[0] == "views" else ""
        )

    @cached_property
    def diagram(self) -> KeyPath:
        """The puzzle of labels whose picture is on the stage in place of the scene's."""
        return diagram_at(self.contents, self.at)

    def shapes(self) -> list[Shape]:
        if self.diagram:
            return shapes_of_diagram(self.contents, self.diagram)
        return shapes_of(self.contents, self.scene.key_path, self.at) if self.scene else []

    def location_map(self) -> LocationMap | None:
        world = self.snapshot.world
        return (
            LocationMap(world, self.contents, self.entry.name if self.entry else "")
            if world
            else None
        )

    def _location_on_floor(self, number: KeyPath) -> Entry | None:
        """A floor's fields are in the form of each of its locations."""
        floors = drawn.floors if (drawn := self.location_map()) else {}
        first = next((name for floor, name in floors.items() if (str(floor),) == number), "")
        return self.contents.locations.get(first)

    def puzzle_chart(self) -> PuzzleChart | None:
        return PuzzleChart(self.world) if self.world else None

    def mentions(self, name: str) -> list[Mention]:
        return [
            it for it in self.contents.mentions if it.name == name and it.kind in ("flag", "value")
        ]

    def titles(self, terms: object, *, are_given: bool = False) -> str:
        """Write a list of flags and values as an author knows them."""
        signs = SIGNS[Settings if are_given else Tests]
        known = self.contents.flags | self.contents.values
        read = (term_of(each, self.contents.values) for each in as_list(terms))
        return ", ".join(
            " ".join(filter(None, [known[it.name].title, signs.get(it.sign), it.number]))
            for it in read
            if it.name in known
        )

    def names_an_item(self, terms: object) -> bool:
        return any(plain_name(str(it)) in self.contents.items for it in as_list(terms))

    def title_of_scene(self, name: object) -> str:
        entry = self.contents.scene_named(name)
        return entry.title if entry else str(name)

    @cached_property
    def file(self) -> tuple[str, str] | None:
        """The kind and the name of the picture or recording that is chosen under Photos."""
        if self.at[:1] != ("picture_credits",) or not self.at[1:]:
            return None
        wanted = str(self.at[1])
        kind = kind_of(wanted) if kind_of(wanted) in MEDIA_KINDS else "picture"
        names = (it for it in files_of(self.snapshot, kind) if plain_name(it) == wanted)
        return kind, next(names, wanted)

    def other_files(self) -> list[tuple[str, Entry]]:
        """List each file that is not a view's picture, with its kind."""
        in_views = {plain_name(it.picture) for it in self.contents.scenes_in("views")}
        return [
            (kind, entry)
            for kind in ENDINGS
            for entry in self.matching(
                Entry(name, name, ("picture_credits", plain_name(name)), name)
                for name in files_of(self.snapshot, kind)
                if plain_name(name) not in in_views
            )
        ]

    @property
    def _advice(self) -> list[ShownProblem]:
        advice = Problems(self.snapshot.file)
        if self.world:
            check_contrast(self.world.appearance, advice)
        return [reworded(each, self.contents) for each in advice.found]
