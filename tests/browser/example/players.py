"""Four ways to play. Each does only what its player could, on a served page or an exported one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE, middle, settle


class Player:
    """`options` are for the browser context that the page must be opened in."""

    options = {"reduced_motion": "reduce"}  # noqa: RUF012

    def __init__(self, page):
        self.page = page

    def activate(self, control):
        raise NotImplementedError

    def move_tile(self, tile, place):
        raise NotImplementedError

    def turn_dial(self, dial, digit):
        raise NotImplementedError

    def settle(self):
        settle(self.page)

    def wait_for_puzzle(self):
        expect(self.page.locator(".puzzle[data-ready]:visible").first).to_be_visible()

    def named(self, name, role="button"):
        return self.page.get_by_role(role, name=name, exact=True)

    def press(self, name):
        self.activate(self.named(name))
        self.settle()

    def reads(self, words):
        expect(self.page.locator("#room").get_by_text(words).first).to_be_visible()

    def unfold(self, name):
        """Open an item's card, the description or a transcript."""
        named = self.page.locator("summary").filter(has_text=name)
        self.activate(named.or_(self.page.locator(f'summary[title="{name}"]')))

    def use(self, item, on):
        self.unfold(item)
        self.activate(self.named("Use", "link"))
        self.reads(f"In your hand: {item}")
        self.activate(self.named(on).or_(self.page.locator(f'.item[title="{on}"]')))
        self.settle()

    def type_answer(self, text):
        self.wait_for_puzzle()
        self.activate(self.page.locator("input[name=code]"))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)

    def set_dials(self, digits):
        self.wait_for_puzzle()
        for dial, digit in zip(self.page.get_by_role("spinbutton").all(), digits, strict=True):
            self.turn_dial(dial, int(digit))
            expect(dial).to_have_attribute("aria-valuetext", digit)

    def press_sequence(self, names):
        self.wait_for_puzzle()
        for name in names:
            self.activate(self.named(name))

    def choose(self, *names):
        self.wait_for_puzzle()
        for name in names:
            self.tick(self.named(name, "radio").or_(self.named(name, "checkbox")))

    def tick(self, field):
        self.activate(field)

    def next_question(self):
        self.activate(self.named("Next question"))

    def arrange(self, places):
        """Bring each piece, by its name, to the place of the given name."""
        self.wait_for_puzzle()
        for piece, name in places.items():
            tile = self.page.locator(f'.tile[data-name="{piece}"]')
            place = self.page.locator(f'[data-place="{name}"]')
            if not place.locator(tile).count():
                self.move_tile(tile, place)
            expect(place.locator(tile)).to_be_visible()


class MousePlayer(Player):
    """Clicks, drags tiles and scrolls dials."""

    def activate(self, control):
        control.click()

    def move_tile(self, tile, place):
        tile.drag_to(place)

    def turn_dial(self, dial, digit):
        self.page.mouse.move(*middle(dial.locator(".drum")))
        for _ in range((digit - int(dial.get_attribute("aria-valuenow"))) % 10):
            self.page.mouse.wheel(0, 100)


class TouchPlayer(Player):
    """Taps on a phone. Every second tile is dragged instead."""

    options = {**Player.options, **PHONE}  # noqa: RUF012

    def __init__(self, page):
        super().__init__(page)
        self.send = page.context.new_cdp_session(page).send
        self.drags_next = False
        self.clock = 0

    def touch(self, *points):
        """Put a finger on the first point, and lift it from the last."""
        # A tap soon after another is half of a double tap. Dating them apart saves waiting.
        self.clock = max(self.clock + 1, self.page.evaluate("Date.now()") / 1000)
        kinds = ["touchStart"] + ["touchMove"] * (len(points) - 1)
        events = [(kind, [{"x": x, "y": y}]) for kind, (x, y) in zip(kinds, points, strict=True)]
        for index, (kind, fingers) in enumerate([*events, ("touchEnd", [])]):
            event = {"type": kind, "touchPoints": fingers, "timestamp": self.clock + index / 10}
            self.send("Input.dispatchTouchEvent", event)

    def activate(self, control):
        control.scroll_into_view_if_needed()
        self.touch(middle(control))

    def move_tile(self, tile, place):
        if self.drags_next:
            tile.scroll_into_view_if_needed()
            self.touch(middle(tile), middle(place), middle(place))
        else:
            self.activate(tile)
            expect(tile).to_have_attribute("aria-pressed", "true")
            self.activate(place)
        self.drags_next = not self.drags_next

    def turn_dial(self, dial, digit):
        drum = dial.locator(".drum")
        drum.scroll_into_view_if_needed()
        x, y = middle(drum)
        for _ in range((digit - int(dial.get_attribute("aria-valuenow"))) % 10):
            end = (x, y - drum.bounding_box()["height"] / 2)
            self.touch((x, y), end, end)


class KeyboardPlayer(Player):
    def reach(self, control, key="Tab"):
        expect(control).to_be_visible()
        handle = control.element_handle()
        for _ in range(60):
            if handle.evaluate("control => control === document.activeElement"):
                return
            self.page.keyboard.press(key)
        pytest.fail(f"{key} never reaches {control}")

    def activate(self, control):
        # A key between two presses of Enter tells them from a doubled one.
        self.page.keyboard.press("Shift")
        self.reach(control)
        if not control.evaluate("control => control.matches('input')"):
            self.page.keyboard.press("Enter")

    def tick(self, field):
        if field.get_attribute("type") == "radio":
            # Tab stops at one button of a group, and the arrows go round the rest.
            group = self.page.locator(f"[name={field.get_attribute('name')}]")
            checked = group.and_(self.page.locator(":checked"))
            self.reach(checked if checked.count() else group.first)
            self.reach(field, "ArrowDown")
        else:
            self.reach(field)
        self.page.keyboard.press("Space")

    def move_tile(self, tile, place):
        self.activate(tile)
        self.reach(place.get_by_role("button", name=re.compile("^Move ")), "ArrowDown")
        self.page.keyboard.press("Enter")

    def turn_dial(self, dial, digit):
        self.reach(dial)
        for _ in range((digit - int(dial.get_attribute("aria-valuenow"))) % 10):
            self.page.keyboard.press("ArrowUp")


class PlainPlayer(MousePlayer):
    """Has JavaScript off, and so fills in plain forms."""

    options = {**Player.options, "java_script_enabled": False}  # noqa: RUF012

    def wait_for_puzzle(self):
        expect(self.page.locator(".puzzle").first).to_be_visible()

    def set_dials(self, digits):
        self.type_answer(digits)

    def press_sequence(self, names):
        for select, name in zip(self.page.get_by_role("combobox").all(), names, strict=True):
            select.select_option(label=name)

    def next_question(self):
        """Every question is on the page already."""

    def arrange(self, places):
        self.wait_for_puzzle()
        for piece, place in places.items():
            # In groups each piece has a list of places. Elsewhere each place has one of pieces.
            is_group = self.named(piece, "combobox").count()
            field, option = (piece, place) if is_group else (place, piece)
            self.named(field, "combobox").select_option(label=option)
