"""What the server knows about each game. The rules themselves are JavaScript."""

from dataclasses import dataclass

TICKS_PER_SECOND = 60
MAX_TICKS = 60 * 60 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    # The version that new tickets name. Every version from 1 up to it can be replayed.
    rules: int
    # What follows the tick in an input, each with its highest value.
    input_limits: dict[str, int]


GAMES = {
    game.name: game
    for game in (
        Game("defend", "Defend", rules=1, input_limits={"x": 900, "y": 900}),
        Game("invaders", "Invaders", rules=1, input_limits={"buttons": 7}),
    )
}
