"""The banner's view across the bay."""

from random import Random

import numpy as np

from art.sprites.buildings import church, crane, hotel, lighthouse, rock, street_lamp, terrace
from art.sprites.inks import LAMPLIGHT, faded, vertical
from art.sprites.lighting import CLOTH
from art.sprites.noise import colored, ramp, slope
from art.sprites.painter import Painter
from art.sprites.sea import chop, glimmer
from art.sprites.shapes import box, oval, path, wave
from art.sprites.sheet import Motion, Sheet, Still, Strip
from art.sprites.sky import moon, starry_sky
from art.sprites.town import hills, masonry

HORIZON = 140
MOON_X = 392
HOTEL_X = 590
LIGHTHOUSE_X = 752


def bay_sky(p: Painter) -> None:
    starry_sky(p, HORIZON)
    moon(p, MOON_X, 50, 25)


def bay(p: Painter) -> None:
    rng = Random(21)
    with p.at(0, HORIZON):
        hills(p, rng, path("M0 -14 C50 -24 110 -12 160 -9 Q220 -7 270 0 L0 0 Z"), "#1c2850")
        headland = "M410 0 C470 -10 490 -52 570 -58 C650 -64 700 -30 800 -38 L800 0 Z"
        hills(p, rng, path(headland), "#182448")
        p.fill(box(0, 0, 800, 60), vertical(0, 60, "#27406c", "#112a4e", "#0a1a34"))
        p.fill(oval(MOON_X, 22, 44, 20), "#8cb4f050", 12)
        for width in (30, 18, 9):
            glimmer(p, MOON_X + width / 9, 1, width, 62, "#e4efff")
        with p.at(0, -16, scale=0.55):
            terrace(p, rng, 900, 1250, lit_share=0.3)
        with p.at(516, -14, scale=0.7):
            church(p)
        with p.at(456, -3, scale=0.5, side=-1):
            crane(p)
        with p.at(0, -2, scale=0.72):
            terrace(p, rng, 650, 750, lit_share=0.5)
            terrace(p, rng, 885, 960, lit_share=0.5)
        with p.at(HOTEL_X, -2, scale=1.02):
            hotel(p, rng, lit_share=0.7)
        masonry(p, rng, box(440, -3, 300, 8), 4, "#545068")
        for x in (470, 505, 536, 644, 678, 712):
            glimmer(p, x, 6, 4, 34)
            with p.at(x, -3):
                street_lamp(p, 16)
        for x in (-28, 0, 28):
            glimmer(p, HOTEL_X + x, 6, 11, 52, faded(LAMPLIGHT, 0.8))
        glimmer(p, LIGHTHOUSE_X, 16, 8, 44)
        with p.at(LIGHTHOUSE_X, 0):
            lighthouse(p)
            for y in (3, 8, 13):
                for x in range(-24 - y, 60, 11):
                    rock(p, rng, x, y + rng.uniform(-2, 2), rng.uniform(6, 10))


def swell(p: Painter) -> None:
    """A band of waves. As it slides over the reflections, they shimmer."""
    light = 0.42 + 0.2 * slope(chop(p, 41, 9) + 1.6 * chop(p, 43, 17), 0, -2)
    colors = "#07142cf0", "#0c2040a0", "#1c467010", "#4378a660", "#9cc4eec0"
    from_middle = np.abs(np.linspace(-1, 1, len(light)))[:, None]
    p.paste(colored(light, *colors, alpha=1 - ramp(from_middle, 0.4, 1)))


def gull(p: Painter, time: float) -> None:
    """Half a wingbeat, from up to down: the other half is the same frames in reverse."""
    lift = wave(0.25 + time * 0.625)
    for side, color in ((1, "#8c9cc0"), (-1, "#e8f0ff")):
        wrist, tip = f"{side * 4} {-5 * lift - 2}", f"{side * 11} {-8 * lift}"
        wing = path(f"M2 0 Q{wrist} {tip} Q{side * 4} {-2 * lift + 1} -2.5 1 Z")
        p.solid(wing, color, CLOTH, shadow=0)
    p.solid(path("M-7 1 Q0 -1 4 -1.2 Q6.4 -1.4 6.6 0.4 Q1 4 -7 1.8 Z"), "#f4f8ff", CLOTH, shadow=0)
    p.fill(path("M6.2 -0.4 L8.8 0.5 L6.2 0.8 Z"), "#ffb84a")


SHEETS: list[Sheet] = [
    Still("bay-sky", 800, 200, bay_sky),
    Still("bay", 800, 200, bay),
    Still("swell", 480, 30, swell),
    Strip("gull", 26, 20, [Motion("flap", gull, frames=5, ticks=5, there_and_back=True)]),
]
