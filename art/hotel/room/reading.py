"""The armchair and the journal on it."""

from math import cos, exp, hypot, pi, sin

from art.hotel import palette
from art.hotel.materials import Drawing, matte, polished, velvet
from art.hotel.room import joinery
from art.hotel.shapes import Group, Point, rounded, spread, wobble
from art.hotel.textures import lettering

SEAT = 0.49
PAGE_SIZE = (0.18, 0.24)


def armchair(place: Group) -> None:
    """A buttoned spoon back in old gold, on a show-wood frame."""
    plush, wood = velvet("#a8742a", "#e8bc68"), palette.mahogany()
    place.box(wood, (0.62, 0.58, 0.06), (0, 0, 0.28), 0.02)
    place.box(plush, (0.61, 0.57, 0.1), (0, 0, 0.345), 0.02)
    place.cushion(plush, (0.6, 0.58, 0.13), (0, -0.01, SEAT - 0.065))
    for x in spread(-0.28, 0.28, 24):
        place.ball(palette.brass(), 0.007, (x, -0.285, 0.322))
    back = place.group((0, 0.25, SEAT - 0.06), tilt=-11)
    buttons = [
        (a, b)
        for row, b in enumerate(spread(0.25, 0.85, 4))
        for a in spread(-0.6, 0.6, 5)[row % 2 :: 2]
    ]

    def pad(a: float, b: float) -> Point:
        x = a * (0.25 + 0.07 * sin(b * 2.4))
        near = min(hypot((a - p) * 0.3, (b - q) * 0.65) for p, q in buttons)
        p, q = (a + 0.6) / 0.6, (b - 0.25) / 0.4
        pleat = abs(sin(pi * (p + q)) * sin(pi * (p - q))) ** 0.5
        fill = max(0, (1 - a**4) * (1 - (2 * b - 1) ** 6)) ** 0.5
        y = -0.09 * a * a - fill * (0.055 + 0.022 * pleat - 0.02 * exp(-near / 0.02))
        return x, y, b * (0.52 + 0.17 * (1 - 0.97 * a * a) ** 0.5)

    back.surface(plush, lambda u, v: pad(2 * u - 1, v), (80, 80))
    for button in buttons:
        back.ball(matte("#6e4818"), 0.011, pad(*button))
    edge = [pad(-1, b) for b in spread(0, 0.95, 12)] + [pad(-cos(a), 1) for a in spread(0, pi, 25)]
    back.tube(wood, rounded(edge + [pad(1, b) for b in spread(0.95, 0, 12)]), 0.023)
    for side in (-1, 1):
        x = side * 0.32
        arm = [
            (x * 0.95, 0.2, 0.72),
            (x, 0.08, 0.66),
            (x * 1.05, -0.27, 0.68),
            (x, -0.26, 0.56),
            (x, -0.16, 0.46),
            (x * 0.95, -0.22, 0.29),
        ]
        place.tube(wood, rounded(arm), 0.021)
        place.cushion(plush, (0.075, 0.24, 0.05), (x * 1.02, -0.05, 0.692))
        for y in (-0.24, 0.24):
            joinery.turned_leg(place.group((side * 0.26, y, 0), scale=(1.3, 1.3, 1)), 0.26)


def _page_height(across: float) -> float:
    """How high an open page lies, from the gutter (0) to the fore-edge (1)."""
    return 0.012 + 0.016 * (1 - exp(-across * 12)) - 0.009 * across


def _leaves(place: Group, side: int, writing: Drawing) -> None:
    width, height = PAGE_SIZE

    def page(u: float, v: float) -> Point:
        across = u if side > 0 else 1 - u
        return side * across * width, (v - 0.5) * height, _page_height(across)

    place.surface(matte(writing), page, (30, 1))
    for under in range(1, 6):
        stack = place.group(
            (0, 0, 0), scale=(1 + under * 0.006, 1 + under * 0.003, 1 - under * 0.13)
        )
        stack.surface(matte("#d9c69a"), page, (12, 1))


def journal(place: Group) -> None:
    """Lying open, with the stub of the torn-out page standing in the gutter."""
    width, height = PAGE_SIZE
    place.box(
        polished("#5e1c1a", 0.45), (2 * width + 0.032, height + 0.022, 0.007), (0, 0, 0.0035), 0.003
    )
    _leaves(place, -1, lettering.journal_left)
    _leaves(place, 1, lettering.journal_right)

    def stub(u: float, v: float) -> Point:
        reach = u * (0.0098 + 0.007 * wobble(v * 11, 0) + 0.005 * wobble(v * 47, 2))
        return reach, (v - 0.5) * height, _page_height(reach / width) + 0.003 + reach * 0.45

    place.surface(matte("#fff4d8"), stub, (2, 120))
    ribbon = rounded(
        [(0, -0.115, 0.013), (0.004, -0.135, 0.012), (0.012, -0.15, 0.001), (0.035, -0.19, 0)]
    )
    place.loft(matte("#a02028"), [[(x - 0.005, y, z), (x + 0.005, y, z)] for x, y, z in ribbon])
