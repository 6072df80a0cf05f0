"""A world's pages: /room, where it is played, and its home page, credits and colours."""

from collections.abc import Iterable
from datetime import timedelta
from types import ModuleType
from typing import Any

from flask import Flask, current_app
from markupsafe import Markup

from app.room import (
    credits_page,
    files,
    home,
    kiosk,
    languages,
    look,
    pictures,
    routes,
    spheres,
)
from app.room.lettering import lettering_width
from app.room.loaded_world import loaded_world, set_loaded_world
from app.settings import Settings
from app.world import World, load_world, world_file
from app.world.formulas import formulas_as_html, formulas_as_text, has_formula
from app.world.proof import Guide
from app.world.prose import shown_label, to_html

SAVE_LIFETIME = timedelta(days=365)


def install(
    app: Flask, settings: Settings, world: World | None = None, guide: Guide | None = None
) -> World:
    """Serve a world, or else load the one that the settings name, which may raise WorldError."""
    world = world or load_world(world_file(settings.world))
    set_loaded_world(app, world, guide)
    install_pages(app, settings)
    # Cookies ignore ports, so two worlds on one host need two names.
    app.config["SESSION_COOKIE_NAME"] = f"room587-{world.id}"
    return world


def install_pages(
    app: Flask,
    settings: Settings,
    pages: Iterable[ModuleType] = (routes, home, credits_page, kiosk),
) -> None:
    """Add these pages, and a world's pictures, files and text, for whichever world is loaded."""
    app.config.update(
        SESSION_COOKIE_NAME="room587-world",
        # Otherwise a slow answer from any other route would undo a move.
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=SAVE_LIFETIME,
        RESIZED_PICTURES=settings.data_dir.absolute() / "pictures",
    )
    app.context_processor(lambda: {"world": loaded_world().world})
    app.add_template_filter(_prose, "prose")
    app.add_template_filter(_directed, "directed")
    app.add_template_filter(_marked, "marked")
    app.add_template_filter(_lettering_width, "lettering_width")
    app.add_template_filter(_option, "option")
    app.add_template_filter(formulas_as_text, "linear")
    for part in (languages, pictures, spheres, files, look, *pages):
        app.register_blueprint(part.blueprint)


def _directed(label: str) -> str:
    return shown_label(label, loaded_world().world)


def _marked(label: str) -> str:
    """Show a label as an element's content, where it can be marked as not translated."""
    return languages.marked(label, _directed)


def _option(text: str) -> str:
    """Show a short plain text, with any formulas in it as MathML."""
    return languages.marked(text, formulas_as_html if has_formula(text) else _directed)


def _lettering_width(text: str) -> int:
    return lettering_width(text, loaded_world().world)


def _prose(text: str) -> Markup:
    """Show an author's text. Templates show it in no other way."""
    return Markup(languages.marked(text, _markdown, "div"))


def _markdown(text: str) -> Markup:
    # An export replaces these functions of the templates with its own.
    addresses: Any = current_app.jinja_env.globals["picture_addresses"]
    url_for: Any = current_app.jinja_env.globals["url_for"]
    html = to_html(
        text,
        loaded_world().world,
        lambda picture: addresses(picture).src,
        lambda address: url_for("room.show", at=address),
    )
    return Markup(html)
