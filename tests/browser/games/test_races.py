"""Today's race, the ghost, "Race this run" and the line to copy."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.games.cabinet import PAD_A, PAD_RIGHT, PAD_X, PAD_Y, PHONE, Cabinet
from tests.support import axe_violations

TODAY = date(2030, 5, 17)
DAY_SECONDS = 24 * 60 * 60


def race(cabinet):
    cabinet.page.focus("#play")
    cabinet.page.keyboard.press("t")
    cabinet.expect("playing")
    return cabinet


def seed_of(cabinet):
    """The random stream at tick 0, which only the seed decides."""
    assert cabinet.state("tick") == 0
    return cabinet.state("stream.random")


def restart(cabinet):
    cabinet.page.keyboard.type("rr")
    cabinet.expect("playing")
    return cabinet


def paste(page):
    page.evaluate("document.body.prepend(document.createElement('textarea'))")
    page.press("textarea", "Control+v")
    return page.input_value("textarea")


def test_a_race_is_run_against_the_leader_and_then_the_players_own_best(cabinet, post_recording):
    leader = post_recording("defend-v1-middling", "<b>Zed</b>", TODAY)
    page = cabinet.open("defend").page
    expect(page.locator("#race-news")).to_have_text(
        f"<b>Zed</b> leads with {leader['score']} points. It ends in 15 h 0 min."
    )
    seed = seed_of(race(cabinet))
    expect(page.locator("#ghost")).to_be_hidden()
    cabinet.ticks(360)
    expect(page.locator("#leader-row")).to_have_text("<b>Zed</b> −10")
    cabinet.reach(20)
    first = cabinet.finish()
    cabinet.save("Ann")
    expect(page.locator("#rank")).to_have_text("You are at rank 2 in this race.")
    expect(page.locator("#board bdi")).to_have_text(["<b>Zed</b>", "Ann"])
    scores = page.get_by_role("link", name="Scores")
    assert scores.get_attribute("href").endswith("/scores?period=race")
    page.click("#copy")
    assert paste(page) == (
        f"I scored {first} points in the Defend race of May 17, 2030."
        f" Beat that: {page.url}?race=today"
    )

    cabinet.open("defend", "?race=today")
    expect(page.locator("#best")).to_have_text(str(first))
    cabinet.start()
    assert seed_of(cabinet) == seed
    cabinet.score_some()
    expect(page.locator("#ghost-row")).to_have_text("Your best +10")
    cabinet.ticks(130)
    expect(page.locator("#ghost-row")).to_have_text("Your best −10")
    assert axe_violations(page) == []
    cabinet.finish()
    expect(page.locator("#best")).to_have_text(str(first))

    page.get_by_role("button", name="Ordinary game").click()
    cabinet.expect("playing")
    assert seed_of(cabinet) != seed
    assert scores.get_attribute("href").endswith("/scores")
    expect(page.locator("#best")).to_have_text("0")
    expect(page.locator("#ghost-row, #leader-row").filter(visible=True)).to_have_count(0)


def test_a_race_goes_on_through_an_outage_and_ends_at_midnight(cabinet, clock, rows):
    page = cabinet.page
    page.add_init_script("{ const {now} = Date; window.skip = 0; Date.now = () => now() + skip }")
    cabinet.open("defend")
    page.route("**/api/**", lambda route: route.abort())
    seed = seed_of(race(cabinet))
    score = cabinet.score_some().finish()
    cabinet.save("Ann")
    expect(page.locator("#status")).to_contain_text("kept in this browser")
    assert seed_of(cabinet.start()) == seed
    expect(page.locator("#practice")).to_be_visible()
    expect(page.locator("#ghost-row")).to_be_visible()

    page.unroute("**/api/**")
    page.evaluate("dispatchEvent(new Event('online'))")
    cabinet.saved()
    assert rows() == [("Ann", score)]
    with page.expect_response("**/api/runs"):
        restart(restart(cabinet))
    expect(page.locator("#practice")).to_be_hidden()

    page.wait_for_load_state("networkidle")
    clock.now += DAY_SECONDS
    page.evaluate(f"skip = {DAY_SECONDS * 1000}")
    assert seed_of(restart(cabinet)) != seed
    expect(page.locator("#ghost-row")).to_be_hidden()


def test_a_race_that_has_no_seed_says_so_and_the_ordinary_game_still_starts(cabinet):
    page = cabinet.page
    page.route("**/api/**", lambda route: route.abort())
    cabinet.open("defend")
    page.click("#play-daily")
    expect(page.locator("#unavailable")).to_be_visible()
    page.click("#play-ordinary")
    cabinet.expect("playing")


def test_a_saved_game_gives_a_link_at_which_a_friend_races_it(defend, new_page, rows):
    score = defend.start().reach(20)
    defend.finish()
    defend.save("Ann")
    defend.saved()
    defend.page.click("#copy")
    words, link = paste(defend.page).rsplit(" ", 1)
    assert words == f"I scored {score} points in Defend. Beat that:"

    friend = Cabinet(new_page(**PHONE)).open("defend", link[link.index("?") :])
    page = friend.page
    expect(page.locator(".invitation")).to_contain_text(f"Ann scored {score} points")
    page.tap("#play")
    friend.expect("playing")
    friend.finish()
    expect(page.locator("#ending")).to_have_text(f"Ann wins by {score} points.")
    friend.start().reach(score)
    friend.finish()
    expect(page.locator("#ending")).to_have_text("It is a tie with Ann.")
    friend.start().reach(score + 10)
    friend.finish()
    expect(page.locator("#ending")).to_have_text("You beat Ann by 10 points.")
    expect(page.locator("#name")).to_be_hidden()
    assert (rows(), friend.kept_runs()) == ([("Ann", score)], 0)


def test_the_ghost_is_drawn_under_the_game_and_can_be_turned_off(new_page, post_recording):
    cabinet = Cabinet(new_page(reduced_motion="reduce"), pictures=True)
    page = cabinet.page
    page.goto(post_recording("invaders-v1-ten-minutes", "Zed")["replay"])
    cabinet.attach()
    page.evaluate("button => { probe.holdPad([button], [0, 0]); probe.frame(0) }", PAD_A)
    page.wait_for_url("**/invaders?race=1")
    cabinet.attach().start().ticks(200)
    page.locator("[data-art=complete]").wait_for()
    page.evaluate("probe.display.ghost.state.defender.x = 60")

    def colour_at(x, y):
        read = """([x, y]) => {
            probe.display.draw();
            const {context, scale} = probe.display.field;
            return [...context.getImageData(x * scale, y * scale, 1, 1).data];
        }"""
        page.evaluate("probe.display.effects.clear()")
        return page.evaluate(read, [x, y])

    with_ghost = colour_at(60, 678)
    page.keyboard.press("g")
    assert colour_at(60, 678) != pytest.approx(with_ghost, abs=10)
    page.evaluate("probe.display.state.bombs = [{x: 60, y: 678, kind: 1}]")
    bomb = colour_at(60, 678)
    page.click("#ghost")
    # The bomb's picture is all but opaque.
    assert colour_at(60, 678) == pytest.approx(bomb, abs=2)
    cabinet.pad(PAD_X)
    cabinet.reload().start()
    expect(page.locator("#ghost")).to_have_attribute("aria-pressed", "false")


def test_a_gamepad_reaches_the_race_by_its_button_or_by_the_focus(invaders):
    page = invaders.page
    invaders.pad(PAD_Y)
    invaders.expect("playing")
    expect(page.locator("#cabinet")).to_have_attribute("data-mode", "daily")
    invaders.finish()
    invaders.pad(PAD_RIGHT)
    invaders.pad(stick=(1, 0))
    expect(page.locator("#play-ordinary")).to_be_focused()
    invaders.pad(PAD_A)
    invaders.expect("playing")
    expect(page.locator("#cabinet")).to_have_attribute("data-mode", "ordinary")
