"""The two ships, bows to the right, with y = 0 at the waterline."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from art.sprites.inks import BRASS, FOAM, LAMPLIGHT, SHADOW, faded, linear, vertical
from art.sprites.lighting import CLOTH, MATTE, METAL, Material
from art.sprites.painter import Painter
from art.sprites.sea import glimmer
from art.sprites.shapes import Shape, box, line, oval, path, polar, thick, wave
from art.sprites.sheet import Motion, Sheet, Strip

WATERLINE = 30  # below the frame's centre
SPAR = "#c08a4c"
ROPE = "#d8c8a8a0"
DECK = "#d9a662"
HULL = Material(gloss=0.18, sharpness=10, rim=0.5, glow=0.25, bevel=5)
CABIN = Material(rim=0.4, glow=0.35, bevel=1.2)


def sail(p: Painter, shape: Shape) -> None:
    """Canvas, with the moon on its head and the deck lamps on its foot."""
    area = shape.computeTightBounds()
    left, right = area.left(), area.right()
    seams = [
        (thick(path(f"M{x + 2} -72 Q{x + 3} -40 {x - 1} -10"), 0.3), "#7a604050")
        for x in range(round(left), round(right), 4)
    ]
    belly = shape, linear((left, 0), (right, 0), "#ffffff00", "#ffffff00", "#39406a60")
    canvas = vertical(-68, -16, "#cfe0fa", "#f6f0e0", "#ffd596")
    p.solid(shape, canvas, CLOTH, [*seams, belly], shadow=0.6)


def pennant(p: Painter, x: float, y: float, time: float) -> None:
    a, b = 1.4 * wave(2 * time), 1.4 * wave(2 * time - 0.3)
    with p.at(x, y):
        p.fill(path(f"M0 0 Q-5 {a} -11 {1.5 + b} Q-5 {3 + a} 0 3 Z"), "#f0563e")


def portholes(p: Painter, places: range, y: float) -> None:
    for x in places:
        p.solid(oval(x, y, 1.7), BRASS, METAL, shadow=0.3)
        p.lamp(x, y, 1.05)


def schooner(p: Painter, time: float) -> None:
    fill = 0.9 * wave(time + 0.2)
    p.solid(path("M-61 -15 Q-10 -18 54 -18 Q0 -3 -61 -15 Z"), DECK, CABIN)
    p.stroke(path("M72 -23 L26 -67 L-5 -70 L-35 -65 L-62 -16"), ROPE, 0.45)
    for x, head in ((-35, -65), (-5, -70), (26, -67)):
        with p.at(x, 0):
            gaff, peak = head + 20, head + 10
            sail(
                p,
                path(f"M-1 {head + 3} L-1 {gaff - 2} L-19 {peak - 1} Q-9 {peak - 2} -1 {head + 3}"),
            )
            leech = f"Q{-20 + fill} -36 -27 -20"
            sail(p, path(f"M-1 {gaff} L-20 {peak + 1} {leech} Q-14 -21 -1 -19 Q1 -33 -1 {gaff}"))
            p.solid(thick(path(f"M0 -18.5 L-28 -19.5 M0 {gaff} L-21 {peak}"), 1.1), SPAR)
            p.solid(path(f"M-1.1 -11 L-0.5 {head} L0.5 {head} L1.1 -11 Z"), SPAR)
            p.stroke(path(f"M-5 -11 L0 {gaff} L4 -11"), "#4a3420b0", 0.35)
    sail(p, path(f"M31 -61 L70 -24.5 Q60 -25 51 -28 Q{46 + fill} -46 31 -61 Z"))
    sail(p, path(f"M29 -57 L60 -22.5 Q50 -22 42 -25 Q{39 + fill} -42 29 -57 Z"))
    sail(p, path(f"M28 -48 L48 -20 Q38 -18 30 -20 Q{32 + fill} -34 28 -48 Z"))
    pennant(p, -5, -72, time)
    for left, width in ((-55, 15), (-26, 14), (6, 12)):
        p.solid(box(left, -17.5, width, 7, 1), "#f0dcb4", CABIN)
        for x in range(left + 3, left + width - 1, 4):
            p.fill(box(x, -16, 1.8, 2), "#ff9d2e")
    p.solid(thick(line((48, -16), (72, -23)), 1.6), SPAR)
    sheer = "M-62 -15 Q-5 -6 55 -18"
    planks = [
        (thick(path(f"M-62 {y - 15} Q-5 {y - 6} 55 {y - 18}"), 0.3), "#2a100890")
        for y in range(4, 20, 2)
    ]
    stripe = thick(path("M-62 -13 Q-5 -4 55 -16"), 2.2), "#f4e4c0"
    hull = path(f"{sheer} Q47 -9 42 7 L-50 7 Q-53 -5 -60 -9 Z")
    p.solid(hull, vertical(-16, 3, "#b8622e", "#8a3c20", "#4a2018"), HULL, [*planks, stripe])
    p.solid(thick(path(sheer), 1.1), BRASS, METAL)
    portholes(p, range(-42, 40, 13), -4.6)
    for x, y in ((-62, -19), (-8, -14.5), (23, -15.5), (52, -20)):
        p.lamp(x, y, 1.5)


def smoke(p: Painter, x: float, y: float, time: float) -> None:
    for puff in reversed(range(9)):
        age = (puff + 3 * time % 1) / 9
        with p.group(alpha=0.85 * (1 - age) ** 1.2):
            centre = x - 34 * age**1.3, y - 12 * age**0.6 + wave(age * 2.5)
            p.fill(oval(*centre, 2.6 + 4 * age), "#7286ac", 0.9)
            p.fill(oval(centre[0] - 0.5, centre[1] - 1, 1.6 + 3 * age), "#cfdcf2", 1)


def deckhouse(p: Painter, left: int, top: float, width: int) -> None:
    p.solid(box(left, top, width, 11, 1.5), vertical(top, top + 10, "#d8dcea", "#ffe8c0"), CABIN)
    for x in range(left + 3, left + width - 4, 6):
        p.fill(box(x - 0.4, top + 2.6, 4, 4.6, 1), "#5a3418")
        p.fill(box(x, top + 3, 3.2, 3.8, 0.8), vertical(top + 3, top + 7, "#fff2b8", "#ffa22e"))
        p.glow(x + 1.6, top + 5, 6, faded(LAMPLIGHT, 0.35))
    p.solid(box(left - 2, top - 2, width + 4, 3, 1.2), "#a86a3a", CABIN)


def steamer(p: Painter, time: float) -> None:
    p.stroke(path("M-66 -18 L-51 -54 Q0 -52 45 -64 L68 -22"), ROPE, 0.4)
    for bulb in range(1, 12):
        u = bulb / 12
        x, y = -51 + 102 * u - 6 * u * u, -54 + 4 * u - 14 * u * u
        p.lamp(x, y, 0.6)
    p.solid(thick(path("M-49 -14 L-51 -54 M47 -16 L45 -64 M47 -24 L60 -38"), 1.4), SPAR)
    pennant(p, 45, -67, time)
    p.solid(path("M-67 -16 Q-10 -22 68 -21 Q0 -4 -67 -16 Z"), DECK, CABIN)
    for x in (-19, 3):
        smoke(p, x - 3, -55, time + x / 7)
    for x in (-19, 3):
        with p.at(x, -30, turn=-7):
            bands = [(box(-7, -26, 14, 6.5), "#20202e"), (box(-7, -18, 14, 2), "#fff0d0")]
            p.solid(box(-5.2, -24, 10.4, 30, 1.5), "#f0562e", METAL, bands)
            p.fill(oval(0, -23.4, 4.6, 1.2), SHADOW)
    deckhouse(p, 15, -41, 17)
    deckhouse(p, -32, -31, 65)
    deckhouse(p, -43, -22, 83)
    p.solid(path("M-47 -28 L-34 -28 Q-35 -23.5 -40 -23.5 Q-45 -23.5 -47 -28 Z"), "#fff4e0", MATTE)
    sheer = "M-68 -16 Q-5 -8 69 -21"
    plates = [(box(x, -20, 0.3, 26), "#06101c60") for x in range(-60, 64, 11)]
    trim = [(thick(path(sheer), 5), "#f6ecd8"), (box(-70, -2.6, 140, 12), "#d8442e")]
    hull = path(f"{sheer} Q64 -8 61 7 L-56 7 Q-58 -4 -66 -8 Z")
    p.solid(hull, vertical(-16, 0, "#3f8c98", "#1e5468"), HULL, [*plates, *trim])
    p.stroke(path("M-68 -19.5 Q-56 -18 -44 -17 M41 -20 Q55 -22 69 -24.5"), BRASS, 0.6)
    p.stroke(path("M58 -14 L58 -8 M55.5 -9.5 Q58 -5.5 60.5 -9.5 M56.5 -13 L59.5 -13"), BRASS, 0.7)
    portholes(p, range(-50, 52, 11), -6.4)
    p.lamp(45.5, -54, 1.5)
    p.lamp(-66, -21, 1.4)


@dataclass(frozen=True)
class Ship:
    body: Callable[[Painter, float], None]

    def _afloat(self, p: Painter, time: float, x: float, depth: float, pitch: float) -> None:
        surface = path("M-75 -80 L75 -80 L75 -1 Q0 5 -75 -1 Z")
        with p.inside(surface), p.at(x, depth, turn=pitch, scale=0.98):
            self.body(p, time)

    def rock(self, p: Painter, time: float) -> None:
        with p.at(0, WATERLINE):
            p.fill(oval(-2, 4, 60, 6), faded(SHADOW, 0.7), 2)
            for x in range(-44, 50, 13):
                glimmer(p, x, 4, 4, 10, time=time)
            self._afloat(p, time, 0, 0.7 * wave(time + 0.25), 1.8 * wave(time))
            rng = Random(1)
            for x in range(-56, 58, 3):
                swell = wave(time + x / 37)
                foam = oval(x + swell, 2.2 - (x / 43) ** 2, rng.uniform(2, 4), 0.55 + 0.3 * swell)
                p.fill(foam, faded(FOAM, rng.uniform(0.3, 0.75)), 0.25)

    def sink(self, p: Painter, time: float) -> None:
        rng = Random(2)
        with p.at(0, WATERLINE), p.group(alpha=5 * (1 - time)):
            for ring in (0, 0.25):
                reach = 42 + 30 * max(0, time - ring)
                p.stroke(oval(0, 2, reach, reach / 6.5), faded(FOAM, 0.55 * (1 - time)), 0.9, 0.4)
            with p.group():
                self._afloat(p, time, 20 * time, 2 + 92 * time**1.6, -30 * time)
                p.tint(box(-75, -80, 150, 90), faded("#10203c", min(0.75, 1.1 * time)))
            p.glow(-12, -12, 27, faded("#ff8a30", 1 - 2 * time))
            for _ in range(110):
                x, y = polar(rng.random(), rng.uniform(4, 58) * (1 - 0.45 * time), 0.1)
                life = (2 * time + rng.random()) % 1
                rise = rng.random() ** 3 * 18 * wave(life / 2)
                bubble = oval(x, y + 2 - rise, rng.uniform(0.8, 2.8) * (1 - life), 1.5 * (1 - life))
                p.fill(bubble, faded(FOAM, 0.85), 0.2)
            for _ in range(6):
                with p.at(rng.uniform(-62, 62) * time, rng.uniform(2, 10), rng.uniform(-25, 25)):
                    p.solid(box(-5, -0.8, 10, 1.6, 0.4), faded(SPAR, 3 * time), shadow=0)

    def sheet(self) -> Sheet:
        rock = Motion("rock", self.rock, frames=16, ticks=8)
        sink = Motion("sink", self.sink, frames=12, ticks=6)
        return Strip(self.body.__name__, 150, 90, [rock, sink])


SHEETS = [Ship(schooner).sheet(), Ship(steamer).sheet()]
