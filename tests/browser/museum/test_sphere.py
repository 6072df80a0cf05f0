import math

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.museum.support import WITHOUT_WEBGL, screenshot, touch
from tests.browser.room import PHONE, is_at, middle_of, point_at
from tests.room.gallery_tour import write_gallery
from tests.support import axe_violations, serving
from tests.worlds import app_of

BELL, PAINTING = '[data-label="Ring the bell"]', '[data-label="Look at the painting"]'


def open_sphere(page, tour):
    page.goto(f"{tour.room}?at=hall-1")
    expect(page.locator(".in-sphere canvas")).to_be_visible()


def faces(page, degrees):
    """Wait until the compass shows a direction."""
    page.wait_for_function(
        """degrees => {
          const { angle } = document.querySelector(".rose > g").transform.baseVal.getItem(0);
          return Math.abs(((degrees + angle + 540) % 360) - 180) < 0.5;
        }""",
        arg=degrees,
    )


def test_keys_look_round_with_hotspots_layers_exits_and_the_compass_in_place(new_page, tour):
    page = new_page(reduced_motion="reduce")
    open_sphere(page, tour)
    assert axe_violations(page) == []
    page.locator(f".hotspots {BELL}").click()
    expect(page.locator("#reply")).to_have_text("Ding.")

    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    faces(page, 30)
    is_at(page, "hall-1")
    # The middle of the first view is now 30° to the left, in a picture that is 96° wide.
    across = 0.5 - math.tan(math.radians(30)) / math.tan(math.radians(48)) / 2
    assert middle_of(page, ".way-out")[0] == pytest.approx(point_at(page, across, 0)[0], abs=4)
    assert (
        page.evaluate(
            "([x, y]) => document.elementFromPoint(x, y).closest('.hotspot').dataset.label",
            point_at(page, across, 0.4),
        )
        == "Ring the bell"
    )
    # The next view's lamp is in sight already, on that view's green wall.
    shown, frame = screenshot(page, ".frame"), page.locator(".frame").bounding_box()
    x, y = middle_of(page, ".plane img")
    x, y = x - frame["x"], y - frame["y"]
    assert shown.getpixel((x, y)) == pytest.approx((255, 255, 0), abs=12)
    assert shown.getpixel((x, y + shown.height / 6)) == pytest.approx((0, 160, 0), abs=12)

    page.mouse.click(*middle_of(page, f".plane {PAINTING}"))
    is_at(page, "painting")
    expect(page.locator(".sphere")).to_be_hidden()
    page.keyboard.press("Escape")
    is_at(page, "hall-2")
    expect(page.locator(".in-sphere")).to_be_visible()
    for _ in range(4):
        page.keyboard.press("ArrowLeft")
    is_at(page, "hall-1")
    page.mouse.click(*middle_of(page, ".way-out"))
    is_at(page, "wing-1")


@pytest.mark.parametrize("tour", ["served"], indirect=True)
def test_a_drag_from_a_hotspot_turns_and_tilting_turns_on(new_page, tour):
    page = new_page(**PHONE, reduced_motion="reduce", permissions=["accelerometer", "gyroscope"])
    open_sphere(page, tour)
    x, y = middle_of(page, f".hotspots {BELL}")
    touch(page, *([(x + step, y)] for step in range(0, 200, 20)), [(x + 190, y)])
    is_at(page, "hall-4")
    expect(page.locator("#reply")).to_have_count(0)

    page.get_by_role("button", name="Turn right").tap()
    faces(page, 0)
    page.get_by_role("button", name="Look around by moving your device").tap()
    expect(page.locator(".tilt")).to_have_attribute("aria-pressed", "true")
    for alpha in (200, 120, 30):
        angles = {"alpha": alpha, "beta": 90, "gamma": 0}
        page.evaluate(
            "it => dispatchEvent(new DeviceOrientationEvent('deviceorientation', it))", angles
        )
    is_at(page, "hall-3")
    faces(page, 170)

    # A sphere would show the light that is now off.
    page.get_by_role("button", name="Switch off the light").tap()
    expect(page.locator(".sphere")).to_be_hidden()
    faces(page, 180)


def test_a_large_sphere_turns_before_its_sharp_copy_has_come(new_page, tmp_path):
    write_gallery(tmp_path / "world")
    Image.new("RGB", (2000, 1000), "red").save(tmp_path / "world/sphere.jpg")
    Image.new("RGB", (2000, 1000), "blue").save(sharp := tmp_path / "sharp.webp")
    page, held = new_page(reduced_motion="reduce"), []
    page.route("**/2000/*.webp", lambda route: held.append(route))
    with serving(app_of(tmp_path / "world")) as site:
        with page.expect_request("**/2000/*.webp"):
            page.goto(f"{site}/room?at=hall-1")
        expect(page.locator(".in-sphere canvas")).to_have_css("opacity", "0")
        page.keyboard.press("ArrowRight")
        faces(page, 15)
        assert screenshot(page, ".frame").getpixel((30, 99)) == pytest.approx((255, 0, 0), abs=12)
        page.keyboard.press("ArrowLeft")
        expect(page.locator(".in-sphere canvas")).to_have_css("opacity", "0")
        held[0].fulfill(path=sharp)
        expect(page.locator(".in-sphere canvas")).to_have_css("opacity", "1")
        assert screenshot(page, ".frame").getpixel((30, 99)) == pytest.approx((0, 0, 255), abs=12)


def test_a_leaning_sphere_matches_the_still_that_is_all_there_is_without_webgl(new_page, tmp_path):
    write_gallery(tmp_path / "world", 'GPano:PosePitchDegrees="25" GPano:PoseRollDegrees="-110"')
    page, plain, asked = new_page(), new_page(), []
    plain.add_init_script(WITHOUT_WEBGL)
    plain.on("request", lambda request: asked.append(request.url))
    with serving(app_of(tmp_path / "world")) as site:
        page.goto(f"{site}/room?at=hall-3")
        expect(page.locator(".in-sphere canvas")).to_be_visible()
        plain.goto(f"{site}/room?at=hall-2")
        plain.get_by_role("button", name="Turn right").click()
        is_at(plain, "hall-3")
        expect(plain.locator(".frame:not(.loading) .scenery")).to_have_count(1)
    assert not [address for address in asked if "pannellum" in address]

    drawn, still = (screenshot(each, ".frame") for each in (page, plain))
    middle = (0, drawn.height // 8, drawn.width, drawn.height * 2 // 3)
    assert max(ImageStat.Stat(ImageChops.difference(drawn, still).crop(middle)).mean) < 3
