"""Whatever has no translation is marked with its language, wherever a page shows it."""

import pytest
from bs4 import BeautifulSoup

from app.world.proof import audit
from tests.language.museum import HEAD
from tests.media.samples import record
from tests.worlds import Player, app_of, write_world

WORLD = """
[locations.hall]
title = "The hall"

[views.hall-1]
picture = "hall.jpg"
layers = [{ text = "Way out", area = [10, 10, 40, 20] }]
shots = [{ video = "film.mp4", captions = "film.vtt", describe = "A horse runs." }]
hotspots = [
  { gives = "key", area = [50, 50, 60, 60] },
  { label = "Answer", if = "key", puzzle = "quiz", go = "badge" },
]

[items.key]
title = "Key & ring"

[puzzles.quiz]
kind = "quiz"
questions = [
  { question = "1?", options = ["A", "B"], answer = "A", hints = ["First."], explanation = "So." },
  { question = "2?", options = ["A", "B"], answer = "B", explanation = "Thus." },
]

[puzzles.later]
draft = true
kind = "choice"
question = "Not ready?"

[endings.badge]
picture = "badge.jpg"

[languages.ar.texts]
"Answer" = "أجب"

[languages.ar.puzzles.quiz]
"Thus." = "هكذا."
"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    file = write_world(tmp_path_factory.mktemp("fallbacks") / "world", WORLD, HEAD)
    record(file.parent / "film.mp4", "-pix_fmt", "yuv420p")
    (file.parent / "film.vtt").write_text("WEBVTT\n\n00:00.000 --> 00:01.000\nNeigh.\n")
    return file


@pytest.fixture
def app(file):
    return app_of(file.parent)


def page_of(client):
    return BeautifulSoup(client.get("/room", headers={"Accept-Language": "ar"}).text, "html.parser")


def in_english(page, selector):
    return [it.text.strip() for it in page.select(f"{selector}[lang=en][dir=ltr]")]


def test_pictures_lettering_and_films_are_marked(client):
    page = page_of(client)
    assert page.select_one("#view[lang=en][dir=ltr]")["alt"] == "The hall"
    assert in_english(page, ".lettering") == ["Way out EN"]
    assert in_english(page, ".cutscene span") == ["A horse runs."]
    assert page.select_one(".shot-film")["data-captions-language"] == "en"
    assert page.select_one(".shot-words .untranslated-recording bdi").text == "English"


def test_only_the_names_in_the_engines_sentences_are_marked(client):
    client.get("/room?lang=ar")
    page, visitor = page_of(client), Player(client)
    assert in_english(page, ".hotspot span") == ["Key & ring"]
    visitor.post(hint=2)
    assert in_english(page_of(client), ".hint span") == ["Key & ring"]
    visitor.post(action=page.select_one("button.hotspot")["value"])
    page = page_of(client)
    assert in_english(page, "#reply span") == ["Key & ring"]
    assert "\U000e0001" not in str(page)


def test_each_of_a_quizs_numbered_texts_is_marked_by_itself(file):
    arabic = audit(file).world.translated["ar"]
    answer = arabic.puzzles["quiz"].answer
    marked = {text: text in arabic.untranslated for text in answer.hints + answer.explanations}
    assert marked == {"**1.** First.": True, "**1.** So.": True, "**2.** هكذا.": False}


def test_an_unfinished_puzzle_lacks_no_translation(file):
    missing = audit(file).world.translated["ar"].untranslated.keys
    assert {section for section, _ in missing if "puzzles" in section} == {("puzzles", "quiz")}
