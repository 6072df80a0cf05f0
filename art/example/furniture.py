"""Walls and what stands against them. A piece stands on its origin, unless it says otherwise."""

from art.example import paper as p
from art.example.outside import sunset
from art.example.paper import at, box, cut, flat, glow, inside, line, oval, star, strip
from art.example.things import anchor, flag, flame

FLOOR = 630


def wall(colour: str) -> str:
    stripes = "".join(box(x, 0, 40, p.HEIGHT) for x in range(20, p.WIDTH, 80))
    return flat(p.WHOLE, colour) + flat(stripes, p.WHITE, 0.13)


def floor(top: float = FLOOR) -> str:
    boards = "".join(f"M{x} {top}L{600 + (x - 600) * 1.4} 800" for x in range(0, 1201, 100))
    return cut(box(0, top, p.WIDTH, p.HEIGHT), p.WOOD) + line(boards, p.OAK, 3, 0.35)


def room(colour: str, panelling: str) -> str:
    joints = "".join(f"M{x} 440V{FLOOR}" for x in range(30, p.WIDTH, 60))
    return "".join([
        wall(colour),
        flat(box(0, 440, p.WIDTH, 200), panelling),
        line(joints, p.NIGHT, 3, 0.14),
        cut(box(0, 426, p.WIDTH, 18), p.CREAM),
        floor(),
        cut(box(0, FLOOR - 20, p.WIDTH, 22), p.CREAM),
        cut("M0 0H1200V62Q600-6 0 62z", p.OAK),
    ])  # fmt: skip


def rug(colour: str) -> str:
    rings = line(oval(0, 0, 276, 42), p.CREAM, 7) + line(oval(0, 0, 210, 26), p.YELLOW, 6)
    return cut(oval(0, 0, 310, 56), colour) + rings


def porthole() -> str:
    """It is centred on its origin."""
    glass = oval(0, 0, 120)
    rivets = [at(0, 0, flat(oval(0, 132, 5), p.OLD_BRASS), turn=30 * hour) for hour in range(12)]
    view = inside(glass, at(-250, -170, sunset(), scale=0.4))
    return glow(0, 0, 330) + view + cut(oval(0, 0, 144) + glass, p.BRASS) + "".join(rivets)


def ladder() -> str:
    rungs = "".join(f"M-58 {y}H58" for y in range(-50, -690, -78))
    hatch = cut("M-112-690H112L98-622H-98z", p.PINE) + flat("M-98-690H98L88-634H-88z", p.NIGHT)
    return hatch + strip(rungs, p.PINE, 16) + strip("M-64 0V-700M64 0V-700", p.OAK, 20)


def stove() -> str:
    kettle = "M-112-322C-122-400-20-400-30-322z"
    return "".join([
        glow(0, -90, 330, p.GINGER, 0.5),
        cut(box(30, -680, 56, 380), p.SLATE),
        cut(box(24, -520, 68, 18, 4), p.INK),
        strip("M-102-364C-108-428-34-428-40-364", p.INK, 7),
        strip("M-108-340q-22-6-28-32", p.RED, 14),
        cut(kettle, p.RED),
        flat(oval(-84, -350, 6) + oval(-58, -360, 6) + oval(-56, -336, 6), p.CREAM),
        strip("M-90-40l-14 36M90-40l14 36", p.INK, 22),
        cut(box(-118, -310, 236, 276, 24), p.SLATE),
        cut(box(-134, -324, 268, 26, 10), p.INK),
        cut(box(-84, -218, 168, 148, 20), p.INK),
        *(cut(oval(x, -258, 13), p.BRASS) for x in (-56, 0, 56)),
    ])  # fmt: skip


def fire(time: float) -> str:
    """The stove's window, 132 by 112 units from its origin. It loops as `time` reaches 1."""
    tongues = ((30, 1.05, 0), (102, 1.1, 0.6), (66, 1.5, 0.3))
    return inside(
        box(0, 0, 132, 112, 12),
        flat(box(0, 0, 132, 112), "#6b2420"),
        glow(66, 96, 110, p.RED, 1),
        *(at(x, 106, flame(time + lag), scale=size) for x, size, lag in tongues),
        line("M12 108l62-8M122 108l-50-6", p.OAK, 16),
        line("M44 0v112M88 0v112", p.INK, 5),
    )


def table() -> str:
    scallops = "a22 22 0 0 1-44 0" * 10
    cloth = f"M-220-200H220v44{scallops}z"
    checks = "".join(f"M{x}-200v80" for x in range(-198, 220, 44)) + "M-220-182H220M-220-146H220"
    legs = strip("M-176-170L-190 0M176-170L190 0", p.OAK, 24)
    return legs + cut(cloth, p.WHITE) + inside(cloth, line(checks, p.RED, 17, 0.45))


def radio() -> str:
    grille = oval(-40, -62, 37)
    return "".join([
        strip("M58-110l30-52", p.SLATE, 4),
        cut(oval(88, -162, 6), p.RED),
        cut(box(-92, -122, 184, 122, 26), p.TEAL),
        cut(grille, p.SAND),
        inside(grille, line("".join(f"M-80 {y}H0" for y in range(-90, -26, 11)), p.OAK, 3.5)),
        cut(box(10, -100, 66, 34, 7), p.FLAME),
        line("M20-92v8M31-92v5M42-92v8M53-92v5M64-92v8", p.OAK, 1.5),
        line("M48-96v26", p.RED, 2.5),
        cut(oval(25, -38, 12) + oval(61, -38, 12), p.CREAM),
        line("M25-38l-5-7M61-38l6-6", p.OAK, 2.5),
    ])  # fmt: skip


def tin() -> str:
    side = box(-52, -84, 104, 84, 8)
    return "".join([
        cut(side, p.BLUE),
        inside(side, line("M-60-12" + "q10 9 20 0" * 6, p.MIST, 3)),
        cut(oval(0, -44, 23), p.CREAM),
        p.handwriting(0, -31, "?", 40, p.RED),
        cut(oval(0, -101, 10, 8), p.OLD_BRASS),
        cut(box(-57, -98, 114, 22, 7), p.BRASS),
    ])  # fmt: skip


def chest() -> str:
    """The page draws the dials over its dark slot."""
    lid = "M-210-150V-180Q-206-220-160-220H160Q206-220 210-180V-150z"
    studs = "".join(oval(x, y, 4.5) for x in (-150, 150) for y in range(-200, 0, 36))
    return "".join([
        cut(box(-204, -154, 408, 154, 8), p.SEA),
        line("M-200-102H200M-200-52H200", p.NIGHT, 2.5, 0.3),
        cut(lid, "#37759b"),
        cut(box(-168, -222, 36, 222, 4) + box(132, -222, 36, 222, 4), p.BRASS),
        flat(studs, p.OLD_BRASS),
        cut(box(-72, -132, 144, 92, 14), p.BRASS),
        flat(box(-57, -119, 114, 66, 4), p.INK),
        cut(box(-20, -174, 40, 48, 9), p.OLD_BRASS),
        at(0, -151, anchor(p.FLAME), scale=0.2),
    ])  # fmt: skip


def bells() -> str:
    """Three bells under a beam, in the places that they have in their close-up."""
    body = "M-150 330C-92 270-128 60 0 60S92 270 150 330Q0 362-150 330z"
    bell = "".join([
        strip("M0-20V70", p.RED, 14),
        cut(oval(0, 362, 32), p.OAK),
        cut(body, p.BRASS),
        inside(body, line("M-150 286Q0 318 150 286", p.OLD_BRASS, 12)),
        line("M-64 220C-62 160-54 116-24 100", p.FLAME, 13),
    ])  # fmt: skip
    hung = [at(x, 170, bell, scale=size) for x, size in ((288, 1.1), (654, 0.92), (972, 0.73))]
    return "".join(hung) + cut(box(70, 104, 1060, 76, 20), p.OAK)


def door() -> str:
    planks = "M-56-478V0M0-492V0M56-478V0"
    coat = "M0-352C-46-346-58-250-72-150Q0-132 72-150C58-250 46-346 0-352z"
    return "".join([
        cut("M-128 0V-390a128 118 0 0 1 256 0V0z", p.CREAM),
        cut("M-110 0V-388a110 104 0 0 1 220 0V0z", p.RED),
        line(planks, p.OAK, 3, 0.35),
        cut(oval(88, -230, 12), p.BRASS),
        at(-14, -10, cut(coat, p.YELLOW), cut(oval(0, -334, 32, 28), "#e0a92e")),
        line("M-14-316v164M-62-214h24M10-214h24", p.OLD_BRASS, 4),
    ])  # fmt: skip


def spyglass() -> str:
    tube = "".join([
        cut(box(-128, -12, 70, 24, 4), p.OLD_BRASS),
        cut(box(-76, -20, 90, 40, 4), p.BRASS),
        cut(box(-4, -28, 116, 56, 5), p.RED),
        cut(box(100, -33, 26, 66, 6), p.BRASS),
    ])  # fmt: skip
    legs = strip("M0-340L-84 0M0-340L70 0M0-340L-4-30", p.OAK, 13)
    return legs + at(0, -362, tube, turn=-20) + cut(oval(0, -340, 17), p.BRASS)


def flag_basket() -> str:
    flags = [
        at(x, -70, strip("M0 0v-150", p.OAK, 5), at(25, -126, flag(name), scale=0.34), turn=turn)
        for name, x, turn in (("spot", -22, -19), ("cross", -4, -1), ("square", 10, 22))
    ]
    basket = "M-62-104H62L50 0H-50z"
    weave = "".join(f"M-70 {y}H70M{y + 48}-104V0" for y in range(-92, 0, 22))
    rim = cut(box(-68, -112, 136, 18, 9), p.PINE)
    return "".join(flags) + cut(basket, p.SAND) + inside(basket, line(weave, p.WOOD, 3, 0.5)) + rim


def hatch() -> str:
    """The lamp's door, centred on its origin."""
    rivets = [at(0, 0, flat(oval(0, 80, 4), p.OAK), turn=30 * hour) for hour in range(12)]
    badge = cut(oval(0, 0, 66), p.RED) + cut(star(0, 2, 46), p.FLAME)
    return cut(oval(0, 0, 90), p.OLD_BRASS) + "".join(rivets) + badge
