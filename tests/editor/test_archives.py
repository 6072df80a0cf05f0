"""A world as one editable file, and the files that are mistaken for one."""

import stat
import zipfile

import pytest
from click.testing import CliRunner

from app.cli import main
from app.world import load_world
from tests.support import zipped


def download(tab, kind="world"):
    return tab.client.get(tab.client.post(f"/edit/share/{kind}").json["address"]).data


@pytest.fixture
def new(open_editor, tmp_path):
    return open_editor(tmp_path / "new" / "world.toml")


def test_the_editable_file_holds_the_world_and_nothing_else(tab, file, new):
    (file.parent / "diary.jpg").write_bytes(b"private")
    packed = download(tab)
    assert b"diary" not in packed
    assert new.client.put("/edit/archive", data=packed).status_code == 200
    assert new.file.read_bytes() == file.read_bytes()
    assert new.world.pictures.keys() == tab.world.pictures.keys()
    assert "whole world" in new.client.put("/edit/archive", data=packed).json["error"]


def test_the_file_of_a_translation_that_is_not_shown_goes_along(open_editor, file, new):
    (file.parent / "tour-fr.mp3").write_bytes(b"French")
    file.write_text(file.read_text() + '[languages.fr.files]\n"replaced.mp3" = "tour-fr.mp3"\n')
    new.client.put("/edit/archive", data=download(open_editor(file)))
    assert (new.file.parent / "tour-fr.mp3").read_bytes() == b"French"


def test_pictures_from_outside_the_folder_go_along(open_editor, file, tmp_path, new):
    (outside := tmp_path / "outside").mkdir()
    for picture in file.parent.glob("*.jpg"):
        picture.rename(outside / picture.name)
    file.write_text('pictures = "../outside"\n' + file.read_text())
    new.client.put("/edit/archive", data=download(open_editor(file)))
    assert all(it.path.is_relative_to(new.file.parent) for it in new.world.pictures.values())


def test_a_zipped_folder_opens_and_a_link_in_it_becomes_a_plain_file(file, new):
    link = zipfile.ZipInfo("Mine/link.jpg")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    files = {f"Mine/{it.name}": it.read_bytes() for it in file.parent.iterdir() if it.is_file()}
    others = {link: "../world/hall.jpg", "Mine/.room587/history": "x", "__MACOSX/Mine/a": ""}
    assert new.client.put("/edit/archive", data=zipped(files | others)).status_code == 200
    assert new.world.title == "Test"
    assert not (new.file.parent / "link.jpg").is_symlink()


@pytest.mark.parametrize(
    ("packed", "words"),
    [
        (zipped({"game/index.html": ""}), "unzip it and open index.html"),
        (zipped({"index.html": "", "imsmanifest.xml": ""}), "SCORM package"),
        (zipped({"a.jpg": ""}), "holds no world"),
        (zipped({"world.toml": "", "../out.jpg": ""}), "leads outside"),
        (zipped({"world.toml": "", "..\\out.jpg": ""}), "leads outside"),
        (zipped({"world.toml": " " * (9 << 20)}), "over the limit"),
        (zipped({"world.toml": "x" * 999})[:-30], "damaged"),
        (b"Just text", "damaged"),
    ],
    ids=range(8),
)
def test_any_other_file_is_told_apart_and_changes_nothing(new, tmp_path, packed, words):
    assert words in new.client.put("/edit/archive", data=packed).json["error"]
    assert not [*tmp_path.rglob("*.jpg"), *tmp_path.rglob("*.toml")]


def test_the_command_unpacks_beside_the_file_and_overwrites_nothing(tab, tmp_path, monkeypatch):
    monkeypatch.setenv("ROOM587_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr("app.web.server.run", lambda *_, **__: None)
    (archive := tmp_path / "world.room587").write_bytes(download(tab))
    command = ["edit", str(archive), "--port", "0", "--no-browser"]
    assert CliRunner().invoke(main, command).exit_code == 0
    assert load_world(tmp_path / "world-2" / "world.toml").title == "Test"
    archive.write_bytes(zipped({"index.html": ""}))
    assert "packed for players" in CliRunner().invoke(main, command).output
    assert not (tmp_path / "world-3").exists()
