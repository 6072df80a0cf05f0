"""What the room's script does for a pupil. tests/browser/test_lesson.py runs a whole lesson."""

from contextlib import closing

from playwright.sync_api import expect

from app.classes import clock, joining, roster
from app.sites.editor import create_editor
from tests.classes.support import DRAWBRIDGE, FORMAT_2
from tests.support import axe_violations, serving
from tests.worlds import VAULT, write_world

PHONE = {"width": 360, "height": 640}
YARD = """hotspots = [
  { id = "well", label = "Ask the well", code = "deep", unless = "asked", set = "asked" },
  { id = "cross",""".strip()
KEEP = '{ id = "take", label = "Take the lamp", gives = "lamp" },\n{ id = "raise",'
CASTLE = (
    DRAWBRIDGE.replace('hotspots = [{ id = "cross",', YARD).replace('{ id = "raise",', KEEP)
    + '[items.lamp]\ntitle = "A lamp"\n'
)
WELL = """
[views.yard-1]
picture = "yard.jpg"
hotspots = [{ label = "Ask the well", area = [10, 20, 40, 60], puzzle = "depth", once = true }]

[puzzles.depth]
kind = "typed"
answer = "deep"
"""


def test_a_page_follows_its_team_and_keeps_what_is_being_typed(browser, new_lesson):
    lesson = new_lesson(CASTLE, f'{FORMAT_2}language = "ar"\ntour = true\ncountdown = 20\n')
    mate = lesson.pupil(team=0)
    with serving(lesson.app) as site, closing(browser.new_context(viewport=PHONE)) as context:
        page = context.new_page()
        page.goto(f"{site}/join/{lesson.live.code}")
        page.click("#join")
        expect(page.locator("#waiting")).to_contain_text(mate.seated.member.name)
        # The network drops as the room loads, so that its first page cannot follow the team.
        page.route("**/team-*.js", lambda route: route.abort(), times=1)
        lesson.start()
        expect(page.locator("#room.follows-team")).to_be_visible()
        field = page.locator("input[name=code]")
        field.press_sequentially("de")
        context.set_offline(True)
        field.press("Enter")
        expect(page.locator("#trouble")).to_contain_text("لم يصل ذلك إلى الخادم")
        context.set_offline(False)
        expect(page.locator("#trouble")).not_to_contain_text("لم يصل ذلك إلى الخادم")
        expect(page.locator("#trouble")).to_be_visible()

        mate.do("cross")
        expect(page.locator(".mate .whereabouts")).to_contain_text("The keep")
        mate.do("take")
        expect(page.locator(".item")).to_have_count(1)
        assert not axe_violations(page)
        lesson.change(lambda live: live.paused(clock.now()))
        expect(page.locator("#paused:modal")).to_be_visible()
        lesson.start()
        expect(page.locator("#paused")).to_have_count(0)
        expect(field).to_have_value("de")
        expect(field).to_be_focused()

        mate.do("raise")
        expect(page.locator("#room")).to_have_attribute("data-scene", "keep-1")
        page.reload()
        expect(page.locator("#room")).to_have_attribute("data-scene", "keep-1")
        roster.remove_pupil(lesson.classes, lesson.id, lesson.teams[0].members[1].id)
        page.click("#join")
        expect(page.locator("#newcomer")).to_be_visible()
        joining.let_in(lesson.classes, lesson.id, [page.inner_text("#own-name")])
        expect(page.locator("#room")).to_have_attribute("data-scene", "keep-1")


def test_going_to_a_teammate_is_not_taken_for_a_stale_tab(browser, new_lesson):
    lesson = new_lesson(DRAWBRIDGE)
    mate = lesson.pupil(team=0)
    with serving(lesson.app) as site, closing(browser.new_context()) as context:
        page = context.new_page()
        page.goto(f"{site}/join/{lesson.live.code}")
        page.click("#join")
        expect(page.locator("#waiting")).to_be_visible()
        lesson.start()
        mate.do("cross")
        page.click("#room.follows-team .mate")
        expect(page.locator("#room:not([data-busy])")).to_have_attribute("data-scene", "keep-1")
        assert page.locator("#trouble").text_content() == ""


def test_a_verdict_is_only_on_a_judged_answer_and_only_under_its_puzzle(browser, new_lesson):
    lesson = new_lesson(WELL, f"{FORMAT_2}tour = true\n")
    with serving(lesson.app) as site, closing(browser.new_context(viewport=PHONE)) as context:
        page = context.new_page()
        page.goto(f"{site}/join/{lesson.live.code}")
        page.click("#join")
        expect(page.locator("#waiting")).to_be_visible()
        lesson.start()
        page.route("**/news*", lambda route: route.abort())  # The page does not hear of the pause.
        page.goto(f"{site}{lesson.root}/room")
        page.click("#room.follows-team [data-opens-puzzle]")
        field = page.locator(".puzzle[data-ready] input[name=code]")
        field.fill("shallow")
        lesson.change(lambda live: live.paused(clock.now()))
        field.press("Enter")
        expect(page.locator("#paused:modal")).to_be_visible()
        expect(page.locator("[data-result]")).to_have_count(0)
        lesson.start()
        page.unroute("**/news*")
        expect(page.locator("#paused")).to_have_count(0)
        expect(field).to_be_focused()
        field.press("Enter")
        expect(page.locator(".wrong-reply #reply")).to_be_visible()
        page.reload()
        expect(page.locator(".wrong-reply #reply")).to_be_attached()
        expect(page.locator("#reply")).to_be_hidden()


def test_a_click_opens_a_waived_thing_without_its_question(browser, new_lesson):
    lesson = new_lesson(WELL, f"{FORMAT_2}tour = true\n")
    with serving(lesson.app) as site, closing(browser.new_context(viewport=PHONE)) as context:
        page = context.new_page()
        page.goto(f"{site}/join/{lesson.live.code}")
        page.click("#join")
        expect(page.locator("#waiting")).to_be_visible()
        waived = {"passes": {"depth": "waived"}}
        team = lesson.teams[0].id
        lesson.classes.change_team(lesson.id, team, lambda it: it.summarise(extra=waived))
        lesson.start()
        page.click("#room.follows-team [data-opens-puzzle]")
        expect(page.locator(".team-notice")).to_contain_text("Your teacher has opened this")
        assert lesson.teams[0].summary.solved["depth"].how == "waived"


def test_share_opens_the_teachers_page(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("ROOM587_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr("app.sites.class_listener.USUAL_PORT", 0)
    editor = create_editor(write_world(tmp_path / "world", VAULT, FORMAT_2), "127.0.0.1")
    with serving(editor) as site, closing(browser.new_context()) as context:
        page = context.new_page()
        page.goto(f"{site}/edit")
        page.get_by_role("button", name="Share").click()
        page.get_by_role("button", name="Play with a class").click()
        address = page.get_by_role("link", name="Open the teacher’s page").get_attribute("href")
        page.goto(address)
        expect(page.locator("#join-code")).to_be_visible()
