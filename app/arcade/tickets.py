"""A ticket is the server's signed word that it chose a run's seed, and when."""

import secrets
from typing import NamedTuple

from app.arcade import clock
from app.arcade.games import TICKS_PER_SECOND, Game
from app.web.errors import RefusalError
from app.web.signing import sign, unsign

LIFETIME_DAYS = 30
# The machine that checks a run may have a clock a little behind the one that issued its ticket.
CLOCK_SLACK_SECONDS = 2


class Ticket(NamedTuple):
    game: str
    seed: int
    rules: int
    issued_at: int
    nonce: str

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
        return cls(*fields)

    def signed(self) -> str:
        return sign("ticket", self)

    def check_covers(self, ticks: int) -> None:
        """Refuse a run of this length if the ticket is too old for any, or too young for it."""
        age = clock.now() - self.issued_at
        if age > LIFETIME_DAYS * clock.DAY_SECONDS:
            message = f"This ticket has expired: it was good for {LIFETIME_DAYS} days."
            raise RefusalError("ticket", message, 410)
        if ticks / TICKS_PER_SECOND > age + CLOCK_SLACK_SECONDS:
            raise RefusalError("ticket", "This run lasts longer than its ticket is old.", 422)
