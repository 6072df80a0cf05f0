"""An unfinished answer waits for its player, and a lock shows its code until it has opened."""

import pytest
from playwright.sync_api import expect

from app.settings import Settings
from app.sites.export import export_world
from tests.browser.example.players import MousePlayer
from tests.browser.room import open_at
from tests.worlds import write_world

HEAD = 'format = 2\nid = "desk"\ntitle = "Desk"\n'
PUZZLES = {
    "typed": 'answer = "piano"',
    "dials": 'answer = "245"\narea = [30, 40, 70, 60]',
    "sequence": 'pad = "colours"\nanswer = ["red", "blue", "red"]',
    "choice": 'answer = "a"\nparts = [{ text = "a", area = [0, 20, 40, 60] },'
    ' { text = "b", area = [50, 20, 90, 60] }]',
    "quiz": 'questions = [{ question = "One?", options = ["a", "b"], answer = "a" },'
    ' { question = "Two?", options = ["c", "d"], answer = "c" }]',
    "order": 'answer = ["a", "b", "c"]',
    "match": 'pairs = [["x", "a"], ["y", "b"]]',
    "groups": 'groups = [{ title = "x", options = "a" }, { title = "y", options = "b" }]',
    "gaps": 'text = "[a] and [b]"',
}
BEGINNINGS = {
    "typed": lambda player: player.type_answer("pia"),
    "dials": lambda player: player.set_dials("120"),
    "sequence": lambda player: player.press_sequence(["green"]),
    "choice": lambda player: player.choose("b"),
    "quiz": lambda player: player.choose("b"),
    "order": lambda player: player.page.locator(".tile").first.press("ArrowRight"),
    "match": lambda player: player.arrange({"b": "x"}),
    "groups": lambda player: player.arrange({"b": "x"}),
    "gaps": lambda player: player.page.get_by_role("textbox").last.fill("half"),
}
DESK = """
[views.hall-1]
picture = "hall.jpg"

[[views.hall-1.hotspots]]
label = "Say it"
code = "sesame"
say = "Open."

[[views.hall-1.hotspots]]
label = "See safe"
go = "safe"

[closeups.safe]
picture = "hall.jpg"
hotspots = [{ label = "Try", puzzle = "safe", go = "open" }]

[puzzles.safe]
kind = "dials"
answer = "920"
opens_itself = true

[closeups.open]
picture = "open.jpg"
""" + "".join(
    f"""
[[views.hall-1.hotspots]]
label = "See {kind}"
go = "{kind}"

[closeups.{kind}]
picture = "hall.jpg"
hotspots = [{{ label = "Try", puzzle = "{kind}", go = "open", wrong = "No." }}]

[puzzles.{kind}]
kind = "{kind}"
{keys}
"""
    for kind, keys in PUZZLES.items()
)


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", world=write_world(tmp_path, DESK, HEAD))


@pytest.fixture
def player(new_page):
    player = MousePlayer(new_page(**MousePlayer.options))
    player.page.goto("/room")
    return player


def visit(player, kind):
    player.press(f"See {kind}")
    player.wait_for_puzzle()


def leave(player):
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#room")).to_have_attribute("data-scene", "hall-1")


def entry(player):
    return player.page.locator("form.lock").evaluate("form => [...new FormData(form).values()]")


def start_again(player):
    player.unfold("Start again")
    player.press("Yes, start again")
    player.wait_for_puzzle()


def test_every_kind_keeps_its_entry_until_the_game_starts_again(player):
    blanks = {}
    for kind, begin in BEGINNINGS.items():
        visit(player, kind)
        blanks[kind] = entry(player)
        begin(player)
        begun = entry(player)
        leave(player)
        visit(player, kind)
        assert blanks[kind] != entry(player) == begun, kind
        leave(player)

    player.type_answer("ses")
    player.page.reload()
    expect(player.page.get_by_role("textbox")).to_have_value("ses")
    start_again(player)
    expect(player.page.get_by_role("textbox")).to_have_value("")
    visit(player, "match")
    assert entry(player) == blanks["match"]


def test_a_start_again_that_does_not_arrive_loses_no_entry(player):
    page = player.page
    player.type_answer("ses")
    page.context.set_offline(True)
    start_again(player)
    expect(page.get_by_text("That did not reach the server")).to_be_visible()
    page.context.set_offline(False)
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("ses")


def test_dials_that_open_by_themselves_have_a_button_after_a_try_that_did_not_arrive(player):
    page = player.page
    button = page.get_by_role("button", name="Try", exact=True)
    visit(player, "safe")
    expect(button).to_be_hidden()
    page.context.set_offline(True)
    page.get_by_role("textbox").fill("920")
    expect(page.get_by_text("That did not reach the server")).to_be_visible()
    player.settle()
    page.context.set_offline(False)
    button.click()
    expect(page.locator("#room")).to_have_attribute("data-scene", "open")


def test_starting_again_empties_the_notebook_even_from_a_stale_tab(player):
    page = player.page
    page.request.post("/room", form={"note": "Kept"})
    page.reload()
    player.wait_for_puzzle()
    page.fill("[name=note]", "Half a")
    action = page.get_by_role("button", name="See dials").get_attribute("value")
    assert 'data-scene="dials"' in page.request.post("/room", form={"action": action}).text()

    start_again(player)
    expect(page.locator(".notebook > .muted")).to_be_visible()
    expect(page.locator("[name=note]")).to_have_value("")
    expect(page.locator("#room")).to_have_attribute("data-scene", "hall-1")


def test_an_export_keeps_entries_and_another_world_never_sees_them(player, tmp_path):
    def open_export(world_id):
        file = write_world(tmp_path, DESK, HEAD.replace('"desk"', f'"{world_id}"'))
        export_world(file, tmp_path / "site")
        player.page.goto((tmp_path / "site/index.html").as_uri())
        player.wait_for_puzzle()

    open_export("one")
    player.type_answer("ses")
    visit(player, "typed")
    leave(player)
    expect(player.page.get_by_role("textbox")).to_have_value("ses")
    open_export("two")
    expect(player.page.get_by_role("textbox")).to_have_value("")


def test_opening_a_saved_game_drops_the_entries_of_the_game_before(player, tmp_path):
    page = player.page
    export_world(write_world(tmp_path, DESK, HEAD), tmp_path / "site")
    page.goto((tmp_path / "site/index.html").as_uri())
    player.wait_for_puzzle()
    player.type_answer("ses")
    page.click("#saving")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    page.set_input_files("#save-picker", download.value.path())
    expect(page.locator("#save-news")).to_contain_text("is open")
    expect(page.locator("form.lock input[name=code]")).to_have_value("")
    assert 'ses"' not in page.evaluate("Object.values(sessionStorage).join()")


@pytest.mark.parametrize("kind", ["typed", "dials"])
def test_typing_replaces_an_old_entry(player, kind):
    page = player.page
    field = page.get_by_role("textbox")

    def type_over(text):
        field.click()
        page.keyboard.type(text)
        expect(field).to_have_value(text)

    visit(player, kind)
    type_over("111")
    player.press("Try")
    type_over("222")
    page.keyboard.press("Enter")
    player.settle()
    type_over("333")
    page.reload()
    player.wait_for_puzzle()
    type_over("444")
    if kind == "dials":
        page.get_by_role("spinbutton").first.press("ArrowUp")
        type_over("555")
    else:
        player.press("Try")
        field.click()
        field.click()
        page.keyboard.type("5")
        assert sorted(field.input_value()) == list("4445")


def test_escape_puts_a_lifted_piece_down_and_no_more(player):
    visit(player, "match")
    tile = player.page.locator(".tile").first
    tile.click()
    expect(tile).to_have_attribute("aria-pressed", "true")
    player.page.keyboard.press("Escape")
    player.settle()
    expect(tile).to_have_attribute("aria-pressed", "false")
    assert "Not placed" in tile.get_attribute("aria-label")
    leave(player)


@pytest.mark.parametrize("typed", ["٢٤٥", "２４５", "2-4-57"])
def test_dials_show_what_is_typed_and_open_to_what_they_show(player, typed):
    visit(player, "dials")
    player.type_answer(typed)
    for dial, digit in zip(player.page.get_by_role("spinbutton").all(), "245", strict=True):
        expect(dial).to_have_attribute("aria-valuetext", digit)
    expect(player.page.get_by_role("textbox")).to_have_value(typed.removesuffix("7"))
    player.press("Try")
    expect(player.page.locator("#room")).to_have_attribute("data-scene", "open")


def test_dials_keep_their_code_until_their_picture_has_gone(player, app):
    page, held = player.page, []
    open_at(page, app, "hall-1", closeup="dials")
    player.type_answer("245")
    drum = page.locator(".frame .drum").first
    colour = drum.evaluate("drum => getComputedStyle(drum).fill")
    page.route("**/pictures/**", lambda route: held.append(route))
    player.named("Try").click()
    expect(page.locator("#room")).to_have_attribute("data-scene", "open")
    fronts = page.locator(".frame .wheel:visible use:nth-child(2)")
    assert [each.get_attribute("href")[-1] for each in fronts.all()] == ["2", "4", "5"]
    expect(drum).to_have_css("fill", colour)
    assert page.locator(".afterimage").bounding_box() == page.locator("#view").bounding_box()
    page.unroute("**/pictures/**")
    expect(page.locator(".wheel")).to_have_count(0)
    leave(player)
    visit(player, "dials")
    expect(page.locator(".wheel")).to_have_count(3)
    expect(page.get_by_role("textbox")).to_have_value("")
