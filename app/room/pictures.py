"""Serve the pictures that the world names, as they are and as WebP in several widths."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from flask import Blueprint, Flask, Response, abort, current_app, url_for

from app.media import MediaError
from app.media.copies import resized_copy
from app.media.resize import Original, describe
from app.room.files import send_versioned
from app.room.loaded_world import loaded_world
from app.world.model import Picture

blueprint = Blueprint("pictures", __name__, url_prefix="/pictures")


class Addresses(NamedTuple):
    src: str
    srcset: str = ""
    still: str = ""  # for an animation, a srcset of its first frame


@blueprint.get("/<version>/full/<path:name>")
def full(version: str, name: str) -> Response:
    original = _original(name)
    return send_versioned(original.path, original.media_type, version == original.version)


@blueprint.get("/<version>/<int:width>/<path:name>.webp", defaults={"still": False})
@blueprint.get("/<version>/still/<int:width>/<path:name>.webp", defaults={"still": True})
def resized(version: str, width: int, name: str, still: bool) -> Response:
    original = _original(name)
    if width not in original.widths(still=still):
        abort(404)
    try:
        file = resized_copy(current_app.config["RESIZED_PICTURES"], original, width, still=still)
    except (MediaError, OSError) as error:
        current_app.logger.warning("Could not resize %s: %s", original.path, error)
        return send_versioned(original.path, original.media_type, is_current=False)
    return send_versioned(file, "image/webp", version == original.version)


@blueprint.app_template_global()
def picture_addresses(picture: Picture) -> Addresses:
    try:
        original = describe(picture.path)
    except MediaError:
        return Addresses(url_for("pictures.full", version="gone", name=picture.name))

    address = partial(url_for, version=original.version, name=picture.name)

    def srcset(still: bool) -> str:
        return ", ".join(
            f"{address('pictures.resized', width=width, still=still)} {width}w"
            for width in original.widths(still=still)
        )

    still = srcset(still=True) if original.is_animated else ""
    return Addresses(address("pictures.full"), srcset(still=False), still)


def prepare_first_view(app: Flask) -> None:
    """Resize the pictures that every new player sees, so that the first of them need not wait."""
    with app.app_context():
        world = loaded_world().world
    scene = world.scene(world.start)
    layers = [layer.picture for layer in scene.layers if layer.when.holds(world.start)]
    branding = filter(None, (world.appearance.cover, world.appearance.logo))
    for picture in (scene.look(world.start).picture, *layers, *branding):
        # A failure here is logged when a player asks for the picture.
        with suppress(MediaError, OSError):
            original = describe(picture.path)
            # An animation takes seconds, and the page can be played before it arrives.
            for width in original.widths(still=True):
                resized_copy(app.config["RESIZED_PICTURES"], original, width, still=True)


def _original(name: str) -> Original:
    picture = loaded_world().world.pictures.get(name)
    if picture is None:
        abort(404)
    try:
        return describe(picture.path)
    except MediaError as error:
        current_app.logger.warning("Cannot serve %s: %s", picture.path, error)
        abort(404)
