"""What a world is made of, and what a player's place in it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

FORMAT = 1

MOVES = ("forward", "back", "left", "right")
RESTART = "restart"
REWARD = "reward"

GAMES = ("defend", "invaders")
AMBIENCES = ("indoors", "sea")
SOUNDS = ("chime", "cloth", "latch", "paper", "rattle")

Flags = frozenset[str]
Point = tuple[float, float]  # percent of a picture's width and height, from its top left
Cell = tuple[int, int]  # steps east and north on the map


@dataclass(frozen=True)
class Condition:
    needs: Flags = frozenset()
    unless: Flags = frozenset()

    def holds(self, flags: Flags) -> bool:
        return self.needs <= flags and self.unless.isdisjoint(flags)

    def implies(self, other: "Condition") -> bool:
        return other.needs <= self.needs and other.unless <= self.unless


@dataclass(frozen=True)
class Picture:
    name: str
    path: Path
    width: int
    height: int


@dataclass(frozen=True)
class Look:
    """How a scene appears while a condition holds."""

    picture: Picture
    text: str
    when: Condition = Condition()


@dataclass(frozen=True)
class Effect:
    """What a hotspot or a reward does to the flags, and what it tells the player."""

    sets: Flags
    clears: Flags
    say: str
    wrong: str  # said instead, after a wrong code or too low a score
    nudge: str


@dataclass(frozen=True)
class Hotspot:
    """Something to do in a scene: a part of the picture or, with no area, a plain button."""

    id: str
    label: str
    area: tuple[Point, ...]
    when: Condition
    effect: Effect
    go: str
    code: str
    game: str
    clues: Flags
    sound: str


@dataclass(frozen=True)
class Scene:
    """Whatever fills the page: a view, a close-up or an ending."""

    name: str
    title: str
    looks: tuple[Look, ...]  # the last one has no condition
    hotspots: tuple[Hotspot, ...]
    exits: Mapping[str, str]  # move -> scene

    def look(self, flags: Flags) -> Look:
        return next(look for look in self.looks if look.when.holds(flags))


@dataclass(frozen=True)
class View(Scene):
    location: str
    direction: int
    bearing: Fraction  # of a full turn, clockwise from north


@dataclass(frozen=True)
class Closeup(Scene):
    pass


@dataclass(frozen=True)
class Ending(Scene):
    pass


@dataclass(frozen=True)
class Location:
    title: str
    views: Mapping[Fraction, str]  # by bearing, clockwise
    cell: Cell | None


@dataclass(frozen=True)
class Item:
    """A flag that the inventory shows."""

    title: str
    text: str
    picture: Picture | None


@dataclass(frozen=True)
class Reward:
    score: int
    effect: Effect


@dataclass(frozen=True, slots=True)
class State:
    view: str
    flags: Flags = frozenset()
    closeup: str = ""  # a close-up or an ending, shown in place of the view
    remark: str = field(default="", compare=False)  # what the last action said


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    code: str = ""
    game: str = ""
    score: int = 0


@dataclass(frozen=True, eq=False)
class World:
    id: str
    title: str
    intro: str
    games: bool
    ambience: str
    start: State
    locations: Mapping[str, Location]
    views: Mapping[str, View]
    scenes: Mapping[str, Scene]  # the views, the close-ups and the endings
    items: Mapping[str, Item]
    rewards: Mapping[str, Reward]  # by game
    pictures: Mapping[str, Picture]
    endings: frozenset[str]

    def scene(self, state: State) -> Scene:
        return self.scenes[state.closeup or state.view]

    def effects(self) -> list[Effect]:
        hotspots = [hotspot for scene in self.scenes.values() for hotspot in scene.hotspots]
        return [each.effect for each in hotspots] + [each.effect for each in self.rewards.values()]

    def settable_flags(self) -> Flags:
        return self.start.flags.union(*(effect.sets for effect in self.effects()))
