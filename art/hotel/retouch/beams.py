"""Light in the air over the harbour: the lighthouse's, the roof lamp's and the steamer's."""

from collections.abc import Sequence
from math import cos, pi, sin

import numpy as np

from art.hotel.outside.harbour import ROOF_LAMP, bearing
from art.hotel.outside.ships import ANSWER_COLOUR, ANSWERING_LAMP
from art.hotel.retouch.plate import Drawn, Plate
from art.hotel.shapes import Points, spread
from art.hotel.textures.canvas import Field, rgb

BEAM_COLOUR = "#ffeab8"
SWEEP_FRAMES = 48
SWEEP_MILLISECONDS = 110
SWEEP_METRES = 62
LANTERN_HEIGHT = 2
POOL_METRES = 58


def _glow(
    plate: Plate, thing: str, path: Points, radii: Sequence[float], strengths: Sequence[float]
) -> Field:
    """A string of soft balls of light, in a thing's own metres."""
    middles = plate.pixels_of(thing, path)
    tops = plate.pixels_of(thing, [(x, y, z + r) for (x, y, z), r in zip(path, radii, strict=True)])
    x, y = (np.arange(side, dtype=np.float32) for side in plate.size)
    light = np.zeros(plate.size[::-1], np.float32)
    for middle, top, strength in zip(middles, tops, strengths, strict=True):
        radius = np.linalg.norm(top - middle)
        across, down = (
            np.exp(-(((axis - at) / radius) ** 2)) for axis, at in zip((x, y), middle, strict=True)
        )
        np.maximum(light, strength * np.outer(down, across), out=light)
    return light


def sweep(plate: Plate) -> Drawn:
    """Two opposite beams, so that half a turn makes the loop."""
    reaches = [SWEEP_METRES * part**1.6 for part in spread(0, 1, 70)]
    radii = [0.8 + 0.07 * reach for reach in reaches]
    outdoors, frames = plate.mask("outdoors"), []
    for angle in spread(0, pi, SWEEP_FRAMES + 1)[:-1]:
        light = np.zeros_like(outdoors)
        for x, y in ((cos(angle), sin(angle)), (-cos(angle), -sin(angle))):
            path = [(x * reach, y * reach, LANTERN_HEIGHT) for reach in reaches]
            strengths = [(0.68 - 0.2 * y) * (1 - reach / SWEEP_METRES) ** 1.7 for reach in reaches]
            light = np.maximum(light, _glow(plate, "lantern", path, radii, strengths))
        frames.append(light * outdoors)
    area = plate.area_around(np.max(frames, axis=0))
    return Drawn(
        [plate.cut(rgb(BEAM_COLOUR), frame, area) for frame in frames], area, SWEEP_MILLISECONDS
    )


def channel(plate: Plate, degrees: float) -> Drawn:
    """The roof lamp's beam, and the lane that it lights on the water."""
    parts = np.linspace(0, 1, 90) ** 2
    lamp, pool = np.array(ROOF_LAMP), np.array(bearing(degrees, POOL_METRES))
    path = [tuple(lamp + (pool - lamp) * part) for part in parts]
    shaft = _glow(plate, "outdoors", path, list(0.3 + 1.5 * parts), list(0.42 - 0.14 * parts))

    distances = np.geomspace(24, 420, 120)
    on_water = [bearing(degrees, distance) for distance in distances]
    strengths = np.exp(-((np.log(distances / POOL_METRES) / 1.3) ** 2))
    lane = _glow(plate, "outdoors", on_water, list(0.7 + 0.022 * distances), list(strengths))
    ripples = np.asarray(plate.image().convert("L")) / 255
    lane = lane * plate.mask("water") * (0.35 + 2.2 * ripples).clip(0, 0.95)

    light = (1 - (1 - shaft) * (1 - lane)) * plate.mask("outdoors")
    area = plate.area_around(light)
    return Drawn([plate.cut(rgb(BEAM_COLOUR), light, area)], area)


def answer(plate: Plate) -> Drawn:
    """The green lamp with which the steamer says that she has understood."""
    light = _glow(plate, "waiting", [ANSWERING_LAMP] * 2, (0.5, 1.7), (1.6, 0.55)).clip(0, 1)
    light *= plate.mask("outdoors")
    area = plate.area_around(light)
    return Drawn([plate.cut(rgb(ANSWER_COLOUR), light, area)], area)
