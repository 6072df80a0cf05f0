"""The world with every key is played to its end in every way."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from app import create_app
from app.editor.secret import behind_secret
from app.settings import Settings
from app.sites.editor import create_editor
from app.sites.export import export_world
from app.world import load_world
from tests.browser.everything.hands import ChromiumHands, FirefoxHands
from tests.browser.everything.walkthrough import Player, play_everything
from tests.browser.everything.world import FREE_TRIES, FROM_THE_RIGHT, NO_TOUR
from tests.browser.example.players import MousePlayer, TouchPlayer
from tests.browser.export.conftest import host  # noqa: F401
from tests.browser.export.support import Framed, write_frame_page
from tests.browser.export.test_course import answers, course, grade  # noqa: F401
from tests.browser.test_other_browsers import firefox
from tests.classes.support import Lesson
from tests.hub.conftest import quickly, school  # noqa: F401
from tests.support import serving

SMALL_PHONE = TouchPlayer.options | {"viewport": {"width": 360, "height": 640}}
SMALL_WINDOW = MousePlayer.options | {"viewport": {"width": 900, "height": 560}}
WITHOUT_WEBGL = """{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    return kind === "2d" ? getContext.call(this, kind, ...options) : null;
  };
}"""
FITS_ITS_WINDOW = "document.documentElement.scrollWidth <= innerWidth"


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def window(browser, stack):
    def open_window(options=SMALL_WINDOW, has_webgl=False, **more):
        context = stack.enter_context(closing(browser.new_context(**options | more)))
        if not has_webgl:  # A sphere is slow to draw without a graphics card.
            context.add_init_script(WITHOUT_WEBGL)
        return context.new_page()

    return open_window


@pytest.fixture
def page(window):
    return window()


def player(page, world, kind=MousePlayer):
    hands = ChromiumHands(kind(page))

    def inspect(name):
        assert hands.run(FITS_ITS_WINDOW), name

    return Player(hands, world, inspect)


def test_served_to_a_small_phone_from_the_right(write, window, stack, tmp_path):
    file, page = write(FROM_THE_RIGHT | NO_TOUR), window(SMALL_PHONE, has_webgl=True, locale="ar")
    site = stack.enter_context(serving(create_app(Settings(tmp_path / "data", world=file.parent))))
    page.goto(f"{site}/room")
    play_everything(player(page, load_world(file), TouchPlayer))


def test_in_the_editors_frame(write, page, stack):
    file = write(FREE_TRIES)
    editor = create_editor(file)
    editor.wsgi_app = behind_secret(editor.wsgi_app, "secret")
    page.goto(f"{stack.enter_context(serving(editor))}/secret/edit")
    page.locator("#actions").get_by_role("button", name="Play").click()
    author = player(Framed(page, "dialog iframe"), load_world(file))
    play_everything(author)
    page.get_by_role("link", name="From the start").click()
    author.watches("Night falls.")


def test_exported_and_translated_in_a_frame(write, window, host):  # noqa: F811
    file, page = write(FREE_TRIES), window(locale="ar")
    export_world(file, host.folder / "class 4b/beacon")
    write_frame_page(host.folder / "blog.html", f"{host.address}/class%204b/beacon/")
    page.goto(f"{host.address}/blog.html")
    play_everything(player(Framed(page), load_world(file).translated["ar"]))


def test_from_disk_in_firefox(write, tmp_path):
    file = write(FREE_TRIES)
    export_world(file, tmp_path / "site")
    with firefox(tmp_path) as browser:
        browser.visit((tmp_path / "site/index.html").as_uri())
        play_everything(Player(FirefoxHands(browser), load_world(file)))


def test_in_a_course(write, course):  # noqa: F811
    file = write(NO_TOUR)
    lesson = course(file, "beacon-course")
    pupil = player(lesson.launch(), load_world(file))

    def come_back():
        """A platform loads a package anew, in a new session."""
        pupil.hands.page = lesson.launch(lesson.leave())

    pupil.hands.reload = come_back
    play_everything(pupil)
    held = lesson.leave()
    assert grade(held) == ("completed", "95")  # 14 puzzles at the first try, and one at the second
    assert held["core"]["session_time"] > "0000:00:00"
    tries = [(response.count(" | ") + 1, result) for response, result in answers(held).values()]
    assert sorted(tries) == [(1, "correct")] * 14 + [(2, "correct")]  # but not the ungraded one


def test_by_two_teammates_in_two_languages(write, window, stack, settings):
    file = write()
    lesson, world = Lesson(settings, file), load_world(file)
    stack.callback(lesson.classes.database.close)
    site = stack.enter_context(serving(lesson.app))
    laptop, phone = window(), window(SMALL_PHONE, locale="ar")
    for page in (laptop, phone):
        page.goto(f"{site}/join/{lesson.live.code}")
        page.locator("[name=team]").nth(1).check()
        page.click("#join")
        expect(page.locator("#waiting")).to_be_visible()
    lesson.start()
    play_everything(player(laptop, world), player(phone, world.translated["ar"], TouchPlayer))
    (team,) = lesson.teams
    assert team.summary.solved.keys() == world.puzzles.keys()
    teacher = lesson.app.test_client()
    for path in ("", "debrief", "answers.csv", "results.csv", f"teams/{team.id}"):
        assert teacher.get(f"/teach/{lesson.live.secret}/{path}").status_code == 200


def test_published_on_the_hub(write, page, stack, school):  # noqa: F811
    file = write(FREE_TRIES | NO_TOUR)
    made = school.author("The author").new_world(file)
    made.publish()
    page.goto(f"{stack.enter_context(serving(school.app))}{made.link}/room")
    play_everything(player(page, load_world(file)))
