"""What a request's address asks for: a game, a board, a page or an entry."""

import re

from flask import request
from werkzeug.routing import BaseConverter

from app.arcade.boards import Board, Period
from app.arcade.games import GAMES, Game
from app.web.errors import RefusalError

MAX_PAGE = 1_000_000
PERIODS: dict[str, Period] = {"all": "all", "day": "day"}


class EntryIdConverter(BaseConverter):
    """A number that fits the databases' integers. Any other is not found."""

    regex = r"[0-9]{1,18}"

    def to_python(self, value: str) -> int:
        return int(value)


def read_game(value: object) -> Game:
    if isinstance(value, str) and (game := GAMES.get(value.strip().lower())):
        return game
    raise RefusalError("game", f"The game must be {' or '.join(GAMES)}.")


def asked_board(game: Game) -> Board:
    period = PERIODS.get(request.args.get("period", "").strip().lower() or "all")
    if period is None:
        raise RefusalError("period", f"The period must be {' or '.join(PERIODS)}.")
    return Board(game.name, _number("rules", default=game.rules, highest=game.rules), period)


def asked_page() -> int:
    return _number("page", default=1, highest=MAX_PAGE)


def _number(field: str, default: int, highest: int) -> int:
    text = request.args.get(field, "").strip() or str(default)
    if re.fullmatch(r"[0-9]{1,9}", text) and 1 <= int(text) <= highest:
        return int(text)
    raise RefusalError(field, f"The {field} must be a whole number from 1 to {highest}.")
