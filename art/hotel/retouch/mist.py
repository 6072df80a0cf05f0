"""The window of Room 587 in a warm room, with what a finger once traced on it."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from art.hotel.retouch.plate import Drawn, Plate
from art.hotel.textures import papers
from art.hotel.textures.canvas import Field, blend, clouds, rgb

MIST = "#b4c4dc"
# In metres from the middle of the tracing, clockwise from its top left.
CORNERS = ((-0.29, 0, 0.29), (0.29, 0, 0.29), (0.29, 0, -0.29), (-0.29, 0, -0.29))
TRACING_PIXELS = 900


def _wiped(plate: Plate) -> Field:
    """Where the finger went, in the plate's perspective."""
    side = TRACING_PIXELS
    flat = Image.new("L", (side, side))
    papers.trace_word(ImageDraw.Draw(flat), (side / 2, side * 0.53), side * 0.15, 255, 13)
    corners = ((0, 0), (side, 0), (side, side), (0, side))
    equations = []
    for (x, y), (u, v) in zip(plate.pixels_of("pane", CORNERS), corners, strict=True):
        equations += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    mapping = np.linalg.solve(equations, np.ravel(corners)).tolist()
    soft = flat.filter(ImageFilter.GaussianBlur(2))
    seen = soft.transform(
        plate.size, Image.Transform.PERSPECTIVE, mapping, Image.Resampling.BICUBIC
    )
    return np.asarray(seen, np.float32) / 255


def misted(plate: Plate) -> Drawn:
    glass, image = plate.mask("outdoors"), plate.image()
    area = plate.area_around(glass)
    blur = (area[2] - area[0]) * plate.scale / 5
    behind = np.asarray(image.filter(ImageFilter.GaussianBlur(blur))) / 255
    thickness = 0.52 + 0.05 * clouds(plate.size, 12, 1.7) + 0.025 * clouds(plate.size, 13, 0.2)
    clear = np.asarray(image) / 255 * 0.3
    colours = blend(blend(behind, rgb(MIST), thickness), clear, _wiped(plate))
    return Drawn([plate.cut(colours, glass, area)], area)
