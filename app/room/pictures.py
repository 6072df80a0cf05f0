"""Serve the pictures that the world names, as they are and as WebP in several widths."""

import hashlib
import tempfile
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, abort, current_app, send_file, url_for
from PIL import Image, ImageOps

from app.room.loaded_world import loaded_world
from app.world.model import Picture

blueprint = Blueprint("pictures", __name__, url_prefix="/pictures")

WIDTHS = (480, 720, 960, 1280, 1600, 2400)
WEBP_QUALITY = 76
WEBP_EFFORT = 2  # half the time of the default, for 4% more bytes: a visitor is waiting
YEAR_SECONDS = 365 * 24 * 60 * 60


class Addresses(NamedTuple):
    src: str
    srcset: str


@blueprint.get("/<version>/full/<path:name>")
def original(version: str, name: str) -> Response:
    picture = _picture(name)
    return _send(picture.path.absolute(), is_current=version == _version(picture))


@blueprint.get("/<version>/<int:width>/<path:name>.webp")
def resized(version: str, width: int, name: str) -> Response:
    picture = _picture(name)
    if width not in _widths(picture):
        abort(404)
    file = current_app.config["RESIZED_PICTURES"] / f"{_version(picture)}-{width}.webp"
    if not file.exists():
        try:
            _resize(picture, width, file)
        except OSError as error:
            current_app.logger.warning("Could not resize %s: %s", picture.path, error)
            return _send(picture.path.absolute(), is_current=False)
    return _send(file, is_current=version == _version(picture), mimetype="image/webp")


@blueprint.app_template_global()
def picture_addresses(picture: Picture) -> Addresses:
    version = _version(picture)
    srcset = (
        f"{url_for('pictures.resized', version=version, width=width, name=picture.name)} {width}w"
        for width in _widths(picture)
    )
    src = url_for("pictures.original", version=version, name=picture.name)
    return Addresses(src, ", ".join(srcset))


def _picture(name: str) -> Picture:
    picture = loaded_world().world.pictures.get(name)
    if picture is None or not picture.path.is_file():
        abort(404)
    return picture


def _widths(picture: Picture) -> list[int]:
    widest = min(picture.width, WIDTHS[-1])
    return [*(width for width in WIDTHS if width < widest), widest]


def _version(picture: Picture) -> str:
    """Name a picture's content, so that its URLs can be cached for good."""
    try:
        return _digest(picture.path, picture.path.stat().st_mtime_ns)
    except OSError:
        return "gone"


@lru_cache(maxsize=16384)
def _digest(path: Path, modified: int) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def _resize(picture: Picture, width: int, file: Path) -> None:
    with Image.open(picture.path) as image:
        profile = image.info.get("icc_profile") if image.mode.startswith("RGB") else None
        upright = ImageOps.exif_transpose(image)
    upright = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    upright.thumbnail((width, picture.height), Image.Resampling.LANCZOS)
    file.parent.mkdir(parents=True, exist_ok=True)
    # Another worker may be asked for the same file, and must never see half of it.
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        draft = Path(scratch, file.name)
        upright.save(draft, quality=WEBP_QUALITY, method=WEBP_EFFORT, icc_profile=profile)
        draft.replace(file)


def _send(file: Path, is_current: bool, mimetype: str | None = None) -> Response:
    response = send_file(file, mimetype, max_age=YEAR_SECONDS if is_current else None)
    response.cache_control.immutable = is_current
    return response
