"""What release 3.0 stored. Its own code wrote the samples, which are never edited.

`hub-0004.zip` is a hub's data folder, with one world, `editable.room587`, and a class in mid-game.
`hub-0004.json` has its people's cookies, and that world's saved game from an export and a course.
Each saved game has opened the box at the second try, reached the hall and written a note.
"""

import csv
import json
import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest

from app.export.rules_data import outline_data
from app.world import load_world
from tests.export.support import grade, in_course, in_reader, report
from tests.hub.support import PASSWORD, Made, School
from tests.worlds import Page

HERE = Path(__file__).parent
SAMPLE = json.loads((HERE / "hub-0004.json").read_text("utf-8"))
NOTE = "Zoë’s note"


@pytest.fixture
def school(settings, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: SAMPLE["time"])
    monkeypatch.setattr("app.hub.housekeeping.Housekeeper.start_if_due", lambda _: None)
    shutil.unpack_archive(HERE / "hub-0004.zip", settings.data_dir)
    with closing(School(settings)) as school:
        yield school


def returning(school, role):
    person = school.visitor()
    for cookie in SAMPLE["cookies"][role]:
        person.client.set_cookie(**cookie)
    return person


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


def test_accounts_drafts_and_invitations_open_whole(school):
    (colleague := school.visitor()).sign_in("Co-author")
    assert "A draft" in colleague.read("/worlds")
    (world := Made(returning(school, "owner"), SAMPLE["world"])).send("undo")
    assert load_world(world.file).title == "After School"

    (administrator := school.visitor()).sign_in("Administrator")
    assert "Co-author" in administrator.read("/admin")
    (newcomer := school.visitor()).post(SAMPLE["invitation"], name="New", password=PASSWORD)
    assert newcomer.is_signed_in


@pytest.mark.parametrize(("role", "site"), [("player", "link"), ("pupil", "class")])
def test_a_players_and_a_teams_game_open_whole(school, role, site):
    page = returning(school, role).read(f"{SAMPLE[site]}/room")
    assert Page(page).view == "hall-1"
    assert NOTE in page
    assert f"{1 if role == 'player' else 2} of 3 solved" in page


def test_scores_and_a_classs_results_open_whole(school):
    owner = returning(school, "owner")
    [entry] = owner.get(f"{SAMPLE['link']}/api/scores?game=defend").json["scores"]
    assert (entry["name"], entry["score"]) == ("Zoë", SAMPLE["score"])
    for name in ("answers", "results"):
        assert rows_of(owner.get(f"{SAMPLE['teacher']}/{name}.csv").text) == rows_of(SAMPLE[name])


def test_an_editable_file_and_its_exports_saved_games_open_whole(school):
    world = (owner := returning(school, "owner")).new_world()
    owner.client.put(f"{world.editor}/archive", data=(HERE / "editable.room587").read_bytes())
    loaded = load_world(world.file)
    assert [picture.path.exists() for picture in loaded.pictures.values()] == [True] * 5

    [[game]] = in_reader(
        "restore", [{"outline": outline_data(loaded), "tries": [SAMPLE["export"]]}]
    )
    [course] = in_course({"world": loaded, "server": SAMPLE["course"]})
    for opened in (game, course["opened"]):
        assert opened["state"] == {
            "view": "hall-1",
            "closeup": "",
            "flags": ["key", "read", "unlocked"],
            "values": {"rings": 1},
        }
        assert (opened["progress"]["notebook"], opened["progress"]["wrongTries"]) == ([NOTE], 2)
    assert grade(course) == ("incomplete", "8")
    assert report(course)["box"] == ("1935 | 1953", "correct")
