"""What a player has done stays done while the author carries on."""

import tomllib

import pytest

from app.editor.changes.fields import set_field
from app.editor.text.document import Document
from app.export.rules_data import outline_data
from app.play import Playthrough, Saves
from app.world import load_world
from app.world.step import apply
from tests.export.support import in_reader
from tests.worlds import HEAD, write_world

HALL = """
[items.key]
[closeups.desk]
picture = "a.jpg"
[views.hall-1]
picture = "a.jpg"
[[views.hall-1.hotspots]]
go = "desk"
[[views.hall-1.hotspots]]
"""
SECOND = ("views", "hall-1", "hotspots", 1)
USED_UP = '\n[[closeups.desk.hotspots]]\nlabel = "Drop"\nuse = "key"\nclear = "key"'


@pytest.fixture
def done_after(tmp_path):
    """Use the second hotspot in one text. Return its flags in the next, and those of that save."""

    def use(text):
        world = load_world(write_world(tmp_path, text, HEAD.replace("format = 1", "format = 2")))
        row = next(it for it in world.rows if it.key_path[2:] == SECOND[2:])
        return world, apply(world, world.start, row)

    def compare(old, new):
        (before, state), (after, expected) = use(old), use(new)
        save = Saves(before).dump(Playthrough(state))
        assert expected.flags
        assert Saves(after).load(save).state.flags == expected.flags
        return after, save

    return compare


@pytest.mark.parametrize(
    "hotspot",
    [
        'label = "Feed"\nsay = "Thanks."\nonce = true',
        'label = "Open"\ncode = "12"\nonce = true',
        'go = "desk"\nonce = true',
    ],
)
def test_a_renamed_hotspot_stays_done(done_after, hotspot):
    text = HALL + hotspot
    document = Document(text.encode(), tomllib.loads(text))
    for label in ("Another name", "A third"):
        set_field(document, (*SECOND, "label"), label)
        done_after(text, document.content().decode())


def test_a_lock_stays_open_when_its_view_is_moved(done_after):
    text = HALL + 'label = "Open"\ncode = "12"\nonce = true'
    moved = text.replace("hall-1", "hall-2").replace("hall-2]\n", 'hall-2]\naddress = "hall-1"\n')
    done_after(text, moved)


@pytest.mark.parametrize("hotspot", ['gives = "key"', 'gives = "key"\ncode = "12"'])
def test_a_prize_stays_won_when_it_can_now_be_used_up(done_after, hotspot):
    assert_export_agrees(*done_after(HALL + hotspot, HALL + hotspot + USED_UP))


@pytest.mark.parametrize(
    ("hotspot", "gain"),
    [
        ('label = "Open"\ncode = "12"\nonce = true', 'set = ["alarm", "lamp"]'),
        ('label = "Open"\ncode = "12"\nonce = true', 'gives = "key"'),
        ('gives = "key"\ncode = "12"', 'set = "alarm"'),
        ('gives = "key"', 'set = "lamp"'),
        ('label = "Pull"\nonce = "pulled"', 'gives = "key"'),
    ],
)
def test_what_is_done_stays_done_and_brings_what_it_has_gained(done_after, hotspot, gain):
    assert_export_agrees(*done_after(HALL + hotspot, f"{HALL}{hotspot}\n{gain}"))


def assert_export_agrees(world, save):
    [[game]] = in_reader("restore", [{"outline": outline_data(world), "tries": [save]}])
    assert game["save"] == Saves(world).dump(Saves(world).load(save))
