"""Furniture for the public rooms."""

from math import cos, pi, sin

from art.hotel import palette
from art.hotel.materials import glowing, matte, polished, velvet
from art.hotel.room import joinery
from art.hotel.shapes import Group, Point, rounded, spread
from art.hotel.textures import lettering, patterns, surfaces


def settee(place: Group) -> None:
    """Red plush, with a fluted back and a bolster at each end."""
    plush = velvet("#5c1416", "#a8402c")
    place.box(palette.mahogany(), (1.5, 0.56, 0.08), (0, 0, 0.28), 0.02)
    place.cushion(plush, (1.48, 0.56, 0.18), (0, 0, 0.39))
    for x in spread(-0.63, 0.63, 9):
        tall = 0.6 - 0.4 * x * x
        place.group((x, 0.25, 0.4 + tall / 2), tilt=-8).cushion(plush, (0.175, 0.13, tall))
    for side in (-1, 1):
        bolster = rounded([(0, -0.27), (0.1, -0.26), (0.1, 0), (0.1, 0.26), (0, 0.27)])
        place.group((side * 0.68, -0.02, 0.55), tilt=90).lathe(plush, bolster)
        place.ball(palette.braid(), 0.025, (side * 0.68, -0.29, 0.55))
        for y in (-0.22, 0.22):
            joinery.turned_leg(place.group((side * 0.68, y, 0), scale=(1.4, 1.4, 1)), 0.25)


def trunk(place: Group, size: Point, colour: str) -> None:
    """A banded trunk with the hotel's label."""
    width, depth, height = size
    place.box(polished(colour, 0.5), size, (0, 0, height / 2), 0.02)
    hide = polished(patterns.leather, 0.42, (2, 2))
    place.box(hide, (width + 0.008, depth + 0.008, 0.025), (0, 0, height * 0.72))
    for side in (-1, 1):
        place.box(hide, (0.05, depth + 0.014, height + 0.01), (side * width * 0.33, 0, height / 2))
        for z in (0.03, height - 0.03):
            corner = (side * (width / 2 - 0.028), 0.028 - depth / 2, z)
            place.box(palette.brass(), (0.07, 0.07, 0.07), corner, 0.018)
    place.box(palette.brass(), (0.06, 0.02, 0.08), (0, -depth / 2, height * 0.7))
    label = place.group((0.04, -depth / 2 - 0.002, height * 0.3), roll=-9)
    label.card(matte(lettering.luggage_label), 0.16, 0.105)


def round_window(place: Group, radius: float) -> None:
    """A bull's eye of moonlit glass."""
    paint = palette.ivory_paint()
    place.disc(glowing(surfaces.moonlit_glass, 1.3), radius, (0, -0.01, 0))
    for size, wire in ((radius, 0.05), (radius + 0.07, 0.025), (radius * 0.35, 0.014)):
        place.ring(paint, size, wire, (0, -0.02, 0))
    for angle in spread(0, 2 * pi, 9)[1:]:
        place.tube(
            paint, [(r * cos(angle), -0.02, r * sin(angle)) for r in (radius * 0.35, radius)], 0.011
        )


def bucket(place: Group) -> None:
    """A red fire bucket."""
    place.lathe(palette.red_paint(), [(0, 0), (0.1, 0), (0.14, 0.27), (0.13, 0.27), (0.125, 0.2)])
    place.lathe(matte("#b8a070"), [(0.128, 0.22), (0, 0.24)])
    place.tube(
        palette.iron(), [(0.14 * cos(a), 0, 0.26 + 0.15 * sin(a)) for a in spread(0, pi, 13)], 0.005
    )
