"""The mystery, played through in each way that a player might."""

from playwright.sync_api import expect

from tests.browser.room import PHONE, settle, shows, tab_to
from tests.worlds import TO_THE_CORRIDOR

ARROWS = {"forward": "ArrowUp", "back": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}


def test_by_keyboard_alone(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("/room")
    for step in TO_THE_CORRIDOR:
        if isinstance(step, tuple):
            tab_to(page, "[name=code]")
            page.keyboard.type(step[1])
        elif step not in ARROWS:
            tab_to(page, f"button[value={step}]")
        page.keyboard.press(ARROWS.get(step, "Enter"))
        settle(page)
    shows(page, "ending-corridor.jpg")
    expect(page.get_by_role("heading", level=1)).to_have_text("Checking out")


def test_with_javascript_off_on_a_phone(new_page):
    page = new_page(java_script_enabled=False, **PHONE)
    page.goto("/room")
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator(".hint")).to_contain_text("something to read")
    for step in TO_THE_CORRIDOR:
        with page.expect_navigation():
            if isinstance(step, tuple):
                page.fill("[name=code]", step[1])
                page.keyboard.press("Enter")
            else:
                page.tap(f"button[value={step}]")
    shows(page, "ending-corridor.jpg")

    page.get_by_text("Start again", exact=True).tap()
    page.get_by_role("button", name="Yes, start again").tap()
    shows(page, "room-1-1.jpg")
