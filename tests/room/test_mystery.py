import html
import re
from dataclasses import replace
from itertools import combinations, product

import pytest
from PIL import Image

from app.room.layout import layout_of
from app.web.receipts import Receipt, sign_receipt
from app.world import load_world, world_file
from app.world.proof import Guide, audit, walkthrough
from app.world.proof.planner import Planner
from app.world.rules import Action, State
from app.world.step import attempt, offered, step
from benchmarks.worlds.walking import TARGET_PERCENT, FirstPlaying
from tests.worlds import TO_THE_DOOR, TO_THE_KEY, hotspots

HOTEL = load_world(world_file(None))
CODES = re.compile(r"(?<![\w.])(920|463|WREN)(?![\w.])")
FOLLOW_ME = {"shutter-2": 1, "shutter-3": 1, "shutter-6": 1}
# Each scene that explains a puzzle, and a scene that is seen only as or after it is solved.
CLUES = [
    *[("journal", "suitcase"), ("clock", "suitcase"), ("harbour", "drawer"), ("lamp", "drawer")],
    *[("5-2", "bells"), ("5-4", "bells"), ("log", "9-1"), ("note", "strongbox")],
    *[("sampler", "strongbox"), ("letter", "porter"), ("chart", "porter"), ("chart", "wheel")],
    *[("register", "hooks"), ("tides-1", "wheel")],
    *[("telegram", "wheel"), ("signals", "shutters")],
]


def at(view, *flags, **values):
    return State(view, frozenset(flags), values={**HOTEL.start.values, **values})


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


@pytest.mark.parametrize("hotspot", ["leaf", "door"])
def test_the_key_must_be_brought_to_the_door_or_its_lock(player, hotspot):
    assert player.do(*TO_THE_DOOR, hotspot).view == "1-3"
    player.post(action=hotspot, item="key")
    assert player.look().picture == "ending-corridor.jpg"
    assert player.do("out").view == "5-3"


@pytest.mark.parametrize(
    ("view", "closeup", "action", "item", "reached"),
    [
        ("4-1", "", "clock", "winder", "clock"),
        ("3-3", "", "leaf", "key", "1-3"),
        ("3-4", "", "window", "ticket", "harbour"),
    ],
)
def test_the_right_key_is_not_refused_from_a_distance(view, closeup, action, item, reached):
    state = replace(at(view, "key", "winder", "curtains", "ticket"), closeup=closeup)
    assert step(HOTEL, state, Action(action, item=item)).scene == reached


def test_nothing_leads_from_the_climax_but_to_its_ending():
    climax = start_the_clock(4, (2, 3, 6)).state
    assert climax.scene == "steamer"
    assert {row.go for row in offered(HOTEL, climax) if not row.game} == {"home"}


def test_a_double_click_counts_twice_only_where_it_does_not_undo_itself():
    def rapid(scene):
        return layout_of(HOTEL, HOTEL.scenes[scene]).rapid_actions

    assert rapid("wheel") == {"wheel-left", "wheel-right"}
    assert rapid("9-2") == rapid("shutters") == set()


def test_no_answer_reaches_the_page_or_the_cookie_before_it_is_found(player):
    secrets = {
        "suitcase-open.jpg": ("catch", "920"),
        "Silver remembers": ("catch", "920"),
        "harbour.jpg": "open",
        "four red bands": "window",
        "lamp-moonlit.jpg": "open",
        "left to right in the lamp": "lamp",
        "drawer-open.jpg": ("dials", "463"),
        "ending-corridor.jpg": "key",
        "ending-dawn.jpg": None,
    }
    for action in TO_THE_DOOR:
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
    assert player.state.flags == set()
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
    assert "key" not in player.state.flags


def test_a_player_with_both_keepsakes_is_pointed_to_the_window(guide):
    state = at("1-3", "curtains", "suitcase-open", "seen-harbour", "key", "bell", "star")
    assert "ships in the harbour" in guide.hint(state).nudge


def test_a_hint_is_first_a_nudge_and_then_the_next_step(player):
    nudge, both = (html.unescape(player.ask_hint(level).html) for level in (1, 2))
    assert "The last guest left something to read." in nudge
    assert "Turn right. Go forward" not in nudge
    assert "Turn right. Go forward. Choose “Read the journal”." in both


def test_hints_lead_past_every_clue_to_the_main_ending_and_give_no_answer(guide):
    state, seen, nudges = HOTEL.start, [], []
    for click in walkthrough(HOTEL, "home"):
        hint = guide.hint(state)
        assert not CODES.search(hint.nudge + hint.next_step)
        assert "score" not in hint.next_step.lower()
        nudges.append(hint.nudge)
        state = step(HOTEL, state, click.row.right_action())
        seen.append(state.scene)
    assert state.scene == "home"
    assert set(nudges) <= {row.nudge for row in HOTEL.rows}
    for clue, puzzle in CLUES:
        assert seen.index(clue) < seen.index(puzzle)


def test_the_captions_leave_the_counting_to_the_player():
    for name, giveaway in [("harbour", "three masts"), ("clock", "nine"), ("lamp", "steamer")]:
        looks = HOTEL.scenes[name].looks
        assert not any(giveaway in look.text for look in looks)
        assert any(giveaway in look.describe for look in looks)


def test_every_part_of_the_hotel_has_its_own_sound_and_floor():
    parts = [HOTEL.locations[name] for name in ("1", "6", "7", "8", "9", "10")]
    assert len({part.ambience for part in parts}) == len(parts)
    assert [part.floor for part in parts] == [5, 5, 0, 0, -1, 6]


@pytest.mark.parametrize(
    ("car", "action", "flag"), [(0, "matchbox", "matches"), (2, "rungs", "crawled")]
)
def test_the_shaft_is_a_click_from_the_winch_and_the_brake_wastes_no_trip(car, action, flag):
    for brake in ([], ["brake-off"]):
        shaft = step(HOTEL, at("8-2", *brake, car=car), Action("leave"))
        assert flag in step(HOTEL, shaft, Action(action)).flags
        assert step(HOTEL, shaft, Action("winch")).scene == "8-2"


def test_every_turn_beyond_the_room_is_a_quarter_turn():
    for name, view in HOTEL.views.items():
        turns = (row for row in HOTEL.rows_in(name) if row.action in ("left", "right"))
        for row in turns if int(view.location) > 4 else ():
            turned = HOTEL.views[row.go].degrees - view.degrees
            assert turned % 360 == {"left": 270, "right": 90}[row.action]


@pytest.mark.parametrize(
    ("scene", "ahead"),
    [("6-3", {"lift"}), ("7-3", {"doorway"}), ("7-1", set()), ("1-4", set()), ("shaft", set())],
)
def test_only_a_way_out_in_the_middle_of_a_view_is_ahead(scene, ahead):
    assert layout_of(HOTEL, HOTEL.scenes[scene]).ways_ahead == ahead


def test_no_button_or_puzzle_narrows_a_picture():
    narrowed = {name for name, it in HOTEL.scenes.items() if layout_of(HOTEL, it).has_many_words}
    assert narrowed == set(HOTEL.endings)


def test_the_lift_is_wound_level_after_the_second_errand_in_either_order():
    def car_after(state, action):
        return step(HOTEL, state, action).values["car"]

    assert car_after(replace(at("8-2", car=0), closeup="shaft"), Action("matchbox")) == 0
    assert car_after(at("9-3", "poker", car=2), Action("stairs", item="poker")) == 1
    late = replace(at("8-2", "cellar-open", car=0), closeup="shaft")
    assert car_after(late, Action("matchbox")) == 1


@pytest.mark.parametrize("water", range(10))
def test_the_only_match_is_kept_until_the_water_is_at_the_mark(water):
    after = step(HOTEL, at("9-1", "matches", water=water), Action("firebox", item="matches"))
    assert after.flags == ({"fire"} if water == 7 else {"matches"})


def test_the_mark_cannot_be_reached_without_pouring_back_the_pail():
    def levels(*actions):
        states, queue = set(), [at("9-1")]
        for state in queue:
            for after in (step(HOTEL, state, action) for action in actions):
                if (key := (after.values["water"], after.flags)) not in states:
                    states.add(key)
                    queue.append(after)
        return {level for level, _ in states}

    by_hand = [Action("pump"), Action("tap"), Action("pail")]
    assert levels(*by_hand) == {0, 4, 8}
    assert 7 in levels(*by_hand, Action("funnel", item="pail"))


def passes_every_gauge(positions):
    """Follow the steam through the board as it is drawn, from the boiler until it leaves."""
    bends = [dict(zip("NWSE", ends, strict=True)) for ends in ("WNES", "ESWN")]
    onward = {"N": (-3, "S"), "S": (3, "N"), "E": (1, "W"), "W": (-1, "E")}
    gauges = {(0, "N"): (1, "N"), (2, "N"): (2, "E"), (6, "W"): (6, "S")}
    gauges |= {other: one for one, other in gauges.items()}
    burst_or_boiler = {(0, "W"), (3, "W"), (5, "E"), (8, "E"), (7, "S"), (8, "S")}
    valve, side, passed = 8, "S", 0
    while (end := (valve, bends[positions[valve]][side])) not in burst_or_boiler:
        passed += end in gauges
        move, facing = onward[end[1]]
        valve, side = gauges.get(end, (valve + move, facing))
    return end == (7, "S") and passed == 3


def test_the_lever_holds_for_just_the_one_line_that_the_pipes_allow():
    names = [row + it for row in ("upper-", "", "lower-") for it in ("left", "middle", "right")]
    boards = list(product((0, 1), repeat=len(names)))
    states = (at("9-2", "fire", **dict(zip(names, it, strict=True))) for it in boards)
    holds = ["steam" in step(HOTEL, state, Action("lever")).flags for state in states]
    assert holds == list(map(passes_every_gauge, boards))
    assert sum(holds) == 1


def test_the_hatch_needs_both_steam_and_the_poker():
    def opens(*flags):
        return "propped" in step(HOTEL, at("6-2", *flags), Action("hatch", item="poker")).flags

    assert opens("steam", "poker")
    assert not opens("poker")
    assert step(HOTEL, at("6-2", "steam"), Action("hatch")).view == "6-2"


def test_the_hatch_is_seen_to_slam_until_it_is_propped():
    def frames(*flags):
        (layer,) = (it for it in HOTEL.scenes["6-2"].layers if it.when.holds(at("6-2", *flags)))
        with Image.open(layer.picture.path) as image:
            return image.n_frames

    assert frames("steam") > 1
    assert frames("steam", "propped") == 1


@pytest.mark.parametrize(
    ("scene", "flags", "action", "reached"),
    [
        ("7-3", [], "doorway", "6-1"),
        ("7-3", ["bulb"], "doorway", "6-2"),
        ("7-3", ["cellar-open"], "cellar", "9-1"),
        ("7-3", ["cellar-open", "fire"], "cellar", "9-2"),
        ("7-3", ["crawled"], "winch", "8-2"),
        ("7-3", ["steam"], "upstairs", "3-4"),
        ("drawer", ["drawer-open", "key"], "to-door", "1-3"),
        ("suitcase", ["suitcase-open"], "onward", "3-4"),
        ("harbour", ["suitcase-open"], "onward", "4-1"),
        ("porter", ["winder", "signals", "steam"], "onward", "6-2"),
    ],
)
def test_a_way_leads_to_what_is_still_to_be_done(scene, flags, action, reached):
    state = at(scene, *flags) if scene in HOTEL.views else replace(at("4-1", *flags), closeup=scene)
    assert step(HOTEL, state, Action(action)).scene == reached


def test_every_item_is_taken_in_hand_and_a_plain_click_says_so():
    state, used = HOTEL.start, set()
    for click in walkthrough(HOTEL, "home"):
        if click.row.item:
            after = step(HOTEL, state, Action(click.row.action))
            assert (after.scene, after.flags) == (state.scene, state.flags)
            if click.row.item == "poker":  # Its two uses are for the player to think of.
                assert after.remark
                assert "poker" not in after.remark
            else:
                assert after.remark.endswith("Take it in your hand first.")
            used.add(click.row.item)
        state = step(HOTEL, state, click.row.right_action())
    assert used == {"key", "ticket", "pail", "matches", "poker", "bulb", "winder"}


@pytest.mark.parametrize(
    ("scene", "flags", "values", "picture"),
    [
        ("4-1", ["drawer-open"], {}, "room-4-1-drawer"),
        ("4-1", ["drawer-open", "curtains"], {}, "room-4-1b-drawer"),
        ("3-2", ["suitcase-open"], {}, "room-3-2-suitcase"),
        ("1-1", [], {"aim": 4}, "room-1-1-wheel-4"),
        ("10-4", ["steam", "bulb-fitted"], {"shutter-2": 1}, "shutter-2-far"),
        ("8-2", ["strongbox-open"], {}, "strongbox-open-aside"),
        ("9-3", ["cellar-open"], {}, "cellar-door-open"),
        ("10-4", ["steam", "bulb-fitted"], FOLLOW_ME, "roof-10-4-answer"),
        ("8-4", ["steam"], {}, "stove-lit"),
        ("8-4", ["winder"], {}, "porter-moved-far"),
        ("1-4", ["curtains", "steam", "bulb-fitted"], {"aim": 5}, "room-1-4b-aim-5"),
        ("telescope", ["steam", "bulb-fitted"], {"aim": 2}, "telescope-aim-2"),
    ],
)
def test_what_was_done_up_close_shows_from_afar(scene, flags, values, picture):
    def shows(state):
        layers = HOTEL.scenes[scene].layers
        return any(it.picture.path.stem == picture and it.when.holds(state) for it in layers)

    assert shows(at(scene, *flags, **values))
    assert not shows(at(scene))


def test_the_porter_listens_only_after_the_letter():
    def listens(*flags):
        return "tell" in hotspots(HOTEL, replace(at("8-4", *flags), closeup="porter"))

    assert not listens("telegram")
    assert listens("telegram", "strongbox-open")


def start_the_clock(aim, shutters, power="steam", knows=("read-tides",)):
    values = {f"shutter-{number}": 1 for number in shutters}
    flags = [power, "bulb-fitted", "winder", "telegram", "signals", "letter", "chart", *knows]
    state = replace(at("4-1", *flags, aim=aim, **values), closeup="clock")
    return attempt(HOTEL, state, Action("start", item="winder"))


def test_only_the_mirrored_signal_on_the_safe_channel_brings_her_in():
    signals = [each for count in range(7) for each in combinations(range(1, 7), count)]
    reached = {each: start_the_clock(*each).state.scene for each in product(range(1, 6), signals)}
    assert reached.pop((4, (2, 3, 6))) == "steamer"
    assert set(reached.values()) == {"1-1"}
    assert "no light" in start_the_clock(4, (2, 3, 6), power="fire").state.remark


def test_a_guess_never_wins_for_a_player_who_has_not_opened_the_tide_tables():
    for aim in range(1, 6):
        assert "wrecked" in start_the_clock(aim, (2, 3, 6), knows=()).state.flags


def test_the_steamer_answers_just_the_move_that_completes_the_signal():
    names = [f"shutter-{number}" for number in range(1, 7)]
    right = {name: FOLLOW_ME.get(name, 0) for name in names}
    for positions, name in product(product((0, 1), repeat=6), names):
        state = at("10-4", "steam", "bulb-fitted", **dict(zip(names, positions, strict=True)))
        outcome = attempt(HOTEL, replace(state, closeup="shutters"), Action(name))
        assert outcome.row.has_cutscene == (right.items() <= outcome.state.values.items())


@pytest.mark.parametrize(("shutters", "reply"), [((), "not saying"), ((1, 2, 4), "GO BACK")])
def test_a_wrong_signal_tells_nothing_about_the_aim(shutters, reply):
    (remark,) = {start_the_clock(aim, shutters).state.remark for aim in range(1, 6)}
    assert reply in remark


@pytest.mark.parametrize("aim", [1, 2, 3, 5])
def test_a_wrong_channel_shows_its_own_wreck_and_takes_nothing_away(aim):
    outcome = start_the_clock(aim, (2, 3, 6))
    shots = HOTEL.cutscenes[outcome.row.key_path]
    assert f"sea/wreck-{aim}.jpg" in [shot.picture.name for shot in shots]
    assert {"winder", "chart", "letter"} <= outcome.state.flags


@pytest.mark.parametrize("aim", [1, 2, 3, 5])
def test_after_a_wreck_the_wheel_turns_only_for_a_right_reckoning(aim):
    def aims_after(entry):
        state = replace(start_the_clock(aim, (2, 3, 6)).state, closeup="wheel")
        state = step(HOTEL, state, Action("reckon", "\n".join(entry.split())))
        turns = (Action("wheel-left"), Action("wheel-right"))
        return {step(HOTEL, state, turn).values["aim"] for turn in turns}

    assert aims_after("3 4 4 12") == {aim}
    assert aims_after("3.0 3.7 4 12") != {aim}


def test_a_first_playing_has_little_walking_and_one_visit_to_the_boiler():
    playing = FirstPlaying()
    assert playing.state.scene == "home"
    assert HOTEL.views.keys() <= playing.seen
    assert set().union(*(row.clues for row in HOTEL.rows)) <= playing.found
    assert playing.percent_walking < TARGET_PERCENT
    assert playing.visits.count("9") == 1


LEFT_THE_ROOM = ["drawer-open", "key", "unlocked", "lift-called", "telegram", "lodge-open"]
HAD_FIRE = [*LEFT_THE_ROOM, "found-matches", "crawled", "fire"]
HAD_THE_BULB = [*HAD_FIRE, "cellar-open", "found-poker", "strongbox-open"]


@pytest.mark.parametrize(
    "state",
    [
        at("9-1", *LEFT_THE_ROOM, "crawled", car=2, water=5),
        at("9-1", *LEFT_THE_ROOM, "found-matches", "matches", "crawled", car=2, water=9),
        at("7-3", *HAD_FIRE, "cellar-open", car=2, water=7, left=0, middle=0),
        at("1-4", *HAD_FIRE, "cellar-open", "tracing", water=7, left=0, middle=0),
        at("10-4", *HAD_THE_BULB, "poker", "bulb-fitted", water=7, right=1),
        at("4-1", *HAD_THE_BULB, "propped", "bulb-fitted", "winder", water=7, middle=0, aim=4),
    ],
)
def test_hints_win_from_states_that_only_the_last_release_could_reach(guide, state):
    planner = Planner(HOTEL, guide.policy)
    for _ in range(100):
        if state.scene == "home":
            return
        for row in planner.advise(state, ["home"]).way:
            state = step(HOTEL, state, row.right_action())
    pytest.fail(f"The hints go round in circles at {state}")
