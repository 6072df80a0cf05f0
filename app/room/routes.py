"""GET /room shows the state, and POST /room changes it."""

import time
from dataclasses import replace

from flask import Blueprint, redirect, request, session, url_for
from werkzeug.wrappers import Response

from app.room.loaded_world import LoadedWorld, loaded_world
from app.room.page import Page
from app.room.progress import NEXT_STEP, NUDGE, Progress, counts_hints
from app.web.receipts import read_receipt
from app.world import Action, State
from app.world.answers import code_from_form
from app.world.rules import REWARD
from app.world.step import attempt

blueprint = Blueprint("room", __name__)

HINT_LEVELS = {"1": NUDGE, "2": NEXT_STEP}


@blueprint.get("/room")
def show() -> Response:
    loaded = loaded_world()
    state, progress = loaded.saves.load(session), Progress.load(session)
    held = ""
    if request.query_string:
        # A GET cannot count a hint, so it gives none in a world that reports how many were used.
        if "hint" in request.args and not counts_hints(loaded.world):
            progress = replace(progress, hint_level=HINT_LEVELS.get(request.args["hint"], 0))
        if request.args.get("use") in state.flags.intersection(loaded.world.items):
            held = request.args["use"]
    html = Page(loaded, state, progress, int(time.time()), held).html()
    # Back and Forward must ask again, or the picture could disagree with the cookie.
    return Response(html, mimetype="text/html", headers={"Cache-Control": "no-store"})


@blueprint.post("/room")
def act() -> Response:
    loaded = loaded_world()
    state, progress = loaded.saves.load(session), Progress.load(session)
    world, form, now = loaded.world, request.form, int(time.time())
    if form.get("view", state.scene) != state.scene:
        pass  # The form is from a stale tab.
    elif "hint" in form:
        if level := min(HINT_LEVELS.get(form["hint"], 0), loaded.deepest_hint(state.scene)):
            _save(loaded, state, progress.after_hint(world, level, now))
    else:
        action = _posted_action()
        outcome = attempt(world, state, action)
        if outcome.state is not state:
            _save(loaded, outcome.state, progress.after_action(world, action, outcome, now))
    return redirect(url_for("room.show"), 303)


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
