"""What the player carries or chooses from. Each fits a square of 200 units about its origin."""

import math

from art.example import paper as p
from art.example.paper import at, box, cut, flat, glow, inside, line, oval, star, strip

SQUARE = (-100, -100, 200, 200)


def anchor(colour: str) -> str:
    shank = "M0-44V66M-30-22h60M-62 18Q-52 62 0 66Q52 62 62 18M-72 32l10-16 16 10M72 32L62 16 46 26"
    return strip(shank + oval(0, -60, 15), colour, 12)


def fish(colour: str) -> str:
    body = cut("M-78 0Q-20-66 44-10L80-38Q68 0 80 38L44 10Q-20 66-78 0z", colour)
    return body + flat(oval(-48, -6, 5), p.INK) + line("M-28-20q12 20 0 40", p.INK, 3, 0.4)


def sun(colour: str) -> str:
    return cut(star(0, 0, 78, 12, 0.68), colour) + line(oval(0, 0, 40), p.INK, 3, 0.3)


def crescent(colour: str) -> str:
    return cut("M8-68A68 68 0 1 0 62 30A58 58 0 0 1 8-68z", colour) + cut(star(44, -22, 17), colour)


def moon(lit: float) -> str:
    """A night sky with a growing moon, of which the share `lit` shines."""
    edge = f"A{abs(62 - 124 * lit) + 0.01} 62 0 0 {int(lit > 0.5)} 0-62"
    face = f"M0-62A62 62 0 0 1 0 62{edge}z"
    craters = oval(24, -22, 11) + oval(-22, 12, 15) + oval(26, 30, 7) + oval(-16, -34, 6)
    return "".join([
        flat(box(*SQUARE), p.NAVY),
        flat(star(-74, -72, 9) + star(76, 70, 7) + star(72, -76, 5), p.FLAME),
        cut(oval(0, 0, 62), p.SLATE),
        flat(face, p.FLAME) if lit else "",
        flat(craters, p.NIGHT, 0.14),
    ])  # fmt: skip


def flag(design: str) -> str:
    """A flag whose hoist is at x = -72."""
    ground, mark, colour = {
        "square": (p.BLUE, box(-22, -25, 50, 50), p.WHITE),
        "cross": (p.WHITE, "M-12-70h30v55h70v30H18v55h-30V15h-70v-30h70z", p.RED),
        "spot": (p.YELLOW, oval(3, 0, 31), p.INK),
    }[design]
    cloth = "M-72-56Q-34-70 4-58T80-58V56Q42 68 4 57T-72 58z"
    return cut(cloth, ground) + inside(cloth, flat(mark, colour))


def flag_card(design: str) -> str:
    return flat(box(*SQUARE), p.SAGE) + strip("M-76-78V100", p.OAK, 8) + flag(design)


def flame(time: float = 0) -> str:
    """A flame that stands on its origin. It sways once as `time` goes from 0 to 1."""
    sway, height = 9 * math.sin(time * math.tau), 62 + 7 * math.sin(time * 2 * math.tau + 1)
    tongue = f"M0 0C-30-4-22-32 {sway:.1f} {-height:.1f}C14-36 34-6 0 0z"
    return flat(tongue, p.GINGER) + at(0, -1, flat(tongue, p.FLAME), scale=0.62)


def candle(is_lit: bool = False) -> str:
    return "".join([
        glow(0, -52, 48, p.YELLOW) + at(0, -30, flame(0.1)) if is_lit else "",
        line("M0-18v-18", p.WOOD, 5),
        cut(box(-21, -22, 42, 94, 7), p.CREAM),
        flat("M-21-15q0-7 7-7h28q7 0 7 7v22q-7 10-11-2-4-14-9 10-7 12-11-12-5-6-11-2z", p.WHITE),
        strip(oval(62, 54, 15), p.OLD_BRASS, 8),
        cut("M-66 64H66Q56 90 0 90T-66 64z", p.BRASS),
    ])  # fmt: skip


def key() -> str:
    bow = cut(oval(-56, 0, 38) + oval(-56, 0, 18), p.BRASS)
    shaft = cut("M-22-9H96V40H82V24H72V40H56V9H-22z", p.BRASS)
    return at(0, 0, shaft, bow, cut(box(-16, -17, 13, 34, 5), p.OLD_BRASS), turn=-38)


def matches() -> str:
    sticks = [
        strip(f"M{x} 0v-{top}", p.SAND, 9) + cut(oval(x, -top, 9, 12), p.RED)
        for x, top in ((-28, 62), (0, 76), (28, 56))
    ]
    case = cut(box(-52, -28, 104, 112, 8), p.BLUE) + flat(box(-38, -12, 76, 80, 6), p.CREAM)
    return at(0, 0, *sticks, case, at(0, 58, flame()), turn=12)


def notebook() -> str:
    pages = cut(box(-56, -74, 122, 156, 8), p.CREAM) + flat("M24 70v28l10-8 10 8V70z", p.YELLOW)
    cover = cut(box(-64, -82, 124, 156, 9), p.RED) + flat(box(-64, -82, 20, 156, 6), p.OAK, 0.45)
    return at(0, 0, pages, cover, at(8, -4, anchor(p.FLAME), scale=0.5), turn=-7)


def prism() -> str:
    """It fits 72 by 96 units."""
    glass = flat("M0-44L30-18V18L0 44-30 18V-18z", "#a8e6ee")
    facets = flat("M0-44L30-18 0 0-30-18z", p.WHITE, 0.8) + flat("M0 0L30 18 0 44z", p.TEAL, 0.45)
    return glass + facets + flat(star(16, -24, 15, 4, 0.25), p.WHITE)
