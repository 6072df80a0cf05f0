"""A tour's addresses and links outlast what its author does in the editor."""

import re

import pytest
from PIL import Image, ImageCms

from app.world.chart import Chart
from tests.editor.conftest import HEAD_2
from tests.worlds import write_world

TOUR = """
[views.hall-1]
picture = "hall.jpg"
text = "See [the **yard**](#yard-1) and [the door](#hall-2), or [write](mailto:a@example.org)."
forward = "yard-1"

[views.hall-2]
picture = "door.jpg"

[views.yard-1]
picture = "yard.jpg"
back = "hall-1"
"""


@pytest.fixture
def file(tmp_path):
    return write_world(tmp_path / "world", TOUR, HEAD_2)


@pytest.mark.parametrize(
    ("slug", "fields", "is_tour"),
    [
        ("ending", {"title": "Well done"}, True),
        ("door", {"label": "Unlock", "key": "Key", "key_in": "hall-1"}, True),
        ("ending", {"title": "Well done", "tour": False}, False),
        ("door", {"label": "Unlock", "key": "Key", "key_in": "hall-1", "tour": False}, False),
    ],
)
def test_a_tour_that_gains_an_ending_stays_one_unless_its_author_says(tab, slug, fields, is_tour):
    tab.make(slug, ["views", "yard-1"], **fields)
    assert tab.world.endings
    assert tab.world.is_tour == is_tour


def test_a_link_follows_its_view_and_leaves_its_words_when_that_is_deleted(tab):
    tab.make("ending", ["views", "hall-1"], title="Well done")
    tab.send("move-view", ["views", "hall-2"], {"to": "yard", "before": ""})
    assert tab.world.open_addresses["hall-2"] == "yard-2"
    assert "data-choice='\"hall-2\"'" in tab.client.get("/edit/dialog/pick?kind=link").text
    tab.send("delete", ["views", "yard-2"], True)
    assert tab.world.scenes["hall-1"].looks[0].text == (
        "See [the **yard**](#yard-1) and the door, or [write](mailto:a@example.org)."
    )
    assert 'retired_addresses = ["hall-2"]' in tab.file.read_text()
    assert not tab.problems


def test_links_follow_a_changed_address_in_every_language(tab):
    text = tab.world.scenes["hall-1"].looks[0].text
    tab.send("add-language", ["languages"], "fr")
    tab.send("set", ["languages", "fr", "texts", text], "Voir [la porte](#Hall-2).")
    for typed, written in [("Old door (5%)", "old%20door%20%285%25%29"), ("entrée", "entrée")]:
        tab.send("set", ["views", "hall-2", "address"], typed)
        assert [it.scenes["hall-1"].looks[0].text for it in tab.world.in_each_language] == [
            text.replace("#hall-2", f"#{written}"),
            f"Voir [la porte](#{written}).",
        ]
        assert not tab.problems


def test_a_deleted_close_ups_address_does_not_pass_to_another_of_its_title(tab):
    tab.make("closeup", ["views", "hall-1"], title="Vase", picture="door.jpg")
    assert "vase" in tab.world.open_addresses
    tab.send("delete", ["closeups", "vase"], True)
    tab.make("closeup", ["views", "yard-1"], title="Vase", picture="yard.jpg")
    assert tab.world.open_addresses.keys() - tab.world.views.keys() == {"vase_2"}


def test_a_changed_address_passes_to_no_other_view_unless_it_is_typed_there(tab):
    tab.send("set", ["views", "hall-2", "address"], "door")
    tab.send("move-view", ["views", "hall-2"], {"to": "yard", "before": ""})
    tab.upload("new.jpg")
    tab.send("import", (), {"batch": "batch", "into": "hall"})
    assert tab.world.addresses["hall-2"] == "hall-2b"
    tab.send("set", ["views", "hall-2", "address"], "hall-2")
    assert tab.world.open_addresses["hall-2"] == "hall-2"


def test_an_address_given_up_while_a_tour_is_a_game_passes_to_no_other_view(tab):
    tab.make("ending", ["views", "hall-1"], title="Well done", tour=False)
    tab.send("delete", ["views", "hall-2"], True)
    tab.send("set", ["views", "yard-1", "address"], "garden")
    tab.send("set", ["tour"], True)
    tab.upload("new.jpg")
    tab.send("import", (), {"batch": "batch", "into": "hall"})
    assert tab.world.addresses["hall-2"] == "hall-2b"
    assert 'retired_addresses = ["hall-2", "yard-1"]' in tab.file.read_text()


def test_a_views_field_shows_its_address_and_cannot_be_emptied(tab):
    assert 'value="hall-2" ' in tab.open("views", "hall-2")
    for address in ("door", "hall-2"):
        tab.send("set", ["views", "hall-2", "address"], address)
        refusal = tab.send("set", ["views", "hall-2", "address"], "", status=422)
        assert f"still “{address}”" in refusal["error"]
        assert tab.world.addresses["hall-2"] == address


@pytest.mark.parametrize(("key", "typed"), [("number", 7), ("address", "7"), ("address", "vase")])
def test_a_refusal_names_the_scene_that_has_the_number_or_the_address(tab, key, typed):
    tab.make("closeup", ["views", "hall-1"], title="Vase", picture="door.jpg")
    tab.send("set", ["closeups", "vase", "number"], 7)
    assert "“Vase”" in tab.send("set", ["views", "hall-2", key], typed, status=422)["error"]


def test_a_view_cannot_take_the_address_that_another_has_by_its_name(tab):
    refusal = tab.send("set", ["views", "hall-2", "address"], "Yard-1", status=422)
    assert "already the address of “Yard”" in refusal["error"]
    assert tab.world.open_addresses["yard-1"] == "yard-1"


@pytest.mark.parametrize(("changed_to", "given"), [("", {2, 3, 4}), (1, {1, 3, 4})])
def test_a_changed_number_is_not_given_out_again(tab, changed_to, given):
    for number in (9999, 1 if changed_to == "" else 2, changed_to):
        tab.send("set", ["views", "yard-1", "number"], number)
    tab.send("number-labels")
    assert {*tab.world.numbers.values()} == given


def test_a_close_up_may_have_a_number_for_its_title(tab):
    tab.send("set", ["views", "hall-2", "number"], 12)
    for title in ("12", "1853"):
        tab.make("closeup", ["views", "hall-1"], title=title, picture="door.jpg")
    tab.send("number-labels")
    assert tab.world.numbers["hall-2"] == 12
    assert sorted(tab.world.numbers.values()) == [12, 13, 14, 15, 16]


def test_deleting_a_scene_tells_of_its_links_and_its_label(tab):
    tab.send("set", ["views", "hall-2", "number"], 7)
    question = tab.send("delete", ["views", "hall-2"])["dialog"]
    assert "hall, view 1 › text" in question.lower()
    assert "Number 7" in question


def test_a_trails_labels_are_printed_apart_from_its_answers(tab):
    tab.make("ending", ["views", "yard-1"], title="Well done")
    share = tab.client.get("/edit/dialog/share").text
    assert "/edit/labels" in share
    assert "/edit/sheet" in share
    labels, answers = (
        tab.client.get(f"/edit/{page}?site=example.org/room").text for page in ("labels", "sheet")
    )
    assert ("?at=hall-2" in labels, "Walkthrough" in labels) == (True, False)
    assert ("?at=hall-2" in answers, "Walkthrough" in answers) == (False, True)


def floors_of(world):
    return {it.location: it.floor for floor in Chart(world).floors() for it in floor.spots}


@pytest.mark.parametrize(("moved", "other"), [("hall", "yard"), ("yard", "hall")])
def test_giving_a_location_a_floor_moves_no_other(tab, moved, other):
    tab.send("set", ["locations", moved, "floor"], 1)
    assert floors_of(tab.world) == {moved: 1, other: 0}


@pytest.mark.parametrize(
    ("plan", "is_kept"), [("", False), ("yard.jpg", False), ("door.jpg", True)]
)
def test_a_pin_is_not_carried_to_another_plan(tab, plan, is_kept):
    tab.send("set", ["floors", "0", "plan"], "door.jpg")
    if plan:
        tab.send("set", ["floors", "1", "plan"], plan)
    tab.send("set", ["locations", "yard", "pin"], [20, 30])
    tab.send("set", ["locations", "yard", "floor"], 1)
    assert bool(tab.world.locations["yard"].pin) is is_kept
    tab.send("undo")
    assert tab.world.locations["yard"].pin == (20, 30)


def test_clearing_a_floor_carries_no_pin_to_the_neighbours_plan(tab):
    tab.send("set", ["locations", "yard", "floor"], 1)
    tab.send("set", ["floors", "1", "plan"], "door.jpg")
    tab.send("set", ["locations", "yard", "pin"], [20, 30])
    tab.send("set", ["locations", "yard", "floor"], "")
    assert (floors_of(tab.world)["yard"], tab.world.locations["yard"].pin) == (0, None)


def test_a_pinned_location_stays_on_its_plan_when_its_ways_change(tab):
    tab.send("set", ["floors", "0", "plan"], "door.jpg")
    tab.send("set", ["locations", "yard", "pin"], [20, 30])
    tab.send("set", ["views", "hall-1", "forward"], "")
    tab.send("set", ["views", "yard-1", "back"], "")
    tab.send("set", ["views", "hall-1", "up"], "yard-1")
    assert floors_of(tab.world) == {"hall": 0, "yard": 0}


def test_a_floor_keeps_its_plan_when_the_start_moves_upstairs(tab):
    tab.send("set", ["floors", "0", "plan"], "door.jpg")
    tab.send("set", ["views", "hall-1", "forward"], "")
    tab.send("set", ["views", "yard-1", "back"], "")
    tab.send("set", ["views", "hall-1", "up"], "yard-1")
    tab.send("set", ["start"], "yard-1")
    assert floors_of(tab.world) == {"hall": 0, "yard": 1}


@pytest.mark.parametrize("recipe", ["ending", "door"])
def test_printed_codes_outlast_a_first_ending_unless_the_author_says_otherwise(tab, recipe):
    query = {"at": '["views", "hall-1"]'}
    dialog = tab.client.get(f"/edit/dialog/recipe/{recipe}", query_string=query).text
    assert " checked" in re.search(r'"tour"\].*?(<input[^>]*>)', dialog, re.S)[1]


@pytest.mark.parametrize(("mode", "name"), [("RGB", "wall.jpg"), ("RGBA", "wall.png")])
def test_a_cut_out_keeps_its_photos_colour_profile_and_transparency(tab, mode, name):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    folder = tab.world.views["hall-1"].looks[-1].picture.path.parent
    Image.new(mode, (80, 60)).save(folder / name, icc_profile=profile)
    tab.send("set", ["views", "hall-1", "picture"], name)
    tab.make("closeup", ["views", "hall-1"], title="Vase", area=[10, 10, 50, 50])
    with Image.open(tab.world.scenes["vase"].looks[-1].picture.path) as part:
        assert (part.mode, part.info["icc_profile"]) == (mode, profile)
        assert part.width < 80


def test_a_cut_out_keeps_its_photos_artist_after_the_photo_is_replaced(tab):
    for key, text in {"artist": "The museum", "copyright": "CC BY", "description": "Hall"}.items():
        tab.send("set", ["picture_credits", "hall.jpg", key], text)
    tab.make("closeup", ["views", "hall-1"], title="Vase", area=[10, 10, 50, 50])
    tab.make("closeup", ["views", "yard-1"], title="Pump", area=[10, 10, 50, 50])
    tab.send("set", ["views", "hall-1", "picture"], "door.jpg")
    assert tab.world.picture_credits == {"vase.jpg": ("The museum", "CC BY", "")}
    assert not tab.problems
