"""A class's pages besides the room: joining, a pupil's own seat, and what is kept."""

from datetime import datetime

from babel.dates import format_date
from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.wrappers import Response

from app.arcade.rate_limit import subscriber
from app.classes import clock, joining, roster
from app.classes.codes import new_token, read_code, shown_code
from app.classes.context import SEAT_COOKIE, classes, current_class, current_seat, seat_token
from app.classes.limits import MAX_KEEP_DAYS, MAX_TEAMS
from app.classes.model import ENDED, PICKED, ClassError
from app.classes.pupils.codes_page import TOO_MANY_CODES
from app.language import translatable
from app.language.locales import locale_of
from app.room.loaded_world import loaded_world, original_world
from app.web.language import gettext

# It stands in for the world's home page, which every page links to.
blueprint = Blueprint("home", __name__)

LEFT_COOKIE = "room587-left"  # tells that this browser has left a seat in the class, and how
LEFT, REMOVED = "yes", "removed"
NO_SUCH_SEAT = translatable("Nobody in this class has that seat code. Your teacher can look it up.")
TEAM_NUMBERS = {str(number): number for number in range(MAX_TEAMS)}


@blueprint.get("/")
def show() -> ResponseReturnValue:
    if current_seat():
        return _to_room()
    # The token comes before the seat, so that a form that is sent twice takes only one.
    return _as_visitor(make_response(_door()), *_visitor())


@blueprint.post("/")
def join() -> ResponseReturnValue:
    token, left = _visitor()
    live, name = current_class(), request.form.get("name", "")
    try:
        joining.join(classes(), live.id, token, name, _picked(), bool(left), left == REMOVED)
    except ClassError as error:
        return _door(problem=gettext(str(error))), 422
    return _as_visitor(_to_room(), token, left)


@blueprint.post("/return")
def return_to_seat() -> ResponseReturnValue:
    guesses, code = classes().wrong_codes, read_code(request.form.get("seat", ""))
    live, address = current_class(), subscriber(request.remote_addr)
    if seconds := guesses.seconds_to_wait(address):
        return _door(seat_problem=gettext(TOO_MANY_CODES)), 429, {"Retry-After": str(seconds)}
    if token := joining.token_of_seat(classes(), live.id, code):
        if waiting := joining.newcomer_with(live, seat_token()):
            joining.turn_away(classes(), live.id, [waiting.name])
        return _with_cookie(_to_room(), SEAT_COOKIE, token)
    guesses.count(address)
    return _door(seat_problem=gettext(NO_SUCH_SEAT)), 422


@blueprint.route("/seat", methods=["GET", "POST"])
def seat() -> ResponseReturnValue:
    """Show a pupil's seat code. A form here changes their name or team, or leaves this device."""
    if (seated := current_seat()) is None:
        return redirect(url_for("home.show"), 303)
    if "leave" in request.form:
        response = redirect(url_for("home.show"), 303)
        response.delete_cookie(SEAT_COOKIE, path=request.script_root)
        return _with_cookie(response, LEFT_COOKIE, LEFT)
    live, problem = seated.live, ""
    may_type_name = joining.may_type_name(live, seated.member)
    try:
        if may_type_name and "name" in request.form:
            roster.rename_pupil(classes(), live.id, seated.seat_id, request.form["name"])
            return _to_room()
        if (picked := _picked()) is not None:
            joining.change_team(classes(), live.id, seated.seat_id, picked)
            return _to_room()
    except ClassError as error:
        problem = gettext(str(error))
    page = render_template(
        "classes/seat.html",
        seated=seated,
        may_type_name=may_type_name,
        seat_code=shown_code(seated.member.code),
        choices=_choices() if joining.may_change_team(live) else [],
        problem=problem,
    )
    return page, 422 if problem else 200


@blueprint.get("/privacy")
def privacy() -> str:
    day = datetime.fromtimestamp(current_class().delete_at).astimezone().date()
    locale = locale_of(loaded_world().world.translations.tag) or "en"
    return render_template("classes/privacy.html", day=format_date(day, "long", locale))


def _visitor() -> tuple[str, str]:
    """Return the token with which this browser may join, and how it left its last seat, if any.

    Every device that shared a removed seat has its token, and would follow it into a new one.
    """
    if joining.is_seat_taken_away(classes(), current_class().id, seat_token()):
        return new_token(), REMOVED
    return seat_token() or new_token(), request.cookies.get(LEFT_COOKIE, "")


def _as_visitor(response: Response, token: str, left: str) -> Response:
    response = _with_cookie(response, SEAT_COOKIE, token)
    return _with_cookie(response, LEFT_COOKIE, REMOVED) if left == REMOVED else response


def _door(problem: str = "", seat_problem: str = "") -> str:
    live = current_class()
    is_open = joining.takes_pupils(live)
    return render_template(
        "classes/door.html",
        live=live,
        newcomer=live.phase != ENDED and joining.newcomer_with(live, seat_token()),
        was_removed=_visitor()[1] == REMOVED,
        refusal="" if is_open else gettext(joining.DOOR_IS_CLOSED),
        choices=_choices() if is_open and live.teaming == PICKED else [],
        picked=_picked(),
        problem=problem,
        seat_problem=seat_problem,
    )


def _picked() -> int | None:
    return TEAM_NUMBERS.get(request.form.get("team", ""))


def _choices() -> list[joining.Choice]:
    live = current_class()
    words = original_world().world.translations
    return joining.choices(live, classes().teams(live.id), words)


def _to_room() -> Response:
    return redirect(url_for("room.show"), 303)


def _with_cookie(response: Response, name: str, value: str) -> Response:
    response.set_cookie(
        name,
        value,
        max_age=MAX_KEEP_DAYS * clock.DAY_SECONDS,  # The teacher may yet keep the class for longer.
        path=request.script_root,
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response
