import html
import re

import pytest

from app.web.receipts import Receipt, sign_receipt
from app.world import load_world, world_file
from app.world.proof import Guide, audit
from app.world.rules import Action, State
from app.world.step import step
from tests.world.proof.oracle import Oracle
from tests.worlds import TO_THE_CORRIDOR, TO_THE_KEY

HOTEL = load_world(world_file(None))
CODES = re.compile(r"(?<![\w.])(920|463)(?![\w.])")


@pytest.fixture(scope="module")
def found():
    return audit(world_file(None))


@pytest.fixture(scope="module")
def guide():
    return Guide(HOTEL)


@pytest.fixture
def claim(app, player):
    def post_receipt(game, score):
        with app.app_context():
            player.post(action="reward", receipt=sign_receipt(Receipt(game, score)))
        return player.look()

    return post_receipt


def test_the_hotel_has_no_problem_and_can_be_won_from_every_state(found):
    assert found.problems == []
    assert found.proof.can_be_won
    assert found.proof.reachable == HOTEL.scenes.keys()


def test_every_scene_is_described():
    assert all(look.text for scene in HOTEL.scenes.values() for look in scene.looks)


def test_the_door_is_locked(player):
    page = player.do("right", "right", "door")
    assert page.picture == "room-1-3.jpg"
    assert "Locked." in page.html


def test_the_first_ending_needs_no_game(player):
    assert player.do(*TO_THE_CORRIDOR).picture == "ending-corridor.jpg"


def test_no_answer_reaches_the_page_or_the_cookie_before_it_is_found(player):
    secrets = {
        "suitcase-open.jpg": ("catch", "920"),
        "Only the bedside lamp": ("catch", "920"),
        "harbour.jpg": "open",
        "four red bands": "window",
        "lamp-moonlit.jpg": "open",
        "From left to right": "lamp",
        "drawer-open.jpg": ("dials", "463"),
        "ending-corridor.jpg": "key",
        "ending-dawn.jpg": None,
    }
    for action in TO_THE_CORRIDOR:
        exposed = player.look().html + str(player.save)
        assert not CODES.search(exposed)
        assert [secret for secret in secrets if secret in exposed] == []
        secrets = {secret: key for secret, key in secrets.items() if key != action}
        player.do(action)


@pytest.mark.parametrize("path", ["/hotel.toml", "/static/../hotel.toml", "/static/hotel.toml"])
def test_the_world_file_is_not_served(client, path):
    assert client.get(path, follow_redirects=True).status_code == 404


def test_a_wrong_code_says_so_and_opens_nothing(player):
    page = player.do("forward", "forward", "drawer", ("dials", "364"))
    assert page.picture == "drawer.jpg"
    assert "The drawer does not move." in page.html
    assert "The drawer does not move." not in player.do("back").html


@pytest.mark.parametrize("code", ["920", " 9:20 ", "9.20", "9 2 0", "９２０"])
def test_a_code_may_be_typed_in_any_usual_way(player, code):
    assert player.do("forward", "right", "suitcase", ("catch", code)).picture == "suitcase-open.jpg"


def test_the_painting_and_the_telescope_lead_into_the_games(player):
    assert 'href="/defend?from=room"' in player.do("forward", "right", "painting").html
    page = player.do("back", "right", "open", "right", "telescope")
    assert 'href="/invaders?from=room"' in page.html


@pytest.mark.parametrize(("game", "keepsake"), [("defend", "bell"), ("invaders", "star")])
def test_a_checked_score_earns_a_keepsake_from_the_mark_up(player, claim, game, keepsake):
    mark = HOTEL.rewards[game].score
    assert f"asks for a score of {mark}" in claim(game, mark - 1).html
    assert player.save["flags"] == []
    assert f"items/{keepsake}.png" in claim(game, mark).html


def test_a_forged_receipt_earns_nothing(player):
    assert "Set-Cookie" not in player.post(action="reward", receipt="WyJkZWZlbmQiLDk5OV0.x").headers


def test_both_keepsakes_give_the_second_ending(player, claim):
    assert "signal" not in player.do(*TO_THE_KEY, "left", "window").actions
    assert "signal" not in claim("defend", 10_000).actions
    claim("invaders", 10_000)
    page = player.do("signal")
    assert page.picture == "ending-dawn.jpg"
    assert "The end" in page.html
    assert "key" not in player.save["flags"]


def test_a_player_with_both_keepsakes_is_pointed_to_the_window(guide):
    flags = frozenset(["key", "bell", "star"])
    assert "harbour" in guide.hint(State("1-3", flags)).nudge
    assert "towards the window" in HOTEL.scenes["corridor"].look(State("1-1", flags)).text


def test_a_hint_is_first_a_nudge_and_then_the_next_step(player):
    nudge, both = (html.unescape(player.look(hint=level).html) for level in (1, 2))
    assert "The last guest left something to read." in nudge
    assert "Turn right. Go forward" not in nudge
    assert "Turn right. Go forward. Choose “Read the journal”." in both


def test_hints_lead_past_every_clue_in_the_order_of_the_story(guide):
    state, nudges = HOTEL.start, []
    for action in TO_THE_CORRIDOR:
        nudges.append(guide.hint(state).nudge)
        state = step(HOTEL, state, Action(*action) if isinstance(action, tuple) else Action(action))
    topics = ["read", "clock", "digits", "moonlight", "count", "lamp", "backwards", "open", "door"]
    for topic, nudge in zip(topics, dict.fromkeys(nudges), strict=True):
        assert topic in nudge


def test_no_hint_gives_a_code_or_sends_the_player_to_a_game(guide):
    states = [state for state in Oracle(HOTEL).states[::20] if state.scene not in HOTEL.endings]
    for hint in map(guide.hint, states):
        assert not CODES.search(hint.nudge + hint.next_step)
        assert "score" not in hint.next_step.lower()
