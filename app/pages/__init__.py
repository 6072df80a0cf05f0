"""A world's pages besides the room: its home page, its credits, and the colours of them all."""

from flask import Flask

from app.pages import credits_page, home, look


def install(app: Flask) -> None:
    for part in (home, look, credits_page):
        app.register_blueprint(part.blueprint)
