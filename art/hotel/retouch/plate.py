"""A finished picture, and what the scene can tell about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, floor
from pathlib import Path

import numpy as np
from PIL import Image

from art.hotel import darkroom, scene
from art.hotel.shapes import Points
from art.hotel.shots.shot import WHOLE, Area, Shot, pixel_box
from art.hotel.textures.canvas import Field, to_image
from art.hotel.tracing import coverage

MASK_SIZE = (800, 600)
# Below this opacity, a pixel is not worth making a layer larger for.
FAINTEST = 0.02


@dataclass(frozen=True)
class Drawn:
    """A picture or a layer. With several frames it loops."""

    frames: list[Image.Image]
    area: Area | None = None
    frame_milliseconds: int = 0


@cache
def _coverage(shot: Shot, thing: str) -> Image.Image:
    scene.stage(shot)
    return to_image(coverage(thing, MASK_SIZE, WHOLE))


@dataclass(frozen=True)
class Plate:
    """A shot's picture, at a share of its full size."""

    shot: Shot
    folder: Path
    scale: float

    @property
    def size(self) -> tuple[int, int]:
        return round(self.shot.size[0] * self.scale), round(self.shot.size[1] * self.scale)

    def image(self) -> Image.Image:
        with Image.open(self.folder / self.shot.file) as image:
            return image.convert("RGB").resize(self.size, Image.Resampling.LANCZOS)

    def mask(self, thing: str) -> Field:
        """How much of each pixel shows the thing."""
        return np.asarray(_coverage(self.shot, thing).resize(self.size), np.float32) / 255

    def pixels_of(self, thing: str, points: Points) -> Field:
        """Where points fall in the picture. They are in the thing's own metres."""
        scene.stage(self.shot)
        percentages = np.array(scene.project(scene.placed(thing, points)))
        return np.asarray(percentages * self.size / 100)

    def area_around(self, opacity: Field) -> Area:
        """The least area, in whole percent, that holds all that can be seen of a layer."""
        rows, columns = np.nonzero(opacity > FAINTEST)
        x, y = columns * 100 / self.size[0], rows * 100 / self.size[1]
        return floor(x.min()), floor(y.min()), ceil(x.max()), ceil(y.max())

    def cut(self, colours: Field, opacity: Field, area: Area) -> Image.Image:
        """An area of a layer that was drawn at the size of the whole plate."""
        solid = np.broadcast_to(colours, (*opacity.shape, 3))
        return to_image(np.dstack([solid, opacity])).crop(pixel_box(area, self.size))


def now_and_then(plate: Plate, layer: str) -> Drawn:
    """A loop in which a layer is there for a while, and then gone for a moment."""
    file = plate.folder / "layers" / f"{layer}.webp"
    with Image.open(file) as image:
        there = image.convert("RGBA")
    return Drawn([there, there, Image.new("RGBA", there.size)], darkroom.recorded_area(file), 700)


def flattened(plate: Plate, layers: Sequence[str], area: Area) -> Drawn:
    """An area of the picture, enlarged, with some of its layers on it."""
    picture = plate.image()
    for name in layers:
        file = plate.folder / "layers" / f"{name}.webp"
        with Image.open(file) as layer:
            picture.paste(layer, pixel_box(darkroom.recorded_area(file), plate.size)[:2], layer)
    return Drawn(
        [picture.resize(plate.size, Image.Resampling.LANCZOS, pixel_box(area, plate.size))]
    )
