"""What the drawings share: colour, noise and type."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFont

Field: TypeAlias = NDArray[Any]

HANDWRITING = "DancingScript-Bold.otf"
PORTERS_HAND = "dkg.ttf"
WRENS_HAND = "Breip.ttf"
ROMAN = "DejaVuSerif-Bold.ttf"


def rgb(colour: str) -> Field:
    """A CSS colour as three values from 0 to 1."""
    return np.array([channel / 255 for channel in ImageColor.getrgb(colour)[:3]])


def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    """Load an installed font."""
    try:
        return ImageFont.truetype(name, size)
    except OSError:
        raise SystemExit(f"The font {name} is not installed: see docs/pictures.md.") from None


def clouds(size: tuple[int, int], seed: int, rough: float = 1.5, stretch: float = 1) -> Field:
    """Tileable noise with mean 0 and deviation 1. A lower `rough` gives finer detail."""
    width, height = size
    across, down = np.meshgrid(np.fft.rfftfreq(width) * stretch, np.fft.fftfreq(height))
    falloff = (np.hypot(across, down) + 4 / max(size)) ** -rough
    white = np.random.default_rng(seed).normal(size=(height, width))
    field: Field = np.fft.irfft2(np.fft.rfft2(white) * falloff, (height, width))
    field -= field.mean()
    field /= field.std()
    return field


def ramp(field: Field, colours: Sequence[str]) -> Field:
    """Colour a field of values from 0 to 1."""
    stops = np.linspace(0, 1, len(colours))
    channels = np.array([rgb(colour) for colour in colours]).T
    return np.stack([np.interp(field, stops, channel) for channel in channels], axis=-1)


def blend(under: Field, over: Field, amount: Field) -> Field:
    """Lay one set of colours over another."""
    mixed: Field = under + (over - under) * amount.clip(0, 1)[..., None]
    return mixed


def to_image(colours: Field) -> Image.Image:
    """Turn colours from 0 to 1 into an image."""
    return Image.fromarray((colours.clip(0, 1) * 255 + 0.5).astype(np.uint8))


def worn(image: Image.Image, amount: float, rough: float = 0.7) -> Image.Image:
    """Mottle a drawing, as weave and age would."""
    mottle = 1 + amount * clouds(image.size, 5, rough)
    return to_image(np.asarray(image.convert("RGB")) / 255 * mottle[..., None])
