"""The saves beside this file were written by the last release's own code, and are never edited.

`cookies-format-2.json` has its cookies. `export-saves.json` has what its exports kept in the
browser, in a file and in a SCORM course.
"""

import html
import json
import re
import time
import tomllib
from functools import cache
from pathlib import Path

import pytest

from app import create_app
from app.authoring.example import EXAMPLE
from app.export.rules_data import outline_data
from app.play import Saves
from app.settings import Settings
from app.world import load_world, world_file
from app.world.load import build_world
from app.world.problems import Problems
from tests.export.support import grade, in_course, in_reader, plain, report
from tests.worlds import Player

HERE = Path(__file__).parent
COOKIES = json.loads((HERE / "cookies-format-2.json").read_text("utf-8"))
EXPORTS = json.loads((HERE / "export-saves.json").read_text("utf-8"))
FOLDERS = {"hotel": None, "example": EXAMPLE}
LOST_FLAG, LOST_VALUE = "seen-clock", "aim"


@cache
def world_of(name):
    return load_world(world_file(FOLDERS[name]))


@cache
def edited_hotel():
    """The hotel with one flag and one value gone, and a new flag, value, view and ending."""
    text = world_file(None).read_text("utf-8")
    data = tomllib.loads(re.sub(rf"\b({LOST_FLAG}|{LOST_VALUE})\b", r"\1-2", text))
    picture = data["views"]["1-1"]["picture"]
    data["views"]["annexe-1"] = {"picture": picture}
    data["endings"]["sunk"] = {"picture": picture}
    world = build_world(data, Problems(world_file(None)))
    assert LOST_FLAG not in world.settable_flags()
    assert LOST_VALUE not in world.values
    return world


def state_of(sample, world, is_edited=False):
    """Return all that a sample holds. A value that is newer than the sample is as at the start."""
    lost = {LOST_FLAG, LOST_VALUE} if is_edited else set()
    values = {name: number for name, number in sample["values"].items() if name not in lost}
    return {
        "view": sample["view"],
        "closeup": sample["closeup"],
        "flags": sorted(set(sample["flags"]) - lost),
        "values": dict(world.start.values) | values,
    }


def worlds_for(sample):
    yield world_of(sample["world"]), False
    if sample["world"] == "hotel":
        yield edited_hotel(), True


@pytest.fixture(scope="module")
def apps(tmp_path_factory):
    data_dir = tmp_path_factory.mktemp("data")
    return {
        name: create_app(Settings(data_dir, "a sample key", world=folder))
        for name, folder in FOLDERS.items()
    }


@pytest.mark.parametrize("sample", COOKIES.values(), ids=COOKIES)
def test_a_format_2_cookie_opens_whole(apps, sample, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: sample["time"])
    app = apps[sample["world"]]
    player = Player(app.test_client())
    player.client.set_cookie(app.config["SESSION_COOKIE_NAME"], sample["cookie"])

    for world, is_edited in worlds_for(sample):
        state, progress = Saves(world).load(player.save)
        assert plain(state) == state_of(sample, world, is_edited)
        assert sorted(progress.endings) == sample["endings"]
        assert progress.seconds_taken(sample["time"]) == sample["seconds"]
        for name in ("hints", "wrong_tries", "hint_level", "entry"):
            assert getattr(progress, name) == sample[name]

    page = player.look()
    assert page.view == (sample["closeup"] or sample["view"])
    assert ("data-wrong" in page.html) == bool(sample["entry"])
    assert sample["remark"][:25] in html.unescape(page.html)


def test_an_exports_saved_game_and_save_file_open_whole():
    cases, expected = [], []
    for sample in EXPORTS.values():
        assert sample["storage_key"] == f"room587.save:{world_of(sample['world']).id}"
        saves = [json.loads(sample[form]) for form in ("stored", "file")]
        for world, is_edited in worlds_for(sample):
            cases.append({"outline": outline_data(world), "tries": saves})
            expected.append((state_of(sample, world, is_edited), saves))

    for games, (state, saves) in zip(in_reader("restore", cases), expected, strict=True):
        for game, save in zip(games, saves, strict=True):
            assert game["state"] == state
            for key in ("endings", "started", "ended", "hints", "wrongTries", "hintLevel"):
                assert game["progress"][key] == save[key]
            assert game["progress"]["reply"] == save["remark"]


def test_a_courses_data_opens_whole():
    sessions, expected = [], []
    for sample in EXPORTS.values():
        server = {
            "cmi.suspend_data": sample["suspend_data"],
            "cmi.core.lesson_status": sample["status"],
            "cmi.core.score.raw": sample["score"],
        }
        for world, is_edited in worlds_for(sample):
            sessions.append({"world": world, "server": server})
            expected.append((sample, state_of(sample, world, is_edited)))

    for session, (sample, state) in zip(in_course(*sessions), expected, strict=True):
        assert session["opened"]["state"] == state
        for key in ("endings", "started", "ended", "hints", "wrongTries"):
            assert session["opened"]["progress"][key] == json.loads(sample["stored"])[key]
        assert grade(session) == (sample["status"], sample["score"])
        tries = {
            name: [text.count("?"), result] for name, (text, result) in report(session).items()
        }
        assert tries == sample["tries"]
