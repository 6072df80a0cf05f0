"""Giving a floor a name and a plan, and pinning a location to it."""

import pytest
from playwright.sync_api import expect

from app.world import load_world
from tests.browser.room import middle
from tests.room.inn import write_inn


@pytest.fixture
def file(tmp_path):
    return write_inn(tmp_path / "my-game")


def test_a_cellar_gets_a_plan_of_its_own(author, file):
    page = author.page
    author.tab("Map")
    author.follow("Floor -1")
    author.inspector.get_by_text("Floor and plan").click()
    expect(page.locator("[data-sets-point]")).to_have_count(0)
    author.write("Name of the floor", "Below stairs")
    author.pick("Plan of the floor", "menu")
    plan = page.locator("[data-sets-point]")
    expect(plan.locator("img")).to_have_js_property("complete", True)
    plan.scroll_into_view_if_needed()
    page.mouse.click(*middle(plan))
    expect(plan.locator(".pin")).to_be_visible()
    author.settle()

    world = load_world(file)
    assert (world.floor(-1).title, world.floor(-1).plan.name) == ("Below stairs", "menu.jpg")
    assert world.floor(1).plan.name == "upstairs.png"
    assert world.locations["cellar"].pin == pytest.approx((50, 50), abs=1)

    # A click on the very edge is rounded to a pixel, which may lie just outside.
    plan.dispatch_event("click", {"clientX": 0, "clientY": 0})
    author.settle()
    assert load_world(file).locations["cellar"].pin == (0, 0)


def test_a_new_floor_keeps_the_focus_and_names_what_is_not_pinned(author, file):
    page = author.page
    author.tab("Map")
    author.follow("Floor -1")
    author.inspector.get_by_text("Floor and plan").click()
    floor = page.get_by_role("spinbutton", name="Floor", exact=True)
    expect(floor).to_have_attribute("placeholder", "-1")
    floor.fill("1")
    page.keyboard.press("Tab")
    expect(page.locator(".pin.other")).to_have_count(2)
    expect(page.get_by_label("Pin on the plan, across")).to_be_focused()
    expect(page.get_by_text("Not pinned on this floor’s plan yet")).to_contain_text("cellar")
