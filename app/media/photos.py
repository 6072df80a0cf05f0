"""Turn a camera's photo into upright JPEGs with its detail and no private data."""

import importlib.util
import io
import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from app.media import MediaError, panoramas
from app.media.metadata import Credit, read_credit, read_xmp
from app.media.pictures import WEB_FORMATS, OpenPicture, Size, check_picture, open_picture
from app.media.resize import VIEW_SIDE, describe, resize
from app.media.spheres import as_sphere, measure_sphere, sphere_xmp
from app.media.tiles import MAX_DETAIL_MEGAPIXELS

HEIF_ENDINGS = (".heic", ".heif", ".hif")
JPEG_ENDINGS = (".jpg", ".jpeg", ".jpe", ".jfif")
ENDINGS = (*JPEG_ENDINGS, *HEIF_ENDINGS, ".png", ".webp", ".gif", ".avif", ".bmp", ".tif", ".tiff")
MAY_BE_TRANSPARENT = (".png", ".webp", ".gif", ".avif")

JPEG_QUALITY = 85
MAX_JPEG_SIDE = 65_500
MAX_PIXELS = MAX_DETAIL_MEGAPIXELS * 10**6
MAX_PANORAMA_PIXELS = 8192 * 4096  # cutting one takes four times its memory
# Photos with more pixels than this are converted one at a time, which bounds the memory taken.
LARGE_PHOTO_PIXELS = 30_000_000
ONE_LARGE_PHOTO = threading.Lock()


@dataclass(frozen=True)
class ConvertedPhoto:
    jpegs: list[bytes]  # one, or a panorama's views from left to right
    credit: Credit
    reduced_to: Size | None = None  # if it had more detail than can be kept
    sphere: bytes = b""  # the JPEG of a panorama that makes a full turn
    angles: tuple[int, ...] = ()  # of each view, in degrees clockwise from the sphere's middle


class CleanPicture(NamedTuple):
    content: bytes
    ending: str
    reduced_to: Size | None = None  # if it had more detail than can be kept


def convert_photo(
    path: Path, *, cut_panorama: bool = True, max_pixels: int = MAX_PIXELS
) -> ConvertedPhoto:
    """Make the pictures for a world from one photo. Raises MediaError."""
    with _open_photo(path) as photo:
        credit = read_credit(photo.image)
        panorama = panoramas.recognise(photo, partial(_preview, path)) if cut_panorama else None
        size = _within(photo.size, min(max_pixels, MAX_PANORAMA_PIXELS) if panorama else max_pixels)
        kept = ConvertedPhoto([], credit, reduced_to=size if size != photo.size else None)
        stated = panoramas.stated_sphere(read_xmp(photo.image), photo.size[0] / photo.size[1])
        with _memory_for(photo):
            whole = photo.decode(size, may_share=True)
            if not panorama:
                # A 360° photo that is kept whole may be cut later, which needs its tilt and crop.
                xmp = sphere_xmp(stated, whole.width) if stated else b""
                return replace(kept, jpegs=[_jpeg(whole, xmp)])
            kept = replace(kept, jpegs=[_jpeg(view) for view in panoramas.cut(whole, panorama)])
            if not panorama.is_full_turn:
                return kept
            sphere = _jpeg(as_sphere(whole, panorama), sphere_xmp(panorama, whole.width))
    angles = tuple(round(math.degrees(each)) for each in panoramas.headings(panorama))
    return replace(kept, sphere=sphere, angles=angles)


def check_full_turn(path: Path) -> None:
    """Raise MediaError unless the photo would be imported as a full turn, or its ends meet."""
    preview = partial(_preview, path)
    with _open_photo(path) as photo:
        panorama = panoramas.recognise(photo, preview)
    if not ((panorama and panorama.is_full_turn) or panoramas.edges_meet(preview)):
        reason = "not a 360° photo, since its left and right edges do not meet"
        raise MediaError(path, reason, "Use one that shows a full turn.")


def cut_sphere(path: Path, angles: Sequence[int]) -> list[bytes]:
    """Return the JPEG of a sphere's view at each angle, in degrees. Raises MediaError."""
    sphere, headings = measure_sphere(path), [math.radians(angle) for angle in angles]
    with open_picture(path) as photo, _memory_for(photo):
        whole = photo.decode(_within(photo.size, MAX_PANORAMA_PIXELS), may_share=True)
        return [_jpeg(view) for view in panoramas.cut(whole, sphere, headings)]


def clean_picture(path: Path) -> CleanPicture:
    """Return a copy with no private data. Raises MediaError.

    It keeps any detail, transparency and animation.
    """
    if path.suffix.strip().lower() in MAY_BE_TRANSPARENT:
        check_picture(path)
        original = describe(path)
        if not original.has_detail:
            return CleanPicture(resize(original, min(original.widths()[-1], VIEW_SIDE)), ".webp")
        with open_picture(path) as photo, _memory_for(photo):
            if photo.image.has_transparency_data:
                size = _within(photo.size, MAX_PIXELS)
                kept = encode_picture(photo.decode(size))
                return kept._replace(reduced_to=size if size != photo.size else None)
    converted = convert_photo(path, cut_panorama=False, max_pixels=MAX_PIXELS)
    return CleanPicture(converted.jpegs[0], JPEG_ENDINGS[0], converted.reduced_to)


def encode_picture(picture: Image.Image) -> CleanPicture:
    """Make a file of a decoded picture, which keeps its colour profile and any transparency."""
    if picture.mode != "RGBA":
        return CleanPicture(_jpeg(picture), JPEG_ENDINGS[0])
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return CleanPicture(file.getvalue(), ".png")


@contextmanager
def _open_photo(path: Path) -> Iterator[OpenPicture]:
    """Open a picture in any format that cameras and scanners write."""
    formats = [*WEB_FORMATS, "TIFF"]
    if importlib.util.find_spec("pillow_heif"):
        importlib.import_module("pillow_heif").register_heif_opener()
        formats.append("HEIF")
    try:
        with open_picture(path, tuple(formats)) as photo:
            yield photo
    except MediaError:
        if "HEIF" in formats or path.suffix.lower() not in HEIF_ENDINGS:
            raise
        reason = "a HEIC photo, and HEIC needs the `heic` extra, room587[heic]"
        advice = "Run `pip install pillow-heif`, then import it again."
        raise MediaError(path, reason, advice) from None


def _memory_for(photo: OpenPicture) -> AbstractContextManager[object]:
    return ONE_LARGE_PHOTO if math.prod(photo.size) > LARGE_PHOTO_PIXELS else nullcontext()


def _preview(path: Path, size: Size) -> Image.Image:
    with _open_photo(path) as photo, _memory_for(photo):
        return photo.decode(size)


def _within(size: Size, max_pixels: int) -> Size:
    """Scale a size down to what can be kept, but never up."""
    scale = min(1, math.sqrt(max_pixels / math.prod(size)), MAX_JPEG_SIDE / max(size))
    width, height = (max(1, int(side * scale)) for side in size)
    return width, height


def _jpeg(picture: Image.Image, xmp: bytes = b"") -> bytes:
    page = picture
    if picture.mode == "RGBA":
        page = Image.new("RGB", picture.size, "white")
        page.paste(picture, mask=picture)
    file = io.BytesIO()
    # It is not progressive, which would make a small copy several times slower to decode.
    profile = picture.info.get("icc_profile")
    page.save(file, "JPEG", quality=JPEG_QUALITY, icc_profile=profile, xmp=xmp)
    return file.getvalue()
