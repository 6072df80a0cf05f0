"""What the hotel hangs on its walls and stands on its shelves."""

import random
from math import cos, radians, sin, tau

from art.hotel import palette
from art.hotel.cues import Cue, setting
from art.hotel.materials import Drawing, matte, polished
from art.hotel.shapes import Group, Point, rounded, spread
from art.hotel.textures import paintings

PAINTING_SIZE = (1.14, 0.76)
# In degrees from upright, for each channel that the roof lamp can be laid on.
WHEEL_ROLLS = (-52, -26, 0, 26, 52)


def framed(place: Group, picture: Drawing, width: float, height: float) -> None:
    """A print in a dark frame with a gilt slip."""
    place.card(matte(picture), width, height, (0, -0.006, 0))
    place.frame(palette.gilt(), width - 0.01, height - 0.01, (0, -0.007, 0), 0.012)
    place.frame(palette.mahogany(), width + 0.012, height + 0.012, (0, -0.001, 0), 0.04)


def oil_painting(place: Group) -> None:
    """The two ships, in a beaded gilt frame under a picture light."""
    (width, height), gilt = PAINTING_SIZE, palette.gilt()
    picture = place.group(thing="painting")
    picture.group(thing="canvas").card(
        matte(paintings.night_harbour), width, height, (0, -0.012, 0)
    )
    picture.frame(gilt, width, height, (0, -0.005, 0), 0.095)
    x, z = width / 2 + 0.03, height / 2 + 0.03
    for side in (-1, 1):
        beads = [(along, side * z) for along in spread(-x, x, 58)]
        for bead_x, bead_z in beads + [(side * x, up) for up in spread(-z, z, 40)]:
            picture.ball(gilt, 0.008, (bead_x, -0.026, bead_z))
        for end in (-1, 0, 1):
            boss = picture.group((end * (x + 0.035), -0.055, side * (z + 0.035)))
            for petal in range(8):
                boss.group(roll=petal * 45, scale=(0.55, 0.5, 1)).ball(gilt, 0.022, (0, 0, 0.024))
            boss.ball(gilt, 0.015, (0, -0.006, 0))
    top = height / 2 + 0.2
    place.tube(palette.brass(), [(-0.22, -0.2, top), (0.22, -0.2, top)], 0.022)
    place.tube(
        palette.brass(),
        rounded([(0, 0, top - 0.05), (0, -0.08, top + 0.08), (0, -0.2, top)]),
        0.007,
    )
    place.group((0, -0.42, top - 0.03), tilt=32).light("#ffe4c0", 3.2, (0, 0, 0), 0.12, "AREA")


def flowers(place: Group) -> None:
    """Roses in a china vase."""
    chance = random.Random(8)
    vase = [(0.045, 0), (0.04, 0.02), (0.095, 0.12), (0.06, 0.2), (0.03, 0.23), (0.055, 0.27)]
    place.lathe(palette.china(), rounded(vase))
    place.group((0, 0, 0.13), tilt=90).ring(polished("#2f5688", 0.1), 0.079, 0.006)
    for n in range(17):
        stem = place.group((0, 0, 0.2), turn=n * 137, roll=6 + n * 2.3)
        length = chance.uniform(0.2, 0.32)
        stem.tube(matte("#35552a"), [(0, 0, 0), (0, 0, length)], 0.0025)
        blade = [(0, 0, 0.1), (0.035, 0.025, 0.15), (0.09, 0, 0.19), (0.035, -0.025, 0.15)]
        stem.mesh(matte("#3f6b34"), blade, [range(4)])
        petals = matte(chance.choice(("#e8b0a0", "#f0e0c0", "#c8484c")))

        def rose(u: float, v: float) -> Point:
            angle = u * tau * 4
            radius = (0.006 + 0.032 * u) * v**0.45 * (1 + 0.13 * sin(angle * 2.7))
            return radius * cos(angle), radius * sin(angle), v * (0.048 - 0.018 * u)

        stem.group((0, 0, length)).surface(petals, rose, (60, 4))


def globe(place: Group) -> None:
    place.lathe(
        palette.mahogany(),
        rounded([(0.08, 0), (0.075, 0.02), (0.012, 0.03), (0.025, 0.06), (0.008, 0.09)]),
    )
    axis = place.group((0, 0, 0.215), roll=23)
    axis.ball(polished(paintings.sea_chart, 0.3), 0.115)
    axis.ring(palette.brass(), 0.127, 0.005)


def candlestick(place: Group) -> None:
    stick = [
        (0.05, 0),
        (0.045, 0.012),
        (0.008, 0.025),
        (0.02, 0.07),
        (0.006, 0.12),
        (0.024, 0.14),
        (0.014, 0.16),
    ]
    place.lathe(palette.brass(), rounded(stick))
    place.lathe(matte("#efe4c8"), [(0.01, 0.15), (0.01, 0.27), (0, 0.275)])


def lifebuoy(place: Group) -> None:
    place.ring(matte("#ddd2ba"), 0.17, 0.05, (0, -0.05, 0))
    for quarter in range(4):
        arc = place.group((0, -0.05, 0), roll=45 + 90 * quarter)
        arc.tube(
            matte("#2a4470"),
            [(0.17 * sin(a), 0, 0.17 * cos(a)) for a in spread(-0.2, 0.2, 5)],
            0.054,
        )
        line = [
            (r * sin(a), 0, r * cos(a))
            for r, a in ((0.22, 0), (0.29, 0.4), (0.29, 1.17), (0.22, tau / 4))
        ]
        arc.tube(matte("#b89c68"), rounded(line), 0.006)


def ships_wheel(place: Group) -> None:
    """It steers the roof lamp. Its bound spoke points at one of five studs."""
    for aim, roll in enumerate(WHEEL_ROLLS, 1):
        stud = place.group(roll=roll)
        stud.ball(palette.brass(), 0.014, (0, 0, 0.33))
        _wheel(stud.group(when=setting("aim", aim), thing="helm"))
    _wheel(place.group(roll=WHEEL_ROLLS[0], unless=Cue.WHEEL_TURNED))
    arc = [(0.33 * sin(a), 0, 0.33 * cos(a)) for a in map(radians, spread(-58, 58, 25))]
    place.tube(palette.brass(), arc, 0.004)


def _wheel(place: Group) -> None:
    wood = palette.walnut()
    for radius, wire in ((0.19, 0.019), (0.035, 0.018)):
        place.ring(wood, radius, wire, (0, -0.025, 0))
    place.ring(palette.brass(), 0.19, 0.006, (0, -0.041, 0))
    place.ball(palette.brass(), 0.028, (0, -0.03, 0))
    spoke = rounded(
        [(0.008, 0.03), (0.016, 0.09), (0.007, 0.15), (0.008, 0.22), (0.018, 0.27), (0, 0.29)]
    )
    for n in range(8):
        place.group((0, -0.025, 0), roll=n * 45).lathe(wood, spoke, sides=12)
    for z in spread(0.225, 0.275, 7):
        place.group((0, -0.025, z), tilt=90).ring(palette.linen(), 0.012 + (z - 0.225) / 10, 0.005)


def potted_palm(place: Group) -> None:
    pot = rounded([(0.1, 0), (0.12, 0.02), (0.2, 0.25), (0.14, 0.36), (0.18, 0.4)])
    place.lathe(polished("#27506b", 0.15), pot)
    for n in range(13):
        frond, reach = place.group((0, 0, 0.35), turn=n * 137), 0.25 + n * 0.025
        spine = [(reach * t**2, 0, (1.3 - n * 0.05) * sin(t * tau / 3.3)) for t in spread(0, 1, 22)]
        frond.tube(matte("#3c5a28"), spine, 0.004)
        for step, (x, _, z) in enumerate(spine[7:]):
            for side in (-1, 1):
                tip = (x + 0.08, side * 0.17 * cos(step / 12), z - 0.04)
                frond.mesh(matte("#3f6b30"), [(x, 0, z), tip, (x + 0.03, 0, z + 0.025)], [range(3)])
