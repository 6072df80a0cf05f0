"""Turn a photo, as a camera saved it, into upright, web-sized JPEGs with no private data."""

import importlib.util
import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from app.media import MediaError, panoramas
from app.media.metadata import Credit, read_credit
from app.media.pictures import WEB_FORMATS, OpenPicture, Size, open_picture

HEIF_ENDINGS = (".heic", ".heif", ".hif")
JPEG_ENDINGS = (".jpg", ".jpeg", ".jpe", ".jfif")
ENDINGS = (*JPEG_ENDINGS, *HEIF_ENDINGS, ".png", ".webp", ".gif", ".avif", ".bmp", ".tif", ".tiff")

LONG_SIDE = 1600
JPEG_QUALITY = 85


@dataclass(frozen=True)
class ConvertedPhoto:
    jpegs: list[bytes]  # one, or a panorama's views from left to right
    credit: Credit


def convert_photo(path: Path, *, cut_panorama: bool = True) -> ConvertedPhoto:
    """Make the pictures for a world from one photo. Raises MediaError."""
    with _open_photo(path) as photo:
        views = [photo.decode(_scaled(photo.size, LONG_SIDE / max(photo.size)))]
        credit = read_credit(photo.image)
        panorama = panoramas.recognise(photo, views[0]) if cut_panorama else None
    if panorama:
        # The first reading kept only enough detail for a single picture.
        with _open_photo(path) as photo:
            width = panoramas.useful_width(panorama, LONG_SIDE)
            whole = photo.decode(_scaled(photo.size, width / photo.size[0]))
        views = list(panoramas.cut(whole, panorama))
    return ConvertedPhoto([_jpeg(view) for view in views], credit)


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


def _scaled(size: Size, scale: float) -> Size:
    """Scale a size down, but never up."""
    width, height = (max(1, round(side * min(1, scale))) for side in size)
    return width, height


def _jpeg(picture: Image.Image) -> bytes:
    page = Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    file = io.BytesIO()
    profile = picture.info.get("icc_profile")
    page.save(file, "JPEG", quality=JPEG_QUALITY, progressive=True, icc_profile=profile)
    return file.getvalue()
