"""Outlines, in field units."""

import itertools
import math
import re
from collections.abc import Sequence
from random import Random
from typing import TypeAlias

import skia

Point: TypeAlias = tuple[float, float]
Shape: TypeAlias = skia.Path


def wave(turns: float) -> float:
    """A sine whose period is 1, like an animation's."""
    return math.sin(turns * math.tau)


def polar(turns: float, reach: float, squash: float = 1) -> Point:
    return reach * wave(turns + 0.25), reach * wave(turns) * squash


def path(outline: str) -> Shape:
    """Read the M, L, Q, C and Z commands of an SVG path."""
    shape = skia.Path()
    commands = {"M": shape.moveTo, "L": shape.lineTo, "Q": shape.quadTo, "C": shape.cubicTo}
    for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", outline):
        commands.get(command, shape.close)(*map(float, numbers.split()))
    return shape


def oval(x: float, y: float, across: float, down: float | None = None) -> Shape:
    down = across if down is None else down
    return skia.Path().addOval(skia.Rect(x - across, y - down, x + across, y + down))


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> Shape:
    return skia.Path().addRoundRect(skia.Rect.MakeXYWH(left, top, width, height), radius, radius)


def polygon(points: Sequence[Point], *, closed: bool = True) -> Shape:
    return skia.Path().addPoly([skia.Point(*point) for point in points], closed)


def line(*points: Point) -> Shape:
    return polygon(points, closed=False)


def blob(points: Sequence[Point]) -> Shape:
    """A closed outline with the corners of this polygon rounded off."""
    following = [*points[1:], points[0]]
    middles = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in zip(points, following, strict=True)]
    shape = skia.Path().moveTo(*middles[-1])
    for corner, middle in zip(points, middles, strict=True):
        shape.quadTo(*corner, *middle)
    return shape.close()


def lump(rng: Random, x: float, y: float, radius: float, squash: float = 1) -> list[Point]:
    """The corners of something roughly round, such as a rock."""
    corners = (
        polar((i + rng.uniform(-0.3, 0.3)) / 7, radius * rng.uniform(0.75, 1.15), squash)
        for i in range(7)
    )
    return [(x + dx, y + dy) for dx, dy in corners]


def union(*shapes: Shape) -> Shape:
    whole = skia.Path()
    for shape in shapes:
        whole = skia.Op(whole, shape, skia.kUnion_PathOp)
    return whole


def without(shape: Shape, hole: Shape) -> Shape:
    return skia.Op(shape, hole, skia.kDifference_PathOp)


def paired(shape: Shape) -> Shape:
    """A shape together with its mirror image across x = 0."""
    mirrored = skia.Path(shape)
    mirrored.transform(skia.Matrix.Scale(-1, 1))
    return union(shape, mirrored)


def thick(shape: Shape, width: float) -> Shape:
    """The area that a round pen of this width covers along a path."""
    pen = skia.Paint(Style=skia.Paint.kStroke_Style, StrokeWidth=width)
    pen.setStrokeCap(skia.Paint.kRound_Cap)
    pen.setStrokeJoin(skia.Paint.kRound_Join)
    area = skia.Path()
    pen.getFillPath(shape, area, None, 8)
    return area


def limb(joints: Sequence[Point], root: float, tip: float) -> Shape:
    """A leg or a tentacle, which tapers from one width to another."""
    shape = skia.Path()
    last = max(1, len(joints) - 2)
    for i, ends in enumerate(itertools.pairwise(joints)):
        shape.addPath(thick(line(*ends), root + (tip - root) * i / last))
    return shape
