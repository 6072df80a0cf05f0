import pytest

from app.world.proof import walkthrough
from app.world.rules import State
from tests.editor.conftest import HEAD_2, jpeg
from tests.worlds import moves, write_world

HALL = ("views", "hall-1")
AREA = [10, 10, 40, 40]


def ways_by_picture(world):
    picture = {name: view.looks[-1].picture.name for name, view in world.views.items()}
    return {
        (picture[name], move, picture[to])
        for name in world.views
        for move, to in moves(world, State(name)).items()
        if move in ("forward", "back")
    }


@pytest.mark.parametrize(
    ("view", "to", "before"),
    [("hall-2", "hall", "hall-1"), ("hall-2", "vault", "vault-1"), ("vault-1", "", "")],
)
def test_a_moved_view_takes_its_ways_along(tab, view, to, before):
    tab.send("set", ("start",), "hall-1")
    ways = ways_by_picture(tab.world)
    tab.send("move-view", ("views", view), {"to": to, "before": before})
    world = tab.world
    assert ways_by_picture(world) == ways
    assert world.scene(world.start).looks[-1].picture.name == "hall.jpg"
    assert tab.problems == []


def test_a_view_that_is_moved_back_fills_its_gap_and_turns_no_other(tab):
    def pictures():
        return {name: view.looks[-1].picture.name for name, view in tab.world.views.items()}

    before = pictures()
    tab.send("move-view", HALL, {"to": "vault", "before": ""})
    [moved] = pictures().keys() - before.keys()
    tab.send("move-view", ("views", moved), {"to": "hall", "before": "hall-2"})
    assert pictures() == before


@pytest.mark.parametrize("before", ["", "shed-1", "shed-2"])
@pytest.mark.parametrize(("headings", "views"), [("headings = 2", 2), ("", 3), ("", 4)])
def test_a_view_that_only_visits_a_location_leaves_it_as_it_was(
    open_editor, tmp_path, headings, views, before
):
    names = ["hall-1", "hall-2", *(f"shed-{number + 1}" for number in range(views))]
    body = "".join(f'[views.{name}]\npicture = "{name[0]}{name[-1]}.jpg"\n' for name in names)
    tab = open_editor(write_world(tmp_path, f"{body}[locations.shed]\n{headings}\n", HEAD_2))

    def bearings():
        return {
            it.looks[-1].picture.name: (name, it.bearing) for name, it in tab.world.views.items()
        }

    at_first = bearings()
    tab.send("move-view", ("views", "hall-2"), {"to": "shed", "before": before})
    tab.send("move-view", ("views", bearings()["h2.jpg"][0]), {"to": "hall", "before": ""})
    assert bearings() == at_first


@pytest.mark.parametrize(
    ("slug", "fields"),
    [
        ("remark", {"label": "Back", "say": "A name that a move has too."}),
        ("closeup", {"title": "Hall 3"}),
        ("way", {"label": "Walk", "go": "vault-1"}),
        ("pickup", {"title": "Key"}),
        ("ending", {"label": "Go", "title": "Won", "if": ["key"]}),
        ("layer", {"picture": "note.jpg"}),
        ("lock", {"label": "Open", "code": "000", "clue": "None.", "clue_in": "hall-2"}),
        ("door", {"label": "Unlock", "key_in": "hall-2"}),
    ],
)
def test_each_recipe_leaves_a_game_with_no_problem(tab, file, slug, fields):
    before = file.read_bytes()
    tab.make(slug, HALL, area=AREA, **fields)
    assert file.read_bytes() != before
    assert tab.problems == []
    tab.send("undo")
    assert file.read_bytes() == before


def test_a_door_closes_the_open_way(tab):
    tab.make("door", HALL, area=AREA, label="Unlock", key="Card", key_in="hall-2", go="vault-1")
    assert any("Card" in click.words and click.row.item for click in walkthrough(tab.world))
    assert tab.problems == []


def test_a_transcript_is_kept_and_reported_while_it_has_no_sound(tab, file):
    tab.send("set", (*HALL, "transcript"), "It saved lives.")
    assert "It saved lives." in file.read_text()
    [problem] = tab.problems
    assert "no audio or video" in str(problem)


def test_an_answer_follows_the_rewording_of_its_option(tab):
    tab.make("puzzle", HALL, kind="choice", label="Pick")
    for key, value in [("options", ["a", "b"]), ("answer", ["b"]), ("options", ["a", "bee"])]:
        tab.send("set", ("puzzles", "pick", key), value)
    assert tab.world.puzzles["pick"].answer.description == "bee"


def test_the_example_can_be_taken_back_and_chosen_again(open_editor, tmp_path):
    tab = open_editor(tmp_path / "world.toml")
    for command in ("example", "undo", "example"):
        tab.send(command)
        assert ("Start from photos" in tab.page) == (command == "undo")
    tab.send("example", status=422)


def test_photos_start_a_world_and_join_it_later(open_editor, tmp_path):
    tab = open_editor(tmp_path / "new" / "world.toml")
    for name in ("Hall/10.jpg", "Hall/2.JPG", "Hall/2.png", "Yard/a.jpg"):
        assert tab.upload(name).status_code == 200
    assert "2.png" in tab.send("import", value={"batch": "batch"})["skipped"]
    for name, into in (("Hall/again.jpg", ""), ("more.jpg", "hall")):
        tab.upload(name)
        tab.send("import", value={"batch": "batch", "into": into})
    assert set(tab.world.views) == {"hall-1", "hall-2", "hall-3", "yard-1", "hall_2-1"}
    assert tab.problems == []
    assert not list(tmp_path.glob("new/.room587/*unfinished*"))
    for _ in range(3):
        tab.send("undo")
    assert "Start from photos" in tab.page


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.jpg", b"text", "not a picture"),
        ("a.mp3", b"text", "not a sound"),
        ("a.exe", b"text", "not a photo, a sound or a video"),
        ("a.jpg", jpeg() * 9, "over the limit"),
        ("../a.jpg", None, "hidden"),
        ("/a.jpg", None, "cannot be used"),
        ("C:\\a.jpg", None, "cannot be used"),
    ],
    ids=range(7),
)
def test_a_skipped_file_has_a_reason(tab, monkeypatch, name, content, reason):
    monkeypatch.setattr("app.editor.uploads.MAX_PHOTO_BYTES", 2 * len(jpeg()))
    assert reason in tab.upload(name, content).json["error"]


def test_an_added_picture_never_replaces_another(tab, file):
    before = (file.parent / "hall.jpg").read_bytes()
    assert tab.upload("HALL.jpg", **{"as-picture": ""}).json == {"name": "hall_2.jpg"}
    assert (file.parent / "hall.jpg").read_bytes() == before
