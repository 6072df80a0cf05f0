"""The porter and Wren, in profile against the sky. A joint is (x, z), and each faces +x."""

from dataclasses import replace
from itertools import pairwise

from art.hotel.materials import Material
from art.hotel.outside.daylight import DAWN, painted
from art.hotel.shapes import Group, Point, Points, rounded

AGAINST_THE_LIGHT = replace(DAWN, light="#5c4858", shadow="#342c44")
IN_THE_LIGHT = replace(DAWN, light="#d8c8b8", shadow="#8c8498")
WREN_SCALE = 0.87


def _dark(colour: str) -> Material:
    return painted(colour, AGAINST_THE_LIGHT)


def _limb(place: Group, cloth: Material, joints: Points, y: float, radius: float) -> None:
    """It tapers towards its last joint."""
    points = [(x, y, z) for x, z in joints]
    for n, bone in enumerate(pairwise(points)):
        place.tube(cloth, bone, radius * 0.8**n)
        for end in bone:
            place.ball(cloth, radius * 0.8**n, end)


def _limbs(place: Group, cloth: Material, arms: list[Points], legs: list[Points]) -> None:
    for side, arm, leg in zip((-1, 1), arms, legs, strict=True):
        _limb(place, cloth, arm, side * 0.21, 0.055)
        _limb(place, _dark("#484050"), leg, side * 0.09, 0.078)
        place.ball(_dark("#ffd0b0"), 0.047, (arm[-1][0], side * 0.21, arm[-1][1]))


def _head(place: Group, hair: str) -> None:
    skin = _dark("#ffd0b0")
    place.lathe(skin, [(0.05, -0.18), (0.045, 0)])
    place.group(scale=(1, 0.85, 1.15)).ball(skin, 0.1)
    place.slab(skin, [(0.09, 0.025), (0.125, -0.03), (0.085, -0.045)], 0.03)
    place.ball(_dark(hair), 0.102, (-0.022, 0, 0.025))


def _porter(place: Group, hip: Point, lean: float, arms: list[Points], legs: list[Points]) -> None:
    """Stout and bareheaded, in the tunic of his uniform."""
    tunic = _dark("#4c64a8")
    trunk = place.group((hip[0], 0, hip[1]), roll=lean)
    body = [(0.22, -0.2), (0.2, 0), (0.215, 0.25), (0.19, 0.55), (0.06, 0.63)]
    trunk.group(scale=(0.85, 1, 1)).lathe(tunic, rounded(body))
    _head(trunk.group((0.02, 0, 0.75), roll=lean / 2), "#e0e0e8")
    _limbs(place, tunic, arms, legs)


def _wren(place: Group, hip: Point, lean: float, arms: list[Points], legs: list[Points]) -> None:
    """Her green hat and her red scarf catch the sun."""
    coat, wool = _dark("#d0a868"), painted("#d83828", IN_THE_LIGHT)
    trunk = place.group((hip[0], 0, hip[1]), roll=lean)
    body = [(0.31, -0.42), (0.2, -0.05), (0.11, 0.14), (0.17, 0.36), (0.15, 0.48), (0.05, 0.53)]
    trunk.group(scale=(0.85, 1, 1)).lathe(coat, rounded(body))
    trunk.group((0, 0, 0.53), tilt=90).ring(wool, 0.06, 0.032)
    tail = [(-0.05, 0.56), (-0.2, 0.6), (-0.33, 0.55), (-0.5, 0.62), (-0.49, 0.53), (-0.32, 0.47)]
    trunk.slab(wool, [*tail, (-0.19, 0.53), (-0.05, 0.5)], 0.02)
    head = trunk.group((0.01, 0, 0.65), roll=-lean, scale=0.93)
    _head(head, "#a85830")
    head.ball(_dark("#a85830"), 0.07, (-0.09, 0, -0.06))
    crown = [(0, 0.06), (0.21, 0.04), (0.115, 0.08), (0.105, 0.15), (0.06, 0.19), (0, 0.2)]
    head.group(roll=-14).lathe(painted("#20b858", IN_THE_LIGHT), crown)
    _limbs(place, coat, arms, legs)


def _dropped_case(place: Group) -> None:
    case = place.group((1.9, 0.2, 0.19), roll=8)
    case.box(_dark("#c88850"), (0.55, 0.18, 0.36), bevel=0.03)
    case.ring(_dark("#484050"), 0.06, 0.012, (0, 0, 0.19))


def running(place: Group) -> None:
    _dropped_case(place)
    _porter(
        place.group((-1.15, 0, 0)),
        (0, 0.9),
        12,
        [[(0.11, 1.4), (0.34, 1.22), (0.62, 1.24)], [(0.11, 1.4), (0.38, 1.36), (0.63, 1.48)]],
        [
            [(0, 0.88), (0.26, 0.52), (0.3, 0.07), (0.44, 0.07)],
            [(0, 0.88), (-0.13, 0.48), (-0.48, 0.2), (-0.42, 0.05)],
        ],
    )
    _wren(
        place.group((1.0, 0, 0), turn=180, scale=WREN_SCALE),
        (0, 0.92),
        16,
        [[(0.12, 1.34), (0.38, 1.38), (0.6, 1.52)], [(0.12, 1.34), (0.36, 1.24), (0.61, 1.3)]],
        [
            [(0, 0.9), (0.22, 0.52), (0.14, 0.1), (0.26, 0.05)],
            [(0, 0.9), (-0.2, 0.52), (-0.6, 0.48), (-0.66, 0.36)],
        ],
    )


def embracing(place: Group) -> None:
    """Her head is on his chest."""
    _dropped_case(place)
    _porter(
        place.group((-0.16, 0, 0)),
        (0, 0.94),
        3,
        [[(0.03, 1.44), (0.2, 1.16), (0.48, 1.14)]] * 2,
        [
            [(0, 0.9), (0.08, 0.5), (0.06, 0.06), (0.2, 0.05)],
            [(0, 0.9), (-0.08, 0.5), (-0.2, 0.06), (-0.06, 0.05)],
        ],
    )
    _wren(
        place.group((0.27, -0.06, 0), turn=180, scale=WREN_SCALE),
        (0, 0.92),
        13,
        [[(0.09, 1.32), (0.34, 1.12), (0.66, 1.16)]] * 2,
        [
            [(0, 0.9), (0, 0.5), (-0.04, 0.07), (0.09, 0.05)],
            [(0, 0.9), (-0.1, 0.5), (-0.28, 0.15), (-0.19, 0.05)],
        ],
    )
