"""The home page."""

from flask import Blueprint, render_template

from app.room.loaded_world import loaded_world
from app.world.cover import cover_picture

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def show() -> str:
    return render_template("home.html", cover=cover_picture(loaded_world().world))
