"""The example world, played to its end. export/test_places.py plays it by mouse."""

import pytest

from app.authoring.example import EXAMPLE
from app.settings import Settings
from tests.browser.example.players import KeyboardPlayer, PlainPlayer, TouchPlayer
from tests.browser.example.walkthrough import DRAWERS, play_example
from tests.browser.room import is_at, open_at
from tests.support import axe_violations


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", world=EXAMPLE)


def start(new_page, kind):
    page = new_page(**kind.options)
    page.goto("/room")
    return kind(page)


def test_the_example_is_won_by_touch(new_page):
    play_example(start(new_page, TouchPlayer))


def test_the_example_is_won_by_keyboard_with_no_accessibility_violation(new_page):
    player = start(new_page, KeyboardPlayer)

    def inspect():
        assert axe_violations(player.page) == []

    play_example(player, inspect)


def test_the_kinds_of_puzzle_that_the_hotel_lacks_are_solved_with_javascript_off(new_page, app):
    player = PlainPlayer(new_page(**PlainPlayer.options))
    for view, puzzle, enter, button in [
        ("study-1", "animals", lambda: player.arrange(DRAWERS["fish"]), "Pull the lever"),
        ("study-1", "saying", lambda: player.arrange(DRAWERS["sun"]), "Pull the lever"),
        ("study-1", "flags", lambda: player.choose("Blue with a white square"), "Wave the flag"),
        ("lamp-1", "hatch", lambda: player.choose("Rocks", "At night", "In fog"), "Open the hatch"),
    ]:
        open_at(player.page, app, view, closeup=puzzle)
        enter()
        player.press(button)
        is_at(player.page, view)
