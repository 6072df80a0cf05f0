"""GET /room shows the playthrough, and POST /room takes a turn.

In a tour, `?at=` first goes to the scene with that address.
"""

from flask import Blueprint, redirect, request, url_for
from werkzeug.wrappers import Response

from app.play.edition import NEXT_STEP, NUDGE
from app.play.shortcuts import GoTo, KeepScene, TearOut, WriteNote
from app.play.turns import Act, AskHelp, AskHint, Event, Turn, Visit
from app.room.loaded_world import loaded_world
from app.room.page import Page
from app.room.player import find_player
from app.web.receipts import read_receipt
from app.world import Action, World
from app.world.answers import code_from_form
from app.world.names import plain_name
from app.world.puzzles.teaching import MAX_HINTS
from app.world.rules import REWARD

blueprint = Blueprint("room", __name__)

HINT_LEVELS = {"1": NUDGE, "2": NEXT_STEP}
HELP_ASKED = {str(number): number for number in range(1, MAX_HINTS + 1)} | {"answer": None}


@blueprint.get("/room")
def show() -> Response:
    loaded, player = loaded_world(), find_player()
    world = loaded.world
    visits = _visits(world)
    playthrough, events = player.play(visits)
    has_query = bool(request.query_string)
    held = request.args.get("use", "") if has_query else ""
    page = Page(
        loaded,
        playthrough,
        player.now,
        player.slots(),
        held=held if held in world.items and held in playthrough.state.flags else "",
        shows_map=has_query and request.args.get("open") == "map",
        refused_address=visits[0].address if Event.TURNED_AWAY in events else "",
        lacks_address=world.is_tour and not has_query,
    )
    return _sent(page)


@blueprint.post("/room")
def act() -> Response:
    loaded, player = loaded_world(), find_player()
    visits = _visits(loaded.world)
    turn = _posted_turn()
    playthrough, events = player.play([*visits, turn])
    if "quiet" in request.form and Event.ACTED not in events:
        return Response(status=204)
    # A form needs the redirect, so that reloading repeats nothing. A script can save the trip.
    if request.headers.get("Prefer") == "return=representation":
        # The script would read a verdict from a page, even on an answer that was not judged.
        is_answer = isinstance(turn, Act) and (turn.shown or turn.action.code)
        if is_answer and set(events) <= {Event.TRAVELLED, Event.TURNED_AWAY}:
            return Response(status=204)
        return _sent(Page(loaded, playthrough, player.now, player.slots()))
    address = loaded.world.addresses[playthrough.state.scene] if visits else None
    return redirect(url_for("room.show", at=address), 303)


def _sent(page: Page) -> Response:
    # Back and Forward must ask again, or the picture could disagree with the cookie.
    return Response(page.html(), mimetype="text/html", headers={"Cache-Control": "no-store"})


def _visits(world: World) -> list[Visit]:
    """Return the visit that a tour's address asks for, if it asks for one."""
    address = plain_name(request.args.get("at", "")) if world.is_tour else ""
    return [Visit(address)] if address else []


def _posted_turn() -> Turn:
    form = request.form
    if "hint" in form:
        return AskHint(HINT_LEVELS.get(form["hint"], 0), form.get("view"))
    if "help" in form:
        hint = HELP_ASKED.get(form["help"], 0)
        return AskHelp(form.get("puzzle", ""), hint, form.get("view"), form.get("shown", ""))
    if "go" in form:
        return GoTo(form["go"])
    if "keep" in form:
        return KeepScene(form.get("view"))
    if "tear" in form:
        return TearOut(form["tear"])
    if "note" in form:
        return WriteNote(form["note"])
    return Act(_posted_action(), form.get("view"), "quiet" in form, form.get("shown", ""))


def _posted_action() -> Action:
    form = request.form
    if "receipt" in form and (receipt := read_receipt(form["receipt"], loaded_world().world.id)):
        return Action(REWARD, game=receipt.game, score=receipt.score)
    code = code_from_form(form.items(multi=True))
    return Action(form.get("action", ""), code=code, item=form.get("item", ""))
