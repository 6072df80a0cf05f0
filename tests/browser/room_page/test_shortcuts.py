"""The notebook, the map and the end card in a browser."""

import pytest
from playwright.sync_api import expect

from app.settings import Settings
from tests.browser.inn import play_with_shortcuts, says
from tests.browser.room import PHONE, is_at, settle, tab_to
from tests.room.inn import write_inn
from tests.support import axe_violations


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", world=write_inn(tmp_path / "world").parent)


def test_with_no_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/room")
    play_with_shortcuts(page)


def test_by_keyboard(page):
    page.goto("/room")
    for key in ("PageUp", "k", "n", "g"):
        page.keyboard.press(key)
        settle(page)
    expect(page.locator(".place[value=landing]")).to_be_focused()
    assert axe_violations(page) == []
    tab_to(page, ".place[value=hall]")
    page.keyboard.press("Enter")
    is_at(page, "hall-1")
    expect(page.locator(".atlas")).to_have_count(0)
    expect(page.locator(".kept h3")).to_have_text("The landing")

    tab_to(page, "[name=note]")
    page.keyboard.type("fog, king, hymn\n")
    says(page, "Kept in the notebook.")
    expect(page.locator(".entries > li")).to_have_count(2)
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    expect(page.locator(".notebook")).to_be_hidden()


def test_a_small_phone_names_no_key_and_shows_the_whole_of_a_kept_picture(new_page):
    page = new_page(**PHONE | {"viewport": {"width": 360, "height": 640}})
    page.goto("/room")
    page.tap(".tool[for=notebook]")
    expect(page.locator(".notebook .for-touch")).to_be_visible()
    expect(page.locator(".notebook kbd")).to_be_hidden()
    page.tap("#keep")
    for part in (".kept .scenery", ".kept .revisit", ".kept .enlarges"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
