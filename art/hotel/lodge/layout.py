"""The porter's lodge: boarded, cramped and warm. Its south-west corner is the origin."""

from art.hotel import palette
from art.hotel.cues import Cue
from art.hotel.fittings import furniture, machinery, signs
from art.hotel.items.layout import winder
from art.hotel.lobby.furnishings import wall_clock
from art.hotel.lodge import furnishings, trolley
from art.hotel.materials import glowing, matte, polished
from art.hotel.room import belongings, door, joinery, ornaments, reading, shell
from art.hotel.shapes import Group
from art.hotel.textures import chart, paintings, papers, surfaces

SIZE = (3.4, 3.4, 2.7)


def _north_side(wall: Group) -> None:
    desk = wall.group((1.15, -0.36, 0), scale=(1.35, 1.3, 1))
    joinery.writing_desk(desk)
    top = wall.group((1.15, -0.4, joinery.DESK_HEIGHT))
    log = top.group((0.05, -0.04, 0.075), tilt=24, turn=-4, thing="log")
    belongings.book(log, (0.46, 0.34, 0.025), belongings.BINDINGS[0])
    log.group((0, 0, 0.027), tilt=-90).card(matte(papers.log), 0.43, 0.31)
    furnishings.desk_lamp(top.group((-0.4, 0.06, 0)))
    belongings.teacup(top.group((0.42, -0.1, 0), thing="cup"))
    furnishings.pigeonholes(wall.group((1.25, 0, 1.62), thing="pigeonholes"))
    joinery.chest_of_drawers(wall.group((2.42, -0.3, 0), scale=(0.8, 1, 0.75)))
    furnishings.strongbox(wall.group((2.42, -0.28, joinery.CHEST_HEIGHT * 0.75), thing="strongbox"))
    ornaments.framed(wall.group((2.42, -0.02, 1.72), thing="sampler"), papers.sampler, 0.42, 0.5)


def _east_side(wall: Group) -> None:
    furnishings.winch(wall.group((1.75, 0, 0)))
    furnishings.brake(wall.group((2.62, -0.02, 1.1)))
    furnishings.counterweight(wall.group((0.95, 0, 0), thing="weight"))
    furnishings.floor_dial(wall.group((1.75, -0.12, 1.93), thing="dial"))
    furniture.bucket(wall.group((2.55, -0.3, 0), thing="bucket"))
    wall.tube(palette.iron(), [(2.6, 0, 2.2), (2.6, -0.4, 2.2), (2.6, -0.4, 2.12)], 0.012)
    machinery.caged_lamp(wall.group((2.6, -0.4, 2.12)), 26)


def _south_side(wall: Group) -> None:
    doorway = wall.group((1.7, -0.03, 0), thing="way-out")
    door.architrave(doorway)
    doorway.card(glowing(surfaces.lobby_beyond, 0.75), 0.92, 2.1, (0, -0.02, 1.05))
    wall_clock(wall.group((0.78, -0.02, 1.85), scale=0.8, thing="clock"))
    lost = wall.group((2.62, -0.03, 1.8), thing="lost-property")
    belongings.coat_rack(lost.group(scale=0.85), matte("#6c3038"))
    signs.plate(lost.group((0, 0, 0.26)), "LOST PROPERTY", 0.56, 0.11)


def _west_side(wall: Group) -> None:
    furnishings.porters_door(wall.group((1.7, 0, 0), thing="porter"))
    trolley.trolley(wall.group((1.7, -0.3, 0), thing="trolley"))
    passed = wall.group((1.7, -0.2, 0.004), when=Cue.KEY_PASSED)
    passed.group((0.1, 0.04, 0), tilt=-90, turn=14).card(matte(chart.approaches), 0.3, 0.225)
    winder(passed.group((-0.1, -0.04, 0.012), tilt=-90, turn=-50, scale=0.6))
    passed.box(glowing("#ffb860", 3), (0.9, 0.01, 0.008), (0, 0.138, 0.002), 0)
    passed.light(palette.LAMPLIGHT, 2.4, (-0.05, -0.1, 0.22), 0.05)
    ornaments.framed(wall.group((2.68, -0.02, 1.6), thing="signals"), papers.signal_card, 0.55, 0.4)
    furnishings.stove(wall.group((0.72, -0.38, 0), turn=15, thing="stove"))
    reading.armchair(wall.group((2.75, -0.6, 0), turn=-25, scale=0.92, thing="chair"))
    ornaments.framed(wall.group((0.98, -0.02, 1.75)), paintings.ship_engraving, 0.14, 0.19)


def build(place: Group) -> None:
    width, depth, height = SIZE
    shell.floor_and_ceiling(place, SIZE, palette.floorboards(), "#8c7858")
    shell.rug(place.group((width / 2, depth / 2, 0)), 1.3, 1.9)
    north, east, south, west = shell.sides(place, SIZE)
    for wall in (north, east, south, west):
        boards = palette.brick() if wall is east else polished(surfaces.matchboard, 0.5)
        wall.box(boards, (width, 0.02, height), (width / 2, 0, height / 2), 0)
        wall.box(palette.mahogany(), (width, 0.1, 0.12), (width / 2, 0, height - 0.06))
        if wall is not east:
            wall.box(palette.green_paint(), (width, 0.04, 0.9), (width / 2, 0, 0.45), 0)
            wall.box(palette.mahogany(), (width, 0.07, 0.05), (width / 2, 0, 0.9), 0.01)
    _north_side(north)
    _east_side(east)
    _south_side(south)
    _west_side(west)
    machinery.caged_lamp(place.group((width / 2 + 0.3, depth / 2 + 0.1, height - 0.15)), 36)
