"""What stands on the landing: the bell board, the roof hatch and the waste basket."""

import random

from art.hotel import palette
from art.hotel.corridor import guests
from art.hotel.cues import Cue, setting
from art.hotel.fittings import machinery, signs
from art.hotel.materials import glowing, matte
from art.hotel.shapes import Group, rounded
from art.hotel.textures import skies

BELL_PITCH = 0.135
HATCH_SIZE = (0.8, 0.85)
HATCH_SILL = 1.6


def _bell(place: Group) -> None:
    bell = [(0.046, -0.085), (0.03, -0.06), (0.027, -0.01), (0.008, 0), (0, 0.01)]
    place.lathe(palette.brass(), rounded(bell), (0, -0.045, 0.06))
    place.ball(palette.iron(), 0.01, (0, -0.045, -0.03))


def bell_board(place: Group) -> None:
    """A bell on a spring for each room, over its number and its push."""
    brass = palette.brass()
    place.box(palette.walnut(), (0.72, 0.04, 0.52))
    place.frame(palette.mahogany(), 0.72, 0.52, (0, -0.015, 0), 0.04)
    notice = "THE LIFT RUNS WHEN THE\nMORNING CALLS HAVE BEEN RUNG"
    signs.plate(place.group((0, -0.02, 0.185)), notice, 0.6, 0.09, signs.GILDED)
    for n, number in enumerate(guests.CARDS):
        column = place.group(((n - 2) * BELL_PITCH, -0.02, 0))
        for radius in (0.022, 0.013):
            column.ring(palette.steel(), radius, 0.002, (0, -0.035, 0.09))
        _bell(column.group(unless=Cue.PIECES_LIFTED))
        _bell(column.group(when=setting("piece", number), thing="piece"))
        signs.plate(column.group((0, 0, -0.09)), str(number), 0.095, 0.05)
        machinery.drum(column, brass, 0.038, 0.01, (0, 0, -0.185))
        column.ball(palette.china(), 0.021, (0, -0.006, -0.185))


def _hatch_leaf(place: Group) -> None:
    """An iron flap that hangs from a hinge at the origin."""
    width, height = HATCH_SIZE
    place.box(palette.green_paint(), (width, 0.03, height), (0, 0, -height / 2), 0.01)
    for x in (-0.27, 0.27):
        place.box(palette.iron(), (0.06, 0.045, height * 0.9), (x, 0, -height * 0.45))
        for z in (0.1, 0.3, 0.5, 0.7):
            place.ball(palette.brass(), 0.012, (x, -0.023, -z))
    signs.plate(place.group((0, -0.016, -height / 2)), "ROOF", 0.36, 0.14)


def roof_hatch(place: Group) -> None:
    """A flap high in the wall, at the top of a ladder, and the steam ram that lifts it."""
    (width, height), head = HATCH_SIZE, HATCH_SILL + HATCH_SIZE[1]
    machinery.ladder(
        place.group((0, -0.5, 0), tilt=-15, thing="ladder"), palette.green_paint(), 1.68
    )
    hatch = place.group(thing="hatch")
    hatch.frame(palette.old_iron(), width, height, (0, -0.01, head - height / 2), 0.09)
    hatch.card(glowing(skies.patch_of_night, 0.9), width, height, (0, -0.01, head - height / 2))
    _hatch_leaf(hatch.group((0, -0.04, head), unless=Cue.HATCH_OPEN))
    opened = hatch.group(when=Cue.HATCH_OPEN)
    _hatch_leaf(opened.group((0, -0.04, head), tilt=-72))
    foot = (0.52, -0.08, 1.35)
    for state, tip in (
        (hatch.group(unless=Cue.HATCH_OPEN), (0.39, -0.08, 1.95)),
        (opened, (0.39, -0.55, 2.27)),
    ):
        state.tube(palette.steel(), [foot, tip], 0.014)
        state.tube(
            palette.brass(), [foot, [(a + b) / 2 for a, b in zip(foot, tip, strict=True)]], 0.04
        )
    machinery.poker(
        hatch.group((-0.3, -0.04, HATCH_SILL), tilt=44, scale=0.7, when=Cue.HATCH_PROPPED)
    )
    machinery.pipe(
        place, palette.copper(), [(0.8, -0.1, 0), (0.8, -0.1, 1.2), (0.52, -0.1, 1.2), foot], 0.024
    )
    machinery.spoked_wheel(
        place.group((0.8, -0.17, 1.02), thing="valve"), palette.red_paint(), 0.08
    )


def waste_basket(place: Group) -> None:
    """With the strips of a telegram in and about it."""
    guests.basket(place, 0.17, 0.36)
    scraps, chance = place.group(unless=Cue.SCRAPS_TAKEN), random.Random(3)
    for n in range(6):
        at = (chance.uniform(-0.09, 0.09), chance.uniform(-0.1, 0), 0.37)
        strip = scraps.group(at, roll=chance.uniform(50, 130), turn=n * 9)
        strip.card(matte("#f8e8a8"), 0.24, 0.045)
    for x, y, turn in ((-0.14, -0.27, 20), (0.1, -0.3, -35)):
        scraps.group((x, y, 0.012), tilt=-80, turn=turn).card(matte("#f8e8a8"), 0.24, 0.06)
