"""The cat, the birds and the keeper. Each stands on its origin."""

from art.example import paper as p
from art.example.paper import at, box, cut, flat, inside, line, oval, strip


def cat() -> str:
    body = "M-92-4C-118-70-50-128 30-122C104-116 136-56 118-18Q112-4 90-4z"
    head = "M-122-66L-124-126-88-102Q-70-108-52-102L-18-128-16-66C-12-8-128-8-122-66z"
    stripes = "M14-128q14 22 6 46M52-124q12 20 0 46M92-106q4 18-12 36"
    return "".join([
        cut(body, p.GINGER),
        inside(body, line(stripes, "#c4682a", 13)),
        strip("M108-30C100-8 50-14 0-18", "#d97a31", 27),
        line("M10-17.5L-4-18", p.CREAM, 27),
        cut(head, p.GINGER),
        flat("M-116-110l18 12-16 14zM-26-112l-18 14 17 13z", p.PEACH),
        line("M-70-100v14M-82-98l2 10M-58-98l-2 10", "#c4682a", 5),
        flat(oval(-69, -40, 25, 16), p.CREAM),
        line("M-104-64q10 10 21 0M-55-64q10 10 21 0M-79-39q6 5 10-4 4 9 10 4", p.INK, 3.2),
        flat("M-75-52h12l-6 8z", p.RED),
        line("M-104-46l-30-4M-104-39l-27 6M-34-46l30-4M-34-39l27 6", p.WHITE, 1.8),
        cut(oval(-92, -13, 21, 11), p.CREAM),
        cut(oval(-52, -12, 21, 11), p.CREAM),
    ])  # fmt: skip


def puffin() -> str:
    body = "M-62-26C-40-50-44-84-32-118C-34-172 40-176 40-122C58-84 50-18 4-14Q-30-12-62-26z"
    return "".join([
        strip("M-6-16v14h16M16-18v16h16", p.GINGER, 7),
        cut(body, p.INK),
        inside(body, flat(oval(30, -52, 36, 48), p.WHITE), flat(oval(14, -128, 27, 23), p.WHITE)),
        cut("M-22-98C12-90 2-40-48-28C-36-50-36-80-22-98z", p.SLATE),
        cut("M33-147Q66-144 74-120Q56-104 33-108z", p.RED),
        flat("M33-147l10 2q7 18 0 37h-10z", p.YELLOW),
        flat(oval(17, -131, 4.5), p.INK),
        flat(oval(10, -118, 6, 4), p.PEACH, 0.7),
    ])  # fmt: skip


def gull(colour: str = p.WHITE) -> str:
    return cut("M0 0Q-22-34-56-14Q-24-18 0 12Q24-18 56-14Q22-34 0 0z", colour)


def ada(arm: float = 0) -> str:
    """The keeper from the waist up. Her waving arm is turned by `arm` degrees."""
    hand = cut(oval(40, -50, 11), p.PEACH)
    return "".join([
        at(20, -58, strip("M0 0Q32-8 39-42", p.YELLOW, 20), hand, turn=arm),
        cut("M-40 0C-40-50-30-76 0-76S38-50 38 0z", p.YELLOW),
        line("M0-60v60", p.OLD_BRASS, 3),
        cut(oval(-24, -96, 15) + oval(24, -96, 15), p.MIST),
        cut(oval(0, -98, 27), p.PEACH),
        cut("M-44-104Q-28-112-26-124Q0-152 26-124Q28-112 44-104Q0-120-44-104z", p.YELLOW),
        line(oval(-10, -98, 7.5) + oval(10, -98, 7.5) + "M-8-84q8 7 16 0", p.INK, 2.2),
        flat(oval(-10, -98, 2.4) + oval(10, -98, 2.4), p.INK),
        cut(box(-22, -76, 44, 12, 6), p.RED),
    ])  # fmt: skip


def rowing_boat(*cargo: str) -> str:
    hull = "M-150-52Q0-26 160-64Q138 22 60 26H-92Q-140 14-150-52z"
    return "".join([
        *cargo,
        cut(hull, p.RED),
        inside(hull, line("M-150-52Q0-26 160-64", p.WHITE, 24)),
        line("M-132-12Q0 10 140-20", p.OAK, 2.5, 0.4),
        strip("M-22-58L-112 34", p.PINE, 8),
    ])  # fmt: skip


def sailing_boat(colour: str = p.RED) -> str:
    return "".join([
        strip("M0-14v-128", p.OAK, 5),
        cut("M7-136Q62-84 70-30H7zM-7-116Q-30-66-58-30H-7z", p.WHITE),
        cut("M-76-20H82Q66 16 40 16H-44Q-68 12-76-20z", colour),
    ])  # fmt: skip
