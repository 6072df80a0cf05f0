"""What a world is made of. Its rows are its rules, and the rest says how it is shown."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from app.language import Translations
from app.media.metadata import Credit
from app.media.panoramas import Panorama
from app.world.answers import Answer
from app.world.cutting import Cut
from app.world.draws import Draws, RandomCode
from app.world.names import KeyPath
from app.world.rules import Condition, Flags, Row, State, Value
from app.world.untranslated import Untranslated

FORMATS = (1, 2)

AMBIENCES = ("indoors", "sea")
SOUNDS = ("chime", "cloth", "latch", "paper", "rattle")

Point = tuple[float, float]  # percent of a picture's width and height, from its top left
Box = tuple[float, float, float, float]  # left, top, right and bottom, in percent likewise
Cell = tuple[int, int]  # steps east and north on the map


@dataclass(frozen=True)
class Picture:
    name: str
    path: Path
    width: int
    height: int
    key_path: KeyPath = ()  # where the world file first names it


@dataclass(frozen=True)
class File:
    """A sound, a video, its captions, a stylesheet or a file that a stylesheet names."""

    name: str
    path: Path
    mimetype: str


@dataclass(frozen=True)
class CutPicture(File):
    """The picture at `path`, which goes out as a sheet of shuffled pieces."""

    cut: Cut


@dataclass(frozen=True)
class Look:
    """How a scene appears while a condition holds."""

    picture: Picture
    text: str
    when: Condition
    describe: str  # details that the player has to ask for


@dataclass(frozen=True)
class Pose:
    """One position of a layer that moves: its box, turned clockwise about a pivot."""

    when: Condition
    box: Box
    pivot: Point
    degrees: int


@dataclass(frozen=True)
class Motion:
    follows: str  # a flag, or a value
    value: Value | None
    poses: tuple[Pose, ...]  # exactly one holds at any time
    goes_round: bool  # from its last position on to its first, as a wheel does


@dataclass(frozen=True)
class Swing:
    """How a layer rocks when something over it is pressed."""

    degrees: int
    pivot: Point


@dataclass(frozen=True)
class Layer:
    """A picture or some lettering over part of a scene, while a condition holds."""

    picture: Picture | None
    box: Box
    when: Condition
    text: str = ""  # lettered over the picture, or over the scene if there is none
    colour: str = ""  # of the text
    motion: Motion | None = None
    swing: Swing | None = None


@dataclass(frozen=True)
class Shot:
    """A part of a cut scene."""

    picture: Picture | None
    video: File | None
    captions: File | None
    text: str
    describe: str
    sound: str  # a built-in sound, or the name of one of the world's files
    seconds: float  # or 0, for as long as its video lasts
    camera: str


@dataclass(frozen=True)
class Recording:
    """A sound or a video that a scene offers with controls."""

    file: File
    is_video: bool
    transcript: str
    captions: File | None


@dataclass(frozen=True)
class Sphere:
    """The 360° photo that a view was cut from."""

    picture: Picture
    coverage: Panorama
    angle: int  # of the view, in degrees clockwise from the photo's middle


@dataclass(frozen=True)
class Puzzle:
    """Something to be answered. Each kind is a subclass, in app/world/puzzles/."""

    kind: ClassVar[str]

    name: str
    question: str
    answer: Answer
    # With either of these, the other fields are those of its first draw.
    draws: "Draws[Puzzle] | None" = field(default=None, kw_only=True, compare=False, repr=False)
    random_code: RandomCode | None = field(default=None, kw_only=True)

    @property
    def pool(self) -> "list[Puzzle]":
        """The first draw of each question that it can ask."""
        return [each.first for each in self.draws.questions] if self.draws else [self]

    @property
    def all_draws(self) -> "list[Puzzle]":
        return self.draws.all if self.draws else [self]

    @property
    def worded_draws(self) -> "list[Puzzle]":
        return self.draws.worded() if self.draws else [self]

    @property
    def varies(self) -> bool:
        return bool(self.random_code) or len(self.pool) > 1 or len(self.all_draws) > 1

    def drawn(self, seed: int) -> "Puzzle":
        """Return the puzzle as the game with this seed has it."""
        if self.random_code:
            return replace(self, answer=self.random_code.answer(self.answer, seed))
        return self.draws.all[self.draws.index(seed)] if self.draws else self

    picture: Picture | None = field(default=None, kw_only=True)  # shown with the question
    describe: str = field(default="", kw_only=True)  # that picture in words
    opens_itself: bool = field(default=False, kw_only=True)  # whether it takes quiet tries

    @property
    def in_picture(self) -> bool:
        """Whether its controls lie over the scene's picture, in place of the hotspot's area."""
        return False

    @property
    def is_large(self) -> bool:
        """Whether it needs more of the page than a line or two."""
        return False

    @property
    def is_one_field(self) -> bool:
        """Whether its whole answer can be typed into a single field."""
        return False


@dataclass(frozen=True)
class Hotspot:
    """A control in a scene: a part of the picture or, with no area, a plain button.

    What it does is in the rows whose action is its id.
    """

    id: str
    label: str
    area: tuple[Point, ...]
    when: Condition  # of those in a scene with one id, no two hold at once
    puzzle: Puzzle | None
    game: str  # makes it a link to that game
    sound: str  # a built-in sound, or the name of one of the world's files
    key_path: KeyPath
    # The index of each layer that it can be dragged by, and where that goes from each position.
    drags: tuple[tuple[int, tuple[int, ...]], ...] = ()


@dataclass(frozen=True)
class Scene:
    """Whatever fills the page: a view, a close-up or an ending."""

    name: str
    title: str
    looks: tuple[Look, ...]  # exactly one holds at any time, and the last is the usual one
    layers: tuple[Layer, ...]  # from the bottom up
    hotspots: tuple[Hotspot, ...]
    recording: Recording | None
    key_path: KeyPath

    def first_to_move_with(self, index: int) -> int:
        """Return the index of the lowest layer that moves in step with this one, which moves."""
        ways = [it.motion and (it.motion.follows, it.motion.goes_round) for it in self.layers]
        return ways.index(ways[index])

    def look(self, state: State) -> Look:
        return next(look for look in self.looks if look.when.holds(state))

    def shown_by(self) -> tuple[Flags, frozenset[str]]:
        """Return the flags and the values that decide how it looks."""
        conditions = [each.when for each in self.looks] + [each.when for each in self.layers]
        conditions += [pose.when for it in self.layers if it.motion for pose in it.motion.poses]
        parts = [part for when in conditions for part in when.parts()]
        flags = frozenset(flag for part in parts for flag in part.needs | part.unless)
        return flags, frozenset(each.value for part in parts for each in part.ranges)


@dataclass(frozen=True)
class View(Scene):
    location: str
    direction: int
    bearing: Fraction  # of a full turn, clockwise from north
    sphere: Sphere | None

    @property
    def degrees(self) -> int:
        return int(360 * self.bearing)


@dataclass(frozen=True)
class Closeup(Scene):
    book: Box | None = field(default=None, kw_only=True)  # if it is a page, where the book lies
    next_page_move: str = field(default="right", kw_only=True)


@dataclass(frozen=True)
class Ending(Scene):
    summary: bool  # whether it shows the end card


@dataclass(frozen=True)
class Location:
    title: str
    views: Mapping[Fraction, str]  # by bearing, clockwise
    cell: Cell | None
    floor: int | None
    pin: Point | None  # where it is on its floor's plan
    ambience: str  # a built-in one, the name of one of the world's files, or "" for silence


@dataclass(frozen=True)
class Floor:
    title: str  # or "", for "Floor 2"
    plan: Picture | None


@dataclass(frozen=True)
class Item:
    """A flag that the inventory shows."""

    title: str
    text: str
    picture: Picture | None
    wrong: str  # said when it is used on something that has no reply of its own
    action: str  # what is posted when another item is used on this one
    examine: str  # the action that opens its close-up, or "" if it has none


@dataclass(frozen=True)
class Appearance:
    """How the author has dressed the site."""

    logo: Picture | None
    cover: Picture | None
    accent: str  # "#rrggbb", or "" for the theme's own
    theme: str
    stylesheet: File | None


@dataclass(frozen=True)
class Language:
    tag: str
    name: str  # in its own words
    direction: str  # "ltr" or "rtl"


@dataclass(frozen=True, eq=False)
class World:
    format: int
    id: str
    title: str
    intro: str
    credits: str
    translations: Translations
    appearance: Appearance
    has_formulas: bool  # only then do its pages need their stylesheet and font
    is_tour: bool  # its scenes have addresses. A world with no ending always is one
    games: bool
    hints: str  # "full", "nudges" or "off"
    countdown_minutes: int  # 0 for none
    shows_progress: bool
    waits_after_wrong: bool
    grades_tries: bool
    kiosk_idle_seconds: int
    plan: Picture | None  # for each floor that has none of its own
    floors: Mapping[int, Floor]  # those that the file describes

    start: State
    rows: tuple[Row, ...]
    values: Mapping[str, Value]

    locations: Mapping[str, Location]
    scenes: Mapping[str, Scene]  # the views, the close-ups and the endings
    addresses: Mapping[str, str]  # by scene: what links and saved games know it by
    numbers: Mapping[str, int]  # by scene: those on a tour's labels, which are addresses too
    cutscenes: Mapping[KeyPath, tuple[Shot, ...]]  # by their scene, hotspot or combination
    items: Mapping[str, Item]
    puzzles: Mapping[str, Puzzle]  # with one for each hotspot that has a `code`
    code_places: Mapping[str, list[KeyPath]]  # by a random code's mark: the texts that show it
    solved_flags: Mapping[str, str]  # by puzzle, for each one whose solving the game remembers
    ungraded_puzzles: frozenset[str]  # those that the author leaves out of every result
    graded_puzzles: tuple[str, ...]  # those that "7 of 12" and the grade count, if either is shown

    pictures: Mapping[str, Picture]
    picture_credits: Mapping[str, Credit]
    files: Mapping[str, File]

    # With several languages, each has a World with the same rows. The world's own is the first.
    languages: tuple[Language, ...] = field(default=(), kw_only=True)
    translated: Mapping[str, "World"] = field(default_factory=dict, kw_only=True)  # the others
    untranslated: Untranslated = field(default=Untranslated(), kw_only=True)

    @property
    def in_each_language(self) -> list["World"]:
        return [self, *self.translated.values()]

    @cached_property
    def views(self) -> Mapping[str, View]:
        return {name: scene for name, scene in self.scenes.items() if isinstance(scene, View)}

    @cached_property
    def endings(self) -> frozenset[str]:
        return frozenset(name for name, scene in self.scenes.items() if isinstance(scene, Ending))

    @cached_property
    def open_addresses(self) -> Mapping[str, str]:
        """The scene that each address leads to. A game has none, and an ending must be earned."""
        scenes = self.addresses.items() if self.is_tour else ()
        return {address: name for name, address in scenes if name not in self.endings}

    @cached_property
    def scenes_by_number(self) -> Mapping[str, str]:
        return {str(number): name for name, number in self.numbers.items() if self.is_tour}

    @cached_property
    def has_audio_guide(self) -> bool:
        """In a game, a sound is a clue, and stays in its scene."""
        recordings = (scene.recording for scene in self.scenes.values())
        return self.is_tour and any(it and not it.is_video for it in recordings)

    @cached_property
    def has_descriptions(self) -> bool:
        return any(look.describe for scene in self.scenes.values() for look in scene.looks)

    @cached_property
    def has_spheres(self) -> bool:
        return any(view.sphere for view in self.views.values())

    @property
    def can_show_answers(self) -> bool:
        """Where guessing costs something, a player who is stuck needs another way on."""
        return self.waits_after_wrong or self.grades_tries

    @cached_property
    def taught_puzzles(self) -> frozenset[str]:
        """The puzzles that have something to teach with, or whose tries count. Each has a mark."""
        shown = (self.puzzles[row.puzzle] for row in self.rows if row.answer)
        answers = [(puzzle.name, each.answer) for puzzle in shown for each in puzzle.pool]
        return frozenset(
            name
            for name, it in answers
            if self.can_show_answers or it.mistakes or it.hints or it.explanations
        )

    @cached_property
    def introduced_scenes(self) -> frozenset[str]:
        """Those with a cut scene that plays only on first arriving. An ending's plays each time."""
        found = (name for name, scene in self.scenes.items() if scene.key_path in self.cutscenes)
        return frozenset(found) - self.endings

    @cached_property
    def rewards(self) -> Mapping[str, Row]:
        """The row that each game's score is claimed by."""
        return {row.game: row for row in self.rows if row.game}

    @cached_property
    def codes(self) -> list[RandomCode]:
        return [each.random_code for each in self.puzzles.values() if each.random_code]

    @cached_property
    def needs_seed(self) -> bool:
        """Whether anything differs from one game to another."""
        return bool(self.codes) or any(each.varies for each in self.puzzles.values())

    def drawn_row(self, row: Row, seed: int) -> Row:
        """Return a row with the answer that it has in the game with this seed."""
        if not row.answer:
            return row
        answer = self.puzzles[row.puzzle].drawn(seed).answer
        return row if answer is row.answer else replace(row, answer=answer)

    def floor(self, number: int) -> Floor:
        own = self.floors.get(number, Floor("", None))
        return replace(own, plan=own.plan or self.plan)

    def scene(self, state: State) -> Scene:
        return self.scenes[state.scene]

    def rows_in(self, scene: str) -> list[Row]:
        """Return a scene's own rows, then those that it shares with other scenes."""
        own, shared = self._rows_by_scene
        return [*own.get(scene, ()), *(row for row in shared if scene in row.scenes)]

    def items_that_click(self, row: Row) -> Flags:
        """Return the items whose use on a plain hotspot counts as a click on it.

        They are those that it needs, and those that are needed where it leads, so that the right
        key is not called wrong on a door that is seen from across the room.
        """
        if row.is_move or row.item or row.answer or len(row.scenes) > 1:
            return frozenset()
        beyond = self._rows_by_scene[0].get(row.go, ())
        # A door that is waiting, or open already, is a plain hotspot, but its key is still its key.
        here = self._rows_by_scene[0][min(row.scenes)]
        keys = {each.item for each in here if each.key_path == row.key_path}
        needed = row.when.needs.union(keys, *(each.when.needs for each in beyond))
        return needed.intersection(self.items)

    def solved_puzzles(self, state: State) -> list[str]:
        return [name for name, flag in self.solved_flags.items() if flag in state.flags]

    def settable_flags(self) -> Flags:
        return self.start.flags.union(*(row.effect.sets for row in self.rows))

    @cached_property
    def _rows_by_scene(self) -> tuple[dict[str, list[Row]], list[Row]]:
        own = defaultdict(list)
        for row in self.rows:
            if len(row.scenes) == 1:
                own[min(row.scenes)].append(row)
        return dict(own), [row for row in self.rows if len(row.scenes) > 1]
