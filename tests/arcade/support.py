"""Runs to post and to store."""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor

from app.arcade.boards import Board
from app.arcade.referee import Referee
from app.arcade.runs import Run
from app.arcade.tickets import Ticket

HOUR = 3600
HOLD_FIRE = [[0, 4]]


class Clock:
    """The arcade's clock, standing still at the start of a minute until a test moves it."""

    def __init__(self, monkeypatch, now=1_800_000_000):
        self.now = now
        monkeypatch.setattr("app.arcade.clock.now", lambda: self.now)


def play(client, clock, game="defend", inputs=(), name="Ann", daily=False):
    """Take a ticket, let the game's time pass, and return the body that the page would post."""
    run = client.post("/api/runs", json={"game": game, "daily": daily}).json
    outcome = Referee().replay(game, run["rules"], run["seed"], list(inputs))
    clock.now += outcome.ticks / 60
    return {"ticket": run["ticket"], "name": name, "score": outcome.score, "inputs": list(inputs)}


def unchecked_run(score, game="defend", rules=1, inputs=(), day=None):
    return Run(Ticket(game, 2**32 - 1, rules, 0, secrets.token_hex(16), day), score, list(inputs))


def save(store, name, score, **options):
    """Put an entry straight into the store, past the referee."""
    return store.save(unchecked_run(score, **options), name)[0]


def board(store, period="all", game="defend", rules=1):
    standings = store.page(Board(game, rules, period)).standings
    return [(standing.name, standing.score) for standing in standings]


def store_of(app):
    return app.extensions["arcade"].store


def at_once(function, arguments):
    """Call the function with each argument, on threads that all start together."""
    start = threading.Barrier(len(arguments))

    def call(argument):
        start.wait()
        return function(argument)

    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(call, arguments))
