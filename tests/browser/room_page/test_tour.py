"""A tour in a browser: Back and Forward, and the map."""

import re

import pytest
from playwright.sync_api import expect

from app.settings import Settings
from tests.browser.room import PHONE, saved_scene, settle, tab_to
from tests.room.museum import write_museum
from tests.support import axe_violations


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", world=write_museum(tmp_path / "world").parent)


def stands_at(page, scene):
    expect(page.locator("#room")).to_have_attribute("data-scene", scene)
    expect(page).to_have_url(re.compile(rf"/room\?at={scene}$"))
    assert saved_scene(page) == scene


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_back_and_forward_retrace_the_walk(new_page, scripts):
    page = new_page(java_script_enabled=scripts, reduced_motion="reduce")
    page.goto("/healthz")
    page.goto("/room", wait_until="commit")
    stands_at(page, "hall-1")
    page.wait_for_load_state()
    for action, scene in (("forward", "ships-1"), ("compass", "compass")):
        page.click(f"button[value={action}]")
        stands_at(page, scene)
    for go, scene in [
        (page.go_back, "ships-1"),
        (page.go_back, "hall-1"),
        (page.go_forward, "ships-1"),
        (page.reload, "ships-1"),
        (page.go_back, "hall-1"),
    ]:
        go()
        stands_at(page, scene)
    page.go_back()
    assert page.url.endswith("/healthz")


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_the_map_leads_to_any_place_but_a_locked_one(new_page, scripts):
    page = new_page(java_script_enabled=scripts, reduced_motion="reduce")
    page.goto("/room?at=hall-1")
    page.click('.map a[href$="ships-1"]')
    stands_at(page, "ships-1")
    page.click("#map")
    page.click(".pin[value=vault]")
    expect(page.locator("#reply")).to_have_text("That place cannot be reached from here.")
    page.click("#map")
    page.get_by_role("button", name="The attic").click()
    stands_at(page, "attic-1")


def test_a_tap_on_the_small_map_opens_the_large_one_and_the_keyboard_reaches_its_places(new_page):
    page = new_page(**{**PHONE, "viewport": {"width": 360, "height": 640}})
    page.goto("/room?at=hall-2")
    page.tap(".map")
    expect(page.locator(".whole-plan").first).to_be_in_viewport(ratio=1)
    for plan in (".map picture", ".whole-plan picture"):
        expect(page.locator(plan).first).to_have_css("background-color", "rgb(255, 255, 255)")
    for pin in page.locator(".pin").all():
        assert pin.bounding_box()["width"] >= 24
    assert axe_violations(page) == []
    tab_to(page, ".place[value=ships]")
    page.keyboard.press("Enter")
    stands_at(page, "ships-2")
    settle(page)
    expect(page.locator("#map")).to_be_focused()
    page.go_back()
    stands_at(page, "hall-2")
