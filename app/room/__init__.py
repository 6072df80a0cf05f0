"""The /room page: a world, played through a signed cookie."""

from types import SimpleNamespace

from flask import Flask

from app.settings import Settings


def install(app: Flask, settings: Settings) -> SimpleNamespace:
    world = SimpleNamespace(title="Room 587", games=True)
    app.add_url_rule("/room", "room.show", lambda: "")
    app.context_processor(lambda: {"world": world})
    return world
