"""Turn a photo, as a phone saved it, into an upright, web-sized JPEG with no private data."""

import importlib.util
import warnings
from pathlib import Path

from PIL import Image, ImageOps

LONG_SIDE = 1600
JPEG_QUALITY = 85
HEIC_ENDINGS = (".heic", ".heif")


class BadPhotoError(Exception):
    """A photo that cannot be used. Its text is the reason."""


def prepare() -> None:
    """Teach Pillow about HEIC, if the extra is installed, and to trust the author's photos."""
    warnings.simplefilter("ignore", Image.DecompressionBombWarning)
    if importlib.util.find_spec("pillow_heif"):
        importlib.import_module("pillow_heif").register_heif_opener()


def develop(photo: Path, target: Path) -> None:
    picture, profile = _read(photo)
    # A new image carries over no EXIF, XMP or comment, and so no location.
    page = Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    page.save(target, quality=JPEG_QUALITY, progressive=True, icc_profile=profile)


def _read(photo: Path) -> tuple[Image.Image, bytes | None]:
    try:
        # Given a path, Pillow maps an uncompressed TIFF into memory, and scrambles a sideways one.
        with photo.open("rb") as file, Image.open(file) as image:
            # A JPEG decodes straight to a fraction of its size, in a fraction of the memory.
            scale = LONG_SIDE / max(image.size)
            image.draft(None, (round(image.width * scale) or 1, round(image.height * scale) or 1))
            profile = image.info.get("icc_profile") if image.mode.startswith("RGB") else None
            picture = _in_true_colour(image)
            picture.thumbnail((LONG_SIDE, LONG_SIDE), Image.Resampling.LANCZOS)
            return ImageOps.exif_transpose(picture), profile
    except Image.DecompressionBombError:
        megapixels = 2 * (Image.MAX_IMAGE_PIXELS or 0) // 10**6
        raise BadPhotoError(f"over the limit of {megapixels} megapixels") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        if photo.suffix.lower() in HEIC_ENDINGS and not importlib.util.find_spec("pillow_heif"):
            raise BadPhotoError(
                "HEIC needs the `heic` extra, room587[heic]."
                " Run `pip install pillow-heif`, then import again into a new folder"
            ) from None
        raise BadPhotoError(getattr(error, "strerror", None) or "damaged, or not a photo") from None


def _in_true_colour(image: Image.Image) -> Image.Image:
    if image.mode == "RGB":
        return image
    if image.mode.startswith("I;16"):
        image = image.point(lambda grey: grey / 256)
    return image.convert("RGBA" if image.has_transparency_data else "RGB")
