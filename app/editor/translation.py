"""One language of a world file, as its translator sees it: each text beside its translation."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from app.editor.text.data import Data, table_at
from app.world.names import KeyPath
from app.world.translating.rewriting import texts_in
from app.world.translating.texts import FILES, TEXTS, Kind, Text, TextKey, key_of

MIN_LIKENESS = 0.5
MAX_COMPARISONS = 20_000
SHORT_TEXT = 60  # characters. Longer texts are compared by their words, which is quicker


@dataclass(frozen=True)
class Written:
    """A translation as the file has it."""

    key_path: KeyPath
    wording: str

    @property
    def section(self) -> KeyPath:
        return self.key_path[2:-1]

    @property
    def original(self) -> str:
        return str(self.key_path[-1])


@dataclass(frozen=True)
class Row:
    uses: Sequence[Text]
    key_path: KeyPath  # where its translation is written, or will be
    wording: str

    @property
    def text(self) -> Text:
        return self.uses[0]

    @property
    def is_optional(self) -> bool:
        return all(each.is_optional for each in self.uses)

    @property
    def advice(self) -> str:
        kinds = {each.kind for each in self.uses}
        if kinds == {Kind.ANSWERS}:
            return "List every answer to accept, with | between them. The original stays right."
        if Kind.GAPS in kinds:
            return "Keep each missing word in [brackets]."
        if Kind.LETTERS in kinds:
            return "This is spelt on dials, with one letter on each."
        if placeholders := self.text.placeholders_in(self.text.original):
            return f"Copy {', '.join(sorted(placeholders))} as it is."
        if "](" in self.text.original:
            return "In [words](address), translate only the words."
        return ""


class Translation:
    """This works on a file that does not load, too."""

    def __init__(self, data: Data, name: str) -> None:
        self._data, self.key_path = data, ("languages", name)

    @cached_property
    def rows(self) -> list[Row]:
        """In the order of the file, but with the files that seldom need translating last."""
        uses: dict[TextKey, list[Text]] = {}
        for text in texts_in(self._data):
            uses.setdefault(text.key, []).append(text)
        rows = []
        for (section, original), each in uses.items():
            blank = Written((*self.key_path, *section, original), "")
            written = self.written.get((section, original), blank)
            rows.append(Row(each, written.key_path, written.wording))
        return sorted(rows, key=lambda row: row.is_optional and row.text.section == FILES)

    @cached_property
    def written(self) -> dict[TextKey, Written]:
        table = table_at(self._data, self.key_path)
        puzzles = [("puzzles", name) for name in table_at(table, ("puzzles",))]
        return {
            key_of(section, original): Written((*self.key_path, *section, original), str(wording))
            for section in (TEXTS, *puzzles, FILES)
            for original, wording in table_at(table, section).items()
        }

    @cached_property
    def left_over(self) -> list[Written]:
        """The translations whose originals have been reworded, or are gone."""
        keys = {row.text.key for row in self.rows}
        return [each for key, each in self.written.items() if key not in keys and each.wording]

    @cached_property
    def earlier(self) -> dict[KeyPath, Written]:
        """For a row with no translation, the left-over one that it most probably had.

        Files are left out: the recordings of two exhibits may well have like names.
        """
        texts = [row for row in self.rows if row.text.section != FILES]
        blank = [row for row in texts if not (row.wording or row.is_optional)]
        pairs = [
            (old, row)
            for old in self.left_over[: MAX_COMPARISONS // max(1, len(blank))]
            for row in blank
            if old.section == row.text.section
        ]
        least = 0 if len(pairs) == 1 else MIN_LIKENESS
        scored = [(_likeness(old.original, row.text.original), old, row) for old, row in pairs]
        found: dict[KeyPath, Written] = {}
        for likeness, old, row in sorted(scored, key=lambda each: -each[0]):
            if likeness >= least and row.key_path not in found and old not in found.values():
                found[row.key_path] = old
        return found


def _likeness(one: str, other: str) -> float:
    is_short = max(len(one), len(other)) <= SHORT_TEXT
    parts = [list(text.lower()) if is_short else text.lower().split() for text in (one, other)]
    matcher = SequenceMatcher(None, parts[0], parts[1], autojunk=False)
    return matcher.ratio() if matcher.quick_ratio() >= MIN_LIKENESS else 0
