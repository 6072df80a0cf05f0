import re

from flask import Flask
from playwright.sync_api import expect

from tests.support import ROOT, serving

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


def test_the_documented_snippet_fits_a_phone_and_plays_in_a_sandbox(page, site):
    other = Flask(__name__)
    snippet = re.search("<iframe.*</iframe>", (ROOT / "docs/sprites.md").read_text("utf-8"), re.S)[
        0
    ]
    snippet = snippet.replace("https://example.org", site)
    other.get("/")(lambda: snippet.replace("<iframe", '<iframe sandbox="allow-scripts"'))
    page.set_viewport_size({"width": 360, "height": 640})
    with serving(other) as address:
        page.goto(address)
    box = page.locator("iframe").bounding_box()
    assert (box["width"], box["height"]) == (344, 86)
    banner = page.frame_locator("iframe").locator("#banner")
    expect(banner).to_have_attribute("data-state", "playing")
    expect(banner).to_have_attribute("data-art", "complete")
    assert page.screenshot() != page.screenshot()


def test_under_reduced_motion_it_waits_to_be_played(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("/banner")
    expect(page.locator("#banner")).to_have_attribute("data-state", "paused")
    expect(page.locator("#banner")).to_have_attribute("data-art", "complete")
    still = page.evaluate(PICTURE)
    assert len(still) > 50_000, "a picture, not a blank canvas"
    assert page.evaluate(AFTER_TEN_FRAMES) == still
    page.get_by_role("button", name="Play the banner").click()
    assert page.evaluate(AFTER_TEN_FRAMES) != still


def test_a_picture_that_fails_to_load_is_named(page):
    page.route("**/banner.webp", lambda route: route.abort())
    page.goto("/banner")
    expect(page.get_by_role("alert")).to_have_text("The picture banner.webp could not be loaded.")
