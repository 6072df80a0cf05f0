"""Every refusal is a 4xx that names its cause and stores nothing."""

import json
import sqlite3
import zlib
from contextlib import closing
from datetime import date

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from werkzeug.test import EnvironBuilder, run_wsgi_app

from app import create_app
from app.arcade.referee import Referee
from app.settings import Settings
from tests.arcade.support import HOLD_FIRE, HOUR, play, save, store_of

ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=25)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(ANY_TEXT, inner, max_size=3),
    max_leaves=8,
)
NEARLY_A_LOG = st.lists(st.lists(st.integers(-1, 1500), min_size=2, max_size=3), max_size=4)


@pytest.fixture(scope="module")
def app_settings(tmp_path_factory):
    return Settings(data_dir=tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="module")
def app(app_settings):
    """One app for all of these tests. It answers a crash with 500, as in production."""
    return create_app(app_settings)


@pytest.fixture
def refusal(client, app_store):
    """Post a body, check that nothing was stored, and return the status, field and message."""

    def post(body=None, **options):
        before = list(app_store.newest())
        response = client.post("/api/scores", **(options or {"data": json.dumps(body)}))
        assert list(app_store.newest()) == before
        assert response.json.keys() == {"error", "field"}
        return response.status_code, response.json["field"], response.json["error"]

    return post


@pytest.mark.parametrize("error", [-10, 10])
def test_a_score_that_the_replay_does_not_give(client, clock, refusal, error):
    body = play(client, clock, "invaders", HOLD_FIRE)
    assert refusal({**body, "score": body["score"] + error})[:2] == (422, "score")


def test_an_input_after_the_end_of_the_game(client, clock, refusal):
    body = play(client, clock)
    clock.now += HOUR
    status, field, message = refusal({**body, "inputs": [[215_999, 0, 0]]})
    assert (status, field) == (422, "inputs")
    assert "after the game's end" in message


def test_a_run_longer_than_its_ticket_is_old(client, clock, refusal):
    body = play(client, clock)
    clock.now -= 2.5
    assert refusal(body) == (422, "ticket", "This run lasts longer than its ticket is old.")
    clock.now += 1
    assert client.post("/api/scores", json=body).status_code == 201


@pytest.mark.parametrize("seconds", [10, 20, HOUR])
def test_a_run_refused_after_the_clock_steps_back_is_told_when_to_retry(client, clock, seconds):
    body = play(client, clock)
    clock.now -= seconds
    # Before the replay only the last input's time is known, so a second wait may follow the first.
    statuses = []
    while (answer := client.post("/api/scores", json=body)).status_code != 201 and len(
        statuses
    ) < 3:
        statuses.append(answer.status_code)
        clock.now += int(answer.headers["Retry-After"])
    assert statuses in ([422], [422, 422])


def test_a_wrong_score_is_never_worth_retrying(client, clock):
    body = play(client, clock)
    clock.now -= 10  # No game is that short, so the clock stays after the ticket's time.
    assert "Retry-After" not in client.post("/api/scores", json={**body, "score": 10}).headers


@pytest.mark.parametrize("damage", [b"", b"junk", "text", zlib.compress(b"{"), zlib.compress(b"5")])
def test_a_damaged_stored_log(app, app_settings, client, damage, caplog):
    entry = save(store_of(app), "Ann", 7, day=date(2027, 1, 2))
    with closing(sqlite3.connect(app_settings.database.database)) as connection, connection:
        connection.execute("UPDATE entries SET inputs = ?, progress = ?", [damage, damage])
    response = client.get(f"/api/replays/{entry.id}")
    assert (response.status_code, "damaged" in response.json["error"]) == (410, True)
    assert f"The stored log of score {entry.id} is damaged" in caplog.text
    assert client.get("/api/race?game=defend&day=2027-01-02").json["leader"]["progress"] == [7]


def test_a_log_longer_than_its_ticket_is_old_is_not_even_replayed(
    client, clock, refusal, monkeypatch
):
    body = play(client, clock)
    monkeypatch.delattr(Referee, "replay")
    assert refusal({**body, "inputs": [[100_000, 0, 0]]})[:2] == (422, "ticket")


def test_a_ticket_expires_after_thirty_days(client, clock, refusal):
    issued = clock.now
    body = play(client, clock)
    clock.now = issued + 30 * 24 * HOUR + 1
    assert refusal(body)[:2] == (410, "ticket")
    clock.now -= 1
    assert client.post("/api/scores", json=body).status_code == 201


def test_a_forged_ticket(client, clock, refusal, settings):
    body, other = play(client, clock), play(client, clock, name=None)
    forgeries = [
        play(create_app(settings).test_client(), clock)["ticket"],
        f"{other['ticket'].rpartition('.')[0]}.{body['ticket'].rpartition('.')[2]}",
        client.post("/api/scores", json=other).json["receipt"],
    ]
    for ticket in forgeries:
        assert refusal({**body, "ticket": ticket})[:2] == (400, "ticket")


def test_a_removed_run(client, clock, refusal, app_store):
    body = play(client, clock)
    entry_id = client.post("/api/scores", json=body).json["id"]
    app_store.remove([entry_id])
    assert refusal({**body, "name": "Bo"})[:2] == (410, "ticket")
    assert client.get(f"/api/replays/{entry_id}").status_code == 404


MALFORMED = {
    "ticket": [None, 5, "", ".", "a.b", "é.é", "\ud800.\0", ["x"]],
    "score": [None, False, 0.0, "0", -1, 2**31, 10**400, float("nan"), [0]],
    "name": [5, True, ["Ann"], "", "A\0", "\ud800"],
    "inputs": [
        *(None, {}, "", [1, 2, 3], ["abc"], [[]], [[1, 2]], [[1, 2, 3, 4]], [[1, 2, [3]]]),
        *([[True, 2, 3]], [[1.0, 2, 3]], [[1, "2", 3]], [[1, 2, None]], [[1, 2, float("inf")]]),
        *([[-1, 2, 3]], [[216_000, 2, 3]], [[1, 901, 3]], [[1, 2, -1]], [[1, 2, 10**400]]),
        *([[5, 0, 0], [5, 1, 1]], [[5, 0, 0], [4, 1, 1]]),
    ],
}


@pytest.mark.parametrize("field", MALFORMED)
def test_a_malformed_or_missing_field(client, clock, refusal, field):
    body = play(client, clock)
    for value in MALFORMED[field]:
        assert refusal({**body, field: value})[:2] == (400, field), value
    del body[field]
    assert refusal(body)[:2] == (400, field)


def test_a_fault_in_a_log_is_placed(client, clock, refusal):
    body = {**play(client, clock, "invaders"), "inputs": [[0, 7], [1, 8]]}
    assert refusal(body)[2] == "In inputs[1], buttons must be a whole number from 0 to 7."


@pytest.mark.parametrize(
    "data",
    [b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"a=1", b"[" * 500_000, b"9" * 500_000],
    ids=lambda data: repr(data[:4]),
)
def test_a_body_that_is_not_a_json_object(refusal, data):
    assert refusal(data=data)[:2] == (400, None)


def test_a_body_over_the_limit(client, clock, refusal):
    largest = json.dumps(play(client, clock)).ljust(1024 * 1024)
    assert refusal(data=largest + " ") == (
        413,
        None,
        "The request's body is over the limit of 1 MiB.",
    )
    assert client.post("/api/scores", data=largest).status_code == 201


@pytest.mark.parametrize("game", [None, "", "chess", "../engine", ["defend"], {}])
def test_a_ticket_for_an_unknown_game(client, game):
    response = client.post("/api/runs", json={"game": game})
    assert (response.status_code, response.json["field"]) == (400, "game")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("game", ""), ("game", "chess"), ("period", "week"), ("rules", "0"), ("rules", "99")),
        *(("day", day) for day in ("2027-01-16", "2027-02-30", "9999-12-31", "soon")),
        *(("page", page) for page in ("0", "-1", "1.5", "²", "1000001", "9" * 30)),
    ],
)
def test_a_bad_parameter(client, field, value):
    response = client.get("/api/scores", query_string={"game": "defend", field: value})
    assert (response.status_code, response.json["field"]) == (400, field)


@pytest.mark.parametrize("path", ["/replay/", "/api/replays/"])
def test_a_replay_that_does_not_exist(client, path):
    for entry_id in ("0", "9999", "-1", "x", "9" * 18, "9" * 19, "9" * 5000):
        assert client.get(path + entry_id).status_code == 404


def test_no_body_causes_a_server_error(app, client, clock):
    body = play(client, clock)
    values = {
        "ticket": ANY_JSON | ANY_TEXT.map(lambda tail: body["ticket"] + tail),
        "name": ANY_JSON | ANY_TEXT,
        "score": ANY_JSON,
        "inputs": ANY_JSON | NEARLY_A_LOG,
    }

    @hypothesis_settings(max_examples=200)
    @given(st.sampled_from(list(values)).flatmap(lambda key: st.tuples(st.just(key), values[key])))
    def post_with(change):
        # A ticket of its own, or all but the first would be answered as repeats.
        ticket = client.post("/api/runs", json={"game": "defend"}).json["ticket"]
        clock.now += HOUR
        changed = json.dumps(dict([*{**body, "ticket": ticket}.items(), change]))
        newest = next(store_of(app).newest(), None)
        response = client.post("/api/scores", data=changed)
        assert response.status_code < 500
        assert (next(store_of(app).newest(), None) != newest) == (response.status_code == 201)

    post_with()

    @given(st.sampled_from(["/api/runs", "/api/scores"]), st.binary() | ANY_JSON.map(json.dumps))
    def post_anything(path, data):
        assert client.post(path, data=data).status_code == 400

    post_anything()


def test_no_address_or_header_causes_a_server_error(client):
    paths = ["/", "/api/", "/api/scores", "/scores", "/replay/", "/api/replays/", "/static/"]
    paths += ["/api/race", "/defend"]
    text = st.text(max_size=12)
    value = text | st.integers().map(str) | st.sampled_from(["defend", "day", "race", "1"])
    headers = ["Host", "Origin", "Range", "If-None-Match", "Accept-Encoding", "Content-Type"]
    header_value = st.text(st.characters(min_codepoint=32, max_codepoint=255), max_size=12)

    @hypothesis_settings(max_examples=300)
    @given(
        st.sampled_from(["GET", "GET", "HEAD", "POST", "DELETE"]),
        st.sampled_from([*paths, "/static/css/site.css"]),
        st.just("") | value,
        st.dictionaries(
            st.sampled_from(["game", "period", "page", "rules", "day", "entry", "race"]), value
        ),
        st.dictionaries(st.sampled_from(headers), header_value, max_size=2),
    )
    def request(method, path, tail, query, headers):
        # Set past the test client, which would refuse or tidy some of these itself.
        raw = {f"HTTP_{name.upper().replace('-', '_')}": text for name, text in headers.items()}
        raw["PATH_INFO"] = (path + tail).encode().decode("latin-1")
        builder = EnvironBuilder(method=method, query_string=query, environ_overrides=raw)
        _, status, _ = run_wsgi_app(client.application, builder.get_environ(), buffered=True)
        assert int(status[:3]) < 500

    request()
