"""`room587 export`: what it writes, what it refuses, and what it leaves alone."""

import zipfile

import pytest
from click.testing import CliRunner

from app.cli import main
from app.disk import MEGABYTE
from app.export import limits
from app.sites.export import export_world
from app.world.proof.budget import Limits
from tests.export.support import contents
from tests.worlds import HEAD, VAULT, write_world

BOTH = pytest.mark.parametrize("name", ["site", "Site.ZIP"])


@pytest.fixture
def world(tmp_path):
    return write_world(tmp_path / "world", VAULT, HEAD + "games = false\n")


def export(*arguments):
    return CliRunner().invoke(main, ["export", *map(str, arguments)])


def edit(world, old, new):
    world.write_text(world.read_text("utf-8").replace(old, new), "utf-8")


def test_a_zip_holds_what_a_folder_does(world, tmp_path):
    result = export(world.parent, tmp_path / "new/site")
    assert result.exit_code == 0, result.output
    assert "index.html to play it" in result.output
    steps = []
    made = export_world(world, tmp_path / "a.zip", on_progress=lambda *step: steps.append(step))

    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == contents(tmp_path / "new/site")
    assert {"index.html", ".nojekyll"} <= zipped.keys()
    assert (made.problems, made.warnings) == ([], [])
    assert steps == sorted(steps)
    assert (steps[0], steps[-1], len(set(steps)) > 10) == ((0, 100), (100, 100), True)


@BOTH
def test_a_world_that_cannot_load_is_refused(world, tmp_path, name):
    edit(world, 'go = "free"', 'go = "fre"')
    result = export(world, tmp_path / "out" / name)
    assert result.exit_code == 1
    assert '"fre"' in result.output
    assert "nothing was exported" in result.output
    assert not (tmp_path / "out").exists()


def test_a_world_that_is_not_there_is_named(tmp_path):
    result = export(tmp_path / "nowhere", tmp_path / "site")
    assert result.exit_code == 1
    assert "nowhere" in result.output


def test_a_game_that_cannot_be_won_is_refused(world, tmp_path):
    edit(world, 'set = "key"', "")
    result = export(world, tmp_path / "site")
    assert result.exit_code == 1
    assert "cannot be won, so nothing was exported" in result.output
    assert "No ending can be reached from the start" in result.output
    assert not (tmp_path / "site").exists()


def test_a_game_that_is_not_proved_is_exported_with_those_words(world, tmp_path, monkeypatch):
    monkeypatch.setattr("app.world.proof.solve.LIMITS", Limits(entries=1))
    result = export(world, tmp_path / "site")
    assert result.exit_code == 0
    assert "Not proved: this game may be impossible to win" in result.output


def test_lesser_problems_are_told_and_stop_nothing(world, tmp_path):
    edit(world, "[items.key]", '[closeups.attic]\npicture = "hall.jpg"\n[items.key]')
    result = export(world, tmp_path / "site")
    assert result.exit_code == 0
    assert "unreachable" in result.output


@pytest.mark.parametrize("name", ["world", "world/hall.jpg", "photos.zip", "text.zip", "dir.zip"])
def test_whatever_is_not_an_export_is_left_alone(world, tmp_path, name):
    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as archive:
        archive.writestr("index.html", "mine")
    (tmp_path / "text.zip").write_text("mine")
    (tmp_path / "dir.zip").mkdir()
    before = contents(tmp_path)
    result = export(world, tmp_path / name)
    assert result.exit_code == 1
    assert "not an earlier export" in result.output
    assert contents(tmp_path) == before


def test_a_new_export_replaces_the_old_one_and_keeps_the_authors_own_files(world, tmp_path):
    site = tmp_path / "site"
    export_world(world, site)
    own = {"CNAME": b"example.org", ".git/HEAD": b"ref", "media/poster.pdf": b"%PDF"}
    for name, content in {**own, ".room587-unfinished-x/left": b""}.items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_bytes(content)
    with (site / "room587-export.txt").open("a") as listed:
        listed.write("../world/hall.jpg\n")

    edit(world, "The hall", "The lobby")
    export_world(world, site)
    export_world(world, tmp_path / "fresh")
    assert contents(site) == contents(tmp_path / "fresh") | own


@BOTH
def test_a_failed_export_leaves_the_earlier_one_whole(world, tmp_path, name):
    out = tmp_path / "out" / name
    export_world(world, out)
    before = contents(out.parent)
    edit(world, "The hall", "The lobby")

    def interrupt(done, total):
        if done > 0.8 * total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export_world(world, out, on_progress=interrupt)
    picture = world.parent / "note.jpg"
    picture.write_bytes(picture.read_bytes()[:2000])
    result = export(world, out)
    assert result.exit_code == 1
    assert "note.jpg" in result.output
    assert contents(out.parent) == before


def test_a_place_that_cannot_be_written_to_gets_a_message(world):
    result = export(world, world / "site")
    assert result.exit_code == 1
    assert "could not be written" in result.output


def test_hosts_that_would_refuse_it_are_named():
    assert limits.warnings([1] * 1000) == []
    assert limits.warnings([1] * 1001) == [
        "itch.io will not take this export: it has more than 1,000 files."
    ]
    assert limits.warnings([150 * MEGABYTE] * 4) == [
        "itch.io will not take this export: it is over 500 MB.",
        "GitHub Pages will not take this export: a file in it is over 100 MB.",
    ]
