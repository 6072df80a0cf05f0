"""The committed pictures agree with their catalogue."""

import json

import pytest
from PIL import Image

from art.sprites.sets import SETS
from tests.support import ROOT

FOLDER = ROOT / "app/static/sprites"
CATALOGUE = json.loads((FOLDER / "sheets.json").read_text())


def test_the_catalogue_lists_every_picture():
    files = {sheet["file"] for sheet in CATALOGUE.values()}
    assert files == {path.name for path in FOLDER.glob("*.webp")}


@pytest.mark.parametrize("name", [name for name in CATALOGUE if CATALOGUE[name]["frames"] > 1])
def test_every_sequence_moves_and_every_frame_is_used(name):
    sheet = CATALOGUE[name]
    strip = Image.open(FOLDER / sheet["file"])
    width, rest = divmod(strip.width, sheet["frames"])
    assert rest == 0
    used = set()
    for order, _ticks in sheet["sequences"].values():
        frames = set(map(int, order.split("-")))
        cells = [strip.crop((i * width, 0, (i + 1) * width, strip.height)) for i in frames]
        assert len({cell.tobytes() for cell in cells}) > 1
        used |= frames
    assert used == set(range(sheet["frames"]))


@pytest.mark.parametrize("name", SETS)
def test_a_set_agrees_with_the_catalogue_and_previews_every_frame(name):
    entries = json.loads((FOLDER / f"sets/{name}.json").read_text())
    previews = Image.open(FOLDER / f"sets/{name}.webp")
    assert list(entries) == SETS[name]
    for sheet, entry in entries.items():
        assert entry.items() >= CATALOGUE[sheet].items()
        size = (entry["width"] * entry["frames"], entry["height"])
        assert Image.open(FOLDER / "1x" / entry["file"]).size == size
        assert Image.open(FOLDER / entry["file"]).size == (2 * size[0], 2 * size[1])

        preview = entry["preview"]
        width, height = (entry[side] * preview["density"] for side in ("width", "height"))
        assert width % 1 == height % 1 == 0
        for place, _ in enumerate(range(0, entry["frames"], preview["frameStep"])):
            left, top = preview["left"] + place * width, preview["top"]
            assert left + width <= previews.width
            assert previews.crop((left, top, left + width, top + height)).getbbox()
