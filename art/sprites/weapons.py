"""The harbour gun and its sea wall, what is fired each way, and what happens when it lands."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from art.sprites.inks import BRASS, LAMPLIGHT, SHADOW, faded, mixed, radial, vertical
from art.sprites.lighting import JELLY, MATTE, METAL, SHELL, STONE
from art.sprites.noise import colored, noise, places, ramp
from art.sprites.painter import Painter
from art.sprites.shapes import (
    box,
    limb,
    line,
    oval,
    paired,
    path,
    polar,
    polygon,
    thick,
    wave,
    without,
)
from art.sprites.sheet import Motion, Sheet, Strip

DARK_BRASS = "#b07a2c"


def gun(p: Painter, time: float, recoil: float = 0) -> None:
    # Brass would be lost against the town's lamps without some dark behind it.
    p.fill(oval(0, 4, 17, 13), faded(SHADOW, 0.85), 2.5)
    with p.at(0, recoil):
        p.solid(paired(path("M0 -15 L3.4 -15 L5.6 4 L0 4 Z")), BRASS, METAL)
        for y, half in ((-17.4, 4.8), (-9, 4.9)):
            p.solid(box(-half, y, 2 * half, 2.8, 1.3), "#ffdf9e", METAL)
    rivets = [(paired(oval(*polar(-turns, 11.6), 0.7)), "#6a4010") for turns in (0.05, 0.11, 0.17)]
    with p.at(0, 8):
        p.solid(path("M-14.5 1 C-14.5 -17 14.5 -17 14.5 1 Z"), BRASS, METAL, rivets, shadow=0.8)
    p.solid(oval(0, 2.6, 4.4), DARK_BRASS, METAL)
    p.lamp(0, 2.6, 2.5 + 0.25 * wave(time), "#8fe6ff")
    planks = [(box(-24, 11, 48, 0.4), "#3a1408"), (box(-24, 7, 48, 1.6), BRASS)]
    p.solid(paired(path("M0 7 L19 7 L23.5 12 L23.5 14.5 L0 14.5 Z")), "#b8502c", SHELL, planks)
    for x in (-14, 14):
        with p.at(x, 12.6):
            p.solid(oval(0, 0, 5.2), BRASS, METAL, [(oval(0, 0, 3.7), "#2c1810")])
            for spoke in range(3):
                p.stroke(line(polar(spoke / 6, 3.8), polar(spoke / 6, -3.8)), BRASS, 0.8)
            p.solid(oval(0, 0, 1.4), "#ffdf9e", METAL, shadow=0)


def firing_gun(p: Painter, time: float) -> None:
    gun(p, time, recoil=5.5 * (1 - time))
    p.glow(0, -6, 12, faded(LAMPLIGHT, 1 - time))
    with p.at(0, -12, scale=1 - time):
        flash = paired(path("M0 -6 L2 -2.6 L8 -4.6 L4.4 0 L0 1 Z"))
        p.fill(flash, radial(0, 0, 8, "#ffffff", "#ffe07a", "#ff7a20"), 0.3)


def missile(p: Painter, time: float) -> None:
    with p.at(0, -3, turn=6 * wave(time)):
        tip, lick = 16 + 1.8 * wave(time + 0.2), 1.2 * wave(time + 0.6)
        flame = path(f"M-2.2 5 Q-3.6 10 {lick} {tip} Q3.6 10 2.2 5 Z")
        p.fill(flame, "#ff7a20", 0.9)
        p.fill(flame, vertical(5, tip, "#ffffff", "#ffe07a", "#ff7a2080"))
        p.solid(paired(path("M0 -1 L2 -1 L5 4.4 L4.8 7.4 L0 4.6 Z")), "#ff5a3c", JELLY, shadow=0)
        paint = [(box(-4, -12, 8, 5.6), "#ff5a3c"), (box(-4, 1.6, 8, 1.6), BRASS)]
        p.solid(paired(path("M0 -11.8 Q4.4 -6 2.2 5.4 L0 5.4 Z")), "#fff4dc", JELLY, paint, 0.3)


def bolt(p: Painter, time: float) -> None:
    """An electric eel's spark."""
    joints = [(3 * wave(time + k * 0.42) * (1 - k / 9), 3.6 * k - 11) for k in range(7)]
    p.stroke(line(*joints), "#38c8ff", 4.2, 1.1)
    p.fill(limb(joints, 1, 2.8), "#f0ffff")
    p.glow(0, 7, 6.5, "#8fe6ff")


def urchin(p: Painter, time: float) -> None:
    for bubble in range(3):
        age = (bubble + time) / 3
        p.fill(oval(wave(age * 2), 1 - 14 * age, 2.6 * (1 - age)), faded("#ff8ae0", 1 - age), 0.4)
    with p.at(0, 5.5, turn=36 * time), p.group(halo="#ff50c8", reach=0.8):
        spines = polygon([polar(k / 20, 3.2 if k % 2 else 7.2) for k in range(20)])
        p.fill(spines, radial(0, 0, 7, "#ff50c8", "#ffe0fa"))
        p.solid(oval(0, 0, 3.7), radial(0, 0, 4, "#ffffff", "#ff62d0"), JELLY, shadow=0)


def drop(p: Painter, time: float) -> None:
    """A gob of something luminous."""
    half, lean = 4.6 + 0.6 * wave(time), 1.5 * wave(time + 0.25)
    gob = path(f"M{lean} -9 C1 -2 {half} 2 {half} 6.5 C{half} 13 {-half} 13 {-half} 6.5")
    gob.cubicTo(-half, 2, -1, -2, lean, -9)
    with p.group(halo="#7dff50", reach=1.1):
        p.solid(gob, radial(0, 7, 10, "#faffc8", "#9cff50", "#40d060"), JELLY, shadow=0)
        p.fill(oval(-lean, -9.5 - 2 * time, 1.4 * (1 - time)), "#c8ff80")


def shield(p: Painter, _time: float) -> None:
    rng = Random(3)
    arch = path("M-12 25 L-12 21 C-12 9 12 9 12 21 L12 25 Z")
    wall = without(paired(path("M0 -24 L21 -24 L33 -12 L33 24 L0 24 Z")), arch)
    with p.inside(wall):
        p.fill(wall, "#3a3640")
        for row, top in enumerate(range(-24, 24, 8)):
            for left in range(-39 - row % 2 * 6, 34, 13):
                stone = mixed(mixed("#a9b4c8", "#c4a888", row / 5), "#6a7088", rng.random() * 0.5)
                pits = [
                    (
                        oval(left + rng.uniform(1, 12), top + rng.uniform(1, 7), 0.8, 0.5),
                        "#2a283830",
                    )
                    for _ in range(7)
                ]
                p.solid(box(left + 0.3, top + 0.3, 12.4, 7.4, 1.3), stone, STONE, pits, shadow=0)
        for index in range(-4, 5):
            with p.at(0, 23.5, turn=index * 21):
                wedge = path("M-2 -11 L-3.6 -20 L3.6 -20 L2 -11 Z")
                p.solid(wedge, mixed("#ead6b0", "#b09878", rng.random()), STONE)
        p.solid(thick(path("M-33 -11 L-20.6 -23 L20.6 -23 L33 -11"), 5), "#d0dcee", STONE)
        stripes = [(thick(path("M-7 -7 L7 7 M-7 7 L7 -7"), 3.2), "#e8482e")]
        with p.at(0, -8.5):
            p.solid(thick(oval(0, 0, 4.8), 2.8), "#fff4e0", MATTE, stripes, shadow=0.8)
        p.tint(wall, vertical(14, 24, "#1c403000", "#1c403090"))


def fireball(p: Painter, age: float) -> NDArray[np.uint8]:
    """Billows that swell from the middle, and cool from white through red to smoke."""
    billows = np.abs(noise(p, 61, 20, 0.3)) + 0.5 * np.abs(noise(p, 62, 9, 0.3)) - 1.2
    across, down = places(p)
    radius = 11 + 15 * (1 - (1 - age) ** 3)
    depth = 1 - np.hypot(across - p.width / 2, down - p.height / 2) / radius + 0.13 * billows
    heat = np.clip(depth, 0, 0.8) * (1 - age) + 0.72 - 0.95 * age + 0.13 * billows
    cover = ramp(depth, 0, 0.1 + 0.3 * age) * ramp(billows + 3.6 - 5.2 * age, -1.6, 0.6)
    colors = "#3c3850", "#7c3030", "#e8501c", "#ffa030", "#ffe27a", "#ffffff"
    return colored(heat, *colors, alpha=cover)


def explosion(p: Painter, time: float) -> None:
    rng = Random(6)
    age = time + 0.07
    reach = 1 - (1 - age) ** 3
    p.glow(0, 0, 32, faded(LAMPLIGHT, 1.3 - 1.8 * age))
    p.stroke(oval(0, 0, 30 * reach), faded("#ffe9c0", 0.9 - 1.6 * age), 1.4, 0.5)
    p.paste(fireball(p, age), -p.width / 2, -p.height / 2)
    for _ in range(16):
        turns, speed = rng.random(), rng.uniform(20, 31)
        spark = line(polar(turns, speed * reach), polar(turns, speed * reach - 7 * (1 - age)))
        p.stroke(spark, faded("#ffeeb0", 1.7 * (1 - age)), 1.1)


SHEETS: list[Sheet] = [
    Strip(
        "gun", 48, 36, [Motion("idle", gun, 4, ticks=10), Motion("fire", firing_gun, 4, ticks=3)]
    ),
    Strip("missile", 12, 30, [Motion("fly", missile, frames=3, ticks=4)]),
    *(
        Strip(f"bomb-{bomb.__name__}", 15, 27, [Motion("fall", bomb, frames=6, ticks=4)])
        for bomb in (bolt, urchin, drop)
    ),
    Strip("shield", 66, 48, [Motion("stand", shield, frames=1, ticks=1)]),
    Strip("explosion", 64, 64, [Motion("burst", explosion, frames=10, ticks=3)]),
]
