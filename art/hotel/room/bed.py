"""The bed and its bedding. The origin is on the floor, under the middle of the headboard."""

from collections.abc import Callable
from math import cos, hypot, pi, sin

from art.hotel import palette
from art.hotel.materials import Material, matte, polished, velvet
from art.hotel.room.shell import panel
from art.hotel.shapes import Group, Point, rounded, spread, wobble
from art.hotel.textures import patterns

WIDTH = 1.34
LENGTH = 2.05
TOP = 0.6
SHOULDER = 0.08
QUILTING = (11, 8)


def post(place: Group, height: float) -> None:
    """A turned post with an acorn finial."""
    wood, block = palette.mahogany(), height - 0.3
    foot = [(0.02, 0), (0.03, 0.03), (0.048, 0.13), (0.02, 0.17), (0.04, 0.2)]
    place.lathe(wood, rounded(foot))
    place.box(wood, (0.075, 0.075, block - 0.2), (0, 0, block / 2 + 0.1), 0.008)
    turning = [(0.04, 0), (0.018, 0.02), (0.05, 0.06), (0.03, 0.12), (0.016, 0.17), (0.046, 0.185)]
    turning += [(0.012, 0.205), (0.046, 0.24), (0.036, 0.285), (0, 0.31)]
    place.lathe(wood, rounded(turning), (0, 0, block))


def bed_end(place: Group, height: float) -> None:
    """Panels, then spindles under an arched rail, between two posts."""
    wood, half, rail = palette.mahogany(), WIDTH / 2, height - 0.2

    def arch(x: float) -> float:
        return height - 0.03 + 0.07 * cos(x / half * pi)

    for x in (-half, half):
        post(place.group((x, 0, 0)), height + 0.16)
    place.box(wood, (WIDTH, 0.035, rail - 0.25), (0, 0, rail / 2 + 0.125))
    place.box(wood, (WIDTH, 0.055, 0.03), (0, 0, rail), 0.01)
    for x in (-0.41, 0, 0.41):
        panel(place, 0.3, 0.22, (x, -0.018, rail - 0.19))
    place.tube(wood, [(x, 0, arch(x)) for x in spread(-half, half, 33)], 0.028)
    spindle = rounded(
        [(0.016, 0), (0.007, 0.1), (0.024, 0.3), (0.008, 0.7), (0.018, 0.85), (0.008, 1)]
    )
    for x in spread(-half, half, 15)[1:-1]:
        place.lathe(wood, [(r, rail + t * (arch(x) - rail)) for r, t in spindle], (x, 0, 0), 12)


def drape(across: float, y: float, lift: float) -> Point:
    """Where cloth comes to rest, `across` metres of it from the bed's middle line."""
    flat, side = WIDTH / 2 - SHOULDER, 1 if across > 0 else -1
    over = max(0, abs(across) - flat)
    angle = min(pi / 2, over / SHOULDER)
    hang = max(0, over - SHOULDER * pi / 2)
    out = (
        SHOULDER
        + lift
        + 0.012 * wobble(across * 3 + y * 2, y * 5)
        + 0.004 * wobble(across * 8, y * 15)
    )
    out += hang * (0.09 + 0.085 * sin(y * 19 + 3 * wobble(y * 3, hang * 2)))
    x = min(abs(across), flat) + out * sin(angle)
    return side * x, y, TOP - SHOULDER + out * cos(angle) - hang


def cover(
    place: Group,
    material: Material,
    span: Point,
    reach: float,
    lift: Callable[[float, float], float],
) -> None:
    """Cloth across the bed, over a span of its length, and `reach` metres to each side."""

    def cloth(u: float, v: float) -> Point:
        y = span[0] + v * (span[1] - span[0]) + 0.025 * wobble(u * 4, v, span[0])
        return drape((2 * u - 1) * reach, y, lift(u, v))

    place.surface(material, cloth, (150, round(abs(span[1] - span[0]) * 80)))


def pillow(place: Group, material: Material, width: float, depth: float, plump: float) -> None:
    """Two stuffed faces that meet in a creased seam."""
    for face in (-1, 1):

        def case(u: float, v: float, face: int = face) -> Point:
            a, b = -cos(u * pi), -cos(v * pi)
            fill = ((1 - a * a) * (1 - b * b)) ** 0.42
            creases = wobble(a * 2.5 + width, b * 7) * a * a + wobble(a * 8, b * 2, 4) * b * b
            dent = 0.25 * max(0, 1 - hypot(a, b) * 1.5) ** 2
            z = face * plump * fill * (1 + 0.42 * creases - dent) + 0.012 * wobble(a * 2, b * 2, 7)
            return a * width / 2 * (0.92 + 0.08 * b * b), b * depth / 2 * (0.9 + 0.1 * a * a), z

        place.surface(material, case, (48, 40))
    steps = spread(0, 1, 25)
    for edge in (0, 1):
        place.tube(material, [case(t, edge) for t in steps], 0.004)
        place.tube(material, [case(edge, t) for t in steps], 0.004)


def bed(place: Group) -> None:
    linen = palette.linen()
    bed_end(place, 1.3)
    bed_end(place.group((0, -LENGTH, 0)), 0.84)
    place.box(palette.mahogany(), (WIDTH, LENGTH, 0.14), (0, -LENGTH / 2, 0.3))
    place.box(linen, (WIDTH - 0.03, LENGTH - 0.06, 0.25), (0, -LENGTH / 2, TOP - 0.135), 0.07)

    def quilted(u: float, v: float) -> float:
        a, b = u * QUILTING[0] * pi, v * QUILTING[1] * pi
        return float(0.014 + 0.016 * abs(cos(a + b) * cos(a - b)) ** 0.5)

    def folded(u: float, v: float) -> float:
        return float(0.03 + 0.024 * sin(min(v, 0.999) * pi) ** 0.25 + 0.008 * wobble(u * 9, v * 3))

    cover(place, polished(patterns.quilt, 0.55, QUILTING), (0.05 - LENGTH, -0.62), 1.04, quilted)
    cover(place, linen, (-0.86, -0.55), 1.0, folded)
    cover(place, matte(patterns.tartan, (9, 1.5)), (0.07 - LENGTH, 0.42 - LENGTH), 0.97, folded)
    for x, turn in ((-0.32, 4), (0.32, -5)):
        pillow(place.group((x, -0.17, TOP + 0.19), tilt=58, turn=turn), linen, 0.66, 0.46, 0.09)
        pillow(place.group((x, -0.36, TOP + 0.11), tilt=27, turn=-turn), linen, 0.63, 0.42, 0.085)
    cushion = place.group((0.08, -0.53, TOP + 0.2), tilt=56, turn=-16)
    pillow(cushion, velvet(patterns.brocade, "#c4504c", (2, 1.4)), 0.38, 0.35, 0.07)
