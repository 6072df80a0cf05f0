"""An author who works the editor with a mouse and a keyboard, and knows only what it shows."""

from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1366, "height": 650}, "reduced_motion": "reduce"}


class Author:
    def __init__(self, page):
        self.page = page

    @property
    def dialog(self):
        return self.page.locator("dialog").last

    @property
    def inspector(self):
        return self.page.locator(".inspector")

    def settle(self):
        """Wait until everything is saved, and the proof is in."""
        expect(self.page.locator("[data-busy], [data-checking]")).to_have_count(0)

    def press(self, name, within=None, role="button"):
        (within or self.page).get_by_role(role, name=name).first.click()
        self.settle()

    def follow(self, name, within=None):
        self.press(name, within, role="link")

    def tab(self, name):
        self.follow(name, self.page.get_by_role("navigation", name="Editor"))

    def scene(self, title):
        if not self.page.locator("#scene-list").count():
            self.tab("Scenes")
        self.follow(title, self.page.get_by_role("navigation", name="Scenes"))

    def write(self, label, text, within=None):
        (within or self.page).get_by_role("textbox", name=label, exact=True).first.click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.type(text)

    def pick(self, label, choice):
        self.press(f"{label}:", self.dialog if self.page.locator("dialog").count() else None)
        self.press(choice, self.page.locator(".choices"))

    def finish_dialog(self, button="Add"):
        self.dialog.get_by_role("button", name=button, exact=True).click()
        expect(self.page.locator("dialog")).to_have_count(0)
        self.settle()

    def point(self, x, y):
        """Find a point that is given in percent of the picture."""
        expect(self.page.locator(".backdrop")).to_have_js_property("complete", True)
        box = self.page.locator(".backdrop").bounding_box()
        return box["x"] + box["width"] * x / 100, box["y"] + box["height"] * y / 100

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()
        self.settle()

    def draw(self, area, what):
        self.drag(self.point(*area[:2]), self.point(*area[2:]))
        self.press(what, self.dialog)
        expect(self.page.locator("[data-recipe]")).to_be_visible()

    def expect_verdict(self, words):
        self.settle()
        expect(self.page.locator(".verdict-words")).to_have_text(words)
