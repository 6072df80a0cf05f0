"""Sky, sea, town and lighthouse, laid out as from the window: ahead is +y, and right is +x."""

import random
from collections import defaultdict
from itertools import pairwise, product
from math import cos, radians, sin, tan, tau

from art.hotel.cues import Cue
from art.hotel.materials import Material, glowing, haze
from art.hotel.outside import ships
from art.hotel.outside.daylight import Hour, painted, water
from art.hotel.shapes import BOX_FACES, Group, Point, spread, wobble
from art.hotel.textures import skies

SKY_DISTANCE = 1500
RED_BANDS = 4
TOWER_HEIGHT = 19
# In degrees right of due west: the chart's five lines, as they pass the ships and the lighthouse.
CHANNELS = (-22, -14.3, -6, 9.5, 21.5)
ROOF_LAMP = (-1.75, 4, 10.6)
HOUSES = 620
HOUSE_COLOURS = ("#b8ac98", "#a88878", "#8c9aa4", "#c0a878")


def bearing(degrees: float, distance: float, height: float = 0) -> Point:
    """The place that lies so many degrees to the right of straight ahead."""
    return distance * sin(radians(degrees)), distance * cos(radians(degrees)), height


def sky(place: Group, hour: Hour) -> None:
    def dome(u: float, v: float) -> Point:
        height = SKY_DISTANCE * tan(radians(v * skies.TOP)) - 0.5
        return bearing((2 * u - 1) * skies.HALF_SPAN, SKY_DISTANCE, height)

    place.surface(glowing(hour.sky, hour.sky_strength), dome, (80, 50))


def _shore(degrees: float, inland: float) -> Point:
    """A point on the hills that close the bay. `inland` runs from the quay (0) to the ridge (1)."""
    headland = min(1, max(0, (abs(degrees + 1) - 10) / 24))
    distance = 430 - 210 * headland**0.7 + 170 * inland
    ridge = (
        58
        * headland**0.75
        * (1 + 0.4 * wobble(degrees / 9, inland * 2) + 0.06 * wobble(degrees, inland * 9))
    )
    return bearing(degrees, distance, ridge * sin(inland * tau / 4) - 0.3)


def town(place: Group, hour: Hour) -> None:
    """Hills, and the houses that climb them, gathered into one mesh to each material."""
    place.surface(painted("#33484a", hour), lambda u, v: _shore(160 * u - 80, v), (320, 14))
    chance = random.Random(6)
    faces: defaultdict[Material, list[list[Point]]] = defaultdict(list)
    for _ in range(HOUSES):
        degrees = chance.choice((-1, 1)) * chance.uniform(13, 66)
        x, y, z = _shore(degrees, 0.01 + 0.5 * chance.random() ** 1.8)
        half, tall = chance.uniform(2, 3.6), chance.uniform(3.5, 7.5)
        box = list(product((x - half, x + half), (y - half, y + half), (z - 3, z + tall)))
        faces[painted(chance.choice(HOUSE_COLOURS), hour)] += [
            [box[n] for n in face] for face in BOX_FACES
        ]
        eaves = [box[n] for n in (1, 5, 7, 3, 1)]
        faces[painted("#6a4440", hour)] += [
            [a, b, (x, y, z + tall + half * 0.8)] for a, b in pairwise(eaves)
        ]
        for across, up in product((-0.55, 0.2), (tall - 1.8, tall - 4.2)):
            if chance.random() < 0.42:
                pane = [
                    (across * half + a, z + up + b)
                    for a, b in ((0, 0), (0.8, 0), (0.8, 1.1), (0, 1.1))
                ]
                flank = x + (half + 0.1) * (1 if x < 0 else -1)
                front: list[Point] = [(x + a, y - half - 0.1, b) for a, b in pane]
                side: list[Point] = [(flank, y + a, b) for a, b in pane]
                faces[glowing("#ffb858", hour.lamps * 0.7)].append(chance.choice((front, side)))
    for material, polygons in faces.items():
        corners = [corner for polygon in polygons for corner in polygon]
        numbers = iter(range(len(corners)))
        place.mesh(material, corners, [[next(numbers) for _ in polygon] for polygon in polygons])
    for degrees in spread(13, 66, 26):
        for hand in (-1, 1):
            x, y, _ = _shore(hand * degrees, -0.02)
            place.ball(glowing(ships.LANTERN, hour.lamps * 3), 0.45, (x, y, 2.5))


def lighthouse(place: Group, hour: Hour) -> None:
    """A white tower with four red bands, on a rock."""
    white, dark, chance = painted("#ffffff", hour), painted("#2a2e38", hour), random.Random(2)
    for _ in range(46):
        x, y = chance.gauss(2, 4.5), chance.gauss(0, 2.5)
        rock = place.group(
            (x, y, 0),
            turn=chance.uniform(0, 90),
            tilt=chance.uniform(-30, 30),
            roll=chance.uniform(-30, 30),
        )
        size = chance.uniform(2.4, 4.6) / (1 + abs(x) / 9)
        rock.box(painted("#4c4e56", hour), (size * 1.4, size, size), bevel=0.3)
    place.lathe(painted("#8c8a88", hour), [(4.2, 0), (4, 3), (0, 3)])
    tower = place.group((0, 0, 3))
    for n, band in enumerate(pairwise(spread(0, 1, 2 * RED_BANDS + 2))):
        paint = painted("#ff3a28", hour) if n % 2 else white
        tower.lathe(paint, [(3 - 1.2 * t, TOWER_HEIGHT * t) for t in band])
    top = tower.group((0, 0, TOWER_HEIGHT))
    top.lathe(dark, [(1.8, -0.2), (2.7, 0.4), (2.7, 0.6), (0, 0.6)])
    top.group(thing="lantern").lathe(glowing("#ffe2a0", hour.lamps * 1.5), [(1.2, 0.9), (1.2, 3)])
    top.lathe(dark, [(1.8, 3), (1.1, 4), (0.15, 4.6), (0, 5.8)])
    top.group((0, 0, 1.6), tilt=90).ring(dark, 2.6, 0.06)
    for angle in spread(0, tau, 11):
        for radius, height in ((2.6, 1.6), (1.35, 3)):
            x, y = radius * cos(angle), radius * sin(angle)
            top.tube(dark, [(x, y, 0.5), (x, y, height)], 0.06)
    top.card(haze(skies.warm_halo, hour.lamps / 5), 15, 15, (0, -3, 2))


def teeth(place: Group, hour: Hour) -> None:
    """The reef that lies between the steamer and the hotel, low enough to hide no porthole."""
    chance = random.Random(5)
    for x in spread(-3.2, 3.2, 13):
        y, tall = chance.uniform(-1.6, 1.6), chance.uniform(0.9, 2.5) * (1 - abs(x) / 7)
        rock = place.group((x, y, 0), roll=chance.uniform(-16, 16))
        outline = [(0.45 * tall + 0.2, -0.3), (0.26 * tall, 0.45 * tall), (0, tall)]
        rock.lathe(painted("#70707a", hour), outline, sides=5)
        for angle in spread(0, tau, 15):
            reach = 0.4 * tall + chance.uniform(0.1, 0.6)
            at = (x + reach * cos(angle), y + reach * sin(angle), 0)
            foam = place.group(at, scale=(1.5, 1, 0.3))
            foam.ball(painted("#dce8f4", hour), chance.uniform(0.07, 0.22))


def cable(place: Group, hour: Hour) -> None:
    """It hangs from the lighthouse across the last of the chart's lines, with warning lamps."""
    dark, near, far = painted("#16181e", hour), bearing(16.6, 104, 11), bearing(34, 104, 11)
    path = [
        (near[0] + (far[0] - near[0]) * t, near[1] + (far[1] - near[1]) * t, 11 - 13 * t * (1 - t))
        for t in spread(0, 1, 21)
    ]
    place.tube(painted("#ffffff", hour), path, 0.14)
    for lamp in path[2:-1:2]:
        place.ball(glowing("#ff5030", hour.lamps), 0.32, lamp)
    place.lathe(dark, [(1.4, 0), (1.1, 1.2), (0.3, 1.3), (0.2, 11.4)], (*far[:2], 0))


def strange_lights(place: Group) -> None:
    """Rows of something, keeping station under the clouds."""
    for row, column in product(range(3), range(5)):
        craft = place.group(((column - 2 + row % 2 * 0.3) * 15, 0, row * 10))
        craft.group(scale=(1, 1, 0.36)).ball(glowing("#b0ffd0", 6), 2.1)
        craft.card(haze(skies.green_halo, 0.9), 14, 10, (0, -4 - column * 0.1, 0))


def harbour(place: Group, hour: Hour) -> None:
    place = place.group(thing="outdoors")
    sky(place, hour)
    place.group((0, SKY_DISTANCE / 2 + 1, 0), tilt=-90, thing="water").card(
        water(hour), 2 * SKY_DISTANCE, SKY_DISTANCE
    )
    town(place, hour)
    still = place.group(unless=Cue.UNDER_WAY)
    at_sea = still.group(unless=Cue.SAFE_HOME).group(unless=Cue.ABOARD)
    ships.steamer(
        at_sea.group(bearing(-14.3, 66), turn=20, scale=0.92).group(thing="waiting"), hour
    )
    ships.steamer(
        place.group(bearing(10, 44), turn=-140, scale=(0.92, -0.92, 0.92), when=Cue.SAFE_HOME), hour
    )
    ships.schooner(still.group(bearing(1.5, 90), turn=-10), hour)
    lighthouse(place.group(bearing(15.5, 106), turn=-15), hour)
    teeth(place.group(bearing(-13.5, 46)), hour)
    cable(place, hour)
    ships.rowing_boat(place.group(bearing(-1, 33), turn=24, scale=2, when=Cue.BOAT), hour)
    strange_lights(place.group(bearing(-19, 400, 135), turn=19, when=Cue.STRANGE_LIGHTS))
