"""What an address asks for (a game, a board, a page or an entry), and a board's own address."""

import re
from contextlib import suppress
from datetime import date

from flask import request, url_for
from werkzeug.routing import BaseConverter

from app.arcade import clock
from app.arcade.boards import Board, Period
from app.games import GAMES, Game
from app.web.errors import RefusalError

MAX_PAGE = 1_000_000
# The most that fits the databases' integers.
ID_DIGITS = 18


class EntryIdConverter(BaseConverter):
    """An entry's id in a path. A number that is too long for one is not found."""

    regex = rf"[0-9]{{1,{ID_DIGITS}}}"

    def to_python(self, value: str) -> int:
        return int(value)


def read_game(value: object) -> Game:
    if isinstance(value, str) and (game := GAMES.get(value.strip().lower())):
        return game
    raise RefusalError("game", f"The game must be {' or '.join(GAMES)}.")


def asked_board(game: Game) -> Board:
    return Board(game.name, asked_rules(game), asked_period())


def asked_rules(game: Game) -> int:
    return _number("rules", highest=game.rules) or game.rules


def asked_period() -> Period:
    match _text("period") or ("race" if _text("day") else "all"):
        case "all":
            return "all"
        case "day":
            return "day"
        case "race":
            return asked_day()
    raise RefusalError("period", "The period must be all, day or race.")


def asked_day() -> date:
    text, today = _text("day"), clock.today()
    if text in ("", "today"):
        return today
    with suppress(ValueError):
        if (day := date.fromisoformat(text)) <= today:
            return day
    raise RefusalError("day", f"The day must be a date such as {today}, and no later than that.")


def asked_page() -> int:
    return _number("page", highest=MAX_PAGE) or 1


def asked_entry() -> int | None:
    """Return the id of the entry whose name's row is to be marked."""
    return _number("entry", highest=10**ID_DIGITS - 1)


def asked_challenge() -> int | None:
    """Return the id of the entry to race against. `race=today` is for the page's script."""
    text = _text("race")
    return int(text) if re.fullmatch(EntryIdConverter.regex, text) else None


def board_url(board: Board, page: int = 1, entry: int | None = None) -> str:
    """Return the address of a page of the board, or of the page where an entry's name stands."""
    return url_for(
        "arcade.scores",
        game=board.game,
        period="race" if board.race_day else None if board.period == "all" else board.period,
        day=board.race_day,
        rules=None if board.rules == GAMES[board.game].rules else board.rules,
        page=None if page == 1 else page,
        entry=entry,
        _anchor="marked" if entry else None,
    )


def _text(field: str) -> str:
    return request.args.get(field, "").strip().lower()


def _number(field: str, highest: int) -> int | None:
    if not (text := _text(field)):
        return None
    if re.fullmatch(EntryIdConverter.regex, text) and 1 <= int(text) <= highest:
        return int(text)
    raise RefusalError(field, f"The {field} must be a whole number from 1 to {highest}.")
