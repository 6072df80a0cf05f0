"""What playing the example does not reach: other forms of puzzle, crowded ones, and mistakes."""

import pytest
from playwright.sync_api import expect

from app.settings import Settings
from tests.browser.example.players import KeyboardPlayer, MousePlayer, PlainPlayer
from tests.browser.puzzles.gallery import NAMES, write_gallery
from tests.browser.room import middle, open_at
from tests.support import axe_violations

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# The controls that stick out of the window, are too small, or lie wholly under another.
MISPLACED = """() => {
  const controls = [...document.querySelectorAll(".puzzle :is(button, .choice, .drum)")];
  const boxes = controls.map((each) => each.getBoundingClientRect());
  const isCovered = (box) => boxes.some((it) => it !== box && it.x === box.x && it.y === box.y);
  const isFit = (box) => box.left >= 0 && box.right <= 360 && Math.min(box.width, box.height) >= 24;
  return controls
    .filter((_, index) => boxes[index].width && (!isFit(boxes[index]) || isCovered(boxes[index])))
    .map((each) => each.outerHTML);
}"""


@pytest.fixture
def look():
    return {}


@pytest.fixture
def settings(tmp_path, look):
    return Settings(data_dir=tmp_path / "data", world=write_gallery(tmp_path / "world", **look))


@pytest.fixture
def show(app):
    def show_puzzle(player, name):
        open_at(player.page, app, "kitchen-1", closeup=name)
        player.wait_for_puzzle()
        return player.page

    return show_puzzle


def start(new_page, kind, **options):
    return kind(new_page(**kind.options, **options))


def is_solved(player):
    player.press("Try")
    return player.page.locator("#room").get_attribute("data-scene") == "kitchen-2"


def entry(page):
    return page.locator("form.lock").evaluate("form => [...new FormData(form).values()]")


@pytest.mark.parametrize("look", [{"language": "ar", "theme": "light"}])
def test_every_form_fits_a_small_phone_in_a_light_right_to_left_world(new_page, show):
    player = start(new_page, MousePlayer, **SMALL_PHONE)
    for name in NAMES:
        page = show(player, name)
        assert page.evaluate(MISPLACED) == [], name
        if name in ("colours", "symbols", "parts", "many_groups"):
            assert axe_violations(page) == [], name


def test_the_plain_forms_have_no_accessibility_violation(page, show):
    # axe-core is a script itself, so the site's own are withheld instead of being turned off.
    page.route("**/*.js", lambda route: route.abort())
    for name in ("bells", "moons", "animals", "saying"):
        assert axe_violations(show(PlainPlayer(page), name)) == [], name


@pytest.mark.parametrize("kind", [MousePlayer, PlainPlayer])
def test_a_wrong_try_keeps_the_entry(new_page, show, kind):
    player = start(new_page, kind)
    pairs = {"Opens": "Candle", "Burns": "Key", "Tells": "Book", "Strikes": "Box"}
    for name, enter in {
        "colours": lambda: player.press_sequence(["blue", "red", "red", "green"]),
        "parts": lambda: player.choose("Big", "Small"),
        "picture_pairs": lambda: player.arrange(pairs),
    }.items():
        page = show(player, name)
        blank = entry(page)
        enter()
        entered = entry(page)
        assert not is_solved(player)
        player.reads("Not yet.")
        assert blank != entry(page) == entered


def test_a_try_with_something_missing_is_held_back(new_page, show):
    player = start(new_page, MousePlayer)
    page = show(player, "picture_pairs")
    player.press("Try")
    player.reads("Something is still missing.")
    expect(page.get_by_text("Not yet.")).to_have_count(0)


def test_a_double_click_chooses_once_but_presses_a_pad_twice(new_page, show):
    player = start(new_page, MousePlayer)
    option = show(player, "many_choices").locator(".choice", has_text="A lens")
    option.dblclick()
    expect(option.get_by_role("checkbox")).to_be_checked()

    tile = show(player, "picture_pairs").locator(".tile").first
    tile.dblclick()
    expect(tile).to_have_attribute("aria-pressed", "true")

    show(player, "colours")
    player.press_sequence(["red"])
    player.named("blue").dblclick()
    player.press_sequence(["green"])
    assert is_solved(player)


@pytest.mark.parametrize("look", [{"language": "he"}])
def test_the_arrow_keys_keep_their_sides_in_a_right_to_left_world(new_page, show):
    player = start(new_page, KeyboardPlayer)

    def press_from(control, keys):
        player.reach(control)
        for key in keys.split():
            player.page.keyboard.press(key)

    show(player, "directions")
    assert middle(player.named("left"))[0] < middle(player.named("right"))[0]
    press_from(player.named("up"), "ArrowLeft ArrowDown Backspace ArrowUp ArrowRight")
    assert is_solved(player)

    dials = show(player, "symbols").get_by_role("spinbutton")
    press_from(dials.first, "ArrowDown ArrowDown ArrowRight ArrowUp")
    assert is_solved(player)

    tile = show(player, "anagram").locator('.tile[data-name="P"]')
    before = middle(tile)[0]
    press_from(tile, "ArrowRight")
    assert middle(tile)[0] > before


def test_typing_turns_the_dials_and_their_faces_are_centred(new_page, show):
    player = start(new_page, MousePlayer)
    dial = show(player, "letters").get_by_role("spinbutton").last
    player.type_answer("lighthouse")
    expect(dial).to_have_attribute("aria-valuetext", "E")
    expect(dial.locator("use").first).to_have_css("text-anchor", "middle")
    assert is_solved(player)


@pytest.mark.parametrize("size", [(360, 640), (1366, 500)], ids=["page", "column"])
def test_a_tile_held_at_the_edge_scrolls_to_a_place_that_was_out_of_sight(new_page, show, size):
    width, height = size
    page = show(
        start(new_page, MousePlayer, viewport={"width": width, "height": height}), "long_order"
    )
    tile, last = page.locator(".tile").first, page.locator(".order li").last
    name = tile.inner_text()
    expect(last).not_to_be_in_viewport()
    x, y = middle(tile)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, height - 5)
    expect(page.get_by_role("button", name="Try")).to_be_in_viewport(ratio=1)
    page.mouse.move(*middle(last))
    page.mouse.up()
    expect(last.locator(".tile")).to_have_text(name)


LEFT_EDGE = """(element, text) => {
  const node = [...element.childNodes].find((each) => each.data?.includes(text));
  const range = new Range();
  range.setStart(node, node.data.indexOf(text));
  range.setEnd(node, node.data.indexOf(text) + text.length);
  return range.getBoundingClientRect().left;
}"""


@pytest.mark.parametrize("look", [{"language": "he"}])
def test_sums_run_from_the_left_in_a_right_to_left_world(new_page, show):
    page = show(start(new_page, MousePlayer), "sums")
    question = page.locator(".puzzle-question p")
    lefts = [question.evaluate(LEFT_EDGE, text) for text in ("12", "5", "כמה", "DNA")]
    assert lefts == sorted(lefts)
    gap = page.get_by_role("textbox").first
    gap.fill("-5")
    expect(gap).to_have_css("direction", "ltr")
    assert page.locator(".gap-words").first.evaluate(LEFT_EDGE, "8") < middle(gap)[0]
