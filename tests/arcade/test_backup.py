"""The backup and restore commands of docs/deployment.md, run as they are written."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from app import create_app
from tests.arcade.support import board, save, store_of
from tests.support import ROOT, program


def documented(settings, heading):
    """Return a section's two scripts, to run as this user and beside the data folder."""
    section = (ROOT / "docs/deployment.md").read_text("utf-8").partition(f"### {heading}\n")[2]
    section = re.sub(r"sudo (-u \w+ )?| --owner room587", "", section)
    section = section.replace("/var/lib/room587", str(settings.data_dir))
    section = section.replace("/var/backups", f"{settings.data_dir}-backups")
    section = section.replace("AUTHORIZATION room587", "AUTHORIZATION postgres")
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)[:2]


def run(script, settings, environment=None):
    """Return whether the script succeeded."""
    options = {"cwd": settings.data_dir, "env": environment}
    return subprocess.run(script, shell=True, check=False, **options).returncode == 0


def check_round_trip(settings, heading, break_database, environment=None):
    backup, restore = documented(settings, heading)
    store = store_of(create_app(settings))
    kept = save(store, "Kept", 5, inputs=[[1, 2, 3]])
    assert not run(restore, settings, environment), "there is no backup yet"
    assert run(backup, settings, environment)
    store.remove([kept.id])
    save(store, "Later", 9)
    with break_database():
        assert not run(backup, settings, environment)
    assert run(restore, settings, environment)

    store = store_of(create_app(settings))
    save(store, "Next", 1)
    assert board(store) == [("Kept", 5), ("Next", 1)]
    assert store.replay(kept.id).inputs == [[1, 2, 3]]


@pytest.mark.parametrize("content", [None, b"", b"junk" * 1000], ids=["gone", "empty", "damaged"])
def test_sqlite(settings, content):
    @contextmanager
    def lose():
        shutil.rmtree(settings.data_dir)
        settings.data_dir.mkdir()
        if content is not None:
            Path(settings.database.database).write_bytes(content)
        yield

    program("sqlite3", hint="`apt install sqlite3`")
    check_round_trip(settings, "SQLite", lose)


def test_a_partly_copied_sqlite_backup_replaces_nothing(app, settings):
    program("sqlite3", hint="`apt install sqlite3`")
    backup, restore = documented(settings, "SQLite")
    save(store_of(app), "Kept", 5)
    assert run(backup, settings)
    copy = Path(f"{settings.data_dir}-backups/room587/scores.sqlite3")
    copy.write_bytes(copy.read_bytes()[:-4096] + bytes(4096))
    assert not run(restore, settings)


def test_the_sqlite_backup_waits_for_a_lock(app, settings):
    program("sqlite3", hint="`apt install sqlite3`")
    backup, _ = documented(settings, "SQLite")
    with closing(sqlite3.connect(settings.database.database)) as server:
        # The server holds such a lock for a moment whenever its last connection closes.
        server.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        process = subprocess.Popen(backup, shell=True)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
    assert process.wait() == 0


def test_postgresql(postgres_settings, postgres, monkeypatch):
    environment = postgres.environment

    @contextmanager
    def put_out_of_reach():
        with monkeypatch.context() as patch:
            patch.setitem(environment, "PGHOST", str(postgres_settings.data_dir))
            yield

    check_round_trip(postgres_settings, "PostgreSQL", put_out_of_reach, environment)


def test_a_postgresql_backup_from_before_an_upgrade_can_be_restored(postgres_settings, postgres):
    backup, restore = documented(postgres_settings, "PostgreSQL")
    postgres_settings.data_dir.mkdir(exist_ok=True)
    postgres.load(ROOT / "tests/released/scores-0002-postgresql.sql")
    assert run(backup, postgres_settings, postgres.environment)
    before = list(store_of(create_app(postgres_settings)).newest())
    assert run(restore, postgres_settings, postgres.environment)
    assert list(store_of(create_app(postgres_settings)).newest()) == before != []
