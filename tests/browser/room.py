"""Drive /room in a browser."""

import pytest
from playwright.sync_api import expect

from app.play import Playthrough
from app.world import State

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def settle(page):
    """Wait until every action is answered and its picture is in."""
    page.wait_for_selector("#room:not([data-busy]) .frame:not(.loading)")


def is_at(page, scene):
    shown = page.locator("html:not(.resuming) #room:not([data-busy])")
    expect(shown).to_have_attribute("data-scene", scene)


def shows(page, picture):
    expect(page.locator(f'#view[src$="/{picture}"]')).to_be_visible()


def open_at(page, app, view, flags=(), closeup=""):
    """Open the room with a saved game."""
    state = State(view, frozenset(flags), closeup)
    save = app.extensions["loaded_world"].saves.dump(Playthrough(state))
    page.goto("/healthz")
    value = app.session_interface.get_signing_serializer(app).dumps(save)
    cookie = {"name": app.config["SESSION_COOKIE_NAME"], "value": value, "url": page.url}
    page.context.add_cookies([cookie])
    page.goto("/room")
    settle(page)


def saved_scene(page):
    """Ask the server where the cookie says that the player is."""
    return page.request.get("/room").text().split('data-scene="')[1].partition('"')[0]


def point_at(page, x, y):
    """Return the page's coordinates of a point given as shares of the picture."""
    box = page.locator(".frame").bounding_box()
    return box["x"] + x * box["width"], box["y"] + y * box["height"]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def middle_of(page, selector):
    return middle(page.locator(selector))


def tab_to(page, selector):
    for _ in range(40):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")
