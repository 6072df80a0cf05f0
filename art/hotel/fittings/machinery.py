"""Pipes, wheels, gauges and the other parts of the hotel's machines."""

from itertools import pairwise
from math import cos, sin, tau

import numpy as np

from art.hotel import palette
from art.hotel.materials import Material, glowing, matte
from art.hotel.shapes import ORIGIN, Group, Point, Points, rounded, spread
from art.hotel.textures import lettering

NEEDLE_AT_REST = -118
NEEDLE_UNDER_STEAM = 40


def drum(place: Group, material: Material, radius: float, depth: float, at: Point = ORIGIN) -> None:
    """A closed cylinder that stands out from `at` towards -y."""
    profile = [(0, 0), (radius, 0), (radius, depth), (0, depth)]
    place.group(at, tilt=90).lathe(material, profile, sides=48)


def rivets(place: Group, material: Material, radius: float, count: int, head: float) -> None:
    """A circle of heads that faces -y."""
    for angle in spread(0, tau, count + 1)[1:]:
        place.ball(material, head, (radius * cos(angle), 0, radius * sin(angle)))


def pipe(place: Group, material: Material, corners: Points, radius: float) -> None:
    """Straight lengths, joined by bends that have a collar at each end."""
    path: list[Point] = [corners[0]]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        ways = [np.subtract(end, corner) for end in (before, after)]
        arms = [way / np.linalg.norm(way) * radius * 2.4 for way in ways]
        path += rounded([tuple(corner + arms[0]), corner, tuple(corner + arms[1])])
        for arm in arms:
            place.tube(palette.brass(), [corner + arm, corner + arm * 1.3], radius * 1.3)
    place.tube(material, [*path, corners[-1]], radius)


def chain(place: Group, path: Points, link: float) -> None:
    """Links along a path, each turned across the last."""
    for start, stop in pairwise(np.array(path)):
        way = stop - start
        count = max(1, round(np.linalg.norm(way) / link))
        aside = np.cross(way, (0.1, 1, 0.05))
        for n in range(count):
            across = aside if n % 2 else np.cross(way, aside)
            across = across / np.linalg.norm(across) * link * 0.33
            loop = [
                start + way * (n + 0.5 + 0.65 * cos(a)) / count + across * sin(a)
                for a in spread(0, tau, 11)
            ]
            place.tube(palette.steel(), loop, link * 0.11)


def spoked_wheel(place: Group, material: Material, radius: float, spokes: int = 6) -> None:
    """A cast wheel with curved spokes, which faces -y."""
    place.ring(material, radius, radius * 0.085)
    drum(place, palette.brass(), radius * 0.17, radius * 0.2, (0, radius * 0.06, 0))
    for n in range(spokes):
        spoke = [(radius * 0.13 * sin(t * tau / 2), 0, radius * t) for t in spread(0, 1, 9)]
        place.group(roll=n * 360 / spokes).tube(material, spoke, radius * 0.05)


def needle(place: Group, length: float) -> None:
    """A black pointer, upright from a brass pivot at the origin."""
    outline = [(-0.08 * length, -0.28 * length), (0.08 * length, -0.28 * length), (0, length)]
    place.slab(matte("#0c0a10"), outline, 0.002)
    place.ball(palette.brass(), length * 0.1)


def gauge(place: Group, radius: float, live: str) -> None:
    """A pressure gauge, whose needle is up in shots that have the cue `live`."""
    drum(place, palette.brass(), radius, 0.05)
    place.ring(palette.brass(), radius, radius * 0.1, (0, -0.055, 0))
    place.disc(matte(lettering.gauge_face), radius, (0, -0.052, 0))
    pivot = place.group((0, -0.057, 0))
    needle(pivot.group(roll=NEEDLE_AT_REST, unless=live), 0.88 * radius)
    needle(pivot.group(roll=NEEDLE_UNDER_STEAM, when=live), 0.88 * radius)


def lever(place: Group, length: float) -> None:
    """A steel arm with a red grip, upright from a pivot at the origin."""
    place.tube(palette.steel(), [(0, 0, 0), (0, 0, length)], 0.016)
    grip = [(0.016, -0.16), (0.024, -0.15), (0.034, -0.03), (0.024, 0.01), (0, 0.015)]
    place.lathe(palette.red_paint(), rounded(grip), (0, 0, length))
    drum(place, palette.brass(), 0.042, 0.04, (0, 0.015, 0))


def caged_lamp(place: Group, watts: float) -> None:
    """A bulb in a wire guard, under a tin shade that hangs from the origin."""
    place.lathe(palette.green_paint(), [(0.16, -0.1), (0.04, -0.05), (0.025, 0), (0, 0)])
    place.ball(glowing("#ffdca0", 14), 0.042, (0, 0, -0.14)).visible_shadow = False
    for turn in range(0, 360, 60):
        wire = rounded([(0.06, 0, -0.06), (0.075, 0, -0.2), (0, 0, -0.23)])
        place.group(turn=turn).tube(palette.iron(), wire, 0.003).visible_shadow = False
    place.light(palette.LAMPLIGHT, watts, (0, 0, -0.15), 0.04)


def ladder(place: Group, material: Material, height: float) -> None:
    for side in (-1, 1):
        place.box(material, (0.03, 0.06, height), (side * 0.23, 0, height / 2))
    for z in spread(0.25, height - 0.15, round(height / 0.28)):
        place.tube(material, [(-0.23, 0, z), (0.23, 0, z)], 0.014)


def poker(place: Group) -> None:
    """A stoker's iron, upright on its point."""
    place.tube(palette.steel(), [(0, 0, 0), (0, 0, 1.15)], 0.013)
    place.tube(palette.steel(), rounded([(0, 0, 0.16), (0.09, 0, 0.15), (0.1, 0, 0.04)]), 0.011)
    place.ring(palette.brass(), 0.06, 0.014, (0, 0, 1.21))
