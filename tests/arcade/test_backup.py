"""The backup and restore commands of docs/deployment.md, run as they are written."""

import re
import sqlite3
import subprocess
from contextlib import closing

import pytest

from app import create_app
from tests.arcade.support import board, save, store_of
from tests.support import ROOT, program


def documented(settings, programs):
    page = (ROOT / "docs/deployment.md").read_text("utf-8")
    page = page.replace("/var/lib/room587", str(settings.data_dir))
    return re.findall(rf"^sudo -u \w+ ((?:{programs}) .*)", page, re.MULTILINE)


def check_round_trip(settings, programs, environment=None):
    backup, restore = documented(settings, programs)

    def run(command):
        subprocess.run(command, shell=True, check=True, cwd=settings.data_dir, env=environment)

    store = store_of(create_app(settings))
    kept = save(store, "Kept", 5, inputs=[[1, 2, 3]])
    run(backup)
    store.remove([kept.id])
    save(store, "Later", 9)
    run(restore)

    store = store_of(create_app(settings))
    save(store, "Next", 1)
    assert board(store) == [("Kept", 5), ("Next", 1)]
    assert store.replay(kept.id).inputs == [[1, 2, 3]]


def test_sqlite(settings):
    program("sqlite3", hint="`apt install sqlite3`")
    check_round_trip(settings, "sqlite3")


def test_the_sqlite_backup_waits_for_a_lock(app, settings):
    program("sqlite3", hint="`apt install sqlite3`")
    backup, _ = documented(settings, "sqlite3")
    with closing(sqlite3.connect(settings.database.database)) as server:
        # The server holds such a lock for a moment whenever its last connection closes.
        server.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        process = subprocess.Popen(backup, shell=True)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
    assert process.wait() == 0


def test_postgresql(postgres_settings, postgres):
    check_round_trip(postgres_settings, "pg_dump|pg_restore", postgres.environment)
