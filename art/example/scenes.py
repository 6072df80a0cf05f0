"""The rooms and their close-ups. Places agree with the areas in app/example/world.toml."""

from art.example import furniture as f
from art.example import outside, things
from art.example import paper as p
from art.example.creatures import cat, gull, puffin, sailing_boat
from art.example.paper import at, box, cut, flat, glow, handwriting, line, oval, star, strip

EMBLEMS = {
    "moon": (things.crescent, p.NAVY),
    "anchor": (things.anchor, p.RED),
    "fish": (things.fish, p.TEAL),
    "sun": (things.sun, p.PLUM),
}


def kitchen_north() -> str:
    mugs = [
        strip(oval(x + 20, 264, 10), colour, 5) + cut(box(x - 18, 246, 36, 42, 7), colour)
        for x, colour in ((790, p.RED), (856, p.TEAL))
    ]
    return "".join([
        f.room(p.SAND, p.SAGE),
        at(570, 210, f.porthole(), scale=0.95),
        *mugs,
        cut(box(752, 288, 150, 14, 5), p.OAK),
        at(610, 716, f.rug(p.TEAL)),
        at(198, 680, f.stove()),
        at(620, 700, f.table()),
        at(520, 500, f.radio()),
        at(726, 500, f.tin()),
        at(1040, 690, f.ladder()),
    ])  # fmt: skip


def kitchen_east() -> str:
    bowl = cut("M-46-34H46L56 0H-56z", p.RED) + at(0, -17, things.fish(p.CREAM), scale=0.3)
    boot = cut("M0-96h44v64q34 4 34 32H0z", p.TEAL) + flat(box(0, -96, 44, 14), p.CREAM)
    return "".join([
        f.room(p.SAND, p.SAGE),
        at(190, f.FLOOR, f.door()),
        at(432, 76, outside.painting(), scale=0.28),
        at(870, 138, f.bells(), scale=0.245),
        at(600, 716, f.rug(p.RED)),
        at(600, 700, f.chest()),
        at(70, 690, boot),
        at(128, 702, boot),
        at(1112, 700, bowl),
    ])  # fmt: skip


def on_the_table(thing: str) -> str:
    return f.wall(p.SAND) + glow(600, 330, 620) + at(600, 1300, f.table(), scale=3.1) + thing


def radio() -> str:
    note = cut(oval(0, 0, 22, 16), p.NAVY) + strip("M19-4v-76q8 24 32 28", p.NAVY, 7)
    notes = at(140, 330, note, turn=-14) + at(240, 190, note, turn=8) + at(1060, 380, note, turn=12)
    return on_the_table(at(600, 682, f.radio(), scale=3.7) + notes)


def tin() -> str:
    return on_the_table(at(600, 682, f.tin(), scale=5))


def bells() -> str:
    return f.wall(p.SAGE) + glow(600, 380, 640) + f.bells() + at(940, 812, cat(), scale=1.9)


def chest() -> str:
    return f.wall(p.SAND) + at(600, 816, f.chest(), scale=4)


def painting() -> str:
    return f.wall(p.SAND) + outside.painting()


def open_notebook(*contents: str) -> str:
    rules = "".join(f"M130 {y}H560M640 {y}H1070" for y in range(170, 700, 70))
    return "".join([
        flat(p.WHOLE, p.WOOD),
        line("M0 130H1200M0 400H1200M0 670H1200", p.OAK, 4, 0.35),
        cut(box(60, 50, 1080, 704, 24), p.RED),
        cut("M90 76Q400 44 600 84Q800 44 1110 76V724Q800 700 600 734Q400 700 90 724z", p.CREAM),
        line(rules, p.SAGE, 2, 0.6),
        line("M600 88V730", p.OAK, 5, 0.25),
        *contents,
    ])  # fmt: skip


def letter() -> str:
    left = "Gone for the post.|If I am late,|light the lamp!|It needs three prisms|and a flame."
    right = "Do not move the cat.|She only gets up|for supper.|Ada"
    return open_notebook(
        *(handwriting(345, 162 + 70 * row, words, 46) for row, words in enumerate(left.split("|"))),
        *(
            handwriting(855, 162 + 70 * row, words, 46)
            for row, words in enumerate(right.split("|"))
        ),
        *(at(x, 590, things.prism(), turn=x % 20 - 10) for x in (200, 285, 372)),
        at(485, 580, things.candle(is_lit=True), scale=0.75),
        at(855, 650, puffin(), scale=1.3, flip=True),
    )


def sketches() -> str:
    cards = [
        (706, at(0, 36, sailing_boat(), scale=0.6)),
        (855, at(0, 6, gull(), scale=0.95)),
        (1004, cut(star(0, 0, 46), p.FLAME)),
    ]
    card = cut(box(-64, -80, 128, 160, 10), p.SEA)
    return open_notebook(
        handwriting(345, 232, "My sea chest", 62),
        at(345, 560, f.chest(), scale=0.95),
        handwriting(855, 232, "Count them", 56),
        handwriting(855, 302, "in my painting", 56),
        *(at(x, 480, card, sketch, turn=x % 7 - 3) for x, sketch in cards),
    )


def drawer_front(name: str) -> str:
    """It is centred on its origin."""
    emblem, colour = EMBLEMS[name]
    front = cut(box(-84, -84, 168, 168, 12), colour) + line(box(-73, -73, 146, 146, 7), p.BRASS, 2)
    return front + at(0, -14, emblem(p.FLAME), scale=0.58) + cut(oval(0, 54, 10), p.BRASS)


def study() -> str:
    spines = ((130, 84, p.RED), (158, 100, p.TEAL), (186, 76, p.YELLOW), (214, 92, p.PLUM))
    books = [
        cut(box(x, 250 - height, 26, height, 3), colour) + line(f"M{x + 6} 232h14", p.CREAM, 4)
        for x, height, colour in spines
    ]
    places = ((204, 380), (396, 380), (204, 564), (396, 564))
    return "".join([
        f.room(p.MIST, p.SEA),
        at(790, 226, f.porthole(), scale=0.92),
        at(640, 730, f.rug(p.PLUM)),
        strip("M440 260V170q0-36-36-36H370q-36 0-36-36V0", p.BRASS, 30),
        cut(box(418, 204, 44, 16, 4) + box(312, 62, 44, 16, 4), p.OLD_BRASS),
        *books,
        strip("M130 660v36M470 660v36", p.OAK, 32),
        cut(box(96, 266, 408, 406, 12), p.PINE),
        cut(box(80, 248, 440, 30, 10), p.OAK),
        *(at(x, y, drawer_front(name)) for name, (x, y) in zip(EMBLEMS, places, strict=True)),
        at(700, 704, f.spyglass()),
        at(896, 700, f.flag_basket()),
        cut(oval(1090, 700, 104, 32), p.PINE),
        flat(oval(1090, 702, 90, 24), p.NIGHT),
        at(1090, 694, f.ladder()),
    ])  # fmt: skip


def padlock() -> str:
    """The chains over the cabinet, in their place in the study."""
    links = [strip(oval(x, 0, 17, 9), "#aab3c5", 6) for x in range(-243, 244, 27)]
    return "".join([
        *(at(300, 470, *links, turn=turn) for turn in (-42, 42)),
        strip("M270 470v-26a30 30 0 0 1 60 0v26", p.SLATE, 15),
        cut(box(246, 458, 108, 92, 18), p.BRASS),
        flat("M293 502a13 13 0 1 1 14 0l5 28h-24z", p.INK),
    ])  # fmt: skip


def drawer(name: str) -> str:
    lever = strip("M1050 470L1080 250", p.BRASS, 22) + cut(oval(1082, 236, 42), p.RED)
    return "".join([
        flat(p.WHOLE, p.PINE),
        line("M0 110H1200M0 400H1200M0 690H1200", p.OAK, 4, 0.2),
        flat(box(216, 46, 708, 708, 56), p.OAK),
        at(566, 392, drawer_front(name), scale=4),
        cut(box(1016, 380, 70, 220, 35), p.OAK),
        lever,
        cut(oval(1050, 480, 26), p.OLD_BRASS),
    ])  # fmt: skip


def flags() -> str:
    basket = at(560, 760, f.flag_basket(), scale=3)
    return f.wall(p.MIST) + glow(600, 300, 600) + f.floor(660) + basket


def lamp_room() -> str:
    lens = "M470 560C420 470 420 290 470 180H730C780 290 780 470 730 560z"
    ribs = "".join(f"M420 {y}Q600 {y + 26} 780 {y}" for y in range(310, 560, 30))
    sockets = "".join(box(x, 198, 72, 100, 14) for x in (480, 564, 648))
    return "".join([
        outside.sunset(sun_x=980),
        at(230, 500, sailing_boat(), scale=0.2),
        at(170, 150, gull(), scale=0.6),
        strip("M20 0V600M340 0V600M860 0V600M1180 0V600", p.INK, 20),
        cut("M0 0H1200V90Q600 10 0 90z", p.RED),
        cut(box(0, 580, p.WIDTH, 110), p.CREAM),
        cut(box(0, 568, p.WIDTH, 24), p.RED),
        f.floor(680),
        at(1010, 570, puffin(), scale=1.15, flip=True),
        strip("M470 640H300q-36 0-36 36v64", p.BRASS, 26),
        cut("M500 570H700L750 750H450z", p.TEAL),
        cut(box(426, 730, 348, 30, 10), p.INK),
        cut(lens, "#b5dcdc"),
        p.inside(lens, line(ribs, p.WHITE, 9, 0.7)),
        cut("M462 186Q490 100 600 96Q710 100 738 186z" + oval(600, 82, 16), p.OLD_BRASS),
        cut(box(446, 182, 308, 132, 18) + box(450, 548, 300, 36, 12), p.BRASS),
        flat(sockets, p.NAVY),
        cut(oval(600, 432, 90), p.BRASS),
        flat(oval(600, 432, 76), p.NAVY),
        line("M600 456v-30q0-10 8-14", p.CREAM, 8),
        cut("M556 454h88q-6 38-44 38t-44-38z", p.BRASS),
    ])  # fmt: skip


def hatch() -> str:
    ribs = "".join(f"M0 {y}Q600 {y + 90} 1200 {y}" for y in range(-30, 800, 100))
    glass = flat(p.WHOLE, "#b5dcdc") + line(ribs, p.WHITE, 30, 0.7)
    examiner = at(1040, 860, puffin(), scale=2.6, flip=True)
    return glass + at(520, 390, f.hatch(), scale=3.7) + examiner
