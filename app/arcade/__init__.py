"""The games' pages, and the scores that the server checks by replaying them."""

from flask import Flask

from app.arcade import pages
from app.settings import Settings


def install(app: Flask, settings: Settings) -> None:
    app.register_blueprint(pages.blueprint)
