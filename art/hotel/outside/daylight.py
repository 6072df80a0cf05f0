"""Light out of doors. It is painted on by the slope of each face, so it costs no samples."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from art.hotel.materials import Drawing, Material, blank, finish, linear, node
from art.hotel.textures import skies

TOWARDS_LIGHT = (0.35, -0.72, 0.6)
HAZE_METRES = 900


@dataclass(frozen=True)
class Hour:
    """The colours of a time of day."""

    sky: Drawing
    sky_strength: float
    light: str
    shadow: str
    haze: str
    deep_water: str
    lamps: float


NIGHT = Hour(skies.night, 1.25, "#d0dcf8", "#3f4d78", "#2c4a7c", "#0a1c34", 5)
DAWN = Hour(skies.dawn, 1.35, "#ffdcb8", "#8f7c98", "#b898ac", "#1c3a50", 2)


@cache
def painted(colour: str, hour: Hour) -> Material:
    """A colour as it looks at that hour, fading with distance."""
    material = blank()
    normal = node(material, "NewGeometry", {})["Normal"]
    slope = node(material, "VectorMath", {0: normal, 1: TOWARDS_LIGHT}, operation="DOT_PRODUCT")
    dark, lit = (
        (*np.multiply(linear(colour), linear(tint)), 1) for tint in (hour.shadow, hour.light)
    )
    shaded = node(material, "MixRGB", {0: slope["Value"], 1: dark, 2: lit})
    distance = node(material, "CameraData", {})["View Distance"]
    far = node(material, "Math", {0: distance, 1: HAZE_METRES}, operation="DIVIDE")
    far = node(material, "Math", {0: far[0], 1: 1.6}, operation="POWER")
    seen = node(material, "MixRGB", {0: far[0], 1: shaded[0], 2: (*linear(hour.haze), 1)})
    return finish(material, node(material, "Emission", {0: seen[0]}))


def water(hour: Hour) -> Material:
    """A rippled mirror over the deep."""
    material = blank()
    position = node(material, "NewGeometry", {})["Position"]
    crests = node(material, "VectorMath", {0: position, 1: (1, 0.4, 1)}, operation="MULTIPLY")
    ripples = node(material, "TexNoise", {"Vector": crests[0], "Scale": 1.1, "Detail": 2.5})
    lean: dict[str | int, Any] = {0: ripples["Color"], 1: (0.5, 0.2, 0), 2: (-0.24, -0.1, 1)}
    tipped = node(material, "VectorMath", lean, operation="MULTIPLY_ADD")
    normal = node(material, "VectorMath", {0: tipped[0]}, operation="NORMALIZE")
    mirror = node(
        material,
        "BsdfAnisotropic",
        {0: (0.42, 0.48, 0.54, 1), "Roughness": 0.04, "Normal": normal[0]},
    )
    deep = node(material, "Emission", {0: (*linear(hour.deep_water), 1)})
    return finish(material, node(material, "AddShader", {0: mirror[0], 1: deep[0]}))
