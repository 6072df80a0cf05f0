"""GET /room shows the state, and POST /room changes it. In a tour, `?at=` first goes to a scene."""

import time
from dataclasses import replace

from flask import Blueprint, redirect, request, session, url_for
from werkzeug.wrappers import Response

from app.room.loaded_world import LoadedWorld, loaded_world
from app.room.page import Page
from app.room.progress import NEXT_STEP, NUDGE, Progress, counts_hints
from app.web.receipts import read_receipt
from app.world import Action, State, World
from app.world.answers import code_from_form
from app.world.names import plain_name
from app.world.rules import REWARD
from app.world.step import attempt
from app.world.travel import travel

blueprint = Blueprint("room", __name__)

HINT_LEVELS = {"1": NUDGE, "2": NEXT_STEP}


@blueprint.get("/room")
def show() -> Response:
    loaded, now = loaded_world(), int(time.time())
    state, progress, was_turned_away = _arrive(loaded, now)
    held = ""
    if request.query_string:
        # A GET cannot count a hint, so it gives none in a world that reports how many were used.
        if "hint" in request.args and not counts_hints(loaded.world):
            progress = replace(progress, hint_level=HINT_LEVELS.get(request.args["hint"], 0))
        if request.args.get("use") in state.flags.intersection(loaded.world.items):
            held = request.args["use"]
    lacks_address = loaded.world.is_tour and not request.query_string
    html = Page(loaded, state, progress, now, held, was_turned_away, lacks_address).html()
    # Back and Forward must ask again, or the picture could disagree with the cookie.
    return Response(html, mimetype="text/html", headers={"Cache-Control": "no-store"})


@blueprint.post("/room")
def act() -> Response:
    loaded, now = loaded_world(), int(time.time())
    state, progress, _ = _arrive(loaded, now)
    world, form = loaded.world, request.form
    if form.get("view", state.scene) != state.scene:
        pass  # The form is from a stale tab.
    elif "hint" in form:
        if level := min(HINT_LEVELS.get(form["hint"], 0), loaded.deepest_hint(state.scene)):
            _save(loaded, state, progress.after_hint(world, level, now))
    else:
        action = _posted_action()
        outcome = attempt(world, state, action)
        if outcome.state is not state:
            state = outcome.state
            _save(loaded, state, progress.after_action(world, action, outcome, now))
    return redirect(url_for("room.show", at=state.scene if _asked_scene(world) else None), 303)


def _arrive(loaded: LoadedWorld, now: int) -> tuple[State, Progress, bool]:
    """Load the save, go where a tour's address says, and tell whether the player could not."""
    saved = dict(session.items())
    state, progress = loaded.saves.load(saved), Progress.load(saved)
    arrived = travel(loaded.world, state, _asked_scene(loaded.world) or state.scene)
    if arrived is None or arrived is state:
        return state, progress, arrived is None
    progress = progress.after_travel(loaded.world, now)
    _save(loaded, arrived, progress)
    return arrived, progress, False


def _asked_scene(world: World) -> str:
    return plain_name(request.args.get("at", "")) if world.is_tour else ""


def _posted_action() -> Action:
    form = request.form
    if "receipt" in form and (receipt := read_receipt(form["receipt"])):
        return Action(REWARD, game=receipt.game, score=receipt.score)
    code = code_from_form(form.items(multi=True))
    return Action(form.get("action", ""), code=code, item=form.get("item", ""))


def _save(loaded: LoadedWorld, state: State, progress: Progress) -> None:
    session.clear()
    session.update(loaded.saves.dump(state) | progress.dump())
    session.permanent = True
