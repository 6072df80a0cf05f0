"""The boiler room: brick, iron and copper. Its south-west corner is the origin."""

import random

from art.hotel import palette
from art.hotel.cellar import boiler, dynamo, valves
from art.hotel.cues import Cue
from art.hotel.fittings import furniture, machinery, signs
from art.hotel.materials import glowing, matte, polished
from art.hotel.room import belongings, shell
from art.hotel.shapes import Group, spread
from art.hotel.textures import surfaces

SIZE = (5.0, 5.0, 3.0)


def _coal(place: Group) -> None:
    """A heap under the chute, down which the moon shines."""
    coal, chance = polished("#141416", 0.3), random.Random(7)
    place.lathe(coal, [(0.7, 0), (0, 0.62)], sides=9)
    for _ in range(170):
        reach = 0.8 * chance.random() ** 0.6
        lump = place.group(turn=chance.uniform(0, 360)).group(
            (reach, 0, 0.7 - 0.83 * reach), tilt=chance.uniform(0, 90), roll=chance.uniform(0, 90)
        )
        lump.box(coal, [chance.uniform(0.07, 0.14) for _ in range(3)], bevel=0)
    chute = place.group((0, 0.47, 2.35))
    chute.card(glowing(surfaces.moonlit_glass, 1.6), 0.6, 0.42)
    chute.frame(palette.old_iron(), 0.6, 0.42, (0, 0, 0), 0.07)
    for x in spread(-0.2, 0.2, 4):
        chute.tube(palette.iron(), [(x, -0.02, -0.21), (x, -0.02, 0.21)], 0.014)
    chute.group((0, -0.25, 0), tilt=-35, roll=-15).light(
        palette.MOONLIGHT, 34, (0, 0, 0), 0.2, "AREA"
    )


def _north_side(wall: Group) -> None:
    boiler.boiler(wall.group((2.2, 0, 0)))
    boiler.water_glass(wall.group((3.45, -0.85, 1.15)))
    boiler.tap(wall.group((3.47, -0.88, 1.07), thing="tap"))
    boiler.funnel(wall.group((3.47, -0.88, 2.19), thing="funnel"))
    boiler.pail(wall.group((3.42, -1.08, 0), thing="pail", unless=Cue.PAIL_TAKEN))
    boiler.pump(wall.group((3.98, -0.8, 0)))
    _coal(wall.group((0.55, -0.5, 0), thing="coal"))
    machinery.poker(
        wall.group((1.0, -1.15, 0), roll=11, tilt=-10, thing="poker", unless=Cue.POKER_TAKEN)
    )


def _stairs(place: Group) -> None:
    """Stone steps up to the door that is bolted on this side."""
    stone = matte(surfaces.flagstones)
    for step in range(4):
        depth = 1.1 - step * 0.26
        place.box(stone, (1.05, depth, 0.17), (0, -depth / 2, 0.085 + step * 0.17), 0.015)
    doorway = place.group((0, -0.04, 1.65), thing="doorway")
    doorway.frame(palette.old_iron(), 0.9, 1.92, (0, 0, 0), 0.08)
    doorway.group(when=Cue.CELLAR_OPEN).card(glowing(surfaces.lobby_beyond, 0.75), 0.9, 1.92)
    door = doorway.group(unless=Cue.CELLAR_OPEN)
    for x in spread(-0.36, 0.36, 5):
        door.box(palette.walnut(), (0.176, 0.05, 1.92), (x, 0, 0), 0.008)
    for z in (-0.65, 0.65):
        door.box(palette.iron(), (0.8, 0.07, 0.07), (0.04, 0, z))
    signs.plate(door.group((0, -0.026, 0.32)), "LOBBY", 0.4, 0.13)
    bolt = [(-0.5, -0.05, -0.1), (-0.12, -0.05, -0.1), (-0.12, -0.09, -0.17)]
    door.tube(palette.brass(), bolt, 0.018)
    machinery.pipe(
        place,
        palette.brass(),
        [(-0.5, -1.05, 0), (-0.5, -1.05, 1.0), (-0.5, -0.2, 1.6), (-0.5, 0, 1.6)],
        0.018,
    )


def _west_side(wall: Group) -> None:
    """The stoker's crawl comes out high in the wall, over his bench and his broken ladder."""
    crawl = wall.group((2.3, -0.015, 2.05), thing="crawl")
    crawl.card(matte("#050404"), 0.75, 0.6)
    crawl.frame(palette.old_iron(), 0.75, 0.6, (0, 0, 0), 0.08)
    signs.plate(crawl.group((0.85, 0, 0.1)), "← LIFT PIT", 0.6, 0.15)
    for x in (-0.2, 0.2):
        crawl.tube(palette.steel(), [(x, -0.06, -0.3), (x, -0.06, -0.52 + x / 4)], 0.016)
    machinery.ladder(
        wall.group((2.25, -0.12, 0.12), roll=-62, thing="ladder"), palette.steel(), 1.1
    )
    bench = wall.group((3.05, -0.2, 0), thing="bench")
    bench.box(palette.walnut(), (0.9, 0.34, 0.05), (0, 0, 0.55), 0.01)
    for x in (-0.36, 0.36):
        bench.box(palette.walnut(), (0.06, 0.3, 0.53), (x, 0, 0.265))
    belongings.teapot(bench.group((-0.18, 0, 0.575)))
    belongings.teacup(bench.group((0.15, -0.04, 0.575)))
    wall.box(palette.walnut(), (0.75, 0.04, 0.08), (1.3, -0.03, 1.56))
    for x in (1.12, 1.48):
        furniture.bucket(wall.group((x, -0.16, 1.15), thing="buckets"))


def build(place: Group) -> None:
    width, depth, height = SIZE
    shell.floor_and_ceiling(place, SIZE, polished(surfaces.flagstones, 0.3, (0.5, 0.5)), "#4c4238")
    north, east, south, west = shell.sides(place, SIZE)
    for wall in (north, east, south, west):
        wall.box(palette.brick(), (width, 0.02, height), (width / 2, 0, height / 2), 0)
        wall.box(palette.brick(), (0.35, 0.35, height), (0.05, -0.05, height / 2), 0.02)
    for y in spread(0.5, depth - 0.5, 4):
        place.box(palette.old_iron(), (width, 0.14, 0.18), (width / 2, y, height - 0.09))
    _north_side(north)
    _west_side(west)
    valves.manifold(east.group((depth / 2, 0, 0)))
    dynamo.dynamo(south.group((1.75, 0, 0), thing="dynamo"))
    _stairs(south.group((3.7, 0, 0), thing="stairs"))
    for x, y in ((3.3, 3.0), (2.9, 1.45)):
        place.tube(palette.iron(), [(x, y, height), (x, y, height - 0.3)], 0.008)
        machinery.caged_lamp(place.group((x, y, height - 0.3)), 85)
