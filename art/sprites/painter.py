"""A canvas in field units, with the few kinds of mark that all the pictures are made of."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import skia
from numpy.typing import NDArray
from PIL import Image

from art.sprites.inks import LAMPLIGHT, SHADOW, Ink, channels, faded, radial
from art.sprites.lighting import MATTE, Material, lit
from art.sprites.shapes import Shape, oval, thick


def _paint(ink: Ink, blur: float = 0) -> skia.Paint:
    paint = skia.Paint(AntiAlias=True)
    if isinstance(ink, str):
        paint.setColor(skia.Color(*channels(ink)))
    else:
        paint.setShader(ink)
    if blur:
        paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return paint


def _image(pixels: NDArray[np.uint8]) -> skia.Image:
    return skia.Image.fromarray(np.ascontiguousarray(pixels), skia.kRGBA_8888_ColorType)


class Painter:
    def __init__(self, width: float, height: float, density: float) -> None:
        self.width, self.height, self.density = width, height, density
        self._surface = skia.Surface(round(width * density), round(height * density))
        self._canvas = self._surface.getCanvas()
        self._canvas.scale(density, density)

    def pixels(self) -> NDArray[np.uint8]:
        return np.asarray(self._surface.toarray(colorType=skia.kRGBA_8888_ColorType))

    def picture(self) -> Image.Image:
        return Image.fromarray(self.pixels())

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, side: int = 1
    ) -> Iterator[None]:
        """Paint about another origin, turned by degrees, and mirrored if `side` is -1."""
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.translate(x, y)
            self._canvas.scale(scale * side, scale)
            self._canvas.rotate(turn)
            yield

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.clipPath(shape, doAntiAlias=True)
            yield

    @contextmanager
    def group(self, alpha: float = 1, halo: str | None = None, reach: float = 1) -> Iterator[None]:
        """Fade some marks as one, or set them off with a halo or a shadow."""
        paint = skia.Paint(Alphaf=min(1, max(0, alpha)))
        if halo:
            color = skia.Color(*channels(halo))
            paint.setImageFilter(skia.ImageFilters.DropShadow(0, 0, reach, reach, color))
        self._canvas.saveLayer(None, paint)
        yield
        self._canvas.restore()

    def fill(self, shape: Shape, ink: Ink, blur: float = 0) -> None:
        self._canvas.drawPath(shape, _paint(ink, blur))

    def stroke(self, shape: Shape, ink: Ink, width: float, blur: float = 0) -> None:
        self.fill(thick(shape, width), ink, blur)

    def tint(self, shape: Shape, ink: Ink) -> None:
        """Colour only what has been painted already."""
        paint = _paint(ink)
        paint.setBlendMode(skia.BlendMode.kSrcATop)
        self._canvas.drawPath(shape, paint)

    def glow(self, x: float, y: float, radius: float, color: str = LAMPLIGHT) -> None:
        falloff = (faded(color, alpha) for alpha in (1, 0.48, 0.22, 0.09, 0.03, 0))
        paint = _paint(radial(x, y, radius, *falloff))
        paint.setBlendMode(skia.BlendMode.kScreen)
        self._canvas.drawPath(oval(x, y, radius), paint)

    def lamp(self, x: float, y: float, radius: float, color: str = LAMPLIGHT) -> None:
        self.glow(x, y, radius * 6, color)
        self.fill(oval(x, y, radius), radial(x, y, radius, "#ffffff", "#fff6dc", color))

    def solid(
        self,
        shape: Shape,
        ink: Ink,
        material: Material = MATTE,
        marks: Sequence[tuple[Shape, Ink]] = (),
        shadow: float = 0.5,
    ) -> None:
        """Paint a lit body, with markings on its skin and a shadow on what lies behind it."""
        if shadow:
            self.fill(shape, faded(SHADOW, 0.85), shadow)
        matrix = self._canvas.getTotalMatrix()
        bounds = matrix.mapRect(shape.computeTightBounds()).makeOutset(3, 3).roundOut()
        skin = Painter(bounds.width(), bounds.height(), 1)
        skin._canvas.translate(-bounds.left(), -bounds.top())
        skin._canvas.concat(matrix)
        skin.fill(shape, ink)
        for mark in marks:
            skin.tint(*mark)
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.resetMatrix()
            body = _image(lit(skin.pixels(), material, self.density))
            self._canvas.drawImage(body, bounds.left(), bounds.top())

    def paste(self, pixels: NDArray[np.uint8], left: float = 0, top: float = 0) -> None:
        """Lay down RGBA pixels that were made at this painter's density."""
        height, width = (size / self.density for size in pixels.shape[:2])
        area = skia.Rect.MakeXYWH(left, top, width, height)
        self._canvas.drawImageRect(
            _image(pixels), area, skia.SamplingOptions(skia.FilterMode.kLinear)
        )
