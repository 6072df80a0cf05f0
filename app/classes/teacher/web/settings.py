"""A class's settings. A form sends only those that it changes."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.classes import clock, joining, roster
from app.classes.context import classes, current_class
from app.classes.model import ALONE, DEALT, ENDED, PICKED, WAITING, ClassError, LiveClass
from app.classes.teacher.limits import MAX_TITLE_LENGTH
from app.classes.teacher.web.forms import done, read_number, read_optional_number, read_text
from app.classes.teacher.web.pages import live_page
from app.games import GAMES

ACTIVITIES = {"": "Play the world"} | {
    it.name: f"Tournament of {it.title}" for it in GAMES.values()
}
TEAMINGS = {PICKED: "Pupils pick a team", DEALT: "Dealt at random", ALONE: "Everyone plays alone"}

blueprint = Blueprint("settings", __name__)


@blueprint.get("/settings")
def show() -> ResponseReturnValue:
    return live_page("classes/teacher/settings.html", lambda _: {})


@blueprint.post("/settings")
def change() -> ResponseReturnValue:
    live, form = current_class(), request.form
    if live.phase != WAITING and ("game" in form or "teaming" in form):
        raise ClassError("That cannot be changed after the start. Make a new class instead.")
    fields = _read_fields(live)
    size = read_number("team_size") if "team_size" in form else live.team_size
    teaming = form.get("teaming", ALONE if fields.get("game") and not live.game else live.teaming)
    if (teaming, size) != (live.teaming, live.team_size):
        roster.arrange(classes(), live.id, teaming, size)
    live = classes().change(live.id, lambda live: replace(live, **fields))
    if live.admits_latecomers and live.newcomers and live.phase != ENDED:
        joining.let_in(classes(), live.id, [each.name for each in live.newcomers])
    return done("Saved.")


def read_title() -> str:
    return read_text("title", "A class’s name", MAX_TITLE_LENGTH)


def read_game() -> str:
    if (game := request.form.get("game", "")) not in ACTIVITIES:
        raise ClassError("Choose one of the activities in the list.")
    return game


def _read_fields(live: LiveClass) -> dict[str, Any]:
    readers: dict[str, tuple[str, Callable[[], object]]] = {
        "title": ("title", lambda: read_title() or live.title),
        "game": ("game", read_game),
        "names": ("allows_names", lambda: request.form["names"] == "own"),
        "late": ("admits_latecomers", lambda: request.form["late"] == "admitted"),
        "minutes": ("limit_seconds", lambda: 60 * (read_optional_number("minutes") or 0)),
        "hints": ("hint_limit", lambda: read_optional_number("hints")),
        "days": ("delete_at", lambda: _read_deletion(live)),
    }
    return {field: read() for name, (field, read) in readers.items() if name in request.form}


def _read_deletion(live: LiveClass) -> int:
    delete_at = live.created_at + read_number("days") * clock.DAY_SECONDS
    if delete_at <= clock.now():
        raise ClassError("The class is older than that. To delete it now, use Delete.")
    return delete_at
