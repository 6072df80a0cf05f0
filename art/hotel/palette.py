"""The materials that the room's furnishings share."""

from art.hotel.materials import Material, drapery, matte, polished
from art.hotel.textures import patterns

LAMPLIGHT = "#ffd6a4"
MOONLIGHT = "#86aeff"


def mahogany() -> Material:
    return polished(patterns.mahogany, 0.3, (0.8, 2.2))


def walnut() -> Material:
    return polished(patterns.walnut, 0.32, (1.1, 2.6))


def brass() -> Material:
    return polished("#eec274", 0.27, metal=0.92)


def gilt() -> Material:
    return polished("#d6a94e", 0.42, metal=0.7)


def iron() -> Material:
    return polished("#1b1917", 0.45)


def china() -> Material:
    return polished("#f1ebdd", 0.12)


def ivory_paint() -> Material:
    return polished("#d9cdb2", 0.45)


def linen() -> Material:
    return matte("#e9e3d6")


def braid() -> Material:
    return polished("#d9a948", 0.55)


def red_velvet() -> Material:
    return drapery(patterns.brocade, (11, 9))
