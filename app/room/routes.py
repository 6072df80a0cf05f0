"""GET /room shows the state, and POST /room changes it."""

from flask import Blueprint, redirect, request, session, url_for
from werkzeug.wrappers import Response

from app.room.loaded_world import loaded_world
from app.room.page import render
from app.web.receipts import read_receipt
from app.world import Action
from app.world.rules import REWARD
from app.world.step import step

blueprint = Blueprint("room", __name__)

MAX_CODE_LENGTH = 200
HINT_LEVELS = {"1": 1, "2": 2}  # a nudge, and the next step


@blueprint.get("/room")
def show() -> Response:
    loaded = loaded_world()
    hint_level = HINT_LEVELS.get(request.args.get("hint", ""), 0)
    html = render(loaded, loaded.saves.load(session), hint_level)
    # Back and Forward must ask again, or the picture could disagree with the cookie.
    return Response(html, mimetype="text/html", headers={"Cache-Control": "no-store"})


@blueprint.post("/room")
def act() -> Response:
    loaded = loaded_world()
    state = loaded.saves.load(session)
    showing = loaded.world.scene(state).name
    if request.form.get("view", showing) == showing:
        after = step(loaded.world, state, _posted_action())
        if after is not state:
            session.clear()
            session.update(loaded.saves.dump(after))
            session.permanent = True
    return redirect(url_for("room.show"), 303)


def _posted_action() -> Action:
    form = request.form
    if "receipt" in form and (receipt := read_receipt(form["receipt"])):
        return Action(REWARD, game=receipt.game, score=receipt.score)
    return Action(form.get("action", ""), code=form.get("code", "")[:MAX_CODE_LENGTH])
