"""Tiles, within a host's limits, and the licences of whatever else goes out."""

import pytest
from PIL import Image

from app.disk import MEGABYTE
from app.export import detail, widths
from app.export.limits import ITCH
from app.sites.export import export_world
from app.world import load_world
from tests.room.gallery_tour import write_gallery
from tests.worlds import write_world

HEAD = 'format = 2\nid = "scroll"\ntitle = "The scroll"\ngames = false\n'
SCROLL = '[views.hall-1]\npicture = "scroll.jpg"\ntext = "$x^2$"\n'


@pytest.fixture
def scroll(tmp_path):
    file = write_world(tmp_path / "world", SCROLL, HEAD)
    Image.new("RGB", (8000, 100), "tan").save(file.with_name("scroll.jpg"))
    return file


def leave_room_for(monkeypatch, files):
    monkeypatch.setattr(widths, "OWN_FILES", ITCH.max_files - 2 - files)


@pytest.mark.parametrize(
    ("files", "side", "levels", "warning"),
    [
        (168, 256, 4, ""),
        (167, 288, 4, ""),
        (50, 512, 2, ""),
        (7, 2048, 1, ""),
        (6, 1024, 1, "scroll.jpg is 4,000 pixels wide in place of 8,000."),
        (0, 256, 4, "scroll.jpg is 1,600 pixels wide in place of 8,000."),
    ],
)
def test_tiles_grow_before_any_detail_goes(scroll, monkeypatch, files, side, levels, warning):
    leave_room_for(monkeypatch, files)
    chosen = detail.detail_that_fits(load_world(scroll))
    assert (chosen.side, chosen.levels_per_halving) == (side, levels)
    assert bool(chosen.warning) == bool(warning)
    assert warning in chosen.warning
    assert detail.is_cut_to_fit(load_world(scroll)) == (files < 168)


def test_detail_also_gives_way_to_a_hosts_size(scroll, monkeypatch):
    monkeypatch.setattr(detail, "ITCH", ITCH._replace(max_size=detail.OWN_BYTES + MEGABYTE // 8))
    assert "4,000 pixels wide" in detail.detail_that_fits(load_world(scroll)).warning


def test_an_export_says_what_it_left_out_unless_told_to_keep_it(scroll, tmp_path, monkeypatch):
    leave_room_for(monkeypatch, 6)
    [warning] = export_world(scroll, tmp_path / "fitted").warnings
    assert warning.startswith("To fit on itch.io")
    assert len(list(tmp_path.glob("fitted/media/*-*-*-*"))) == 6
    assert export_world(scroll, tmp_path / "full", full_detail=True).warnings == []
    assert len(list(tmp_path.glob("full/media/*-*-*-*"))) == 168
    assert {it.name for it in tmp_path.glob("full/static/**/*.txt")} == {"OFL.txt", "room587.txt"}


def test_the_viewer_goes_out_with_its_licence(tmp_path):
    file = write_gallery(tmp_path / "world")
    Image.new("RGB", (40, 30)).save(file.with_name("painting.jpg"))
    export_world(file, tmp_path / "out")
    licences = {it.name: it.read_text() for it in tmp_path.glob("out/static/**/*.txt")}
    assert licences.keys() == {"pannellum.txt", "room587.txt"}
    assert "Permission is hereby granted" in licences["pannellum.txt"]
