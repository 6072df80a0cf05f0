import pytest

from app.world import WorldError, load_world
from app.world.proof import audit
from tests.worlds import HEAD, VAULT, write_world

HEAD_2 = HEAD.replace("format = 1", "format = 2")
HOTSPOT = "[[views.hall-1.hotspots]]\n"
UNFINISHED = [
    f'{HOTSPOT}label = "Open"\ngo = "nowhere"\ncolour = 1\n',
    f'{HOTSPOT}label = "Open"\nuse = "key"\ncode = "1"\n',
    f'{HOTSPOT}label = "Open"\npuzzle = "box"\n[puzzles.box]\nkind = "order"\nanswer = ["a"]\n',
]


@pytest.mark.parametrize("lines", UNFINISHED)
def test_a_draft_with_a_mistake_is_left_out_and_reported_once(tmp_path, lines):
    file = write_world(tmp_path, VAULT + lines, HEAD_2)
    with pytest.raises(WorldError) as refusal:
        load_world(file)

    write_world(tmp_path, f"{VAULT}{lines}draft = true\n", HEAD_2)
    assert load_world(file).scenes["hall-1"].hotspots == ()
    assert len(audit(file).problems) == str(refusal.value).count("world.toml:")


def test_a_hotspot_with_only_an_area_does_not_stop_the_world(tmp_path):
    file = write_world(tmp_path, f"{VAULT}{HOTSPOT}area = [1, 1, 9, 9]", HEAD_2)
    assert load_world(file).scenes["hall-1"].hotspots == ()
    assert "There is no label" in audit(file).problems[0]


def test_a_draft_with_no_mistake_is_played(tmp_path):
    file = write_world(tmp_path, f'{VAULT}{HOTSPOT}label = "Wait"\ndraft = true', HEAD_2)
    assert [each.id for each in load_world(file).scenes["hall-1"].hotspots] == ["wait"]
