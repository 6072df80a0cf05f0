"""The papers that are found beyond the door. Their words are also in `app/hotel.toml`."""

from itertools import pairwise, product

import numpy as np
from PIL import Image, ImageDraw

from art.hotel.textures.canvas import HANDWRITING, PORTERS_HAND, ROMAN, WRENS_HAND, font, worn
from art.hotel.textures.lettering import INK, paper, written
from art.hotel.textures.patterns import Pen, Spot

LOG = """Dusk.  Dropped my matches down the lift shaft.
8.00  Every fire out, and the roof lamp with them.
         Cellar door has bolted itself. The old stoker
         used to get in underneath the lift.
9.19  Steamer in sight. Oh, my girl.
9.20  587 has stopped the clock.
9.20  Took its key. Every door stays locked.
         Nobody must start it.
9.20      9.20      9.20      9.20      9.20"""
NOTE = """You have been this far before.
He keeps the spare bulb in his strongbox.
I saw him open it, and traced the word
on our window, where it shows
only in a warm room.
Always write things down."""
LETTER = """Dear Dad,
I am coming home on Friday's steamer.
I shall be at the rail, looking for your lamp,
so mind you keep it lit.
Is my old sampler still on the wall?
Put the kettle on for half past nine.
                    Your Wren"""
REGISTER = """The conjuror complains of drumming next door.
The painter complains that a rabbit has come
         straight across the corridor to her.
The angler complains of the lift, his being the
         first door on the left as he steps out.
The drummer cannot hear what I am asking.
The fifth guest complains of nothing,
         and has not been down for years."""
WORD = "WREN"
SAMPLER = ("ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXY")
# The lamp's six shutters as a ship sees them, with O for an open one.
SIGNALS = {
    "STOP": ("OOO", "..."),
    "COME AHEAD": ("O.O", ".O."),
    "FOLLOW ME": ("OO.", "O.."),
    "GO BACK": (".OO", "..O"),
}
SHEET = (1400, 1020)


def _ruled(heading: str, entries: str) -> Image.Image:
    sheet = written(SHEET, entries, 52, 94, 128, PORTERS_HAND)
    pen = ImageDraw.Draw(sheet)
    for y in range(196, SHEET[1], 94):
        pen.line((40, y, SHEET[0] - 40, y), "#9cb0b8", 2)
    pen.text((700, 66), heading, "#7a2420", font(ROMAN, 40), "mm")
    return sheet


def log() -> Image.Image:
    return _ruled("NIGHT PORTER’S LOG", LOG)


def register() -> Image.Image:
    """The porter has a poor head for names, and puts down only trades."""
    return _ruled("COMPLAINTS", REGISTER)


def ticket() -> Image.Image:
    sheet = Image.new("RGB", (700, 510), "#e8b0a0")
    pen = ImageDraw.Draw(sheet)
    pen.rectangle((20, 20, 680, 490), outline="#7a2420", width=12)
    pen.text((350, 140), "FERRY", "#7a2420", font(ROMAN, 150), "mm")
    pen.text((350, 340), "Always write\nthings down.", INK, font(HANDWRITING, 100), "mm")
    return sheet


def back_of_ticket() -> Image.Image:
    """The tracing as an icon, in lines bold enough for a pocket."""
    sheet = Image.new("RGB", (700, 510), "#e8b0a0")
    trace_word(ImageDraw.Draw(sheet), (350, 262), 78, "#3c3848", 15)
    return sheet


def note() -> Image.Image:
    return written(SHEET, NOTE, 82, 140, 100)


def letter() -> Image.Image:
    return written(SHEET, LETTER, 74, 125, 80, WRENS_HAND)


def signal_card() -> Image.Image:
    sheet = paper(SHEET)
    pen = ImageDraw.Draw(sheet)
    pen.rectangle((24, 24, SHEET[0] - 24, SHEET[1] - 24), outline="#24476b", width=10)
    pen.text((700, 100), "ROOF LAMP SIGNALS", INK, font(ROMAN, 68), "mm")
    pen.text((700, 180), "as they are seen from the sea", "#9c2c24", font(HANDWRITING, 72), "mm")
    for (y, x), (meaning, rows) in zip(
        product((390, 760), (400, 1000)), SIGNALS.items(), strict=True
    ):
        pen.rounded_rectangle((x - 190, y - 130, x + 190, y + 130), 24, "#1a2238")
        for row, column in product(range(2), range(3)):
            fill = "#ffe070" if rows[row][column] == "O" else None
            pen.circle((x + (column - 1) * 118, y + (row - 0.5) * 118), 44, fill, "#6c7490", 3)
        pen.text((x, y + 172), meaning, INK, font(ROMAN, 48), "mm")
    return sheet


def heart(at: Spot, size: float) -> list[Spot]:
    t = np.linspace(0, 2 * np.pi, 60)
    up = 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t)
    return list(zip(at[0] + size * np.sin(t) ** 3, at[1] - size * up / 16, strict=True))


def trace_word(pen: Pen, middle: Spot, pitch: float, ink: str | int, width: int) -> None:
    """The strongbox's word, as a path over a dot for each of the sampler's letters."""
    dots = {
        letter: (middle[0] + (column - 2) * pitch, middle[1] + (row - 1.5) * pitch)
        for row, letters in enumerate(SAMPLER)
        for column, letter in enumerate(letters)
    }
    outline = heart((middle[0], middle[1] - 2.6 * pitch), pitch * 0.45)
    pen.line(outline, ink, width, "curve")
    for dot in dots.values():
        pen.circle(dot, width * 0.7, ink)
    for letter in WORD:
        pen.circle(dots[letter], pitch * 0.25, outline=ink, width=width)
    for before, after in pairwise(np.array([dots[letter] for letter in WORD])):
        way = (after - before) / np.linalg.norm(after - before) * pitch
        tip, aside = after - way * 0.27, way[::-1] * (0.12, -0.12)
        for tail in (before + way * 0.25, tip - way * 0.18 + aside, tip - way * 0.18 - aside):
            pen.line([tuple(tail), tuple(tip)], ink, width)


def tracing() -> Image.Image:
    """What was on the window, copied in pencil."""
    sheet = paper(SHEET)
    trace_word(ImageDraw.Draw(sheet), (700, 550), 155, "#3c3848", 9)
    return sheet


def _stitch(pen: Pen, pattern: Image.Image, pitch: int) -> None:
    for x, y in product(range(pattern.width), range(pattern.height)):
        thread = pattern.getpixel((x, y))
        if thread != (0, 0, 0, 0):
            for start, stop in ((y, y + 1), (y + 1, y)):
                pen.line(
                    (x * pitch, start * pitch, (x + 1) * pitch, stop * pitch), thread, pitch // 2
                )


def sampler() -> Image.Image:
    """A child's alphabet in cross-stitch, under a heart."""
    pattern, pitch = Image.new("RGBA", (104, 124)), 9
    plan = ImageDraw.Draw(pattern)
    plan.fontmode = "1"
    plan.polygon(heart((52, 16), 9), "#b02830")
    for row, column in product(range(5), range(5)):
        thread = ("#24476b", "#8c2428", "#2c5838")[(row + column) % 3]
        plan.text(
            (18 + column * 17, 38 + row * 17), SAMPLER[row][column], thread, font(ROMAN, 14), "mm"
        )
    plan.rectangle((2, 2, 101, 121), outline="#2c5838")
    for x in (*range(10, 38, 8), *range(70, 98, 8)):
        plan.regular_polygon((x, 15, 3), 4, 45, "#c89030")
    cloth = worn(
        Image.new("RGB", (pattern.width * pitch, pattern.height * pitch), "#e6dabc"), 0.05, 0.1
    )
    _stitch(ImageDraw.Draw(cloth), pattern, pitch)
    return cloth
