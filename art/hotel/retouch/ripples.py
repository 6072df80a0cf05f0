"""Loops in which water, paint or flame is gently pushed about."""

from dataclasses import dataclass
from math import tau

import numpy as np
from PIL import ImageFilter

from art.hotel.retouch.plate import Drawn, Plate
from art.hotel.shapes import spread
from art.hotel.shots.shot import pixel_box
from art.hotel.textures.canvas import Field, clouds, to_image

FRAMES = 14


@dataclass(frozen=True)
class Motion:
    """How a thing ripples. Lengths are shares of the thing's height in the picture."""

    thing: str
    sway: float
    heave: float
    waves: float  # from its top to its foot; a negative number runs upwards
    frame_milliseconds: int


WATER = Motion("water", sway=0.011, heave=0.003, waves=13, frame_milliseconds=130)
PAINT = Motion("canvas", sway=0.006, heave=0.005, waves=3, frame_milliseconds=170)
FLAMES = Motion("flames", sway=0.012, heave=0.09, waves=-2, frame_milliseconds=70)


def _sampled(colours: Field, x: Field, y: Field) -> Field:
    """The colours at places between pixels."""
    x, y = x.clip(0, colours.shape[1] - 1.001), y.clip(0, colours.shape[0] - 1.001)
    column, row = x.astype(int), y.astype(int)
    right, down = (x - column)[..., None], (y - row)[..., None]
    upper, lower = (
        colours[r, column] * (1 - right) + colours[r, column + 1] * right for r in (row, row + 1)
    )
    mixed: Field = upper * (1 - down) + lower * down
    return mixed


def rippled(plate: Plate, motion: Motion) -> Drawn:
    mask = plate.mask(motion.thing)
    area = plate.area_around(mask)
    box = pixel_box(area, plate.size)
    colours, outline = np.asarray(plate.image().crop(box)) / 255, to_image(mask).crop(box)
    # The push dies away towards the thing's edge, so that hulls and frames stay still.
    inner = outline.filter(ImageFilter.MinFilter(5))
    freedom = np.asarray(inner.filter(ImageFilter.GaussianBlur(2))) / 255
    (y, x), height = np.indices(freedom.shape), outline.height
    phase = tau * motion.waves * (y / height) ** 0.7 + 1.6 * clouds(outline.size, 7, 2.4, 3)
    frames = []
    for time in spread(0, tau, FRAMES + 1)[:-1]:
        sway = motion.sway * height * freedom * np.sin(phase - time)
        heave = motion.heave * height * freedom * np.cos(phase - time)
        frames.append(to_image(_sampled(colours, x + sway, y + heave)))
        frames[-1].putalpha(inner)
    return Drawn(frames, area, motion.frame_milliseconds)
