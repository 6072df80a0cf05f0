"""The invaders: luminous sea creatures that swim in the sky, and their mother ship."""

from art.sprites.inks import BRASS, SHADOW, faded, radial, vertical
from art.sprites.lighting import JELLY, METAL, SHELL
from art.sprites.painter import Painter
from art.sprites.shapes import box, limb, oval, paired, path, polar, polygon, thick, wave
from art.sprites.sheet import Motion, Sheet, Strip

PUPIL = "#1a0c2c"


def glare(p: Painter, x: float, y: float, size: float, side: int, gaze: float) -> None:
    """An eye under a brow that slopes down to the middle of the face."""
    with p.at(x, y, scale=size, side=side):
        eye = path("M-1 -0.2 L1.05 -1 C1.4 1.3 -0.9 1.4 -1 -0.2 Z")
        p.stroke(eye, PUPIL, 0.36)
        p.fill(eye, "#fffbe6")
        with p.inside(eye):
            p.fill(oval(0.3 * gaze * side, 0.2, 0.45, 0.55), PUPIL)


def jelly(p: Painter, time: float) -> None:
    pulse = wave(time)
    with p.group(halo="#ff62d0c0", reach=1), p.at(0, -0.7 * pulse):
        for index, root in enumerate((-9, 9, -4.6, 4.6, 0)):
            joints = [
                (
                    root * (1 + k * 0.035 * pulse) + k * 0.22 * wave(time - k / 7 + index / 3),
                    1.4 * k,
                )
                for k in range(10)
            ]
            ink = vertical(0, 13, "#e05cd0", "#ffc8f4")
            p.solid(limb(joints, 3, 0.9), ink, JELLY, shadow=0)
        rim, top = 13 + 1.4 * pulse, -12.5 + 0.7 * pulse
        frill = f"Q{rim * 0.85} 5 {rim * 0.62} 2.4 Q{rim * 0.42} 5.4 {rim * 0.2} 2.8 Q1 4.4 0 4.4"
        bell = paired(path(f"M0 {top} C8 {top} {rim} -7 {rim} 1.5 {frill} Z"))
        spots = [(paired(oval(x, y, 0.9)), "#fff0ffc0") for x, y in ((2.6, -9.6), (7, -7.6))]
        p.solid(bell, radial(0, -2, 15, "#ffc4ee", "#ff7ad4", "#a84ae8"), JELLY, spots)
        for side in (-1, 1):
            glare(p, side * 4.6, -2.6, 2.7, side, wave(time + 0.25))


def angler(p: Painter, time: float) -> None:
    gape, sway = 1.6 * wave(time), wave(time + 0.25)
    with p.group(halo="#ff9a30b0", reach=1):
        fin = path("M0 -2 L6 -5.5 L5.4 -2.4 L7.4 -0.8 L5.6 1.2 L6.4 4 L0 2.6 Z")
        for side in (-1, 1):
            with p.at(side * 9.6, 3, turn=22 * sway, side=side):
                p.solid(fin, "#ff7a3a", JELLY, shadow=0)
        p.solid(paired(path("M2 -6 L7.5 -10.5 L8 -6 L11.5 -6 L10 0 Z")), "#ff7a3a", JELLY, shadow=0)
        body = oval(0, 2.4, 11.8, 10.4 + gape / 3)
        p.solid(body, radial(0, -3, 16, "#ffe68a", "#ffb43a", "#e8682a"), JELLY)
        mouth = path(f"M-9 2.6 Q0 5.4 9 2.6 C7 {12 + gape} -7 {12 + gape} -9 2.6 Z")
        p.fill(mouth, vertical(3, 12, "#20081c", "#701430"))
        with p.inside(mouth):
            for x in (-6.3, -2.1, 2.1, 6.3):
                p.fill(polygon([(x - 1.7, 2), (x + 1.7, 2), (x, 7.2 - abs(x) / 6)]), "#fffbe6")
            for x in (-4.2, 0, 4.2):
                p.fill(polygon([(x - 1.6, 12), (x + 1.6, 12), (x, 7 + gape * 0.7)]), "#fffbe6")
        for side in (-1, 1):
            glare(p, side * 5, -1.6, 2.7, side, sway)
        lure = 3.6 * sway, -11.4
        p.stroke(path(f"M0 -6 Q{-2 * sway} -12 {lure[0]} {lure[1]}"), "#ffd77a", 1.1)
    p.glow(*lure, 3.6, "#c8fff0")
    p.solid(oval(*lure, 1.9), "#e6fff6", JELLY, shadow=0)


def ray(p: Painter, time: float) -> None:
    beat = wave(time)
    tip, bend = -2 + 6 * beat, -8 + 2.5 * wave(time + 0.2)
    with p.group(halo="#28e0e0b0", reach=1), p.at(0, 1 - 0.9 * beat):
        tail = [(k * 0.42 * wave(time - k / 8), -5 - k * 1.15) for k in range(9)]
        p.solid(limb(tail, 2.4, 0.8), "#8ff4f0", JELLY, shadow=0)
        horn = "Q7.4 10 3.6 12.4 Q4 9 2.6 8.2 L0 8.6"
        wings = paired(
            path(f"M0 -8.5 Q4 -8 6 -6 Q12 {bend} 17 {tip} Q11 {3 + beat} 6.4 6.5 {horn} Z")
        )
        spots = [
            (paired(oval(x, -3 + share * (tip + 2), 1.25 - share / 2)), "#f0ffff")
            for x, share in ((7.4, 0.1), (10.4, 0.35), (13.2, 0.62))
        ]
        p.solid(wings, radial(0, 2, 18, "#8ffbe0", "#2cd0d4", "#3c8cf4"), JELLY, spots)
        p.solid(oval(0, 0.6, 5.8, 7.6), vertical(-7, 8, "#2cc0d0", "#b0ffe8"), JELLY, shadow=0)
        for side in (-1, 1):
            glare(p, side * 3.5, 2.4, 2.4, side, wave(time + 0.25))
        p.stroke(path("M-1.8 6.8 Q0 5.8 1.8 6.8"), PUPIL, 0.7)


def saucer(p: Painter, time: float) -> None:
    """A brass diving bell of a ship, with a nautilus at the helm."""
    p.fill(oval(0, 9, 14, 3), faded("#6fffd8", 0.7 + 0.25 * wave(2 * time)), 1.3)
    dome = path("M-12 -1 C-12 -18 12 -18 12 -1 Z")
    p.fill(dome, radial(0, -3, 13, "#1c7080", "#123850"))
    whorl = polygon([polar(k / 12, 0.21 * k) for k in range(27)], closed=False)
    with p.at(-1.5, -6 + 0.5 * wave(time)):
        for arm in range(3):
            reach = path(f"M4 2 Q8 {arm + wave(time + arm / 3)} 10 {2 * arm - 1}")
            p.stroke(reach, "#ffb0a0", 1)
        p.solid(oval(0, 0, 5.8), "#ffe2c4", SHELL, [(thick(whorl, 0.8), "#d0502c")])
        glare(p, 5, 0, 1.7, 1, 1)
    p.fill(dome, radial(-5, -11, 12, "#e0ffff80", "#80e0ff10"))
    p.stroke(dome, "#bff4ffd0", 0.6)
    p.solid(oval(0, 6.4, 13, 4), "#9a6a30", METAL)
    ribs = [(thick(path(f"M{x * 0.45} -4 L{x} 3"), 0.4), "#5a3410a0") for x in range(-24, 25, 8)]
    hull = paired(path("M0 -3.6 Q17 -4 29 2.6 Q18 8.4 0 8.4 Z"))
    p.solid(hull, BRASS, METAL, [*ribs, (box(-30, 2, 60, 3.4), faded(SHADOW, 0.75))])
    for light in range(7):
        x, facing = polar((light + time) / 14, 24, 1 / 24)
        p.lamp(-x, 3.7, 0.4 + 1.05 * facing, "#6fffd8")


SHEETS: list[Sheet] = [
    *(
        Strip(creature.__name__, 36, 30, [Motion("swim", creature, frames=10, ticks=6)])
        for creature in (jelly, angler, ray)
    ),
    Strip("saucer", 60, 30, [Motion("fly", saucer, frames=8, ticks=3)]),
]
