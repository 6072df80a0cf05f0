"""Wood, wallpaper and cloth."""

from math import cos, pi, sin, tau

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from art.hotel.textures.canvas import Field, clouds, ramp, to_image, worn

Pen = ImageDraw.ImageDraw
Spot = tuple[float, float]


def _grain(seed: int, size: tuple[int, int] = (1024, 1024)) -> Field:
    rings = np.sin(clouds(size, seed, 2.6, 7) * 13)
    grain: Field = 0.5 + 0.07 * rings + 0.1 * clouds(size, seed + 1, 0.8, 30)
    return grain


def mahogany() -> Image.Image:
    return to_image(ramp(_grain(1), ["#24130d", "#573220", "#875634"]))


def walnut() -> Image.Image:
    return to_image(ramp(_grain(3), ["#362113", "#70492b", "#a37646"]))


def floorboards() -> Image.Image:
    size, board = 2048, 128
    grain, chance = _grain(7, (size, size)), np.random.default_rng(2)
    for top in range(0, size, board):
        row = grain[top : top + board]
        for half in np.hsplit(row, 2):
            half += chance.uniform(-0.14, 0.14)
            half[:3] = half[:, :3] = 0
        row[:] = np.roll(row, chance.integers(size), axis=1)
    return to_image(ramp(grain, ["#2a190e", "#7d5430", "#b08250"]))


def leather() -> Image.Image:
    size = (1024, 1024)
    hide = 0.5 + 0.1 * clouds(size, 4, 1.4) + 0.06 * clouds(size, 5, 0.3)
    return to_image(ramp(hide, ["#5a2f16", "#9a5c2c", "#c48a4e"]))


def leaf(pen: Pen, at: Spot, angle: float, length: float, colour: str, width: float = 0.2) -> None:
    """Draw a pointed leaf or petal that grows from `at`."""
    edge = [(t, width * sin(pi * t) ** 1.3) for t in np.linspace(0, 0.999, 12)]
    outline = edge + [(along, -out) for along, out in reversed(edge)]
    turned = [
        complex(*at) + complex(*p) * length * complex(cos(angle), sin(angle)) for p in outline
    ]
    pen.polygon([(p.real, p.imag) for p in turned], fill=colour)


def rosette(pen: Pen, at: Spot, radius: float, colours: list[str], petals: int = 8) -> None:
    """Draw a flower with one ring of petals to each colour."""
    for ring, colour in enumerate(colours):
        for petal in range(petals):
            angle = (petal + ring / 2) * tau / petals
            leaf(pen, at, angle, radius * (1 - ring / len(colours)), colour, 1.9 / petals)


def _damask(ground: str, figure: str, accent: str) -> Image.Image:
    """Scallop shells in a trellis of leafy ogees."""
    width, height = 600, 900
    image = Image.new("RGB", (width, height), ground)
    pen = ImageDraw.Draw(image)
    vine = [(150 + 138 * cos(tau * y / height), y) for y in range(-30, height + 31, 5)]
    pen.line(vine, fill=figure, width=7)
    for n, spot in enumerate(vine[::9]):
        leaf(pen, spot, -pi / 2 + (0.8 if n % 2 else -0.8), 52, figure)
    for x, y in ((300, 520), (0, 70), (0, 970)):
        for n in range(-4, 5):
            angle, reach = n * 0.27, 165 - n * n * 1.6
            tip = complex(x, y) + reach * complex(sin(angle), -cos(angle))
            side = 18 * complex(cos(angle), sin(angle))
            pen.polygon([(x, y), *((p.real, p.imag) for p in (tip - side, tip + side))], accent)
            pen.circle((tip.real, tip.imag), 18, accent)
        for n in (-1, 0, 1):
            leaf(pen, (x, y), pi / 2 + n * 0.7, 115 - abs(n) * 35, figure, 0.17)
        rosette(pen, (x, y), 32, [ground, accent])
    image.paste(ImageOps.mirror(image.crop((0, 0, width // 2, height))), (width // 2, 0))
    return worn(image, 0.035)


def wallpaper() -> Image.Image:
    return _damask("#36585f", "#527471", "#8c906f")


def corridor_paper() -> Image.Image:
    return _damask("#c9a56a", "#b98e54", "#a87642")


def brocade() -> Image.Image:
    return _damask("#7a1c26", "#8b2a2e", "#9a3c34")


def quilt() -> Image.Image:
    image = Image.new("RGB", (256, 256), "#2c4679")
    pen = ImageDraw.Draw(image)
    pen.line([(0, 128), (128, 0), (256, 128), (128, 256), (0, 128)], fill="#22365f", width=4)
    rosette(pen, (128, 128), 38, ["#dcc07e"])
    for corner in ((0, 0), (256, 0), (0, 256), (256, 256)):
        rosette(pen, corner, 22, ["#8fa6c9"], 4)
    return worn(image, 0.04, 0.3)


def tartan() -> Image.Image:
    sett = ["#9c2f28"] * 8 + ["#27352f"] * 4 + ["#e0b65a"] + ["#27352f"] * 4 + ["#9c2f28"] * 3
    threads = ramp(np.linspace(0, 1, 256), [*sett, "#e6d8b8", sett[0]])
    return worn(to_image((threads[:, None] + threads[None]) / 2), 0.07, 0.1)


def tweed() -> Image.Image:
    return worn(Image.new("RGB", (512, 512), "#a3835a"), 0.1, 0.15)


def ticking() -> Image.Image:
    stripes = ramp(np.linspace(0, 1, 128), ["#e3d9c0"] * 4 + ["#6d89ad", "#e3d9c0"] * 2)
    return worn(to_image(np.tile(stripes, (128, 1, 1))), 0.03, 0.1)


def rug() -> Image.Image:
    width, height = 1400, 2200
    red, navy, cream, gold, teal = "#8a2b25", "#1f2c4c", "#d9c59c", "#c08f45", "#3f6f70"
    image = Image.new("RGB", (width, height), red)
    pen = ImageDraw.Draw(image)
    for row, y in enumerate(range(200, height, 75)):
        for x in range(100 + row % 2 * 75, width, 150):
            rosette(pen, (x, y), 46, [navy, gold] if row % 2 else [gold, teal, cream])
    for radius, colour in ((470, cream), (450, navy)):
        rosette(pen, (width / 2, height / 2), radius, [colour, colour], 12)
    rosette(pen, (width / 2, height / 2), 380, [teal, gold, red, cream, navy, gold], 16)
    for inset, band, colour in ((0, 240, gold), (0, 228, red), (0, 204, cream), (0, 194, navy)):
        pen.rectangle((inset, inset, width - inset, height - inset), outline=colour, width=band)
    for band, colour in ((54, cream), (44, red), (16, navy)):
        pen.rectangle((0, 0, width, height), outline=colour, width=band)
    border = [(x, y) for x in np.linspace(124, width - 124, 10) for y in (124, height - 124)]
    border += [(x, y) for y in np.linspace(124, height - 124, 16)[1:-1] for x in (124, width - 124)]
    for spot in border:
        rosette(pen, spot, 62, [gold, red, cream])
    return worn(image, 0.09, 0.45)


def lampshade() -> Image.Image:
    """Pleated silk, brightest level with the bulb."""
    around, down = np.meshgrid(np.linspace(0, 1, 1024), np.linspace(0, 1, 128))
    light = np.exp(-(((down - 0.55) / 0.48) ** 2)) * (0.88 + 0.12 * np.cos(around * tau * 48))
    return to_image(ramp(light, ["#6a3512", "#cf8636", "#ffd794"]))
