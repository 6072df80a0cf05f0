"""Brick, stone, tile, paint and glass: what the hotel is made of beyond the bedrooms."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from art.hotel.textures.canvas import Field, blend, clouds, ramp, rgb, to_image, worn
from art.hotel.textures.patterns import rosette

SIZE = (1024, 1024)
PANE_SIZE = (600, 800)


def courses(rows: int, columns: int, joint: int, colours: Sequence[str], mortar: str) -> Field:
    """Blocks in staggered rows, each of its own shade and darker towards its edges."""
    x, y = np.meshgrid(np.arange(SIZE[0]), np.arange(SIZE[1]))
    width, height = SIZE[0] / columns, SIZE[1] / rows
    row = (y // height).astype(int)
    along = (x + row % 2 * width / 2) % SIZE[0]
    shades = np.random.default_rng(rows).uniform(0.25, 0.8, (rows, columns))
    inside = np.minimum(
        np.minimum(along % width, -along % width), np.minimum(y % height, -y % height)
    ) + 0.2 * joint * clouds(SIZE, 2, 1.0)
    shade = shades[row, (along // width).astype(int)] + 0.09 * clouds(SIZE, 3, 1.1)
    return blend(ramp(shade - 0.2 * np.exp(-inside / 7), colours), rgb(mortar), joint - inside)


def brick() -> Image.Image:
    wall = courses(20, 6, 4, ["#38211c", "#7d4430", "#a8704c"], "#6e655a")
    return worn(to_image(wall), 0.13, 1.7)


def flagstones() -> Image.Image:
    return worn(to_image(courses(4, 3, 4, ["#33343a", "#63625e", "#8c877c"], "#1c1a18")), 0.1, 1.5)


def green_tiles() -> Image.Image:
    return to_image(courses(12, 6, 2, ["#0c2e2a", "#1c5c50", "#3f8a72"], "#a89f84"))


def chequer() -> Image.Image:
    """Black and white marble, laid on the diagonal."""
    x, y = np.meshgrid(*(np.linspace(0, 2, side, endpoint=False) for side in SIZE))
    veins = np.exp(-abs(clouds(SIZE, 17, 1.7)) * 7) * 0.5 + 0.25 + 0.08 * clouds(SIZE, 18, 1.3)
    white, black = ramp(veins, ["#ece2cc", "#9c9484"]), ramp(veins, ["#14181c", "#46504e"])
    return to_image(blend(white, black, (np.floor(x + y) + np.floor(x - y)) % 2))


def marble() -> Image.Image:
    veins = np.exp(-abs(clouds(SIZE, 19, 1.8)) * 5) * 0.6 + 0.2 + 0.1 * clouds(SIZE, 20, 1.2)
    return to_image(ramp(veins, ["#e6d8bc", "#b8a080", "#7c6450"]))


def striped_paper() -> Image.Image:
    sett = ["#d8c8a0"] * 9 + ["#8c7c50", "#d8c8a0"] + ["#a9ae88"] * 7 + ["#d8c8a0", "#8c7c50"]
    stripes = ramp(np.linspace(0, 1, 400), [*sett, sett[0]])
    return worn(to_image(np.tile(stripes, (600, 1, 1))), 0.025)


def matchboard() -> Image.Image:
    """Upright boards under old cream paint."""
    groove = np.exp(-np.minimum(np.arange(SIZE[0]) % 128, -np.arange(SIZE[0]) % 128) / 3)
    paint = 0.72 + 0.06 * clouds(SIZE, 23, 1.0, 14).T - 0.65 * groove
    return to_image(ramp(paint, ["#3a2c1a", "#a88c58", "#dcc898"]))


def boiler_plate() -> Image.Image:
    rust = 0.4 + 0.16 * clouds(SIZE, 25, 1.5, 2.5).T + 0.06 * clouds(SIZE, 26, 0.5)
    return to_image(ramp(rust, ["#2a3032", "#3c4444", "#4a4540", "#7c4c30"]))


def runner() -> Image.Image:
    """One repeat of the corridor's carpet."""
    green, gold, red = "#1f4a44", "#c9a050", "#8a2b25"
    image = Image.new("RGB", (600, 600), green)
    pen = ImageDraw.Draw(image)
    for inset, colour in ((14, gold), (24, red), (66, gold), (74, green)):
        pen.rectangle((inset, 0, 600 - inset, 600), colour)
    pen.line([(300, 0), (526, 300), (300, 600), (74, 300), (300, 0)], gold, 5)
    rosette(pen, (300, 300), 120, [gold, red, "#d9c59c"])
    for y in range(0, 601, 60):
        for x in (45, 555):
            rosette(pen, (x, y), 19, [gold], 4)
    return worn(image, 0.08, 0.4)


def flames() -> Image.Image:
    size = (256, 256)
    heat = np.linspace(0.2, 0.95, size[1])[:, None] + 0.17 * clouds(size, 27, 1.6, 3).T
    return to_image(ramp(heat, ["#300400", "#c82c08", "#ff8c1c", "#ffe080"]))


def embers() -> Image.Image:
    heat = 0.22 + 0.26 * clouds((256, 256), 28, 1.3)
    return to_image(ramp(heat, ["#0c0606", "#200a06", "#e04810", "#ffc050"]))


def moonlit_glass() -> Image.Image:
    """Rippled panes with the night behind them."""
    size = (512, 512)
    x, y = np.meshgrid(np.linspace(-1, 1, size[0]), np.linspace(-1, 1, size[1]))
    light = 0.25 + 0.6 * np.exp(-np.hypot(x + 0.2, y + 0.5) / 0.7) + 0.045 * clouds(size, 29, 0.9)
    return to_image(ramp(light, ["#0e1c40", "#3c64a8", "#b8d4f8"]))


def porters_shadow() -> Image.Image:
    """Frosted glass, and behind it a man in a peaked cap with his head bowed."""
    figure = Image.new("L", PANE_SIZE)
    pen = ImageDraw.Draw(figure)
    pen.ellipse((215, 270, 375, 470), 255)
    pen.polygon([(205, 335), (178, 262), (345, 205), (385, 232), (372, 310)], 255)
    pen.polygon([(212, 312), (140, 368), (225, 352)], 255)
    pen.polygon([(220, 365), (196, 412), (230, 425)], 255)
    pen.polygon([(270, 440), (360, 410), (395, 500), (255, 520)], 255)
    pen.rounded_rectangle((150, 485, 530, 980), 140, 255)
    return _frosted(figure.filter(ImageFilter.GaussianBlur(9)))


def porters_hand() -> Image.Image:
    """The same man, bareheaded and with his face lifted, laying his palm on the glass."""
    figure, hand = Image.new("L", PANE_SIZE), Image.new("L", PANE_SIZE)
    pen = ImageDraw.Draw(figure)
    pen.ellipse((285, 215, 445, 420), 235)
    pen.polygon([(292, 290), (256, 326), (294, 346)], 235)
    pen.ellipse((288, 350, 370, 425), 235)
    pen.polygon([(330, 400), (415, 380), (440, 500), (310, 510)], 235)
    pen.rounded_rectangle((205, 470, 570, 980), 140, 235)
    pen.line([(290, 590), (165, 690), (132, 490)], 235, 74, "curve")
    pen = ImageDraw.Draw(hand)
    pen.ellipse((82, 400, 178, 515), 255)
    for x, y in ((58, 362), (90, 322), (128, 310), (166, 326), (218, 420)):
        pen.line([((x + 260) / 3, 450), (x, y)], 255, 23)
        pen.ellipse((x - 11, y - 11, x + 11, y + 11), 255)
    # What touches the glass is sharp.
    far, near = figure.filter(ImageFilter.GaussianBlur(9)), hand.filter(ImageFilter.GaussianBlur(2))
    return _frosted(ImageChops.lighter(far, near))


def _frosted(figure: Image.Image) -> Image.Image:
    size, shadow = figure.size, np.asarray(figure) / 255
    x, y = np.meshgrid(np.linspace(-1, 1, size[0]), np.linspace(-1, 1, size[1]))
    light = (1 - 0.42 * np.hypot(x, y + 0.1)) * (1 - 0.86 * shadow) + 0.025 * clouds(size, 30, 0.4)
    return to_image(ramp(light, ["#24140a", "#c07c30", "#ffe2a0"]))


def morning_glass() -> Image.Image:
    """Rippled panes with the dawn behind them, and beyond those a man and a girl in a green hat."""
    size = (950, 1100)
    figures, hat = Image.new("L", size), Image.new("L", size)
    pen = ImageDraw.Draw(figures)
    pen.ellipse((618, 285, 712, 400), 255)
    pen.polygon([(704, 335), (724, 366), (700, 376)], 255)
    pen.polygon([(630, 370), (684, 385), (690, 440), (612, 430)], 255)
    pen.rounded_rectangle((560, 408, 735, 1200), 75, 255)
    pen.ellipse((738, 378, 822, 478), 255)
    pen.polygon([(762, 465), (808, 455), (815, 500), (750, 510)], 255)
    pen.rounded_rectangle((715, 480, 850, 720), 55, 255)
    pen.polygon([(735, 680), (835, 680), (890, 1100), (700, 1100)], 255)
    pen.line([(770, 530), (690, 455), (590, 425)], 255, 44, "curve")
    pen.line([(660, 500), (770, 600), (862, 570)], 255, 52, "curve")
    pen = ImageDraw.Draw(hat)
    pen.pieslice((740, 345, 838, 450), 195, 375, 255)
    pen.line([(715, 380), (858, 422)], 255, 18)
    shadow, green = (
        np.asarray(each.filter(ImageFilter.GaussianBlur(5))) / 255 for each in (figures, hat)
    )
    x, y = np.meshgrid(np.linspace(-1, 1, size[0]), np.linspace(-1, 1, size[1]))
    light = 1.05 - 0.5 * np.hypot(x - 0.5, y + 0.1) + 0.04 * clouds(size, 29, 0.9)
    glass = blend(ramp(light, ["#6c68a8", "#e8989c", "#ffe4b0"]), rgb("#34222c"), 0.92 * shadow)
    return to_image(blend(glass, rgb("#1c7a40"), green))


def drawn_blind() -> Image.Image:
    """Green holland, with a lamp behind it."""
    x, y = np.meshgrid(np.linspace(-1, 1, 256), np.linspace(-1, 1, 256))
    light = np.exp(-np.hypot(x - 0.2, y - 0.4)) + 0.03 * clouds((256, 256), 32, 0.8, 20)
    return to_image(ramp(light, ["#0c2014", "#4c7030", "#e0d880"]))


def green_glass() -> Image.Image:
    """A lamp's shade, brightest where it is nearest the bulb."""
    falling = np.tile(np.linspace(0, 1, 64)[:, None] ** 1.5, 64)
    return to_image(ramp(falling, ["#082814", "#1c7038", "#78d070"]))


def lodge_beyond() -> Image.Image:
    """The lodge's boards, green dado and floor, as they show through its doorway."""
    wall = matchboard().resize((400, 900))
    pen = ImageDraw.Draw(wall)
    for top, colour in ((480, "#3a2010"), (500, "#24482c"), (760, "#2c1a0e"), (785, "#5c3a1c")):
        pen.rectangle((0, top, 400, 900), colour)
    x, y = np.meshgrid(np.linspace(-1, 1, 400), np.linspace(-1, 1, 900))
    lamplight = 0.35 + 0.9 * np.exp(-np.hypot(x + 0.6, 2 * y + 0.4))
    return to_image(np.asarray(wall) / 255 * rgb("#ffd898") * lamplight[..., None])


def lobby_beyond() -> Image.Image:
    """The lobby's paper, tiles and floor through a doorway, past a door that is swung away."""
    view = Image.new("RGB", (400, 900))
    for left in range(0, 400, 50):
        view.paste(striped_paper().resize((50, 380)), (left, 0))
    for left in (0, 200):
        view.paste(green_tiles().resize((200, 200)), (left, 380))
    x, y = np.meshgrid(np.arange(400) - 200, np.arange(320) + 260)
    across, away = 2.6 * x / y, 2600 / y
    dark = (np.floor(across + away) + np.floor(across - away)) % 2
    view.paste(to_image(blend(rgb("#c8c0c0"), rgb("#181c24"), dark)), (0, 580))
    pen = ImageDraw.Draw(view)
    for top, foot in ((374, 384), (556, 582)):
        pen.rectangle((0, top, 400, foot), "#14201c")
    pen.polygon([(0, 0), (84, 70), (84, 790), (0, 900)], "#4a2414")
    for top, foot in ((130, 430), (520, 760)):
        pen.polygon([(18, top - 24), (66, top), (66, foot - 24), (18, foot)], "#381a0e")
    pen.ellipse((72, 455, 98, 481), "#d8a848")
    x, y = np.meshgrid(np.linspace(-1, 1, 400), np.linspace(-1, 1, 900))
    lamplight = 0.5 + 0.6 * np.exp(-np.hypot(x - 0.5, 2 * y + 0.8))
    softened = view.filter(ImageFilter.GaussianBlur(1.2))
    return to_image(np.asarray(softened) / 255 * rgb("#e8dcf0") * lamplight[..., None])


def cellar_beyond() -> Image.Image:
    """The brick wall of the cellar stairs, lit from their foot."""
    wall = brick().crop((0, 0, 450, 1024))
    return to_image(np.asarray(wall) / 255 * np.linspace(0.25, 1.6, wall.height)[:, None, None])


def light_from_below() -> Image.Image:
    rising = np.tile(np.linspace(0, 1, 64)[:, None], 64)
    return to_image(ramp(rising, ["#2c1a0c", "#a86c2c", "#ffd48c"]))
