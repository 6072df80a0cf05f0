"""The committed pictures agree with their catalogue."""

import json

import pytest
from PIL import Image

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
