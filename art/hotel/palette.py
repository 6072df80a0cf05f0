"""The materials that the hotel's furnishings share."""

from art.hotel.materials import Material, drapery, matte, polished
from art.hotel.textures import patterns, surfaces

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


def floorboards() -> Material:
    return polished(patterns.floorboards, 0.3, (0.5, 0.5))


def brick() -> Material:
    return matte(surfaces.brick, (0.7, 0.7))


def marble() -> Material:
    return polished(surfaces.marble, 0.2, (0.8, 0.8))


def copper() -> Material:
    return polished("#d98a58", 0.33, metal=0.85)


def steel() -> Material:
    return polished("#9aa0a4", 0.35, metal=0.8)


def old_iron() -> Material:
    return polished(surfaces.boiler_plate, 0.42, metal=0.25)


def red_paint() -> Material:
    return polished("#a82c20", 0.35)


def green_paint() -> Material:
    return polished("#2a5844", 0.32)
