import os

import pytest
from hypothesis import settings as hypothesis_settings
from playwright.sync_api import expect, sync_playwright

from app import create_app
from app.settings import Settings
from app.world.draws import NO_SEED
from tests.browser.faults import WatchedBrowser
from tests.support import program, serving

pytest_plugins = ["tests.caches"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")
expect.set_options(timeout=20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def first_draws(monkeypatch):
    """A served game has each puzzle's first draw, unless its test supplies other seeds."""
    monkeypatch.setattr("app.play.seeds.new_seed", lambda: NO_SEED)


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data")


@pytest.fixture
def app(settings):
    app = create_app(settings)
    app.testing = True
    return app


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def site(app):
    """The address of the app, served for a browser."""
    with serving(app) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    chromium = program(
        "chromium-headless-shell",  # The same engine, without the cost of toolbars in each window.
        "chromium",
        "chromium-browser",
        "google-chrome",
        hint="`apt install chromium-headless-shell`, or put Chrome on the PATH",
    )
    with sync_playwright() as playwright:
        yield WatchedBrowser(playwright.chromium.launch(executable_path=chromium))


@pytest.fixture(autouse=True)
def no_browser_faults(request):
    """Fail a browser test on an uncaught error, a CSP violation, or an unexpected 4xx or 5xx."""
    browser = request.getfixturevalue("browser") if "browser" in request.fixturenames else None
    yield
    if browser:
        marks = request.node.iter_markers("expects_status")
        assert not browser.faults.take({status for mark in marks for status in mark.args})


@pytest.fixture
def new_page(browser, site):
    """Open a page with Playwright's context options."""
    contexts = []

    def open_page(**options):
        options = {"base_url": site, "viewport": {"width": 1366, "height": 768}, **options}
        contexts.append(browser.new_context(**options))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
