"""A thing that takes a key, asks a question, and is seen to open."""

import pytest
from playwright.sync_api import expect

from app.questions.plan import plan_game
from app.questions.setting import load_setting
from app.settings import Settings
from tests.browser.example.players import KeyboardPlayer, MousePlayer
from tests.browser.room import open_at, point_at
from tests.questions.games import made

QUESTIONS = 12  # one for each container


@pytest.fixture(scope="module")
def setting():
    return load_setting("tomb")


@pytest.fixture
def settings(tmp_path, setting):
    file = made(tmp_path / "game", setting, QUESTIONS)
    return Settings(data_dir=tmp_path / "data", world=file.parent)


@pytest.fixture
def stop(setting):
    return next(it for it in plan_game(setting, QUESTIONS) if it.container.key)


@pytest.fixture
def unlock(new_page, app, stop):
    def use_key(kind):
        player, container = kind(new_page(**kind.options)), stop.container
        open_at(player.page, app, container.view, [container.key])
        player.use(app.extensions["loaded_world"].world.items[container.key].title, container.label)
        player.wait_for_puzzle()
        return player

    return use_key


@pytest.mark.parametrize("kind", [MousePlayer, KeyboardPlayer])
def test_the_key_opens_the_question_and_a_wrong_try_is_answered_on_it(unlock, stop, kind):
    player = unlock(kind)
    page = player.page
    expect(page.locator(".remark")).to_contain_text(stop.container.unlocked)
    for guess in ("1", "2"):
        page.keyboard.type(guess)
        page.keyboard.press("Enter")
        player.settle()
        expect(page.locator(".waiting:visible #reply")).to_have_text("That is not right.")
        expect(page.locator("#reply")).to_be_in_viewport()
    page.keyboard.type("3")
    expect(page.locator("#reply")).to_be_hidden()


def test_a_thing_is_open_when_its_remark_appears_and_its_prize_can_be_clicked(unlock, stop):
    player = unlock(MousePlayer)
    page = player.page
    page.keyboard.type(str(101 + stop.questions[0]))
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    held = []
    page.route("**/pictures/**", lambda route: held.append(route))
    with page.expect_request("**/pictures/**"):
        page.keyboard.press("Enter")
    page.clock.run_for(1000)
    expect(page.locator("#reply")).to_contain_text(stop.container.unlocked)
    page.unroute("**/pictures/**")
    page.clock.resume()
    player.settle()
    expect(page.locator("#reply")).to_contain_text("That is right!")

    left, top, right, _ = stop.container.inside
    page.mouse.click(*point_at(page, (left + right) / 200, (top + 1) / 100))
    expect(page.locator(f'.item[data-name="{stop.prize}"]')).to_be_visible()
    expect(page.locator("#reply")).to_contain_text("You have found:")
