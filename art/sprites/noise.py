"""Random fields that tile, for water, clouds and the moon."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from art.sprites.inks import channels
from art.sprites.painter import Painter

Field: TypeAlias = NDArray[np.float64]


def places(p: Painter) -> tuple[Field, Field]:
    """How far across and down each of the painter's pixels is, in units."""
    down, across = np.indices((round(p.height * p.density), round(p.width * p.density)))
    return (across + 0.5) / p.density, (down + 0.5) / p.density


def noise(p: Painter, seed: int, size: float, roughness: float = 0, stretch: float = 1) -> Field:
    """One value for each of the painter's pixels, with mean 0 and deviation 1.

    Features are about `size` units tall and `stretch` times as wide. Roughness, from 0 to 1, adds
    finer ones. The field is made of whole waves across the picture, which is why it tiles.
    """
    shape = round(p.height * p.density), round(p.width * p.density)
    down, across = np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1])
    pitch = np.hypot(down, across * stretch) * size * p.density
    strength = pitch**2 / (1 + pitch**2) ** (4 - 2.1 * roughness)
    white = np.random.default_rng(seed).standard_normal(shape)
    field = np.fft.irfft2(np.fft.rfft2(white) * strength, shape)
    return np.asarray(field / field.std())


def warped(field: Field, across: Field, down: Field) -> Field:
    """Push a field about by so many pixels."""
    rows, columns = np.indices(field.shape)
    places = [rows + down, columns + across]
    return np.asarray(ndimage.map_coordinates(field, places, order=1, mode="grid-wrap"))


def slope(field: Field, across: int, down: int) -> Field:
    """How far each place stands above the one so many pixels off, with deviation 1."""
    difference = field - np.roll(field, (-down, -across), (0, 1))
    return np.asarray(difference / difference.std())


def ramp(field: Field, low: float, high: float) -> Field:
    """Rise smoothly from 0 at `low` to 1 at `high`."""
    share = np.clip((field - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def colored(field: Field, *colors: str, alpha: Field | float = 1) -> NDArray[np.uint8]:
    """RGBA pixels that run through these colours as the field goes from 0 to 1."""
    stops = np.linspace(0, 1, len(colors))
    levels = np.array([channels(color) for color in colors]).T
    pixels = np.dstack([np.interp(field, stops, level) for level in levels])
    pixels[..., 3] *= alpha
    return pixels.round().astype(np.uint8)
