import pytest
from playwright.sync_api import expect

from tests.browser.games.cabinet import PHONE, Cabinet
from tests.support import axe_violations


@pytest.mark.parametrize(("game", "device"), [("defend", {}), ("invaders", PHONE)])
def test_axe_finds_no_violation_in_any_state(new_page, game, device):
    cabinet = Cabinet(new_page(**device)).open(game)
    page = cabinet.page
    assert axe_violations(page) == []
    cabinet.start().score_some()
    assert axe_violations(page) == []
    page.keyboard.press("p")
    assert axe_violations(page) == []
    page.keyboard.press("p")
    cabinet.finish()
    cabinet.save("")
    assert axe_violations(page) == []
    cabinet.save("Ann")
    expect(page.locator("#board li")).to_have_count(1)
    assert axe_violations(page) == []
    page.get_by_role("link", name="Watch the replay").first.click()
    expect(page.locator("#seek")).to_be_visible()
    assert axe_violations(page) == []
