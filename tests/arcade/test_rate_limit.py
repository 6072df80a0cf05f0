from dataclasses import replace

import pytest
from sqlalchemy import select
from werkzeug.exceptions import TooManyRequests

from app import create_app
from app.arcade.rate_limit import RateLimit
from app.arcade.schema import post_counts
from tests.arcade.support import at_once, play


@pytest.fixture
def one_a_minute(monkeypatch):
    monkeypatch.setattr("app.arcade.rate_limit.POSTS_PER_MINUTE", 1)


def test_workers_share_a_count_of_600_a_minute(database, clock):
    database.start()
    at_once(lambda limit: [limit.count("192.0.2.1") for _ in range(200)], [RateLimit(database)] * 3)
    clock.now += 59
    with pytest.raises(TooManyRequests):
        RateLimit(database).count("192.0.2.1")
    clock.now += 1
    RateLimit(database).count("192.0.2.1")


def test_old_counters_are_cleared_away(database, clock):
    for address in ("192.0.2.1", "192.0.2.2", "192.0.2.3"):
        RateLimit(database).count(address)
        clock.now += 60
    with database.connect() as connection:
        assert set(connection.scalars(select(post_counts.c.address))) == {"192.0.2.2", "192.0.2.3"}


@pytest.mark.usefixtures("one_a_minute")
def test_a_run_that_met_the_limit_is_saved_after_the_wait(client, clock):
    body = play(client, clock)
    clock.now += 60 - clock.now % 60 + 45
    client.post("/api/scores", json={})
    response = client.post("/api/scores", json=body)
    assert (response.status_code, response.headers["Retry-After"]) == (429, "15")
    assert response.json.keys() == {"error", "field"}
    assert client.post("/api/runs", json={"game": "defend"}).status_code == 201
    clock.now += 15
    assert client.post("/api/scores", json=body).status_code == 201


@pytest.mark.usefixtures("one_a_minute")
@pytest.mark.parametrize(
    ("proxies", "first", "second", "shared"),
    [
        (1, "192.0.2.1", "192.0.2.2", False),
        (1, "2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", True),
        (1, "2001:db8:0:1::1", "2001:db8:0:2::1", False),
        (1, "::ffff:192.0.2.1", "192.0.2.1", True),
        (1, "::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        (1, "nonsense", "\0", True),
        (1, "198.51.100.1, 192.0.2.1", "198.51.100.2, 192.0.2.1", True),
        (2, "198.51.100.1, 192.0.2.1", "198.51.100.2, 192.0.2.1", False),
        (0, "192.0.2.1", "192.0.2.2", True),
    ],
)
def test_who_shares_a_limit(settings, proxies, first, second, shared):
    client = create_app(replace(settings, proxies=proxies)).test_client()
    client.post("/api/scores", headers={"X-Forwarded-For": first})
    response = client.post("/api/scores", headers={"X-Forwarded-For": second})
    assert response.status_code == (429 if shared else 400)
