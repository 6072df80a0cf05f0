"""A game's map: what it shows, and where it goes."""

import re

import pytest

from app.play import Playthrough
from app.world import State
from tests.room.inn import INN, write_inn
from tests.worlds import Player, app_of, picture_at

NO_WAY = "That place cannot be reached from here."


def player_in(tmp_path, body=INN, save=None):
    player = Player(app_of(write_inn(tmp_path / "world", body).parent).test_client())
    with player.client.session_transaction() as session:
        session.update(save or {})
    return player


@pytest.fixture
def player(tmp_path):
    return player_in(tmp_path)


def atlas(player):
    return (
        player.look(open="map").html.partition('<dialog class="atlas')[2].partition("</dialog")[0]
    )


def places(player):
    """Return whether each place on the map is offered."""
    buttons = re.findall(r'name="go" value="(\w+)"([^>]*)>', atlas(player))
    return {name: "aria-disabled" not in rest for name, rest in buttons}


def go(player, location):
    player.post(go=location)
    return player.look()


def enter_cellar(player):
    code = re.search(r'lettering" role="img" aria-label="(\d+)"', player.do("light").html)[1]
    player.do("forward", ("safe", code))


def test_nothing_unvisited_is_named_drawn_or_reached(player):
    assert places(player) == {"hall": True}
    assert not re.search("Upstairs|Floor -1|The bar|<img", atlas(player))
    assert player.look().html.count('<g transform="translate') == 1
    page = go(player, "bar")
    assert (page.view, NO_WAY in page.html) == ("hall-1", True)
    assert player.do("forward").html.count('<g transform="translate') == 2


def test_a_click_goes_to_another_floor_even_from_a_close_up(player):
    player.do("up", "down", "forward", "menu")
    assert places(player) == {"landing": True, "hall": True, "bar": True}
    assert go(player, "landing").view == "landing-1"


def test_it_opens_a_close_up_only_once_that_has_been_seen(player):
    player.do("forward")
    assert "SCENE" not in atlas(player)
    assert re.search(r'class="things">\s*</div>', atlas(player)), "an unseen one leaves no gap"
    player.do("menu", "back", "back", "up")
    assert re.findall('value="(SCENE [^"]+)"', atlas(player)) == ["SCENE menu"]
    assert go(player, "SCENE menu").view == "menu"
    assert player.do("back").view == "bar-1"


def test_a_kept_scene_leads_back_to_its_place_but_past_no_lock(player):
    enter_cellar(player)
    player.post(keep="")
    [destination] = re.findall('value="(SCENE [^"]+)"', player.look().html)
    assert go(player, "SCENE hall-1").view == "hall-1"
    assert NO_WAY in go(player, destination).html


def test_it_passes_no_lock_but_leaves_by_an_open_way(player):
    enter_cellar(player)
    assert go(player, "hall").view == "hall-1"
    assert places(player)["cellar"] is False
    assert go(player, "cellar").view == "hall-1"


def test_it_takes_a_door_only_while_that_changes_nothing(player):
    player.do("up", "attic", "back")
    assert go(player, "attic").view == "attic-1"
    player.do("refund")
    assert (go(player, "attic").view, player.state.flags) == ("landing-1", set())


def test_an_ending_cannot_be_left_by_the_map(player):
    player.do("forward", "yard", "leave")
    assert go(player, "hall").view == "away"


def test_each_floor_has_its_own_plan_and_name(player):
    player.do("up")
    [plan] = re.findall(r'<img [^>]*src="([^"]+)"', atlas(player))
    assert picture_at(player.client.application, plan) == "upstairs.png"
    assert re.findall("<h3[^>]*>([^<]+)", atlas(player)) == ["Upstairs", "Floor 0"]
    assert plan in player.look().html
    assert plan not in player.do("down").html


def test_a_save_with_no_record_knows_the_start_and_where_it_stands(player, tmp_path):
    saves = player.client.application.extensions["loaded_world"].saves
    older = player_in(tmp_path, save=saves.dump(Playthrough(State("yard-1", values={"wheel": 0}))))
    assert places(older) == {"yard": True, "hall": False}
    older.do("back")
    assert go(older, "hall").view == "hall-1"
    assert "Places visited" not in older.do("forward", "yard", "leave").html


def test_an_edit_never_makes_an_unvisited_place_look_visited(player, tmp_path):
    player.do("forward", "yard", "back", "back")
    new = '[views.shed-1]\npicture = "hall.jpg"\n'
    assert places(player_in(tmp_path, INN + new, player.save)).keys() == {"hall", "bar", "yard"}
    inserted = INN.replace("[views.bar-1]", f"{new}[views.bar-1]")
    assert places(player_in(tmp_path, inserted, player.save)).keys() == {"hall"}


def test_the_end_card_counts_what_was_missed_and_names_only_what_was_seen(player):
    def card(page):
        html = page.html.partition('class="end-card">')[2].partition('data-part="credits"')[0]
        return " ".join(re.sub("<[^>]*>", " ", html).split())

    player.ask_hint(1)
    first = card(player.do("forward", "yard", "leave"))
    assert "Places visited 3 / 6 Closer looks 0 / 1 Items found 0 / 1 The bar Endings" in first
    assert "1 / 2 Another ending, not yet found Empty-handed" in first
    assert re.search(r"I finished Test in 0:\d\d\. Hints used: 1\. Copy Credits Made at the", first)

    player.do("restart")
    player.do("forward", "menu", "back", "back")
    enter_cellar(player)
    second = card(player.do("gold"))
    assert "Closer looks 1 / 1 Items found 1 / 1 Endings found 2 / 2 Rich at last" in second
