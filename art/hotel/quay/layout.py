"""The quay at sunrise, with the steamer alongside. Ahead from the hotel is +y."""

import random
from dataclasses import replace
from itertools import product

from art.hotel.cues import Cue
from art.hotel.materials import haze
from art.hotel.outside import ships
from art.hotel.outside.daylight import DAWN, painted
from art.hotel.outside.harbour import bearing, harbour
from art.hotel.quay import people
from art.hotel.shapes import Group, rounded, spread
from art.hotel.textures import skies

HEIGHT = 1.5
EDGE = 18
IN_SHADE = replace(DAWN, light="#a08898", shadow="#584c6c")
STONES = ("#a89c94", "#9c928e", "#b0a298", "#948c8c")


def _paving(place: Group) -> None:
    chance = random.Random(3)
    place.box(painted("#403840", IN_SHADE), (24, 9, HEIGHT), (0, EDGE - 4.5, -HEIGHT / 2 - 0.02), 0)
    for row, column in product(range(14), range(-9, 10)):
        at = ((column + row % 2 / 2) * 0.9, EDGE - 0.3 - row * 0.6, -0.05)
        place.box(painted(chance.choice(STONES), IN_SHADE), (0.87, 0.57, 0.1), at, 0)


def _fittings(place: Group) -> None:
    """A street lamp, bollards, the steamer's rope and her gangway."""
    iron, wood = painted("#34303c", IN_SHADE), painted("#a87850", IN_SHADE)
    post = place.group((-3.3, EDGE - 0.6, 0))
    post.lathe(iron, [(0.16, 0), (0.13, 0.5), (0.06, 0.7), (0.04, 2.7), (0.14, 2.78), (0, 2.78)])
    post.lathe(iron, [(0.24, 3.12), (0.05, 3.3), (0, 3.45)], sides=6)
    ships.lantern(post, DAWN, (0, 0, 2.95), 0.15)
    for x in (-5.2, 0.9):
        bollard = rounded([(0.17, 0), (0.12, 0.3), (0.22, 0.38), (0.18, 0.48), (0, 0.5)])
        place.lathe(iron, bollard, (x, EDGE - 0.3, 0))
    place.tube(wood, rounded([(0.9, EDGE - 0.3, 0.3), (1.7, 20, 0.6), (2.6, 23, 1.7)]), 0.025)
    gangway = place.group((2.6, EDGE - 0.8, 0.05), turn=-32, tilt=12)
    gangway.box(wood, (0.9, 5.4, 0.07), (0, 2.7, 0), 0)
    for x in (-0.45, 0.45):
        gangway.tube(wood, [(x, 0, 0.85), (x, 5.4, 0.85)], 0.022)
        for y in spread(0, 5.4, 6):
            gangway.tube(wood, [(x, y, 0), (x, y, 0.85)], 0.02)


def build(place: Group) -> None:
    harbour(place, DAWN)
    ships.schooner(place.group(bearing(-1.5, 90), turn=-10), DAWN)
    ships.steamer(place.group((10.5, 24, 0), scale=(-0.92, 0.92, 0.92)), DAWN)
    quay = place.group((0, 0, HEIGHT))
    _paving(quay)
    _fittings(quay)
    meeting = quay.group((-1, EDGE - 1.4, 0))
    people.running(meeting.group(unless=Cue.REUNITED))
    people.embracing(meeting.group(when=Cue.REUNITED))
    meeting.card(haze(skies.warm_halo, 0.5), 7, 6, (0, 1.6, 1.4))
