"""Everything that is written or printed, the mystery's clues among it."""

from math import cos, sin, tau

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from art.hotel.textures import sketches
from art.hotel.textures.canvas import HANDWRITING, ROMAN, clouds, font, ramp, to_image

INK = "#17122b"
JOURNAL_LEFT = """The porter locks us in
at dusk and forgets us.
I have left the spare
key in the bedside
drawer. Its dials are
the three things I count
when I cannot sleep:"""
JOURNAL_RIGHT = """the schooner's masts,
the lighthouse's red bands,
the steamer's lit portholes.
Not in that order.
The order is in my suitcase,
which opens at the time
I stopped the clock."""
TORN_PAGE = """I traced the order on the window.
You will not see it there.
Only the bedside lamp remembers,
and only by moonlight.
Mind: like any mirror,
it has everything backwards."""


def paper(size: tuple[int, int]) -> Image.Image:
    """A sheet that has browned towards its edges."""
    x, y = np.meshgrid(*(np.linspace(-1, 1, side) for side in size))
    age = 0.2 + 0.45 * (x**10 + y**10) + 0.07 * clouds(size, 9, 1.2)
    return to_image(ramp(age, ["#f4ead0", "#e2cfa4", "#b89a66"]))


def _written(size: tuple[int, int], text: str, letter: int, pitch: int, top: int) -> Image.Image:
    sheet, hand = paper(size), font(HANDWRITING, letter)
    pen = ImageDraw.Draw(sheet)
    lines = text.splitlines()
    left = (size[0] - max(hand.getlength(line) for line in lines)) / 2
    for n, line in enumerate(lines):
        pen.text((left, top + n * pitch), line, INK, hand, stroke_width=0.6)
    return sheet


def journal_left() -> Image.Image:
    return _written((1200, 1600), JOURNAL_LEFT, 116, 186, 130)


def journal_right() -> Image.Image:
    sheet = _written((1200, 1600), JOURNAL_RIGHT, 98, 158, 120)
    pen = ImageDraw.Draw(sheet)
    for n, sketch in enumerate((sketches.SAILING_SHIP, sketches.LIGHTHOUSE, sketches.STEAMER)):
        sketches.draw(pen, sketch, (190 + n * 310, 1280, 220, 220), "#4a3626", 6)
    return sheet


def torn_page() -> Image.Image:
    return _written((1600, 1150), TORN_PAGE, 114, 162, 85)


def envelope() -> Image.Image:
    sheet = _written((700, 440), "The Guest, Room 587\nHarbour Hotel", 58, 85, 190)
    pen = ImageDraw.Draw(sheet)
    pen.rectangle((560, 35, 660, 150), fill="#9c3a32")
    sketches.draw(pen, sketches.SAILING_SHIP, (572, 50, 76, 84), "#f0e2c0", 3)
    pen.circle((545, 115), 52, outline="#4a4450", width=3)
    return sheet


def _lettered(text: str, ground: str, ink: str, size: tuple[int, int], letter: int) -> Image.Image:
    image = Image.new("RGB", size, ground)
    middle = (size[0] / 2, size[1] / 2)
    ImageDraw.Draw(image).text(middle, text, ink, font(ROMAN, letter), "mm")
    return image


def key_tag() -> Image.Image:
    return _lettered("587", "#8c1f22", "#ffe9b0", (400, 260), 160)


def luggage_label() -> Image.Image:
    image = _lettered("HARBOUR\n  HOTEL", "#e6d3a3", "#8c2a24", (480, 320), 68)
    ImageDraw.Draw(image).rectangle((14, 14, 466, 306), outline="#24476b", width=16)
    return image


def dial() -> Image.Image:
    """The band around a lock's wheel, with 0 in the middle."""
    cell = (150, 230)
    band = Image.new("RGB", (cell[0], cell[1] * 5))
    for n, digit in enumerate("89012"):
        band.paste(_lettered(digit, "#f0cf8a", "#120c06", cell, 175), (0, n * cell[1]))
    return band


def clock_face() -> Image.Image:
    size = 1024
    face = Image.new("RGB", (size, size), "#f1e7cd")
    pen, middle = ImageDraw.Draw(face), size / 2

    def spot(part: float, radius: float) -> tuple[float, float]:
        return middle + radius * sin(part * tau), middle - radius * cos(part * tau)

    for radius in (440, 472):
        pen.circle((middle, middle), radius, outline=INK, width=4)
    for minute in range(60):
        pen.line([spot(minute / 60, 440), spot(minute / 60, 472)], INK, 4 if minute % 5 else 14)
    for hour in range(1, 13):
        pen.text(spot(hour / 12, 350), str(hour), INK, font(ROMAN, 118), "mm")
    return face


def window_signs() -> Image.Image:
    """The signs as they stand on the glass, seen from the room. The lamp reverses them."""
    image = Image.new("RGB", (1500, 600))
    pen = ImageDraw.Draw(image)
    sketches.draw(pen, sketches.LIGHTHOUSE, (10, 20, 430, 560), "#d8f0ff", 22)
    sketches.draw(pen, sketches.STEAMER, (510, 90, 480, 470), "#d8f0ff", 19)
    sketches.draw(pen, sketches.SAILING_SHIP, (1110, 110, 340, 430), "#d8f0ff", 14)
    return Image.blend(image, image.filter(ImageFilter.GaussianBlur(14)), 0.35)
