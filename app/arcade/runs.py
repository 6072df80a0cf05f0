"""A run as a player posts it, checked for everything that needs no replay."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.arcade.games import GAMES, MAX_TICKS, Game
from app.arcade.tickets import Ticket
from app.web.errors import RefusalError

MAX_SCORE = 2**31 - 1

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
        return cls(ticket, score, _read_inputs(GAMES[ticket.game], body.get("inputs")))


def _read_inputs(game: Game, inputs: object) -> Inputs:
    limits = {"tick": MAX_TICKS - 1, **game.input_limits}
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
