"""A kiosk's attract screen. js/kiosk/ does the rest, in every page that is opened from it."""

from flask import Blueprint, Response, abort, current_app, render_template, session

from app.language import translatable
from app.room.loaded_world import original_world
from app.room.player import has_lone_players
from app.world.cover import cover_picture

blueprint = Blueprint("kiosk", __name__)

TOUCH_TO_START = translatable("Touch to start")


@blueprint.app_template_global()
def can_be_kiosk() -> bool:
    """A pupil's game belongs to the class, and is not a kiosk's to reset."""
    return has_lone_players(current_app)


@blueprint.before_request
def _refuse_pupils() -> None:
    if not can_be_kiosk():
        abort(404)


@blueprint.get("/kiosk")
def show() -> str:
    world = original_world().world
    cover = cover_picture(world)
    shown = {"cover": cover, "worlds": world.in_each_language, "touch_to_start": TOUCH_TO_START}
    return render_template("kiosk.html", **shown)


@blueprint.post("/kiosk")
def forget_visitor() -> Response:
    """Unlike starting again, this leaves nothing, not even the endings that were found."""
    session.clear()
    return Response(status=204)
