"""An export's introduction, notebook, map, end card and full screen."""

from playwright.sync_api import expect

from app.sites.export import export_world
from tests.browser.export.support import Framed, write_frame_page
from tests.browser.inn import play_with_shortcuts
from tests.browser.room import is_at
from tests.room.inn import INN, write_inn


def test_in_a_frame_and_from_its_home_page(page, host, tmp_path):
    file = write_inn(tmp_path / "world", f'intro = "Find the gold."\n{INN}')
    export_world(file.parent, host.folder / "inn")
    page.goto(f"{host.address}/inn/home.html")
    page.get_by_role("link", name="Explore").click()
    expect(page.get_by_text("A dark hall.")).to_be_visible()
    expect(page.get_by_text("Find the gold.")).to_be_hidden()

    write_frame_page(host.folder / "inn.html", "inn/index.html", attributes="allowfullscreen")
    page.goto(f"{host.address}/inn.html")
    framed = Framed(page)
    expect(framed.locator("#full-screen")).to_be_visible()
    expect(framed.get_by_text("A dark hall.")).to_be_hidden()
    framed.get_by_role("button", name="Explore").click()
    expect(framed.get_by_text("A dark hall.")).to_be_visible()
    play_with_shortcuts(framed)
    is_at(framed, "rich")
    framed.click("#copy-line")
    expect(framed.locator("#copy-line")).to_have_text("Copied")
    framed.click("#full-screen")
    expect(page.locator("iframe:fullscreen")).to_have_count(1)
