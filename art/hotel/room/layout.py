"""Room 587: where everything stands, and how it is lit."""

from math import radians

from art.hotel import palette, plan
from art.hotel.corridor import layout as corridor
from art.hotel.cues import Cue
from art.hotel.materials import matte
from art.hotel.outside import daylight
from art.hotel.outside.harbour import harbour
from art.hotel.room import (
    bed,
    bedside,
    belongings,
    door,
    joinery,
    lamps,
    ornaments,
    reading,
    shell,
    suitcase,
    window,
)
from art.hotel.shapes import Group, parts_of
from art.hotel.textures import paintings, patterns


def _north_side(wall: Group) -> None:
    shell.wall(wall, plan.WIDTH)
    bed.bed(wall.group((plan.BED_X, -0.09, 0), thing="bed"))
    suitcase.suitcase(
        wall.group((plan.BED_X - 0.1, -1.34, bed.TOP + 0.035), turn=-82, thing="suitcase")
    )
    bedside.nightstand(wall.group((plan.NIGHTSTAND_X, -0.28, 0), thing="nightstand"))
    belongings.slippers(wall.group((2.25, -1.15, 0), turn=-60, thing="slippers"))
    chest = wall.group((1.02, -0.29, 0), thing="dresser")
    joinery.chest_of_drawers(chest.group(thing="chest"))
    ornaments.flowers(chest.group((0.22, 0, joinery.CHEST_HEIGHT), thing="roses"))
    belongings.book_pile(chest.group((-0.15, -0.03, joinery.CHEST_HEIGHT)), 2)
    ornaments.framed(wall.group((1.02, 0, 1.9), thing="print"), paintings.sea_chart, 0.72, 0.54)
    ornaments.framed(wall.group((plan.NIGHTSTAND_X, 0, 1.85)), paintings.fern, 0.26, 0.35)
    ornaments.ships_wheel(wall.group((plan.BED_X, 0, 1.92), thing="wheel"))


def _east_side(wall: Group) -> None:
    shell.wall(wall, plan.DEPTH)
    ornaments.oil_painting(wall.group((1.2, 0, 1.62)))
    shelves = wall.group((2.85, -0.19, 0))
    joinery.bookcase(shelves.group(thing="books"))
    ornaments.globe(shelves.group((-0.2, 0, joinery.BOOKCASE_HEIGHT), thing="globe"))
    ornaments.candlestick(shelves.group((0.28, 0, joinery.BOOKCASE_HEIGHT)))
    ornaments.framed(wall.group((2.95, 0, 1.92)), paintings.ship_engraving, 0.33, 0.45)
    ornaments.framed(wall.group((3.7, 0, 1.72)), paintings.poppies, 0.33, 0.45)
    chair = wall.group((3.8, -0.6, 0), turn=-12, thing="chair")
    reading.armchair(chair)
    reading.journal(chair.group((0, -0.07, reading.SEAT + 0.022), tilt=10, thing="journal"))
    lamps.floor_lamp(wall.group((4.4, -0.36, 0)))
    table = wall.group((4.42, -0.92, 0))
    tea = table.group(thing="teapot")
    joinery.tea_table(table)
    belongings.teacup(tea.group((-0.07, -0.09, joinery.TEA_TABLE_HEIGHT)))
    belongings.teapot(tea.group((0.04, 0.07, joinery.TEA_TABLE_HEIGHT)))


def _south_side(wall: Group) -> None:
    middle = plan.WIDTH - plan.DOOR_X
    shell.wall(wall, plan.WIDTH, (middle, plan.DOOR_WIDTH, 0, plan.DOOR_HEIGHT))
    door.door(wall.group((middle, 0, 0)))
    belongings.coat_rack(wall.group((middle - 1.05, -0.01, 1.78)), matte(patterns.tweed, (2, 3)))
    belongings.umbrella_stand(wall.group((middle + 0.8, -0.2, 0), thing="umbrellas"))
    lamps.sconce(wall.group((middle + 0.8, 0, 1.7)), 20)
    ornaments.lifebuoy(wall.group((0.88, 0, 1.7), thing="lifebuoy"))


def _west_side(wall: Group) -> None:
    opening = (plan.WINDOW_Y, plan.WINDOW_WIDTH, plan.WINDOW_SILL, plan.WINDOW_HEAD)
    shell.wall(wall, plan.DEPTH, opening)
    bay = wall.group((plan.WINDOW_Y, 0, 0))
    window.window(bay)
    window.curtains(bay)
    window.telescope(bay.group((0.93, -0.57, 0), turn=36, thing="telescope"))
    desk = wall.group((0.98, -0.29, 0))
    joinery.writing_desk(desk)
    belongings.letters(desk.group((0, -0.06, joinery.DESK_HEIGHT + 0.001), thing="letters"))
    ornaments.candlestick(desk.group((0.3, 0.1, joinery.DESK_HEIGHT)))
    belongings.book_pile(desk.group((-0.27, 0.08, joinery.DESK_HEIGHT)), 3)
    ornaments.framed(wall.group((0.68, 0, 1.6)), paintings.fern, 0.36, 0.5)
    lamps.sconce(wall.group((1.25, 0, 1.7)), 24)


def _ambience(room: Group) -> None:
    """The light that no lamp accounts for."""
    room.light("#ffe0bc", 29, (1.5, 2.5, 2.25), 0.2)
    # Inside the curtains, so that opening them does not change the views that have no window.
    night = room.group((0.42, plan.WINDOW_Y - 0.2, 1.7), roll=-72, unless=Cue.DAWN)
    glow = night.light(palette.MOONLIGHT, 26, (0, 0, 0), 0.6, "AREA")
    # Seen only in the lamp, the closed curtains would be too dim to recognise.
    raking = room.group((1.0, 1.9, 1.6), tilt=90, turn=42, when=Cue.CURTAINS_LIT)
    wash = raking.group(unless=Cue.CURTAINS_OPEN).light(
        palette.LAMPLIGHT, 22, (0, 0, 0), 0.3, "AREA"
    )
    wash.data.spread = radians(110)
    glow.visible_glossy = wash.visible_glossy = False
    outside = room.group(
        (-2.6, plan.WINDOW_Y - 0.5, 3.7), roll=-52, turn=10, when=Cue.CURTAINS_OPEN
    )
    moon = outside.group(unless=Cue.DAWN).light(palette.MOONLIGHT, 1500, (0, 0, 0), 0.04, "SPOT")
    # The window faces west, so at dawn it gets the sky's glow and no sun.
    sky = outside.group(when=Cue.DAWN).light("#ffc8c0", 900, (0, 0, 0), 1.2, "SPOT")
    moon.visible_glossy = sky.visible_glossy = False


def build(room: Group) -> None:
    size = (plan.WIDTH, plan.DEPTH, plan.HEIGHT)
    shell.floor_and_ceiling(room, size, palette.floorboards())
    shell.rug(room.group((1.68, 2.55, 0)), 1.75, 3.1)
    north, east, south, west = shell.sides(room, size)
    _north_side(north)
    _east_side(east)
    _south_side(south)
    _west_side(west)
    beyond = (plan.DOOR_X - corridor.WIDTH / 2, -corridor.LENGTH - 0.06, 0)
    corridor.seen_from_the_door(room.group(beyond, when=Cue.DOOR_OPEN))
    _ambience(room)
    sea = room.group((0, plan.WINDOW_Y, plan.SEA_LEVEL), turn=90, when=Cue.CURTAINS_OPEN)
    harbour(sea.group(unless=Cue.DAWN), daylight.NIGHT)
    harbour(sea.group(when=Cue.DAWN), daylight.DAWN)
    # These stand between the lamp and the window, where they would hide the signs.
    for part in parts_of("telescope") + parts_of("dresser"):
        part.visible_glossy = False
