"""What an author meets on the way from a few puzzles to a game that needs them all."""

import html
import json
from itertools import combinations

import pytest

from app.editor.screens.puzzle_chart import TASK, PuzzleChart
from app.questions.setting import load_setting
from app.room.layout import layout_of
from app.world import load_world
from app.world.chart import Chart
from app.world.proof import skippable_puzzles
from app.world.proof.walkthrough import in_words
from tests.editor.support import play
from tests.questions.games import world_of
from tests.worlds import HEAD, write_world

HALL = ("views", "hall-1")
LOCK = {"label": "Open the kettle", "code": "1066", "clue": "**Hastings**.", "clue_in": "hall-2"}


@pytest.fixture
def example(open_editor, tmp_path):
    tab = open_editor(tmp_path / "world.toml")
    tab.send("example")
    return tab


def shown(tab, *at):
    tab.problems  # noqa: B018 (waits for the proof)
    return html.unescape(tab.open(*at))


def test_the_preview_opens_the_puzzle_that_is_being_edited(tab):
    for label in ("First", "Second"):
        tab.make("lock", HALL, **LOCK | {"label": label})
    query = {"scene": "hall-1", "at": json.dumps([*HALL, "hotspots", 1])}
    address, anchor = tab.client.get("/edit/try", query_string=query).location.split("#open-")
    card = tab.client.get(address).text.partition(f'id="{anchor}"')[2]
    assert card.partition("</h2>")[0].endswith("Second")


def test_a_code_of_format_1_does_not_wait(tmp_path):
    body = '[views.a-1]\npicture = "a.jpg"\n'
    body += 'hotspots = [{ label = "Dial", code = "1", area = [0, 0, 9, 9] }]'
    world = load_world(write_world(tmp_path, body, HEAD))
    assert not layout_of(world, world.scenes["a-1"]).waiting


def test_a_lock_whose_door_has_a_way_round_can_be_skipped_until_the_ending_needs_it(example):
    kitchen = ("views", "kitchen-1")
    example.make("lock", kitchen, **LOCK | {"clue_in": "kitchen-2", "prize": "Red key"})
    example.make("door", kitchen, label="Unlock", use="red-key", go="lamp-1")
    assert "open-the-kettle" in skippable_puzzles(example.world)
    assert "But players can skip" in shown(example)
    example.send("need-every-puzzle")
    assert (skippable_puzzles(example.world), example.problems) == ([], [])


def test_a_new_ending_needs_every_puzzle(tab):
    tab.send("delete", ("endings", "free"), True)
    tab.make("lock", HALL, **LOCK, prize="Red key")
    tab.make("remark", ("views", "vault-1"), label="Drop the key", say="Clink.")
    tab.send("set", ("views", "vault-1", "hotspots", 1, "clear"), ["key"])
    tab.make("ending", HALL, label="Leave", title="Won")
    assert (skippable_puzzles(tab.world), tab.problems) == ([], [])
    assert shown(tab, *HALL).count("<b>Leave</b>") == 1


def test_an_exit_into_an_ending_cannot_be_made_to_wait(tab):
    tab.send("set", (*HALL, "back"), "free")
    assert "only a hotspot" in tab.send("need-every-puzzle", status=422)["error"]


def test_boxes_that_are_not_drawn_cover_no_other(tab):
    tab.make("remark", HALL, area=[30, 30, 70, 70], label="Middle", say="Here.")
    for number in range(4):
        tab.make("remark", HALL, label=f"Look {number}", say="There.")
    boxes = [box for _, box in layout_of(tab.world, tab.world.scenes["hall-1"]).areas]
    for a, b in combinations(boxes, 2):
        across = a.x < b.x + b.width and b.x < a.x + a.width
        assert not (across and a.y < b.y + b.height and b.y < a.y + a.height)


def test_a_clue_with_a_picture_is_a_closeup(tab):
    answer = tab.make("lock", HALL, **LOCK, clue_picture="vault.jpg")
    look = tab.world.scenes["a-clue"].looks[-1]
    assert (look.picture.name, look.text, tab.problems) == ("vault.jpg", LOCK["clue"], [])
    assert answer["toDraw"] == "its clue"
    assert "Clue in The hall, view 2: “Hastings.”" in tab.client.get("/edit/sheet").text


@pytest.mark.parametrize("is_needed", [False, True])
def test_a_clues_hotspot_goes_with_its_closeup_unless_something_waits_for_it(tab, is_needed):
    tab.make("lock", HALL, **LOCK, clue_picture="vault.jpg")
    if is_needed:
        tab.send("set", (*HALL, "hotspots", 0, "if"), "open-the-kettle")
    tab.send("delete", ("closeups", "a-clue"), True)
    text = tab.file.read_text()
    assert ("Look at the clue" in text) is is_needed
    assert ('clues = "open-the-kettle"' in text) is is_needed
    assert "open-the-kettle" in tab.world.puzzles
    assert tab.problems == []


def test_an_unfinished_puzzle_is_not_red_and_is_named_on_sharing(tab):
    tab.make("puzzle", HALL, kind="quiz", label="Planets")
    assert "This needs filling in." in tab.page
    assert '<p class="note-problem">This needs' not in tab.page
    for address in ("/edit/dialog/share", "/edit/sheet"):
        assert "“Planets”" in tab.client.get(address).text.partition("left out of the game")[2]


def test_the_chart_of_a_long_chain_runs_down(tmp_path):
    chart = PuzzleChart(world_of(tmp_path, load_setting("hotel"), 12))
    assert chart.size[0] < 4 * TASK[0] < chart.size[1]
    assert all(arrow.start[1] < arrow.end[1] for arrow in chart.arrows)


def test_no_arrow_of_the_chart_passes_behind_a_card(example):
    chart = PuzzleChart(example.world)
    lanes = [arrow.end for arrow in chart.arrows if arrow.is_lane]
    assert lanes
    along, across = chart.axis, 1 - chart.axis
    assert all(0 < arrow.end[along] - arrow.start[along] < TASK[along] for arrow in chart.arrows)
    for centre in (task.centre for task in chart.tasks):
        beside = [it for it in lanes if it[along] < centre[along] < it[along] + TASK[along]]
        assert all(abs(centre[across] - it[across]) > TASK[across] / 2 for it in beside)


@pytest.mark.parametrize("is_door", [True, False])
def test_a_way_between_floors_moves_no_location_and_shows_on_the_map(example, is_door):
    if is_door:
        example.make("door", ("views", "kitchen-1"), label="Unlock", key="Card", go="lamp-1")
    else:
        example.send("set", ("views", "kitchen-1", "forward"), "lamp-1")
    chart = Chart(example.world)
    assert [chart.around(name).floor for name in ("kitchen", "study", "lamp")] == [0, 1, 2]
    assert "Up to The lamp room, on floor 2" in shown(example, "locations", "kitchen")


def test_the_sheet_has_the_questions_of_a_quiz_and_the_text_of_gaps(example):
    sheet = html.unescape(example.client.get("/edit/sheet").text)
    quiz = next(it for it in example.world.puzzles.values() if it.kind == "quiz")
    assert f"2. {quiz.questions[1].question}" in sheet
    assert "____" in sheet


def test_values_languages_and_sounds_are_in_an_authors_words(example):
    assert "Prisms is at least 3" in shown(example, "views", "lamp-1")
    assert all(f">{name}</button>" in shown(example) for name in ("German", "Arabic"))
    assert "Listen to purr.mp3" in example.client.get("/edit/dialog/pick?kind=sound").text
    for name, status in (("purr.mp3", 200), ("world.toml", 404), ("../purr.mp3", 404)):
        with example.client.get("/edit/sound", query_string={"name": name}) as response:
            assert response.status_code == status


def test_an_ending_goes_on_needing_every_puzzle_as_they_come_and_go(tab):
    tab.send("delete", ("endings", "free"), True)
    tab.make("lock", HALL, **LOCK)
    tab.make("ending", HALL, label="Leave", title="Won")
    assert "ending waits" in tab.make("lock", HALL, **LOCK | {"label": "Second"})["notice"]
    assert (skippable_puzzles(tab.world), tab.problems) == ([], [])

    [first] = (row.key_path for row in tab.world.rows if row.puzzle == "open-the-kettle")
    assert "Open the kettle (its puzzle)" in tab.send("delete", first)["dialog"]
    tab.send("delete", first, True)
    assert "open-the-kettle" not in tab.world.puzzles
    assert (skippable_puzzles(tab.world), tab.problems) == ([], [])


def test_an_ending_stops_waiting_when_its_only_puzzle_is_deleted(tab):
    tab.send("delete", ("endings", "free"), True)
    tab.send("delete", ("views", "vault-1", "hotspots", 0), True)
    tab.send("delete", ("items", "key"), True)
    tab.make("lock", HALL, **LOCK)
    tab.make("ending", HALL, label="Leave", title="Won")
    assert play(tab, "leave").remark.startswith("Not yet.")
    [lock] = (row.key_path for row in tab.world.rows if row.puzzle)
    tab.send("delete", lock, True)
    assert play(tab, "leave").closeup == "won"
    assert tab.problems == []


def test_the_puzzle_of_a_second_ending_is_not_one_to_skip(tab):
    tab.make("ending", HALL, label="Leave", title="Won")
    tab.make("lock", HALL, **LOCK, go="won")
    tab.send("need-every-puzzle")
    assert "open-the-kettle" in skippable_puzzles(tab.world)
    assert "skip" not in shown(tab, "puzzles").lower()


def test_a_moving_layer_is_called_what_it_was_named(tab):
    for slug, title in (("drawer", "The tray"), ("wheel", "The valve")):
        tab.make(slug, HALL, title=title, picture="hall.jpg", label=f"Move {slug}")
        assert f"<b>{title}</b>" in shown(tab, *HALL)


def test_a_jigsaws_answer_is_its_picture(example):
    example.make("puzzle", ("views", "kitchen-1"), kind="jigsaw", label="Mend it")
    name = next(iter(example.world.pictures))
    example.send("set", ("puzzles", "mend-it", "picture"), name)
    assert "The whole picture" in shown(example, "puzzles")
    [row] = (it for it in example.world.rows if it.puzzle == "mend-it")
    assert in_words(example.world, row) == "put the picture together for “Mend it”"


@pytest.mark.parametrize("gone", ["one", "two", "three"])
def test_a_book_closes_up_round_a_deleted_page(tab, gone):
    tab.make("closeup", HALL, title="One", picture="hall.jpg")
    tab.send("set", ("closeups", "one", "book"), [10, 10, 90, 90])
    for title in ("Three", "Two"):
        tab.make("page", ("closeups", "one"), title=title, picture="hall.jpg")
    tab.send("delete", ("closeups", gone), True)
    first, second = (it for it in ("one", "two", "three") if it != gone)
    [way] = (row.action for row in tab.world.rows if row.go == first and not row.is_move)
    assert (play(tab, way, "right").closeup, tab.problems) == (second, [])
    assert tab.world.scenes[second].book == (10, 10, 90, 90)
