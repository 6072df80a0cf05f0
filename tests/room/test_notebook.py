"""The notebook: what it keeps, what it cannot show, and its limits."""

import html
import re
from random import Random

import pytest

from app.play.notebook import MAX_ENTRIES, MAX_NOTE
from app.world.code_marks import FIRST_MARK
from tests.play.test_cookie_size import BROWSER_LIMIT, hoard, japanese
from tests.room.inn import INN, write_inn
from tests.room.museum import write_museum
from tests.worlds import Player, app_of

FULL = "The notebook has no room for that."


@pytest.fixture
def player(tmp_path):
    return Player(app_of(write_inn(tmp_path / "world").parent).test_client())


def entries(player):
    """Return the HTML of each entry, newest first."""
    notebook = player.look().html.partition('data-part="notebook">')[2].partition("</ul>")[0]
    return notebook.split("<li ")[1:]


def lettering(page):
    return re.findall(r'lettering" role="img" aria-label="([^"]*)"', page)


def test_a_scene_stays_as_it_was_seen_with_this_games_code(player):
    player.post(keep="")
    [code] = lettering(player.do("light").html)
    player.do("wheel", "wheel")
    player.post(keep="")
    player.do("light", "wheel", "forward")
    lit, dark = entries(player)
    assert (lettering(lit), lettering(dark)) == ([code, "TWO"], [])
    assert "A bright hall." in lit
    assert "A dark hall." in dark
    assert player.do(("safe", code)).view == "cellar-1"


def test_only_what_is_on_show_can_be_kept(player):
    player.post(keep="cellar-1", view="cellar-1")
    assert entries(player) == []
    player.post(keep="cellar-1")
    assert ["The hall" in each for each in entries(player)] == [True]


def test_a_note_is_plain_text_and_cannot_call_up_a_code(player):
    player.post(note=f" <b>{{code:safe}}</b>\n{chr(FIRST_MARK)}<!--slot reply--> ")
    [note] = entries(player)
    assert ">&lt;b&gt;{code:safe}&lt;/b&gt; &lt;!--slot reply--&gt;</p>" in note


def test_nothing_is_kept_twice_or_torn_out_twice(player):
    for form in [{"note": "one"}, {"keep": ""}, {"note": " "}] * 2:
        player.post(**form)
    kept, _ = entries(player)
    for is_there in [True, False]:
        player.post(tear=re.search(r'name="tear" value="(\w+)"', kept)[1])
        assert ("Torn out" in player.look().html) == is_there
    assert [">one<" in each for each in entries(player)] == [True]
    player.do("restart")
    assert entries(player) == []


def test_past_a_limit_the_note_is_given_back_and_the_rest_stays(player):
    player.post(note="x" * (MAX_NOTE + 1))
    assert FULL in player.look().html
    for number in range(MAX_ENTRIES + 1):
        player.post(note=f"note {number}")
    page = player.look().html
    assert FULL in page
    assert f'name="note" value="note {MAX_ENTRIES}"' in page
    assert len(entries(player)) == MAX_ENTRIES


@pytest.mark.parametrize("flags", [400, 850])
def test_a_full_notebook_leaves_room_for_the_fullest_game(tmp_path, flags):
    player, random = Player(app_of(hoard(tmp_path, flags).parent).test_client()), Random(1)
    for length in [20] * 17 + [3] * 5:
        player.post(note=japanese(random, length))
    kept = entries(player)
    assert kept
    assert FULL in html.unescape(player.look().html)
    assert len(player.post(action="all").headers["Set-Cookie"]) <= BROWSER_LIMIT
    assert (len(player.state.flags), entries(player)) == (flags, kept)


def test_an_edit_takes_away_only_the_scene_that_it_removes(player, tmp_path):
    player.post(keep="")
    player.do("forward", "menu")
    player.post(keep="")
    edited = app_of(write_inn(tmp_path / "world", INN.replace("menu", "bill")).parent)
    later = Player(edited.test_client())
    with later.client.session_transaction() as session:
        session.update(player.save)
    assert ["A dark hall." in each for each in entries(later)] == [True]


def test_a_tour_with_nothing_to_solve_has_no_notebook(tmp_path):
    body = '[views.a-1]\npicture = "a.jpg"\n'
    visitor = Player(app_of(write_museum(tmp_path / "world", body).parent).test_client())
    assert "notebook" not in visitor.look().html.lower()
