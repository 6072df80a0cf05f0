"""Pieces of coloured paper, as SVG. A scene is 1200 by 800 units."""

import math
import tempfile
import zlib
from pathlib import Path

from PIL import Image

from art.example.ffmpeg import ffmpeg

WIDTH, HEIGHT = 1200, 800

INK, NIGHT, NAVY, SEA, BLUE = "#23263a", "#17233f", "#26395f", "#2b5f83", "#2f6cc0"
TEAL, SAGE, MIST, SLATE = "#2f8085", "#86b5a2", "#cfe6e0", "#4a5169"
WHITE, CREAM, SAND, PEACH = "#fffaf0", "#f7ecd4", "#efcf9c", "#f7a878"
RED, GINGER, YELLOW, FLAME = "#d9523f", "#e88c3c", "#f6c544", "#ffe9a3"
PLUM, BRASS, OLD_BRASS = "#7a5487", "#dfad4e", "#a8772c"
PINE, WOOD, OAK = "#c98d55", "#a5653c", "#6d3f29"


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> str:
    """The outline of a rectangle with round corners."""
    r, across, down = radius, width - 2 * radius, height - 2 * radius
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{left + r} {top}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}z"
    )


WHOLE = box(0, 0, WIDTH, HEIGHT)


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0z"


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.48) -> str:
    corners = []
    for index in range(2 * points):
        reach, angle = radius * (waist if index % 2 else 1), math.pi * index / points
        corners.append(f"{x + reach * math.sin(angle):.1f} {y - reach * math.cos(angle):.1f}")
    return f"M{'L'.join(corners)}z"


def flat(outline: str, colour: str, opacity: float = 1) -> str:
    """A mark that is painted on, and so casts no shadow."""
    return f'<path d="{outline}" fill="{colour}" opacity="{opacity}" fill-rule="evenodd"/>'


def line(outline: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}"'
        f' stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def cut(outline: str, colour: str) -> str:
    """A piece of paper, with its shadow on what lies under it."""
    shadow = at(2, 4, flat(outline, NIGHT, 0.2), line(outline, NIGHT, 5, 0.06))
    return shadow + flat(outline, colour)


def strip(outline: str, colour: str, width: float) -> str:
    """A narrow piece of paper that follows a line."""
    return at(2, 4, line(outline, NIGHT, width, 0.2)) + line(outline, colour, width)


def at(
    x: float, y: float, *pieces: str, scale: float = 1, turn: float = 0, flip: bool = False
) -> str:
    transform = f"translate({x} {y}) rotate({turn}) scale({-scale if flip else scale} {scale})"
    return f'<g transform="{transform}">{"".join(pieces)}</g>'


def _id(*description: object) -> str:
    return f"id{zlib.crc32(repr(description).encode())}"


def inside(outline: str, *pieces: str) -> str:
    clip = f'<clipPath id="{_id(outline)}"><path d="{outline}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{_id(outline)})">{"".join(pieces)}</g>'


def glow(x: float, y: float, radius: float, colour: str = FLAME, strength: float = 0.6) -> str:
    name = _id(colour, strength)
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{strength * share}"/>'
        for offset, share in ((0, 1), (0.35, 0.45), (0.7, 0.1), (1, 0))
    )
    light = flat(oval(x, y, radius), f"url(#{name})")
    return f'<radialGradient id="{name}">{stops}</radialGradient>{light}'


def handwriting(x: float, y: float, words: str, size: float, colour: str = NAVY) -> str:
    font = f'font-family="Dancing Script" font-weight="bold" font-size="{size}"'
    return f'<text x="{x}" y="{y}" {font} fill="{colour}" text-anchor="middle">{words}</text>'


def render(
    drawing: str, region: tuple[float, ...] = (0, 0, WIDTH, HEIGHT), scale: float = 1.2
) -> Image.Image:
    """Turn a region (left, top, width, height) into pixels. ffmpeg reads SVG with librsvg."""
    width, height = round(region[2] * scale), round(region[3] * scale)
    size = f'width="{width}" height="{height}"'
    view = " ".join(map(str, region))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "drawing.svg")
        file.write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{view}">{drawing}</svg>',
            "utf-8",
        )
        pixels = ffmpeg("-i", file, "-f", "rawvideo", "-pix_fmt", "rgba", "-")
    # librsvg's colours come multiplied by their alpha, which Pillow calls "RGBa".
    return Image.frombytes("RGBa", (width, height), pixels).convert("RGBA")
