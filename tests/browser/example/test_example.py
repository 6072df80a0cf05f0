"""The example world, played to its end in every way."""

import pytest

from app.authoring.example import EXAMPLE
from app.settings import Settings
from tests.browser.example.players import KeyboardPlayer, MousePlayer, PlainPlayer, TouchPlayer
from tests.browser.example.walkthrough import play_example
from tests.support import axe_violations


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", world=EXAMPLE)


def start(new_page, kind):
    page = new_page(**kind.options)
    page.goto("/room")
    return kind(page)


@pytest.mark.parametrize("kind", [TouchPlayer, KeyboardPlayer, PlainPlayer])
def test_the_example_is_won(new_page, kind):
    play_example(start(new_page, kind))


def test_the_example_is_won_by_mouse_with_no_accessibility_violation(new_page):
    player = start(new_page, MousePlayer)

    def inspect():
        assert axe_violations(player.page) == []

    play_example(player, inspect)
