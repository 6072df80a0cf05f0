import pytest

from app.world import State, load_world
from app.world.hints import Guide, Hint
from tests.worlds import VAULT, write_world


@pytest.fixture
def guide_to(tmp_path):
    return lambda body, **limits: Guide(load_world(write_world(tmp_path, body)), **limits)


def test_a_hint_leads_to_the_clue_before_the_lock(guide_to):
    assert guide_to(VAULT).hint(State("vault-1")) == Hint(
        "There is something to read.", "Step back, turn left, then choose “Read the note”."
    )


def test_a_hint_at_a_lock_keeps_the_code_to_itself(guide_to):
    assert guide_to(VAULT).hint(State("hall-1", frozenset(["read"]))) == Hint(
        "There is more to do at “vault”.",
        "Go forward, then enter the code and choose “Open the box”.",
    )


def test_a_game_is_suggested_only_when_there_is_no_other_way(guide_to):
    reward = '[rewards.defend]\nscore = 50\nset = "key"'
    assert "note" in guide_to(VAULT + reward).hint(State("hall-1")).next_step
    no_other_way = VAULT.replace('set = "key"', "") + reward
    assert "score 50 in defend" in guide_to(no_other_way).hint(State("hall-1")).next_step.lower()


def test_a_save_from_before_an_edit_still_gets_hints(guide_to):
    guide = guide_to(VAULT + '[views.attic-1]\npicture = "a.jpg"\nforward = "vault-1"')
    hint = guide.hint(State("attic-1", frozenset(["key"])))
    assert hint.next_step == "Go forward, then choose “Leave”."


def test_a_stuck_player_is_told_to_start_again(guide_to):
    guide = guide_to(VAULT + '[views.pit-1]\npicture = "a.jpg"')
    assert "Start again" in guide.hint(State("pit-1")).nudge


def test_past_the_limit_there_are_no_hints(guide_to):
    hint = guide_to(VAULT, max_states=3).hint(State("hall-1"))
    assert hint == Hint("This world is too large for hints.")


def test_a_souvenir_in_the_pocket_changes_no_hint(guide_to):
    guide = guide_to(VAULT + '[[views.hall-1.hotspots]]\nlabel = "Take"\nset = "shell"')
    assert guide.hint(State("vault-1", frozenset(["shell"]))) == guide.hint(State("vault-1"))
