"""Layers that move, cut scenes and books: the loader, the page and the saved game."""

import re

import pytest

from app.world import Action, State, WorldError
from app.world.problems import Problems
from app.world.proof import Guide
from app.world.proof.conditions import check_flags
from app.world.step import step
from app.world.untranslated import LANGUAGE_TAG
from tests.hands.workshop import write_workshop
from tests.worlds import Player, app_of

VIEW = '[views.a-1]\npicture = "a.jpg"\n'
LEVER = VIEW + 'layers = [{{ picture = "a.jpg", area = [10, 10, 30, 30], {0} }}]\n'


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    return app_of(write_workshop(tmp_path_factory.mktemp("hands") / "world"))


@pytest.fixture
def player(workshop):
    return Player(workshop.test_client())


@pytest.mark.parametrize(("keys", "pivot"), [("", (20, 10)), (", pivot = [5, 6]", (5, 6))])
def test_a_layer_swings_from_its_top_or_its_pivot(load, keys, pivot):
    swing = load(LEVER.format(f"swing = 12{keys}")).scenes["a-1"].layers[0].swing
    assert (swing.degrees, swing.pivot) == (12, pivot)


def test_a_pivot_moves_with_its_layer(load):
    keys = 'to = [50, 10, 90, 50], turn = 30, pivot = [10, 30], follows = "n"'
    world = load("[values.n]\nmin = 1\nmax = 3\n" + LEVER.format(keys))
    poses = world.scenes["a-1"].layers[0].motion.poses
    assert [(it.box, it.pivot, it.degrees) for it in poses[1:]] == [
        ((30, 10, 60, 40), (30, 40), 30),
        ((50, 10, 90, 50), (50, 50), 60),
    ]


@pytest.mark.parametrize(
    ("value", "hotspot", "targets"),
    [
        ("max = 3", "add = { n = 1 }", (1, 2, 3, 3)),
        ("max = 3\nwrap = true", "add = { n = -1 }", (-1, 0, 1, 2)),
        ("max = 1\nwrap = true", "add = { n = 1 }", (1, 0)),
        ("min = 1\nmax = 3", 'set = "n = 2"', (1, 1, 1)),
        ("max = 3", 'add = { n = 1 }, code = "7"', None),
        ("max = 3", 'set = "other"', None),
    ],
)
def test_a_hotspot_over_a_layer_drags_it_where_its_effect_leads(load, value, hotspot, targets):
    hotspots = f"""hotspots = [
      {{ label = "Over", area = [20, 20, 40, 40], {hotspot} }},
      {{ label = "Elsewhere", area = [60, 60, 80, 80], {hotspot} }},
    ]"""
    world = load(f"[values.n]\n{value}\n" + LEVER.format('turn = 90, follows = "n"') + hotspots)
    over, elsewhere = world.scenes["a-1"].hotspots
    assert (dict(over.drags).get(0), elsewhere.drags) == (targets, ())


def test_check_names_a_followed_flag_that_nothing_sets(load, tmp_path):
    problems = Problems(tmp_path / "world" / "world.toml")
    check_flags(load(LEVER.format('turn = 90, follows = "never"')), problems)
    assert [it.key_path[2:] for it in problems.found] == [("layers", 0, "follows")]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("[values.n]\nmax = 100\n" + LEVER.format('turn = 1, follows = "n"'), "101 numbers"),
        ("[values.n]\nmax = 3\n" + LEVER.format('turn = 1, follows = "n = 1"'), "one flag or"),
        (VIEW + "shots = [" + '{ text = "a" }, ' * 41 + "]", "41 shots"),
        (VIEW + '[closeups.b]\npicture = "a.jpg"\nnext_page = "b"', "cannot follow itself"),
    ],
)
def test_a_mistake_is_named(load, body, message):
    with pytest.raises(WorldError, match=message):
        load(body)


def test_the_page_draws_each_layer_once_in_its_position(player):
    html = player.do("desk", "pull", "wind back").html
    assert re.findall(r'data-position="(\d)"', html) == ["1", "1", "7", "7"]
    assert re.findall(r"rotate\((\d+)\)", html.partition('class="frame"')[2])[2] == "315"


def test_a_scenes_cut_scene_is_due_once_in_a_game(player):
    assert "You climb" not in player.look().html
    assert "data-due" in player.do("tower").html
    again = player.do("back", "tower").html
    assert "You climb" in again
    assert "data-due" not in again
    player.post(action="restart")
    assert "data-due" in player.do("tower").html


def test_an_actions_cut_scene_is_sent_only_with_its_result(player):
    assert "Night falls" not in player.do("tower").html
    html = player.do("signal").html
    assert "Night falls" in html
    assert "data-due" in html


def test_a_books_pages_turn_both_ways_and_share_its_area(player):
    assert "left" not in player.do("diary").actions
    page = player.do("right")
    assert (page.view, "right" in page.actions) == ("diary-2", False)
    assert 'data-book="8 8 92 92"' in page.html.partition("<template")[0]
    assert player.do("left", "right", "back").view == "hall-1"


@pytest.mark.parametrize(
    ("language", "other", "move"), [("en", "ar", "right"), ("he", "en", "left")]
)
def test_a_book_runs_as_its_worlds_own_language_does(load, language, other, move):
    pages = "".join(f'[closeups.p{n}]\npicture = "a.jpg"\nnext_page = "p{n + 1}"\n' for n in (1, 2))
    world = load(f"""language = "{language}"
{VIEW}right = "p1"
{pages}
[closeups.p3]
picture = "a.jpg"
hotspots = [{{ label = "Sign", go = "end" }}]
[endings.end]
picture = "a.jpg"
[languages.{other}]""")
    for each in world.in_each_language:
        assert step(each, State("a-1", frozenset(), "p1"), Action(move)).scene == "p2"
    english = world.translated.get("en", world)
    hint = Guide(english).hint(english.start)
    assert hint.next_step.replace(LANGUAGE_TAG, "") == "Turn right. Turn 2 pages. Choose “Sign”."
