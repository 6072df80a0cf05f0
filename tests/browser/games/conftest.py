import itertools
import json
import time

import pytest

from app.arcade import services
from app.arcade.tickets import Ticket
from app.games import GAMES
from tests.browser.games.cabinet import REPLAYS, Cabinet


@pytest.fixture(autouse=True)
def _tickets_age_quickly(monkeypatch):
    """Games here run faster than real time, so the server's clock leaps whenever it is read."""
    leaps = itertools.count(step=700)
    monkeypatch.setattr("app.arcade.clock.now", lambda: time.time() + next(leaps))


@pytest.fixture
def cabinet(page):
    return Cabinet(page)


@pytest.fixture
def defend(cabinet):
    return cabinet.open("defend")


@pytest.fixture
def invaders(cabinet):
    return cabinet.open("invaders")


@pytest.fixture
def rows(app):
    """Return every saved score as (name, score), oldest first."""

    def read():
        with app.app_context():
            return [(entry.name, entry.score) for entry in services.current().store.newest()][::-1]

    return read


@pytest.fixture
def post_recording(app, client):
    """Save a recorded run under a name, and return the recording with the server's answer."""

    def post(stem, name):
        run = json.loads((REPLAYS / f"{stem}.json").read_text("utf-8"))
        with app.app_context():
            ticket = Ticket.issue(GAMES[run["game"]])._replace(seed=run["seed"]).signed()
        answer = client.post("/api/scores", json={**run, "ticket": ticket, "name": name})
        assert answer.status_code == 201
        return {**run, **answer.json}

    return post
