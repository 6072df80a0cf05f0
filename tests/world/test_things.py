"""What format 2 adds to the rules: values, items that are used, and ways up and down."""

import pytest

from app.world import Action, State, WorldError, load_world
from app.world.proof import audit, walkthrough
from app.world.step import attempt, step
from tests.worlds import HEAD, hotspots, moves, write_world

HEAD_2 = HEAD.replace("format = 1", "format = 2")
VIEW = '[views.a-1]\npicture = "a.jpg"\n'
HOTSPOT = '[[views.a-1.hotspots]]\nlabel = "Touch"\n'
WHEEL = "[values.wheel]\nmin = 1\nmax = 4\n"
ITEMS = '[items.key]\n[items.hat]\nwrong = "Not the hat."\n'


@pytest.fixture
def load(tmp_path):
    return lambda body: load_world(write_world(tmp_path, body, HEAD_2))


def carrying(*items, closeup=""):
    return State("a-1", frozenset(items), closeup)


@pytest.mark.parametrize(
    ("wrap", "amount", "numbers"),
    [("false", 2, [3, 4, 4]), ("true", 2, [3, 1, 3]), ("true", -1, [4, 3, 2]), ("false", -1, [1])],
)
def test_a_value_stops_at_its_bounds_or_goes_round(load, wrap, amount, numbers):
    world = load(f"{WHEEL}wrap = {wrap}\n{VIEW}{HOTSPOT}add = {{ Wheel = {amount} }}")
    state = world.start
    for number in numbers:
        state = step(world, state, Action("touch"))
        assert state.values == {"wheel": number}


def test_a_value_is_set_before_it_is_added_to(load):
    world = load(f'{WHEEL}{VIEW}{HOTSPOT}set = ["wheel = 2", "lamp"]\nadd = {{ wheel = 1 }}')
    after = step(world, world.start, Action("touch"))
    assert (after.flags, after.values) == ({"lamp"}, {"wheel": 3})


@pytest.mark.parametrize(
    ("condition", "numbers"),
    [
        ('if = "wheel = 2"', [2]),
        ('if = "Wheel==2"', [2]),
        ('if = "wheel != 2"', [1, 3, 4]),
        ('if = "wheel < 2"', [1]),
        ('if = "wheel ≤ 2"', [1, 2]),
        ('if = "wheel > 2"', [3, 4]),
        ('if = ["wheel >= 2", "wheel < 4"]', [2, 3]),
        ('unless = ["wheel = 1", "wheel > 3"]', [2, 3]),
    ],
)
def test_a_condition_compares_a_value(load, condition, numbers):
    world = load(WHEEL + VIEW + HOTSPOT + condition)
    states = {number: State("a-1", values={"wheel": number}) for number in range(1, 5)}
    assert [number for number, state in states.items() if hotspots(world, state)] == numbers


def test_a_flag_may_have_a_sign_in_its_name(load):
    world = load(f'{WHEEL}{VIEW}{HOTSPOT}set = "done!"')
    assert step(world, world.start, Action("touch")).flags == {"done!"}


def test_a_hotspot_acts_only_when_its_item_is_used_on_it(load):
    world = load(f'{ITEMS}{VIEW}{HOTSPOT}use = "key"\nset = "open"')
    both = carrying("key", "hat")
    assert "touch" in hotspots(world, carrying())
    assert step(world, both, Action("touch", item="key")).flags == {"key", "hat", "open"}

    bare = step(world, both, Action("touch"))
    assert (bare, bare.remark) == (both, "You need to use something on this.")
    wrong = attempt(world, both, Action("touch", item="hat"))
    assert (wrong.state, wrong.state.remark, wrong.succeeded) == (both, "Not the hat.", False)


@pytest.mark.parametrize("item", ["key", "lamp", "ANY"])
def test_only_an_item_that_is_carried_can_be_used(load, item):
    world = load(f'{ITEMS}{VIEW}{HOTSPOT}use = "key"\nset = "open"\nwrong = "No."')
    state = carrying("hat", "lamp")
    assert step(world, state, Action("touch", item=item)) is state


def test_hotspots_of_one_id_answer_each_item_and_the_bare_hand(load):
    uses = f'{HOTSPOT}use = "key"\nsay = "Key."\nwrong = "No fit."\n{HOTSPOT}use = "hat"\n'
    world = load(f'{ITEMS}[items.pen]\n{VIEW}{uses}say = "Hat."\n{HOTSPOT}say = "Hand."')
    state = carrying("key", "hat", "pen")
    said = [step(world, state, Action("touch", item=it)).remark for it in ("key", "hat", "pen", "")]
    assert said == ["Key.", "Hat.", "No fit.", "Hand."]


@pytest.mark.parametrize(("target", "used"), [("key", "hat"), ("hat", "key")])
def test_two_items_combine_either_way_round(load, target, used):
    rule = '[[items.key.combinations]]\nwith = "hat"\nclear = ["key", "hat"]\nset = "trick"\n'
    world = load(ITEMS + rule + VIEW)
    action = Action(world.items[target].action, item=used)
    assert step(world, carrying("key", "hat"), action).flags == {"trick"}
    assert step(world, carrying(used), action).flags == {used}


def test_a_carried_item_is_examined_from_anywhere_but_an_ending(load):
    scenes = "".join(
        f'[{name}]\npicture = "a.jpg"\n' for name in ("closeups.page", "closeups.desk", "endings.e")
    )
    world = load(f'[items.book]\nexamine = "page"\n{VIEW}{scenes}')
    examine = Action(world.items["book"].examine)
    after = [step(world, carrying("book", closeup=at), examine).scene for at in ("", "desk", "e")]
    assert after == ["page", "page", "e"]
    assert step(world, carrying(), examine).scene == "a-1"


def test_a_view_may_lead_up_and_down(load):
    world = load(f'{VIEW}up = "b-1"\n[views.b-1]\npicture = "a.jpg"\ndown = "a-1"')
    above = step(world, world.start, Action("up"))
    assert moves(world, above) == {"down": "a-1"}


def test_a_format_1_hotspot_may_still_be_called_up(tmp_path):
    world = load_world(write_world(tmp_path, f'{VIEW}{HOTSPOT}id = "up"\nset = "high"'))
    assert moves(world, world.start) == {}
    assert step(world, world.start, Action("up")).flags == {"high"}


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f'{WHEEL}{VIEW}{HOTSPOT}if = "weel = 2"', 'Did you mean "wheel"?'),
        (f'{VIEW}{HOTSPOT}if = "wheel = 2"', 'There is no value "wheel"'),
        (f'{WHEEL}{VIEW}{HOTSPOT}if = "wheel => 2"', "one of = != <"),
        (f'{WHEEL}{VIEW}{HOTSPOT}if = "wheel"', "is a value, not a flag"),
        (f'{WHEEL}{VIEW}{HOTSPOT}set = "wheel > 2"', "is set with ="),
        (f'{WHEEL}{VIEW}{HOTSPOT}set = "wheel = 9"', "from 1 to 4"),
        (f'{WHEEL}{VIEW}{HOTSPOT}clear = "wheel = 2"', "only flags"),
        (f'{WHEEL}{VIEW}{HOTSPOT}add = "wheel"', "add = { coins = 1 }"),
        (f"{WHEEL}{VIEW}{HOTSPOT}add = {{ wheel = 1, Wheel = 1 }}", "written twice"),
        (f"{VIEW}[look]\ntheme = false", "Use one of: dark, light"),
        (f"{VIEW}{WHEEL}start = 0", "from 1 to 4"),
        (f"{VIEW}[values.v]\nmin = 3\nmax = 3", "more than `min`"),
        (f'{ITEMS}{VIEW}{HOTSPOT}use = "kay"', 'There is no item "kay"'),
        (f'{ITEMS}{VIEW}{HOTSPOT}use = "key"\ncode = "1"', "both `use` and `code`"),
        (f'{VIEW}{ITEMS}[[items.hat.combinations]]\nwith = "hat"', "with itself"),
        (f'{VIEW}{ITEMS}examine = "a-1"', 'no close-up "a-1"'),
        (f'{VIEW}[[views.a-1.layers]]\npicture = "a.jpg"\narea = [1, 2]', "not a rectangle"),
        (f'{VIEW}audio = "./a.jpg"', "a.jpg"),
        (f'{VIEW}text = "![](b.jpg)"', 'There is no picture "b.jpg"'),
        (f'{VIEW}[look]\naccent = "reddish"', "not a colour"),
        (f'{VIEW}[look]\nstylesheet = "world.toml"', "ends in .css"),
        (f'{VIEW}[puzzles.p]\nanswer = "1"\nkind = "riddle"', "Use one of"),
    ],
)
def test_a_slip_is_one_problem_on_its_own_line(load, body, words):
    with pytest.raises(WorldError) as caught:
        load(body)
    heading, suggestion = str(caught.value).split("\n")
    assert f"world.toml:{(HEAD_2 + body).count(chr(10)) + 1}: " in heading
    assert words in heading + suggestion


def test_a_newer_key_in_a_format_1_file_asks_for_the_newer_format(tmp_path):
    with pytest.raises(WorldError, match="write: format = 2"):
        load_world(write_world(tmp_path, f'{VIEW}describe = "Dust."'))


@pytest.mark.parametrize(
    ("keys", "item", "reached"),
    [
        ('if = "key"\ngo = "far"', "key", "far"),
        ('go = "lock"', "key", "lock"),
        ('go = "lock"', "hat", "a-1"),
        ('go = "far"', "key", "a-1"),
        ('if = "key"\ncode = "1"\ngo = "far"', "key", "a-1"),
    ],
)
def test_an_item_clicks_a_hotspot_that_needs_it_or_leads_to_its_use(load, keys, item, reached):
    closeups = "".join(f'[closeups.{name}]\npicture = "a.jpg"\n' for name in ("far", "lock"))
    lock = '[[closeups.lock.hotspots]]\nlabel = "Unlock"\nuse = "key"\nset = "open"\n'
    world = load(f"{ITEMS}{closeups}{lock}{VIEW}{HOTSPOT}{keys}")
    outcome = attempt(world, carrying("key", "hat"), Action("touch", item=item))
    assert (outcome.state.scene, outcome.succeeded) == (reached, reached != "a-1")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('once = "False"', "without quotes"),
        ('once = "yes"', "true or false"),
        ('once = "No"', "true or false"),
        ('unless = "solved:The box"', "[puzzles.NAME]"),
        (f'code = "{"a" * 201}"', "at most 200 characters"),
    ],
)
def test_a_slip_that_leaves_the_world_playable_is_reported(tmp_path, keys, words):
    found = audit(write_world(tmp_path, f"{VIEW}{HOTSPOT}{keys}", HEAD_2))
    assert found.is_playable
    assert [words in problem for problem in found.problems] == [True]


@pytest.mark.parametrize("own_flag", ["", 'set = "open"'])
def test_a_solved_puzzle_can_be_a_clue(tmp_path, own_flag):
    body = f"""
        puzzles.p = {{ kind = "typed", answer = "a" }}
        endings.out.picture = "a.jpg"
        {VIEW}{HOTSPOT}code = "1"\nclues = "solved:p"\ngo = "out"
        [[views.a-1.hotspots]]\nlabel = "Riddle"\npuzzle = "p"\n{own_flag}
    """
    found = audit(write_world(tmp_path, body, HEAD_2))
    assert found.problems == []
    assert [click.row.label for click in walkthrough(found.world)] == ["Riddle", "Touch"]
