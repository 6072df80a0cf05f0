"""Serves the modules of the room, and of each game, as one script.

A browser fetches six files at a time, so on a slow line fifty modules would take seconds longer,
and would hold up the picture.
"""

from functools import cache

from flask import Blueprint, Response, url_for
from markupsafe import Markup

from app.games import GAMES
from app.web.bundle import Bundle
from app.web.static_files import FOLDER, FOR_GOOD, content_version

# It lies among the modules, so that the addresses in them stay right.
PATH = f"js/<any(room, {', '.join(GAMES)}):page>.js"

blueprint = Blueprint("page_script", __name__, url_prefix="/static")


@cache
def joined(page: str) -> str:
    """A game needs all of its modules. The room fetches its optional ones when a scene does."""
    return Bundle(FOLDER / "js", f"{page}/main.js", joins_later=page in GAMES).expression()


@blueprint.app_template_global()
def page_script(page: str) -> Markup:
    address = url_for("page_script.current", page=page)
    return Markup('<script defer src="{}"></script>').format(address)


@blueprint.get(f"/{content_version(FOLDER)}/{PATH}")
def current(page: str) -> Response:
    return _send(page, FOR_GOOD)


@blueprint.get(f"/<version>/{PATH}")
def of_other_version(page: str, version: str) -> Response:
    """Answer a page that came from another machine, in the middle of an upgrade."""
    return _send(page, "no-cache")


def _send(page: str, caching: str) -> Response:
    return Response(joined(page), mimetype="text/javascript", headers={"Cache-Control": caching})
