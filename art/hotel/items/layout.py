"""The things that a player can carry, posed for their icons at the origin."""

from math import cos, sin, tau
from typing import Any

from art.hotel import palette
from art.hotel.cellar import boiler
from art.hotel.cues import setting
from art.hotel.fittings import machinery, signs
from art.hotel.materials import glowing, matte, polished
from art.hotel.room import door, suitcase
from art.hotel.shapes import ORIGIN, Group, Point, rounded, spread
from art.hotel.textures import papers, telegram

STAR_FACETS = ("#fff6d0", "#ffc850", "#ffe9a0", "#f09a30")
SHEETS = {
    "telegram": telegram.mended,
    "signals": papers.signal_card,
    "tracing": papers.back_of_ticket,
    "ticket": papers.ticket,
}


def bell(place: Group) -> None:
    """A ship's bell with its lanyard."""
    brass = palette.brass()
    bowl = [
        (0.062, -0.045),
        (0.074, -0.05),
        (0.066, -0.035),
        (0.045, -0.01),
        (0.042, 0.045),
        (0.02, 0.058),
        (0, 0.06),
    ]
    place.lathe(brass, rounded(bowl))
    place.ring(brass, 0.014, 0.005, (0, 0, 0.07))
    for radius, z in ((0.06, -0.03), (0.041, 0.028)):
        place.group((0, 0, z), tilt=90).ring(brass, radius, 0.003)
    place.ball(brass, 0.013, (0.008, 0, -0.058))
    place.tube(
        palette.linen(), rounded([(0.008, 0, -0.06), (0.012, 0, -0.085), (0.04, 0, -0.085)]), 0.006
    )


def star(place: Group) -> None:
    """A five-pointed crystal, lit from within."""
    radii = [0.043 if n % 2 else 0.098 for n in range(11)]
    rim = [(r * sin(a), 0, r * cos(a)) for r, a in zip(radii, spread(0, tau, 11), strict=True)]
    heart = [(x * 0.45, -0.024, z * 0.45) for x, _, z in rim]
    for n in range(10):
        place.mesh(
            glowing(STAR_FACETS[n % 4], 1.1),
            [rim[n], rim[n + 1], heart[n + 1], heart[n]],
            [range(4)],
        )
        place.mesh(
            glowing("#fff0c0", 1.2 + n % 2 * 3),
            [heart[n], heart[n + 1], (0, -0.036, 0)],
            [range(3)],
        )


def matches(place: Group) -> None:
    """A box with its tray pushed half out, on the last match."""
    place.box(matte("#e8c040"), (0.13, 0.03, 0.085), (-0.02, 0, 0))
    signs.plate(place.group((-0.02, -0.01, 0)), "MATCHES", 0.115, 0.055)
    place.box(matte("#7c5c34"), (0.05, 0.012, 0.078), (0.065, 0.006, 0))
    place.tube(matte("#e8d0a0"), [(0.04, -0.005, 0), (0.075, -0.005, 0.008)], 0.005)
    place.ball(palette.red_paint(), 0.009, (0.078, -0.005, 0.009))


def bulb(place: Group) -> None:
    glass = [(0.02, -0.045), (0.024, -0.02), (0.062, 0.015), (0.058, 0.075), (0, 0.092)]
    place.lathe(polished("#dce8f0", 0.1, metal=0.3), rounded(glass))
    place.lathe(palette.brass(), [(0, -0.095), (0.02, -0.085), (0.021, -0.04)])
    for z in spread(-0.08, -0.045, 4):
        place.group((0, 0, z), tilt=90).ring(palette.brass(), 0.021, 0.004)


def winder(place: Group) -> None:
    """A clock's key, with two wings."""
    for side in (-1, 1):
        place.group(scale=(1, 1, 0.8)).ring(palette.steel(), 0.03, 0.012, (side * 0.042, 0, 0.05))
    place.lathe(
        palette.steel(), [(0.008, -0.085), (0.015, -0.085), (0.011, 0.02), (0.018, 0.04), (0, 0.06)]
    )


def envelope(place: Group) -> None:
    """Blue, with a red seal on its flap."""
    place.box(matte("#5c8cc8"), (0.17, 0.004, 0.112), bevel=0)
    flap = [(-0.085, 0.056), (0.085, 0.056), (0, -0.016)]
    place.slab(matte("#88b4e4"), flap, 0.004, (0, -0.006, 0))
    machinery.drum(place, palette.red_paint(), 0.02, 0.006, (0, -0.01, -0.01))


def rolled_chart(place: Group) -> None:
    """Tied with a ribbon."""
    place.lathe(matte("#78b098"), [(0.03, -0.1), (0.03, 0.1)])
    for radius, end in ((0.028, 0.102), (0.017, 0.108), (0.007, 0.114)):
        place.lathe(matte("#e8d8a8"), [(radius, -0.1), (radius, end)])
    place.lathe(palette.red_paint(), [(0.032, -0.012), (0.032, 0.012)])


def build(stage: Group) -> None:
    def posed(item: str, at: Point = ORIGIN, **pose: Any) -> Group:
        return stage.group(at, when=setting("item", item), **pose)

    stage.light("#fff2dc", 15, (-0.4, -0.6, 0.5), 0.25)
    key = posed("key", (-0.035, 0, 0.05), scale=1.35)
    door.key(key.group(roll=-45, scale=(1.3, 1.3, 1.1)))
    door.key_tag(key.group((-0.008, 0.004, -0.022), roll=6, scale=0.85))
    suitcase.torn_page(posed("page", tilt=90, roll=-12, scale=0.48))
    bell(posed("bell", roll=14, tilt=-8))
    star(posed("star", (0, 0, -0.006), roll=10, turn=14))
    matches(posed("matches", roll=-18, turn=14))
    machinery.poker(posed("poker", (-0.085, 0, -0.085), roll=45, scale=(0.45, 0.45, 0.185)))
    boiler.pail(posed("pail", (0, 0.03, -0.085), tilt=22, scale=0.36), full="")
    bulb(posed("bulb", roll=22))
    winder(posed("winder", roll=28, turn=18))
    envelope(posed("letter", roll=12))
    rolled_chart(posed("chart", roll=45, tilt=24))
    for name, drawing in SHEETS.items():
        posed(name, roll=-9).card(matte(drawing), 0.18, 0.132)
