"""Where on its page each of a scene's controls goes. Nothing here depends on a player."""

from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import quote

from app.media.metadata import Credit
from app.play.digests import form_token
from app.world import World
from app.world.model import Closeup, Ending, Hotspot, Picture, Puzzle, Scene, View
from app.world.rules import Condition, Row

MAX_SHORT_STORY = 130  # characters, which make about three lines
MAX_STRIP_STORY = 400  # characters, which the strip under a picture can show without scrolling
MAX_STRIP_BUTTONS = 3
# What css/room/page.css calls a picture's shape, by its least width for a height of 1.
SHAPES = {"wide": 1.7, "photo": 1.45, "screen": 1.2, "upright": 0}
MIDDLE = 50  # percent of the picture's width
NO_CREDIT = Credit()


class Bounds(NamedTuple):
    """A rectangle, in percent of the picture."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Layout:
    scene: Scene
    kind: str
    degrees: int  # which way a view faces
    shape: str  # of its picture
    has_many_words: bool  # whether they need a column, since a strip under the picture is too low
    has_long_story: bool  # whether its description gives way to other words, and scrolls
    moves: dict[str, Row]
    areas: list[tuple[Hotspot, Bounds]]  # largest first, so that a small one lies on top
    buttons: list[Hotspot]
    puzzles: dict[str, Hotspot]  # by the id of their form
    waiting: frozenset[str]  # the forms that stay shut until their hotspot's area is clicked
    puzzle_size: str  # of those beside the picture: "large", "small", or "" where there is none
    rapid_actions: frozenset[str]  # these turn a value on, so each quick press counts
    carried_through: dict[str, list[str]]  # by action, the items that are used where it leads
    ways_ahead: frozenset[str]  # the actions that Forward takes, in a view that has no such move
    credits: list[tuple[Condition, Credit]]  # of its pictures, each with when it is on show

    def form_of(self, hotspot: Hotspot) -> str:
        return next(form for form, each in self.puzzles.items() if each is hotspot)

    def token_of(self, puzzle: Puzzle) -> str:
        return form_token(puzzle.name)

    def drags_of(self, hotspot: Hotspot) -> dict[str, tuple[int, ...]]:
        """Return where a hotspot takes the layers that it moves, by their name in the page.

        Its "otherwise", as at a wheel's stop, takes them nowhere but is still a place to hold them.
        """
        scene = self.scene
        held = [(at, ()) for it in scene.hotspots if it.id == hotspot.id for at, _ in it.drags]
        return {
            f"{scene.name} {scene.first_to_move_with(at)}": to for at, to in (*held, *hotspot.drags)
        }

    def anchor_of(self, hotspot: Hotspot) -> str:
        """Return the fragment of an address that shows a puzzle, in this scene and no other."""
        return f"{self.form_of(hotspot)}-in-{quote(self.scene.name, safe='')}"


def layout_of(world: World, scene: Scene) -> Layout:
    rows = world.rows_in(scene.name)
    with_puzzles = (each for each in scene.hotspots if each.puzzle)
    puzzles = {f"puzzle-{number}": each for number, each in enumerate(with_puzzles)}
    waiting = frozenset(form for form, each in puzzles.items() if _waits(world, each))
    beside = [each for form, each in puzzles.items() if form not in waiting]
    areas = [
        (each, bounds_of(each))
        for each in scene.hotspots
        if each.area and not (each.puzzle and each.puzzle.in_picture)
    ]
    # A way into a game is easy to miss in a picture, so it gets a button too.
    buttons = [each for each in scene.hotspots if each.game or not (each.area or each.puzzle)]
    is_large = any(each.puzzle and each.puzzle.is_large for each in beside)
    is_long = any(len(look.text) > MAX_SHORT_STORY for look in scene.looks)
    # The card or the list of results would leave an ending's own words no room.
    has_results = isinstance(scene, Ending) and (scene.summary or world.grades_tries)
    return Layout(
        scene=scene,
        kind={Closeup: "closeup", Ending: "ending"}.get(type(scene), "view"),
        degrees=scene.degrees if isinstance(scene, View) else 0,
        shape=_shape_of(scene.looks[-1].picture),
        has_many_words=_has_many_words(scene, buttons, beside),
        has_long_story=is_long and not has_results,
        moves={row.action: row for row in rows if row.is_move},
        areas=sorted(areas, key=lambda area: -area[1].width * area[1].height),
        buttons=buttons,
        puzzles=puzzles,
        waiting=waiting,
        puzzle_size="large" if is_large else "small" if beside else "",
        rapid_actions=frozenset(row.action for row in rows if _turns_further(world, row)),
        carried_through={row.action: it for row in rows if (it := _used_beyond(world, row))},
        ways_ahead=_ways_ahead(world, scene),
        credits=_credits(world, scene),
    )


def bounds_of(hotspot: Hotspot) -> Bounds:
    xs, ys = zip(*hotspot.area, strict=True)
    return Bounds(min(xs), min(ys), round(max(xs) - min(xs), 3), round(max(ys) - min(ys), 3))


def _shape_of(picture: Picture) -> str:
    return next(name for name, least in SHAPES.items() if picture.width >= least * picture.height)


def _has_many_words(scene: Scene, buttons: list[Hotspot], beside: list[Hotspot]) -> bool:
    """`beside` has the hotspots whose puzzles stand among the words."""
    puzzles = [draw for each in beside if each.puzzle for draw in each.puzzle.pool]
    return (
        isinstance(scene, Ending)
        or any(len(look.text) > MAX_STRIP_STORY for look in scene.looks)
        or len({each.id for each in buttons}) > MAX_STRIP_BUTTONS
        or len({each.id for each in beside}) > 1
        or any(_can_meet(puzzle.when, button.when) for puzzle in beside for button in buttons)
        or not all(map(_fits_in_strip, puzzles))
    )


def _can_meet(one: Condition, other: Condition) -> bool:
    """Two conditions never hold at once if one needs a flag that the other rules out."""
    return one.needs.isdisjoint(other.unless) and other.needs.isdisjoint(one.unless)


def _fits_in_strip(puzzle: Puzzle) -> bool:
    """Tell whether all that a puzzle puts among the words is a field or a line, and its button."""
    is_bare_field = puzzle.kind in ("typed", "number") and not puzzle.picture
    return (puzzle.in_picture or is_bare_field) and not (puzzle.question or puzzle.is_large)


def _waits(world: World, hotspot: Hotspot) -> bool:
    is_in_picture = hotspot.puzzle and hotspot.puzzle.in_picture
    return world.format > 1 and bool(hotspot.area) and not is_in_picture


def _credits(world: World, scene: Scene) -> list[tuple[Condition, Credit]]:
    """A layer is credited only where someone else made it."""

    def credit_of(picture: Picture) -> Credit:
        return world.picture_credits.get(picture.name, NO_CREDIT)._replace(description="")

    of_looks = [(look.when, credit_of(look.picture)) for look in scene.looks]
    of_layers = [(it.when, credit_of(it.picture)) for it in scene.layers if it.picture]
    of_others = [each for each in of_layers if each[1] != credit_of(scene.looks[-1].picture)]
    return [each for each in dict.fromkeys(of_looks + of_others) if each[1] != NO_CREDIT]


def _used_beyond(world: World, row: Row) -> list[str]:
    """Return the items that, used here, only bring the player closer to where they are used."""
    if row.go not in world.scenes:
        return []
    used = {each.item for each in world.rows_in(row.go) if len(each.scenes) == 1}
    return sorted(used & world.items_that_click(row))


def _ways_ahead(world: World, scene: Scene) -> frozenset[str]:
    """Return the hotspots in the middle of a view that lead to another location, such as a door."""
    if not isinstance(scene, View):
        return frozenset()
    leaving = {
        row.action
        for row in world.rows_in(scene.name)
        if row.go in world.views and world.views[row.go].location != scene.location
    }
    boxes = ((it.id, bounds_of(it)) for it in scene.hotspots if it.area and it.id in leaving)
    return frozenset(action for action, box in boxes if box.x < MIDDLE < box.x + box.width)


def _turns_further(world: World, row: Row) -> bool:
    """Tell whether a row only turns values, and a second press would not turn them back."""
    effect = row.effect
    if effect.sets or effect.clears or row.go or row.item:
        return False
    turned = ((world.values[name], amount) for name, amount in effect.adds)
    return any(
        not value.wraps or value.bounded(value.least + 2 * amount) != value.least
        for value, amount in turned
    )
