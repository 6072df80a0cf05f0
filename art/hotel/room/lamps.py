"""The lamps, and the mirror among them."""

from math import cos, pi, sin, tau

from art.hotel import palette
from art.hotel.cues import Cue
from art.hotel.materials import glowing, lit_silk, polished
from art.hotel.shapes import Group, rounded, spread
from art.hotel.textures import patterns

PLEATS = 48
FLASK_RADIUS = 0.135
FLASK_HEIGHT = 0.19
# The flask's face is curved just enough to hold the whole window, and is
# angled half way between the window and someone at the bedside.
FACE_CURVE_RADIUS = 1.15
FACE_TURN_DEGREES = -22.5
FACE_TILT_DEGREES = -10.5
AVERTED_TURN_DEGREES = -10


def shade(place: Group, radius: float, height: float, watts: float) -> None:
    """A pleated, fringed shade with its bulb. The origin is the middle of its lower rim."""

    def silk(u: float, v: float) -> tuple[float, float, float]:
        r = radius * (1 - 0.62 * v + 0.18 * v * v) * (1 + 0.014 * cos(u * tau * PLEATS))
        return r * cos(u * tau), r * sin(u * tau), v * height

    place.surface(lit_silk(patterns.lampshade, 2.3, "#bfa588"), silk, (PLEATS * 4, 6))
    for r, z in ((radius, 0), (radius * 0.56, height)):
        place.group((0, 0, z), tilt=90).ring(palette.braid(), r, radius * 0.022)
    for angle in spread(0, tau, PLEATS + 1)[1:]:
        bead = [(0, -0.16), (0.022, -0.135), (0.006, -0.09), (0.004, 0)]
        drop = place.group((radius * cos(angle), radius * sin(angle), 0), scale=radius)
        drop.lathe(glowing("#e09a40", 0.9), bead, sides=6).visible_shadow = False
    place.light(palette.LAMPLIGHT, watts, (0, 0, height * 0.45), radius * 0.16)


def flask(place: Group) -> None:
    """A round mirror with a beaded rim, which faces +z."""
    face = [
        (r, 0.034 - r * r / (2 * FACE_CURVE_RADIUS)) for r in spread(FLASK_RADIUS - 0.008, 0, 24)
    ]
    rim, depth = face[0]
    edge = [(rim + 0.016 * cos(a), depth * sin(a)) for a in spread(-pi / 2, pi / 2, 15)]
    silver = polished("#f6f4f0", 0, metal=1)
    place.lathe(silver, face, sides=96)
    place.lathe(silver, [(0, -depth), *edge], sides=96)
    for angle in spread(0, tau, 85)[1:]:
        place.ball(palette.brass(), 0.0046, (rim * cos(angle), rim * sin(angle), depth))


def bedside_lamp(place: Group) -> None:
    """A moon flask of polished silver."""
    brass = palette.brass()
    foot = [
        (0.075, 0),
        (0.078, 0.012),
        (0.055, 0.018),
        (0.02, 0.032),
        (0.018, 0.045),
        (0.035, 0.062),
    ]
    place.lathe(brass, rounded(foot))
    # Views that have one picture for both states of the curtains must not reflect them.
    for state, turn in (
        (place.group(unless=Cue.LAMP_AVERTED), FACE_TURN_DEGREES),
        (place.group(when=Cue.LAMP_AVERTED), AVERTED_TURN_DEGREES),
    ):
        flask(state.group((0, 0, FLASK_HEIGHT), turn=turn, tilt=90 + FACE_TILT_DEGREES))
    neck = [(0.034, 0), (0.016, 0.02), (0.014, 0.04), (0.03, 0.052), (0.01, 0.06), (0.01, 0.11)]
    top = FLASK_HEIGHT + FLASK_RADIUS
    place.lathe(brass, rounded(neck), (0.008, 0.024, top - 0.004)).visible_shadow = False
    shade(place.group((0.008, 0.024, top + 0.095)), 0.185, 0.22, 30)


def floor_lamp(place: Group) -> None:
    """A turned standard with a broad shade."""
    stem = [(0.17, 0), (0.175, 0.03), (0.1, 0.05), (0.03, 0.08), (0.05, 0.16), (0.018, 0.26)]
    for z in (0.62, 1.05):
        stem += [
            (0.017, z - 0.08),
            (0.036, z - 0.03),
            (0.014, z),
            (0.036, z + 0.03),
            (0.02, z + 0.08),
        ]
    place.lathe(palette.mahogany(), rounded([*stem, (0.014, 1.4)]))
    place.lathe(
        palette.brass(), rounded([(0.014, 1.38), (0.032, 1.41), (0.01, 1.44), (0.012, 1.52)])
    )
    shade(place.group((0, 0, 1.5)), 0.27, 0.32, 52)


def sconce(place: Group, watts: float) -> None:
    """A wall light on a brass swan's neck."""
    brass = palette.brass()
    place.group(tilt=90).lathe(brass, rounded([(0.06, 0), (0.055, 0.015), (0.02, 0.02), (0, 0.04)]))
    arm = [(0, 0, 0), (0, -0.06, 0.03), (0, -0.09, -0.09), (0, -0.18, -0.09), (0, -0.18, 0.02)]
    place.tube(brass, rounded(arm), 0.007)
    place.lathe(brass, [(0, 0), (0.03, 0.012), (0.011, 0.016), (0.011, 0.07)], (0, -0.18, 0))
    shade(place.group((0, -0.18, 0.08)), 0.11, 0.15, watts)


def pendant(place: Group, watts: float) -> None:
    """An opal globe that hangs from the ceiling."""
    stem = [(0.05, -0.42), (0.04, -0.38), (0.008, -0.36), (0.008, -0.04), (0.07, 0)]
    place.lathe(palette.brass(), stem)
    place.ball(glowing("#ffdca0", 4), 0.12, (0, 0, -0.52)).visible_shadow = False
    place.light(palette.LAMPLIGHT, watts, (0, 0, -0.55), 0.1)
