import pytest
from playwright.sync_api import expect

from tests.browser.museum.support import screenshot, touch
from tests.browser.room import PHONE, is_at, middle_of
from tests.room.gallery_tour import PAINTING_SIZE, SPOT
from tests.support import axe_violations

FINEST = f'.detail-tiles[aria-busy="false"] img[src*="{PAINTING_SIZE[0]}"]'


def enlarge(page, tour):
    page.goto(f"{tour.room}?at=painting")
    is_at(page, "painting")
    page.locator("#enlarge").click()
    expect(page.locator('.detail-tiles[aria-busy="false"]')).to_be_attached()


def spot(page):
    box = page.locator(".viewport .scenery").bounding_box()
    scale = box["width"] / PAINTING_SIZE[0]
    return box["x"] + scale * SPOT[0], box["y"] + scale * SPOT[1]


def test_the_wheel_and_keys_load_only_the_tiles_in_sight_under_the_layers(page, tour):
    enlarge(page, tour)
    expect(page.locator(".detail-tiles img")).to_have_count(0)
    page.keyboard.press("-")
    page.keyboard.press("-")
    page.mouse.move(*spot(page))
    page.mouse.wheel(0, -1100)
    expect(page.locator(FINEST).first).to_be_attached()
    assert page.locator(".detail-tiles img").count() <= 15
    assert axe_violations(page) == []

    page.locator(".viewport .scenery > picture").evaluate("it => it.style.opacity = 0")
    page.locator(".viewport .scenery").evaluate("it => it.style.background = 'none'")
    shown = screenshot(page, ".viewport")
    assert shown.getpixel(spot(page)) == pytest.approx((255, 255, 255), abs=12)
    lamp = middle_of(page, ".viewport .layer img")
    assert lamp[1] == pytest.approx(spot(page)[1], abs=1)
    assert shown.getpixel(lamp) == pytest.approx((255, 255, 0), abs=12)


@pytest.mark.parametrize("tour", ["served"], indirect=True)
def test_a_pinch_loads_the_detail(new_page, tour):
    page = new_page(**PHONE)
    enlarge(page, tour)
    touch(page, *([(195 - gap, 400), (195 + gap, 400)] for gap in (20, 60, 120, 180)))
    expect(page.locator(FINEST).first).to_be_attached()


@pytest.mark.parametrize("tool", ["#enlarge", "#map"])
def test_back_closes_what_showed_the_place_that_is_left(page, tour, tool):
    page.goto(f"{tour.room}?at=painting")
    is_at(page, "painting")
    page.keyboard.press("ArrowDown")
    page.wait_for_url(lambda address: "at=painting" not in address)
    page.locator(tool).click()
    expect(page.locator("dialog[open]")).to_be_visible()
    page.go_back()
    is_at(page, "painting")
    expect(page.locator("dialog[open]")).to_have_count(0)
