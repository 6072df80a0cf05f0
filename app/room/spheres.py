"""What the page of a view in a 360° photo must know of the views round it.

The rules see only the views. js/room/sphere/ turns the player to whichever one they look at.
"""

import math
from typing import NamedTuple

from flask import Blueprint

from app.media.panoramas import view_frame
from app.room.layout import Layout, layout_of
from app.room.loaded_world import loaded_world
from app.world import World
from app.world.model import Scene, Sphere, View
from app.world.rules import Condition

blueprint = Blueprint("spheres", __name__)

Moves = tuple[str, ...]


class Neighbour(NamedTuple):
    """A view of the sphere that the player can turn to, or their own."""

    layout: Layout
    angle: int
    turns: Moves  # from the player's view to this one


class WayOut(NamedTuple):
    move: str
    angle: int  # where its arrow stands
    moves: Moves  # all that it takes from the player's view


class Surroundings(NamedTuple):
    sphere: Sphere
    when: Condition  # no view has another picture, which the sphere would give away or contradict
    neighbours: list[Neighbour]
    ways_out: list[WayOut]
    settings: dict[str, object]  # for the script


@blueprint.app_template_global()
def surroundings_of(scene: Scene) -> Surroundings | None:
    if not (isinstance(scene, View) and scene.sphere):
        return None
    world, picture = loaded_world().world, scene.sphere.picture
    here = (world.views[name] for name in world.locations[scene.location].views.values())
    spheres = {it.name: it.sphere for it in here if it.sphere and it.sphere.picture is picture}
    neighbours = [
        Neighbour(layout_of(world, world.views[name]), spheres[name].angle, turns)
        for name, turns in _turns_from(world, scene.name).items()
        if name in spheres
    ]
    looks = [world.views[name].looks for name in spheres]
    changed = tuple(it.when for each in looks for it in each if it.picture is not each[-1].picture)
    return Surroundings(
        scene.sphere,
        Condition(excludes=changed),
        neighbours,
        _ways_out(world, neighbours),
        _settings(scene.sphere, neighbours),
    )


def _turns_from(world: World, start: str) -> dict[str, Moves]:
    """Return the fewest turns that lead to each view of the same location."""
    found: dict[str, Moves] = {start: ()}
    here = world.locations[world.views[start].location].views.values()
    for view in (pending := [start]):
        for row in world.rows_in(view):
            is_turn = row.is_move and row.action in ("left", "right")
            if is_turn and row.go in here and row.go not in found:
                found[row.go] = (*found[view], row.action)
                pending.append(row.go)
    return found


def _ways_out(world: World, neighbours: list[Neighbour]) -> list[WayOut]:
    ways = [
        WayOut(move, it.angle, (*it.turns, move))
        for it in neighbours
        for move in ("forward", "up", "down")
        if move in it.layout.moves
    ]
    ahead = {way.angle for way in ways if way.move == "forward"}
    for each in neighbours:
        behind, row = (each.angle + 180) % 360, each.layout.moves.get("back")
        if row and behind not in ahead:
            # Whoever walks towards this arrow expects to arrive facing away from here.
            moves = (*each.turns, "back", *_turning_round(world, row.go))
            ways.append(WayOut("forward", behind, moves))
    return ways


def _turning_round(world: World, scene: str) -> Moves:
    if not (view := world.views.get(scene)):
        return ()
    views = world.locations[view.location].views
    opposite = (name for bearing, name in views.items() if abs(bearing - view.bearing) * 2 == 1)
    return _turns_from(world, scene).get(next(opposite, scene), ())


def _settings(sphere: Sphere, neighbours: list[Neighbour]) -> dict[str, object]:
    coverage, frame = sphere.coverage, view_frame(sphere.coverage)
    angles = {name: getattr(coverage, name) for name in ("top", "bottom", "pitch", "roll")}
    return {
        "coverage": {name: round(math.degrees(angle), 2) for name, angle in angles.items()},
        "still": {
            "right": round(frame.right, 4),
            "middle": round((frame.top + frame.bottom) / 2, 4),
        },
        "views": [{"angle": it.angle, "turns": it.turns} for it in neighbours],
    }
