"""Colours, written #rrggbb or #rrggbbaa, and gradients of them."""

from typing import TypeAlias

import skia

from art.sprites.shapes import Point

Ink: TypeAlias = "str | skia.Shader"

SHADOW = "#03060e"
LAMPLIGHT = "#ffc86e"
MOONLIGHT = "#bcd9ff"
FOAM = "#d6ecff"
BRASS = "#f0c266"


def channels(color: str) -> list[int]:
    """Red, green, blue and alpha."""
    return list(bytes.fromhex(color[1:].ljust(8, "f")))


def faded(color: str, alpha: float) -> str:
    return f"{color[:7]}{round(channels(color)[3] * min(1, max(0, alpha))):02x}"


def mixed(first: str, second: str, share: float) -> str:
    pairs = zip(channels(first), channels(second), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def linear(start: Point, end: Point, *colors: str) -> Ink:
    stops = [skia.Color(*channels(color)) for color in colors]
    return skia.GradientShader.MakeLinear([skia.Point(*start), skia.Point(*end)], stops)


def vertical(top: float, bottom: float, *colors: str) -> Ink:
    return linear((0, top), (0, bottom), *colors)


def radial(x: float, y: float, radius: float, *colors: str) -> Ink:
    stops = [skia.Color(*channels(color)) for color in colors]
    return skia.GradientShader.MakeRadial(skia.Point(x, y), radius, stops)
