"""Serve the sounds, videos, captions and stylesheet that the world names, and no other file."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakKeyDictionary

from flask import Blueprint, Response, abort, current_app, request, url_for
from werkzeug.exceptions import NotFound, RequestedRangeNotSatisfiable
from werkzeug.wsgi import FileWrapper

from app.media import MediaError
from app.media.copies import cached_copy
from app.media.outgoing import Outgoing, Resize
from app.media.svg import SVG
from app.media.versions import may_have_version
from app.room.loaded_world import loaded_world
from app.web.static_files import FOR_GOOD
from app.world.model import File, Picture
from app.world.outgoing import outgoing

T = TypeVar("T", File, Picture)

blueprint = Blueprint("files", __name__, url_prefix="/files")

COPIES = "room587.copies"  # the key of the WSGI environment that gives a world its own folder
BLOCK_BYTES = 1 << 16
GONE = "gone"  # stands for the version of a file that cannot be read
# A drawing keeps its styles and pictures inside itself, and may load and run nothing.
DRAWING_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:;"
    " frame-ancestors 'none'"
)


@blueprint.get("/<name>")
def named_file(name: str) -> Response:
    file = find(loaded_world().world.files, name, lambda each: _outgoing(each.name).name)
    try:
        current = _outgoing(file.name)
    except MediaError:
        abort(404)
    return send_outgoing(current, is_current=current.name == name)


@blueprint.app_template_global()
def file_address(name: str) -> str:
    """Return the address of a file in `world.files`."""
    try:
        version = note_version(_outgoing(name).name, name)
    except MediaError:
        version = GONE
    return url_for("files.named_file", name=version)


def note_version(version: str, name: str) -> str:
    """Remember a version that a page holds, so that it is still answered if the file changes."""
    _names_by_version()[version] = name
    return version


def find(files: Mapping[str, T], version: str, version_of: Callable[[T], str]) -> T:
    """Return the file with this version, or answer 404. Another worker may have made the page."""
    if known := files.get(_names_by_version().get(version, "")):
        return known
    for name, file in files.items():
        with suppress(MediaError):
            if may_have_version(file.path, version) and version_of(file) == version:
                note_version(version, name)
                return file
    raise NotFound


def send_outgoing(file: Outgoing, *, is_current: bool) -> Response:
    """Send a file, or the range of it that was asked for. Only its current address is cached."""
    try:
        content = file.open()
    except (MediaError, OSError) as error:
        current_app.logger.warning("Cannot serve a file: %s", error)
        abort(404)
    length = content.seek(0, os.SEEK_END)
    content.seek(0)
    # The server's own wrapper would look for a real file to hand to the kernel.
    body = FileWrapper(content, BLOCK_BYTES)
    response = Response(body, mimetype=file.media_type, direct_passthrough=True)
    response.content_length = length
    response.headers["Cache-Control"] = FOR_GOOD if is_current else "no-cache"
    response.set_etag(file.name)
    if file.media_type == SVG:
        response.headers["Content-Security-Policy"] = DRAWING_POLICY
    try:
        response.make_conditional(request, accept_ranges=True, complete_length=length)
    except RequestedRangeNotSatisfiable:
        content.close()
        raise
    return response


def copies_folder() -> Path:
    """Return where this request's resized pictures and tiles are kept."""
    folder: Path = request.environ.get(COPIES, current_app.config["RESIZED_PICTURES"])
    return folder


def copy_maker() -> Resize:
    return partial(cached_copy, copies_folder())


def _outgoing(name: str) -> Outgoing:
    return outgoing(loaded_world().world, name, copy_maker())


def _names_by_version() -> dict[str, str]:
    by_world = current_app.extensions.setdefault("names_by_version", WeakKeyDictionary())
    names: dict[str, str] = by_world.setdefault(loaded_world().world, {})
    return names
