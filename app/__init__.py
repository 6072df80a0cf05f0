"""Room 587: a world of still pictures, two games, and scores that the server checks."""

import os
import secrets

from flask import Flask

from app import arcade, pages, room
from app.settings import Settings


def create_app(settings: Settings | None = None) -> Flask:
    """Build the app from the given settings, or else from the environment."""
    settings = settings or Settings.from_environment(os.environ)
    app = Flask(__name__)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.secret_key = settings.secret_key or secrets.token_hex()

    world = room.install(app, settings)
    app.register_blueprint(pages.blueprint)
    if world.games:
        arcade.install(app, settings)
    return app
