"""The boards and the replays, as pages."""

import pytest

from tests.arcade.support import HOUR, play, save
from tests.support import axe_violations

SCRIPT = "<script>x()</script>"
AWKWARD_NAMES = [SCRIPT, "W" * 20, "محمد عبد الله 2!", "﷽" * 20, "Z" + "\u0352" * 19]


def fill(store):
    for number, name in enumerate([*AWKWARD_NAMES, *(f"Player {n}" for n in range(20))]):
        save(store, name, 1_000_000 - number)


def test_a_name_stays_text_in_pages_and_is_never_logged(client, clock, caplog):
    caplog.set_level("INFO", logger="app")
    saved = client.post("/api/scores", json=play(client, clock, name=SCRIPT)).json
    for path in ("/scores", saved["replay"]):
        page = client.get(path).text
        assert "&lt;script&gt;x()" in page
        assert SCRIPT not in page
    assert "x()" not in caplog.text


def test_a_page_past_the_end_leads_back(client):
    assert '<a href="/scores?game=defend">Go to the top' in client.get("/scores?page=9").text


def test_a_visitor_pages_through_the_boards(page, app_store, clock):
    fill(app_store)
    clock.now += 25 * HOUR
    today = save(app_store, "Today", 5, game="invaders")
    page.goto("/scores")
    names = page.get_by_role("rowheader")
    assert names.all_text_contents()[:5] == AWKWARD_NAMES
    assert names.count() == 21

    page.get_by_role("link", name="Next").click()
    page.wait_for_url("**/scores?game=defend&page=2")
    assert page.locator("td.rank").all_text_contents() == ["21", "22", "23", "24", "25"]
    assert page.get_by_role("link", name="Next").count() == 0

    page.get_by_role("link", name="Last 24 hours").click()
    page.get_by_text("No scores in the last 24 hours").wait_for()
    page.get_by_role("link", name="See both games").click()
    page.wait_for_url("**/scores?period=day")
    assert names.all_text_contents() == ["Today"]
    assert page.get_by_role("link", name="Watch").get_attribute("href") == f"/replay/{today.id}"


@pytest.mark.parametrize("width", [320, 1366])
def test_full_and_empty_boards_and_errors_fit_and_are_accessible(new_page, app_store, width):
    fill(app_store)
    page = new_page(viewport={"width": width, "height": 768})
    for path in ("/scores", "/nowhere"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert axe_violations(page) == []
