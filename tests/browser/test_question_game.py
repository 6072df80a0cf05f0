"""A game that was made from questions, played to its end."""

import re

import pytest
from playwright.sync_api import expect

from app.questions.setting import load_setting
from app.settings import Settings
from app.world import load_world
from app.world.proof import walkthrough
from tests.browser.example.players import MousePlayer
from tests.questions.games import made

LOCK = "final-lock"


@pytest.fixture
def file(tmp_path):
    return made(tmp_path / "game", load_setting("hotel"), 4)


@pytest.fixture
def settings(tmp_path, file):
    return Settings(data_dir=tmp_path / "data", world=file.parent)


def digit_on(player, title):
    player.unfold(title)
    text = player.page.locator("details[open]").get_by_text("On its back").inner_text()
    player.unfold(title)
    return re.search(r"\d", text)[0]


def play(player, world, inspect=lambda row: None):
    """Follow the walkthrough, but read the final code from the tokens, as a player must."""
    for _, row, _ in walkthrough(world):
        if player.page.locator(".waiting:visible").count():  # A key has opened its question.
            player.page.keyboard.press("Escape")
        if row.puzzle == LOCK:
            titles = (f"{sign} token" for sign in ("Anchor", "Star", "Fish", "Moon"))
            player.set_dials([digit_on(player, title) for title in titles])
            player.press(row.label)
        elif row.puzzle:
            player.activate(player.named(row.label, "link"))
            player.wait_for_puzzle()
            player.page.locator("input[name=code]:visible").fill(row.answer.example)
            player.press("Check")
        elif row.item:
            player.use(world.items[row.item].title, row.label)
        else:
            player.activate(player.page.locator(f'button[value="{row.action}"]:visible').first)
        player.settle()
        inspect(row)


def test_the_hotel_is_escaped_with_the_code_that_its_tokens_show(monkeypatch, new_page, file):
    monkeypatch.setattr("app.play.seeds.new_seed", lambda: 587)
    page = new_page(**MousePlayer.options | {"viewport": {"width": 360, "height": 640}})
    page.goto("/room")
    player = MousePlayer(page)
    player.settle()

    def keeps_the_tools_in_sight(row):
        if not page.locator("[data-kind=ending]").count():
            expect(page.locator(".controls .tools")).to_be_in_viewport(ratio=0.95)

    play(player, load_world(file), keeps_the_tools_in_sight)
    expect(page.locator("#room")).to_have_attribute("data-scene", "aboard")
    page.get_by_role("button", name="Skip").click()
    expect(page.locator(".results")).to_be_attached()
    expect(page.locator("#share-line")).to_contain_text("Result: 100 out of 100.")
    for width, height in [(1000, 750), (375, 667)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".story").evaluate("it => it.scrollHeight <= it.clientHeight")
