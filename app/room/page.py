"""Everything that the page shows of one state, and nothing that the player has yet to find."""

from dataclasses import dataclass
from typing import NamedTuple

from flask import render_template, request

from app.room.loaded_world import LoadedWorld
from app.world import Action, State
from app.world.chart import Neighbourhood
from app.world.model import Closeup, Ending, Hotspot, Item, Look, Picture, Scene
from app.world.step import hotspots, moves, step

MAX_PAGES_KEPT = 1000
COMPASS_POINTS = (
    *("north", "north-east", "east", "south-east"),
    *("south", "south-west", "west", "north-west"),
)


class Box(NamedTuple):
    """The bounds of a hotspot, in percent of the picture."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Page:
    state: State
    scene: Scene
    kind: str
    look: Look
    degrees: int
    facing: str
    moves: dict[str, str]
    areas: list[tuple[Hotspot, Box]]  # largest first, so that a small one lies on top
    buttons: list[Hotspot]
    locks: list[Hotspot]
    next_pictures: dict[str, Picture]  # by action
    inventory: list[Item]
    map: Neighbourhood


def render(loaded: LoadedWorld, state: State, hint_level: int) -> bytes:
    """Return a state's page, which is the same for every player and so is kept for the next."""
    key = (state, state.remark, hint_level, request.script_root)
    html = loaded.pages.get(key)
    if html is None:
        hint = loaded.guide.hint(state) if hint_level and loaded.world.endings else None
        html = render_template(
            "room/room.html", page=_page_of(loaded, state), hint=hint, hint_level=hint_level
        ).encode()
        if len(loaded.pages) >= MAX_PAGES_KEPT:
            loaded.pages.clear()
        loaded.pages[key] = html
    return html


def _page_of(loaded: LoadedWorld, state: State) -> Page:
    world = loaded.world
    scene = world.scene(state)
    view = world.views[state.view]
    look = scene.look(state)
    ways = moves(world, state)
    offered = hotspots(world, state).values()
    unlocked = [hotspot for hotspot in offered if not hotspot.puzzle]

    next_pictures = {}
    for action in (*ways, *(hotspot.id for hotspot in unlocked)):
        after = step(world, state, Action(action))
        picture = world.scene(after).look(after).picture
        if picture is not look.picture:
            next_pictures[action] = picture

    areas = [(hotspot, _box(hotspot)) for hotspot in offered if hotspot.area]
    degrees = 360 * view.bearing.numerator // view.bearing.denominator
    return Page(
        state=state,
        scene=scene,
        kind={Closeup: "closeup", Ending: "ending"}.get(type(scene), "view"),
        look=look,
        degrees=degrees,
        facing=COMPASS_POINTS[round(degrees / 45) % 8],
        moves=ways,
        areas=sorted(areas, key=lambda area: -area[1].width * area[1].height),
        # A way into a game is easy to miss in a picture, so it gets a button too.
        buttons=[hotspot for hotspot in unlocked if hotspot.game or not hotspot.area],
        locks=[hotspot for hotspot in offered if hotspot.puzzle],
        next_pictures=next_pictures,
        inventory=[item for name, item in world.items.items() if name in state.flags],
        map=loaded.chart.around(view.location),
    )


def _box(hotspot: Hotspot) -> Box:
    xs, ys = zip(*hotspot.area, strict=True)
    return Box(min(xs), min(ys), round(max(xs) - min(xs), 3), round(max(ys) - min(ys), 3))
