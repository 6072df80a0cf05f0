"""Migrations, and a database that is down."""

import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import make_url, text

from app import create_app
from app.arcade.store import Store
from app.storage.database import CONNECTIONS, Database
from app.storage.hub_schema import metadata
from tests.arcade.support import play, store_of
from tests.support import ROOT

# Loads everything first and then waits, so that the processes reach the database together.
WORKER = """
import sys
from pathlib import Path
from app.web import data_folder
from app.storage.database import Database
from app.arcade.store import Store
from app.settings import Settings

folder, url, key = sys.argv[1:]
settings = Settings(data_dir=Path(folder), database_url=url, secret_key=key)
database = Database(settings.database)
print("ready", flush=True)
sys.stdin.read()
print(data_folder.prepare(settings), Store(database).can_save())
"""


def test_the_migrations_make_the_schema(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_workers_that_start_together_share_one_key_and_one_migration(either_settings):
    given = (either_settings.data_dir, either_settings.database_url, either_settings.secret_key)
    command = [sys.executable, "-c", WORKER, *(value or "" for value in given)]
    options = {"cwd": ROOT, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        workers = [stack.enter_context(subprocess.Popen(command, **options)) for _ in range(3)]
        assert [worker.stdout.readline() for worker in workers] == ["ready\n"] * 3
        for worker in workers:
            worker.stdin.close()
        [answer] = {worker.stdout.read() for worker in workers}
    assert answer.endswith(" True\n")


def check_outage(client, clock, can_read=False):
    """Check what works and what says that it does not. Return a run that is waiting to be saved."""
    for path in ("/", "/room", "/defend", "/invaders"):
        assert client.get(path).status_code == 200
    body = play(client, clock)
    assert "receipt" in client.post("/api/scores", json={**body, "name": None}).json

    saving = client.post("/api/scores", json=body)
    assert (saving.status_code, saving.headers["Retry-After"]) == (503, "5")
    assert "cannot be reached" in saving.json["error"]
    paths = ("/scores", "/api/scores?game=defend", "/replay/1")
    reads = [client.get(path).status_code for path in paths]
    assert reads == ([200, 200, 404] if can_read else [503] * 3)
    health = client.get("/healthz")
    assert (health.status_code, health.json) == (503, {"status": "degraded", "database": "down"})
    return body


def check_recovery(client, body):
    assert client.post("/api/scores", json=body).status_code == 201
    health = client.get("/healthz")
    assert (health.status_code, health.json) == (200, {"status": "ok", "database": "ok"})


@contextmanager
def stopped(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


def test_postgresql_is_down_at_the_start_and_again_later(postgres, postgres_settings, clock):
    with stopped(postgres):
        client = create_app(postgres_settings).test_client()
        body = check_outage(client, clock)
    check_recovery(client, body)

    with stopped(postgres):
        body = check_outage(client, clock)
    check_recovery(client, body)

    with stopped(postgres):
        body = play(client, clock)
    check_recovery(client, body)


@pytest.mark.usefixtures("postgres")
def test_a_database_that_does_not_answer_holds_up_only_one_request():
    with socket.create_server(("127.0.0.1", 0)) as silent, ThreadPoolExecutor() as pool:
        url = f"postgresql+psycopg://127.0.0.1:{silent.getsockname()[1]}/x?connect_timeout=60"
        store = Store(Database(make_url(url)))
        first = pool.submit(store.can_save)
        with silent.accept()[0]:
            assert not store.can_save()
            assert not first.done()
            silent.close()
        assert not first.result()


def test_a_damaged_sqlite_file_is_left_alone_and_logged_once(settings, clock, caplog):
    settings.data_dir.mkdir()
    file = Path(settings.database.database)
    file.write_text("not a database" * 100)
    client = create_app(settings).test_client()
    body = check_outage(client, clock)
    assert caplog.messages == ["The database is down: file is not a database"]
    assert file.read_text() == "not a database" * 100
    file.unlink()
    check_recovery(client, body)


def test_sqlite_is_locked_by_another_program(settings, clock, monkeypatch):
    monkeypatch.setattr("app.storage.database.SQLITE_OPTIONS", {"timeout": 0.01})
    client = create_app(settings).test_client()
    with closing(sqlite3.connect(settings.database.database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert client.get("/healthz").status_code == 503
        body = check_outage(client, clock, can_read=True)
    check_recovery(client, body)


def test_a_new_sqlite_file_is_private(client, settings):
    assert client.get("/api/scores?game=defend").status_code == 200
    assert (settings.data_dir / "scores.sqlite3").stat().st_mode & 0o077 == 0


def test_a_deleted_sqlite_file_is_made_again_and_swallows_no_score(client, settings, clock):
    assert client.post("/api/scores", json=play(client, clock)).status_code == 201
    for file in settings.data_dir.glob("scores.sqlite3*"):
        file.unlink()
    check_recovery(client, play(client, clock, name="Bo"))
    restarted = store_of(create_app(settings))
    assert [entry.name for entry in restarted.newest()] == ["Bo"]


@contextmanager
def tables_locked(settings):
    with closing(Database(settings.database)) as other, other.connect() as connection:
        connection.execute(text("LOCK TABLE entries, bests, post_counts"))
        yield


def test_postgresql_is_locked_by_another_program(postgres_settings, clock, monkeypatch):
    client = create_app(postgres_settings).test_client()
    with tables_locked(postgres_settings), monkeypatch.context() as patch:
        patch.setattr("app.storage.database.WAIT_SECONDS", 0.01)
        body = check_outage(client, clock)
    check_recovery(client, body)


def test_a_stalled_database_holds_only_some_of_the_threads(postgres_settings, monkeypatch):
    monkeypatch.setattr("app.storage.database.WAIT_SECONDS", 600)
    app = create_app(postgres_settings)
    with ThreadPoolExecutor(CONNECTIONS + 1) as pool, tables_locked(postgres_settings):
        reads = [pool.submit(app.test_client().get, "/scores") for _ in range(CONNECTIONS + 1)]
        assert next(as_completed(reads, timeout=60)).result().status_code == 503
    assert sorted(read.result().status_code for read in reads) == [200] * CONNECTIONS + [503]
