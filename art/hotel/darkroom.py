"""Turns traced light into a picture: bloom, vignette and a film's response."""

import numpy as np
from PIL import Image

from art.hotel.materials import GAMMA
from art.hotel.textures.canvas import Field, to_image

BLOOM_ABOVE = 0.8
# (radius in picture widths, strength)
BLOOMS = ((0.006, 0.14), (0.035, 0.26))
VIGNETTE = 0.2
FILM_SPEED = 1.9
CONTRAST = 1.14
SHADOW_TINT = (0.0008, 0.0014, 0.003)


def _bloom(light: Field) -> Field:
    height, width = light.shape[:2]
    # Padding keeps a glow at one edge from wrapping round to the other.
    padded = (height * 5 // 4, width * 5 // 4)
    across, down = np.meshgrid(np.fft.rfftfreq(padded[1]), np.fft.fftfreq(padded[0]))
    frequency = np.hypot(across, down) * width
    lens = np.sum(
        [gain * np.exp(-2 * (np.pi * radius * frequency) ** 2) for radius, gain in BLOOMS], 0
    )
    bright = np.fft.rfft2((light - BLOOM_ABOVE).clip(0, 6), padded, axes=(0, 1))
    return np.fft.irfft2(bright * lens[..., None], padded, axes=(0, 1))[:height, :width]


def _film(light: Field) -> Field:
    shown: Field = (1 - np.exp(-FILM_SPEED * light.clip(0))) ** (CONTRAST / GAMMA)
    return shown


def picture(traced: Field, exposure: float) -> Image.Image:
    """Develop a view from linear RGBA."""
    light = traced[..., :3] * exposure
    x, y = np.meshgrid(np.linspace(-1, 1, light.shape[1]), np.linspace(-1, 1, light.shape[0]))
    falloff = 1 - VIGNETTE * (x * x + y * y)
    return to_image(_film((light + _bloom(light)) * falloff[..., None] + SHADOW_TINT))


def icon(traced: Field) -> Image.Image:
    """Develop a cut-out from linear, premultiplied RGBA."""
    alpha = traced[..., 3:]
    return to_image(np.dstack([_film(traced[..., :3] / alpha.clip(0.001)), alpha]))
