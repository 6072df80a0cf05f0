"""The corridor runs south from Room 587 to the landing. Its south-west corner is the origin."""

from art.hotel import palette, plan
from art.hotel.corridor import guests, landing
from art.hotel.cues import Cue
from art.hotel.fittings import furniture, lift
from art.hotel.materials import matte
from art.hotel.room import belongings, joinery, lamps, ornaments, shell
from art.hotel.shapes import Group, Point
from art.hotel.textures import paintings, patterns, surfaces

WIDTH = 2.4
LENGTH = 5.6
LANDING = (4.4, 3.4, plan.HEIGHT)
# How far the doors are from the corridor's middle, along it.
DOOR_OFFSET = 1.15


def _wall(side: Group, length: float, opening: Point | None = None) -> None:
    shell.wall(side, length, opening, patterns.corridor_paper)


def _passage(place: Group) -> None:
    size = (WIDTH, LENGTH, plan.HEIGHT)
    shell.floor_and_ceiling(place, size, palette.floorboards(), "#e0d4b8")
    run = LENGTH + LANDING[1] - 0.4
    carpet = place.group((WIDTH / 2, LENGTH - run / 2 - 0.1, 0.006), tilt=-90)
    carpet.card(matte(surfaces.runner, (1, 7)), 1.2, run)
    _, east, _, west = shell.sides(place, size)
    for wall, numbers, picture in (
        (east, (588, 589), paintings.fern),
        (west, (585, 586), paintings.ship_engraving),
    ):
        _wall(wall, LENGTH)
        for side, number in zip((-1, 1), numbers, strict=True):
            guests.guest_door(wall.group((LENGTH / 2 + side * DOOR_OFFSET, 0, 0)), number)
        ornaments.framed(wall.group((LENGTH / 2, 0, 2.0)), picture, 0.3, 0.41)
    left, right = (LENGTH / 2 - 0.3, -0.16, 0), (LENGTH / 2 + 0.3, -0.16, 0)
    guests.conjuring_things(east.group(left, thing="hat"))
    guests.bass_drum(east.group(right, scale=0.9, thing="drum"))
    guests.fishing_tackle(west.group(left, thing="rod"))
    guests.easel(west.group(right, thing="easel"))
    for y in (1.3, 4.2):
        lamps.pendant(place.group((WIDTH / 2, y, plan.HEIGHT)), 44)


def _landing(place: Group) -> None:
    width, depth, height = LANDING
    shell.floor_and_ceiling(place, LANDING, palette.floorboards(), "#e0d4b8")
    north, east, south, west = shell.sides(place, LANDING)
    _wall(north, width, (width / 2, WIDTH, 0, 2.6))
    for side in (-1, 1):
        north.box(
            palette.mahogany(), (0.16, 0.16, 2.6), (width / 2 + side * WIDTH / 2, 0, 1.3), 0.01
        )
        ornaments.framed(
            north.group((width / 2 + side * 1.72, 0, 1.7)), paintings.poppies, 0.33, 0.45
        )
    north.box(palette.mahogany(), (WIDTH + 0.3, 0.2, 0.16), (width / 2, 0, 2.62), 0.01)

    _wall(south, width, (width / 2, lift.WIDTH, 0, lift.HEIGHT))
    doorway = south.group((width / 2, 0, 0))
    lift.doorway(doorway.group(thing="lift"))
    lift.shaft(doorway)
    lift.car(doorway, Cue.LIFT_CALLED)
    lift.gate(doorway.group(unless=Cue.LIFT_CALLED), lift.WIDTH)
    lift.gate(doorway.group(when=Cue.LIFT_CALLED), 0.2)
    landing.bell_board(south.group((width / 2 + 1.32, -0.02, 1.45), thing="bells"))
    lamps.sconce(south.group((width / 2 + 1.32, 0, 2.05)), 22)
    ornaments.potted_palm(south.group((width / 2 - 1.35, -0.45, 0), scale=1.15, thing="palm"))

    _wall(east, depth)
    lamps.sconce(east.group((0.69, 0, 1.95)), 24)
    landing.roof_hatch(east.group((depth / 2, 0, 0)))
    for x in (0.5, 0.88):
        furniture.bucket(east.group((x, -0.16, 1.15), thing="buckets"))
    east.box(palette.mahogany(), (0.75, 0.04, 0.08), (0.69, -0.02, 1.56))
    furniture.trunk(east.group((0.72, -0.32, 0), thing="trunk"), (0.8, 0.45, 0.5), "#2a4058")

    _wall(west, depth)
    furniture.round_window(west.group((depth / 2, 0, 1.9), thing="window"), 0.5)
    furniture.settee(west.group((depth / 2 - 0.1, -0.42, 0), thing="settee"))
    landing.waste_basket(west.group((depth / 2 + 0.98, -0.5, 0), scale=1.2, thing="basket"))
    table = west.group((0.5, -0.36, 0))
    joinery.tea_table(table)
    belongings.book_pile(table.group((0, 0, joinery.TEA_TABLE_HEIGHT), scale=0.9), 1)
    ornaments.flowers(table.group((0, 0, joinery.TEA_TABLE_HEIGHT + 0.036)))
    moon = west.group((depth / 2, -0.2, 1.9), tilt=-62).light(
        palette.MOONLIGHT, 30, (0, 0, 0), 0.3, "AREA"
    )
    moon.visible_glossy = False
    lamps.pendant(place.group((width / 2, depth / 2, height + 0.15)), 40)


def seen_from_the_door(place: Group) -> None:
    """All but the wall that the corridor shares with Room 587."""
    _passage(place)
    _landing(place.group(((WIDTH - LANDING[0]) / 2, -LANDING[1], 0)))


def build(place: Group) -> None:
    seen_from_the_door(place)
    end = place.group((0, LENGTH, 0))
    _wall(end, WIDTH)
    guests.guest_door(end.group((WIDTH / 2, 0, 0)), 587)
    lamps.sconce(end.group((WIDTH / 2 + 0.88, 0, 1.7)), 14)
