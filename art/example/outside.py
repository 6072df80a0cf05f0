"""The sea and the sky, and the scenes that show nothing else."""

import math
from random import Random

from art.example import paper as p
from art.example.creatures import ada, gull, puffin, rowing_boat, sailing_boat
from art.example.paper import at, box, cut, flat, glow, inside, line, oval, star, strip
from art.example.things import crescent, flag

DUSK = ("#54508a", p.PLUM, "#c26f80", "#ee8f72", "#f9bd7d")
DARK = (p.NIGHT, "#1c2b4d", p.NAVY, "#33497a", "#4a5690")


def wave(top: float, colour: str, length: float = 110, shift: float = 0) -> str:
    crests = f"q{length / 2} {length / 3} {length} 0" * math.ceil(p.WIDTH / length + 2)
    return cut(f"M{-length - shift % length} {top}{crests}V{p.HEIGHT}H{-length}z", colour)


def sky(colours: tuple[str, ...], horizon: float) -> str:
    """Bands of colour from the top down to the horizon."""
    tops = [horizon * index / len(colours) for index in range(1, len(colours))]
    bands = [
        flat(f"M0 {top}q300 {-36 if index % 2 else 36} 600 0t600 0V800H0z", colours[index + 1])
        for index, top in enumerate(tops)
    ]
    return flat(p.WHOLE, colours[0]) + "".join(bands)


def sea(horizon: float, shift: float = 0) -> str:
    rows = ((0, "#4d82a3", 60), (50, "#3a7096", 85), (115, p.SEA, 115), (195, "#234e73", 150))
    return "".join(
        wave(horizon + drop, colour, length, shift * length + drop) for drop, colour, length in rows
    )


def cloud(x: float, y: float, scale: float = 1) -> str:
    outline = "M-100 0a30 30 0 0 1 34-34a46 46 0 0 1 86-16a36 36 0 0 1 54 22a24 24 0 0 1 26 28z"
    return at(x, y, cut(outline, "#fbd9b8"), scale=scale)


def sunset(sun_x: float = 700) -> str:
    sun = glow(sun_x, 480, 330) + flat(oval(sun_x, 480, 78), p.FLAME)
    return sky(DUSK, 500) + sun + cloud(190, 270) + cloud(1010, 190, 0.8) + sea(490)


def lighthouse() -> str:
    """It stands on its origin, with its lamp 425 units up."""
    tower = "M-92 0L-58-370H58L92 0z"
    bands = flat(box(-99, -300, 198, 72) + box(-99, -156, 198, 72), p.RED)
    return "".join([
        cut(tower, p.CREAM),
        inside(tower, bands, flat("M-99 0L-60-370h30L-52 0z", p.NAVY, 0.2)),
        cut("M-22 0v-44a22 22 0 0 1 44 0V0z", p.TEAL),
        flat(oval(0, -192, 15) + oval(0, -334, 13), p.YELLOW),
        cut(box(-46, -468, 92, 92), p.FLAME),
        glow(0, -425, 230, p.FLAME, 0.9),
        line("M-46-468v92M46-468v92M-74-404H74M-74-404v30M74-404v30", p.INK, 5),
        cut(box(-84, -380, 168, 16, 6), p.INK),
        cut("M-62-466Q-46-520 0-526Q46-520 62-466z" + oval(0, -536, 10), p.RED),
    ])  # fmt: skip


def home() -> str:
    random = Random(5)
    stars = (
        star(random.uniform(20, 1180), random.uniform(20, 440), random.uniform(3, 8))
        for _ in range(46)
    )
    buns = "".join(cut(oval(x, y, 19, 15), p.PINE) for x, y in ((78, -76), (112, -80), (95, -96)))
    basket = buns + cut("M54-74h84l-10 44H64z", p.SAND)
    return "".join([
        sky(DARK, 540),
        *(flat(each, p.FLAME, 0.85) for each in stars),
        at(1060, 110, crescent(p.FLAME), scale=0.75),
        sea(520),
        flat("M290 180L1200 300V760z", p.FLAME, 0.2),
        flat("M290 180L1200 400V650z", p.FLAME, 0.22),
        flat("M290 180L0 130V250z", p.FLAME, 0.25),
        cut("M30 760Q60 630 140 606Q290 570 430 604Q540 620 590 760z", p.SLATE),
        cut("M112 622Q280 556 462 618Q400 640 290 626T112 622z", p.TEAL),
        at(290, 606, lighthouse()),
        at(462, 626, puffin(), scale=0.5),
        at(900, 668, rowing_boat(basket, at(-20, -30, ada())), flip=True, turn=3),
        wave(684, "#234e73", 130, 20),
        wave(740, "#1c3f62", 170, 70),
    ])  # fmt: skip


def painting() -> str:
    """The clue to the chest: two boats, four gulls and five stars."""
    stars = ((170, 150), (390, 120), (620, 165), (830, 120), (1030, 170))
    gulls = ((230, 300), (500, 270), (730, 335), (980, 305))
    canvas = box(70, 60, 1060, 680)
    view = [
        sky(DUSK, 540),
        *(cut(star(x, y, 34), p.FLAME) for x, y in stars),
        *(at(x, y, gull(), scale=1.15, turn=x % 24 - 12) for x, y in gulls),
        sea(500),
        at(370, 600, sailing_boat(), scale=1.4, turn=-4),
        at(860, 570, sailing_boat(p.YELLOW), scale=1.1, turn=4),
        wave(612, p.SEA, 115),
        wave(680, "#234e73", 150, 40),
        p.handwriting(1060, 722, "Ada", 40, p.CREAM),
    ]
    frame = cut(box(20, 10, 1160, 780, 10) + canvas, p.BRASS)
    return inside(canvas, *view) + frame + line(box(46, 36, 1108, 728), p.OLD_BRASS, 7)


def telescope(seconds: float = 0) -> str:
    """A frame of the film. Ada waves, and then hoists her flag from behind the boat's side."""
    hoisted = (1 - math.cos(math.pi * min(max((seconds - 1.5) / 2, 0), 1))) / 2
    signal = at(135, -6 - 226 * hoisted, flag("square"), scale=0.75)
    mast = strip("M78-30V-290", p.OAK, 8) + inside("M0-400H300L158-62 0-30z", signal)
    keeper = at(-40, -28, ada(22 * math.sin(seconds * 7)), scale=1.1)
    swell = math.sin(seconds * 2.2)
    lens = oval(600, 400, 366)
    return "".join([
        sky(DUSK, 500),
        cloud(390, 260),
        sea(470, seconds / 3),
        at(580, 580 + 7 * swell, rowing_boat(mast, keeper), scale=1.3, turn=3 * swell),
        wave(592, p.SEA, 125, -seconds * 40),
        wave(670, "#234e73", 150, seconds * 50),
        flat(p.WHOLE + lens, "#0e1424"),
        line(lens, p.BRASS, 20),
        line(oval(600, 400, 354), p.OLD_BRASS, 6),
    ])  # fmt: skip
