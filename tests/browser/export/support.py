"""Frames, and a small world with a lock, a game and an ending."""

import json

from playwright.sync_api import expect

from tests.browser.room import is_at
from tests.worlds import write_world

HEAD = 'format = 2\nid = "harbour"\ntitle = "Harbour"\nintro = "Get *aboard*."\n'
HARBOUR = """
[views.quay-1]
picture = "quay.jpg"

[[views.quay-1.hotspots]]
id = "chest"
label = "Open the chest"
code = "1851"
unless = "rope"
set = "rope"
say = "You take a rope."

[[views.quay-1.hotspots]]
label = "Man the gun"
game = "invaders"

[views.quay-2]
picture = "ship.jpg"

[[views.quay-2.hotspots]]
id = "board"
label = "Go aboard"
if = "rope"
go = "sea"

[items.rope]
title = "A rope"

[items.medal]
title = "A medal"

[rewards.invaders]
score = 10
set = "medal"
say = "The mayor gives you a medal."

[endings.sea]
picture = "sea.jpg"
"""


def write_harbour(folder, edit=lambda text: text):
    return write_world(folder, edit(HARBOUR), HEAD)


def do(page, action, scene):
    page.locator(f'button[name=action][value="{action}"]').click()
    is_at(page, scene)


def try_code(page, code):
    page.locator("input[name=code]").fill(code)
    page.locator(".lock button[name=action]").click()


def carries(page, title):
    expect(page.locator(f'.item[title="{title}"]')).to_be_visible()


def win_the_medal(game):
    """Play the game that is open until its target is met, and go back to the room."""
    game.locator("#play").click()
    expect(game.locator("canvas#game")).to_have_attribute("data-state", "playing")
    keyboard = game.locator("#game").page.keyboard
    keyboard.down("Space")
    expect(game.locator("#target-row .once-met")).to_be_visible()
    keyboard.up("Space")
    keyboard.press("p")
    game.locator("#room-link").click()


def write_frame_page(file, source, head="", attributes=""):
    file.write_text(
        f'<!doctype html><link rel="icon" href="data:,">{head}<body style="margin: 0">'
        f'<iframe src="{source}" {attributes} style="width: 100%; height: 99vh; border: 0">'
        "</iframe>"
    )


class Framed:
    """A page's frame, with the keyboard and the mouse that the example's players expect."""

    def __init__(self, page, selector="iframe"):
        self._frame = page.locator(selector).element_handle().content_frame()
        self.keyboard, self.mouse = page.keyboard, page.mouse

    def __getattr__(self, name):
        return getattr(self._frame, name)


def saved_seed(page):
    saves = page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes('save:'))")
    return json.loads(saves[0][1])["progress"]["seed"]
