"""GET /room shows the state, and POST /room changes it."""

from flask import Blueprint, make_response, redirect, render_template, request, session, url_for
from werkzeug.wrappers import Response

from app.receipts import read_receipt
from app.room.page import page_of
from app.room.venue import current_venue
from app.world import Action
from app.world.model import REWARD
from app.world.step import step

blueprint = Blueprint("room", __name__)

MAX_CODE_LENGTH = 200


@blueprint.get("/room")
def show() -> Response:
    venue = current_venue()
    state = venue.saves.load(session)
    asked = request.args.get("hint") if venue.world.endings else None
    response = make_response(
        render_template(
            "room/room.html",
            page=page_of(venue, state),
            hint=venue.guide.hint(state) if asked else None,
            next_step_asked=asked == "2",
        )
    )
    # Back and Forward must ask again, or the picture could disagree with the cookie.
    response.cache_control.no_store = True
    return response


@blueprint.post("/room")
def act() -> Response:
    venue = current_venue()
    state = venue.saves.load(session)
    showing = venue.world.scene(state).name
    if request.form.get("view", showing) == showing:
        after = step(venue.world, state, _posted_action())
        if after is not state:
            session.clear()
            session.update(venue.saves.dump(after))
            session.permanent = True
    return redirect(url_for("room.show"), 303)


def _posted_action() -> Action:
    form = request.form
    if "receipt" in form and (receipt := read_receipt(form["receipt"])):
        return Action(REWARD, game=receipt.game, score=receipt.score)
    return Action(form.get("action", ""), code=form.get("code", "")[:MAX_CODE_LENGTH])
