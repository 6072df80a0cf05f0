"""Make a form of any table from its declared keys."""

import tomllib
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from app.editor import placing
from app.editor.changes.addresses import addresses_of
from app.editor.changes.options import option_texts
from app.editor.choices import view_choices
from app.editor.contents import SCENE_SECTIONS, Contents, Entry
from app.editor.mentions import Term, term_of
from app.editor.recipes.base import FIELDS
from app.editor.screens.widgets import NOT_FIELDS, SIGNS, widget_of
from app.editor.screens.wording import ShownProblem
from app.editor.snapshot import Snapshot
from app.editor.text.data import Data, as_list, value_at
from app.language import catalogues
from app.language.locales import english_name
from app.world.chart import Chart, WholeFloor
from app.world.colours import THEMES, WHITE
from app.world.names import KeyPath, plain_name
from app.world.puzzles import KINDS
from app.world.puzzles import keys as puzzle_keys
from app.world.puzzles.draw_keys import NOT_IN_POOL, inherited
from app.world.puzzles.sequence import PADS, USUAL_OPTIONS
from app.world.reading import file_keys, keys, shape_keys, state_keys
from app.world.reading.drafts import is_within
from app.world.reading.table import Key, Table

PIECE_INK = "#2a1f0e"  # as in css/puzzles/puzzle.css


class Form:
    """A template takes the fields that it wants to arrange, and then shows the rest."""

    def __init__(
        self,
        snapshot: Snapshot,
        problems: list[ShownProblem],
        key_path: KeyPath,
        table: type[Table],
        written: Data,
        subject: KeyPath = (),
        inherited: Data | None = None,
    ) -> None:
        """`subject` is what the page or the dialog was opened for, which may be one field."""
        self.snapshot, self.key_path, self.table, self.written = snapshot, key_path, table, written
        self.contents: Contents = snapshot.contents
        self.subject = subject
        self.inherited = inherited or {}  # what a question of a pool takes from its puzzle
        self.all_problems = [each for each in problems if is_within(each.key_path, key_path)]
        self._taken: set[str] = set()

    @property
    def problems(self) -> list[ShownProblem]:
        """The problems of the table as a whole, and not of one field."""
        return [each for each in self.all_problems if each.key_path == self.key_path]

    @cached_property
    def view_choices(self) -> dict[str, dict[str, str]]:
        """A page's own fields need none, since they send only what has just been chosen."""
        return view_choices(self.snapshot.data) if self.key_path == FIELDS else {}

    @cached_property
    def floor(self) -> WholeFloor | None:
        """The floor that this form's location is on."""
        world = self.snapshot.playable
        floors = Chart(world).floors() if world and self.key_path[:1] == ("locations",) else []
        name = self.key_path[-1:]
        return next((it for it in floors for spot in it.spots if (spot.location,) == name), None)

    @property
    def plan(self) -> str:
        """The picture that a location's pin stands on, or "" if its floor has none."""
        world = self.snapshot.playable
        plan = world.floor(self.floor.number).plan if world and self.floor else None
        return plan.name if plan else ""

    @property
    def drawn_area(self) -> Any:
        """The area of the hotspot that shows this form's puzzle, if there is one."""
        is_puzzle = self.key_path[:1] == ("puzzles",) and self.key_path[1:]
        hotspot = self.contents.puzzle_hotspots.get(str(self.key_path[1])) if is_puzzle else None
        return value_at(self.contents.data, (*hotspot, "area")) if hotspot else None

    def take(self, *names: str) -> list["Field"]:
        wanted = [self.table.keys[it] for it in names if it in self.table.keys.keys() - self._taken]
        self._taken.update(names)
        return [Field(self, key) for key in wanted if not isinstance(key, NOT_FIELDS)]

    def rest(self) -> list["Field"]:
        return self.take(*self.table.keys)

    def essentials(self) -> list["Field"]:
        """Take the fields that a table cannot do without, and its lists."""
        lists = (keys.TableList, puzzle_keys.TextPairs)
        declared = self.table.keys.items()
        return self.take(*(it for it, key in declared if key.required or isinstance(key, lists)))

    def strays(self) -> list[tuple[KeyPath, list[ShownProblem]]]:
        """List what is written here, is at fault, and has no field."""
        declared = self.table.keys
        names = (
            it for it in self.written if isinstance(declared.get(it), (*NOT_FIELDS, type(None)))
        )
        key_paths = [(*self.key_path, name) for name in names]
        found = [(at, [it for it in self.all_problems if it.key_path == at]) for at in key_paths]
        return [(at, problems) for at, problems in found if problems]


@dataclass
class Field:
    form: Form
    key: Key[Any]

    @property
    def key_path(self) -> KeyPath:
        return (*self.form.key_path, self.key.name)

    @property
    def id(self) -> str:
        return f"field-{zlib.crc32(repr(self.key_path).encode()):x}"

    @property
    def value(self) -> Any:
        return self.form.written.get(self.key.name)

    @property
    def widget(self) -> str:
        if self.key.name == "answer" and "options" in self.form.table.keys:
            return "steps" if "pad" in self.form.table.keys else "ticks"
        return "pivot" if self.key.name == "pivot" else widget_of(self.key)

    @cached_property
    def problems(self) -> list[ShownProblem]:
        found = [each for each in self.form.all_problems if is_within(each.key_path, self.key_path)]
        return (
            [it for it in found if it.key_path == self.key_path]
            if self.widget == "tables"
            else found
        )

    @property
    def is_wanted(self) -> bool:
        """Whether a link led straight to this field."""
        subject = self.form.subject
        return (
            subject == self.key_path
            if self.widget == "tables"
            else is_within(subject, self.key_path)
        )

    @property
    def is_filled(self) -> bool:
        return self.value not in (None, "")

    @property
    def is_blank(self) -> bool:
        """Whether nothing has been entered yet, in a table that the game can wait for."""
        return not self.is_filled and self.form.snapshot.playable is not None

    @property
    def is_in_file(self) -> bool:
        """Whether it is saved as it changes, which a dialog's field is not."""
        return self.form.key_path != FIELDS

    @property
    def is_markdown(self) -> bool:
        return isinstance(self.key, file_keys.Prose)

    @property
    def takes_corners(self) -> bool:
        return isinstance(self.key, shape_keys.Area)

    @property
    def first_area(self) -> list[float]:
        return placing.first_area(self.key.name, self.form.written, self.form.drawn_area)

    @property
    def first_pivot(self) -> list[float]:
        return placing.first_pivot(self.form.written)

    @property
    def lined_up(self) -> list[list[float]]:
        return placing.lined_up({**self.form.inherited, **self.form.written}, self.form.drawn_area)

    @property
    def text(self) -> str:
        if self.key_path[::2] == ("views", "address") and not self.is_filled:
            return addresses_of(self.form.snapshot.data, [self.own_scene])[0]
        return str(self.value).strip() if isinstance(self.value, str | int | float) else ""

    @property
    def colour(self) -> str:
        """The colour that players see, in the six digits that a browser's picker needs."""
        if digits := self.name.lstrip("#"):
            return "#" + ("".join(it * 2 for it in digits) if len(digits) == 3 else digits)
        if self.key_path[0] == "look":
            return THEMES.get(
                plain_name(str(self.form.written.get("theme"))), THEMES["dark"]
            ).accent
        return PIECE_INK if self.key_path[0] == "puzzles" else WHITE

    @property
    def texts(self) -> list[str]:
        return [str(each) for each in as_list(self.value)]

    @property
    def pairs(self) -> list[Any]:
        if isinstance(self.value, Mapping):
            return [*self.value.items()]
        return [it for it in as_list(self.value) if isinstance(it, list) and len(it) == 2]

    @property
    def example(self) -> Any:
        return tomllib.loads(f"it = {self.key.required}")["it"] if self.key.required else ""

    @property
    def placeholder(self) -> str:
        """What applies while the field is empty, such as the words that the game supplies."""
        world, table = self.form.snapshot.world, self.form.key_path
        if world and self.key.name in ("label", "say") and table[2:3] == ("hotspots",):
            rows = (it for it in world.rows_in(str(table[1])) if it.key_path == table)
            return "" if self.is_filled else next((getattr(it, self.key.name) for it in rows), "")
        if self.key.name == "floor" and self.form.floor:
            return str(self.form.floor.number)
        shared = self.form.inherited.get(self.key.name)
        return str(shared if isinstance(shared, str | int | float) else self.key.default or "")

    @property
    def can_ask_about_puzzles(self) -> bool:
        return isinstance(self.key, state_keys.Tests)

    @property
    def terms(self) -> list[Term]:
        return [term_of(each, self.form.contents.values) for each in as_list(self.value)]

    @property
    def signs(self) -> dict[str, str]:
        """How this field may compare or set a value, in words."""
        return SIGNS.get(type(self.key), {})

    @property
    def choices(self) -> dict[str, str]:
        names = getattr(self.key, "choices", ())
        return {it: KINDS[it].label if self.key.name == "kind" else it.capitalize() for it in names}

    @property
    def suggestions(self) -> dict[str, str]:
        """Values to offer in a field that also takes others."""
        if self.key_path != ("language",):
            return {}
        return {tag: english_name(tag) for tag in catalogues.built_in_tags()}

    @property
    def kind(self) -> str:
        """What this field picks: a kind of scene or of file, or an item or a puzzle."""
        key = self.key
        if isinstance(key, keys.Reference | keys.Exit):
            return "scene" if key.to == keys.SCENE else key.to
        if isinstance(key, file_keys.FileName | file_keys.TextFileName):
            return key.kind if isinstance(key, file_keys.FileName) else key.ending
        return "sound" if isinstance(key, file_keys.Sound) else "picture"

    @property
    def name(self) -> str:
        return plain_name(self.text)

    @property
    def own_scene(self) -> str:
        """The scene that this field is in, which it is of no use to lead to."""
        return str(self.key_path[1]) if self.key_path[0] in SCENE_SECTIONS else ""

    @property
    def usual_exit(self) -> Entry | None:
        """Where a move leads when its view says nothing about it."""
        world, scene = self.form.snapshot.world, str(self.key_path[1:2] and self.key_path[1])
        rows = world.rows_in(scene) if world and self.value is None else []
        usual = next((row.go for row in rows if row.key_path == self.key_path), "")
        return self.form.contents.scenes.get(usual)

    @property
    def options(self) -> list[str]:
        """What a puzzle's answer is chosen from."""
        written = {**self.form.inherited, **self.form.written}
        parts = [
            str(it.get("text", "")) for it in as_list(written.get("parts")) if isinstance(it, dict)
        ]
        own = [str(each) for each in as_list(written.get("options"))]
        pad = plain_name(str(written.get("pad")))
        offered = [*filter(None, parts)] or own or [*USUAL_OPTIONS.get(pad, ())]
        known = {plain_name(each) for each in offered}
        return [
            *dict.fromkeys([*offered, *(it for it in self.texts if plain_name(it) not in known)])
        ]

    @property
    def pad_options(self) -> tuple[str, ...]:
        return PADS.get(plain_name(str(self.form.written.get("pad"))), ())

    @property
    def picturable(self) -> list[str]:
        """The texts of a puzzle that could be shown as pictures."""
        texts = option_texts(self.form.table, self.form.written)
        return [*dict.fromkeys([*texts, *(text for text, _ in self.pairs)])]

    def pool_forms(self) -> list[Form]:
        """Make a form of each question in a pool, less what is set once for the whole puzzle."""
        outer, forms = self.form, []
        shared = inherited(outer.table, outer.written)
        switches = [name for name, it in outer.table.keys.items() if isinstance(it, keys.Boolean)]
        for index, written in enumerate(as_list(self.value)):
            if isinstance(written, dict):
                where = (outer.snapshot, outer.all_problems, (*self.key_path, index))
                forms.append(Form(*where, outer.table, written, outer.subject, shared))
                forms[-1].take(*({*NOT_IN_POOL, *switches} - written.keys()))
        return forms

    def forms(self) -> list[Form]:
        """Make a form of each table in this list."""
        assert isinstance(self.key, keys.TableList)
        outer = self.form
        return [
            Form(
                outer.snapshot,
                outer.all_problems,
                (*self.key_path, n),
                self.key.holds.class_for(it),
                it,
                outer.subject,
            )
            for n, it in enumerate(as_list(self.value))
            if isinstance(it, dict)
        ]
