"""A player who is still firing or steering when a card appears does not press anything on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.cabinet import PAD_A, PAD_START, PHONE, Cabinet
from tests.browser.room import middle

SECOND = 60


@pytest.mark.parametrize("key", ["w", "s", "a", "Space"])
def test_a_key_that_is_still_being_tapped_does_not_type_over_the_name(defend, key):
    page = defend.page
    defend.play()
    defend.save("Ann")
    defend.saved()
    defend.start()
    page.evaluate("() => { while (!probe.display.state.over) probe.ticks(12) }")
    for _ in range(14):
        page.keyboard.press(key)
        defend.ticks(SECOND // 2)
    defend.expect("over")
    expect(page.locator("#name")).to_have_value("Ann")

    defend.ticks(SECOND)
    page.keyboard.type("was")
    expect(page.locator("#name")).to_have_value("was")


@pytest.mark.parametrize(("width", "height"), [(390, 844), (800, 280)])
def test_a_last_tap_on_fire_does_not_undo_a_pause(new_page, width, height):
    invaders = Cabinet(new_page(**PHONE)).open("invaders").start()
    page = invaders.page
    page.set_viewport_size({"width": width, "height": height})
    fire = middle(page.locator(".trigger"))
    page.touchscreen.tap(*fire)
    invaders.ticks(5)
    page.tap("#pause")
    page.touchscreen.tap(*fire)
    invaders.ticks(SECOND)
    invaders.expect("paused")
    page.tap("#play")
    invaders.expect("playing")
    assert invaders.state("tick") == 5


@pytest.mark.parametrize("device", ["keyboard", "mouse", "gamepad"])
def test_a_last_shot_does_not_undo_a_pause_but_a_later_press_resumes(invaders, device):
    page = invaders.start().page
    fire = {
        "keyboard": lambda: page.keyboard.press("Space"),
        "mouse": lambda: invaders.click(10, 10),
        "gamepad": lambda: invaders.pad(PAD_A),
    }[device]
    fire()
    invaders.pad(PAD_START)
    fire()
    invaders.ticks(SECOND)
    invaders.expect("paused")
    # Neither press is then the second of a double press.
    page.keyboard.press("Shift")
    fire()
    invaders.expect("playing")


def test_a_name_that_begins_with_another_key_can_be_typed_at_once(defend):
    page = defend.start().page
    page.evaluate("() => { while (!probe.display.state.over) probe.ticks(12) }")
    page.keyboard.down("ArrowUp")
    defend.finish()
    page.keyboard.type("Howard")
    expect(page.locator("#name")).to_have_value("Howard")


def test_a_last_shot_leaves_the_focus_in_the_field_for_a_name(defend):
    page = defend.start().score_some().page
    page.evaluate("() => { while (!probe.display.state.over) probe.ticks(12) }")
    for _ in range(14):
        page.keyboard.press("w")
        defend.ticks(SECOND // 2)
    expect(page.locator("#name")).to_be_focused()
    for _ in range(3):
        defend.click(10, 10)
        defend.ticks(SECOND // 2)
    expect(page.locator("#name")).to_be_focused()
