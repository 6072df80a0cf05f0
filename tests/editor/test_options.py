"""What names a puzzle's option follows its wording, and nothing else moves it."""

import tomllib

import pytest

from app.editor.changes.fields import set_field
from app.editor.text.document import Document

PICTURES = {"Cat": "cat.jpg", "Dog": "dog.jpg"}
PICTURES_LINE = 'pictures = { Cat = "cat.jpg", Dog = "dog.jpg" }'
CHOICE = f"""
kind = "choice"
options = ["Cat", "Dog"]
answer = ["Cat"]
explanation = "Cat"
hints = ["Cat"]
replies = {{ Dog = "It barks." }}
{PICTURES_LINE}
"""


def changed(puzzle, key, value):
    text = f"[puzzles.it]\n{puzzle}\n"
    document = Document(text.encode(), tomllib.loads(text))
    set_field(document, ("puzzles", "it", *key), value)
    return tomllib.loads(document.content().decode())["puzzles"]["it"]


@pytest.mark.parametrize(
    ("key", "value"),
    [("answer", ["Dog"]), ("answer", []), ("explanation", "Cats purr."), ("hints", ["Cats purr."])],
)
def test_pictures_stay_with_their_options_when_another_field_had_the_same_words(key, value):
    assert changed(CHOICE, [key], value)["pictures"] == PICTURES


def test_a_reworded_option_keeps_its_picture_its_reply_and_its_tick():
    puzzle = changed(CHOICE, ["options"], ["Cat", "Hound"])
    assert puzzle["pictures"] == {"Cat": "cat.jpg", "Hound": "dog.jpg"}
    assert puzzle["replies"] == {"Hound": "It barks."}
    assert changed(CHOICE, ["options"], ["Kitten", "Dog"])["answer"] == ["Kitten"]


def test_an_option_that_another_question_has_too_leaves_its_picture_there():
    question = '{ options = ["Cat", "Dog"], answer = "Cat" }'
    quiz = f'kind = "quiz"\nquestions = [{question}, {question}]\n{PICTURES_LINE}'
    puzzle = changed(quiz, ["questions", 0, "options"], ["Cat", "Hound"])
    assert puzzle["pictures"] == PICTURES | {"Hound": "dog.jpg"}


def test_one_more_face_leaves_an_answer_that_used_them_all():
    dials = 'kind = "dials"\nfaces = "ABC"\nanswer = "ABC"'
    assert changed(dials, ["faces"], "ABCD")["answer"] == "ABC"


@pytest.mark.parametrize(
    ("old", "new", "is_kept"),
    [("jigsaw", "dials", False), ("jigsaw", "slider", True), ("typed", "dials", True)],
)
def test_a_picture_that_was_cut_up_is_not_shown_with_another_kinds_question(old, new, is_kept):
    puzzle = changed(f'kind = "{old}"\npicture = "cat.jpg"', ["kind"], new)
    assert ("picture" in puzzle) == is_kept


def test_parts_lose_their_notes_when_a_sequence_becomes_a_choice():
    sequence = 'kind = "sequence"\nparts = [{ text = "Bell", note = "C" }]'
    assert changed(sequence, ["kind"], "choice")["parts"] == [{"text": "Bell"}]


def test_a_pads_pictures_stay_when_its_steps_change():
    pad = 'kind = "sequence"\npad = "directions"\nanswer = ["up"]\npictures = { up = "sky.jpg" }'
    assert changed(pad, ["answer"], ["down"])["pictures"] == {"up": "sky.jpg"}


def test_options_that_are_reworded_together_keep_what_names_them():
    puzzle = changed(CHOICE, ["options"], ["Kitten", "Hound", "Mouse"])
    assert puzzle["pictures"] == {"Kitten": "cat.jpg", "Hound": "dog.jpg"}
    assert (puzzle["answer"], puzzle["replies"]) == (["Kitten"], {"Hound": "It barks."})


def test_an_option_that_is_reworded_as_another_goes_does_not_become_the_answer():
    assert changed(CHOICE, ["options"], ["Hound"])["answer"] != ["Hound"]


def test_an_option_that_is_added_as_another_goes_does_not_become_the_answer():
    assert changed(CHOICE, ["options"], ["Dog", "Mouse"])["answer"] != ["Mouse"]


@pytest.mark.parametrize("half_typed", [["Low"], ["Low", "Low"]])
def test_an_option_stays_in_the_answer_while_it_is_retyped(tab, file, half_typed):
    tab.make("puzzle", ("views", "hall-1"), kind="sequence", label="Ring")
    tab.send("set", ("puzzles", "ring", "options"), ["Low", "High"])
    tab.send("set", ("puzzles", "ring", "answer"), ["Low", "High", "Low"])
    for options in (half_typed, ["Low", "Lowest"]):
        tab.send("set", ("puzzles", "ring", "options"), options, burst="one line")
    assert tomllib.loads(file.read_text())["puzzles"]["ring"]["answer"] == ["Low", "Lowest", "Low"]


@pytest.mark.parametrize(
    ("missed", "options", "answer"),
    [
        ({"remove": ["Cat", "Dog"]}, ["Cat", "Dog", "Bat"], None),
        ({"reword": ["Cat", "Dog", "Barn owl"]}, ["Dog", "Barn owl"], ["Barn owl"]),
        ({"now": ["Cat", "Dog", "Cat"]}, ["Cat", "Dog", "Catfish"], ["Catfish"]),
    ],
)
def test_the_answer_follows_each_change_that_could_not_be_saved(tab, file, missed, options, answer):
    tab.make("puzzle", ("views", "hall-1"), kind="choice", label="Pet")
    tab.send("set", ("puzzles", "pet", "options"), ["Cat", "Dog", "Owl"])
    tab.send("set", ("puzzles", "pet", "answer"), ["Owl"])
    for more in ({"missed": missed}, {}):
        tab.send("set", ("puzzles", "pet", "options"), options, burst="now", **more)
        assert tomllib.loads(file.read_text())["puzzles"]["pet"].get("answer") == answer
