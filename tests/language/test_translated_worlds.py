"""One World for each language, with the same rules, whatever a translator writes."""

import tomllib

import pytest
from PIL import Image

from app.authoring.example import EXAMPLE
from app.world import Action, load_world, world_file
from app.world.load import build_world
from app.world.problems import Problems
from app.world.proof import audit, walkthrough
from app.world.step import step
from app.world.translating.rewriting import texts_in
from app.world.translating.texts import FILES, Kind
from tests.language.museum import ENGLISH, FRENCH, write_museum
from tests.room.drawn_world import write_drawn_world
from tests.teaching.lesson import BODY, STRICT
from tests.worlds import write_world


def french_of(tmp_path, old="", new="", more=""):
    assert old in FRENCH
    found = audit(write_museum(tmp_path / "world", ENGLISH + more + FRENCH.replace(old, new)))
    assert found.is_playable
    return found.world.translated["fr"], found.problems


def options_of(world):
    return sorted(world.puzzles["fodder"].answer.option_texts.values())


def test_a_language_has_its_own_words_files_and_answers(tmp_path):
    french, problems = french_of(tmp_path)
    assert not problems
    assert [(it.tag, it.name) for it in french.languages] == [("en", "English"), ("fr", "Français")]
    assert french.scenes["hall-1"].title == "Le hall"
    assert french.scenes["hall-1"].recording.file.name == "hall-fr.wav"
    assert french.scenes["barn-1"].looks[0].picture.name == "barn-fr.jpg"
    answer = french.puzzles["fodder"].answer
    assert (answer.description, answer.mistakes[0].text) == ("Du foin", "Du charbon")
    for code, is_right in [("une Vache", 1), ("genisse", 1), ("cow", 1), ("cheval", 0)]:
        assert len(step(french, french.start, Action("name the animal", code)).flags) == is_right
    assert "It took two horses." in french.untranslated
    assert "Le hall" not in french.untranslated


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("De la glace", "Du foin", '"Du foin" is here 2 times'),
        ("De la glace", "du Foin", "Its options must all differ"),
        ("De la glace", "x" * 201, "longer than 200 characters"),
    ],
)
def test_a_puzzle_that_its_translation_spoils_stays_in_the_original(tmp_path, old, new, told):
    french, [problem] = french_of(tmp_path, old, new)
    assert told in problem
    assert options_of(french) == ["Coal", "Hay", "Ice"]
    assert "What is kept here?" in french.untranslated
    assert french.title == "Le musée de la ferme"


def test_pieces_that_are_translated_alike_are_noticed(tmp_path):
    puzzle = '[puzzles.age]\nkind = "order"\nanswer = ["calf", "heifer", "ox", "bull"]\n'
    puzzle += '[languages.fr.puzzles.age]\nox = "bœuf"\nbull = "bœuf"\n'
    french, problems = french_of(tmp_path, more=puzzle)
    assert any("Its options must all differ" in each for each in problems)
    assert french.puzzles["age"].answer.description == "calf, heifer, ox, bull"


def test_a_question_is_not_translated_without_its_answer(tmp_path):
    puzzle = '[puzzles.tree]\nkind = "typed"\nquestion = "Which tree?"\nanswer = "elm"\n'
    puzzle += '[languages.fr.puzzles.tree]\n"Which tree?" = "Quel arbre ?"\n'
    french, problems = french_of(tmp_path, more=puzzle)
    assert any('The answer "elm" has no translation' in each for each in problems)
    assert french.puzzles["tree"].question == "Which tree?"


def test_a_clue_must_keep_its_answer(tmp_path):
    lock = '[[closeups.plough.hotspots]]\nlabel = "Open"\ncode = "1853"\nset = "named"\n'
    french, [problem] = french_of(tmp_path, "en 1853", "en 1835", lock)
    assert "it lacks 1853, which is an answer" in problem
    assert french.scenes["barn-1"].looks[0].text == "Built in 1853, of oak."
    assert not french_of(tmp_path, "en 1853", "en ١٨٥٣", lock)[1]

    _, [problem] = french_of(tmp_path, "vache | génisse", "bovin")
    assert 'give the answer "cow", and the translation’s do not' in problem


def test_a_number_keeps_its_value_and_a_question_its_placeholders(tmp_path):
    body = """
[puzzles.mass]
kind = "number"
answer = "1.500"
[puzzles.sum]
kind = "number"
question = "Double {a}."
numbers = { a = { min = 2, max = 9 } }
answer = "2 * a"
[languages.de.puzzles.sum]
"Double {a}." = "Verdopple {b}."
"""
    found = audit(write_museum(tmp_path / "world", ENGLISH + body))
    german = found.world.translated["de"]
    assert german.puzzles["mass"].answer.accepts("1,5")
    assert any("only one of the two has {a}" in each for each in found.problems)
    assert german.puzzles["sum"].question == "Double 2."
    assert "Double 2." in german.untranslated


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("hall-fr.wav", "gone.wav", 'There is no file "gone.wav"'),
        ("barn-fr.jpg", "../barn-fr.jpg", "There is no picture"),
        ('(#plough)."\n', '(#charrue)."\n', "The link leads nowhere"),
        ('"The barn" =', '"The old barn" =', 'Nothing says "The old barn" any more'),
    ],
)
def test_a_faulty_translation_is_reported_and_the_rest_is_shown(tmp_path, old, new, told):
    french, [problem] = french_of(tmp_path, old, new)
    assert told in problem
    assert "languages.fr." in problem
    assert options_of(french) == ["De la glace", "Du charbon", "Du foin"]


def test_a_problem_has_the_line_of_its_own_translation(tmp_path):
    body = '[views.hall-1]\npicture = "hall.jpg"\n[languages.fr.texts]\n\n"Long  Gone" = "Parti"\n'
    file = write_world(tmp_path, body, 'format = 2\nid = "short"\ntitle = "Short"\n')
    [problem] = audit(file).problems
    assert "world.toml:8: languages.fr.texts: Nothing says" in problem


def test_a_picture_of_another_shape_is_reported(tmp_path):
    file = write_museum(tmp_path / "world")
    Image.new("RGB", (600, 600)).save(file.parent / "barn-fr.jpg")
    [problem] = audit(file).problems
    assert "has another shape" in problem


@pytest.mark.parametrize(
    ("body", "told", "is_playable"),
    [
        ("[languages.francais]", "is not a language tag", False),
        ("[languages.fr]\ntexts = 3", "This must be a table", False),
        ("[languages.fr]\ntitle = 'Titre'", 'The key "title" is unknown', False),
        ("[languages.EN]", "has this language already", True),
        ("[languages.cy]\ncatalogue = 'cy.po'", 'There is no file "cy.po"', False),
        ("".join(f"[languages.a{it}]\n" for it in "abcdefghijklmnopqrstu"), "limit is 20", False),
    ],
)
def test_a_language_that_cannot_be_read_is_named(tmp_path, body, told, is_playable):
    found = audit(write_museum(tmp_path / "world", ENGLISH + body))
    assert told in found.problems[0]
    assert found.is_playable == is_playable


WORLDS = {
    "example": lambda _: world_file(EXAMPLE),
    "hotel": lambda _: world_file(None),
    "draws": write_drawn_world,
    "lesson": lambda folder: write_world(folder, BODY, STRICT),
}


@pytest.mark.parametrize("name", WORLDS)
def test_every_text_of_a_world_can_be_translated_and_the_same_clicks_win(tmp_path, name):
    file = WORLDS[name](tmp_path / "world")
    data, language = tomllib.loads(file.read_text("utf-8")), {}
    for text in texts_in(data):
        section = language
        for key in text.section:
            section = section.setdefault(key, {})
        is_kept = text.section == FILES or text.kind == Kind.LETTERS
        is_kept |= text.key_path[-1] in ("faces", "unit") or len(text.original) == 1
        section[text.original] = text.original + ("" if is_kept else " ß")
    problems = Problems(file)
    world = build_world(data | {"languages": {"de": language}}, problems)
    assert [it.message for it in problems.found if it.key_path[0] == "languages"] == []

    german = world.translated["de"]
    assert not german.untranslated.texts
    assert all(scene.title.endswith("ß") for scene in german.scenes.values())
    assert all(it.text.endswith("ß") for s in german.scenes.values() for it in s.looks if it.text)
    rows, state = {row.id: row for row in german.rows}, german.start
    for click in walkthrough(world) if name != "hotel" else ():
        before, state = state, step(german, state, rows[click.row.id].right_action())
        assert state is not before
    assert name == "hotel" or state.scene in german.endings


def test_a_world_with_one_language_has_no_others(tmp_path):
    world = load_world(write_museum(tmp_path / "world", ENGLISH))
    assert (world.languages, world.in_each_language) == ((), [world])
