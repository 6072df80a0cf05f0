"""Serve the sounds, videos, captions and stylesheet that the world names, and no other file."""

from pathlib import Path

from flask import Blueprint, Response, abort, send_file, url_for

from app.room.loaded_world import loaded_world

blueprint = Blueprint("files", __name__, url_prefix="/files")

YEAR_SECONDS = 365 * 24 * 60 * 60


@blueprint.get("/<version>/<path:name>")
def named_file(version: str, name: str) -> Response:
    file = loaded_world().world.files.get(name)
    if file is None or not file.path.is_file():
        abort(404)
    return send_versioned(file.path, file.mimetype, version == _version(file.path))


@blueprint.app_template_global()
def file_address(name: str) -> str:
    """Return the address of a file in `world.files`."""
    path = loaded_world().world.files[name].path
    return url_for("files.named_file", version=_version(path), name=name)


def send_versioned(file: Path, media_type: str, is_current: bool) -> Response:
    """Send a file, or the range of it that was asked for. Only its current address is cached."""
    response = send_file(file.absolute(), media_type, max_age=YEAR_SECONDS if is_current else None)
    response.cache_control.immutable = is_current
    # The name on disk may give away a puzzle's answer.
    del response.headers["Content-Disposition"]
    return response


def _version(path: Path) -> str:
    """Name a file's state by its length and time, since a film is too long to read for a digest."""
    try:
        status = path.stat()
    except OSError:
        return "gone"
    return f"{status.st_size:x}-{status.st_mtime_ns:x}"
