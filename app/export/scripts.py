"""The pages' modules as plain scripts, with the server's part played by the browser."""

import re
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from app.web.bundle import Bundle
from app.web.modules import module_script
from app.web.static_files import FOLDER

STAND_INS = {
    "js/engine/fetch-json.js": "js/export/fetch-json.js",
    "js/room/server.js": "js/export/room-server.js",
    "js/engine/scores/server.js": "js/export/scores-server.js",
}

PRELOAD = re.compile(r'<link rel="(?:modulepreload|preload" as="fetch)"[^>]*>\n?')


class Script(NamedTuple):
    name: str  # in the static folder
    expression: str
    files: list[str]  # the other static files that it may ask for


@cache
def join(entry: str) -> Script:
    bundle = Bundle(FOLDER, entry, STAND_INS)
    named = (each for path in bundle.files for each in (path, *path.rglob("*")) if each.is_file())
    return Script(
        name=entry.removeprefix("js/").replace("/", "-"),
        expression=bundle.expression(),
        files=sorted(each.relative_to(FOLDER.resolve()).as_posix() for each in named),
    )


def page_script(page: str) -> Markup:
    """js/export/main.js starts the room's script, once the page shows the player's own place."""
    return Markup() if page == "room" else module_script(f"js/{page}/main.js")


def as_plain_scripts(html: str) -> str:
    return PRELOAD.sub("", html).replace('<script type="module"', "<script defer")
