"""The night sky: stars, the moon and clouds."""

from random import Random

import numpy as np

from art.sprites.inks import MOONLIGHT, faded, radial, vertical
from art.sprites.noise import colored, noise, places, ramp, slope, warped
from art.sprites.painter import Painter
from art.sprites.shapes import box, oval, polar, without
from art.sprites.sheet import Sheet, Still

SKY_AREA_PER_STAR = 620  # square units


def starry_sky(p: Painter, horizon: float) -> None:
    rng = Random(587)
    dusk = vertical(0, horizon, "#060b1c", "#0a142e", "#101f42", "#1b2f58", "#3c4468")
    p.fill(box(0, 0, p.width, p.height), dusk)
    dust = noise(p, 1, 130, roughness=1)
    across, down = places(p)
    milky_way = np.exp(-(((across - 330 + 0.62 * down) / 105) ** 2)) * ramp(dust, -2.2, 2.6)
    p.paste(colored(milky_way, "#4a48a0", "#90a4e0", alpha=0.24 * milky_way))
    for _ in range(int(p.width * horizon / SKY_AREA_PER_STAR)):
        x, y, size = rng.uniform(0, p.width), rng.uniform(0, horizon), rng.random() ** 7
        color = faded(rng.choice([MOONLIGHT, "#ffffff", "#ffe4b8"]), 1 - y / horizon)
        p.fill(oval(x, y, 0.45 + 0.75 * size), faded(color, rng.uniform(0.35, 0.9) + size))
        p.glow(x, y, 1 + 6 * size, faded(color, 0.5 * size))


def moon(p: Painter, x: float, y: float, radius: float, *, crescent: bool = False) -> None:
    rng = Random(9)
    face = Painter(2 * radius, 2 * radius, p.density)
    highlands = ramp(noise(face, 8, radius * 1.5, roughness=0.75), -1.5, 0.7)
    face.paste(colored(highlands, "#b4c0d8", "#fbf6e4"))
    for _ in range(26):
        dx, dy = polar(rng.random(), radius * rng.random() ** 0.5)
        size = radius * rng.uniform(0.03, 0.1)
        face.fill(oval(radius + dx + 0.4, radius + dy + 0.4, size), "#ffffff60", 0.3)
        face.fill(oval(radius + dx, radius + dy, size), "#8894b848", 0.3)
    disc = oval(radius, radius, radius)
    face.fill(disc, radial(radius, radius, radius, "#8894b800", "#8894b800", "#8894b850"))
    if crescent:
        face.fill(oval(radius * 0.6, radius * 0.78, radius * 1.02), "#1a2a50f0", radius / 16)

    p.glow(x, y, radius * 7, faded("#5a80c8", 0.4 if crescent else 0.75))
    with p.at(x - radius, y - radius):
        bright = without(disc, oval(0.6 * radius, 0.78 * radius, radius)) if crescent else disc
        p.fill(bright, faded(MOONLIGHT, 0.8), radius / 4)
        with p.inside(disc):
            p.paste(face.pixels())


def sky(p: Painter) -> None:
    """The moon is a crescent here, since invaders would be lost against a full one."""
    starry_sky(p, horizon=660)
    moon(p, 556, 132, 40, crescent=True)


def clouds(p: Painter) -> None:
    """Banks of cumulus, with the moon on their upper edges."""
    curl = noise(p, 22, 30, roughness=0.7) * 2
    billows = np.hypot(noise(p, 23, 70, 0, 1.6), 0.3) + 0.4 * np.hypot(noise(p, 24, 28), 0.3)
    body = warped(noise(p, 25, 150, stretch=3.6) + 0.3 * billows, curl, curl)
    thickness = np.clip(body - 0.7, 0, None)
    shade = sum(np.roll(thickness, (2 * k, -k), (0, 1)) for k in range(1, 17)) / 16
    light = 0.2 + 0.72 * np.exp(-2.2 * shade) + 0.06 * slope(body, 6, -14)
    colors = "#16223f", "#2a3b63", "#4a6190", "#8ea8d4"
    p.paste(colored(light, *colors, alpha=0.8 * ramp(body, 0.65, 1.35)))


def far_clouds(p: Painter) -> None:
    drift = noise(p, 31, 70, stretch=2) * 7
    streaks = warped(noise(p, 32, 62, roughness=0.8, stretch=6), drift, drift)
    veil = ramp(streaks, 0, 2.8)
    p.paste(colored(veil, "#3a5088", "#6c84b8", alpha=0.36 * veil))


SHEETS: list[Sheet] = [
    Still("sky", 672, 768, sky),
    Still("clouds", 800, 480, clouds),
    Still("clouds-far", 672, 384, far_clouds),
]
