"""What a request to a class's site may reach, by its seat and by the class's phase."""

from flask import Flask, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Conflict, ServiceUnavailable, TooManyRequests

from app.classes import clock, joining
from app.classes.context import classes, current_class, current_seat
from app.classes.model import ENDED, PLAYING, WAITING, ClassError, Seated
from app.classes.pupils.codes_page import class_is_closed, class_is_gone
from app.classes.pupils.news import version_of
from app.classes.pupils.player import SeatedPlayer
from app.classes.teacher.situation import Situation
from app.classes.teacher.tournament import standings
from app.classes.turns import TooFastError
from app.language import translatable
from app.room.loaded_world import loaded_world, original_world
from app.storage.database import RETRY_SECONDS, DatabaseDownError
from app.web.errors import RefusalError
from app.web.mounts import mounted_name
from app.web.security import forbid_storing
from app.web.signing import set_scope

# The parts of the site that give nothing away. Any other needs a seat.
WITHOUT_SEAT = ("home", "credits", "projector", "pictures", "files", "look")
# The arcade is here for its rewards alone. Its boards would keep names and count addresses.
ARCADE_ENDPOINTS = ("arcade.play", "api.start_run", "api.post_score")

TOO_FAST = translatable("That was too many moves in one minute. Wait a moment.")
DATABASE_IS_DOWN = translatable("The class cannot be reached just now. Try again shortly.")


def install(site: Flask) -> None:
    site.before_request(_admit)
    site.after_request(forbid_storing)


def restrict_arcade(site: Flask) -> None:
    """Call this after adding whatever takes the place of one of the arcade's routes."""
    site.before_request(_refuse_boards)
    for kind in (ClassError, TooFastError, DatabaseDownError):
        site.register_error_handler(kind, lambda error: _answer(site, error))


def _admit() -> ResponseReturnValue | None:
    if request.blueprint is None:
        return None  # A static file, or nothing at all.
    seated = current_seat()
    live = seated.live if seated else classes().by_id(mounted_name())
    if live is None:
        return class_is_gone()
    if live.is_suspended:
        return class_is_closed(live)
    if request.blueprint in WITHOUT_SEAT:
        return None
    if seated is None:
        return abort(403) if request.path.startswith("/api/") else _to("home.show")
    # A tournament's game is the pupil's own, and must still count if they are moved during it.
    holder = f"seat/{live.id}/{seated.seat_id}" if live.game else f"team/{live.id}/{seated.team.id}"
    set_scope(f"/{holder}")
    if request.blueprint == "room":
        return _at_room(seated)
    is_game_page = request.blueprint in ("arcade", "tournament") and request.method == "GET"
    return _to("room.show") if is_game_page and live.phase != PLAYING else None


def _at_room(seated: Seated) -> ResponseReturnValue | None:
    live = seated.live
    if "team" in request.form:
        SeatedPlayer().ask_team(request.form["team"])
        return _to("room.show")
    if "receipt" in request.form and live.phase != PLAYING:
        raise Conflict  # The browser then keeps its claim, and brings it again.
    if live.game and live.phase == PLAYING:
        return _to("tournament.play")
    if live.game or live.phase in (WAITING, ENDED):
        return _to("room.show") if request.method == "POST" else _waiting_page(seated)
    return None


def _waiting_page(seated: Seated) -> str:
    _, live, team = seated
    version = version_of(live.sequence, team.id, team.version)
    about = {"seated": seated, "version": version, "situation": Situation(original_world(), team)}
    ranked = standings(classes().teams(live.id)) if live.game and live.phase == ENDED else []
    standing = next((each for each in ranked if each.team.id == team.id), None)
    may_type_name = joining.may_type_name(live, seated.member)
    return render_template(
        "classes/waiting.html", **about, standing=standing, may_type_name=may_type_name
    )


def _refuse_boards() -> None:
    if request.blueprint not in ("arcade", "api"):
        return
    if request.endpoint not in ARCADE_ENDPOINTS or "race" in request.args:
        abort(404)
    if not (loaded_world().world.games or current_class().game):
        abort(404)
    body = request.get_json(force=True, silent=True) if request.method == "POST" else None
    for field in ("name", "daily"):
        if isinstance(body, dict) and body.get(field) not in (None, False):
            raise RefusalError(field, "In a class, a run is checked but goes on no public board.")


def _answer(site: Flask, error: Exception) -> ResponseReturnValue:
    if isinstance(error, ClassError):
        return _to("room.show")  # The teacher has just moved or removed this pupil.
    if isinstance(error, TooFastError):
        refusal = TooManyRequests(TOO_FAST, retry_after=60 - clock.now() % 60)
        return site.handle_http_exception(refusal)
    outage = ServiceUnavailable(DATABASE_IS_DOWN, retry_after=RETRY_SECONDS)
    return site.handle_http_exception(outage)


def _to(endpoint: str) -> ResponseReturnValue:
    return redirect(url_for(endpoint), 303)
