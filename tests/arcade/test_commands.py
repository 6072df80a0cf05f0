"""`room587 scores`."""

import csv
import io
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from click.testing import CliRunner

from app.cli import main
from tests.arcade.support import board, save


@pytest.fixture
def scores(settings):
    def run(*arguments, **environment):
        environment = {"ROOM587_DATA_DIR": str(settings.data_dir), **environment}
        return CliRunner(env=environment).invoke(
            main, ["scores", *map(str, arguments)], catch_exceptions=False
        )

    return run


def listed(result):
    return [line.split(maxsplit=5)[-1] for line in result.stdout.splitlines()[1:]]


def test_list_shows_the_newest_first(scores, app_store):
    assert scores("list").stderr == "No scores.\n"
    save(app_store, "Zoë Lee", 120)
    save(app_store, "李", 30, game="invaders")
    assert scores("list").stdout.splitlines() == [
        "      ID  SAVED (UTC)       GAME      RACE           SCORE  NAME",
        "       2  2027-01-15 08:00  invaders                    30  李",
        "       1  2027-01-15 08:00  defend                     120  Zoë Lee",
    ]
    assert listed(scores("list", "--game", "Invaders")) == ["李"]
    assert listed(scores("list", "--name", " zoe\u0308  LEE")) == ["Zoë Lee"]
    assert listed(scores("list", "--limit", 0)) == ["李", "Zoë Lee"]
    short = scores("list", "--limit", 1)
    assert listed(short) == ["李"]
    assert "--limit 0 lists all" in short.stderr


def test_list_shows_the_day_of_a_race(scores, app_store):
    save(app_store, "Ann", 120, day=date(2027, 1, 14))
    assert scores("list").stdout.splitlines()[1].endswith("defend    2027-01-14       120  Ann")


def test_remove_takes_ids_or_a_name(scores, app_store):
    for name, score in [("Ann", 9), ("Ann", 5), ("Rude", 7), ("RUDE", 8), ("Rude", 6)]:
        save(app_store, name, score)
    assert scores("remove", 1).stdout.endswith("Ann\nRemoved 1.\n")
    assert scores("remove", "--name", "rude").stdout.endswith("Removed 3.\n")
    assert board(app_store) == [("Ann", 5)]


def test_a_removed_name_is_in_no_file_though_the_server_is_up(scores, settings, app_store):
    with closing(sqlite3.connect(settings.database.database)) as server:
        server.execute("SELECT count(*) FROM entries").fetchall()
        save(app_store, "Petronella", 5)
        assert scores("remove", "--name", "Petronella").stderr == ""
        files = settings.data_dir.glob("scores.*")
        assert [it.name for it in files if b"Petronella" in it.read_bytes()] == []


def test_remove_takes_several_names_and_spares_other_spellings(scores, app_store):
    for name in ("Weiss", "Weiß", "WEIẞ", "Νίκος", "ΝΊΚΟΣ", "Ann"):
        save(app_store, name, 1)
    scores("remove", "--name", "weiss", "--name", "νίκος")
    assert board(app_store) == [("Weiß", 1), ("WEIẞ", 1), ("Ann", 1)]
    assert listed(scores("list", "--name", "weiß", "--name", "ann")) == ["Ann", "WEIẞ", "Weiß"]


@pytest.mark.parametrize("arguments", [["list"], ["remove", "1"]])
def test_a_name_that_the_output_cannot_encode_is_shown_by_number(settings, app_store, arguments):
    save(app_store, "Zoë علي", 1)
    runner = CliRunner("cp1252", env={"ROOM587_DATA_DIR": str(settings.data_dir)})
    result = runner.invoke(main, ["scores", *arguments], catch_exceptions=False)
    assert r"Zoë \u0639\u0644\u064a" in result.stdout


def test_remove_finds_a_name_as_any_device_types_it(scores, app_store):
    for name in ("D'Arcy-Lee", "D’Arcy–Lee", "D´Arcy‑Lee", "D｀Arcy﹘Lee", "DArcy Lee"):
        save(app_store, name, 1)
    scores("remove", "--name", "d'arcy-lee")
    assert board(app_store) == [("DArcy Lee", 1)]


def test_remove_finds_the_names_that_only_look_the_same(scores, app_store):
    for name in ("Rude\u200d", "Ru\u034fde", "Rude\ufe0f", "Rude \U000e0041", "Ｒude", "Rudé"):
        save(app_store, name, 1)
    scores("remove", "--name", "rude")
    assert board(app_store) == [("Rudé", 1)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "either the IDs of scores or --name"),
        ((1, "--name", "Ann"), "either the IDs of scores or --name"),
        ((1, 2), "There is no score 2. Nothing was removed."),
        (("9" * 30,), "not in the range"),
        (("--name", "Bo"), "No score has the name 'Bo'."),
        (("--name", "Ann", "--name", "Bo"), "No score has the name 'Bo'. Nothing was removed."),
        (("--name", " "), "No score has the name ''."),
    ],
)
def test_a_mistaken_removal_loses_nothing(scores, app_store, arguments, message):
    save(app_store, "Ann", 1)
    result = scores("remove", *arguments)
    assert result.exit_code != 0
    assert message in result.stderr
    assert board(app_store) == [("Ann", 1)]


def test_export_keeps_names_as_text(scores, app_store, tmp_path):
    cells = {
        'Zoë, "李"': 'Zoë, "李"',
        "Anne-Marie": "Anne-Marie",
        "=1+1": "'=1+1",
        "+1": "'+1",
        "-1": "'-1",
        "@SUM(A1)": "'@SUM(A1)",
        "＝1": "'＝1",
        "a;=1+1": "a;'=1+1",
    }
    for name in reversed(cells):
        save(app_store, name, 7)
    app_store.remove([save(app_store, "Removed", 1).id])

    printed = scores("export").stdout
    rows = list(csv.DictReader(io.StringIO(printed)))
    assert [row.pop("name") for row in rows] == list(cells.values())
    assert rows[-1] == {
        "id": "1",
        "game": "defend",
        "rules": "1",
        "score": "7",
        "saved_at": "2027-01-15T08:00:00+00:00",
        "race": "",
    }
    scores("export", "--output", tmp_path / "scores.csv")
    assert (tmp_path / "scores.csv").read_text("utf-8") == "\ufeff" + printed
    assert "Cannot write" in scores("export", "-o", tmp_path / "missing/scores.csv").stderr


@pytest.mark.parametrize("arguments", [("list",), ("remove", 1), ("export",)])
def test_a_missing_database_is_named_and_not_made(scores, settings, arguments):
    result = scores(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"There is no database at {settings.database.database}." in result.stderr
    assert not settings.data_dir.exists()


def test_the_commands_reach_postgresql(scores, postgres_settings, caplog):
    url = postgres_settings.database_url
    result = scores("list", ROOM587_DATABASE_URL=url, ROOM587_SECRET_KEY="key")
    assert (result.exit_code, result.stderr) == (0, "No scores.\n")
    result = scores("list", ROOM587_DATABASE_URL=f"{url}/wrong", ROOM587_SECRET_KEY="key")
    assert result.exit_code == 1
    assert "The database is down" in caplog.text
