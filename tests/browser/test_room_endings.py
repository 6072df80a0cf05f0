"""The hotel, played to each of its endings."""

import pytest
from playwright.sync_api import expect

from tests.browser.example.players import KeyboardPlayer, MousePlayer, PlainPlayer
from tests.browser.hotel import MOVES, find_the_key, go, play_hotel
from tests.browser.room import PHONE, open_at, shows

KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")
ARROWS = dict(zip(MOVES.values(), KEYS, strict=True))


class ArrowKeysPlayer(KeyboardPlayer):
    """Walks with the arrow keys, and jumps to any control that Tab would stop at.

    The example's test presses Tab all the way, which takes too long for a game of this length.
    """

    def reach(self, control, key="Tab"):
        if key == "Tab":
            control.focus()
            assert control.evaluate("it => it.tabIndex >= 0 && it === document.activeElement")
        else:
            super().reach(control, key)

    def press(self, name):
        if name in ARROWS and self.page.locator("#room[data-kind=view]").count():
            self.page.keyboard.press(ARROWS[name])
            self.settle()
        else:
            super().press(name)


def test_the_steamer_is_brought_in_by_keyboard_alone(new_page):
    page = new_page(**ArrowKeysPlayer.options)
    page.goto("/room")
    play_hotel(ArrowKeysPlayer(page))
    shows(page, "ending-doors.jpg")

    page.set_viewport_size({"width": 1280, "height": 720})
    expect(page.locator(".inventory")).to_be_hidden()
    expect(page.locator(".end-card .share")).to_be_in_viewport(ratio=1)


def test_the_steamer_is_brought_in_with_javascript_off_on_a_phone(new_page):
    page = new_page(**PlainPlayer.options, **PHONE)
    page.goto("/room")
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator(".hint")).to_contain_text("something to read")
    play_hotel(PlainPlayer(page))
    shows(page, "ending-doors.jpg")

    page.get_by_text("Start again", exact=True).tap()
    page.get_by_role("button", name="Yes, start again").tap()
    shows(page, "room-1-1.jpg")


def test_the_keepsakes_lead_out_by_the_window_and_back(new_page, app):
    page = new_page(**MousePlayer.options)
    open_at(page, app, "1-1", ["bell", "star"])
    player = MousePlayer(page)
    find_the_key(player)
    go(player, "left", "Look out at the harbour", to="harbour")
    go(player, "Open the window", to="dawn")
    shows(page, "ending-dawn.jpg")

    go(player, "Climb back in", "Go to the cord", "forward", to="1-3")
    page.locator('summary[title="The spare key"]').drag_to(player.named("Try the door"))
    go(player, to="corridor")
    page.keyboard.press("ArrowUp")
    go(player, to="5-3")
    go(player, "back", to="1-3")
    page.keyboard.press("ArrowUp")
    go(player, to="5-3")


def test_the_bulb_stays_in_hand_from_the_lamp_to_its_socket(new_page, app):
    page = new_page(**MousePlayer.options)
    open_at(page, app, "10-4", ["bulb"])
    player = MousePlayer(page)
    page.locator('summary[title="The spare bulb"]').drag_to(player.named("Stand behind the lamp"))
    go(player, to="shutters")
    go(player, "Look at the socket", to="shutters")
    player.reads("It goes home with a squeak.")


def test_the_bells_offer_their_button_only_after_a_full_wrong_round(new_page, app):
    page = new_page(**MousePlayer.options)
    open_at(page, app, "6-3", closeup="bells")
    player, button = MousePlayer(page), page.locator(".puzzle-try .button")
    player.wait_for_puzzle()
    expect(button).to_be_hidden()
    player.press_sequence(["585", "586", "588", "589"])
    expect(button).to_be_visible()


def test_the_drawer_has_the_whole_picture_and_no_button(new_page, app):
    page = new_page(viewport={"width": 1280, "height": 720})
    open_at(page, app, "4-1", closeup="drawer")
    MousePlayer(page).wait_for_puzzle()
    assert page.locator(".frame").bounding_box()["width"] > 950
    expect(page.locator(".puzzle-try .button")).to_be_hidden()


def test_the_wheel_has_the_whole_picture_and_asks_for_a_reckoning_after_a_wreck(new_page, app):
    page = new_page(viewport={"width": 1280, "height": 720})
    open_at(page, app, "1-1", ["wrecked"], closeup="wheel")
    assert page.locator(".frame").bounding_box()["width"] > 950
    page.locator("[data-opens-puzzle]").click()
    expect(page.locator(".waiting")).to_contain_text("Tide at 9.20")


def test_the_tools_keep_to_one_row_when_describe_joins_them(new_page, app):
    page = new_page(viewport={"width": 1280, "height": 720})
    open_at(page, app, "5-2", ["key"])
    expect(page.locator("#describe")).to_be_visible()
    first, last = (page.locator(tool).bounding_box() for tool in ("#hint", "[for=reveal]"))
    assert first["y"] == last["y"]


def test_the_tools_stay_put_on_a_phone_with_or_without_something_to_describe(new_page, app):
    page = new_page(viewport={"width": 360, "height": 640})
    open_at(page, app, "5-2", ["key"])
    expect(page.locator("#describe")).to_be_visible()
    place = page.locator("#keep").bounding_box()
    open_at(page, app, "1-1", ["key"])
    expect(page.get_by_role("button", name="Describe")).to_be_disabled()
    assert page.locator("#keep").bounding_box() == place


def test_the_speaker_is_crossed_out_only_while_the_sound_is_off(new_page, app):
    page = new_page()
    open_at(page, app, "1-1", [])
    expect(page.locator("#mute .loud")).to_be_visible()
    expect(page.locator("#mute .silent")).to_be_hidden()
    page.locator("#mute").click()
    expect(page.locator("#mute .silent")).to_be_visible()
    expect(page.locator("#mute .loud")).to_be_hidden()


def test_full_pockets_are_all_in_sight_beside_the_pages_of_a_book(new_page, app):
    page = new_page(viewport={"width": 1280, "height": 720})
    carried = ["key", "ticket", "telegram", "signals", "poker", "letter", "bulb", "chart", "winder"]
    open_at(page, app, "2-2", carried)
    go(MousePlayer(page), "Look along the books", to="tides-1")
    expect(page.locator(".item")).to_have_count(len(carried))
    for item in page.locator(".item").all():
        expect(item).to_be_in_viewport(ratio=1)


def test_the_arrows_of_a_book_keep_their_places_on_its_first_and_last_pages(new_page, app):
    page = new_page(viewport={"width": 1280, "height": 720})
    open_at(page, app, "1-2", [], closeup="tides-2")
    places = {arrow: page.locator(arrow).bounding_box() for arrow in (".move.left", ".move.right")}
    for end, arrow in (("tides-1", ".move.right"), ("tides-4", ".move.left")):
        open_at(page, app, "1-2", [], closeup=end)
        expect(page.locator(".move")).to_have_count(2)
        assert page.locator(arrow).bounding_box() == pytest.approx(places[arrow], abs=1)


def test_the_name_of_the_floor_covers_none_of_the_small_map(new_page, app):
    page = new_page(viewport={"width": 1280, "height": 720})
    open_at(page, app, "1-1", [])
    drawing, name = (page.locator(f".map {part}").bounding_box() for part in (".grid", ".facing"))
    assert drawing["y"] + drawing["height"] <= name["y"] + 1
