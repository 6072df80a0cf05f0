"""Moving about the room with JavaScript on."""

import io
import re

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.room import PHONE, open_at, point_at, saved_scene, settle, shows

WATCH_ANIMATIONS = """
  window.animated = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    if (this.matches(".scenery")) animated.push(Object.keys(frames)[0]);
    return animate.call(this, frames, timing);
  };
"""


@pytest.fixture
def room(page):
    page.goto("/room")
    settle(page)
    return page


def hold(page, pattern):
    """Hold back the first such request, until the function returned is called."""
    held = []

    def intercept(route):
        if held or route.request.is_navigation_request():
            route.continue_()
        else:
            held.append(route)

    def release():
        for _ in range(400):
            if held:
                return held[0].continue_()
            page.wait_for_timeout(50)
        pytest.fail("The request was never made.")

    page.route(pattern, intercept)
    return release


def test_the_pictures_edges_turn_and_its_middle_walks_each_with_its_cursor(room):
    for x, y, move, picture in [
        (0.55, 0.2, "forward", "room-3-1.jpg"),
        (0.6, 0.97, "back", "room-1-1.jpg"),
        (0.97, 0.5, "right", "room-1-2.jpg"),
        (0.03, 0.5, "left", "room-1-1.jpg"),
    ]:
        room.mouse.move(*point_at(room, x, y))
        expect(room.locator(".frame")).to_have_css("cursor", re.compile(rf"/{move}\.svg"))
        room.mouse.click(*point_at(room, x, y))
        settle(room)
        shows(room, picture)


def test_a_click_on_scenery_short_of_an_edge_moves_nobody(room):
    for x, y in [(0.12, 0.1), (0.88, 0.8), (0.15, 0.9)]:
        room.mouse.click(*point_at(room, x, y))
        settle(room)
        assert saved_scene(room) == "1-1"


def test_swipes_turn_and_walk(new_page):
    page = new_page(**PHONE)
    page.goto("/room")
    touch = page.context.new_cdp_session(page)
    x, y = point_at(page, 0.5, 0.5)
    for dx, dy, scene in [(-90, 0, "1-2"), (90, 0, "1-1"), (0, -90, "3-1"), (0, 90, "1-1")]:
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            points = [{"x": x + share * dx, "y": y + share * dy}]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        shows(page, f"room-{scene}.jpg")
        settle(page)
        assert saved_scene(page) == scene


@pytest.mark.parametrize(
    ("motion", "animated"),
    [("no-preference", ["translate", "translate", "opacity"]), ("reduce", [])],
)
def test_turning_slides_and_walking_dissolves_unless_motion_is_unwanted(new_page, motion, animated):
    page = new_page(reduced_motion=motion)
    page.add_init_script(WATCH_ANIMATIONS)
    page.goto("/room")
    for key in ("ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
        settle(page)
    assert page.evaluate("animated") == animated
    expect(page.locator(".frame img")).to_have_count(1)


def test_a_transition_that_ends_late_does_not_take_away_the_picture(page):
    page.add_init_script("""
      window.transitions = [];
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...given) {
        return transitions[transitions.length] = animate.apply(this, given);
      };
    """)
    page.goto("/room")
    for key in ("ArrowUp", "ArrowDown"):
        page.keyboard.press(key)
        settle(page)
    page.evaluate("transitions[0].onfinish()")
    shows(page, "room-1-1.jpg")


def test_a_move_shows_before_the_server_answers_and_fast_input_waits_its_turn(page):
    release = hold(page, "**/room")
    page.goto("/room")
    for key in ("ArrowUp", "ArrowUp", "ArrowLeft"):
        page.keyboard.press(key)
    shows(page, "room-3-1.jpg")
    assert saved_scene(page) == "1-1"
    release()
    settle(page)
    shows(page, "room-4-4.jpg")
    assert saved_scene(page) == "4-4"


def test_only_the_neighbours_are_preloaded_and_nothing_that_is_locked(page, app):
    fetched = set()
    page.on("request", lambda request: fetched.update(re.findall(r"([\w-]+)\.jpg", request.url)))
    for closeup, expected in [
        ("drawer", {"drawer", "room-4-1"}),
        ("", {"drawer", "room-4-1", "room-4-4", "room-3-1", "lamp", "clock"}),
    ]:
        fetched.clear()
        open_at(page, app, "4-1", closeup=closeup)
        while not fetched >= expected:
            page.wait_for_event("request")
        page.wait_for_load_state("networkidle")
        assert fetched == expected


def test_no_blank_frame_shows_while_the_next_picture_is_late(page):
    release = hold(page, re.compile("room-1-2"))
    page.goto("/room", wait_until="domcontentloaded")
    page.locator("#view").evaluate("image => image.decode()")

    def colour():
        shot = Image.open(io.BytesIO(page.locator(".frame").screenshot()))
        return [round(mean) for mean in ImageStat.Stat(shot).mean]

    before = colour()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#room")).to_have_attribute("data-scene", "1-2")
    assert colour() == before
    release()
    shows(page, "room-1-2.jpg")


@pytest.mark.expects_status(502)
@pytest.mark.parametrize("fail", [lambda r: r.abort(), lambda r: r.fulfill(status=502)])
def test_a_failed_request_says_so_and_leaves_the_true_view(page, fail):
    page.route("**/room", lambda r: r.continue_() if r.request.is_navigation_request() else fail(r))
    page.goto("/room")
    page.keyboard.press("ArrowUp")
    expect(page.get_by_role("alert")).to_contain_text("did not reach the server")
    settle(page)
    shows(page, "room-1-1.jpg")

    page.unroute("**/room")
    page.keyboard.press("ArrowUp")
    settle(page)
    shows(page, "room-3-1.jpg")
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_move_whose_answer_is_lost_is_not_reported_as_failed(room):
    room.route("**/room", lambda route: (route.fetch(), route.abort()), times=1)
    room.keyboard.press("ArrowUp")
    settle(room)
    shows(room, "room-3-1.jpg")
    expect(room.get_by_role("alert")).to_be_empty()


def test_a_picture_that_fails_is_reported(page):
    page.route(re.compile("room-1-2"), lambda route: route.abort())
    page.goto("/room")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("alert")).to_contain_text("The picture did not load")


@pytest.mark.parametrize("scripts", [True, False])
def test_back_forward_and_reload_never_repeat_an_action(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/scores")
    page.goto("/room")
    for scene in ("1-2", "1-3"):
        page.click("button[value=right]")
        expect(page.locator("#room")).to_have_attribute("data-scene", scene)
    # Without scripts each move is a page in the history. With them, Back leaves the room.
    behind = "/scores" if scripts else "/room"
    for travel, path in [
        (page.reload, "/room"),
        (page.go_back, behind),
        (page.go_forward, "/room"),
    ]:
        travel()
        assert page.url.endswith(path)
        assert saved_scene(page) == "1-3"
        if path == "/room":
            shows(page, "room-1-3.jpg")


def test_a_stale_tab_catches_up_instead_of_acting(room):
    room.request.post("/room", form={"action": "right"})
    room.keyboard.press("ArrowUp")
    settle(room)
    shows(room, "room-1-2.jpg")


@pytest.mark.parametrize("tool", ["Keep", "Hint"])
def test_a_stale_tab_says_why_a_tool_led_to_another_scene(room, tool):
    room.request.post("/room", form={"action": "right"})
    button = room.get_by_role("button", name=tool, exact=True)
    button.click()
    settle(room)
    shows(room, "room-1-2.jpg")
    assert "another tab" in room.locator("#trouble").inner_text()
    button.click()
    settle(room)
    assert room.locator("#trouble").inner_text() == ""


def test_an_arrow_scrolls_a_long_close_up_before_it_leaves(new_page, app):
    page = new_page(viewport={"width": 568, "height": 260})
    open_at(page, app, "2-2", closeup="journal")
    page.locator(".story").focus()
    page.keyboard.press("ArrowDown")
    page.wait_for_function("() => document.querySelector('.story').scrollTop > 0")
    assert saved_scene(page) == "journal"


def test_a_click_on_a_thing_waits_for_its_hotspot_to_arrive(page, app):
    open_at(page, app, "3-1")
    release = hold(page, "**/room")
    page.keyboard.press("ArrowUp")
    shows(page, "room-4-1.jpg")
    page.mouse.click(*point_at(page, 0.5, 0.9))
    release()
    shows(page, "drawer.jpg")


def test_a_double_click_on_a_thing_acts_once(page, app):
    open_at(page, app, "4-1")
    page.mouse.move(*point_at(page, 0.5, 0.9))
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        settle(page)
    assert saved_scene(page) == "drawer"


def test_a_click_that_shuts_a_tray_does_not_move_the_player(room):
    room.get_by_text("Help", exact=True).click()
    room.mouse.click(*point_at(room, 0.03, 0.5))
    settle(room)
    expect(room.get_by_text("Finding your way")).to_be_hidden()
    assert saved_scene(room) == "1-1"


def test_a_key_and_a_button_reveal_the_hotspots(page, app):
    open_at(page, app, "2-2")
    outline = page.locator("[value=journal] polygon")
    expect(outline).to_have_css("stroke", "none")
    page.keyboard.press("h")
    expect(outline).not_to_have_css("stroke", "none")
    page.get_by_text("Reveal", exact=True).click()
    expect(outline).to_have_css("stroke", "none")


def test_a_hotspots_caption_does_not_follow_the_player_into_the_next_scene(page, app):
    open_at(page, app, "4-1")
    page.hover("[value=drawer]")
    expect(page.locator(".caption")).to_have_text("Examine the drawer")
    # Some browsers send no pointer event when what lies under a resting pointer is replaced.
    page.evaluate("addEventListener('pointerover', (event) => event.stopPropagation(), true)")
    page.keyboard.press("ArrowLeft")
    settle(page)
    expect(page.locator(".caption")).to_be_empty()


def test_focus_is_visible_and_survives_a_move(room):
    room.locator("button[value=right]").focus()
    room.keyboard.press("Enter")
    settle(room)
    expect(room.get_by_role("button", name="Turn right")).to_be_focused()
    expect(room.locator(":focus")).to_have_css("outline-style", "solid")

    room.locator("button[value=forward]").focus()
    room.keyboard.press("Enter")
    settle(room)
    expect(room.get_by_role("region", name="What you see")).to_be_focused()
    expect(room.locator("[aria-live=polite]")).to_contain_text("lies a journal")


def test_a_wrong_code_can_be_typed_over(page, app):
    open_at(page, app, "3-2")
    page.click("[value=suitcase]")
    expect(page.locator("[name=code]")).to_be_focused()
    for code in ("111", "920"):
        page.keyboard.type(code)
        page.keyboard.press("Enter")
        settle(page)
    shows(page, "suitcase-open.jpg")
    page.get_by_alt_text("The torn page").click()
    expect(page.locator(".inventory .tray")).to_contain_text("everything backwards")


def test_hints_deepen_and_the_small_map_opens_the_large_one(room):
    room.get_by_role("button", name="Hint").click()
    room.get_by_role("button", name="Next step").click()
    expect(room.locator(".hint").last).to_contain_text("Turn right. Go forward.")
    room.click(".map")
    expect(room.locator(".atlas .place")).to_have_count(1)
    assert saved_scene(room) == "1-1"


def test_starting_again_asks_first(page, app):
    open_at(page, app, "3-3", ["key"])
    page.get_by_text("Start again", exact=True).click()
    page.get_by_text("Keep playing").click()
    expect(page.get_by_text("Keep playing")).to_be_hidden()
    assert saved_scene(page) == "3-3"

    page.get_by_text("Start again", exact=True).click()
    page.get_by_text("Yes, start again").click()
    shows(page, "room-1-1.jpg")
    expect(page.locator(".inventory details")).to_have_count(0)


def test_the_room_makes_sounds_and_shares_its_mute_with_the_games(page):
    page.add_init_script("""
      window.started = 0;
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (...times) {
        window.started++;
        window.audio = this.context;
        return start.apply(this, times);
      };
    """)
    page.goto("/room")
    page.locator("h1").click()
    assert page.evaluate("audio.resume().then(() => started)") == 1
    page.keyboard.press("ArrowUp")
    settle(page)
    assert page.evaluate("started") == 3

    page.keyboard.press("m")
    page.keyboard.press("ArrowUp")
    settle(page)
    assert page.evaluate("started") == 3
    page.goto("/defend")
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
