"""The window, its curtains and the telescope that stands at it."""

from math import cos, pi, sin, tau

from art.hotel import palette, plan
from art.hotel.cues import Cue
from art.hotel.materials import haze, polished
from art.hotel.room import belongings
from art.hotel.shapes import Group, Point, rounded, spread, wobble
from art.hotel.textures import lettering

HALF = plan.WINDOW_WIDTH / 2
MULLION_X = 0.41
TRANSOM = 2.14
GLASS_Y = 0.08
RAIL = 2.68
CURTAIN_REACH = HALF + 0.3
CURTAIN_Y = -0.17
TIE_HEIGHT = 0.98
FOLDS = 10


def window(place: Group) -> None:
    """Three tall lights under a row of arches."""
    paint, sill, head = palette.ivory_paint(), plan.WINDOW_SILL, plan.WINDOW_HEAD
    height, middle = head - sill, (head + sill) / 2
    opening = place.group(thing="window")
    for side in (-1, 1):
        opening.box(paint, (0.07, plan.WALL_THICKNESS, height), (side * HALF, 0.05, middle))
        bar = place.group((side * MULLION_X, GLASS_Y, middle))
        bar.box(paint, (0.04, 0.04, height), bevel=0.012)
        bar.tube(
            palette.brass(), rounded([(0, -0.02, -0.4), (0, -0.05, -0.4), (0, -0.04, -0.5)]), 0.006
        )
    for z, thick in ((sill + 0.02, 0.06), (TRANSOM, 0.04), (head, 0.08)):
        place.box(paint, (2 * HALF, 0.046, thick), (0, GLASS_Y, z), 0.01)
    for x, radius in ((0, MULLION_X), (-0.7, 0.28), (0.7, 0.28)):
        arch = [(x + radius * cos(a), GLASS_Y, TRANSOM + 0.3 * sin(a)) for a in spread(0, pi, 21)]
        place.tube(paint, arch, 0.01)
        for spoke in arch[5:16:5]:
            place.tube(paint, [(x, GLASS_Y, TRANSOM), spoke], 0.006)
    place.box(paint, (2 * HALF + 0.16, 0.3, 0.04), (0, 0.06, sill - 0.02), 0.012)
    place.group((0, GLASS_Y, 1.1), thing="pane")
    open_casements(place.group(when=Cue.DAWN))
    faint = place.group(when=Cue.CURTAINS_OPEN).group(unless=Cue.SIGNS)
    for state, strength in ((faint, 0.3), (place.group(when=Cue.SIGNS), 3)):
        signs = state.card(haze(lettering.window_signs, strength), 1.8, 0.85, (-0.04, 0.03, 1.55))
        signs.visible_camera = signs.visible_diffuse = signs.visible_shadow = False


def open_casements(place: Group) -> None:
    """The middle light, thrown open, and what was left on the sill."""
    paint, height = palette.ivory_paint(), TRANSOM - plan.WINDOW_SILL - 0.14
    for side in (-1, 1):
        leaf = place.group(
            (side * (MULLION_X - 0.02), GLASS_Y + 0.02, plan.WINDOW_SILL + 0.06),
            turn=90 - side * 14,
        )
        for x in (0.015, MULLION_X - 0.03):
            leaf.box(paint, (0.03, 0.025, height), (x, 0, height / 2))
        for z in spread(0.015, height, 4):
            leaf.box(paint, (MULLION_X - 0.03, 0.022, 0.03), (MULLION_X / 2, 0, z))
    belongings.teacup(place.group((0.24, -0.01, plan.WINDOW_SILL)))


def curtain(place: Group, *, tied: bool) -> None:
    """The right-hand curtain: hanging straight, or caught back in a rope."""

    def cloth(u: float, v: float) -> Point:
        z = 0.02 + v * (RAIL - 0.02)
        width = CURTAIN_REACH - 0.004
        if tied:
            above = max(0, (z - TIE_HEIGHT) / (RAIL - TIE_HEIGHT))
            below = max(0, 1 - z / TIE_HEIGHT)
            width = 0.2 + 0.26 * sin(above * pi / 2) ** 0.8 + 0.12 * below**0.5
        phase = tau * (u * FOLDS + (0.75 - 0.5 * v) * wobble(u * 6, v * 1.3))
        depth = 0.068 * (1 - 0.4 * v) * (1 + 0.6 * wobble(u * 9, v, 3))
        x = CURTAIN_REACH - width * (u + 0.011 * sin(2 * phase) * sin(pi * u) ** 0.3)
        return x, CURTAIN_Y + depth * sin(phase), z

    place.surface(palette.red_velvet(), lambda u, v: cloth(min(u, 0.999), v), (170, 44))
    place.tube(palette.braid(), [cloth(0.999, v) for v in spread(0, 1, 45)], 0.009)
    for v in (0.05, 0.065):
        place.tube(palette.braid(), [cloth(u, v) for u in spread(0, 0.999, 171)], 0.006)
    if tied:
        tie_back(place.group((CURTAIN_REACH, CURTAIN_Y, TIE_HEIGHT), thing="tieback"))


def tie_back(place: Group) -> None:
    """A twisted rope that sags from a hook round the gathered cloth, and ends in a tassel."""

    def strand(along: float, phase: float) -> Point:
        angle, twist = along * tau, along * 150 + phase
        reach = (1 - cos(angle)) / 2
        sag = 0.2 * (1 - reach) ** 2.2 - 0.035
        return (
            0.03 - 0.262 * reach + 0.006 * cos(twist) * cos(angle),
            0.03 * (1 - reach) - (0.094 + 0.006 * cos(twist)) * sin(angle),
            sag + 0.007 * sin(twist),
        )

    for phase in (0, pi):
        place.tube(palette.braid(), [strand(t, phase) for t in spread(0, 1, 220)], 0.007)
    x, y, z = strand(0.27, 0)
    place.tube(palette.braid(), [(x, y - 0.008, z), (x, y - 0.014, z - 0.09)], 0.005)
    tassel(place.group((x, y - 0.014, z - 0.09), scale=0.5))


def pelmet(place: Group) -> None:
    """Three fringed swags under a gilded board."""
    width = 2 * CURTAIN_REACH / 3

    def swag(u: float, v: float) -> Point:
        drop = v * (0.13 + 0.2 * sin(pi * u))
        return (
            (u - 0.5) * width,
            -0.26 - (0.03 * v + 0.016 * sin(v * tau * 4)) * sin(pi * u),
            RAIL - drop,
        )

    for x in (-width, 0, width):
        bay = place.group((x, 0, 0))
        bay.surface(palette.red_velvet(), swag, (24, 40))
        hem = [swag(u, 1) for u in spread(0, 1, 56)]
        bay.tube(palette.braid(), hem, 0.007)
        for top in hem:
            bay.tube(palette.braid(), [top, (top[0], top[1], top[2] - 0.045)], 0.004)
    place.box(
        palette.mahogany(), (2 * CURTAIN_REACH + 0.1, 0.3, 0.07), (0, -0.15, RAIL + 0.03), 0.012
    )
    place.box(palette.gilt(), (2 * CURTAIN_REACH + 0.11, 0.31, 0.016), (0, -0.15, RAIL))


def cord(place: Group) -> None:
    """A twisted pull with a heavy tassel, which hangs at the origin."""
    braid, length = palette.braid(), RAIL - 1.25
    for strand in (0, pi):
        twist = [
            (0.007 * cos(z * 90 + strand), 0.007 * sin(z * 90 + strand), z)
            for z in spread(0, length, 170)
        ]
        place.tube(braid, twist, 0.008)
    tassel(place)


def tassel(place: Group) -> None:
    braid = palette.braid()
    place.lathe(
        braid, rounded([(0.034, -0.1), (0.018, -0.08), (0.05, -0.045), (0.025, -0.005), (0, 0.02)])
    )
    for angle in spread(0, tau, 30):
        thread = [
            (r * cos(angle), r * sin(angle), z)
            for r, z in ((0.025, -0.09), (0.046, -0.14), (0.052, -0.28))
        ]
        place.tube(braid, rounded(thread), 0.0055)


def curtains(place: Group) -> None:
    pelmet(place)
    for side in (-1, 1):
        curtain(place.group(scale=(side, 1, 1), unless=Cue.CURTAINS_OPEN), tied=False)
        curtain(place.group(scale=(side, 1, 1), when=Cue.CURTAINS_OPEN), tied=True)
    cord(place.group((0.06 - CURTAIN_REACH, -0.33, 1.25), thing="cord"))


def telescope(place: Group) -> None:
    """A brass refractor on a tripod, aimed up and towards +y."""
    brass, wood, mount = palette.brass(), palette.walnut(), 1.14
    for turn in (30, 150, 270):
        leg = place.group(turn=turn)
        for side in (-1, 1):
            leg.tube(wood, [(0.05, side * 0.028, mount - 0.03), (0.29, side * 0.008, 0.08)], 0.012)
        leg.tube(brass, [(0.283, 0, 0.12), (0.31, 0, 0)], 0.018)
        leg.tube(brass, [(0, 0, 0.52), (0.19, 0, 0.5)], 0.005)
        leg.tube(brass, [(0.055, -0.048, mount - 0.04), (0.055, 0.048, mount - 0.04)], 0.008)
    head = [(0, -0.05), (0.07, -0.05), (0.07, -0.02), (0.025, -0.01), (0.016, 0.04), (0.024, 0.09)]
    place.lathe(brass, head, (0, 0, mount))
    barrel = place.group((0, 0, mount + 0.125), tilt=-70, thing="eyepiece")
    draws = [
        (0.012, -0.44, -0.38),
        (0.02, -0.38, -0.28),
        (0.028, -0.28, -0.18),
        (0.037, -0.18, 0.28),
        (0.046, 0.28, 0.4),
    ]
    for radius, start, stop in draws:
        barrel.lathe(brass, [(0, start), (radius, start), (radius, stop), (0, stop - 0.001)])
        for z in (start, stop):
            barrel.group((0, 0, z), tilt=90).ring(brass, radius, 0.004)
    barrel.lathe(polished("#3a1c12", 0.5), [(0.0385, -0.1), (0.0385, 0.17)])
    barrel.ball(palette.iron(), 0.009, (0, 0, -0.437))
    barrel.tube(brass, [(0, -0.065, -0.2), (0, -0.065, 0.0)], 0.009)
    for z in (-0.16, -0.04):
        barrel.tube(brass, [(0, -0.03, z), (0, -0.065, z)], 0.004)
    for side in (-1, 1):
        barrel.group((side * 0.045, 0.015, 0), turn=90).ring(brass, 0.016, 0.007)
