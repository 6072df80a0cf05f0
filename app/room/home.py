"""The home page, and the way from any page to the scene that a label names."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from app.room.loaded_world import loaded_world
from app.world.cover import cover_picture

blueprint = Blueprint("home", __name__)


@blueprint.before_app_request
def _follow_label() -> Response | None:
    """A tour's labels may have been printed with the address of any of its pages."""
    address = request.args.get("at")
    is_other_page = request.method in ("GET", "HEAD") and request.endpoint != "room.show"
    if address and is_other_page and loaded_world().world.is_tour:
        return redirect(url_for("room.show", at=address))
    return None


@blueprint.get("/")
def show() -> str:
    return render_template("home.html", cover=cover_picture(loaded_world().world))
