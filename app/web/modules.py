"""A page's script, with all that it imports named in the page, so that they load together."""

import posixpath
import re
from functools import cache, lru_cache

from flask import Flask, url_for
from markupsafe import Markup

from app.web.static_files import FOLDER

IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


def install(app: Flask) -> None:
    app.add_template_global(module_script)
    app.add_template_global(module_preloads)


def module_script(*entries: str) -> Markup:
    """Return the elements that run these modules, given by their paths under static/."""
    return _elements(url_for("static", filename=""), entries, run=entries)


def module_preloads(*entries: str) -> Markup:
    """Return the elements that fetch these modules, for a script that will call `import()`."""
    return _elements(url_for("static", filename=""), entries, run=())


@lru_cache(maxsize=64)
def _elements(static_url: str, entries: tuple[str, ...], run: tuple[str, ...]) -> Markup:
    script = Markup('<script type="module" src="{}{}"></script>')
    preload = Markup('<link rel="modulepreload" href="{}{}">')
    return Markup("\n").join(
        (script if path in run else preload).format(static_url, path)
        for path in with_imports(*entries)
    )


def with_imports(*entries: str) -> list[str]:
    """Return the modules and all that they import, directly or not, the nearest first."""
    found = list(entries)
    for path in found:
        found += [imported for imported in _imports(path) if imported not in found]
    return found


@cache
def _imports(path: str) -> list[str]:
    relative = IMPORT.findall((FOLDER / path).read_text("utf-8"))
    folder = posixpath.dirname(path)
    return list(
        dict.fromkeys(posixpath.normpath(posixpath.join(folder, each)) for each in relative)
    )
