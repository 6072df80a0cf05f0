"""The lift: its doorway, gate, shaft and car. Each faces -y from the foot of the doorway."""

from itertools import pairwise
from math import cos, pi, sin

from art.hotel import palette
from art.hotel.fittings import signs
from art.hotel.materials import glowing, matte, polished, velvet
from art.hotel.room import shell
from art.hotel.shapes import Group, spread

WIDTH = 1.2
HEIGHT = 2.15
DEPTH = 1.2


def doorway(place: Group) -> None:
    """Fluted posts under a gilded sunburst."""
    wood, gilt = palette.mahogany(), palette.gilt()
    for side in (-1, 1):
        x = side * (WIDTH / 2 + 0.078)
        place.box(wood, (0.16, 0.16, HEIGHT), (x, 0, HEIGHT / 2))
        for z in (0.1, HEIGHT - 0.06):
            place.box(gilt, (0.19, 0.19, 0.1), (x, 0, z), 0.015)
        for flute in (-0.04, 0, 0.04):
            place.tube(gilt, [(x + flute, -0.08, 0.2), (x + flute, -0.08, HEIGHT - 0.15)], 0.006)
    place.box(wood, (WIDTH + 0.44, 0.2, 0.17), (0, 0, HEIGHT + 0.08), 0.012)
    signs.plate(place.group((0, -0.1, HEIGHT + 0.08)), "LIFT", 0.4, 0.11, signs.GILDED)
    fan = place.group((0, -0.03, HEIGHT + 0.17))
    arch = [(0.5 * cos(a), 0.33 * sin(a)) for a in spread(0, pi, 25)]
    fan.slab(palette.green_paint(), arch, 0.03)
    fan.tube(gilt, [(x, -0.02, z) for x, z in arch], 0.018)
    for x, z in arch[2:-1:2]:
        fan.tube(gilt, [(0, -0.02, 0), (x, -0.02, z)], 0.007)
    fan.ball(gilt, 0.07)


def gate(place: Group, reach: float) -> None:
    """A brass lattice, drawn out so far from the left post."""
    bars = spread(0.02 - WIDTH / 2, reach - WIDTH / 2, 9)
    for x in bars:
        place.box(palette.brass(), (0.014, 0.02, HEIGHT), (x, 0.02, HEIGHT / 2), 0)
    for left, right in pairwise(bars):
        for ends in ((left, right), (right, left)):
            zigzag = [(ends[n % 2], 0.02, z) for n, z in enumerate(spread(0.1, HEIGHT - 0.1, 9))]
            place.tube(palette.brass(), zigzag, 0.005)


def shaft(place: Group) -> None:
    size = (WIDTH + 0.3, DEPTH + 0.2)
    north, east, _, west = shell.sides(place.group((-size[0] / 2, 0.02, 0)), size)
    for wall, length in ((north, size[0]), (east, size[1]), (west, size[1])):
        wall.box(palette.brick(), (length, 0.02, 7), (length / 2, 0, 1.5), 0)
    for x in (-0.45, 0.45):
        place.box(palette.steel(), (0.04, 0.05, 7), (x, DEPTH + 0.18, 1.5), 0)


def car(place: Group, lit: str = "") -> None:
    """A panelled cabin with a seat and a mirror. Its lamp burns in shots with the cue `lit`."""
    wood = palette.mahogany()
    north, east, _, west = shell.sides(place.group((-WIDTH / 2, 0.1, 0)), (WIDTH, DEPTH))
    for wall in (north, east, west):
        wall.box(wood, (WIDTH, 0.02, HEIGHT), (WIDTH / 2, 0.01, HEIGHT / 2), 0)
        shell.wainscot(wall, 0, WIDTH)
        wall.card(velvet("#8c2428", "#c8584c"), 0.86, 0.85, (WIDTH / 2, -0.005, 1.52))
        wall.frame(palette.gilt(), 0.86, 0.85, (WIDTH / 2, -0.005, 1.52), 0.04)
    mirror = north.group((WIDTH / 2, -0.02, 1.52), scale=(0.75, 1, 1))
    mirror.disc(polished("#e8e4d8", 0.12, metal=1), 0.3)
    mirror.ring(palette.gilt(), 0.3, 0.02)
    north.cushion(velvet("#8c2428", "#c8584c"), (WIDTH - 0.08, 0.36, 0.14), (WIDTH / 2, -0.2, 0.48))
    for z in (-0.06, HEIGHT + 0.06):
        place.box(palette.old_iron(), (WIDTH + 0.06, DEPTH + 0.06, 0.12), (0, DEPTH / 2 + 0.1, z))
    place.box(matte("#1f4a44"), (WIDTH, DEPTH, 0.01), (0, DEPTH / 2 + 0.1, 0), 0)
    place.box(palette.red_paint(), (WIDTH, 0.12, 0.14), (0, 0.8, HEIGHT + 0.19))
    for x in (-0.06, 0, 0.06):
        place.tube(palette.steel(), [(x, 0.8, HEIGHT), (x, 0.8, HEIGHT + 3)], 0.009)
    lamp = place.group((0, 0.6, HEIGHT), when=lit)
    lamp.ball(glowing("#ffdca0", 5), 0.09).visible_shadow = False
    lamp.light(palette.LAMPLIGHT, 22, (0, 0, -0.25), 0.08)
