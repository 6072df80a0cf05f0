"""What stands on the shore. Each is painted with its foot at y = 0."""

from random import Random

from art.sprites.inks import LAMPLIGHT, MOONLIGHT, SHADOW, faded, linear, mixed, vertical
from art.sprites.lighting import METAL, Material
from art.sprites.painter import Painter
from art.sprites.shapes import Shape, box, line, lump, oval, paired, path, polygon, thick

FACADES = ("#28304e", "#342c48", "#223650", "#3a3044", "#1e2844")
SLATE = "#141c34"
IRON = "#0a0f1e"
ROCK = Material(gloss=0.1, sharpness=10, rim=0.3, bevel=5)


def window(p: Painter, rng: Random, x: float, y: float, lit_share: float) -> None:
    pane = box(x - 1.7, y, 3.4, 5.4, 0.6)
    if rng.random() > lit_share:
        p.fill(pane, "#0c1226")
        return
    warmth = mixed("#ff9c3c", "#ffe2a0", rng.random())
    p.glow(x, y + 2.7, 9, faded(warmth, 0.3))
    p.fill(pane, warmth)
    p.stroke(
        path(f"M{x} {y} L{x} {y + 5.4} M{x - 1.7} {y + 2.3} L{x + 1.7} {y + 2.3}"), SLATE, 0.35
    )


def moonlit(p: Painter, shape: Shape, color: str = SLATE) -> None:
    """A roof or a hill: dark, with a thread of light along its top."""
    with p.at(0.3, -0.7):
        p.fill(shape, faded(MOONLIGHT, 0.42))
    p.fill(shape, color)


def house(p: Painter, rng: Random, bays: int, floors: int, lit_share: float) -> None:
    half, top = bays * 4 + 2, -floors * 10 - 5
    facade = rng.choice(FACADES)
    moonlit(p, box(rng.choice([-half + 3, half - 6]), top - 13, 3.4, 14))
    fronts = (
        (f"M0 {-half - 2} L{half + 1.5} 1 L0 1 Z", SLATE),
        (f"M0 -10 L{half - 4} -10 L{half + 1} 1 L0 1 Z", SLATE),
        (f"M0 -15 L3 -15 L3 -10 L6.5 -10 L6.5 -5 L10 -5 L10 0 L{half} 0 L{half} 1 L0 1 Z", facade),
        (f"M0 -16 Q5 -16 5 -10 Q5 -2 {half} -1 L{half} 1 L0 1 Z", facade),
    )
    roof, color = rng.choice(fronts)
    p.fill(box(-half, top, 2 * half, -top), vertical(top, 0, facade, mixed(facade, "#a0683c", 0.4)))
    with p.at(0, top):
        moonlit(p, paired(path(roof)), color)
        p.fill(oval(0, -4.5, 1.5), "#e8a050" if rng.random() < lit_share else IRON)
    p.fill(box(-half, top + 1, 1.2, -top - 1), faded(SHADOW, 0.5))
    for floor in range(floors):
        for bay in range(bays):
            window(p, rng, bay * 8 - half + 6, top + 4 + floor * 10, lit_share)


def terrace(p: Painter, rng: Random, left: float, right: float, lit_share: float = 0.35) -> None:
    while left < right:
        bays = rng.randint(2, 4)
        with p.at(left + bays * 4 + 2):
            house(p, rng, bays, rng.randint(2, 4), lit_share)
        left += bays * 8 + 4


def hotel(p: Painter, rng: Random, lit_share: float) -> None:
    p.stroke(line((0, -88), (0, -104)), "#8090b0", 0.6)
    p.fill(path("M0 -104 Q5 -104 10 -101.5 Q5 -100 0 -99.5 Z"), "#c8503c")
    moonlit(p, paired(path("M0 -70 L42 -70 L48 -57 L0 -57 Z")))
    moonlit(p, paired(path("M0 -92 Q1 -86 6 -84 Q13 -80 13 -70 L0 -70 Z")), "#1c3a48")
    moonlit(p, paired(path("M36 -60 L43.5 -82 L51 -60 Z")), "#1c3a48")
    stone = vertical(-70, 0, "#3c4062", "#54465a", "#94683f")
    p.fill(box(-48, -58, 96, 58), stone)
    for left, top, width in ((-13, -71, 26), (-50, -61, 13), (37, -61, 13)):
        p.fill(box(left, top, width, -top), faded(SHADOW, 0.7), 1)
        p.fill(box(left, top, width, -top), stone)
        p.fill(box(left - 1, top, width + 2, 1.2), "#7c84a8")
    for y in range(-55, -10, 10):
        p.fill(box(-50, y + 7, 100, 0.7), "#c8b09050")
        for x in (-43.5, -32, -25, -18, -7, 0, 7, 18, 25, 32, 43.5):
            window(p, rng, x, y, lit_share)
    p.lamp(0, -64, 2.6, "#ffdf9e")
    p.glow(0, -3, 34, faded(LAMPLIGHT, 0.6))
    p.fill(box(-4, -7, 8, 7), "#ffe2a0")
    p.fill(path("M-9 -9.5 L9 -9.5 L12 -6 L-12 -6 Z"), "#a83430")


def church(p: Painter) -> None:
    moonlit(p, path("M-8 0 L-8 -62 L-6 -64 L0 -104 L6 -64 L8 -62 L8 -40 L40 -40 L47 -26 L47 0 Z"))
    p.lamp(0, -54, 2.4, "#d8a860")


def crane(p: Painter) -> None:
    tower = "M-9 0 L-4 -48 L4 -48 L9 0 L-7.5 -14 L6 -26 L-5 -37 L4 -48"
    jib = "M-4 -50 L52 -92 L4 -46 M52 -92 L-4 -74 L-14 -50 M-4 -74 L0 -50"
    moonlit(p, thick(path(f"{tower} {jib}"), 1.4), IRON)
    moonlit(p, box(-16, -56, 22, 11, 1), IRON)
    p.stroke(path("M52 -92 L52 -58 Q48 -53 53 -52"), IRON, 0.7)
    p.lamp(52, -93, 0.8, "#ff6050")


def street_lamp(p: Painter, height: float) -> None:
    with p.at(scale=height / 30):
        p.glow(0, -27, 26, faded(LAMPLIGHT, 0.55))
        p.fill(paired(path("M0 -24 L0.6 -24 L0.8 -6 L2 0 L0 0 Z")), IRON)
        p.fill(paired(path("M0 -29.5 L2.8 -29.5 L1.7 -24 L0 -24 Z")), "#ffe9b8")
        p.fill(paired(path("M0 -33 L3.6 -29.3 L0 -29.3 Z")), IRON)


LIGHTHOUSE_LAMP_HEIGHT = 96


def lighthouse(p: Painter) -> None:
    tower = paired(path("M0 -86 L9 -86 Q10 -36 16 0 Q9 4 0 4 Z"))
    p.fill(tower, "#aab4d0")
    with p.inside(tower):
        for y in (-74, -46, -18):
            p.stroke(path(f"M-18 {y} Q0 {y + 6} 18 {y}"), "#7c3038", 13)
        p.fill(tower, linear((-15, 0), (15, 0), "#0a1430b0", "#0a143000", "#0a143060", "#0a1430f0"))
        p.fill(tower, vertical(-86, -56, "#060a18a0", "#060a1800"))
    for y in (-60, -32):
        window(p, Random(1), -1, y, lit_share=1)
    p.fill(path("M-4 3.6 L-4 -5 Q-1 -10 2 -5 L2 4 Z"), "#ffc060")
    p.glow(-1, 0, 20, faded(LAMPLIGHT, 0.5))
    p.solid(box(-14, -88, 28, 4, 1.5), "#39435c", METAL)
    p.fill(box(-7, -103, 14, 15), "#ffd98a")
    p.solid(paired(path("M0 -116 L1 -111 Q8 -109 9.5 -102 L0 -102 Z")), "#8c3030", METAL)
    rails = " ".join(f"M{x} -88 L{x} -93" for x in (-13, -10, -5, 0, 5, 10, 13))
    glazing = " ".join(f"M{x} -88 L{x} -102" for x in (-7, -3, 3, 7))
    p.stroke(path(f"M-13 -93 L13 -93 {rails} {glazing}"), "#2a2430", 0.7)
    p.lamp(0, -LIGHTHOUSE_LAMP_HEIGHT, 4.5, "#ffe2a0")


def rock(p: Painter, rng: Random, x: float, y: float, radius: float) -> None:
    corners = lump(rng, x, y, radius, 0.72)
    peak = x + rng.uniform(-0.3, 0.3) * radius, y - 0.25 * radius
    facets = [
        (polygon([peak, a, b]), faded(MOONLIGHT, 0.16) if a[1] + b[1] < 2 * y else "#03060e50")
        for a, b in zip(corners[::2], corners[1::2], strict=False)
    ]
    color = mixed("#1c2842", "#3a4460", rng.random())
    p.solid(polygon(corners), color, ROCK, facets, shadow=radius / 6)
