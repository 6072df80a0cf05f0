"""A ticket is a signed record of the seed that the server chose for a run, and of when."""

import secrets
from datetime import date
from typing import Any, NamedTuple

from app.arcade import clock
from app.arcade.races import Race
from app.games import TICKS_PER_SECOND, Game
from app.web.errors import RefusalError
from app.web.signing import sign, unsign

LIFETIME_DAYS = 30
# The machine that checks a run may have a clock a little behind the one that issued its ticket.
CLOCK_SLACK_SECONDS = 2


class TooSoonError(RefusalError):
    """An honest run meets this after the server's clock steps back, so it says when to retry."""

    def __init__(self, seconds: int) -> None:
        super().__init__("ticket", "This run lasts longer than its ticket is old.", 422)
        self.seconds = seconds

    def get_headers(self, *arguments: Any, **options: Any) -> list[tuple[str, str]]:
        return [*super().get_headers(*arguments, **options), ("Retry-After", str(self.seconds))]


class Ticket(NamedTuple):
    game: str
    seed: int
    rules: int
    issued_at: int
    nonce: str
    day: date | None = None  # of the race that the run belongs to, if any

    @classmethod
    def issue(cls, game: Game) -> "Ticket":
        seed, nonce = secrets.randbits(32), secrets.token_hex(16)
        return cls(game.name, seed, game.rules, int(clock.now()), nonce)

    @classmethod
    def read(cls, token: object) -> "Ticket":
        if not isinstance(token, str):
            raise RefusalError("ticket", "The ticket must be the text that POST /api/runs gave.")
        if (fields := unsign("ticket", token)) is None:
            raise RefusalError("ticket", "This ticket was not issued by this server.")
        game, seed, rules, issued_at, nonce, *day = fields
        return cls(game, seed, rules, issued_at, nonce, *map(date.fromisoformat, day))

    def signed(self) -> str:
        *fields, day = self
        return sign("ticket", [*fields, day.isoformat()] if day else fields)

    def check_covers(self, ticks: int) -> None:
        """Refuse a run of this length if the ticket is too old for any, or too young for it."""
        age = clock.now() - self.issued_at
        if age > LIFETIME_DAYS * clock.DAY_SECONDS:
            message = f"This ticket has expired: it was good for {LIFETIME_DAYS} days."
            raise RefusalError("ticket", message, 410)
        if (early := ticks / TICKS_PER_SECOND - age - CLOCK_SLACK_SECONDS) > 0:
            raise TooSoonError(round(early) + 1)

    def check_race_is_open(self) -> None:
        if self.day and Race(self.day).is_closed():
            message = f"The race of {self.day} has closed, and takes no more runs."
            raise RefusalError("ticket", message, 410)
