"""The games, the boards and the replays, as pages."""

from flask import Blueprint, render_template, request
from werkzeug.exceptions import NotFound

from app.arcade import services
from app.arcade.games import GAMES
from app.arcade.parameters import asked_board, asked_page, read_game
from app.arcade.store import Replay

blueprint = Blueprint("arcade", __name__)


@blueprint.get(f"/<any({', '.join(GAMES)}):game>")
def play(game: str) -> str:
    return render_template(f"games/{game}.html", game=game, rules=GAMES[game].rules)


@blueprint.get("/scores")
def scores() -> str:
    """Show every game's board side by side, or the one that is asked for."""
    only = read_game(request.args["game"]) if request.args.get("game") else None
    store = services.current().store
    shown = []
    for game in [only] if only else GAMES.values():
        board = asked_board(game)
        shown.append((game, board, store.page(board, asked_page())))
    return render_template("scores.html", shown=shown, only=only, period=board.period)


@blueprint.get("/replay/<entry_id:entry_id>")
def replay(entry_id: int) -> str:
    entry = find_replay(entry_id).entry
    return render_template("games/replay.html", entry=entry, rules=entry.rules)


@blueprint.get("/sprites")
def sprites() -> str:
    return render_template("sprites.html")


@blueprint.get("/banner")
def banner() -> str:
    return render_template("banner.html")


def find_replay(entry_id: int) -> Replay:
    if found := services.current().store.replay(entry_id):
        return found
    raise NotFound("There is no such replay. Its score may have been removed.")
