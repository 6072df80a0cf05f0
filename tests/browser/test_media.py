"""What has been cleaned still shows and plays."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from app.settings import Settings
from tests.browser.windows import new_page, server, site, windows
from tests.media.private_world import write_private_world

__all__ = ["new_page", "server", "site", "windows"]

PLAY_TO_THE_END = """async () => {
  const video = Object.assign(document.querySelector("video"), { muted: true });
  await video.play();
  await new Promise((resolve) => video.addEventListener("ended", resolve));
  return [video.videoWidth, [...video.textTracks[0].cues].map((cue) => cue.text)];
}"""


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", world=write_private_world(tmp_path / "world"))


def test_an_svg_logo_shows_and_a_quicktime_film_plays_with_subrip_captions(page):
    page.goto("/room")
    logo = Image.open(io.BytesIO(page.locator(".brand img").screenshot())).convert("RGB")
    assert logo.width == pytest.approx(2 * logo.height, abs=3)
    assert logo.getpixel((logo.width // 2, logo.height // 2)) == (0, 0xAA, 0)
    assert page.evaluate(PLAY_TO_THE_END) == [64, ["A tone."]]
    expect(page.locator("video")).to_have_css("background-color", "rgb(0, 0, 0)")
