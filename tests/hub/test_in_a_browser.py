"""`room587 hub` and a hub under gunicorn share a PostgreSQL, and take turns behind nginx."""

import re
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from werkzeug import Response

from tests.browser.room import PHONE, settle
from tests.hosting.nginx import HUB, behind_nginx
from tests.hosting.support import running
from tests.hub.support import PASSWORD, zipped_folder
from tests.support import axe_violations, serving

COMMAND = """
from app import cli, gunicorn_settings
gunicorn_settings.workers = 1
cli.main(["hub", "--port", "0"])
"""
GUNICORN = "-m gunicorn -w 1 -b 127.0.0.1:0 -c python:app.gunicorn_settings app:create_hub()"
# Editors and jobs give way to everything else that is running, other tests included.
PATIENCE_MS = 120_000
SPREADSHEET = "Question\tAnswer\nWhat is 7 × 8?\t56\nWhich gas do plants give off?\toxygen\n"


@pytest.fixture
def invitation(postgres_settings, tmp_path):
    """The whole address of the invitation that a new hub prints."""
    environment = {
        "ROOM587_DATA_DIR": postgres_settings.data_dir,
        "ROOM587_DATABASE_URL": postgres_settings.database_url,
        "ROOM587_SECRET_KEY": postgres_settings.secret_key,
        "ROOM587_PROXIES": 1,
    }
    commands = {
        r"http://(\S+)(/invite/\w+)": ["-c", COMMAND],
        r"at: http://(\S+)": GUNICORN.split(),
    }
    with ExitStack() as stack:
        hubs = [
            stack.enter_context(running([sys.executable, *command], environment, ready=ready))[1]
            for ready, command in commands.items()
        ]
        servers = {"server 127.0.0.1:8000;": "".join(f"server {it[1]};" for it in hubs)}
        yield stack.enter_context(behind_nginx(HUB, servers, tmp_path)) + hubs[0][2]


@pytest.fixture
def window(browser, invitation):
    with ExitStack() as contexts:

        def open_window(address, **options):
            context = browser.new_context(ignore_https_errors=True, **options)
            context.set_default_timeout(PATIENCE_MS)
            contexts.callback(context.close)
            (page := context.new_page()).goto(address)
            return page

        yield open_window


def press(page, name):
    page.get_by_role("button", name=name).click()


def accept(window, address, name):
    page = window(address)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Choose a password").fill(PASSWORD)
    assert axe_violations(page) == []
    press(page, "Make my account")
    expect(page.get_by_role("heading", name="Make your first escape game")).to_be_visible()
    return page


def turn(frame):
    """Turn right, and return the picture that the player then faces."""
    before = frame.locator("#view").get_attribute("src")
    frame.locator("button[name=action][value=right]:visible").last.click()
    expect(frame.locator("#view")).not_to_have_attribute("src", before)
    # The next picture shows before the server has answered.
    expect(frame.locator("#room:not([data-busy])")).to_be_attached()
    return frame.locator("#view").get_attribute("src")


@pytest.mark.expects_status(403, 404, 422)  # A deleted world and a players' zip are refused.
def test_from_an_invitation_to_a_lesson_and_a_colleagues_copy(window, invitation, tmp_path):
    teacher = accept(window, invitation, "First teacher")
    hub = teacher.url.removesuffix("/worlds")
    press(teacher, "New world")
    teacher.get_by_label("Your questions", exact=True).fill(SPREADSHEET)
    press(teacher, "Read these questions")
    teacher.get_by_role("dialog").get_by_label("Title").fill("Revision")
    press(teacher, "Make the game")
    expect(teacher.locator(".verdict-words")).to_have_text("Can be won", timeout=PATIENCE_MS)
    teacher.keyboard.press("Enter")  # Play has the focus.
    turn(teacher.frame_locator("dialog iframe"))
    press(teacher, "Back to editing")

    teacher.locator("#actions").get_by_role("button", name="Share").click()
    press(teacher, "Publish a link")
    for label in ("Everyone", "Colleagues may take a copy", "Other sites may embed it"):
        teacher.get_by_label(label).check()
    press(teacher, "Save these choices")
    link, embedding = (teacher.input_value(it) for it in ("#link", "#embed-code"))
    assert re.fullmatch(rf"{hub}/w/revision-\w+/", link)
    assert axe_violations(teacher) == []

    with serving(Response(embedding, mimetype="text/html")) as other_site:
        visitor = window(other_site.replace("127.0.0.1", "localhost"))
        faced = turn(visitor.frame_locator("iframe"))
        visitor.reload()
        expect(visitor.frame_locator("iframe").locator("#view")).to_have_attribute("src", faced)

    press(teacher, "Play with a class")
    pupil = window(hub, **PHONE)
    expect(pupil.get_by_role("link", name="Revision")).to_be_visible()
    assert axe_violations(pupil) == []
    pupil.get_by_label("Type the code").fill(teacher.inner_text("#join-code"))
    press(pupil, "Join")
    pupil.click("#join")
    expect(teacher.locator("#pupil-count")).to_contain_text("1 pupil")
    teacher.click("#start")
    expect(pupil.locator("#view")).to_be_visible()
    settle(pupil)
    turn(pupil)
    expect(teacher.locator(".team")).to_have_count(1)

    teacher.goto(f"{hub}/admin")
    press(teacher, "Make an invitation")
    colleague = accept(window, teacher.input_value("#invite-link"), "Second teacher")
    (players_zip := tmp_path / "game").mkdir()
    (players_zip / "index.html").touch()
    with colleague.expect_file_chooser() as chooser:
        press(colleague, "Open a world’s file")
    chooser.value.set_files(
        {"name": "game.zip", "mimeType": "", "buffer": zipped_folder(players_zip)}
    )
    colleague.get_by_text("packed for players").wait_for()
    colleague.get_by_role("link", name="Library").click()
    press(colleague, "Take a copy")
    colleague.get_by_role("link", name="Edit", exact=True).click()
    colleague.get_by_role("link", name="Puzzles").click()
    colleague.locator(".puzzle-list").get_by_text("Which gas do plants give off?").first.wait_for()
    colleague.get_by_role("link", name="My worlds").click()
    expect(colleague.locator(".card")).to_contain_text("Not published")
    assert axe_violations(colleague) == []

    colleague.get_by_role("link", name="Edit").click()
    colleague.wait_for_url("**/edit")
    colleague.request.post(colleague.url.replace("/draft/", "/worlds/").replace("/edit", "/delete"))
    expect(colleague.locator("#notices")).to_contain_text("you can no longer edit this world")
