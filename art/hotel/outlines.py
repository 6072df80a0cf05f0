"""Writes each hotspot's outline into the world file, by projecting the scene's things."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import bpy
import tomlkit
from bpy_extras.object_utils import world_to_camera_view
from mathutils.geometry import convex_hull_2d

from art.hotel import scene
from art.hotel.shots import SHOTS, Shot

Spot = tuple[float, float]
MOST_POINTS = 10
# In percent of the picture: a thing as thin as the cord is widened to suit a finger.
LEAST_SPAN = 9.0


class OutlineError(Exception):
    """A hotspot cannot be outlined."""


def _projected(parts: Sequence[Any]) -> Iterator[Spot]:
    """Where the parts' corners fall, in percent from the picture's top left."""
    stage, graph = bpy.context.scene, bpy.context.evaluated_depsgraph_get()
    for part in parts:
        for vertex in part.evaluated_get(graph).to_mesh().vertices:
            x, y, depth = world_to_camera_view(stage, stage.camera, part.matrix_world @ vertex.co)
            if depth > 0:
                yield 100 * x, 100 * (1 - y)


def _hull(spots: Sequence[Spot]) -> list[Spot]:
    return [spots[n] for n in convex_hull_2d(spots)]


def _widened(polygon: list[Spot]) -> list[Spot]:
    dx, dy = (
        max(0, LEAST_SPAN - (max(axis) - min(axis))) / 2 for axis in zip(*polygon, strict=True)
    )
    return _hull([(x + a, y + b) for x, y in polygon for a in (-dx, dx) for b in (-dy, dy)])


def _clipped(polygon: list[Spot]) -> list[Spot]:
    """The part of a convex polygon that is in the frame."""
    for axis, edge, inward in ((0, 0, 1), (0, 100, -1), (1, 0, 1), (1, 100, -1)):
        kept = []
        for a, b in zip(polygon, polygon[1:] + polygon[:1], strict=True):
            depth_a, depth_b = (a[axis] - edge) * inward, (b[axis] - edge) * inward
            if depth_a >= 0:
                kept.append(a)
            if depth_a * depth_b < 0:
                part = depth_a / (depth_a - depth_b)
                kept.append((a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part))
        polygon = kept
    return polygon


def _simplified(polygon: list[Spot]) -> list[Spot]:
    """Drop the corners that add least area, until few are left and each of them counts."""
    corners = list(polygon)

    def worth(n: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = corners[n - 2], corners[n - 1], corners[n]
        return abs((bx - ax) * (cy - ay) - (cx - ax) * (by - ay)) / 2

    while len(corners) > 4:
        least = min(range(len(corners)), key=worth)
        if len(corners) <= MOST_POINTS and worth(least) > 1:
            break
        del corners[least - 1]
    return corners


def _outline(thing: str, shots: Sequence[Shot]) -> list[Spot]:
    """The thing's outline in the first of the shots that shows it, or nothing."""
    for shot in shots:
        scene.stage(shot)
        spots = list(_projected([part for part in scene.parts_of(thing) if not part.hide_render]))
        if spots and _clipped(_hull(spots)):
            return _simplified(_clipped(_widened(_hull(spots))))
    return []


def _shots_of(where: str, view: Mapping[str, Any]) -> list[Shot]:
    by_file = {shot.file: shot for shot in SHOTS.values()}
    files = [table["picture"] for table in (view, *view.get("variants", ())) if "picture" in table]
    if unknown := [file for file in files if file not in by_file]:
        raise OutlineError(f"{where}: no shot makes {unknown[0]}. Add one to art/hotel/shots.py.")
    return [by_file[file] for file in files]


def write_outlines(path: Path) -> None:
    """Rewrite the areas of the hotspots that name a thing. On an error the file is left alone."""
    scene.build()
    world = tomlkit.parse(path.read_text(encoding="utf-8"))
    views = {
        f"{kind}.{name}": view
        for kind in ("views", "closeups")
        for name, view in world.get(kind, {}).items()
    }
    for where, view in views.items():
        for hotspot in view.get("hotspots", ()):
            thing = hotspot["id"].partition("-")[0]
            if "area" not in hotspot or not scene.parts_of(thing):
                continue
            outline = _outline(thing, _shots_of(where, view))
            if not outline:
                raise OutlineError(
                    f"{where}: the {thing} is not in frame. Move the hotspot or the camera."
                )
            hotspot["area"] = [[round(abs(x), 1), round(abs(y), 1)] for x, y in outline]
            print(f"{where}: {hotspot['id']}, {len(outline)} points")
    path.write_text(tomlkit.dumps(world), encoding="utf-8")
