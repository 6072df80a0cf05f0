"""Fixtures for a folder's conftest to import, so that its tests share a server and its windows."""

from types import SimpleNamespace

import pytest

from tests.support import serving


@pytest.fixture(scope="package")
def server():
    """One address for every test's app, so that the browser's cache serves them all."""
    server = SimpleNamespace(app=None)
    with serving(lambda *request: server.app(*request)) as server.address:
        yield server


@pytest.fixture
def site(app, server):
    server.app = app
    return server.address


@pytest.fixture(scope="package")
def windows(browser, server):
    """Return a window for each set of options. A new one would cost more than most tests do."""
    opened = {}

    def window_with(options):
        if (key := repr(options)) not in opened:
            opened[key] = browser.new_context(base_url=server.address, **options)
            opened[key].new_page()  # The window would close with its last tab.
        return opened[key]

    yield window_with
    for window in opened.values():
        window.close()


@pytest.fixture
def new_page(windows, site):
    """Open a tab in a window with nothing stored."""
    used = set()

    def open_page(**options):
        window = windows({"viewport": {"width": 1366, "height": 768}, **options})
        used.add(window)
        return window.new_page()

    yield open_page
    for window in used:
        blank, *tabs = window.pages
        for tab in tabs:
            tab.close()
        window.unroute_all(behavior="ignoreErrors")
        window.set_offline(False)
        window.clear_cookies()
        session = window.new_cdp_session(blank)
        session.send(
            "Storage.clearDataForOrigin", {"origin": site, "storageTypes": "local_storage"}
        )
        session.detach()
