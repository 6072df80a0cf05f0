"""An exported game draws before it shows a question, and keeps its draws."""

from playwright.sync_api import expect

from app.sites.export import export_world
from app.world import load_world
from tests.browser.export.support import saved_seed
from tests.browser.room import is_at
from tests.room.drawn_world import write_drawn_world


def test_a_game_from_disk_keeps_its_draws_until_it_starts_again(page, host, tmp_path):
    file = write_drawn_world(tmp_path)
    export_world(file, host.folder / "drawn")
    puzzles = load_world(file).puzzles

    def expect_own_draws():
        expect(page.get_by_text("Which is red?")).to_be_visible()
        seed = saved_seed(page)
        for name in ("capital", "area"):
            expect(page.get_by_text(puzzles[name].drawn(seed).question)).to_be_visible()
        return seed

    page.goto((host.folder / "drawn/index.html").as_uri())
    seed = expect_own_draws()
    page.reload()
    assert expect_own_draws() == seed

    page.locator("button[value=right]").click()
    code = puzzles["safe"].drawn(seed).answer.example
    expect(page.get_by_role("img", name=f"No. {code}")).to_be_visible()
    page.locator("button[value=right]").click()
    is_at(page, "hall-3")
    for dial, digit in zip(page.get_by_role("spinbutton").all(), code, strict=True):
        dial.press(digit)
    page.get_by_role("button", name="safe", exact=True).click()
    expect(page.locator("#reply")).to_have_text("That is right!")

    page.locator("summary", has_text="Start again").click()
    page.get_by_role("button", name="Yes, start again").click()
    assert expect_own_draws() != seed
