"""The giant bugs of Defend, from above and facing up, and what is left when one is hit."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from art.sprites.inks import FOAM, SHADOW, faded, linear, mixed, radial, vertical
from art.sprites.lighting import JELLY, SHELL, Material
from art.sprites.painter import Painter
from art.sprites.shapes import blob, limb, lump, oval, paired, path, polar, polygon, thick, wave
from art.sprites.sheet import Motion, Sheet, Strip

SIDES = (-1, 1)
STRIDE = 4.2
# The hip, knee, ankle and foot of each leg on the right.
LEGS = (
    ((5, -6), (14, -9), (19, -17), (23, -20)),
    ((6, 0), (17, -1), (24, 3), (28, 4)),
    ((6, 6), (16, 10), (20, 19), (24, 23)),
)
BLACK = "#1a1220"
GOO = Material(gloss=0.7, sharpness=40, glow=0.45, bevel=4)


def legs(p: Painter, time: float, color: str) -> None:
    """Insects walk on alternate tripods: two legs of one side and the middle one of the other."""
    for side in SIDES:
        for pair, joints in enumerate(LEGS):
            phase = time + pair / 2 + side / 4
            swing, lift = STRIDE * wave(phase), max(0, wave(phase - 0.25))
            posed = [
                (side * (x - 2.2 * lift * share), y + swing * share)
                for (x, y), share in zip(joints, (0, 0.5, 0.9, 1), strict=True)
            ]
            p.solid(limb(posed, 3.4, 1.3), color, SHELL)
            p.solid(oval(*posed[1], 1.9), mixed(color, "#ffffff", 0.25), SHELL, shadow=0.3)


def eyes(p: Painter, x: float, y: float, size: float, color: str) -> None:
    for side in SIDES:
        p.solid(oval(side * x, y, size, size * 1.15), color, JELLY)
        p.fill(oval(side * x, y - size * 0.2, size * 0.3, size * 0.65), BLACK)
        p.glow(side * x, y, size * 2.4, faded(color, 0.5))


def beetle(p: Painter, time: float) -> None:
    jaw = path("M-2 1 C4 -2 5 -9 -3.5 -13 Q0 -9.5 0 -8 L-3 -7.5 L-0.3 -5.5 Q-1 -3 -4 -2 Z")
    case = path("M0.2 -2 L10 -2 C15 4 14 22 0.2 27 Z")
    ribs = thick(path("M4 0 Q5.5 13 2.5 23 M8 0 Q10.5 11 6.5 20"), 0.6)
    sheen = linear((0, 0), (14, 6), "#d4ff6a", "#2fe070", "#0fa8a0")
    for side in SIDES:
        with p.at(side * 5, -16.5, turn=4 + 11 * wave(time), side=side):
            p.solid(jaw, vertical(-13, 0, "#fff0b8", "#e09a30"), SHELL)
        with p.at(side=side):
            p.solid(case, sheen, SHELL, [(ribs, "#06503c90")])
    p.solid(oval(0, -15, 7.5, 4.8), "#1fae62", SHELL)
    shield = paired(path("M0 -13 Q7 -13.5 11 -11 Q12 -4 8 -1.5 L0 0 Z"))
    p.solid(shield, radial(0, -7, 12, "#b6f55c", "#1cc070"), SHELL, shadow=0.9)
    eyes(p, 5.4, -16.5, 2.3, "#ff5a3c")


def hornet(p: Painter, time: float) -> None:
    with p.at(0, 1, turn=5 * wave(time)):
        p.solid(path("M-1.6 21 L0 28.5 L1.6 21 Z"), "#ffe9c0", SHELL)
        bands = [(thick(path(f"M-11 {y} Q0 {y + 6} 11 {y}"), 2.5), BLACK) for y in (3, 9, 15)]
        belly = paired(path("M0 -1 C13 0 12 16 0 24.5 Z"))
        p.solid(belly, vertical(0, 24, "#ffe44a", "#ffb01e"), SHELL, bands)
    wing = path("M0 0 C8 -6 24 -6 25 -1 C25 4 10 5 0 0 Z")
    for side in SIDES:
        with p.at(side * 4, -6, turn=42 + 13 * wave(2 * time + 0.125), side=side):
            p.fill(wing, linear((0, 0), (25, 0), "#ffd98a70", "#cfeaffb0"))
            p.stroke(wing, "#f2f8ffd0", 0.5)
            p.stroke(path("M0 0 Q12 -3 23 -2 M0 0 Q10 1 20 2 M11 -2 L14 1"), "#6a4818a0", 0.4)
        with p.at(side * 2, -20, turn=9 * wave(time + side / 4), side=side):
            p.solid(thick(path("M0 0 Q2 -8 6 -7.5 Q9 -7 10.5 -4"), 1.3), "#ffc23e", SHELL)
    saddle = paired(path("M1 -11 L5.5 -9 L3 -1.5 L1 -3 Z"))
    p.solid(oval(0, -6, 7.8, 7.6), "#ffb62a", SHELL, [(saddle, "#4a2410")], shadow=0.9)
    p.solid(paired(path("M0 -23.5 Q7 -22 7.5 -15 Q5 -12 0 -12 Z")), "#ffdc48", SHELL)
    eyes(p, 5, -17.5, 3, "#ff4a2e")


def firebug(p: Painter, time: float) -> None:
    for side in SIDES:
        with p.at(side * 2, -19, turn=10 * wave(time + side / 4), side=side):
            p.solid(limb([(0, 0), (4, -6), (9, -8), (14, -6.5)], 1.8, 1.2), "#ffb38a", SHELL)
    back = paired(path("M0 -6 L12 -6 C18 6 13 22 0 27 Z"))
    mask = [
        (paired(oval(7, 9, 3.9)), "#ffe9c8"),
        (paired(oval(7, 9, 2.9)), BLACK),
        (paired(oval(9, -0.5, 1.5)), BLACK),
        (path("M-6 -6 L6 -6 L0 5 Z M0 15 L7 23 L0 29 L-7 23 Z"), BLACK),
        (thick(path("M0 4 L0 16"), 0.6), BLACK),
    ]
    p.solid(back, radial(0, 5, 22, "#ff8a3c", "#ff4430", "#e0202c"), SHELL, mask)
    p.solid(paired(path("M0 -23 Q4 -21 6 -14 L0 -12 Z")), "#b8262c", SHELL)
    collar = paired(path("M0 -14.5 L7 -14.5 Q10 -9 14.5 -6 Q8 -3 0 -3.5 Z"))
    p.solid(collar, "#ff6236", SHELL, [(paired(oval(3.4, -9, 2.6, 2)), BLACK)], shadow=0.9)
    eyes(p, 4.8, -17.3, 2.4, "#ffe86a")


def weevil(p: Painter, time: float) -> None:
    with p.at(0, -14, turn=6 * wave(time)):
        for side in SIDES:
            tip = side * 11, -12 + 1.5 * wave(time + side / 4)
            p.solid(limb([(0, -8), (side * 7, -6.5), tip], 1.3, 1), "#f2c2ff", SHELL)
            p.solid(oval(*tip, 1.7), "#8ff4ff", JELLY)
        p.solid(paired(path("M0 -15 L2.4 -14.5 Q1 -8 3.2 0 L0 1 Z")), "#eaa4ff", SHELL)
    ribs = path("M0 -2 L0 27 M4 -2 Q10 12 3 26 M-4 -2 Q-10 12 -3 26")
    spots = [(3.4, 6), (3.6, 12.5), (2.6, 19), (10, 5.5), (10.8, 11.5), (9, 17.5)]
    marks = [(paired(oval(x, y, 1.4)), "#a8fbff") for x, y in spots]
    back = paired(path("M0 -4 C19 -5 19 22 0 26.5 Z"))
    sheen = radial(-2, 6, 21, "#ffa0f0", "#c860ff", "#7a48f0")
    p.solid(back, sheen, SHELL, [(thick(ribs, 0.7), "#3a1470b0"), *marks])
    p.solid(oval(0, -13.5, 5.4, 4.6), "#b866f4", SHELL)
    p.solid(paired(path("M0 -12.5 Q8 -12.5 9.5 -3 Q5 0 0 0 Z")), "#d47cff", SHELL, shadow=0.9)
    eyes(p, 4.2, -15, 2.4, "#7dffea")


@dataclass(frozen=True)
class Bug:
    body: Callable[[Painter, float], None]
    leg_color: str
    goo_color: str

    def crawl(self, p: Painter, time: float) -> None:
        # Its own pool of shadow sets it off from the lit quays as well as from the water.
        p.fill(oval(0, 1, 19, 20), faded(SHADOW, 0.8), 4)
        with p.group(halo=SHADOW, reach=0.8):
            legs(p, time, self.leg_color)
            with p.at(turn=2 * wave(time)):
                self.body(p, time)

    def splat(self, p: Painter, time: float) -> None:
        rng = Random(self.goo_color)
        spread = 1 - 0.5 * (1 - time) ** 5
        goo = radial(0, 0, 30, mixed(self.goo_color, "#ffffff", 0.45 * (1 - time)), self.goo_color)
        p.stroke(oval(0, 0, 22 + 21 * time), faded(FOAM, 0.5 * (1 - time)), 1.2, 0.5)
        with p.group(alpha=2.1 * (1 - time) ** 1.3), p.at(scale=spread):
            rim = []
            for arm in range(11):
                turns, reach = (arm + rng.uniform(-0.25, 0.25)) / 11, rng.uniform(22, 34)
                rim += [polar(turns - 0.045, rng.uniform(13, 20))]
                rim += [polar(turns - 0.016, reach), polar(turns + 0.016, reach)]
                drop = oval(*polar(turns, reach + 3 + 6 * time), rng.uniform(1.2, 2.8))
                p.solid(drop, goo, GOO, shadow=0)
            p.solid(blob(rim), goo, GOO)
            for piece in range(7):
                place = polar(piece / 7 + rng.uniform(0, 0.1), rng.uniform(5, 15) * (1 + time / 2))
                with p.at(*place, turn=rng.uniform(0, 360) + 70 * time):
                    leg = limb([(-5, 0), (0, -3), (6, 1)], 2.6, 1.3)
                    shard = polygon(lump(rng, 0, 0, 5, 0.6))
                    p.solid(leg if piece % 2 else shard, mixed(self.leg_color, BLACK, 0.45), SHELL)

    def sheets(self) -> list[Sheet]:
        name = self.body.__name__
        return [
            Strip(name, 60, 60, [Motion("crawl", self.crawl, frames=8, ticks=3)]),
            Strip(f"{name}-splat", 90, 90, [Motion("splat", self.splat, frames=9, ticks=4)]),
        ]


SHEETS = [
    *Bug(beetle, "#5fd08a", "#7df07a").sheets(),
    *Bug(hornet, "#f0a028", "#ffd23e").sheets(),
    *Bug(firebug, "#f0643c", "#ff6a45").sheets(),
    *Bug(weevil, "#b678f0", "#e08bff").sheets(),
]
