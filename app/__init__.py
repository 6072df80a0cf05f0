"""Room 587: a world of still pictures, two games, and scores that the server checks."""

import os

from flask import Flask

from app import arcade, room
from app.language import ENGLISH
from app.settings import Settings
from app.web import data_folder, errors, health, home, language, modules, security, static_files


def create_app(settings: Settings | None = None) -> Flask:
    """Build the app from the given settings, or else from the environment."""
    settings = settings or Settings.from_environment(os.environ)
    app = Flask(__name__, static_folder=None)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.config["SECRET_KEY"] = data_folder.prepare(settings)
    app.config["SECRET_KEY_FALLBACKS"] = list(settings.old_secret_keys)

    security.install(app, settings)
    static_files.install(app)
    modules.install(app)
    language.install(app, lambda: ENGLISH)
    errors.install(app)
    world = room.install(app, settings)
    app.register_blueprint(home.blueprint)
    checks = {"database": arcade.install(app, settings).is_up} if world.games else {}
    health.install(app, checks)
    return app
