"""Floor, ceiling and walls."""

from art.hotel import palette, plan
from art.hotel.materials import Drawing, Material, matte
from art.hotel.shapes import Group, Point, spread
from art.hotel.textures import patterns

DADO = 0.92
PANEL_PITCH = 0.55
PAPER_REPEAT = (0.3, 0.45)
CORNICE = [(0, -0.22), (0.015, -0.22), (0.02, -0.18), (0.035, -0.17), (0.035, -0.12), (0.07, -0.11)]
CORNICE += [(0.085, -0.06), (0.12, -0.035), (0.16, -0.03), (0.16, 0)]


def panel(parent: Group, width: float, height: float, at: Point) -> None:
    """A raised field inside a moulding."""
    parent.frame(palette.mahogany(), width, height, at, 0.026)
    parent.box(palette.walnut(), (width - 0.045, 0.016, height - 0.045), at, 0.007)


def paper(wall: Group, span: Point, rise: Point, pattern: Drawing = patterns.wallpaper) -> None:
    """Wallpaper, whose pattern carries on from one piece to the next."""
    (left, right), (low, high) = span, rise
    corners = [(left, 0, low), (right, 0, low), (right, 0, high), (left, 0, high)]
    uv = [(x / PAPER_REPEAT[0], z / PAPER_REPEAT[1]) for x, _, z in corners]
    wall.mesh(matte(pattern), corners, [range(4)], uv=uv)


def wainscot(wall: Group, left: float, right: float, top: float = DADO) -> None:
    """Skirting, panels and a dado rail."""
    length, middle, wood = right - left, (left + right) / 2, palette.mahogany()
    wall.box(wood, (length, 0.03, top), (middle, 0, top / 2), 0)
    for depth, height, z in ((0.07, 0.15, 0.075), (0.05, 0.03, 0.16), (0.08, 0.035, top)):
        wall.box(wood, (length, depth, height), (middle, 0, z), 0.009)
    count = max(1, round(length / PANEL_PITCH))
    for n in range(count):
        at = (left + (n + 0.5) * length / count, -0.015, top / 2 + 0.075)
        panel(wall, length / count - 0.15, top - 0.36, at)


def cornice(wall: Group, length: float) -> None:
    """A plaster cove with dentils, over a picture rail."""
    paint = palette.ivory_paint()
    wall.loft(paint, [[(x, -out, plan.HEIGHT + z) for x in (0, length)] for out, z in CORNICE])
    for x in spread(0, length, round(length / 0.09)):
        wall.box(paint, (0.045, 0.03, 0.04), (x, -0.045, plan.HEIGHT - 0.14), 0)
    wall.box(palette.gilt(), (length, 0.03, 0.02), (length / 2, 0, plan.HEIGHT - 0.235))


def wall(
    side: Group, length: float, opening: Point | None = None, pattern: Drawing = patterns.wallpaper
) -> None:
    """A finished wall, around an opening of (middle, width, sill, head) if it has one."""
    cornice(side, length)
    spans = [(0.0, length)]
    if opening:
        middle, width, sill, head = opening
        gap = (middle - width / 2, middle + width / 2)
        spans = [(0, gap[0]), (gap[1], length)]
        paper(side, gap, (head, plan.HEIGHT), pattern)
        if sill:
            wainscot(side, *gap, sill - 0.03)
    for span in spans:
        paper(side, span, (0, plan.HEIGHT), pattern)
        wainscot(side, *span)


def floor_and_ceiling(room: Group, size: Point, floor: Material, ceiling: str = "#d6ccb8") -> None:
    """Close a room of (width, depth, height) above and below."""
    width, depth, height = size
    for material, z in ((floor, -0.05), (matte(ceiling), height + 0.05)):
        room.box(material, (width, depth, 0.1), (width / 2, depth / 2, z), 0)


def sides(room: Group, size: Point) -> tuple[Group, Group, Group, Group]:
    """The north, east, south and west walls. To someone facing one, x runs right and y away."""
    width, depth = size[:2]
    return (
        room.group((0, depth, 0)),
        room.group((width, depth, 0), turn=-90),
        room.group((width, 0, 0), turn=180),
        room.group(turn=90),
    )


def rug(place: Group, width: float, length: float) -> None:
    """A knotted rug with a fringe at each end."""
    place.group((0, 0, 0.008), tilt=-90).card(matte(patterns.rug), width, length)
    for end in (-1, 1):
        for n, x in enumerate(spread(-width / 2, width / 2, 70)):
            tip = (x + (n * 7 % 5 - 2) * 0.004, end * (length / 2 + 0.06), 0.003)
            place.tube(matte("#cdbb94"), [(x, end * length / 2, 0.006), tip], 0.004)
