"""Who is playing in this request: a lone player with a cookie, or a pupil with a seat."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from flask import Flask, current_app

from app.play import Playthrough
from app.play.store import play
from app.play.turns import Event, Turn
from app.room.cookie_store import CookieStore
from app.room.loaded_world import loaded_world

Slots = Mapping[str, Callable[[], str]]  # each gives the HTML of the slot with its name
# Followed by a hotspot's id in hexadecimal. The slot is empty unless the player fills it.
PASS_SLOT = "pass-"


class Player(Protocol):
    now: int  # on the player's clock, in seconds since 1970

    def play(self, turns: Sequence[Turn]) -> tuple[Playthrough, list[Event]]:
        """Take these turns, if there are any, and keep the result."""

    def slots(self) -> Slots:
        """Return the slots of the room's page that this player fills."""


class LonePlayer:
    def __init__(self) -> None:
        self.now = int(time.time())

    def play(self, turns: Sequence[Turn]) -> tuple[Playthrough, list[Event]]:
        loaded = loaded_world()
        return play(loaded.edition, CookieStore(loaded.saves), turns, self.now)

    def slots(self) -> Slots:
        return {}


def set_players(app: Flask, find_player: Callable[[], Player]) -> None:
    app.extensions["find_player"] = find_player


def has_lone_players(app: Flask) -> bool:
    return "find_player" not in app.extensions


def find_player() -> Player:
    player: Player = current_app.extensions.get("find_player", LonePlayer)()
    return player
