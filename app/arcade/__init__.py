"""The games' pages, and the scores that the server checks by replaying them."""

from flask import Flask

from app.arcade import api, pages, services
from app.arcade.database import Database
from app.arcade.parameters import EntryIdConverter
from app.settings import Settings


def install(app: Flask, settings: Settings) -> Database:
    """Add the arcade's routes, and return the database for health checks."""
    database = Database(settings.database)
    database.start()
    services.install(app, database)
    app.url_map.converters["entry_id"] = EntryIdConverter
    app.register_blueprint(pages.blueprint)
    app.register_blueprint(api.blueprint)
    return database
