"""Mouse, touch, keyboard and gamepad, and the field at any size."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.cabinet import PAD_A, PAD_BACK, PAD_LEFT, PAD_START, PHONE, Cabinet
from tests.browser.room import middle

LEFT, RIGHT, FIRE = 1, 2, 4


def buttons(invaders):
    invaders.ticks(2)
    return invaders.state("buttons")


def test_clicks_land_at_any_size_zoom_and_scroll_offset(defend):
    page = defend.start().page
    for width, height, style in [
        (1920, 1080, ""),
        (500, 700, ""),
        (1366, 768, "zoom: 0.75"),
        (1366, 768, "margin-top: 400px; height: 3000px; overflow: scroll"),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "style => { document.documentElement.style = style; scrollTo(0, 450) }", style
        )
        defend.click(200, 700)
        defend.ticks(1)
        assert defend.inputs()[-1][1:] == pytest.approx([200, 700], abs=2)
    assert page.evaluate("scrollY") == 450


def test_clicks_within_one_tick_wait_their_turn(defend):
    defend.start()
    for x in (100, 400, 700):
        defend.click(x, 100)
    defend.page.mouse.click(*defend.on_screen(50, 50), button="right")
    defend.ticks(5)
    assert [(tick, round(x, -1)) for tick, x, _ in defend.inputs()] == [
        (0, 100),
        (1, 400),
        (2, 700),
    ]


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_the_crosshair_squashes_a_bug_with_an_ordinary_click(defend, device):
    keyboard = defend.start().page.keyboard
    defend.ticks(180)
    [(x, y)] = defend.bugs()
    way = round((x - 450) / 420), round((y - 450) / 420)
    if device == "gamepad":
        defend.pad(stick=way, ticks=60)
        defend.pad(PAD_A)
    else:
        keys = [("a", None, "d")[way[0] + 1], ("ArrowUp", None, "ArrowDown")[way[1] + 1]]
        for key in filter(None, keys):
            keyboard.down(key)
        defend.ticks(60)
        keyboard.press("Space")
        defend.ticks(1)
    [(_, *click)] = defend.inputs()
    assert click == pytest.approx([x, y], abs=25)
    assert defend.state("score") == 10


def test_a_gamepad_starts_plays_pauses_restarts_and_saves(invaders, rows):
    invaders.remember_name("Ann")
    invaders.pad(PAD_A)
    invaders.expect("playing")
    invaders.pad(PAD_LEFT, PAD_A, ticks=3)
    invaders.pad(stick=(0.1, 0))
    invaders.pad(stick=(0.8, 0))
    assert [held for _, held in invaders.inputs()] == [LEFT | FIRE, 0, RIGHT]
    invaders.pad(PAD_START)
    invaders.expect("paused")
    invaders.pad(PAD_BACK)
    invaders.expect("playing")
    assert invaders.state("tick") == 0

    score = invaders.finish()
    invaders.pad(PAD_A)
    invaders.saved()
    assert rows() == [("Ann", score)]
    invaders.pad(PAD_START)
    invaders.expect("playing")


def test_a_gamepad_alone_can_save_a_first_score(invaders, rows):
    score = invaders.play()
    invaders.pad(PAD_A)
    expect(invaders.page.locator("#name")).to_have_value("Guest")
    invaders.pad(PAD_A)
    invaders.saved()
    assert rows() == [("Guest", score)]


def test_a_key_held_through_a_pause_still_counts(invaders):
    page = invaders.start().page
    page.keyboard.press("p")
    page.keyboard.down("ArrowLeft")
    page.keyboard.press("p")
    assert buttons(invaders) == LEFT


def test_losing_focus_releases_every_key(invaders):
    page = invaders.start().page
    page.keyboard.down("ArrowLeft")
    page.keyboard.down("Space")
    assert buttons(invaders) == LEFT | FIRE
    page.evaluate("dispatchEvent(new Event('blur'))")
    invaders.start()
    assert buttons(invaders) == 0


def test_space_and_arrows_do_not_scroll_even_when_they_repeat(invaders):
    page = invaders.start().page
    page.evaluate(
        "seen = []; addEventListener('keydown', (key) => seen.push(key.defaultPrevented))"
    )
    for key in ("Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"):
        page.keyboard.down(key)
        page.keyboard.down(key)
    page.keyboard.press("Control+d")
    assert page.evaluate("seen") == [True] * 10 + [False] * 2


def test_movement_goes_by_position_and_commands_by_letter(invaders):
    session = invaders.start().page.context.new_cdp_session(invaders.page)

    def press(code, key):
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": code, "key": key})

    press("KeyQ", "a")  # French
    assert buttons(invaders) == 0
    press("KeyA", "q")
    assert buttons(invaders) == LEFT
    press("KeyR", "p")  # Dvorak
    invaders.expect("paused")
    press("KeyP", "з")  # Russian
    invaders.expect("playing")


def test_the_gun_follows_the_mouse_until_a_key_takes_over(invaders):
    page = invaders.start().page
    page.mouse.move(*invaders.on_screen(200, 400))
    page.mouse.down()
    invaders.ticks(50)
    assert invaders.state("defender.x") == pytest.approx(200, abs=4)
    assert buttons(invaders) == FIRE
    page.mouse.up()
    page.keyboard.down("d")
    invaders.ticks(10)
    page.keyboard.up("d")
    page.mouse.move(*invaders.on_screen(205, 400))
    assert buttons(invaders) == 0


def test_two_touches_both_act_and_a_double_tap_does_not_zoom(new_page):
    invaders = Cabinet(new_page(**PHONE)).open("invaders")
    page = invaders.page
    page.tap("#play")
    invaders.expect("playing")
    left, right, fire = map(middle, page.locator("[data-hold]").all())
    invaders.touch(left, fire)
    assert buttons(invaders) == LEFT | FIRE
    invaders.touch(right, fire, kind="touchMove")
    page.wait_for_function("() => (probe.ticks(1), probe.display.state.buttons === 6)")
    invaders.touch()
    assert buttons(invaders) == 0
    invaders.touch(invaders.on_screen(600, 300))
    assert buttons(invaders) == RIGHT | FIRE

    zooming = """parts => parts.filter((part) =>
        !["none", "manipulation"].includes(getComputedStyle(part).touchAction)).length"""
    assert page.locator(".cabinet, #game, .cabinet button").evaluate_all(zooming) == 0


def test_a_tap_squashes_a_bug_and_two_fingers_are_two_clicks(new_page):
    defend = Cabinet(new_page(**PHONE)).open("defend").start()
    defend.ticks(240)
    defend.touch(defend.on_screen(*defend.bugs()[0]), defend.on_screen(450, 450))
    defend.touch()
    defend.ticks(5)
    assert (len(defend.inputs()), defend.state("score")) == (2, 10)


def test_a_finger_may_land_just_beside_a_bug_but_a_mouse_may_not(new_page):
    defend = Cabinet(new_page(**PHONE)).open("defend").start()
    defend.ticks(240)
    x, y = defend.bugs()[0]
    beside = (x + (45 if x < 450 else -45), y)
    defend.click(*beside)
    defend.ticks(1)
    assert defend.state("score") == 0
    defend.touch(defend.on_screen(*beside))
    defend.touch()
    defend.ticks(1)
    assert defend.state("score") == 10


def test_pause_and_mute_answer_once_with_or_without_a_thumb_on_fire(new_page):
    invaders = Cabinet(new_page(**PHONE)).open("invaders").start()
    page = invaders.page
    fire, mute, pause = (middle(page.locator(each)) for each in (".trigger", "#mute", "#pause"))
    page.tap("#mute")
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    invaders.touch(fire)
    invaders.touch(fire, mute)
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "false")
    invaders.touch(fire, mute, pause)
    invaders.touch()
    invaders.expect("paused")


def test_a_double_click_that_resumes_is_not_a_miss(defend):
    page = defend.start().page
    for place in (lambda: middle(page.locator("#play")), lambda: defend.on_screen(30, 450)):
        page.keyboard.press("p")
        page.mouse.dblclick(*place())
        defend.expect("playing")
        defend.ticks(5)
        assert defend.inputs() == []
