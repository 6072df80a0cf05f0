"""The doors, and the key of Room 587."""

import bpy

from art.hotel import palette, plan
from art.hotel.cues import Cue
from art.hotel.materials import glowing, matte
from art.hotel.room import shell
from art.hotel.shapes import Group, rounded
from art.hotel.textures import canvas, lettering

SWING_DEGREES = -66
LOCK_X = 0.085 - plan.DOOR_WIDTH / 2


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


def room_number(place: Group, number: int) -> None:
    """Brass figures on an oval plate."""
    plate = place.group(scale=(1.55, 1, 1))
    plate.group(tilt=90).lathe(palette.iron(), [(0.095, 0), (0.095, 0.005), (0, 0.005)])
    plate.ring(palette.brass(), 0.095, 0.005, (0, -0.005, 0))
    figures = bpy.data.curves.new("number", "FONT")
    figures.body, figures.size, figures.extrude, figures.bevel_depth = (
        str(number),
        0.135,
        0.003,
        0.0015,
    )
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
    """The room's own door: shut, or swung out."""
    architrave(place)
    hinge = plan.DOOR_WIDTH / 2
    shut = place.group(thing="leaf", unless=Cue.DOOR_OPEN)
    ajar = place.group((hinge, 0.04, 0), turn=SWING_DEGREES, when=Cue.DOOR_OPEN).group(
        (-hinge, 0, 0)
    )
    for state in (shut, ajar):
        leaf(state)
        room_number(state.group((0, -0.009, 1.8)), 587)
    ajar.light(palette.LAMPLIGHT, 5, (0.05, -0.45, 1.25), 0.1)
    shut.box(glowing("#ffb860", 3), (plan.DOOR_WIDTH, 0.01, 0.012), (0, 0.02, 0.005), 0)
