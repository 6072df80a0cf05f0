"""The JSON API: tickets, scores and replays. docs/api.md describes it."""

import json
from dataclasses import asdict
from typing import Any

from flask import Blueprint, Response, request, url_for
from flask.typing import ResponseReturnValue

from app.arcade import services
from app.arcade.names import read_name
from app.arcade.pages import find_replay
from app.arcade.parameters import asked_board, asked_page, read_game
from app.arcade.runs import Run
from app.arcade.tickets import Ticket
from app.web.errors import RefusalError
from app.web.receipts import Receipt, sign_receipt

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.after_request
def forbid_caching(response: Response) -> Response:
    response.cache_control.no_store = True
    return response


@blueprint.post("/runs")
def start_run() -> ResponseReturnValue:
    ticket = Ticket.issue(read_game(_body().get("game")))
    return {"ticket": ticket.signed(), "seed": ticket.seed, "rules": ticket.rules}, 201


@blueprint.post("/scores")
def post_score() -> ResponseReturnValue:
    arcade = services.current()
    with arcade.referee.place_in_queue():
        arcade.rate_limit.count(request.remote_addr)
        body = _body()
        run = Run.read(body)
        if "name" in body and body["name"] is None:
            arcade.referee.check(run)
            return {
                "score": run.score,
                "receipt": sign_receipt(Receipt(run.ticket.game, run.score)),
            }
        return _save(run, read_name(body.get("name")))


@blueprint.get("/scores")
def scores() -> ResponseReturnValue:
    board = asked_board(read_game(request.args.get("game")))
    page = services.current().store.page(board, asked_page())
    return {"scores": [asdict(standing) for standing in page.standings]}


@blueprint.get("/replays/<entry_id:entry_id>")
def replay(entry_id: int) -> ResponseReturnValue:
    found = find_replay(entry_id)
    fields = {key: getattr(found.entry, key) for key in ("id", "game", "name", "score", "rules")}
    return {**fields, "seed": found.seed, "inputs": found.inputs}


def _save(run: Run, name: str) -> ResponseReturnValue:
    arcade = services.current()
    entry, is_new = arcade.store.saved_with(run.ticket.nonce), False
    if entry is None:
        arcade.referee.check(run)
        entry, is_new = arcade.store.save(run, name)
    answer = {
        "id": entry.id,
        "score": entry.score,
        "rank": arcade.store.rank(entry),
        "replay": url_for("arcade.replay", entry_id=entry.id),
        "receipt": sign_receipt(Receipt(entry.game, entry.score)),
    }
    return answer, 201 if is_new else 200


def _body() -> dict[str, Any]:
    try:
        body = json.loads(request.get_data())
    except (ValueError, RecursionError):
        raise RefusalError(None, "The request's body is not valid JSON.") from None
    if not isinstance(body, dict):
        raise RefusalError(None, "The request's body must be a JSON object.")
    return body
