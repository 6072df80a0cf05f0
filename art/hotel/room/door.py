"""The door, its key and the corridor behind it."""

from math import cos, sin, tau

import bpy

from art.hotel import palette, plan
from art.hotel.cues import Cue
from art.hotel.materials import glowing, matte, polished
from art.hotel.room import lamps, ornaments, shell
from art.hotel.shapes import Group, rounded, spread
from art.hotel.textures import canvas, lettering, paintings, patterns

SWING_DEGREES = -66
LOCK_X = 0.085 - plan.DOOR_WIDTH / 2
CORRIDOR_WIDTH = 2.0
CORRIDOR_LENGTH = 8.0


def key(place: Group) -> None:
    """A brass key, upright, with its bow at the origin and its bit below."""
    brass = palette.brass()
    for x, z in ((-0.011, 0), (0.011, 0), (0, 0.016)):
        place.ring(brass, 0.011, 0.003, (x, 0, z))
    shank = [(0, -0.108), (0.0042, -0.106), (0.0042, -0.032), (0.008, -0.028), (0.0042, -0.024)]
    place.lathe(brass, [*shank, (0.007, -0.017), (0.003, -0.006)])
    for z, length in ((-0.099, 0.022), (-0.092, 0.013), (-0.085, 0.022)):
        place.box(brass, (length, 0.004, 0.0075), (length / 2, 0, z), 0.001)


def key_tag(place: Group) -> None:
    """The room's number on an enamel plate, which hangs from a ring at the origin."""
    place.ring(palette.brass(), 0.012, 0.0014)
    place.box(palette.brass(), (0.07, 0.003, 0.048), (0, 0, -0.033), 0.0014)
    place.card(matte(lettering.key_tag), 0.062, 0.04, (0, -0.0017, -0.033))


def room_number(place: Group) -> None:
    """Brass figures on an oval plate."""
    plate = place.group(scale=(1.55, 1, 1))
    plate.group(tilt=90).lathe(palette.iron(), [(0.095, 0), (0.095, 0.005), (0, 0.005)])
    plate.ring(palette.brass(), 0.095, 0.005, (0, -0.005, 0))
    figures = bpy.data.curves.new("number", "FONT")
    figures.body, figures.size, figures.extrude, figures.bevel_depth = "587", 0.135, 0.003, 0.0015
    figures.font = bpy.data.fonts.load(str(canvas.font(canvas.ROMAN, 1).path))
    figures.align_x = "CENTER"
    place.group((0, -0.009, -0.04), tilt=90).add(figures, (0, 0, 0), palette.gilt())


def leaf(place: Group) -> None:
    """Four panels, a knob and a lock."""
    brass, width, height = palette.brass(), plan.DOOR_WIDTH, plan.DOOR_HEIGHT
    place.box(
        palette.mahogany(), (width - 0.008, 0.044, height - 0.014), (0, 0.022, height / 2 + 0.005)
    )
    for x in (-0.18, 0.18):
        for z, tall in ((0.52, 0.52), (1.24, 0.52)):
            shell.panel(place, 0.22, tall, (x, 0, z))
    shell.panel(place, 0.58, 0.28, (0, 0, 1.8))
    place.box(brass, (0.06, 0.008, 0.24), (LOCK_X, 0, 0.98))
    knob = rounded(
        [(0.024, 0), (0.008, 0.008), (0.008, 0.03), (0.036, 0.04), (0.03, 0.068), (0, 0.07)]
    )
    place.group((LOCK_X, 0, 1.04), tilt=90).lathe(brass, knob)
    place.ball(palette.iron(), 0.009, (LOCK_X, 0, 0.93))
    place.box(palette.iron(), (0.008, 0.01, 0.025), (LOCK_X, 0, 0.915), 0)
    place.box(palette.gilt(), (width - 0.08, 0.004, 0.13), (0, 0, 0.1), 0.001)


def architrave(place: Group) -> None:
    width, height, wood = plan.DOOR_WIDTH, plan.DOOR_HEIGHT, palette.mahogany()
    for side in (-1, 1):
        # Two millimetres proud of the opening: faces that coincide render black.
        x = side * (width / 2 + 0.058)
        place.box(wood, (0.12, 0.09, height), (x, 0, height / 2))
        place.box(wood, (0.135, 0.12, 0.22), (x, 0, 0.11))
        for reed in (-0.03, 0, 0.03):
            place.tube(wood, [(x + reed, -0.043, 0.2), (x + reed, -0.043, height)], 0.012)
    for wider, depth, tall, z in (
        (0.26, 0.1, 0.15, 0.075),
        (0.32, 0.15, 0.03, 0.16),
        (0.38, 0.2, 0.03, 0.19),
    ):
        place.box(wood, (width + wider, depth, tall), (0, 0, height + z), 0.008)


def door(place: Group) -> None:
    """The room's own door: shut, or swung out with the key in its lock."""
    architrave(place)
    hinge = plan.DOOR_WIDTH / 2
    shut = place.group(thing="door", unless=Cue.DOOR_OPEN)
    ajar = place.group((hinge, 0.04, 0), turn=SWING_DEGREES, when=Cue.DOOR_OPEN).group(
        (-hinge, 0, 0)
    )
    for state in (shut, ajar):
        leaf(state)
        room_number(state.group((0, -0.009, 1.8)))
    key(ajar.group((LOCK_X, -0.13, 0.93), tilt=90, scale=2).group(turn=90))
    key_tag(ajar.group((LOCK_X, -0.15, 0.89), turn=70, scale=2.2))
    ajar.light(palette.LAMPLIGHT, 5, (0.05, -0.45, 1.25), 0.1)
    shut.box(glowing("#ffb860", 3), (plan.DOOR_WIDTH, 0.01, 0.012), (0, 0.02, 0.005), 0)
    corridor(place.group((0, 0.05, 0), when=Cue.DOOR_OPEN))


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


def corridor(place: Group) -> None:
    """A lit passage that runs straight away from the door."""
    half, length = CORRIDOR_WIDTH / 2, CORRIDOR_LENGTH
    size = (CORRIDOR_WIDTH, length + 0.1, 0.1)
    place.box(polished(patterns.floorboards, 0.25, (0.5, 0.5)), size, (0, length / 2, -0.05), 0)
    place.box(matte("#e0d4b8"), size, (0, length / 2 + 0.06, plan.HEIGHT + 0.05), 0)
    for colour, width, z in (
        ("#1f4a44", 1.2, 0.004),
        ("#c9a050", 1.06, 0.005),
        ("#1f4a44", 1, 0.006),
    ):
        place.box(matte(colour), (width, length - 0.3, 0.004), (0, length / 2, z), 0)
    for y in (1.4, 4.0, 6.6):
        lamps.pendant(place.group((0, y - 0.5, plan.HEIGHT)), 60)
    end = place.group((-half, length, 0))
    sides = place.group((-half, 0, 0), turn=90), place.group((half, length, 0), turn=-90)
    for wall, run in ((end, CORRIDOR_WIDTH), (sides[0], length), (sides[1], length)):
        shell.paper(wall, (0, run), (0, plan.HEIGHT), patterns.corridor_paper)
        shell.wainscot(wall, 0, run)
        shell.cornice(wall, run)
    for wall in sides:
        for x in (2.4, 5.6):
            architrave(wall.group((x, -0.02, 0)))
            leaf(wall.group((x, -0.05, 0)))
        ornaments.framed(wall.group((4, 0, 1.65)), paintings.fern, 0.36, 0.5)
    ornaments.framed(end.group((half, 0, 1.75)), paintings.sea_chart, 0.9, 0.68)
    potted_palm(end.group((half - 0.3, -0.6, 0)))
