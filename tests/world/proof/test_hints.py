import json

import pytest

from app.world import State, load_world
from app.world.proof import Guide, Hint
from app.world.proof.budget import Limits
from tests.worlds import HEAD, VAULT, Player, app_of, write_world

HEAD_2 = HEAD.replace("1", "2")

# A corridor from west-1 to east-1, with a lever at each end. The door needs both.
LEVERS = """
[views.west-1]
picture = "a.jpg"
forward = "a-1"
hotspots = [{ label = "West lever", set = "west" }]
[views.a-1]
picture = "a.jpg"
forward = "b-1"
back = "west-1"
hotspots = [{ label = "Door", if = ["west", "east"], go = "out", nudge = "Try the door." }]
[views.b-1]
picture = "a.jpg"
forward = "east-1"
back = "a-1"
[views.east-1]
picture = "a.jpg"
back = "b-1"
hotspots = [{ label = "East lever", set = "east" }]
[endings.out]
picture = "a.jpg"
hotspots = [{ label = "Return", go = "a-1" }]
"""

# A lens and a book make a map, whose close-up holds a key for the gate.
STUDY = """
flags = ["lens", "book"]
[values.wheel]
max = 7
wrap = true
[views.study-1]
picture = "a.jpg"
hotspots = [
  { label = "Turn the wheel", add = { wheel = 1 } },
  { label = "Unlock the gate", use = "key", if = "wheel = 2", go = "out" },
]
[closeups.map]
picture = "a.jpg"
hotspots = [{ label = "Take the key", set = "key", nudge = "The map is oddly heavy." }]
[endings.out]
picture = "a.jpg"
[items]
lens = { title = "Lens" }
key = { title = "Key" }
map = { title = "Map", examine = "map" }
book = { title = "Book", combinations = [{ with = "lens", set = "map", clear = "book" }] }
"""

# The note explains the curtains, which hide the code of the box and also the way out.
CURTAINS = """
[views.room-1]
picture = "a.jpg"
hotspots = [
  { label = "Read", set = "note" },
  { label = "Curtains", set = "light", clues = "note", nudge = "The note speaks of light." },
  { label = "Wall", if = "light", set = "digits" },
  { label = "Box", code = "12", unless = "opened", set = "opened", clues = ["note", "digits"] },
  { label = "Window", if = ["light", "opened"], go = "out" },
]
[endings.out]
picture = "a.jpg"
"""

DOOR_WITH_TWO_LABELS = """
flags = ["key"]
items.key.title = "Key"
endings.out.picture = "a.jpg"
[views.room-1]
picture = "a.jpg"
hotspots = [
  { id = "door", label = "Rattle the door", unless = "rattled", set = "rattled" },
  { id = "door", label = "Unlock", use = "key", go = "out" },
]
"""


@pytest.fixture
def guide_to(tmp_path):
    return lambda body, head=HEAD: Guide(load_world(write_world(tmp_path, body, head)))


def holding(view, *flags, **rest):
    return State(view, frozenset(flags), **rest)


def test_a_hint_leads_to_the_clue_before_the_lock(guide_to):
    assert guide_to(VAULT).hint(State("vault-1")) == Hint(
        "There is something to read.", "Step back. Turn left. Choose “Read the note”."
    )


def test_a_hint_at_a_lock_keeps_the_code_to_itself(guide_to):
    assert guide_to(VAULT).hint(holding("hall-1", "read")) == Hint(
        "There is more to do at “vault”.",
        "Go forward. Work out the answer, then choose “Open the box”.",
        puzzle="vault-1/dial/1",
    )


def test_a_hint_leads_to_the_nearest_thing_that_is_left_to_do(guide_to):
    guide = guide_to(LEVERS)
    assert guide.hint(State("a-1")).next_step == "Step back. Choose “West lever”."
    assert guide.hint(State("b-1")).next_step == "Go forward. Choose “East lever”."
    far = guide.hint(holding("west-1", "west"))
    assert far == Hint("There is more to do at “east”.", "Go forward 3 times. Choose “East lever”.")


def test_a_long_way_is_told_in_parts(guide_to):
    moves = ["forward", "right"] * 5
    body = "".join(
        f'[views.p{n}-1]\npicture = "a.jpg"\n{move} = "p{n + 1}-1"\n'
        for n, move in enumerate(moves)
    )
    hint = guide_to(body + '[endings.p10-1]\npicture = "a.jpg"').hint(State("p0-1"))
    assert hint.next_step == "Go forward. Turn right. " * 2 + "Go forward. Then ask again."


def test_after_one_ending_hints_lead_to_another(guide_to):
    hatch = '{ label = "Hatch", if = "east", unless = "west", go = "up" }, { label = "East lever"'
    guide = guide_to(
        LEVERS.replace('{ label = "East lever"', hatch) + '[endings.up]\npicture = "a.jpg"'
    )
    state = holding("a-1", "east")
    assert guide.hint(state).next_step.endswith("“Hatch”.")
    assert guide.hint(state, ["up"]).next_step.endswith("“West lever”.")
    assert guide.hint(state, ["up", "out"]) == guide.hint(state)
    assert guide.hint(holding("a-1", "east", closeup="out")).next_step.startswith("Choose “Return”")

    both = holding("a-1", "east", "west")
    assert guide.hint(both, ["out"]).nudge == "Try the door."
    assert guide.hint(State("a-1", both.flags, "out")) == Hint("You have reached an ending.")


def test_hints_combine_examine_turn_and_use(guide_to):
    guide = guide_to(STUDY, HEAD_2)

    def hint(*flags, wheel=2, **rest):
        return guide.hint(holding("study-1", *flags, values={"wheel": wheel}, **rest))

    assert hint("lens", "book").nudge == "Look again at what you are carrying."
    assert hint("lens", "book").next_step in ("Use “Lens” on “Book”.", "Use “Book” on “Lens”.")
    assert hint("map") == Hint(
        "The map is oddly heavy.", "Choose “Map” among your items, then “Examine”."
    )
    assert hint("map", closeup="map").next_step == "Choose “Take the key”."
    assert hint("key", wheel=7).next_step == "Choose “Turn the wheel”."
    assert hint("key", closeup="map").next_step == "Step back. Use “Key” for “Unlock the gate”."


def test_a_game_is_suggested_only_when_there_is_no_other_way(guide_to):
    reward = '[rewards.defend]\nscore = 50\nset = "key"'
    assert "note" in guide_to(VAULT + reward).hint(State("hall-1")).next_step
    no_other_way = VAULT.replace('set = "key"', "") + reward
    assert guide_to(no_other_way).hint(State("hall-1")).next_step == "Score 50 in Defend."


def test_a_game_that_is_needed_waits_until_nothing_else_is_left(guide_to):
    link = '[[views.hall-1.hotspots]]\nlabel = "Insert a coin"\ngame = "defend"\n'
    body = VAULT.replace('if = "key"', 'if = ["key", "medal"]') + link
    guide = guide_to(body + '[rewards.defend]\nscore = 50\nset = "medal"')
    assert "note" in guide.hint(State("hall-1")).next_step
    assert "Open the box" in guide.hint(holding("hall-1", "read")).next_step
    last = guide.hint(holding("hall-1", "read", "key")).next_step
    assert last == "At “The hall”, choose “Insert a coin”. Score 50 in Defend."


def test_the_clue_of_a_solved_puzzle_is_not_asked_for(guide_to):
    guide = guide_to(CURTAINS, HEAD_2)
    assert guide.hint(State("room-1")).next_step == "Choose “Read”."
    assert guide.hint(holding("room-1", "note")).nudge == "The note speaks of light."
    guessed = guide.hint(holding("room-1", "opened"))
    assert guessed == Hint("There is more to do right here.", "Choose “Curtains”.")


def test_a_player_in_a_closeup_is_not_told_to_stay_when_the_next_thing_is_outside(guide_to):
    guide = guide_to(STUDY, HEAD_2)
    hint = guide.hint(holding("study-1", "map", "key", closeup="map", values={"wheel": 0}))
    assert hint.nudge == "There is more to do here. Look around you."
    assert hint.next_step.startswith("Step back.")


def test_a_served_player_is_led_to_a_game_after_a_win_but_not_after_starting_again(tmp_path):
    body = """
    rewards.defend = { score = 50, set = "medal" }
    endings.secret.picture = "a.jpg"
    endings.out = { picture = "a.jpg", hotspots = [{ id = "in", label = "In", go = "room-1" }] }
    [views.room-1]
    picture = "a.jpg"
    hotspots = [
      { id = "door", label = "Door", go = "out", nudge = "Try the door." },
      { label = "Hatch", if = "medal", go = "secret" },
    ]
    """
    player = Player(app_of(write_world(tmp_path / "world", body, HEAD_2).parent).test_client())
    player.do("door", "in")
    assert "One of the games" in player.ask_hint(1).html
    player.do("restart")
    assert "Try the door." in player.ask_hint(1).html


def test_a_hint_names_the_label_that_the_page_shows(guide_to):
    guide = guide_to(DOOR_WITH_TWO_LABELS, HEAD_2)
    assert guide.hint(holding("room-1", "key")).next_step == "Use “Key” for “Rattle the door”."
    assert guide.hint(holding("room-1", "key", "rattled")).next_step == "Use “Key” for “Unlock”."


def test_a_sum_in_a_label_or_a_title_keeps_its_order_in_hints_and_on_the_map(tmp_path):
    written, shown = "חדר 12 - 5", "חדר \u206612 - 5\u2069"
    tour = f'language = "he"\n[locations.a]\ntitle = "{written}"\n[views.a-1]\npicture = "a.jpg"\n'
    game = f'hotspots = [{{ label = "{written}", go = "out" }}]\n[endings.out]\npicture = "a.jpg"'
    game += '\n[views.b-1]\npicture = "a.jpg"\nforward = "a-1"'
    hint = Guide(load_world(write_world(tmp_path / "game", tour + game, HEAD_2))).hint(State("b-1"))
    assert shown in hint.nudge
    assert shown in hint.next_step

    tour += 'forward = "b-1"\n[views.b-1]\npicture = "a.jpg"'
    folder = write_world(tmp_path / "tour", tour, HEAD_2).parent
    assert f"<title>{shown}</title>" in Player(app_of(folder).test_client()).look().html


def test_an_author_can_limit_hints_to_nudges_or_turn_them_off(guide_to):
    nudges = guide_to('hints = "nudges"' + VAULT, HEAD_2)
    assert nudges.hint(State("vault-1")) == Hint("There is something to read.")
    off = guide_to('hints = "off"' + VAULT, HEAD_2)
    assert off.hint(State("vault-1")) == Hint("This world has no hints.")
    assert (nudges.has_hints, off.has_hints, off.is_too_large) == (True, False, False)


def test_hints_are_in_the_worlds_own_words(guide_to):
    guide = guide_to(VAULT + '[phrases]\n"Step back." = "Retreat!"', HEAD_2)
    assert guide.hint(State("vault-1")).next_step.startswith("Retreat! Turn left.")


def test_a_save_from_before_an_edit_still_gets_hints(guide_to):
    guide = guide_to(VAULT + '[views.attic-1]\npicture = "a.jpg"\nforward = "vault-1"')
    assert guide.hint(holding("attic-1", "key")).next_step == "Go forward. Choose “Leave”."


def test_a_stuck_player_is_told_to_start_again(guide_to):
    guide = guide_to(VAULT + '[views.pit-1]\npicture = "a.jpg"')
    assert "Start again" in guide.hint(State("pit-1")).nudge


def test_a_souvenir_in_the_pocket_changes_no_hint(guide_to):
    guide = guide_to(VAULT + '[[views.hall-1.hotspots]]\nlabel = "Take"\nset = "shell"')
    assert guide.hint(holding("vault-1", "shell")) == guide.hint(State("vault-1"))


def test_the_policy_is_plain_data_without_answers(guide_to):
    written = json.dumps(guide_to(VAULT).policy._asdict())
    assert json.loads(written)["endings"].keys() == {"free"}
    assert "1953" not in written


def test_past_the_limits_the_server_says_that_hints_are_off_and_plays_on(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr("app.world.proof.solve.LIMITS", Limits(entries=1))
    app = app_of(
        write_world(tmp_path / "world", VAULT).parent,
    )
    assert "Hints are off" in caplog.text
    assert "forward" in Player(app.test_client()).ask_hint(2).actions
