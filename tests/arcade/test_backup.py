"""The backup and restore commands of docs/deployment.md, run as they are written."""

import re
import subprocess

from app import create_app
from tests.arcade.support import board, save, store_of
from tests.support import ROOT, program


def check_round_trip(settings, programs, environment=None):
    page = (ROOT / "docs/deployment.md").read_text("utf-8")
    backup, restore = re.findall(rf"^sudo -u \w+ ((?:{programs}) .*)", page, re.MULTILINE)

    def run(command):
        command = command.replace("/var/lib/room587", str(settings.data_dir))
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


def test_postgresql(postgres_settings, postgres):
    check_round_trip(postgres_settings, "pg_dump|pg_restore", postgres.environment)
