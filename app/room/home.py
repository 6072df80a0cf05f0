"""The home page."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from app.room.loaded_world import loaded_world
from app.world.cover import cover_picture

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def show() -> Response | str:
    world = loaded_world().world
    # A tour's labels may have been printed with the address of this page.
    if world.is_tour and (address := request.args.get("at")):
        return redirect(url_for("room.show", at=address, lang=request.args.get("lang")))
    return render_template("home.html", cover=cover_picture(world))
