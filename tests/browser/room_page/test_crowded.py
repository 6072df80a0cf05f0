"""A world with too much of everything still leaves all of it readable."""

import time

import pytest
from playwright.sync_api import expect
from werkzeug import Response

from app.settings import Settings
from tests.browser.room import settle
from tests.room.workshop import write_crowded

SIZES = [(1366, 650), (844, 390), (667, 375), (568, 260), (390, 664), (360, 640), (320, 568)]
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".button, .tool")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.outerHTML)"""


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", world=write_crowded(tmp_path / "world").parent)


def test_everything_can_be_read_and_reached_at_every_size(page):
    page.goto("/room")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#view").bounding_box()["height"] >= height / 3
        assert page.locator(".story").bounding_box()["height"] >= 70
        assert page.evaluate(OVERFLOWING) == []
        page.evaluate("scrollTo(0, 0)")
        expect(page.locator("#enlarge")).to_be_in_viewport(ratio=0.95)

        page.locator("[name=code]").last.fill("2")
        page.locator(".lock button").last.click()
        settle(page)
        expect(page.get_by_text("Still shut.")).to_be_in_viewport(ratio=0.9)

        page.locator(".item").last.click()
        tray = page.locator("[open] .tray")
        expect(tray).to_be_in_viewport(ratio=0.99)
        assert tray.evaluate("tray => (tray.scrollTop = 50, tray.scrollTop)") == 50
        tray.get_by_label("Close").click()
        for control in ("[value=shout]", "[value=forward]", "#enlarge"):
            page.click(control, trial=True)


def with_a_pause_before_the_picture(wsgi_app):
    """Send the room's words first and the rest later, as a slow connection does."""

    def send(environ, start_response):
        environ.pop("HTTP_ACCEPT_ENCODING", None)
        response = Response.from_app(wsgi_app, environ, buffered=True)
        start_response(response.status, response.headers.to_wsgi_list())
        words, stage, rest = response.data.partition(b'<div class="stage">')
        yield words
        if stage:
            time.sleep(0.5)
            yield stage + rest

    return send


def test_with_no_scripts_the_reply_is_scrolled_into_view(new_page, app):
    app.wsgi_app = with_a_pause_before_the_picture(app.wsgi_app)
    page = new_page(java_script_enabled=False, viewport={"width": 320, "height": 480})
    page.goto("/room")
    page.click("[value=shout]")
    expect(page.get_by_text("Nobody comes.")).to_be_in_viewport(ratio=0.9)


def test_a_small_tall_picture_grows_to_fill_its_place(page):
    page.goto("/room")
    page.keyboard.press("ArrowUp")
    settle(page)
    picture, stage = (page.locator(name).bounding_box() for name in ("#view", ".stage"))
    assert picture["height"] == pytest.approx(stage["height"], abs=1)
    assert picture["width"] == pytest.approx(stage["height"] * 9 / 16, abs=1)
