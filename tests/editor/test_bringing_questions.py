import pytest
from bs4 import BeautifulSoup

from app.questions import read_questions

TABLE = "Frage;Antwort;Falsch\nHauptstadt <b>?;Paris;Rom\n2 + 2?;4;\nWarum?;;\n"


def bring(tab, text=TABLE):
    return tab.client.put("/edit/questions/list", data=text.encode())


@pytest.fixture
def empty(open_editor, tmp_path):
    return open_editor(tmp_path / "new" / "world.toml")


def test_looking_over_questions_writes_nothing(empty):
    review = bring(empty).json["review"]
    assert "Hauptstadt &lt;b&gt;?" in review
    assert "It has no answer." in review
    assert '<option value="de" selected>' in review
    assert not empty.file.exists()


def test_a_file_that_cannot_be_read_is_refused_with_the_cause(empty):
    response = bring(empty, "Why?\nHow?")
    assert (response.status_code, response.json["error"][:10]) == (422, "No answers")


def test_questions_go_into_a_world_as_chosen_in_one_step(tab):
    before, puzzles = tab.file.read_bytes(), set(tab.world.puzzles)
    bring(tab)
    tab.send("questions", value={"list": "list", "kinds": ["typed", ""]})
    [added] = (each for name, each in tab.world.puzzles.items() if name not in puzzles)
    assert (added.kind, added.answer.example) == ("typed", "Paris")
    tab.send("undo")
    assert tab.file.read_bytes() == before


def test_a_list_that_is_brought_again_has_only_its_new_questions_ticked(tab):
    bring(tab, "2 + 2?\t4\n___ and ___\tsalt; peper")
    tab.send("questions", value={"list": "list", "kinds": ["typed", "gaps"]})
    review = bring(tab, "2 + 2?\t4\n___ and ___\tsalt; pepper\n3 + 3?\t6").json["review"]
    rows = BeautifulSoup(review, "html.parser").select(".question")
    assert [it.input.has_attr("checked") for it in rows] == [False, False, True]
    assert "has this question already." in rows[0].text
    assert "with another answer" in rows[1].text


def test_a_game_is_made_of_the_authors_own_photos_in_one_step(empty):
    bring(empty)
    empty.upload("one.jpg")
    options = {"list": "list", "kinds": ["choice", "number"], "batch": "batch", "title": "Probe"}
    empty.send("questions", value=options)
    world = empty.world
    assert (world.title, world.translations.tag, len(world.puzzles)) == ("Probe", "de", 2)
    assert world.endings
    assert not world.is_tour
    assert empty.problems == []
    assert "Start from your questions" in empty.send("undo")["page"]


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ({"list": "other"}, 422),
        ({"kinds": ["order", ""]}, 422),
        ({"kinds": ["", ""]}, 422),
        ({"kinds": 3}, 422),
        ({"setting": "../elsewhere"}, 404),
    ],
)
def test_choices_that_do_not_fit_are_refused(tab, options, status):
    before = tab.file.read_bytes()
    bring(tab)
    value = {"list": "list", "kinds": ["typed", "typed"], **options}
    tab.send("questions", value=value, status=status)
    assert tab.file.read_bytes() == before


def test_the_template_can_be_downloaded(empty):
    assert read_questions(empty.client.get("/edit/question-template").data).questions
