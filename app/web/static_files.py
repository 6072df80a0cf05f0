"""Static files: cached for good under a content version."""

import hashlib
import io
import re
from functools import cache
from pathlib import Path, PurePosixPath

from flask import Flask, Response, send_file, send_from_directory

from app.web.stylesheets import JOINED, room_stylesheet, stylesheet_at

FOLDER = Path(__file__).parents[1] / "static"
VERSION_DIGITS = 10
VERSION_FOLDER = re.compile(rf"^[0-9a-f]{{{VERSION_DIGITS}}}/")
FOR_GOOD = "public, max-age=31536000, immutable"

# Stated here because the system's table may be wrong: on Windows, .js is often text/plain.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".txt": "text/plain",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".webp": "image/webp",
}


def install(app: Flask) -> None:
    # The version is a folder, so that a module's relative imports inherit it.
    app.add_url_rule(f"/static/{content_version(FOLDER)}/<path:filename>", "static", _versioned)
    app.add_url_rule("/static/<path:filename>", "unversioned_static", _unversioned)
    app.add_template_global(room_stylesheet)


@cache
def content_version(folder: Path) -> str:
    """Digest the files' names and contents, so that machines with the same files agree."""
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:VERSION_DIGITS]


def _versioned(filename: str) -> Response:
    return _send(filename, FOR_GOOD)


def _unversioned(filename: str) -> Response:
    """Serve a plain address, or one from a page that was opened before an upgrade."""
    return _send(VERSION_FOLDER.sub("", filename), "no-cache")


def _send(filename: str, caching: str) -> Response:
    mimetype = TYPES.get(PurePosixPath(filename).suffix)
    if filename.startswith(JOINED):
        response = send_file(io.BytesIO(stylesheet_at(filename).encode()), mimetype)
    else:
        response = send_from_directory(FOLDER, filename, mimetype=mimetype)
    response.headers["Cache-Control"] = caching
    # To a banner in a sandboxed frame, its own scripts are from another origin.
    response.access_control_allow_origin = "*"
    return response
