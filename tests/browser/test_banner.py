from flask import Flask
from playwright.sync_api import expect

from tests.support import serving

PICTURE = "document.getElementById('banner').toDataURL()"
AFTER_TEN_FRAMES = f"""async () => {{
  for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  return {PICTURE};
}}"""
OVERFLOW = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def test_it_is_800_by_200_or_fits_its_frame(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("/banner")
    for frame, size in [
        ((1366, 768), (800, 200)),
        ((360, 90), (360, 90)),
        ((800, 100), (400, 100)),
    ]:
        page.set_viewport_size({"width": frame[0], "height": frame[1]})
        box = page.locator("#banner").bounding_box()
        assert (box["width"], box["height"]) == size
        assert tuple(page.evaluate(OVERFLOW)) == frame


def test_it_plays_in_a_frame_on_another_site(page, site):
    other = Flask(__name__)
    other.get("/")(
        lambda: f'<iframe name="banner" src="{site}/banner" width=800 height=200></iframe>'
    )
    with serving(other) as address:
        page.goto(address)
    banner = page.frame("banner")
    expect(banner.locator("#banner")).to_have_attribute("data-state", "playing")
    assert banner.evaluate(PICTURE) != banner.evaluate(AFTER_TEN_FRAMES)


def test_under_reduced_motion_it_waits_to_be_played(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("/banner")
    expect(page.locator("#banner")).to_have_attribute("data-state", "paused")
    still = page.evaluate(PICTURE)
    assert len(still) > 50_000, "a picture, not a blank canvas"
    assert page.evaluate(AFTER_TEN_FRAMES) == still
    page.get_by_role("button", name="Play the banner").click()
    assert page.evaluate(AFTER_TEN_FRAMES) != still


def test_a_picture_that_fails_to_load_is_named(page):
    page.route("**/gull.webp", lambda route: route.abort())
    page.goto("/banner")
    expect(page.get_by_role("alert")).to_have_text("The picture gull.webp could not be loaded.")
