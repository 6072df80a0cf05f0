"""Drives a game's page: real input events, but frames that come only when a test asks."""

import re
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.support import ROOT

PROBE = Path(__file__).with_name("probe.js")
FIELDS = {"defend": (900, 900), "invaders": (672, 768)}
FINE = 600
REPLAYS = ROOT / "tests/replays"
PAD_A, PAD_X, PAD_Y, PAD_BACK, PAD_START, PAD_LEFT, PAD_RIGHT = 0, 2, 3, 8, 9, 14, 15
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# The game stays on its previews, and does not draw even those.
NO_PICTURES = """
    CanvasRenderingContext2D.prototype.drawImage = () => {};
    window.createImageBitmap = () => new Promise(() => {});
"""


def serve_script(page, path, source):
    page.route(
        f"**/{path}", lambda route: route.fulfill(body=source, content_type="text/javascript")
    )


class Cabinet:
    def __init__(self, page, *, pictures=False):
        """Sprites take long to decode, so they are drawn only for tests that look at pixels."""
        self.page = page
        self.canvas = page.locator("#game")
        self._fingers = None
        page.add_init_script(path=PROBE)
        if not pictures:
            page.add_init_script(NO_PICTURES)

    def open(self, game, query=""):
        self.game = game
        self.page.goto(f"/{game}{query}")
        return self.attach()

    def reload(self):
        self.page.reload()
        return self.attach()

    def attach(self):
        self.page.evaluate("probe.attach()")
        return self

    def expect(self, screen):
        expect(self.canvas).to_have_attribute("data-state", screen)

    def enter(self):
        """Press Enter. Shift comes first, so that it is never the second of a double press."""
        self.page.keyboard.press("Shift")
        self.page.keyboard.press("Enter")

    def enter_twice(self):
        """Two presses 0.1 s apart by their own times, however slow the machine is."""
        session, now = self.page.context.new_cdp_session(self.page), time.time()
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "text": "\r"}
        for moment in (now, now + 0.1):
            for kind in ("keyDown", "keyUp"):
                session.send("Input.dispatchKeyEvent", {"type": kind, "timestamp": moment, **key})

    def start(self):
        self.enter()
        self.expect("playing")
        return self

    def ticks(self, count):
        self.page.evaluate("count => probe.ticks(count)", count)

    def state(self, path):
        """Read a part of the rules' state, such as "defender.x"."""
        return self.page.evaluate(
            "path => path.split('.').reduce((part, key) => part[key], probe.display.state)", path
        )

    def inputs(self):
        return self.page.evaluate("probe.run?.inputs ?? []")

    def bugs(self):
        return [(bug["x"] / FINE, bug["y"] / FINE) for bug in self.state("bugs")]

    def on_screen(self, x, y):
        box = self.canvas.bounding_box()
        width, height = FIELDS[self.game]
        return box["x"] + x * box["width"] / width, box["y"] + y * box["height"] / height

    def click(self, x, y):
        self.page.mouse.click(*self.on_screen(x, y))

    def score_some(self):
        """Earn points with the mouse in Defend, and with the keys in Invaders."""
        if self.game == "defend":
            self.ticks(240)
            self.click(*self.bugs()[0])
            self.ticks(1)
        else:
            self.page.keyboard.down("Space")
            self.ticks(150)
            self.page.keyboard.up("Space")
        return self

    def reach(self, score):
        """Squash bugs in Defend, without a miss, until the score is reached."""
        self.page.evaluate("score => probe.squashUntil(score)", score)
        return self.state("score")

    def finish(self):
        """Do nothing more until the game is over, and return the score."""
        self.page.evaluate("probe.finish()")
        self.expect("over")
        return int(self.page.inner_text("#score"))

    def play(self):
        return self.start().score_some().finish()

    def save(self, name):
        self.page.fill("input[name=name]", name)
        self.enter()

    def remember_name(self, name):
        """Store the name as an earlier game in the hotel would have."""
        script = "name => { localStorage['room587.name:@room-587::'] = JSON.stringify(name) }"
        self.page.evaluate(script, name)

    def saved(self):
        expect(self.page.locator("#status")).to_contain_text(re.compile("Saved|was saved"))

    def kept_runs(self):
        return self.page.evaluate(
            "Object.keys(localStorage).filter(key => /run:/.test(key)).length"
        )

    def picture(self):
        return self.canvas.evaluate("canvas => canvas.toDataURL('image/jpeg')")

    def touch(self, *points, kind="touchStart"):
        """Hold fingers at these places on the screen, or with none, lift them all."""
        self._fingers = self._fingers or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        kind = kind if fingers else "touchEnd"
        self._fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def pad(self, *buttons, stick=(0, 0), ticks=1):
        """Hold these gamepad buttons for some ticks, and let go."""
        self.page.evaluate("held => probe.holdPad(...held)", [buttons, stick])
        self.ticks(ticks)
        self.page.evaluate("probe.holdPad([], [0, 0]), probe.frame(0)")
