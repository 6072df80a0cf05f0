"""The boats. Each lies along x with its bow at +x and its waterline at z = 0."""

from itertools import pairwise
from math import pi, sin

import numpy as np

from art.hotel.cues import Cue
from art.hotel.materials import glowing, haze
from art.hotel.outside.daylight import Hour, painted
from art.hotel.shapes import Group, Point, Points, spread
from art.hotel.textures import skies

MASTS = ((-6.6, 16.0), (-0.4, 17.5), (5.8, 16.0))
PORTHOLES = 6
LANTERN = "#ffc266"
ANSWERING_LAMP = (3.6, -1.2, 6.6)
ANSWER_COLOUR = "#50ff90"


def lantern(place: Group, hour: Hour, at: Point, radius: float) -> None:
    """A warm light with a halo."""
    place.ball(glowing(LANTERN, hour.lamps * 2), radius, at)
    place.card(
        haze(skies.warm_halo, hour.lamps / 7),
        radius * 10,
        radius * 10,
        (at[0], at[1] - radius, at[2]),
    )


def hull(place: Group, hour: Hour, size: Point, strakes: list[str], deck: float = 0.85) -> Points:
    """Planking in bands of colour from the waterline up. Returns the near rail's line."""
    length, beam, height = size

    def skin(along: float, up: float, side: float) -> Point:
        breadth = beam / 2 * max(0, 1 - abs(2 * along - 1) ** 3) ** 0.7 * (0.7 + 0.3 * up**0.5)
        sheer = 1 + 1.3 * (along - 0.42) ** 2
        return (along - 0.5) * length * (0.86 + 0.14 * up), side * breadth, up * height * sheer

    stations = spread(0, 1, 31)
    for colour, band in zip(strakes, pairwise(spread(0, 1, len(strakes) + 1)), strict=True):
        for side in (-1, 1):
            place.loft(
                painted(colour, hour), [[skin(t, up, side) for t in stations] for up in band]
            )
    place.loft(
        painted("#8a7050", hour), [[skin(t, deck, side) for t in stations] for side in (-1, 1)]
    )
    return [skin(t, 1, -1) for t in stations]


def sail(place: Group, hour: Hour, corners: Points) -> None:
    """Canvas that bellies between tack, clew, throat and peak, sewn from strips."""
    tack, clew, throat, peak = (np.array((x, 0, z)) for x, z in corners)

    def canvas(u: float, v: float) -> Point:
        x, _, z = (tack + (clew - tack) * u) * (1 - v) + (throat + (peak - throat) * u) * v
        return x, -0.95 * sin(pi * u) * sin(pi * (0.12 + 0.8 * v)), z

    for n, strip in enumerate(pairwise(spread(0, 1, 9))):
        cloth = painted("#fff0d2" if n % 2 else "#f6e4c4", hour)
        place.loft(
            cloth, [[canvas(u, v) for u in spread(strip[0], strip[1], 3)] for v in spread(0, 1, 11)]
        )


def schooner(place: Group, hour: Hour) -> None:
    """Three masts, each standing well clear of its sail so that they can be counted."""
    spar, rope = painted("#f0a858", hour), painted("#30303a", hour)
    hull(place, hour, (24, 5, 2.1), ["#7a3a2a", "#3a2c28", "#3a2c28", "#f0dcb0", "#4a342a"])
    for x, height in MASTS:
        place.lathe(spar, [(0.33, 1), (0.21, height)], (x, 0, 0), 8)
        gaff = [(x - 0.5, height * 0.56), (x - 3.9, height * 0.7)]
        boom = [(x - 0.5, 3.6), (x - 5.3, 3.8)]
        sail(place, hour, boom + gaff)
        for pole in (boom, gaff):
            place.tube(spar, [(along, 0, z) for along, z in pole], 0.1)
        for foot in (-1.0, -0.4, 0.2):
            place.tube(rope, [(x + foot, -2.2, 2.1), (x, 0, height * 0.8)], 0.022)
        place.tube(rope, [(x, 0, height - 0.6), (gaff[1][0], 0, gaff[1][1])], 0.022)
        place.slab(
            painted("#f04a38", hour), [(0, 0), (0, 0.7), (-1.9, 0.2)], 0.02, (x, 0, height - 0.7)
        )
    place.tube(spar, [(10, 0, 2.6), (15, 0, 4)], 0.13)
    place.tube(rope, [(15, 0, 4), (MASTS[-1][0], 0, 14)], 0.03)
    sail(place, hour, [(14.4, 4.3), (9.6, 3.9), (10.3, 9), (10.2, 9)])
    place.box(painted("#b08858", hour), (4, 2.2, 1.1), (-3.5, 0, 2.3), 0)
    lantern(place, hour, (-11.6, -0.4, 3.5), 0.2)


def steamer(place: Group, hour: Hour, funnel_degrees: float = -6) -> None:
    """Six lit portholes, and no other light aboard until she answers a signal."""
    white, dark = painted("#f0e8d8", hour), painted("#22242e", hour)
    rail = hull(place, hour, (19, 4.4, 2.7), ["#a8382a"] + ["#2c303c"] * 6 + ["#f0e8d8"])
    for x in spread(-5.4, 5.4, PORTHOLES):
        y = -2.25 + 0.35 * (abs(x) / 5.4) ** 3
        place.group((x, y, 1.45), scale=(1, 0.3, 1)).ball(glowing(LANTERN, hour.lamps), 0.42)
        place.ring(painted("#e0b060", hour), 0.47, 0.07, (x, y, 1.45))
    place.tube(white, [(x, y, z + 0.7) for x, y, z in rail], 0.035)
    for x, y, z in rail:
        place.tube(white, [(x, y, z), (x, y, z + 0.7)], 0.025)
    for length, x, z in ((10, -0.6, 3.3), (3, 2.6, 5.1)):
        place.box(white, (length, 2.6, 1.8), (x, 0, z), 0.15)
        place.box(painted("#8a5a3c", hour), (length + 0.7, 3.2, 0.16), (x, 0, z + 0.95), 0)
        for pane in spread(0.7 - length / 2, length / 2 - 0.7, round(length)):
            place.box(dark, (0.45, 2.64, 0.55), (x + pane, 0, z + 0.3), 0)
    funnel = place.group((-1.2, 0, 4.2), roll=funnel_degrees)
    funnel.lathe(painted("#f0a040", hour), [(0.9, 0), (0.9, 3.2)])
    funnel.lathe(dark, [(0.92, 3.2), (0.92, 4.1), (0, 4.1)])
    place.card(haze(skies.smoke, 0.5), 11, 6, (-6.7, 0, 11.1))
    hull(place.group((-4, -0.6, 4.4)), hour, (3, 1.1, 0.6), ["#f0e8d8", "#a8382a"])
    _wren(place.group((6.9, -0.5, 2.7), unless=Cue.ASHORE), hour)
    answer = place.group(ANSWERING_LAMP, when=Cue.ANSWERING)
    answer.lathe(dark, [(0.2, -0.5), (0.08, -0.42), (0.08, -0.3), (0.24, -0.24)])
    answer.lathe(dark, [(0.3, 0.2), (0, 0.42)])
    answer.ball(glowing(ANSWER_COLOUR, 6), 0.26)
    answer.card(haze(skies.green_halo, 1.3), 4.5, 4.5, (0, -0.6, 0))


def _wren(place: Group, hour: Hour) -> None:
    """The porter's daughter, in her green hat, with one arm half raised."""
    coat, skin, hair, felt, wool, dark = (
        painted(colour, hour)
        for colour in ("#d0a868", "#ffd0b0", "#7a3c1c", "#20b858", "#d83828", "#30201c")
    )
    body = [(0.46, 0), (0.36, 0.7), (0.21, 1.2), (0.28, 1.5), (0.28, 1.66), (0.1, 1.78)]
    place.group(scale=(0.8, 1, 1)).lathe(coat, body)
    for height in (1.25, 1.38, 1.51):
        place.ball(dark, 0.025, (0.17 + 0.17 * (height - 1.2), 0, height))
    for shoulder, elbow, hand in (
        ((0, 0.22, 1.64), (0.05, 0.58, 1.8), (0.1, 0.74, 2.24)),
        ((0, -0.22, 1.64), (0.05, -0.42, 1.25), (0.3, -0.4, 0.92)),
    ):
        place.tube(coat, [shoulder, elbow, hand], 0.075)
        place.ball(coat, 0.095, shoulder)
        place.group(hand, scale=(0.9, 1, 1.5)).ball(skin, 0.09)
    place.group((0, 0, 1.78), tilt=90).ring(wool, 0.12, 0.06)
    place.tube(wool, [(0, -0.1, 1.78), (-0.1, -0.4, 1.74), (-0.25, -0.68, 1.84)], 0.05)

    head = place.group((0, 0, 2.02), turn=-20, tilt=8, roll=-6)
    head.ball(skin, 0.21)
    head.group((-0.08, 0, -0.01), scale=(0.9, 1.05, 1)).ball(hair, 0.24)
    for side in (-1, 1):
        head.ball(hair, 0.1, (-0.03, side * 0.2, -0.14))
        head.ball(dark, 0.022, (0.19, side * 0.075, 0.02))
    smile = [(0.19 - 4 * y**2, y, -0.1 + 7 * y**2) for y in spread(-0.06, 0.06, 7)]
    head.tube(wool, smile, 0.012)
    crown = [(0, 0.12), (0.42, 0.09), (0.23, 0.16), (0.21, 0.3), (0.13, 0.38), (0, 0.4)]
    head.lathe(felt, crown)
    head.lathe(dark, [(0.235, 0.16), (0.228, 0.22)])


def rowing_boat(place: Group, hour: Hour) -> None:
    """Oars shipped, and a lantern on a pole."""
    wood = painted("#e0a868", hour)
    rail = hull(place, hour, (4.4, 1.6, 0.55), ["#3a5a6a", "#4f7c8c", "#44707e", "#f4ead4"], 0.2)
    for side in (-1, 1):
        place.tube(wood, [(x, y * side, z) for x, y, z in rail], 0.045)
        oar = place.group((0.1, side * 0.75, 0.62), turn=side * 28, tilt=-side * 17)
        oar.tube(wood, [(0, -side * 0.6, 0), (0, side * 1.4, 0)], 0.03)
        oar.box(wood, (0.18, 0.6, 0.03), (0, side * 1.6, 0), 0)
    for x, width in ((-1.2, 1.15), (-0.1, 1.45), (1.0, 1.25)):
        place.box(wood, (0.3, width, 0.05), (x, 0, 0.43), 0)
    iron = painted("#30282a", hour)
    place.tube(iron, [(1.85, 0, 0.4), (1.9, 0, 1.75), (2.25, 0, 1.8), (2.25, 0, 1.6)], 0.025)
    place.lathe(iron, [(0.16, 0), (0, 0.14)], (2.25, 0, 1.5), 6)
    place.lathe(iron, [(0, 0), (0.13, 0), (0.13, 0.04)], (2.25, 0, 1.22), 6)
    lantern(place, hour, (2.25, 0, 1.38), 0.13)
