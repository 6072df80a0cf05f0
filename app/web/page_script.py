"""Serves each game's modules as one script.

A browser fetches six files at a time, so on a slow line fifty modules would take seconds longer.
"""

from functools import cache

from flask import Blueprint, Response

from app.games import GAMES
from app.web.bundle import Bundle
from app.web.static_files import FOLDER, FOR_GOOD, content_version

# It lies among the modules, so that the addresses in them stay right.
PATH = f"js/<any({', '.join(GAMES)}):game>.js"

blueprint = Blueprint("page_script", __name__, url_prefix="/static")


@cache
def joined(game: str) -> str:
    return Bundle(FOLDER / "js", f"{game}/main.js").expression()


@blueprint.get(f"/{content_version(FOLDER)}/{PATH}")
def current(game: str) -> Response:
    return _send(game, FOR_GOOD)


@blueprint.get(f"/<version>/{PATH}")
def of_other_version(game: str, version: str) -> Response:
    """Answer a page that came from another machine, in the middle of an upgrade."""
    return _send(game, "no-cache")


def _send(game: str, caching: str) -> Response:
    return Response(joined(game), mimetype="text/javascript", headers={"Cache-Control": caching})
