"""The three cocks that share out the steam, and the dynamo that it can drive."""

from itertools import product
from math import cos, sin, tau

from art.hotel import palette
from art.hotel.cues import Cue, setting
from art.hotel.fittings import machinery, signs
from art.hotel.materials import glowing, polished
from art.hotel.shapes import Group, spread

# Across and up the wall, in metres.
COCKS = {"left": (-0.85, 1.08), "middle": (0, 0.66), "right": (0.85, 1.08)}
OUTLETS = {"HEATING": -1.25, "LAUNDRY": -0.42, "DYNAMO": 0.42, "ROOF HATCH": 1.25}
GAUGE_HEIGHT = 2.08


def _cock(place: Group, name: str) -> None:
    """A pointer that lies along whichever pipe it opens."""
    place.ball(palette.brass(), 0.1)
    machinery.drum(place, palette.brass(), 0.06, 0.14)
    arrow = [
        (-0.1, -0.03),
        (0.15, -0.022),
        (0.15, -0.07),
        (0.27, 0),
        (0.15, 0.07),
        (0.15, 0.022),
        (-0.1, 0.03),
    ]
    for position, roll in enumerate((180, 0)):
        place.group((0, -0.14, 0), roll=roll, when=setting(name, position)).slab(
            palette.red_paint(), arrow, 0.025
        )
    place.ball(palette.steel(), 0.024, (0, -0.155, 0))


def manifold(place: Group) -> None:
    copper, radius, near, far = palette.copper(), 0.036, -0.22, -0.1
    (left, high), (_, low), (right, _) = COCKS.values()
    heating, laundry, dynamo, hatch = OUTLETS.values()
    top = 3.0
    runs = (
        [(-2.4, near, 0.25), (0, near, 0.25), (0, near, low)],
        [(left, near, high), (left, near, low), (right, near, low), (right, near, high)],
        [(left, near, high), (heating, near, high), (heating, near, top)],
        [(right, near, high), (hatch, near, high), (hatch, near, top)],
        [
            (left, near, high),
            (-0.2, near, high),
            (-0.2, near, 1.36),
            (dynamo, near, 1.36),
            (dynamo, near, top),
        ],
        [
            (right, near, high),
            (0.5, near, high),
            (0.14, far, high),
            (0.14, far, 1.6),
            (laundry, far, 1.6),
            (laundry, far, top),
        ],
    )
    plate = polished("#16241f", 0.5)
    place.box(plate, (3.2, 0.04, 1.95), (0, -0.02, 1.4), 0.01)
    place.frame(palette.old_iron(), 3.2, 1.95, (0, -0.04, 1.4), 0.06)
    for x, z in product(spread(-1.52, 1.52, 14), (0.5, 2.3)):
        place.ball(palette.brass(), 0.014, (x, -0.04, z))
    for corners in runs:
        machinery.pipe(place, copper, corners, radius)
    for name, (x, z) in COCKS.items():
        _cock(place.group((x, near, z), thing=f"cock-{name}"), name)
        place.tube(palette.steel(), [(x, -0.06, z), (0, -0.06, low - 0.02)], 0.009)
    for n, (name, x) in enumerate(OUTLETS.items()):
        gauge = place.group((x, near - radius, GAUGE_HEIGHT), thing="gauges")
        machinery.gauge(gauge.group(thing=f"gauge-{n}"), 0.13, setting("outlet", n))
        signs.plate(gauge.group((0, -0.02, -0.24)), name, 0.5, 0.11)


def dynamo(place: Group) -> None:
    """A steam cylinder and flywheel, belted to a coil, under the roof lamp's telltale."""
    green, steel = palette.green_paint(), palette.steel()
    place.box(palette.brick(), (2.3, 0.7, 0.25), (0, -0.4, 0.125), 0.02)
    wheel = place.group((-0.45, -0.6, 0.98))
    machinery.spoked_wheel(wheel, palette.red_paint(), 0.64)
    wheel.ring(steel, 0.68, 0.03)
    wheel.ball(steel, 0.06, (0, -0.09, 0))
    cylinder = [
        (0.2, 0),
        (0.2, 0.05),
        (0.15, 0.06),
        (0.15, 0.5),
        (0.19, 0.51),
        (0.19, 0.56),
        (0, 0.6),
    ]
    place.lathe(palette.brass(), cylinder, (-0.9, -0.2, 1.55))
    for x in (-0.35, 0.35):
        place.tube(green, [(-0.45 + x, -0.45, 0.25), (-0.45, -0.45, 0.98)], 0.06)
    machinery.pipe(
        place, palette.copper(), [(-0.9, -0.2, 0.3), (-0.9, -0.2, 2.55), (-2.4, -0.2, 2.55)], 0.036
    )
    coil = place.group((0.7, -0.15, 0.62))
    machinery.drum(coil, green, 0.37, 0.42)
    for angle in spread(0, tau, 9)[1:]:
        winding = coil.group((0.24 * cos(angle), 0, 0.24 * sin(angle)))
        machinery.drum(winding, palette.iron(), 0.05, 0.56)
        winding.ball(palette.brass(), 0.025, (0, -0.56, 0))
        for y in spread(-0.43, -0.54, 6):
            winding.ring(palette.copper(), 0.062, 0.012, (0, y, 0))
    for y in (-0.05, -0.23, -0.42):
        coil.ring(palette.brass(), 0.37, 0.014, (0, y, 0))
    machinery.drum(coil, steel, 0.1, 0.6)
    for start, stop in (((-0.3, 1.67), (0.73, 0.72)), ((-0.42, 0.28), (0.71, 0.52))):
        place.tube(polished("#47240f", 0.45), [(x, -0.66, z) for x, z in (start, stop)], 0.014)
    board = place.group((0.7, -0.03, 1.75))
    board.box(palette.marble(), (0.62, 0.05, 0.62), bevel=0.01)
    signs.plate(board.group((0, -0.025, -0.18)), "TO THE\nROOF LAMP", 0.42, 0.16)
    telltale = board.group((0, -0.07, 0.1), thing="telltale")
    telltale.ring(palette.brass(), 0.1, 0.018)
    telltale.group(unless=Cue.DYNAMO_RUNNING).ball(polished("#3c3428", 0.1), 0.085)
    telltale.group(when=Cue.DYNAMO_RUNNING).ball(glowing("#ffd070", 4), 0.085)
    for x in (0.62, 0.78):
        place.tube(palette.iron(), [(x, -0.03, 0.8), (x, -0.03, 3)], 0.012)
