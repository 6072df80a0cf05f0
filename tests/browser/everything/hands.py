"""What walkthrough.py needs of a browser, by CSS selector, so that any language will do."""

from contextlib import contextmanager

from marionette_driver.errors import StaleElementException
from selenium.webdriver.common.keys import Keys

from tests.browser.example.players import TouchPlayer
from tests.browser.room import middle

GAME_FRAME = "dialog iframe"
POLL_MS = 30  # Playwright's own waits back off to a second, which adds up over a long game.
IS_SHOWN = "(css) => [...document.querySelectorAll(css)].some((it) => it.checkVisibility())"


class ChromiumHands:
    """Works a page or a frame as one of the example's players does."""

    def __init__(self, player):
        self.player, self.page = player, player.page

    def find(self, selector):
        self.page.wait_for_function(IS_SHOWN, arg=selector, polling=POLL_MS)
        return self._first(selector)

    def _first(self, selector):
        return self.page.locator(selector).filter(visible=True).first

    def run(self, expression):
        return self.page.evaluate(expression)

    def until(self, expression):
        self.page.wait_for_function(f"() => {expression}", polling=POLL_MS)

    def press(self, selector):
        self.player.activate(self._first(selector))

    def type(self, selector, text):
        self.find(selector).focus()
        self.page.keyboard.type(text)

    def pull_down(self, selector):
        """Drag something down by its own height."""
        found = self.find(selector)
        found.scroll_into_view_if_needed()
        (x, y), height = middle(found), found.bounding_box()["height"]
        if isinstance(self.player, TouchPlayer):
            self.player.touch((x, y), (x, y + height / 2), (x, y + height))
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(x, y + height, steps=2)
            self.page.mouse.up()

    def reload(self):
        with self.page.expect_navigation():
            self.run("setTimeout(() => location.reload())")

    @contextmanager
    def in_frame(self):
        room, keyboard = self.page, self.page.keyboard
        self.page = self.find(GAME_FRAME).element_handle().content_frame()
        self.page.keyboard = keyboard
        yield
        self.page = room

    def fire_until(self, selector):
        self.page.keyboard.down("Space")
        self.find(selector)
        self.page.keyboard.up("Space")


class FirefoxHands:
    def __init__(self, browser):
        self.browser, self.driver = browser, browser.driver

    def find(self, selector):
        while True:
            try:
                return self.browser.find(selector)
            except StaleElementException:
                continue  # The page changed while it was searched.

    def run(self, expression):
        return self.browser.run(f"return {expression}")

    def until(self, expression):
        self.browser.until(lambda: self.run(f"Boolean({expression})"))

    def _mouse_on(self, selector):
        found = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", [found])
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        return mouse.pointer_move(0, 0, origin=found, duration=0), found

    def press(self, selector):
        self.driver.actions.release()  # Or a second press at one spot would be a double click.
        self._mouse_on(selector)[0].click().perform()

    def type(self, selector, text):
        self.driver.execute_script("arguments[0].focus()", [self.find(selector)])
        self.driver.actions.sequence("key", "keyboard").send_keys(text).perform()

    def pull_down(self, selector):
        mouse, found = self._mouse_on(selector)
        mouse.pointer_down()
        for _ in range(2):
            mouse.pointer_move(0, int(found.rect["height"] / 2), origin="pointer", duration=0)
        mouse.pointer_up().perform()

    def reload(self):
        self.driver.refresh()

    @contextmanager
    def in_frame(self):
        self.driver.switch_to_frame(self.find(GAME_FRAME))
        yield
        self.driver.switch_to_frame()

    def fire_until(self, selector):
        game, is_there = self.find("canvas#game"), f"!!document.querySelector('{selector}')"
        self.browser.until(lambda: game.send_keys(Keys.SPACE) or self.run(is_there))
