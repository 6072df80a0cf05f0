"""A world with no ending: its words, its addresses and its map."""

import re

import pytest

from tests.room.museum import MUSEUM, write_museum
from tests.worlds import VAULT, Player, app_of, write_world


@pytest.fixture
def visitor(tmp_path):
    return Player(app_of(write_museum(tmp_path / "world").parent).test_client())


def test_a_tour_does_not_speak_of_playing_or_losing(visitor):
    words = re.sub("<[^>]*>", " ", visitor.look().html)
    assert "The tour will begin afresh" in words
    assert not re.search(r"\b(lose|play|playing|game|Hint)\b", words)


@pytest.mark.parametrize("name", ["ships-2", " Ships-2 ", "attic-1", "compass"])
def test_an_address_opens_at_its_scene_and_the_save_follows(visitor, name):
    assert visitor.look(at=name).view == visitor.look().view == name.strip().lower()


def test_the_home_page_passes_a_labels_address_on(visitor):
    assert visitor.client.get("/?at=compass").location == "/room?at=compass"


def test_a_close_up_opened_by_its_address_stands_in_its_own_view(visitor):
    visitor.look(at="compass")
    assert visitor.do("back").view == "ships-1"


REFUSALS = {
    **dict.fromkeys(["vault-1", "office-1"], "That place cannot be reached from here."),
    **dict.fromkeys(["nowhere-9", "VIEW", "<b>\0"], "Nothing in this tour has that address."),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_an_address_behind_a_lock_or_of_no_scene_leaves_the_visitor_in_place(visitor, name):
    visitor.look(at="ships-2")
    page = visitor.look(at=name)
    assert page.view == "ships-2"
    assert REFUSALS[name] in page.html
    visitor.client.post("/room", query_string={"at": name}, data={"action": "back", "view": name})
    assert visitor.look().view == "ships-2"


def test_an_address_works_once_its_door_is_open_and_keeps_what_was_found(visitor):
    visitor.do("pass")
    assert visitor.look(at="office-1").view == "office-1"
    assert visitor.state.flags == {"pass"}


def test_a_form_acts_where_its_page_stood_and_leads_to_the_next_address(visitor):
    assert 'action="/room?at=hall-1"' in visitor.look().html
    visitor.look(at="attic-1")
    response = visitor.client.post("/room?at=hall-1", data={"action": "forward", "view": "hall-1"})
    assert response.location == "/room?at=ships-1"


def test_a_remark_outlasts_the_redirect_but_not_a_journey(visitor):
    visitor.do("pass")
    assert "Welcome aboard" in visitor.look(at="hall-1").html
    assert "Welcome aboard" not in visitor.look(at="ships-1").html


def test_a_game_has_no_addresses_and_no_links_on_its_map(tmp_path):
    player = Player(app_of(write_world(tmp_path / "world", VAULT).parent).test_client())
    assert player.look(at="vault-1").html == player.look().html
    assert "?at=" not in player.look().html


def test_the_map_has_every_floor_and_keeps_the_heading_where_it_can(visitor):
    places = re.findall(r'name="go" value="(\w+)"', visitor.look(at="hall-2", open="map").html)
    assert set(places) == {"hall", "ships", "office", "vault", "attic"}
    for place, view in [("ships", "ships-2"), ("vault", "ships-2"), ("attic", "attic-1")]:
        visitor.post(go=place)
        assert visitor.look().view == view


def test_a_picture_is_credited_while_it_is_on_show(tmp_path):
    body = MUSEUM + '[picture_credits."lamp.jpg"]\nartist = "Bo"\n'
    visitor = Player(app_of(write_museum(tmp_path / "world", body).parent).test_client())
    credited = re.compile("Picture: ([^<]*)")
    assert credited.findall(visitor.look().html) == ["Ann &lt;Lee&gt; · CC BY 4.0"]
    assert credited.findall(visitor.do("pass").html) == ["Ann &lt;Lee&gt; · CC BY 4.0", "Bo"]
    assert credited.findall(visitor.do("forward").html) == []
