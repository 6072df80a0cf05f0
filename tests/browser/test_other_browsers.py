"""The room and a game in Firefox and WebKit, and from a plain-HTTP host as in a classroom.

Playwright drives only its own builds of these two, so they are driven by WebDriver commands.
"""

import itertools
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import program

CLASSROOM = "teacher-pc.test"
CSS = "css selector"
PATIENCE_SECONDS = 90
MOVE = "button[name=action][value=right]"

SCORE = "return Number(document.querySelector('#score').textContent)"
SERVED_ROOM = "return fetch('/room').then((page) => page.text())"
SHOWN_PICTURE = """
const view = document.querySelector("img#view");
const { width, height } = view.getBoundingClientRect();
return view.complete && view.naturalWidth && width > 300 && height > 150 && view.src;
"""
# The page's loop then runs flat out, and sees a quarter of a second pass in each frame. A tiny
# canvas is quick to paint without a graphics card.
HURRY = """
Object.assign(document.querySelector("canvas#game").style, { width: "42px", height: "48px" });
let now = performance.now();
window.requestAnimationFrame = (callback) => setTimeout(() => callback((now += 250)));
"""


class Browser:
    """What the test needs of a browser, over either library's driver."""

    def __init__(self, driver, visit, run):
        self.driver, self.visit, self.run = driver, visit, run

    def until(self, condition):
        return WebDriverWait(self, PATIENCE_SECONDS, 0.05).until(lambda _: condition())

    def find(self, selector):
        """Wait for an element that can be seen, and return it."""
        return self.until(
            lambda: next(
                (each for each in self.driver.find_elements(CSS, selector) if each.is_displayed()),
                None,
            )
        )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def firefox(folder):
    driver = Marionette(
        bin=program("firefox-esr", "firefox", hint="`apt install firefox-esr`"),
        port=free_port(),
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
        prefs={"network.dns.localDomains": CLASSROOM, "dom.security.https_first": False},
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1024, height=700)
        yield Browser(
            driver, driver.navigate, lambda code: driver.execute_script(code, sandbox=None)
        )
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    command = program("WebKitWebDriver", hint="`apt install webkit2gtk-driver`")
    screen = [program("Xvfb", hint="`apt install xvfb`"), "-displayfd", "1", "-nolisten", "tcp"]
    with ExitStack() as stack:
        xvfb = stack.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
        stack.callback(xvfb.terminate)
        display = f":{xvfb.stdout.readline().strip()}"
        environment = {**os.environ, "DISPLAY": display, "HOME": str(folder)}
        service = webdriver.WebKitGTKService(command, env=environment)
        driver = stack.enter_context(webdriver.WebKitGTK(service=service))
        yield Browser(driver, driver.get, driver.execute_script)


@pytest.mark.parametrize(("launch", "host"), [(firefox, CLASSROOM), (webkit, "127.0.0.1")])
def test_a_player_walks_the_room_and_saves_a_score(
    launch, host, site, client, tmp_path, monkeypatch
):
    # The game runs faster than real time, so the server's clock leaps whenever it is read.
    leaps = itertools.count(step=700)
    monkeypatch.setattr("app.arcade.clock.now", lambda: time.time() + next(leaps))
    site = site.replace("127.0.0.1", host)

    with launch(tmp_path) as browser:
        browser.visit(f"{site}/room")
        assert browser.run("return isSecureContext") == (host != CLASSROOM)
        first = browser.until(lambda: browser.run(SHOWN_PICTURE))
        browser.run("window.isSamePage = true")
        browser.find(MOVE).click()
        second = browser.until(lambda: (now := browser.run(SHOWN_PICTURE)) != first and now)
        assert browser.run("return window.isSamePage"), "the page's script made the move"
        browser.until(lambda: second.removeprefix(site) in browser.run(SERVED_ROOM))

        browser.visit(f"{site}/invaders")
        browser.find("canvas#game[data-art]")
        browser.find("body").send_keys(Keys.ENTER)
        game = browser.find("canvas#game[data-state=playing]")
        browser.until(lambda: game.send_keys(Keys.SPACE) or browser.run(SCORE))
        browser.run(HURRY)
        browser.find("canvas#game[data-state=over]")
        score = browser.run(SCORE)
        browser.find("input[name=name]").send_keys(f"Zoë{Keys.ENTER}")
        saved = browser.until(lambda: client.get("/api/scores?game=invaders").json["scores"])

    assert score > 0
    assert [(entry["name"], entry["score"]) for entry in saved] == [("Zoë", score)]
