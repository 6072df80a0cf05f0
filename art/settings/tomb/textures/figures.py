"""The people, animals and plants of the paintings. Each stands on the brush and faces right."""

from math import cos, radians, sin

from art.settings.tomb.textures import signs
from art.settings.tomb.textures.brush import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    OCHRE,
    RED,
    SKIN,
    TURQUOISE,
    WHITE,
    Brush,
    Spots,
)

# An arm's elbow and hand, measured from the waist.
HANGING = ((-0.125, 0.06), (-0.115, -0.09))
REACHING = ((0.17, 0.09), (0.3, 0.15))
RAISED = ((0.18, 0.27), (0.2, 0.43))
WRITING = ((0.15, 0.07), (0.23, 0.04))
GINGER = "#d98a34"


def _head(brush: Brush, skin: str, *, long_hair: bool, asleep: bool) -> None:
    face = [(-0.03, -0.03), (0.022, -0.03), (0.024, 0.015), (0.058, 0.022), (0.062, 0.05)]
    brush.shape(skin, [*face, (0.078, 0.058), (0.058, 0.095), (0.05, 0.13), (-0.04, 0.12)])
    hem = -0.08 if long_hair else 0.01
    wig = [(0.075, 0.11), (0.04, 0.165), (-0.07, 0.16), (-0.085, 0.05), (-0.085, hem)]
    brush.blob(INK, [*wig, (-0.01, hem - 0.01), (0, 0.06), (0.005, 0.11)])
    brush.line(RED if long_hair else WHITE, [(-0.068, 0.112), (0.048, 0.128)], 0.011)
    brush.line(INK, [(0.042, 0.042), (0.06, 0.039)], 0.004)
    if asleep:
        brush.line(INK, [(0.02, 0.088), (0.035, 0.08), (0.052, 0.088)], 0.006)
    else:
        brush.oval(WHITE, 0.035, 0.088, 0.018, 0.009)
        brush.oval(INK, 0.038, 0.088, 0.005)


def _upper_body(
    brush: Brush, arm: Spots, skin: str, *, gown: bool = False, asleep: bool = False
) -> None:
    brush.limb(skin, [(-0.1, 0.2), *HANGING], 0.038)
    brush.limb(skin, [(0.1, 0.2), *arm], 0.038)
    brush.shape(skin, [(-0.05, 0), (0.05, 0), (0.065, 0.12), (0.11, 0.225), (-0.11, 0.225)])
    if gown:
        brush.shape(WHITE, [(-0.05, 0), (0.05, 0), (0.07, 0.13), (0.06, 0.22), (-0.075, 0.22)])
    for radius, colour in ((0.085, TURQUOISE), (0.066, GOLD), (0.048, RED)):
        rim = [radians(180 + 15 * n) for n in range(13)]
        brush.shape(colour, [(radius * cos(a), 0.23 + radius * sin(a)) for a in rim])
    _head(brush.at(0, 0.245, 1.1, turn=-32 if asleep else 0), skin, long_hair=gown, asleep=asleep)


def _legs(brush: Brush, skin: str) -> None:
    for hip, heel in ((-0.025, -0.1), (0.025, 0.09)):
        shin = [(hip - 0.04, 0.5), ((hip + heel) / 2 - 0.04, 0.22), (heel - 0.015, 0.05)]
        foot = [(heel - 0.025, 0), (heel + 0.11, 0), (heel + 0.02, 0.045)]
        brush.shape(skin, [*shin, *foot, ((hip + heel) / 2 + 0.035, 0.27), (hip + 0.04, 0.5)])


def walker(brush: Brush) -> None:
    """Somebody in a kilt, one unit tall."""
    _legs(brush, SKIN)
    brush.shape(WHITE, [(-0.052, 0.57), (0.052, 0.57), (0.13, 0.34), (-0.09, 0.35)])
    for x in (-0.04, 0.01, 0.06):
        brush.line(OCHRE, [(0.03, 0.55), (x, 0.36)], 0.004)
    _upper_body(brush.at(0, 0.57), REACHING, SKIN)


def bearer(brush: Brush, gift: signs.Sign, colour: str) -> None:
    """Somebody who carries a gift on a dish."""
    walker(brush)
    signs.bowl(brush.at(0.31, 0.75, 0.2), OCHRE)
    gift(brush.at(0.31, 0.86, 0.19), colour)


def scribe(brush: Brush) -> None:
    """The tomb's owner in her white gown, with her pen held out."""
    _legs(brush, GINGER)
    gown = [(-0.052, 0.57), (0.052, 0.57), (0.08, 0.42), (0.135, 0.08), (-0.135, 0.08)]
    brush.shape(WHITE, [*gown, (-0.085, 0.45)])
    for x in (0.02, 0.06):
        brush.limb(RED, [(0, 0.56), (x, 0.42), (x * 1.3, 0.24)], 0.012)
    brush.limb(GOLD, [(0.27, 0.68), (0.4, 0.86)], 0.012)
    _upper_body(brush.at(0, 0.57), REACHING, GINGER, gown=True)


def pupil(brush: Brush, arm: Spots = WRITING, *, asleep: bool = False) -> None:
    """Somebody kneeling, with a writing board."""
    brush.blob(SKIN, [(-0.17, 0), (-0.15, 0.05), (0.2, 0.1), (0.26, 0), (0.1, -0.005)])
    brush.blob(WHITE, [(-0.12, 0.03), (-0.07, 0.2), (0.06, 0.17), (0.24, 0.1), (0.18, 0.03)])
    brush.at(0.23, 0.16, turn=24).box(OCHRE, -0.09, -0.012, 0.1, 0.012)
    _upper_body(brush.at(0, 0.16), arm, SKIN, asleep=asleep)


def cat(brush: Brush) -> None:
    """The scribe's ginger cat, sitting, one unit tall."""
    tail = [(-0.2, 0.05), (-0.42, 0.07), (-0.52, 0.22), (-0.46, 0.38), (-0.52, 0.5)]
    brush.limb(GINGER, tail, 0.06)
    back = [(-0.33, -0.03), (-0.33, 0.3), (-0.05, 0.55), (0.02, 0.76), (0.24, 0.72), (0.27, 0.45)]
    brush.blob(GINGER, [*back, (0.12, 0.2), (0.14, -0.03)])
    brush.limb(GINGER, [(0.18, 0.42), (0.19, 0.04), (0.26, 0.035)], 0.07)
    for x in (0.06, 0.22):
        brush.shape(GINGER, [(x - 0.06, 0.82), (x - 0.02, 1.02), (x + 0.07, 0.85)])
    brush.oval(GINGER, 0.15, 0.77, 0.16, 0.125)
    for x, y in ((-0.27, 0.2), (-0.21, 0.33), (-0.11, 0.44)):
        brush.line(RED, [(x, y), (x + 0.13, y - 0.07)], 0.03)
    brush.limb(TURQUOISE, [(0.03, 0.63), (0.23, 0.6)], 0.035)
    for x in (0.11, 0.23):
        brush.oval(INK, x, 0.79, 0.022, 0.014)
    brush.oval(RED, 0.18, 0.73, 0.014)


def reeds(brush: Brush) -> None:
    """A clump of papyrus, one unit tall."""
    for turn, tall in ((-24, 0.62), (24, 0.62), (-12, 0.8), (12, 0.8), (0, 0.92)):
        stem = brush.at(0, 0, turn=turn)
        stem.limb(GREEN, [(0, 0), (0, tall)], 0.012)
        fan = [(0, -0.05), (-0.03, 0.04), (-0.09, 0.1), (0, 0.13), (0.09, 0.1), (0.03, 0.04)]
        stem.at(0, tall).shape(GREEN, fan)
        stem.at(0, tall).line(OCHRE, fan[2:5], 0.016)


def boat(brush: Brush) -> None:
    """A reed boat, two units long."""
    hull = [(-1.05, 0.42), (-0.8, 0.02), (0, -0.08), (0.8, 0.02), (1.05, 0.42), (0.7, 0.14)]
    brush.blob(GREEN, [*hull, (0, 0.12), (-0.7, 0.14)])
    for x in (-0.5, -0.25, 0, 0.25, 0.5):
        brush.limb(OCHRE, [(x, -0.02 + x * x / 6), (x, 0.12)], 0.025)
    for facing in (-1, 1):
        signs.lotus(brush.at(facing * 1.0, 0.39, 0.24, turn=-facing * 30), BLUE)


def winged_sun(brush: Brush) -> None:
    """A red sun between wings, two units across and centred on the brush."""
    for facing in (-1, 1):
        wing = brush.at(0, 0, facing=facing)
        for reach, drop, colour in ((1, 0.3, BLUE), (0.76, 0.21, TURQUOISE), (0.5, 0.12, GOLD)):
            for n in range(13, 0, -1):
                x, y = reach * n / 13, 0.12 - drop * (1.05 - (n / 13) ** 3 * 0.8)
                wing.shape(colour, [(x * 0.8 - 0.08, 0.13), (x * 0.9, 0.13), (x, y), (x - 0.07, y)])
    brush.oval(GOLD, 0, 0, 0.17)
    brush.oval(RED, 0, 0, 0.135)
