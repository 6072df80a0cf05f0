"""The steamer under way, and each way in which she can be lost. Ahead from the hotel is +y."""

import random
from dataclasses import replace
from math import atan2, degrees, dist

from art.hotel.cues import Cue, setting
from art.hotel.materials import glowing, haze, shaft_of_light
from art.hotel.outside import ships
from art.hotel.outside.daylight import NIGHT, painted
from art.hotel.outside.harbour import CHANNELS, ROOF_LAMP, bearing, harbour
from art.hotel.shapes import Group, Point
from art.hotel.textures import skies

IN_THE_BEAM = replace(NIGHT, light="#ffecc8", shadow="#6c6880")
UNDER_A_FLARE = replace(NIGHT, light="#ffb8a0", shadow="#6c4460")
STEAMER_SCALE = 0.92
# How far out the beam meets the water, on each of the chart's lines.
BEAM_METRES = (62, 52, 66, 70, 108)


def _beam(place: Group, line: int) -> None:
    angle, reach = CHANNELS[line - 1], BEAM_METRES[line - 1]
    (x, y, z), pool = ROOF_LAMP, bearing(angle, reach * 1.25)
    dip = degrees(atan2(z, dist((x, y), pool[:2])))
    heading = degrees(atan2(pool[0] - x, pool[1] - y))
    cone = place.group(ROOF_LAMP, turn=-heading, tilt=-90 - dip)
    profile = [(0.35, 0), (4.2, dist(ROOF_LAMP, pool))]
    cone.lathe(shaft_of_light("#ffdc90", 0.34), profile, sides=48)
    lane = place.group(bearing(angle, reach * 0.85, 0.05), turn=-angle, tilt=-90)
    lane.card(haze(skies.warm_halo, 1.2), 11, reach * 1.3)


def _spray(place: Group, count: int, height: float) -> None:
    chance = random.Random(4)
    for _ in range(count):
        up = chance.random() ** 2
        at = (chance.gauss(0, 1 + up), chance.gauss(0, 0.9), up * height)
        place.ball(painted("#ffffff", NIGHT), chance.uniform(0.02, 0.09) * (1.2 - up), at)


def _wake(place: Group) -> None:
    """Foam that spreads astern from the bow."""
    chance = random.Random(8)
    for _ in range(260):
        astern = chance.random() ** 1.6
        aside = chance.choice((-1, 1)) * (0.3 + 4.2 * astern**0.5 + chance.gauss(0, 0.25))
        foam = place.group((8.4 - 24 * astern, aside, 0), scale=(3, 1, 0.35))
        foam.ball(painted("#ffffff", IN_THE_BEAM), chance.uniform(0.05, 0.2) * (1.2 - astern))


def _wreck(
    place: Group, at: Point, turn: float, heel: float, pitch: float, funnel: float = -6
) -> Group:
    """The steamer where she has struck, under a distress flare. Returns her frame on the water."""
    afloat = place.group(at, turn=turn)
    ships.steamer(afloat.group(tilt=heel, roll=-pitch, scale=STEAMER_SCALE), UNDER_A_FLARE, funnel)
    flare = place.group((at[0] - 5, at[1] + 3, 12.5))
    flare.ball(glowing("#ff3018", 30), 0.3)
    flare.card(haze(skies.red_halo, 1.4), 16, 16, (0, -1, 0))
    return afloat


def _aground(place: Group) -> None:
    afloat = _wreck(place, bearing(-22, 60, 0.5), -25, 24, 5)
    afloat.group((4, 0, -0.7), scale=(13, 6, 0.8)).ball(painted("#c8a878", NIGHT), 1)
    _spray(afloat.group((-7, -2.5, -0.5)), 300, 2)


def _on_the_teeth(place: Group) -> None:
    afloat = _wreck(place, (-17.5, 49.5, -0.1), -28, 13, 15)
    _spray(afloat.group((6, -2, 0)), 600, 5)


def _into_the_schooner(place: Group) -> None:
    """The rising tide has swung the schooner across the third line."""
    afloat = _wreck(place, (-13.5, 70, 0), -28, 8, 3)
    _spray(afloat.group((8, -1.5, 0)), 500, 4)
    ships.schooner(place.group((4.5, 66, 0), turn=8, tilt=-12, roll=5), UNDER_A_FLARE)


def _under_the_cable(place: Group) -> None:
    afloat = _wreck(place, bearing(22.5, 101), -145, -9, 2, funnel=-58)
    chance = random.Random(9)
    for _ in range(160):
        at = (chance.gauss(-2, 1.5), chance.gauss(0, 1), 8 + chance.gauss(0, 1.2))
        afloat.ball(glowing("#ffe090", 14), chance.uniform(0.02, 0.07), at)


WRECKS = {1: _aground, 2: _on_the_teeth, 3: _into_the_schooner, 5: _under_the_cable}


def build(place: Group) -> None:
    harbour(place, NIGHT)
    at_anchor = place.group(when=Cue.UNDER_WAY).group(
        bearing(-1.5, 90), turn=-10, unless=setting("wreck", 3)
    )
    ships.schooner(at_anchor, NIGHT)
    for line in range(1, len(CHANNELS) + 1):
        _beam(place.group(when=setting("aim", line)), line)
    for line, wreck in WRECKS.items():
        wreck(place.group(when=setting("wreck", line)))
    # The film moves this group. It stands where the film ends.
    voyager = place.group(
        (6.6, 39, 0), turn=-100, scale=STEAMER_SCALE, thing="voyager", when=setting("aim", 4)
    )
    ships.steamer(voyager, IN_THE_BEAM)
    _wake(voyager)
