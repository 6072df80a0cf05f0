"""Serve the pictures that the world names, as WebP copies in several widths and as tiles.

A picture is found by its version. The last part of its address is only a label.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from typing import NamedTuple

from flask import Blueprint, Flask, Response, abort, current_app, url_for
from werkzeug.exceptions import ServiceUnavailable

from app.media import MediaError
from app.media.copies import cached_copy
from app.media.outgoing import Outgoing, outgoing_picture, outgoing_tile
from app.media.pictures import Size
from app.media.resize import MOST_EFFORT, Original, describe
from app.media.tiles import Pyramid, cut_ahead, is_cut
from app.room.files import GONE, copies_folder, copy_maker, find, note_version, send_outgoing
from app.room.loaded_world import loaded_world
from app.web import static_files
from app.world.model import Picture

blueprint = Blueprint("pictures", __name__, url_prefix="/pictures")

# What lies here comes with the program and is public already, so it keeps its name and its format.
PUBLIC_FOLDER = static_files.FOLDER.resolve()
NO_NAME = "picture"
# Half of a worker's threads, and more than the seven requests that one visitor makes meanwhile.
TILE_WAITERS = threading.Semaphore(8)

Tiles = dict[str, object]  # as js/room/tiles.js takes them


class Addresses(NamedTuple):
    src: str
    srcset: str = ""
    still: str = ""  # for an animation, a srcset of its first frame
    largest: str = ""  # one file with more detail than `src`, or else the same


@blueprint.get("/<version>/full/<path:label>")
def full(version: str, label: str) -> Response:
    picture, original = _find(version)
    if _is_public(picture):
        file = Outgoing(original.version, original.media_type, lambda: picture.path.open("rb"))
    else:
        file = outgoing_picture(original, make_copy=copy_maker())
    return send_outgoing(file, is_current=version == original.version)


@blueprint.get("/<version>/<int:width>/<path:label>.webp", defaults={"still": False})
@blueprint.get("/<version>/still/<int:width>/<path:label>.webp", defaults={"still": True})
def resized(version: str, width: int, label: str, still: bool) -> Response:
    _, original = _find(version)
    if width not in (*original.widths(still=still), original.largest_width()):
        abort(404)
    file = outgoing_picture(original, width, still, copy_maker())
    response = send_outgoing(file, is_current=version == original.version)
    # Only now that the copy is made, so that the first picture does not wait for the cutting.
    cut_ahead(copies_folder(), Pyramid(original))
    return response


@blueprint.get("/<version>/tiles/<int:width>/<int:column>-<int:row>.webp")
def tile(version: str, width: int, column: int, row: int) -> Response:
    _, original = _find(version)
    pyramid, cache = Pyramid(original), copies_folder()
    file = outgoing_tile(pyramid, pyramid.find(width, column, row) or abort(404), cache)
    with nullcontext() if is_cut(cache, pyramid) else _waiting_for_tiles():
        return send_outgoing(file, is_current=version == original.version)


@blueprint.app_template_global()
def picture_addresses(picture: Picture) -> Addresses:
    try:
        original = describe(picture.path)
    except MediaError:
        gone = url_for("pictures.full", version=GONE, label=NO_NAME)
        return Addresses(gone, largest=gone)
    address = _address_maker(picture, original)
    addresses = with_srcsets(
        address("pictures.full"),
        original,
        lambda still: original.widths(still=still),
        lambda width, still: address("pictures.resized", width=width, still=still),
    )
    if not original.has_detail:
        return addresses
    largest = address("pictures.resized", width=original.largest_width(), still=False)
    return addresses._replace(largest=largest)


@blueprint.app_template_global()
def sphere_addresses(picture: Picture) -> list[str]:
    """Return the copies of a 360° photo that its viewer loads, one after the other."""
    try:
        original = describe(picture.path)
    except MediaError:
        return []
    address = partial(_address_maker(picture, original), "pictures.resized", still=False)
    return [address(width=width) for width in original.sphere_widths()]


@blueprint.app_template_global()
def picture_tiles(picture: Picture) -> Tiles | None:
    """Return where a picture's tiles are, if it has any."""
    try:
        pyramid = Pyramid(describe(picture.path))
    except MediaError:
        return None
    address = partial(url_for, "pictures.tile", version=pyramid.original.version, column=0, row=0)
    return tiles_data(pyramid, lambda level: address(width=level[0]).removesuffix("0-0.webp"))


def tiles_data(pyramid: Pyramid, prefix: Callable[[Size], str]) -> Tiles | None:
    """`prefix` gives how the addresses of a level's tiles begin. Each ends in COLUMN-ROW.webp."""
    levels = [{"width": it[0], "height": it[1], "prefix": prefix(it)} for it in pyramid.levels]
    widest_copy = pyramid.original.widths()[-1] if levels else 0
    return {"side": pyramid.side, "widestCopy": widest_copy, "levels": levels} if levels else None


@blueprint.app_template_global()
def preview_address(picture: Picture) -> str:
    """Return the whole address of a still copy for previews of links, or "" if there is none."""
    with suppress(MediaError):
        original = describe(picture.path)
        if width := original.preview_width():
            address = _address_maker(picture, original)
            return address(
                "pictures.resized", width=width, still=original.is_animated, _external=True
            )
    return ""


def with_srcsets(
    src: str,
    original: Original,
    widths: Callable[[bool], list[int]],
    address: Callable[[int, bool], str],
) -> Addresses:
    """Both functions are told whether it is an animation's first frame that is wanted."""

    def srcset(still: bool) -> str:
        return ", ".join(f"{address(width, still)} {width}w" for width in widths(still))

    return Addresses(src, srcset(False), srcset(True) if original.is_animated else "", src)


def prepare_first_view(app: Flask) -> None:
    """Resize the pictures that every new player sees, so that the first of them need not wait."""
    with app.app_context():
        world = loaded_world().world
    scene = world.scene(world.start)
    layers = [it.picture for it in scene.layers if it.picture and it.when.holds(world.start)]
    branding = filter(None, (world.appearance.cover, world.appearance.logo))
    for picture in (scene.look(world.start).picture, *layers, *branding):
        # A failure here is logged when a player asks for the picture.
        with suppress(MediaError):
            original = describe(picture.path)
            # An animation takes seconds, and the page can be played before it arrives.
            for width in original.widths(still=True):
                cached_copy(app.config["RESIZED_PICTURES"], original, width, True, MOST_EFFORT)


@contextmanager
def _waiting_for_tiles() -> Iterator[None]:
    """Let a request wait while a picture is cut, unless too many are waiting already."""
    if not TILE_WAITERS.acquire(blocking=False):
        raise ServiceUnavailable(retry_after=1)
    try:
        yield
    finally:
        TILE_WAITERS.release()


def _is_public(picture: Picture) -> bool:
    return picture.path.resolve().is_relative_to(PUBLIC_FOLDER)


def _address_maker(picture: Picture, original: Original) -> Callable[..., str]:
    label = picture.name if _is_public(picture) else NO_NAME
    return partial(url_for, version=note_version(original.version, picture.name), label=label)


def _find(version: str) -> tuple[Picture, Original]:
    picture = find(loaded_world().world.pictures, version, lambda it: describe(it.path).version)
    try:
        return picture, describe(picture.path)
    except MediaError as error:
        current_app.logger.warning("Cannot serve %s: %s", picture.path, error)
        abort(404)
