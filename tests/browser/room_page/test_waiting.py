import pytest
from playwright.sync_api import expect

from tests.support import axe_violations
from tests.worlds import HEAD, app_of, write_world

KITCHEN = """
[views.kitchen-1]
picture = "a.jpg"
hotspots = [
  { label = "Kettle", area = [2, 2, 9, 20], code = "1", unless = "a", set = "a", say = "Yes" },
  { label = "Mugs", area = [88, 2, 98, 20], code = "2", unless = "b", set = "b" },
]
"""


@pytest.fixture
def app(tmp_path):
    write_world(tmp_path / "world", KITCHEN, HEAD.replace("format = 1", "format = 2"))
    return app_of(tmp_path / "world")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_puzzles_wait_for_a_click_and_show_one_at_a_time(new_page, has_scripts):
    page = new_page(java_script_enabled=has_scripts, reduced_motion="reduce")
    page.goto("/room")
    headings = page.locator(".waiting:visible h2")

    def answer(code):
        page.locator("input[name=code]:visible").fill(code)
        page.locator(".lock button:visible").click()

    expect(headings).to_have_count(0)
    for name in ("Mugs", "Kettle"):
        page.get_by_role("link", name=name).press("Enter")
        expect(headings).to_have_text([name])
    answer("9")
    expect(page.locator("#reply")).to_have_text("That is not the code.")
    expect(headings).to_have_text(["Kettle"])
    assert not has_scripts or axe_violations(page) == []
    answer("1")
    expect(page.locator(".waiting")).to_have_count(1)
    expect(headings).to_have_count(0)
    page.get_by_role("link", name="Mugs").click()
    expect(page.locator("#reply")).to_have_count(0 if has_scripts else 1)
    page.get_by_role("link", name="Close").click()
    expect(headings).to_have_count(0)
