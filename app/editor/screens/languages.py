"""The screen that shows a world's texts beside their translations, a page at a time."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from app.editor.contents import SCENE_SECTIONS
from app.editor.screens.wording import ShownProblem, reworded
from app.editor.snapshot import Snapshot
from app.editor.text.data import table_at
from app.editor.translation import Row, Translation
from app.language import LanguageError, load_translations
from app.language.locales import english_name, read_tag
from app.world import World
from app.world.names import KeyPath, plain_name
from app.world.reading.schema import WorldTable
from app.world.translating.texts import FILES, TextKey
from app.world.translating.wordings import LEFT_OVER

ROWS_ON_A_PAGE = 60
PARTS_OF_THEIR_OWN = (*SCENE_SECTIONS, "puzzles")  # Any other section is one part
GENERAL, LETTERING = "General", "Pictures with lettering, and sounds"


class ShownLanguage(NamedTuple):
    name: str  # of its table
    title: str
    missing: int | None  # None while the file has a mistake that keeps it from being known


class Part(NamedTuple):
    """The rows of a scene, a puzzle or the like."""

    title: str
    rows: list[tuple[int, Row]]  # each with its number among all rows
    missing: list[int]  # the numbers of those that players see in the original


class LanguageScreen:
    def __init__(self, snapshot: Snapshot, at: KeyPath) -> None:
        """`at` names a language, and then perhaps a row by its number, or a section."""
        self._snapshot, self._at = snapshot, at
        self.own = str(snapshot.data.get("language") or "en")
        self.own_title = english_name(self.own)
        self.languages = languages_of(snapshot)
        named = (each for each in self.languages if at[1:2] == (each.name,))
        self.language = next(named, self.languages[0] if self.languages else None)
        self.name = self.language.name if self.language else ""
        self.translation = Translation(snapshot.data, self.name)

    @cached_property
    def parts(self) -> list[Part]:
        found = []
        for title, same in groupby(enumerate(self.translation.rows), lambda it: self._title(it[1])):
            rows = list(same)
            found.append(Part(title, rows, [number for number, row in rows if self.lacks(row)]))
        return found

    @cached_property
    def needed(self) -> int:
        return sum(not row.is_optional for row in self.translation.rows)

    @cached_property
    def missing(self) -> list[int]:
        return [number for part in self.parts for number in part.missing]

    @cached_property
    def wanted(self) -> int | None:
        """The number of the row that a link has led to. A problem's link names only a section."""
        rows, inner = self.translation.rows, self._at[2:]
        if inner and isinstance(inner[0], int):
            return max(0, min(inner[0], len(rows) - 1))
        at_fault = (
            number
            for number, row in enumerate(rows)
            if row.text.section == inner
            and (self.problems_of(row) or row.key_path in self.translation.earlier)
        )
        return next(at_fault, None)

    @property
    def page(self) -> range:
        first = (self.wanted or 0) // ROWS_ON_A_PAGE * ROWS_ON_A_PAGE
        return range(first, min(first + ROWS_ON_A_PAGE, len(self.translation.rows)))

    def parts_on_page(self) -> Iterator[Part]:
        page = self.page
        for part in self.parts:
            if rows := [(number, row) for number, row in part.rows if number in page]:
                yield part._replace(rows=rows)

    def lacks(self, row: Row) -> bool:
        """Whether players see the original, which they also do while a translation is held back."""
        if self._world:
            return row.text.key in self._world.untranslated.keys
        return not (row.wording or row.is_optional)

    def label_of(self, row: Row) -> str:
        trail = self._snapshot.contents.trail(row.text.key_path)
        is_under_its_title = (
            row.text.key_path[0] in PARTS_OF_THEIR_OWN and self._title(row) != LETTERING
        )
        return (trail.partition(" › ")[2] if is_under_its_title else trail) or "Title"

    def problems_of(self, row: Row) -> list[ShownProblem]:
        return self._problems.get(row.text.key, [])

    @cached_property
    def _problems(self) -> dict[TextKey, list[ShownProblem]]:
        found: dict[TextKey, list[ShownProblem]] = {}
        for problem in self._snapshot.problems.found:
            if problem.key_path[:2] == self.translation.key_path and problem.code != LEFT_OVER:
                key = problem.key_path[2:], str(problem.arguments.get("original"))
                found.setdefault(key, []).append(reworded(problem, self._snapshot.contents))
        return found

    @cached_property
    def _world(self) -> World | None:
        return _translated(self._snapshot).get(self.name)

    def _title(self, row: Row) -> str:
        key_path = row.text.key_path
        if row.is_optional and row.text.section == FILES:
            return LETTERING
        if key_path[0] in PARTS_OF_THEIR_OWN:
            return self._snapshot.contents.title_at(key_path[:2])
        return WorldTable.keys[str(key_path[0])].label if key_path[2:] else GENERAL


def lacks_phrases(tag: str) -> bool:
    """Tell whether the game has no buttons and messages of its own in a language."""
    try:
        return read_tag(tag).partition("-")[0] != "en" and not load_translations(tag).entries
    except LanguageError:
        return False


def languages_of(snapshot: Snapshot) -> list[ShownLanguage]:
    missing = {name: len(it.untranslated.keys) for name, it in _translated(snapshot).items()}
    names = table_at(snapshot.data, ("languages",))
    return [ShownLanguage(name, english_name(name), missing.get(name)) for name in names]


def _translated(snapshot: Snapshot) -> dict[str, World]:
    worlds = snapshot.playable.translated if snapshot.playable else {}
    return {plain_name(tag): world for tag, world in worlds.items()}
