"""A run as a player posts it, checked for everything that needs no replay."""

from collections.abc import Mapping
from dataclasses import dataclass

from werkzeug.exceptions import ServiceUnavailable

from app.arcade.tickets import Ticket
from app.games import GAMES, Version
from app.web.errors import RefusalError

MAX_SCORE = 2**31 - 1
UPGRADE_RETRY_SECONDS = 10

Inputs = list[list[int]]


@dataclass(frozen=True)
class Run:
    ticket: Ticket
    score: int
    inputs: Inputs

    @classmethod
    def read(cls, body: Mapping[str, object]) -> "Run":
        ticket = Ticket.read(body.get("ticket"))
        score = body.get("score")
        # Not isinstance: to Python, true is an integer.
        if type(score) is not int or not 0 <= score <= MAX_SCORE:
            raise RefusalError("score", f"The score must be a whole number from 0 to {MAX_SCORE}.")
        return cls(ticket, score, _read_inputs(_version_for(ticket), body.get("inputs")))

    def read_ticks(self, ticks: object) -> int | None:
        """Return how many ticks of an unfinished run were played, or None if it is finished."""
        if ticks is None:
            return None
        fewest = self.inputs[-1][0] + 1 if self.inputs else 0
        most = _version_for(self.ticket).max_ticks
        if type(ticks) is not int or not fewest <= ticks <= most:
            raise RefusalError("ticks", f"ticks must be a whole number from {fewest} to {most}.")
        return ticks


def _version_for(ticket: Ticket) -> Version:
    game = GAMES[ticket.game]
    if ticket.rules > game.rules:
        # Another machine, which was upgraded before this one, issued the ticket.
        message = "This server does not have that version of the rules yet. Try again shortly."
        raise ServiceUnavailable(message, retry_after=UPGRADE_RETRY_SECONDS)
    return game.version(ticket.rules)


def _read_inputs(version: Version, inputs: object) -> Inputs:
    limits = {"tick": version.max_ticks - 1, **version.input_limits}
    form = f"[{', '.join(limits)}]"
    if not isinstance(inputs, list):
        raise RefusalError("inputs", f"The inputs must be a list of {form}.")
    last_tick = -1
    for index, values in enumerate(inputs):
        if not isinstance(values, list) or len(values) != len(limits):
            raise RefusalError("inputs", f"inputs[{index}] must be {form}.")
        for value, (label, limit) in zip(values, limits.items(), strict=True):
            if type(value) is not int or not 0 <= value <= limit:
                message = f"In inputs[{index}], {label} must be a whole number from 0 to {limit}."
                raise RefusalError("inputs", message)
        if values[0] <= last_tick:
            message = f"inputs[{index}] must have a later tick than the input before it."
            raise RefusalError("inputs", message)
        last_tick = values[0]
    return inputs
