"""The shore around Defend. It keeps to the corners and stays dim, so that the bugs stand out."""

from random import Random

import numpy as np

from art.sprites.buildings import (
    LIGHTHOUSE_LAMP_HEIGHT,
    hotel,
    lighthouse,
    rock,
    street_lamp,
    terrace,
)
from art.sprites.inks import FOAM, LAMPLIGHT, SHADOW, faded, mixed, radial
from art.sprites.lighting import MATTE, METAL, STONE
from art.sprites.noise import colored, places, ramp
from art.sprites.painter import Painter
from art.sprites.sea import glimmer
from art.sprites.shapes import Point, Shape, box, line, oval, path, thick
from art.sprites.sheet import Sheet, Still
from art.sprites.town import masonry

LIGHTHOUSE_LAMP = 790, 62
QUAY_HEIGHT = 18
TIMBER = "#5a4434"
HOOP = "#1c1c28"


def quay(p: Painter, rng: Random, top: Shape) -> None:
    with p.at(0, QUAY_HEIGHT):
        p.stroke(top, faded(SHADOW, 0.6), 14, 6)
        p.stroke(top, faded(FOAM, 0.22), 3, 1)
        masonry(p, rng, top, 6, "#242c44")
    masonry(p, rng, top, 7, "#3c4460")
    p.solid(thick(top, 5), "#56607c", STONE, shadow=1.5)


def lit_lamp(p: Painter, x: float, y: float) -> None:
    p.glow(x, y, 62, faded("#ffa850", 0.42))
    with p.at(x, y):
        street_lamp(p, 44)


def bollard(p: Painter, x: float, y: float) -> None:
    p.solid(box(x - 2.6, y - 7, 5.2, 9, 2), HOOP, METAL, shadow=1.2)
    p.solid(oval(x, y - 7, 4, 2.4), "#303850", METAL)


def crate(p: Painter, x: float, y: float, size: float) -> None:
    with p.at(x, y, scale=size / 20):
        brace = thick(path("M1 -15 L19 -15 L19 -1 L1 -1 Z M1 -1 L19 -15"), 2), "#7a5c40"
        p.solid(box(0, -16, 20, 16), "#463424", STONE, [brace], shadow=2)
        boards = [(box(left, -25, 0.5, 9), HOOP) for left in (5, 10, 15)]
        p.solid(box(0, -25, 20, 9), "#84684c", STONE, boards, shadow=0)


def barrel(p: Painter, x: float, y: float) -> None:
    with p.at(x, y):
        hoops = thick(path("M-8 -12 Q0 -8 8 -12 M-8 -5 Q0 -1 8 -5"), 1.2), HOOP
        staves = path("M-6 -16 Q-9 -8 -6 0 Q0 4 6 0 Q9 -8 6 -16 Z")
        p.solid(staves, "#745236", MATTE, [hoops], shadow=1.6)
        p.solid(oval(0, -16, 6, 3), "#84684c", STONE)


def dinghy(p: Painter, x: float, y: float, turn: float, color: str) -> None:
    with p.at(x, y, turn):
        gunwale = path("M-22 -6 Q6 -13 26 -1 Q6 11 -22 6 Z")
        with p.at(0, 4):
            p.stroke(gunwale, faded(FOAM, 0.25), 3, 1)
            p.solid(gunwale, color, shadow=2)
        p.fill(gunwale, "#2c221e")
        for thwart in (-19, -6, 8):
            p.solid(box(thwart, -7, 4, 13), TIMBER, STONE)
        p.solid(thick(gunwale, 1.8), "#8c8490")
        p.solid(thick(line((-15, 2), (17, -3)), 1.3), "#84684c")


def rocks(p: Painter, rng: Random, spine: list[tuple[float, float, float]]) -> None:
    """Boulders heaped around each (x, y, spread), with surf at their feet."""
    heap: list[Point] = [
        (x + rng.uniform(-spread, spread), y + rng.uniform(-spread, spread) * 0.6)
        for x, y, spread in spine
        for _ in range(int(spread**1.5 / 11) + 1)
    ]
    for x, y in heap:
        p.stroke(oval(x, y + 6, 19, 10), faded(FOAM, 0.17), 1.6, 1)
    for x, y in sorted(heap, key=lambda place: place[1]):
        rock(p, rng, x, y, rng.uniform(10, 20))


def hotel_quay(p: Painter, rng: Random) -> None:
    quay(p, rng, path("M-10 -10 L268 -10 L268 92 Q268 128 226 128 L-10 128 Z"))
    with p.at(0, 44):
        terrace(p, rng, -8, 236, lit_share=0.2)
    with p.at(0, 102):
        terrace(p, rng, -14, 50)
        terrace(p, rng, 176, 230)
    with p.at(120, 104):
        hotel(p, rng, lit_share=0.6)
    for x in (44, 206):
        lit_lamp(p, x, 122)
    for x, width in ((44, 7), (120, 16), (206, 7)):
        glimmer(p, x, 150, width, 70, faded(LAMPLIGHT, 0.7))
    dinghy(p, 160, 172, 8, "#34506c")


def lighthouse_point(p: Painter, rng: Random) -> None:
    x, y = LIGHTHOUSE_LAMP
    glimmer(p, x, 196, 11, 100, faded(LAMPLIGHT, 0.7))
    spine = [(890, 20, 70), (880, 90, 56), (830, 130, 44), (790, 160, 40), (712, 176, 8)]
    rocks(p, rng, [*spine, (880, 200, 10)])
    with p.at(x, y + LIGHTHOUSE_LAMP_HEIGHT):
        p.solid(oval(0, 5, 25, 11), "#2c3450", STONE, shadow=3)
        p.solid(oval(0, 0, 25, 10), "#56607c", STONE)
        lighthouse(p)


def pier(p: Painter, rng: Random) -> None:
    dinghy(p, 96, 764, -6, "#6c3838")
    dinghy(p, 196, 866, 14, "#34605c")
    for left, top, width, depth in ((-4, 790, 236, 40), (60, 830, 56, 76)):
        p.fill(box(left, top + 12, width, depth), faded(SHADOW, 0.75), 5)
        for x in range(left + 8, left + width, 44):
            p.stroke(oval(x, top + depth + 14, 7, 2.6), faded(FOAM, 0.25), 1, 0.5)
            p.solid(box(x - 3, top + depth - 4, 6, 19, 2), "#30261f")
        for x in range(left, left + width, 8):
            plank = box(x, top + rng.uniform(-1, 1), 7.3, depth + rng.uniform(0, 2), 0.8)
            grain = [(box(x + rng.uniform(1, 6), top, 0.4, depth), "#140c0850") for _ in range(3)]
            p.solid(plank, mixed(TIMBER, "#2c2c3c", rng.uniform(0.1, 0.7)), STONE, grain)
    crate(p, 14, 818, 24)
    barrel(p, 52, 812)
    for x in (130, 176):
        bollard(p, x, 796)
    p.stroke(path("M130 791 Q130 772 121 763"), "#a09078", 0.8)
    lit_lamp(p, 216, 816)
    glimmer(p, 232, 846, 7, 50, faded(LAMPLIGHT, 0.7))


def cargo_quay(p: Painter, rng: Random) -> None:
    rocks(p, rng, [(676, 892, 26), (890, 752, 20)])
    quay(
        p,
        rng,
        path("M700 920 L700 862 Q700 842 720 834 L832 782 Q842 778 856 778 L920 778 L920 920 Z"),
    )
    for x, y in ((716, 856), (766, 826), (850, 792)):
        bollard(p, x, y)
    for x, y, size in ((856, 846, 28), (828, 860, 24), (862, 822, 19), (866, 884, 22)):
        crate(p, x, y, size)
    for x, y in ((770, 872), (786, 878), (774, 888)):
        barrel(p, x, y)
    lit_lamp(p, 808, 816)


def harbour(p: Painter) -> None:
    rng = Random(5)
    p.fill(box(0, 0, 900, 900), radial(450, 420, 420, "#6a9ee030", "#6a9ee018", "#6a9ee000"))
    for corner in (hotel_quay, lighthouse_point, pier, cargo_quay):
        corner(p, rng)
    p.fill(box(0, 0, 900, 900), radial(450, 450, 660, *["#040a1800"] * 3, "#040a1870"))


def beam(p: Painter) -> None:
    """Two opposite shafts of light from the middle of the picture."""
    across, down = places(p)
    along = np.abs(across - p.width / 2) / (p.width / 2)
    off_axis = np.abs(down - p.height / 2) / (3 + along * (p.height / 2 - 3))
    strength = (1 - along) ** 1.6 * (1 - ramp(off_axis, 0.25, 1))
    p.paste(colored(strength, "#ffd890", "#fff4d8", alpha=0.62 * strength))


SHEETS: list[Sheet] = [Still("harbour", 900, 900, harbour), Still("beam", 600, 80, beam)]
