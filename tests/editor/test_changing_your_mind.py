"""Deleting things that move, and things that another tab has open."""

import json
import re
import tomllib

import pytest

from app.world import Action
from tests.editor.support import play

HALL, NOTE = ("views", "hall-1"), ("views", "hall-2")
MOVING = {"title": "The tray", "picture": "hall.jpg", "area": [10, 10, 30, 20]}
LAYER = (*HALL, "layers", 0)


def labels_in_hall(tab):
    return {it.label for it in tab.world.scenes["hall-1"].hotspots}


def append(tab, text):
    tab.file.write_text(f"{tab.file.read_text()}\n{text}\n")
    tab.open()


@pytest.mark.parametrize("slug", ["drawer", "wheel"])
def test_a_deleted_layer_takes_the_hotspots_that_only_move_it(tab, slug):
    tab.make(slug, HALL, label="Pull", back="Push", **MOVING)
    assert "The hall, view 1 › Push" in tab.send("delete", LAYER)["dialog"]
    tab.send("delete", LAYER, True)
    assert labels_in_hall(tab) == set()


def test_a_hotspot_stays_if_it_does_more_or_lies_elsewhere(tab):
    tab.make("drawer", HALL, label="Pull", back="Push", **MOVING)
    tab.send("set", (*HALL, "hotspots", 0, "go"), "vault-1")
    append(tab, '[[views.hall-1.hotspots]]\nlabel = "Bell"\narea = [1, 5, 7, 9]\nset = "the-tray"')
    tab.send("delete", LAYER, True)
    assert labels_in_hall(tab) == {"Pull", "Bell"}


def test_a_drawer_keeps_its_hotspots_when_what_lies_in_it_is_deleted(tab):
    tab.make("drawer", HALL, label="Pull", back="Push", **MOVING)
    drawer = tab.file.read_text().split("[[views.hall-1.layers]]")[1].split("[[")[0]
    append(tab, f"[[views.hall-1.layers]]{drawer}")
    tab.send("delete", (*HALL, "layers", 1), True)
    assert labels_in_hall(tab) == {"Pull", "Push"}


@pytest.mark.parametrize("deleted", [HALL, LAYER, (*HALL, "hotspots", 0)])
def test_deleting_the_last_thing_that_changes_a_value_names_what_waits_for_it(tab, deleted):
    tab.make("wheel", HALL, label="Wind", **MOVING)
    append(tab, '[[views.hall-2.hotspots]]\nlabel = "Peep"\nif = "the-tray = 6"\nsay = "Ah."')
    assert "Peep › Only when the player has" in tab.send("delete", deleted)["dialog"]


def test_a_drawers_flag_is_not_worded_as_an_item(tab):
    tab.make("drawer", HALL, label="Pull", back="Push", **MOVING)
    tab.send("set", (*LAYER, "title"), "The bolt")
    page = tab.open(*HALL)
    assert "Remembers: Moved “The bolt”" in page
    assert "Only with: Moved “The bolt”" in page
    assert "Gives A key" in tab.open("views", "vault-1")


@pytest.mark.parametrize(
    ("shown", "deleted", "is_told"),
    [
        (NOTE, NOTE, True),
        ((*NOTE, "hotspots", 0, "say"), (*NOTE, "hotspots", 0), True),
        (("items", "key"), ("items", "key"), True),
        (("endings", "free"), ("endings", "free"), True),
        (NOTE, (*NOTE, "hotspots", 0), False),
        (HALL, NOTE, False),
    ],
)
def test_a_tab_is_told_once_that_what_it_showed_is_gone(tab, shown, deleted, is_told):
    before = tab.version
    tab.send("delete", deleted, True)
    for since, expected in ((before, is_told), (tab.version, False)):
        page = tab.client.get("/edit", query_string={"at": json.dumps(shown), "since": since})
        assert ("data-gone" in page.text) == expected


@pytest.mark.parametrize("lock", ["", 'code = "1"'])
def test_what_gave_a_deleted_item_still_acts_only_once(tab, lock):
    chest = f'label = "Loot"\ngives = "gem"\nadd = {{ coins = 1 }}\n{lock}'
    append(tab, f"[[views.hall-1.hotspots]]\n{chest}\n[items.gem]\n[values.coins]\nmax = 9")
    loot = Action("loot", code="1") if lock else "loot"
    tab.send("delete", ("items", "gem"), True)
    assert dict(play(tab, loot, loot).values) == {"coins": 1}


def test_a_deleted_puzzles_code_leaves_the_picture_and_its_other_uses_are_named(tab):
    append(
        tab,
        '[[views.hall-1.hotspots]]\nlabel = "Safe"\npuzzle = "safe"\nonce = true\n'
        '[[views.hall-1.hotspots]]\nlabel = "Memo"\nsay = "It begins with {code:safe:1}."\n'
        '[[views.hall-1.layers]]\ntext = "{code:safe}"\narea = [1, 1, 9, 9]\n'
        '[puzzles.safe]\nkind = "dials"\nrandom_code = 3',
    )
    assert "Memo › Says" in tab.send("delete", ("puzzles", "safe"))["dialog"]
    tab.send("delete", ("puzzles", "safe"), True)
    assert not tab.world.scenes["hall-1"].layers
    assert labels_in_hall(tab) == {"Memo"}


def test_deleting_the_only_way_to_a_place_names_it_and_what_lies_beyond(tab):
    tab.make("closeup", HALL, title="The desk")
    tab.make("closeup", ("closeups", "the-desk"), title="The blotter")
    way = (*HALL, "hotspots", 0)
    cut_off = tab.send("delete", way)["dialog"].partition("no way to get to them")[2]
    assert re.findall("<li[^>]*>(.*?)</li>", cut_off) == ["The desk", "The blotter"]
    tab.make("way", NOTE, go="the-desk")
    assert "dialog" not in tab.send("delete", way)


def test_a_tab_stays_with_a_view_that_another_moves(tab):
    before = tab.version
    tab.send("move-view", NOTE, {"to": "hall", "before": "hall-1"})
    query = {"at": json.dumps((*NOTE, "hotspots", 0)), "since": before}
    page = tab.client.get("/edit", query_string=query).text
    assert """data-relocated='["views", "hall-1", "hotspots", 0]'""" in page
    assert "data-gone" not in page


def choice_in(tab, dialog, pattern):
    return json.loads(re.search(pattern, tab.client.get(f"/edit/dialog/{dialog}").text)[1])


def test_a_view_that_was_chosen_in_a_dialog_stays_chosen_when_another_tab_moves_it(tab):
    picked = choice_in(tab, "pick?kind=scene", "data-choice='(.*?)'")
    suggested = choice_in(tab, f"recipe/lock?at={json.dumps(HALL)}", r"value='(\{.*?)'")
    ticked = choice_in(tab, 'recipe/join?at=["locations","hall","vault"]', "choice='(.*?)' checked")
    assert picked == suggested == ticked
    tab.send("move-view", NOTE, {"to": "hall", "before": "hall-1"})
    vault = ("views", "vault-1")
    tab.send("set", (*vault, "left"), picked)
    tab.make("lock", vault, label="Open", code="12", clue="A dozen", clue_in=suggested)
    views = tomllib.loads(tab.file.read_text())["views"]
    assert (views["vault-1"]["left"], views["hall-2"]["picture"]) == ("hall-2", "hall.jpg")
    assert views["hall-2"]["hotspots"][0]["say"] == "A dozen"

    tab.send("delete", ("views", "hall-2"), True)
    assert "Choose again" in tab.send("set", (*vault, "left"), picked, status=422)["error"]


@pytest.mark.parametrize(
    "command",
    [
        ("move-view", NOTE, {"to": "hall", "before": "hall-1"}),
        ("delete", (*NOTE, "hotspots", 0), True),
    ],
)
def test_redo_shows_what_the_step_itself_showed(tab, command):
    shown = tab.send(*command)["address"]
    for _ in range(2):
        assert tab.send("undo")["address"] != shown
        assert tab.send("redo")["address"] == shown


def test_the_plan_of_a_floor_that_has_no_locations_left_can_be_taken_away(tab):
    append(tab, '[floors.3]\nplan = "hall.jpg"')
    assert "Plan of the floor" in tab.open("floors", "3", "plan")
    tab.send("delete", ("floors", "3"))
    assert not tab.world.floors
