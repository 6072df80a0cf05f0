"""The pictures on the walls."""

import random
from math import atan2, cos, pi, sin

import numpy as np
from PIL import Image, ImageDraw

from art.hotel.textures import sketches
from art.hotel.textures.canvas import blend, clouds, ramp, rgb, to_image, worn
from art.hotel.textures.lettering import paper
from art.hotel.textures.patterns import Pen, Spot, leaf, rosette

CANVAS = (1500, 1000)
HORIZON = 520
MOON = (760, 200)


def _moonlit_sea() -> Image.Image:
    x, y = np.meshgrid(np.arange(CANVAS[0]), np.arange(CANVAS[1]))
    away = np.hypot(x - MOON[0], y - MOON[1])
    light = 0.2 + 0.72 * np.exp(-away / 330) + 0.09 * clouds(CANVAS, 12, 1.7, 2.5)
    sky = ramp(light, ["#101c38", "#2f5478", "#8fb0b0", "#fbefc0"])
    sky = blend(sky, rgb("#fff8d8"), (56 - away) / 4)
    path = np.exp(-(((x - MOON[0]) / (70 + 0.45 * abs(y - HORIZON))) ** 2))
    swell = 0.27 + 0.4 * path + (0.07 + 0.13 * path) * clouds(CANVAS, 13, 1.1, 7)
    sea = ramp(swell, ["#0b1c28", "#2a5c68", "#86aea4", "#fbefc0"])
    shore = HORIZON - 130 * (abs(x - 750) / 750) ** 2 + 9 * clouds(CANVAS, 14, 2)[0] + 8
    return to_image(blend(blend(sky, rgb("#16243a"), y - shore), sea, y - HORIZON))


def _brushed(image: Image.Image, strokes: int, length: int) -> Image.Image:
    """Go over a picture in short strokes of its own colours."""
    colours, pen, chance = image.copy(), ImageDraw.Draw(image), random.Random(4)
    for _ in range(strokes):
        x, y = chance.randrange(image.width), chance.randrange(image.height)
        whirl = atan2(y - MOON[1], x - MOON[0]) + pi / 2
        angle = (whirl if y < HORIZON - 130 else 0) + chance.gauss(0, 0.16)
        load, under = chance.uniform(0.88, 1.14), colours.crop((x, y, x + 1, y + 1)).tobytes()
        paint = tuple(min(255, int(channel * load)) for channel in under)
        dx, dy = cos(angle) * length / 2, sin(angle) * length / 2
        pen.line((x - dx, y - dy, x + dx, y + dy), paint, max(2, length // 6))
    return image


def _painted_ship(
    pen: Pen, sketch: sketches.Sketch, box: tuple[int, ...], fills: list[str]
) -> None:
    left, top, width, height = box
    for row in range(0, 60, 9):
        y = top + height * 0.93 + row
        pen.line((left + 40 + row, y, left + width - 50 - row * 1.5, y), "#0e2028", 5)
    for stroke, fill in zip(sketch, fills, strict=False):
        pen.polygon([(left + x * width / 100, top + y * height / 100) for x, y in stroke], fill)
    sketches.draw(pen, sketch[: len(fills)], box, "#2a1c14", 4)
    pen.line(
        (left + width * 0.1, top + height * 0.78, left + width * 0.9, top + height * 0.76),
        "#d0a050",
        4,
    )


def _crawler(pen: Pen, at: Spot, heading: float, size: float) -> None:
    """Something with too many legs, half out of the water."""

    def spot(ahead: float, aside: float) -> Spot:
        offset = complex(ahead, aside) * complex(cos(heading), sin(heading)) * size
        return at[0] + offset.real, at[1] + offset.imag * 0.75

    for joint in range(7, -1, -1):
        back, bend = -joint * 0.75, 0.35 * sin(joint * 0.8)
        for side in (-1, 1):
            leg = [
                spot(back, bend),
                spot(back + 0.2, bend + side * 1.5),
                spot(back + 1, bend + side * 2.3),
            ]
            pen.line([(x, y - 3) for x, y in leg], "#6f9c90", int(size / 6), "curve")
            pen.line(leg, "#070d12", int(size / 6), "curve")
        x, y = spot(back, bend)
        pen.circle((x, y - 4), size * 0.62, "#5f8c84")
        pen.circle((x, y), size * 0.62, "#0a1218")
    for side in (-1, 1):
        pen.line(
            [spot(0.4, side * 0.3), spot(1.3, side * 0.6), spot(1.9, side * 0.15)], "#070d12", 6
        )
        pen.circle(spot(0.25, side * 0.3), size * 0.15, "#ffb030")


def night_harbour() -> Image.Image:
    image = _brushed(_moonlit_sea(), 40000, 30)
    pen, chance = ImageDraw.Draw(image), random.Random(1)
    for _ in range(90):
        x = 750 + chance.choice((-1, 1)) * chance.uniform(400, 740)
        pen.circle((x, HORIZON - chance.uniform(4, 100 * ((x - 750) / 750) ** 2)), 3, "#f4c060")
    for puff in range(26):
        pen.circle(
            (1015 - puff * 5, 500 - 24 * puff**0.5 + chance.gauss(0, 5)), 7 + puff / 2, "#7c929c"
        )
    sails = ["#4a2a1a", "#dcc898", "#f4e4b8", "#e8d4a4"]
    _painted_ship(pen, sketches.SAILING_SHIP, (340, 290, 380, 430), sails)
    _painted_ship(pen, sketches.STEAMER, (860, 440, 330, 260), ["#1c1a20", "#dccfae", "#b8442c"])
    for porthole in range(6):
        pen.circle((925 + porthole * 38, 657), 7, "#ffd070")
    for at, heading, size in (
        ((290, 830), -0.5, 50),
        ((1230, 840), pi + 0.55, 54),
        ((1370, 630), pi, 24),
        ((150, 620), 0.1, 22),
    ):
        _crawler(pen, at, heading, size)
    return worn(_brushed(image, 50000, 9), 0.035, 0.2)


def sea_chart() -> Image.Image:
    size = (900, 680)
    land = clouds(size, 31, 2.1) + np.linspace(1.3, -1.6, size[0])
    sheet = blend(np.asarray(paper(size)) / 255, rgb("#8fb0a8"), (land < 0.3) * 0.55)
    for depth, weight in ((0.3, 0.9), (0.0, 0.35), (-0.4, 0.25)):
        sheet = blend(sheet, rgb("#3c3020"), (abs(land - depth) < 0.025) * weight)
    image = to_image(sheet)
    pen = ImageDraw.Draw(image)
    for n in range(16):
        pen.line((660, 420, 660 + 1000 * cos(n * pi / 8), 420 + 1000 * sin(n * pi / 8)), "#8a7a58")
    rosette(pen, (660, 420), 120, ["#3c3020", "#a03a2c"])
    pen.rectangle((0, 0, *size), outline="#eadfc2", width=36)
    return image


def fern() -> Image.Image:
    image = paper((500, 680))
    pen = ImageDraw.Draw(image)
    stem = [(220 + 90 * t**2, 610 - 530 * t) for t in np.linspace(0, 1, 22)]
    pen.line(stem, "#3d4a26", 5)
    for n, spot in enumerate(stem[3:]):
        for side in (-1, 1):
            leaf(pen, spot, -pi / 2 + n * 0.02 + side * 1.15, 165 - n * 7.6, "#4f6b38", 0.085)
    return image


def poppies() -> Image.Image:
    image = paper((500, 680))
    pen = ImageDraw.Draw(image)
    for x, y, radius in ((150, 270, 78), (290, 160, 92), (365, 350, 66)):
        stem = [(250 + (x - 250) * t**2, 610 + (y - 610) * t) for t in np.linspace(0, 1, 12)]
        pen.line(stem, "#4f6b38", 6)
        leaf(pen, stem[2], -pi / 2 + (x - 260) / 130, 150, "#4f6b38", 0.13)
        rosette(pen, (x, y), radius, ["#c8503a", "#a5322a", "#2c2024"], 5)
    return image


def ship_engraving() -> Image.Image:
    image = paper((500, 680))
    pen = ImageDraw.Draw(image)
    pen.circle((340, 210), 80, "#d9a866")
    for y in range(470, 590, 14):
        pen.line([(x, y + 4 * sin(x / 11 + y)) for x in range(60, 440, 4)], "#56707c", 3)
    _painted_ship(pen, sketches.SAILING_SHIP, (80, 130, 340, 380), ["#4a3626"] + ["#f6efdc"] * 3)
    return image
