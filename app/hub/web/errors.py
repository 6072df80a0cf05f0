"""How the hub answers what it refuses, and what goes wrong."""

import logging

from flask import Flask, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadHost, Forbidden, HTTPException, ServiceUnavailable

from app.classes.context import TEACHER
from app.classes.model import ClassError
from app.classes.pupils.codes_page import STILL_CLOSED
from app.editions import EditionError
from app.editor.changes.base import RefusedError
from app.hub.model import HubError
from app.hub.web.context import DRAFT, actor, own_path, path_of
from app.jobs import JobError
from app.storage.database import RETRY_SECONDS, DatabaseDownError
from app.web.errors import wants_json

WORDS = {
    404: (
        "There is nothing here",
        "The link may be mistyped, or its world may be withdrawn or not shared with you.",
    ),
    500: ("Something went wrong", "Nothing that was saved is lost. Try again in a moment."),
    503: ("Back shortly", "The hub cannot reach its data just now. Try again in a moment."),
}
SIGNED_OUT = "You are signed out, or this world is no longer shared with you."
WITHDRAWN = "The administrator has withdrawn this world. The class is kept, but closed for now."

log = logging.getLogger(__name__)


class WithdrawnError(Forbidden):
    """An author has asked for a class of a world that the administrator has withdrawn."""

    def __init__(self, secret: str) -> None:
        super().__init__()
        self.secret = secret


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _answer)
    app.register_error_handler(WithdrawnError, _class_is_closed)
    for refusal in (HubError, RefusedError, ClassError, JobError):
        app.register_error_handler(refusal, _tell_and_go_back)
    for outage in (DatabaseDownError, EditionError):
        app.register_error_handler(outage, _outage)
    app.register_error_handler(OSError, _disk_failure)


def _answer(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if isinstance(request.routing_exception, BadHost):
        return error
    if _is_from_an_open_editor():
        # The editor's page keeps what was typed, and sends it again once it is let in.
        return ({"error": SIGNED_OUT}, 403) if status == 404 else ({"error": error.name}, status)
    try:
        is_signed_out = status < 500 and not actor()
    except DatabaseDownError as outage:  # No handler would catch it here.
        return _outage(outage)
    needs_account = request.path.startswith((f"/{DRAFT}/", f"/{TEACHER}/"))
    if status == 401 or (status == 404 and needs_account and is_signed_out):
        back = (
            request.script_root + request.full_path.rstrip("?") if request.method == "GET" else ""
        )
        address = url_for("signing_in.sign_in", next=back or own_path(request.referrer) or None)
        return ({"error": SIGNED_OUT}, 401) if wants_json() else redirect(address, 303)
    heading, words = WORDS.get(status, ("That did not work", ""))
    if not words or error.description != type(error).description:
        words = str(error.description)
    page = render_template("hub/error.html", status=status, heading=heading, words=words)
    return page, status, [it for it in error.get_headers() if it[0] != "Content-Type"]


def _class_is_closed(error: WithdrawnError) -> ResponseReturnValue:
    about = {
        "heading": "Closed for now",
        "words": WITHDRAWN,
        "home": path_of(TEACHER, error.secret),
    }
    return render_template("hub/error.html", status=403, **about), 403, STILL_CLOSED


def _is_from_an_open_editor() -> bool:
    is_page = "text/html" in request.accept_mimetypes.values()
    return request.path.startswith(f"/{DRAFT}/") and not is_page


def _tell_and_go_back(error: Exception) -> ResponseReturnValue:
    if wants_json():
        return {"error": str(error)}, 422
    flash(str(error), "problem")
    back = own_path(request.referrer)
    # The editor shows none of the hub's messages.
    if not back or back.startswith(f"{request.script_root}/{DRAFT}/"):
        world_id = (request.view_args or {}).get("world_id")
        back = url_for("world.show", world_id=world_id) if world_id else url_for("my_worlds.show")
    return redirect(back, 303)


def _outage(error: Exception) -> ResponseReturnValue:
    if isinstance(error, EditionError):
        log.warning("%s", error)
    return _answer(ServiceUnavailable(WORDS[503][1], retry_after=RETRY_SECONDS))


def _disk_failure(error: OSError) -> ResponseReturnValue:
    log.warning("A file could not be read or written: %s", error)
    return _answer(ServiceUnavailable(f"A file could not be read or written: {error.strerror}."))
