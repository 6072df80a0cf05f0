"""The target of a game, and the promise that its reward arrives however the player returns."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.cabinet import serve_script

CHECKING = "**/api/scores"
# All that a page with no server needs in place of server.js.
LOCAL_SERVER = """
    export const hasBoards = false;
    export const requestTicket = async () => ({ticket: "local", seed: 587, rules: 1});
    export const submit = async ({game, score}) => ({score, receipt: `${game} ${score}`});
    export const giveReceiptToRoom = async (receipt) => { window.receipt = receipt; return true };
    const none = undefined;
    export {none as topScores, none as todaysRace, none as savedRun};
"""
UNBUNDLED = """
    import "../../js/defend/main.js";
    export {Display} from "../../js/engine/display.js";
    export {Run} from "../../js/engine/run.js";
"""


@pytest.fixture
def reward(app):
    return app.extensions["loaded_world"].world.rewards["defend"]


def test_the_target_is_shown_and_met_and_a_paused_game_earns_the_reward(cabinet, reward, rows):
    page = cabinet.open("defend", "?from=room").page
    expect(page.locator(".reward")).to_contain_text(f"Score {reward.score} points")
    cabinet.start().reach(reward.score - 50)
    expect(page.locator("#target-row .until-met")).to_be_visible()
    cabinet.reach(reward.score)
    expect(page.locator("#target-row .once-met")).to_be_visible()
    page.keyboard.press("p")
    expect(page.get_by_text("The room’s reward is yours")).to_be_visible()
    page.get_by_role("link", name="Back to the room").click()
    expect(page.locator("#room")).to_contain_text(reward.say)
    assert rows() == []


def test_the_room_delivers_a_reward_that_the_game_could_not(defend, reward):
    page = defend.page
    page.route(CHECKING, lambda route: route.abort() if "/defend" in page.url else route.fallback())
    with page.expect_request(CHECKING):
        defend.start().reach(reward.score)
    page.get_by_role("link", name="Explore").click()
    expect(page.locator("#room")).to_contain_text(reward.say)
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => /claim:/.test(key))")


def test_a_room_that_was_asked_for_before_the_receipt_arrived_gives_the_reward(defend, reward):
    page = defend.page
    before = page.context.cookies()
    with page.expect_response("**/room"):
        defend.start().reach(reward.score)
    page.context.clear_cookies()
    page.context.add_cookies(before)
    page.get_by_role("link", name="Explore").click()
    expect(page.locator("#room")).to_contain_text(reward.say)


@pytest.mark.expects_status(422)
def test_a_score_that_the_log_does_not_earn_brings_nothing(defend, reward):
    page = defend.start().page
    with page.expect_response(CHECKING) as answer:
        page.evaluate("score => { probe.display.state.score = score }", reward.score)
        defend.ticks(1)
    assert answer.value.status == 422
    page.goto("/room")
    expect(page.locator("#room")).not_to_contain_text(reward.say)


def test_a_player_from_the_room_who_falls_short_is_told_so_there(cabinet, reward):
    page = cabinet.open("defend", "?from=room").page
    with page.expect_response("**/room"):
        cabinet.play()
    page.get_by_role("link", name="Explore").click()
    expect(page.locator("#room")).to_contain_text(reward.wrong)


def test_with_a_local_stand_in_for_the_server_a_game_rewards_and_keeps_a_best(cabinet, reward):
    page, asked = cabinet.page, []
    serve_script(page, "built/defend/main.js", UNBUNDLED)
    serve_script(page, "scores/server.js", LOCAL_SERVER)
    cabinet.open("defend")
    page.on("request", lambda request: "/static/" in request.url or asked.append(request.url))
    expect(page.get_by_text("Today’s race").filter(visible=True)).to_have_count(0)
    met_with = cabinet.start().reach(reward.score)
    page.wait_for_function("receipt => window.receipt === receipt", arg=f"defend {met_with}")
    score = cabinet.finish()
    expect(page.locator("#name, #board, #share-line").filter(visible=True)).to_have_count(0)
    assert (asked, cabinet.kept_runs()) == ([], 0)
    expect(cabinet.reload().page.locator("#best")).to_have_text(str(score))
