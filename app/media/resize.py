"""Make the WebP copies of a picture that pages offer, in several widths."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from app.media import webp
from app.media.pictures import Size, is_svg, open_picture
from app.media.svg import SVG, clean_svg
from app.media.versions import cached_until_changed, file_version

WIDTHS = (480, 720, 960, 1280, 1600, 2400)
# The copies of a still picture fit in this, unless it is a narrow strip. Tiles hold the rest.
VIEW_SIDE, STRIP_WIDTH = 1600, 960
LARGEST_SIDE = 4096  # of the copy for a sphere, and for Enlarge with no scripts
COARSE_SPHERE_WIDTH = 1280  # a tenth of the bytes, to be turned while the largest copy loads
PREVIEW_WIDTH = 1280  # chat programs ignore a large file
WEBP_QUALITY = 70
WEBP_EFFORT = 2  # half the time of the default, for 4% more bytes: a visitor is waiting
MOST_EFFORT = 6  # 8% fewer bytes than that, for a copy that is made before anyone waits
MAX_ANIMATION_PIXELS = 50_000_000  # in all frames of a copy, which are in memory together


@dataclass(frozen=True)
class Original:
    """A picture file, as it was when it was looked at."""

    path: Path
    version: str  # names the content, so that addresses can be cached for good
    media_type: str
    size: Size
    frames: int

    @property
    def is_animated(self) -> bool:
        return self.frames > 1

    @property
    def is_drawing(self) -> bool:
        return self.media_type == SVG

    @property
    def has_detail(self) -> bool:
        """Whether it holds more than the copies that pages show."""
        return not (self.is_animated or self.is_drawing) and self.widths()[-1] < self.size[0]

    def copy_name(self, width: int, still: bool) -> str:
        return f"{self.version}-{width}{'-still' if still and self.is_animated else ''}.webp"

    def widths(self, *, still: bool = False) -> list[int]:
        """List the widths of its copies, from the narrowest. None is wider than the original."""
        if self.is_drawing:
            return []
        width, height = self.size
        limits = [width, WIDTHS[-1], webp.MAX_SIDE * width // height]
        if not self.is_animated:
            limits += [VIEW_SIDE, max(VIEW_SIDE * width // height, STRIP_WIDTH)]
        elif not still:
            limits.append(math.isqrt(MAX_ANIMATION_PIXELS * width // (height * self.frames)))
        widest = max(1, min(limits))
        return [*(usual for usual in WIDTHS if usual < widest), widest]

    def largest_width(self) -> int:
        """Return the width of the one copy with the most detail, or 0 for a drawing."""
        width, height = self.size
        detailed = min(width, LARGEST_SIDE, LARGEST_SIDE * width // height) * self.has_detail
        return max([detailed, *self.widths()])

    def sphere_widths(self) -> list[int]:
        """List the copies that show it as a sphere: a coarse one first, if it is large."""
        is_large = self.has_detail and COARSE_SPHERE_WIDTH in self.widths()
        return [COARSE_SPHERE_WIDTH, self.largest_width()] if is_large else [self.largest_width()]

    def preview_width(self) -> int:
        """Return the width of the still copy that previews of links show, or 0 for a drawing."""
        return max((each for each in self.widths(still=True) if each <= PREVIEW_WIDTH), default=0)


@cached_until_changed()
def measure(path: Path) -> Size:
    """Return a picture's upright size. Of a photo this reads only the header, so it is quick."""
    if is_svg(path):
        return clean_svg(path).size
    with open_picture(path) as picture:
        return picture.size


@cached_until_changed()
def describe(path: Path) -> Original:
    """Raises MediaError. An animation that is too large to decode counts as its first frame."""
    if is_svg(path):
        return Original(path, file_version(path), SVG, measure(path), frames=1)
    with open_picture(path) as picture:
        frames = picture.count_frames() if picture.can_decode_frames() else 1
        return Original(path, file_version(path), picture.media_type, picture.size, frames)


def resize(original: Original, width: int, still: bool = False, effort: int = WEBP_EFFORT) -> bytes:
    """Return a WebP copy with no private data. An animation loops, unless `still` is asked for."""
    height = round(width * original.size[1] / original.size[0])
    size = (width, min(max(1, height), webp.MAX_SIDE))
    with open_picture(original.path) as picture:
        if original.is_animated and not still:
            (first, *rest), durations = zip(*picture.decode_frames(size), strict=True)
        else:
            first, rest, durations = picture.decode(size), [], (0,)
    return as_webp(first, rest, durations, effort)


def as_webp(
    first: Image.Image,
    rest: Sequence[Image.Image] = (),
    durations: Sequence[float] = (0,),
    effort: int = WEBP_EFFORT,
) -> bytes:
    """Encode a picture, or an animation's frames, with no metadata but the colour profile."""
    copy = io.BytesIO()
    first.save(
        copy,
        "WEBP",
        quality=WEBP_QUALITY,
        method=effort,
        icc_profile=first.info.get("icc_profile"),
        save_all=True,
        append_images=rest,
        duration=durations,
        loop=0,
    )
    return webp.with_transparency(copy.getvalue())
