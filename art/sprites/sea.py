"""Water, and what floats on it or falls into it."""

from random import Random

import numpy as np

from art.sprites.inks import FOAM, LAMPLIGHT, SHADOW, faded
from art.sprites.lighting import JELLY, METAL
from art.sprites.noise import Field, colored, noise, ramp, slope, warped
from art.sprites.painter import Painter
from art.sprites.shapes import box, line, oval, path, polar, thick, wave
from art.sprites.sheet import Motion, Sheet, Still, Strip


def chop(p: Painter, seed: int, size: float) -> Field:
    """Waves with sharp crests and round troughs."""
    crests = -np.sqrt(noise(p, seed, size, 0.1, stretch=3.2) ** 2 + 0.05)
    sway = noise(p, seed + 1, size * 1.2, stretch=1.5) * size * p.density / 14
    return warped(crests, sway, sway)


def water(p: Painter) -> None:
    height = chop(p, 1, 60) + 0.42 * chop(p, 3, 26) + 0.1 * chop(p, 5, 11)
    light = 0.42 + 0.135 * slope(height, 1, -4) + 0.045 * noise(p, 7, 110, stretch=2)
    p.paste(colored(light, "#061224", "#0a1d38", "#102c4e", "#1c4670", "#4378a6"))


def ripples(p: Painter) -> None:
    """Moonlight on the crests. It slides over the water, so the two never repeat together."""
    facing = slope(chop(p, 11, 24), 0, -3) + 0.5 * noise(p, 13, 40, stretch=2)
    sparkle = ramp(facing, 1.5, 3.6)
    p.paste(colored(sparkle, "#5c96cc", "#b4d8ff", alpha=0.42 * sparkle))


def glimmer(
    p: Painter,
    x: float,
    top: float,
    width: float,
    length: float,
    color: str = LAMPLIGHT,
    time: float = 0,
) -> None:
    """The broken streak that a light throws on the water."""
    rng = Random(f"{x} {top}")
    for row in range(int(length / 1.7)):
        share = row * 1.7 / length
        sway = width * (0.25 + 0.5 * share) * wave(time + rng.random())
        dash = oval(x + sway, top + row * 1.7, width * rng.uniform(0.3, 1), rng.uniform(0.35, 0.8))
        p.fill(dash, faded(color, (1 - share) * rng.uniform(0.25, 0.8)), 0.3)


def buoy(p: Painter, time: float) -> None:
    flash = max(0, wave(time)) ** 2
    with p.at(0, 14):
        p.fill(oval(0, 2, 12, 3.5), faded(SHADOW, 0.6), 1.2)
        p.stroke(oval(0, 1, 10 + 8 * time, 3 + 3 * time), faded(FOAM, 0.45 * wave(time / 2)), 0.6)
        glimmer(p, 0, 5, 4, 9, faded(LAMPLIGHT, 0.4 + 0.6 * flash), time)
        with p.at(0, 0.8 * wave(time + 0.25), turn=7 * wave(time)):
            cage = path("M-6 -4 L-2 -22 L2 -22 L6 -4 M-4.6 -10 L4.6 -10 L-3 -17 L3 -17")
            p.solid(thick(cage, 1.2), "#77849c", METAL)
            p.solid(path("M-2.6 -11 Q-2 -16 0 -16 Q2 -16 2.6 -11 Z"), "#b08c48", METAL)
            hull = path("M-9 -3 Q0 -8 9 -3 L8.5 1.5 Q0 5 -8.5 1.5 Z")
            p.solid(hull, "#7c3a38", marks=[(thick(path("M-9 -2 Q0 2 9 -2"), 1.6), "#aab0bc")])
            p.solid(box(-2, -27, 4, 5, 1.5), "#c89a50", JELLY)
            p.lamp(0, -24.5, 0.8 + 1.6 * flash)


def splash(p: Painter, time: float) -> None:
    rng = Random(4)
    age = time + 0.08
    for delay in (0, 0.18, 0.36):
        if age > delay:
            reach = 10 + 36 * (age - delay) ** 0.6
            p.stroke(oval(0, 0, reach, reach * 0.62), faded(FOAM, 0.8 * (1 - age)), 2.2 - age, 0.5)
    p.fill(oval(0, 0, 10 + 14 * age, 6 + 9 * age), faded(FOAM, 0.6 * (1 - age) ** 2), 3)
    for _ in range(70):
        turns, speed, lift = rng.random(), rng.uniform(8, 34), rng.uniform(8, 34)
        flight = []
        for moment in (max(0, age - 0.13 * (1 - age)), age):
            x, y = polar(turns, 5 + speed * moment, 0.62)
            flight.append((x, y - lift * wave(moment / 2)))
        size = rng.uniform(1.4, 4) * (1.2 - age)
        p.fill(thick(line(*flight), size), faded(rng.choice([FOAM, "#8fc4f0"]), 1.6 - 1.5 * age))


SHEETS: list[Sheet] = [
    Still("water", 600, 450, water),
    Still("ripples", 450, 360, ripples),
    Strip("buoy", 40, 56, [Motion("bob", buoy, frames=16, ticks=9)]),
    Strip("splash", 96, 96, [Motion("splash", splash, frames=10, ticks=3)]),
]
