"""A door, an item or an ending is one thing, so an edit reaches all of it."""

import pytest

from app.editor.screens.puzzle_chart import PuzzleChart
from app.world import Action
from app.world.proof import skippable_puzzles
from tests.editor.conftest import HEAD_2
from tests.editor.support import play, shown_texts
from tests.worlds import HEAD, VAULT, write_world

HALL = ("views", "hall-1")
FIRST, SECOND = (*HALL, "hotspots", 0), (*HALL, "hotspots", 1)
LOCK = {"label": "Open", "code": "12", "clue": "A dozen.", "clue_in": "hall-2"}
SOLVE = Action("open", code="12")
HOUSE = """
[locations.hall]
title = "Hall"
[views.hall-1]
picture = "a.jpg"
forward = "study-1"
[views.hall-2]
picture = "a.jpg"
[views.study-1]
picture = "a.jpg"
back = "hall-1"
[views.yard-1]
picture = "a.jpg"
"""


@pytest.fixture
def file(tmp_path):
    return write_world(tmp_path / "world", HOUSE, HEAD_2)


def ways(tab):
    world = tab.world
    pairs = {(min(row.scenes)[:-2], row.go[:-2]) for row in world.rows if row.go in world.views}
    return {(one, other) for one, other in pairs if one != other}


def labels(tab, scene="hall-1"):
    return [*dict.fromkeys(it.label for it in tab.world.scenes[scene].hotspots)]


def test_a_door_that_is_led_elsewhere_goes_there_every_time(tab):
    tab.make("lock", HALL, **LOCK, go="study-1")
    tab.send("set", (*FIRST, "go"), "yard-1")
    assert play(tab, SOLVE).view == play(tab, SOLVE, "back", "open").view == "yard-1"


def test_a_new_door_closes_a_button_that_led_past_it(tab):
    tab.make("join", ("locations", "hall", "yard"), leaving="hall-1", arriving="yard-1")
    tab.make("item", (), title="Key")
    made = tab.make("door", HALL, label="Unlock", use="key", go="yard-1")
    assert labels(tab) == ["Unlock"]
    assert 'value="Unlock"' in made["page"]
    assert ("yard", "hall") in ways(tab)


def test_a_door_that_is_led_elsewhere_closes_the_button_there_and_stays_on_screen(tab):
    tab.make("join", ("locations", "hall", "yard"), leaving="hall-1", arriving="yard-1")
    tab.make("lock", HALL, **LOCK, go="study-1")
    assert 'value="Open"' in tab.send("set", (*SECOND, "go"), "yard-1")["page"]
    assert labels(tab) == ["Open"]


def test_a_deleted_door_leaves_no_way_in_either_direction(tab):
    tab.make("door", HALL, label="Unlock", key_in="hall-2", go="study-1")
    assert "Study › Back leads to" in tab.send("delete", FIRST)["dialog"]
    tab.send("delete", FIRST, True)
    assert (labels(tab), ways(tab)) == ([], set())
    assert "unlock" not in tab.file.read_text().lower()


def test_the_last_door_is_merely_locked_once_every_puzzle_is_solved(tab):
    tab.make("lock", HALL, **LOCK, prize="Key")
    tab.make("lock", HALL, **LOCK | {"label": "Spare"})
    tab.make("door", HALL, label="Unlock", use="key")
    tab.send("need-every-puzzle")
    spare, unlock = Action("spare", code="12"), Action("unlock", item="key")
    assert play(tab, "unlock").remark == "Not yet. 2 puzzles are left."
    assert play(tab, SOLVE, unlock).remark == "Not yet. 1 puzzle is left."
    assert play(tab, SOLVE, spare, "unlock").remark == "It is locked."
    assert play(tab, SOLVE, spare, unlock).closeup == "you-did-it"
    assert skippable_puzzles(tab.world) == []
    [door] = (task for task in PuzzleChart(tab.world).tasks if task.is_ending)
    assert {row.label for row in door.needs} == {"Open", "Spare"}


def test_labels_and_remarks_follow_a_new_title_and_an_authors_own_do_not(tab):
    tab.make("join", ("locations", "hall", "yard"), leaving="hall-1", arriving="yard-1")
    tab.make("pickup", HALL, title="Coin")
    tab.make("closeup", HALL, title="Desk")
    tab.make("lock", HALL, **LOCK, prize="Key")
    tab.send("set", (*SECOND, "say"), "A Coin!")
    for name in (("locations", "yard"), ("items", "coin"), ("closeups", "desk"), ("items", "key")):
        tab.send("set", (*name, "title"), f"New {name[1]}")
    assert labels(tab) == ["Go to New yard", "Take: New coin", "Look closer: New desk", "Open"]
    assert play(tab, SOLVE).remark == "You have found: New key."
    assert play(tab, "take:coin").remark == "A Coin!"
    assert 'placeholder="Take: New coin"' in tab.open(*SECOND)


@pytest.mark.parametrize(
    "command", [("delete", ("items", "key"), True), ("set", (*FIRST, "gives"))]
)
def test_a_puzzle_that_loses_its_prize_stops_announcing_it(tab, command):
    tab.make("lock", HALL, **LOCK, prize="Key")
    tab.send(*command)
    state = play(tab, SOLVE)
    assert (state.remark, "key" in state.flags) == ("That is right!", False)
    assert not tab.world.scenes["hall-1"].hotspots[0].when.holds(state)


def test_a_deleted_item_takes_its_pickup_along(tab):
    tab.make("pickup", HALL, title="Torch")
    tab.send("delete", ("items", "torch"), True)
    assert (labels(tab), "torch" in tab.file.read_text().lower()) == ([], False)


def test_a_prize_with_the_title_of_an_item_is_that_item(tab):
    tab.make("item", (), title="Brass key")
    tab.make("lock", HALL, **LOCK, prize=" brass KEY")
    assert [*tab.world.items] == ["brass-key"]
    assert "brass-key" in play(tab, SOLVE).flags


def test_a_second_new_key_is_another_key(tab):
    for go in ("study-1", "yard-1"):
        tab.make("door", HALL, label="Unlock", go=go)
    assert [it.title for it in tab.world.items.values()] == ["Key", "Key 2"]


def test_a_puzzle_that_ends_the_game_gives_its_prize(tab):
    tab.make("ending", ("views", "study-1"), title="Won")
    tab.make("lock", HALL, **LOCK, prize="Medal", go="won")
    state = play(tab, SOLVE)
    assert (state.closeup, state.remark) == ("won", "You have found: Medal.")


@pytest.mark.parametrize("way", [(*HALL, "forward"), ("views", "study-1", "back"), FIRST])
def test_removing_a_way_removes_both_directions(tab, way):
    tab.make("join", ("locations", "hall", "yard"), leaving="hall-1", arriving="yard-1")
    tab.send("close-way", way)
    stays = "study" if way == FIRST else "yard"
    assert ways(tab) == {("hall", stays), (stays, "hall")}


def test_removing_a_passage_removes_both_directions(open_editor, tmp_path):
    tab = open_editor(write_world(tmp_path / "vault", VAULT, HEAD_2))
    tab.send("close-way", (*HALL, "forward"))
    assert ways(tab) == set()


@pytest.mark.parametrize("key_path", [("puzzles",), HALL, (*HALL, "up"), (*HALL, "hotspots", 7)])
def test_removing_what_is_no_way_is_refused(tab, key_path):
    assert tab.send("close-way", key_path, status=422)["error"] == "That way is gone."


def test_every_screen_shows_a_file_of_an_unknown_format(tab, file):
    file.write_text(file.read_text().replace("format = 2", "format = 3"))
    for at in ([], HALL, ["locations"], ["locations", "hall"], ["puzzles"], ["items"], ["text"]):
        assert "Cannot be played" in tab.open(*at)


def test_a_hotspot_goes_with_the_fallback_that_is_listed_as_part_of_it(tab, file):
    pair = '[[views.hall-1.hotspots]]\nlabel = "Wick"\nsay = "Hm."\n'
    file.write_text(f'{file.read_text()}{pair}if = "lit"\n{pair}')
    tab.open()
    tab.send("delete", FIRST, True)
    assert labels(tab) == []


def test_only_once_is_a_switch_that_names_a_flag(tab):
    tab.make("remark", HALL, label="Ring", say="Ding.")
    tab.send("set", (*FIRST, "once"), True)
    assert play(tab, "ring").flags == {"ring"}
    assert "Done “Ring”" in tab.open("items")
    tab.send("set", (*FIRST, "once"), False)
    assert play(tab, "ring").flags == set()


def test_what_the_editor_wrote_follows_a_change_of_language(tab):
    tab.make("lock", HALL, **LOCK, clue_picture="a.jpg")
    tab.make("door", HALL, label="Push")
    tab.send("set", ("language",), "de")
    assert {"Nehmen: Schlüssel", "Geschafft!", "Ein Hinweis", "Push"} <= shown_texts(tab.world)


def test_a_file_of_format_1_is_not_edited_until_the_author_agrees_to_upgrade(open_editor, tmp_path):
    tab = open_editor(write_world(tmp_path / "old", VAULT, HEAD))
    before = tab.file.read_bytes()
    for command in (("set", ("title",), "New"), ("delete", ("items", "key"), True)):
        assert "Upgrade this game’s file?" in tab.send(*command)["dialog"]
    assert tab.file.read_bytes() == before
    tab.send("upgrade")
    tab.send("set", ("title",), "New")
    assert (tab.world.format, tab.world.title) == (2, "New")


def test_photos_that_join_a_german_world_bring_no_english(tab):
    tab.send("set", ("language",), "de")
    for name in ("Keller/1-1.jpg", "Keller/1-1b.jpg"):
        tab.upload(name)
    before = shown_texts(tab.world)
    tab.send("import", value={"batch": "batch"})
    assert shown_texts(tab.world) - before == {"Keller", "Umschalten", "Zurückschalten"}


def test_the_hotspots_that_work_a_layer_move_with_it(tab):
    moving = {"title": "It", "picture": "a.jpg", "area": [10, 10, 30, 20]}
    tab.make("drawer", HALL, label="Pull", back="Push", **moving)
    tab.make("wheel", HALL, label="Wind", back="Unwind", **moving)
    tab.send("set", (*HALL, "layers", 0, "to"), [5, 60, 35, 75])
    tab.send("set", (*HALL, "layers", 1, "area"), [50, 40, 90, 80])
    corners = {it.label: [*it.area[0], *it.area[2]] for it in tab.world.scenes["hall-1"].hotspots}
    assert corners == {
        "Pull": [10, 10, 30, 20],
        "Push": [5, 60, 35, 75],
        "Wind": [70, 40, 90, 80],
        "Unwind": [50, 40, 70, 80],
    }


@pytest.mark.parametrize("recipe", ["item", "pickup"])
def test_an_icon_that_is_chosen_for_a_known_item_is_used_or_refused(tab, file, recipe):
    picture = next(file.parent.rglob("a.jpg"))
    picture.with_name("other.jpg").write_bytes(picture.read_bytes())
    tab.make("item", (), title="Rope")
    tab.make(recipe, HALL, title="Rope", picture="a.jpg")
    assert tab.world.items["rope"].picture.name == "a.jpg"
    fields = {"title": "Rope", "picture": "other.jpg"}
    refusal = tab.send("recipe", HALL, {"slug": recipe, "fields": fields}, status=422)
    assert "with another icon" in refusal["error"]
