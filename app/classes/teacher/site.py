"""Adds the teacher's pages to their site, and the projector and the tournament to the pupils'.

No route here decides who may teach. A request reaches the teacher's site only through the one
function that app/sites/classes.py mounts it with.
"""

from datetime import datetime

from flask import Flask, Response, g, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, NotFound

from app.classes.codes import shown_code
from app.classes.context import current_class, privacy_path, teacher_path
from app.classes.model import ClassError
from app.classes.teacher import limits
from app.classes.teacher.web import (
    board,
    class_list,
    debrief,
    lesson,
    projector,
    pupils,
    settings,
    tournament,
)
from app.classes.teacher.web.pages import projector_path
from app.classes.teacher.wording import as_clock, as_minutes, counted
from app.storage.database import DatabaseDownError
from app.web.errors import wants_json
from app.web.mounts import front_root

PAGES = (board, class_list, debrief, lesson, pupils, settings)
NO_SUCH_CLASS = "The class may have been deleted, or its address may have been cut short."


def install(site: Flask, pupils_site: Flask) -> None:
    for part in PAGES:
        site.register_blueprint(part.blueprint)
    site.before_request(_find_class)
    site.context_processor(lambda: {"live": g.get("live_class")})
    site.after_request(_forbid_storing)
    for kind in (ClassError, DatabaseDownError, HTTPException):
        site.register_error_handler(kind, _answer_error)
    site.jinja_env.filters.update(clock=as_clock, minutes=as_minutes, counted=counted, day=_as_day)
    site.add_template_filter(shown_code)
    site.jinja_env.globals.update(
        front_root=front_root,
        limits=limits,
        activities=settings.ACTIVITIES,
        teamings=settings.TEAMINGS,
        privacy_path=privacy_path,
        projector_path=projector_path,
        teacher_path=teacher_path,
    )

    for blueprint in (projector.blueprint, tournament.blueprint, tournament.api):
        pupils_site.register_blueprint(blueprint)
    pupils_site.jinja_env.filters.update(clock=as_clock)


def no_such_class() -> ResponseReturnValue:
    return _problem(404, "No class has this address", NO_SUCH_CLASS)


def _is_a_page() -> bool:
    return any(request.blueprint == part.blueprint.name for part in PAGES)


def _find_class() -> ResponseReturnValue | None:
    if _is_a_page():
        try:
            current_class()
        except NotFound:
            return no_such_class()
    return None


def _forbid_storing(response: Response) -> Response:
    """A shared computer must not keep pupils' names and answers."""
    if _is_a_page():
        response.headers["Cache-Control"] = "no-store"
    return response


def _answer_error(error: Exception) -> ResponseReturnValue:
    if isinstance(error, HTTPException):
        status, message = error.code or 500, str(error.description)
    elif isinstance(error, DatabaseDownError):
        status, message = 503, "The database cannot be reached just now. Try again shortly."
    else:
        status, message = 422, str(error)
    return _problem(status, "That did not work", message, url_for("board.show"))


def _problem(status: int, heading: str, message: str, way_back: str = "") -> ResponseReturnValue:
    if wants_json():
        return jsonify(problem=message), status
    about = {"heading": heading, "message": message, "way_back": way_back}
    return render_template("classes/teacher/problem.html", **about), status


def _as_day(seconds: int) -> str:
    day = datetime.fromtimestamp(seconds).astimezone()
    return f"{day.day} {day:%B %Y}"
