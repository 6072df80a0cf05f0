"""The town behind Invaders. It stays dim, because the game is played in front of it."""

from random import Random

from art.sprites.buildings import church, crane, hotel, lighthouse, moonlit, street_lamp, terrace
from art.sprites.inks import LAMPLIGHT, faded, mixed, vertical
from art.sprites.lighting import STONE
from art.sprites.painter import Painter
from art.sprites.shapes import Shape, box, oval, path
from art.sprites.sheet import Sheet, Still

QUAY_TOP = 150


def hills(p: Painter, rng: Random, outline: Shape, color: str) -> None:
    """Land, pricked with the lights of far houses."""
    moonlit(p, outline, color)
    area = outline.computeTightBounds()
    for _ in range(int(area.width() / 4)):
        x, y = rng.uniform(area.left(), area.right()), rng.uniform(area.top(), area.bottom())
        if outline.contains(x, y - 6):
            p.fill(oval(x, y, 0.6), faded(LAMPLIGHT, rng.uniform(0.25, 0.8)))


def masonry(p: Painter, rng: Random, area: Shape, course: int, color: str) -> None:
    """Fill an area with rows of dressed stones, each so many units tall."""
    bounds = area.computeTightBounds()
    with p.inside(area):
        p.fill(area, "#080c18")
        for top in range(int(bounds.top()), int(bounds.bottom()), course):
            left = bounds.left() - rng.uniform(0, 2 * course)
            while left < bounds.right():
                width = course * rng.uniform(1.7, 2.9)
                stone = mixed(color, "#141a2c", rng.random() * 0.4)
                p.solid(box(left, top, width - 0.8, course - 0.8, 1.5), stone, STONE, shadow=0)
                left += width


def skyline(p: Painter) -> None:
    rng = Random(12)
    with p.at(0, QUAY_TOP):
        ridge = "M0 -92 C70 -122 130 -98 210 -84 C300 -70 350 -104 440 -92 C520 -80 560 -44 672 -40"
        hills(p, rng, path(f"{ridge} L672 0 L0 0 Z"), "#1a2548")
        with p.at(0, -26, scale=0.7):
            terrace(p, rng, 0, 730, lit_share=0.2)
        with p.at(118, -26):
            church(p)
        p.fill(box(0, -130, 672, 130), vertical(-110, 0, "#1e2c5400", "#1e2c5490"))
        with p.at(630, -8, scale=0.95):
            lighthouse(p)
        with p.at(538):
            crane(p)
        terrace(p, rng, -6, 290, lit_share=0.25)
        terrace(p, rng, 380, 490, lit_share=0.25)
        with p.at(336, scale=1.1):
            hotel(p, rng, lit_share=0.4)
        masonry(p, rng, box(500, -14, 172, 14), 5, "#39435c")
        p.tint(box(0, -QUAY_TOP, 672, QUAY_TOP), "#0e173478")
        for x in range(56, 672, 112):
            with p.at(x):
                street_lamp(p, 34)
        masonry(p, rng, box(0, 7, 672, 72), 14, "#343c56")
        masonry(p, rng, box(0, 0, 672, 8), 8, "#8c8894")
        for x in range(56, 672, 112):
            p.glow(x, 0, 46, faded(LAMPLIGHT, 0.22))
        p.fill(box(0, 7, 672, 72), vertical(7, 60, "#070c1a60", "#070c1ae8"))


SHEETS: list[Sheet] = [Still("skyline", 672, 228, skyline)]
