"""The list of games and of their versions. The rules themselves are JavaScript.

The world's core imports this module too, so it imports no Flask.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from app.language import translatable

TICKS_PER_SECOND = 60


@dataclass(frozen=True)
class Version:
    """What a log may hold under one version of a game's rules."""

    # The values that follow the tick in an input, each with the highest that it may be.
    input_limits: Mapping[str, int]
    max_ticks: int = 60 * 60 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    # Version 1 comes first. Each has a folder, static/js/GAME/rules/vN/.
    versions: tuple[Version, ...]

    @property
    def rules(self) -> int:
        """The number of the newest version, which new games are played under."""
        return len(self.versions)

    def version(self, rules: int) -> Version:
        return self.versions[rules - 1]


GAMES = {
    game.name: game
    for game in (
        Game("defend", translatable("Defend"), (Version({"x": 900, "y": 900}),)),
        Game("invaders", translatable("Invaders"), (Version({"buttons": 7}),)),
    )
}
