"""A lesson as a teacher and the pupils go through it, with the real command."""

import csv
import re
import signal
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from app.sites.classes import build_class_site, open_class
from tests.browser.room import PHONE, settle
from tests.classes.teacher.worlds import school_file
from tests.hosting.support import running
from tests.support import axe_violations, serving


@pytest.fixture
def window(browser):
    """Open a page in a browser of its own, as on another device."""
    with ExitStack() as contexts:

        def open_window(address, **options):
            context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
            contexts.callback(context.close)
            page = context.new_page()
            page.goto(address)
            return page

        yield open_window


@contextmanager
def class_command(folder, port=0):
    """Yield the teacher's address."""
    command = [sys.executable, "-c", "from app.cli import main; main()", "class", str(folder)]
    command += ["--host", "127.0.0.1", "--port", str(port), "--no-browser"]
    environment = {"ROOM587_DATA_DIR": folder.parent / "data"}
    with running(command, environment, ready=r"page is at (\S+)") as (process, found):
        yield found[1]
        process.send_signal(signal.SIGINT)
        process.wait()


def join(window, projector, team="", **options):
    pupil = window(projector.inner_text(".address"), **options)
    pupil.get_by_role("textbox").fill(projector.inner_text("#join-code"))
    pupil.locator("main button").click()
    if team:
        pupil.get_by_label(team).check()
    pupil.click("#join")
    expect(pupil.locator("#waiting")).to_be_visible()
    return pupil


def open_projector(teacher):
    with teacher.expect_popup() as opened:
        teacher.click("#projector-link")
    return opened.value


def do(pupil, *actions):
    for action in actions:
        pupil.locator(f"button[name=action][value={action}]:visible").first.press("Space")
        settle(pupil)


def answer(pupil, text):
    pupil.fill("input[name=code]", text)
    pupil.locator("form:has(input[name=code]) button[name=action]").click()
    settle(pupil)


def row_of(teacher, team):
    return teacher.locator(".team").filter(has=teacher.get_by_role("link", name=team))


def through_menu(row, menu, button):
    row.locator("summary", has_text=menu).click()
    row.get_by_role("button", name=button).click()


def test_two_teams_of_two_play_a_lesson_through_a_restart(window, tmp_path):
    folder = school_file(tmp_path / "school").parent
    with class_command(folder) as address:
        teacher = window(address)
        projector = open_projector(teacher)
        assert address.split("/")[-2] not in projector.url + projector.content()
        reader, typist = (join(window, projector, "Comet") for _ in range(2))
        guesser, mate = (join(window, projector, "Volcano", **it) for it in ({}, PHONE))
        expect(teacher.locator("#pupil-count")).to_have_text("4 pupils have joined")
        teacher.get_by_label("Time limit").fill("30")
        teacher.click("#start")
        expect(teacher.locator(".time")).to_contain_text(re.compile(r"29:\d\d\s+left"))

        # The board follows the teams, and leaves what the teacher is typing alone.
        teacher.fill("#message", "Look around")
        do(reader, "note", "back")
        do(guesser, "box")
        for code in ("1", "2", "3"):
            answer(guesser, code)
        comet, volcano = row_of(teacher, "Comet"), row_of(teacher, "Volcano")
        expect(teacher.locator(".team").first).to_contain_text("3 wrong tries")
        expect(volcano).to_contain_text(re.compile("has not found .*The note"))
        expect(comet).to_contain_text("Has the clue")
        expect(teacher.locator("#message")).to_be_focused()
        expect(teacher.locator("#message")).to_have_value("Look around")
        assert axe_violations(teacher) == []
        do(typist, "box")
        answer(typist, "1953")
        expect(comet).to_contain_text("1 of 3")

    expect(teacher.locator("#offline")).to_be_visible()
    with class_command(folder, urlsplit(address).port) as again:
        assert again == address
        expect(teacher.locator("#offline")).to_be_hidden()
        teacher.press("#message", "Enter")
        expect(mate.get_by_text("Look around").locator("visible=true")).to_be_visible()
        expect(teacher.locator("#message")).to_have_value("")

        through_menu(volcano, "Waive", "Waive this puzzle")
        expect(volcano).to_contain_text(re.compile("Holds .*Brass key"))
        expect(mate.locator("#room")).to_contain_text("Brass key")

        reader.get_by_role("button", name="Close").click()
        reader.click("[data-name=key]")
        reader.click("[data-picks=key]")
        do(reader, "door")
        answer(reader, "Jove")
        through_menu(comet, "Jove", "Accept this answer")
        for city in ("Paris", "Lyon"):
            reader.get_by_text(city, exact=True).click()
        do(reader, "map", "leave")
        expect(typist.locator("#room")).to_contain_text("Home at last")
        expect(projector.locator(".finished")).to_contain_text("Comet")

        through_menu(teacher, "End", "End the lesson")
        expect(guesser.locator("#ended")).to_be_visible()
        expect(teacher.locator("#puzzle-2")).to_contain_text("1 of 1 solved it first time")
        assert axe_violations(teacher) == []
        with teacher.expect_download() as download:
            teacher.click("a#answers-csv")
        rows = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
        results = [(row["Team"], row["Result"]) for row in rows]
        assert results == [
            *[("Volcano", "wrong")] * 3,
            *(("Comet", "right"), ("Volcano", "waived")),
            *(("Comet", "accepted"), ("Comet", "right")),
        ]
        teacher.click("#project")
        expect(projector.locator("#slide-2")).to_contain_text("Jupiter outweighs")
        projector.wait_for_load_state()
        for key, slide in (("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)):
            projector.keyboard.press(key)
            expect(projector.locator(f"#slide-{slide}")).to_be_in_viewport(ratio=0.9)


def test_a_game_that_the_end_cuts_short_wins_and_is_replayed(
    window, settings, tmp_path, monkeypatch
):
    monkeypatch.setattr("app.classes.teacher.tournament.SHORTEST_GRACE_SECONDS", 1)
    file = school_file(tmp_path / "school")
    app = build_class_site(settings, file)
    secret = open_class(app, file).secret
    with serving(app) as site:
        teacher = window(f"{site}/teach/{secret}/")
        teacher.get_by_label("Activity").select_option("invaders")
        expect(teacher.locator("#start")).to_have_text("Start the tournament")
        projector = open_projector(teacher)
        pupil = join(window, projector)
        teacher.click("#start")
        pupil.click("#play")
        expect(pupil.locator("#game")).to_have_attribute("data-state", "playing")
        pupil.keyboard.down("Space")
        expect(pupil.locator("#score")).not_to_have_text("0")
        teacher.click("#pause")
        expect(pupil.locator("#class-paused")).to_be_visible()
        pupil.keyboard.up("Space")
        pupil.keyboard.press("p")
        expect(pupil.locator("#game")).to_have_attribute("data-state", "paused")
        score = pupil.inner_text("#score")

        through_menu(teacher, "End", "End the lesson")
        expect(pupil.locator("#ended")).to_be_visible()
        expect(teacher.locator("#standings td").nth(1)).to_have_text(score)
        teacher.click("#project")
        projector.select_option("#speed", "8")
        expect(projector.locator("#game")).to_have_attribute("data-state", "over")
        expect(projector.locator("#score")).to_have_text(score)
        teacher.get_by_role("link", name="Board").click()
        teacher.click("#start")
        expect(projector.locator(".lanes")).to_contain_text(score)
