"""Switching an export's language: offline, where storage is refused, and inside a course."""

import pytest
from playwright.sync_api import expect

from app.sites.export import export_world
from tests.browser.export.support import do, is_at, try_code
from tests.browser.export.test_course import course  # noqa: F401
from tests.language.museum import write_museum
from tests.support import axe_violations

REFUSE_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return write_museum(tmp_path_factory.mktemp("farm") / "world")


@pytest.fixture(scope="module")
def farm(host, world):
    export_world(world, host.folder / "farm")
    return f"{host.address}/farm/index.html"


def switch_to(page, name, tag):
    page.locator("#languages summary").click()
    page.get_by_role("link", name=name).click()
    expect(page.locator("html:not(.resuming)")).to_have_attribute("lang", tag)


def name_the_animal(page, answer):
    is_at(page, "hall-1")
    try_code(page, answer)
    expect(page.locator("input[name=code]")).to_have_count(0)
    do(page, "forward", "barn-1")


def test_languages_share_their_pictures_and_all_play_offline(page, host, farm):
    pictures = {it.name.partition("-")[0] for it in (host.folder / "farm/media").glob("*.webp")}
    assert len(pictures) == 5  # Four, and one of them again with French lettering
    page.goto(farm)
    is_at(page, "hall-1")
    page.locator("#saving").click()
    page.get_by_role("button", name="Keep for offline use").click()
    expect(page.get_by_role("button", name="Remove the offline copy")).to_be_visible()
    host.server.is_down = True
    switch_to(page, "العربية", "ar")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator(".story .untranslated")).to_have_attribute("dir", "ltr")
    assert axe_violations(page) == []
    page.locator("#hint").click()
    expect(page.locator(".hint .untranslated[lang=en]")).to_have_text("Look at the cow.")
    page.locator("#next-step").click()
    expect(page.locator(".hint .untranslated[lang=en]").last).to_have_text("Name the animal")
    page.get_by_role("button", name="Look closer").hover()
    expect(page.locator(".caption .untranslated[lang=en]")).to_have_text("Look closer")
    name_the_animal(page, "بقرة")
    expect(page.locator("#view[alt='The barn']")).to_have_attribute("lang", "en")
    page.locator(".colophon a, .brand").first.click()
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    expect(page.locator("#first-view")).to_be_visible()


def test_where_storage_is_refused_the_game_still_goes_along(page, farm):
    page.add_init_script(REFUSE_STORAGE)
    page.goto(farm)
    name_the_animal(page, "cow")
    switch_to(page, "Français", "fr")
    is_at(page, "barn-1")
    expect(page.get_by_text("Du foin")).to_be_attached()
    expect(page.locator("#unsaved")).to_contain_text("navigateur")
    switch_to(page, "English", "en")
    is_at(page, "barn-1")


def test_a_course_keeps_its_session(page, course, world):  # noqa: F811
    lesson = course(world, "farm-lesson").launch()
    name_the_animal(lesson, "cow")
    switch_to(lesson, "Français", "fr")
    is_at(lesson, "barn-1")
    lesson.get_by_text("Du foin").click()
    lesson.get_by_role("button", name="Répondre").click()
    is_at(lesson, "badge")
    assert page.evaluate("API.cmi.core.lesson_status") == "completed"
    assert "LMSFinish" not in page.evaluate("calls.map(([name]) => name)")
    expect(lesson.locator("#unrecorded")).to_be_hidden()
