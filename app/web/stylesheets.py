"""The room's stylesheets, joined into one, which is served among the static files.

A browser asks one server for six files at a time, and each further request would cost the first
picture a round trip. An export joins them itself, in export/static_copies.py.
"""

import re
from functools import lru_cache
from pathlib import Path

from flask import abort, url_for

# The sheets name other files as ../../, so the joined one lies as deep as they do.
JOINED = "css/joined/"
CSS = Path(__file__).parents[1] / "static/css"
SHARED = (CSS / "site.css", CSS / "languages.css")  # with other pages. These name no files
SHEETS = {path.name: path for path in (*SHARED, *CSS.glob("room/*.css"))}
COMMENT_OR_INDENT = re.compile(r"/\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)


def room_stylesheet(*names: str) -> str:
    """Return the address of these `SHEETS`, as one."""
    stems = ".".join(name.removesuffix(".css") for name in names)
    return url_for("static", filename=f"{JOINED}{stems}.css")


def stylesheet_at(filename: str) -> str:
    """Return the CSS for a file name from `room_stylesheet`, or answer 404."""
    stems = filename.removeprefix(JOINED).removesuffix(".css").split(".")
    wanted = tuple(dict.fromkeys(f"{stem}.css" for stem in stems))
    return joined_css(wanted) if SHEETS.keys() >= set(wanted) else abort(404)


@lru_cache(maxsize=32)
def joined_css(names: tuple[str, ...]) -> str:
    return "".join(COMMENT_OR_INDENT.sub("", SHEETS[name].read_text("utf-8")) for name in names)
