"""The games and the boards in a right-to-left language whose words are long."""

import re
from dataclasses import replace
from datetime import date

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.games.cabinet import PHONE, Cabinet
from tests.language.pseudo import pseudo_phrases, toml_lines
from tests.support import axe_violations

WORLD = """
format = 2
id = "long-words"
title = "מלון"
language = "he"
look = { theme = "light", accent = "#1f6f5c" }

[views.hall-1]
picture = "hall.jpg"

[rewards.defend]
score = 20
set = "bell"

[phrases]
"""
# What is printed on a key is the same in any language.
WORDS = """() => {
    const page = document.body.cloneNode(true);
    for (const part of page.querySelectorAll("kbd, noscript")) part.remove();
    const labels = [...page.querySelectorAll("*")].flatMap((part) => [part.title, part.ariaLabel]);
    const line = document.getElementById("share-line")?.value.replace(/http\\S+/, "");
    return [document.title, page.textContent, line, ...labels, ...painted].join(" ");
}"""
WATCH_CANVAS = """
    window.painted = new Set();
    window.cutOff = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, widest = Infinity) {
        if (this.canvas.id !== "game") return;
        const half = Math.min(this.measureText(text).width, widest) / 2;
        painted.add(text);
        if (x < half || x + half > probe.display.field.width) cutOff.add(text);
    };
"""
# Text and controls that leave the window sideways, or leave the button, card or column they are in.
SPILLING = """() => [...document.querySelectorAll("main :is(p, h2, h3, dt, dd, li, th, a, button)")]
    .filter((part) => {
        const box = part.getBoundingClientRect();
        const holder = part.parentElement.closest(".panel, .hud, .beside, main");
        const {left, right} = holder.getBoundingClientRect();
        const isOutside = box.left < Math.max(left, 0) - 1 || box.right > right + 1;
        return box.width && (isOutside || part.scrollWidth > part.clientWidth + 1);
    })
    .map((part) => part.outerHTML.slice(0, 60))"""
SIZES = [(360, 640), (667, 375), (1024, 600)]


@pytest.fixture
def settings(settings, tmp_path):
    Image.new("RGB", (40, 30)).save(tmp_path / "hall.jpg")
    (tmp_path / "world.toml").write_text(WORLD + toml_lines(pseudo_phrases()), "utf-8")
    return replace(settings, world=tmp_path / "world.toml")


@pytest.fixture
def cabinet(new_page):
    page = new_page(**PHONE)
    page.add_init_script(WATCH_CANVAS)
    return Cabinet(page)


def check(page):
    assert re.findall("[A-Za-z]+", page.evaluate(WORDS)) == []
    assert page.evaluate("[...cutOff]") == []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(SPILLING) == [], f"at {width}×{height}"


@pytest.mark.parametrize(
    ("game", "stem"), [("defend", "defend-v1-sprayer"), ("invaders", "invaders-v1-landing")]
)
def test_every_word_of_a_race_is_translated_and_fits(cabinet, post_recording, game, stem):
    post_recording(stem, "דנה" * 6, date(2030, 5, 17))
    page = cabinet.open(game, "?race=today&from=room").page
    expect(page.locator("#race-news")).to_be_visible()
    check(page)
    cabinet.start().ticks(20)
    cabinet.score_some().finish()
    check(page)
    cabinet.save("רון")
    expect(page.locator("#board li")).to_have_count(2)
    check(page)
    assert axe_violations(page) == []
    cabinet.start().score_some()
    check(page)
    page.keyboard.press("p")
    check(page)


def test_every_word_of_the_boards_and_of_a_replay_is_translated_and_fits(cabinet, post_recording):
    page = cabinet.page
    withheld = post_recording("defend-v1-sprayer", "דנה", date(2030, 5, 17))
    run = post_recording("defend-v1-sprayer", "דנה")
    for address in ("/scores?period=race", withheld["replay"], run["best"]["board"]):
        page.goto(address)
        check(page)
    assert axe_violations(page) == []
    for address in (run["challenge"], run["replay"]):
        page.goto(address)
        cabinet.attach()
        check(page)
    expect(page.locator(".credit time")).to_contain_text("17 במאי 2030")
    assert axe_violations(page) == []
