"""Gives a flat shape a body: it is inflated, and lit by a warm lamp and a cold moon."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

LAMP_DIRECTION = np.array([-0.45, -0.6, 0.66])
LAMP_COLOR = np.array([0.92, 0.84, 0.7])
MOON_DIRECTION = np.array([0.8, 0.55, 0.1])
MOON_COLOR = np.array([0.22, 0.42, 0.7])
AMBIENT_COLOR = np.array([0.27, 0.29, 0.42])
HIGHLIGHT_DIRECTION = np.array([-0.28, -0.38, 0.882])


@dataclass(frozen=True)
class Material:
    gloss: float = 0
    sharpness: float = 30
    rim: float = 0.5
    glow: float = 0  # the share of its colour that needs no light
    bevel: float = np.inf  # in units: past this distance from its edge a shape is flat


SHELL = Material(gloss=0.8, sharpness=55, rim=0.8, glow=0.3)
METAL = Material(gloss=0.7, sharpness=14, rim=0.6)
MATTE = Material(gloss=0.05, rim=0.3)
CLOTH = Material(rim=0.25, glow=0.5)
JELLY = Material(gloss=0.75, sharpness=60, rim=0.5, glow=0.55)
STONE = Material(gloss=0.06, sharpness=8, rim=0.2, bevel=1.3)


def lit(pixels: NDArray[np.uint8], material: Material, density: float) -> NDArray[np.uint8]:
    """Light the shape in these RGBA pixels, of which there are `density` to a unit."""
    depth = ndimage.distance_transform_edt(pixels[..., 3] > 40)
    radius = max(1, min(depth.max(), material.bevel * density))
    depth = np.minimum(depth, radius)
    height = ndimage.gaussian_filter(np.sqrt(depth * (2 * radius - depth)), 0.6 + radius / 6)
    down, across = np.gradient(height)
    normal = np.dstack([-across, -down, np.ones_like(height)])
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)

    def facing(direction: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(np.clip(normal @ direction, 0, 1)[..., None])

    light = AMBIENT_COLOR + LAMP_COLOR * facing(LAMP_DIRECTION)
    color = pixels[..., :3] / 255 * (light + (1 - light) * material.glow)
    color += MOON_COLOR * material.rim * facing(MOON_DIRECTION) ** 4
    color += LAMP_COLOR * material.gloss * facing(HIGHLIGHT_DIRECTION) ** material.sharpness
    return np.dstack([np.clip(color * 255, 0, 255), pixels[..., 3]]).astype(np.uint8)
