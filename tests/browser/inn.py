"""Play the inn by its notebook and its map, wherever it is."""

from playwright.sync_api import expect

from tests.browser.room import is_at


def says(page, words):
    expect(page.locator("#room:not([data-busy]) #reply")).to_contain_text(words)


def play_with_shortcuts(page):
    page.click("[value=light]")
    expect(page.locator(".frame .lettering")).to_be_visible()
    page.click("#keep")
    says(page, "Kept in the notebook.")
    for action, scene in [("up", "landing-1"), ("down", "hall-1"), ("forward", "bar-1")]:
        page.click(f"[value={action}]")
        is_at(page, scene)
    for place in ("landing", "bar"):
        page.click("#map")
        page.click(f".place[value={place}]")
        is_at(page, f"{place}-1")

    page.click(".tool[for=notebook]")
    page.fill("[name=note]", "<b>Try the wall</b>")
    page.keyboard.press("Enter")
    expect(page.locator(".note")).to_have_text("<b>Try the wall</b>")
    expect(page.locator("[name=note]")).to_have_value("")
    page.click(".note .tear")
    says(page, "Torn out")
    code = page.locator(".kept .lettering")
    for beside in (code, page.locator("[name=code]")):
        expect(beside).to_be_in_viewport()
    page.fill("[name=code]", code.get_attribute("aria-label"))
    page.click("[value=safe]")
    is_at(page, "cellar-1")
    page.click("[value=gold]")
    expect(page.locator(".end-card")).to_contain_text("4 / 6")
