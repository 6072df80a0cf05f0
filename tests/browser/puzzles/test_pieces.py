"""Pieces in the picture, jigsaws, sliders, switches, and locks that open by themselves."""

import pytest
from playwright.sync_api import expect

from app.settings import Settings
from tests.browser.example.players import KeyboardPlayer, MousePlayer, PlainPlayer, TouchPlayer
from tests.browser.room import middle, open_at
from tests.hands.workshop import write_workshop
from tests.support import axe_violations

STRIPS = ["STEAMER DUE TONIGHT. WE NEED", "ELEVEN FEET", "OF WATER", "FOLLOW ME"]
BOXES = "all => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", world=write_workshop(tmp_path / "world"))


@pytest.fixture
def show(app):
    def show_puzzle(player, name):
        open_at(player.page, app, "hall-1", closeup=name)
        player.wait_for_puzzle()
        return app.extensions["loaded_world"].world.puzzles[name]

    return show_puzzle


def opens(player, by_itself=True):
    if not by_itself or isinstance(player, PlainPlayer):
        player.press("Try")
    player.reads("It opens.")


@pytest.mark.parametrize("kind", [MousePlayer, TouchPlayer, KeyboardPlayer, PlainPlayer])
def test_pieces_are_put_in_their_places(new_page, show, kind):
    player = kind(new_page(**kind.options))
    show(player, "hooks")
    player.arrange({"Old rope": "Left"})
    player.arrange({"Key": "Left", "Candle": "Middle", "Matches": "Right"})
    opens(player)

    jigsaw = show(player, "jigsaw")
    names = [it.text for it in jigsaw.options] if kind is PlainPlayer else jigsaw.descriptions
    pieces = [names[int(token) - 1] for token in jigsaw.answer.example.split()]
    player.arrange(dict(zip(pieces, jigsaw.cell_names, strict=True)))
    opens(player)


def test_strips_swap_and_baskets_take_several(new_page, show):
    player = MousePlayer(new_page(**MousePlayer.options))
    show(player, "strips")
    player.arrange({text: f"Place {n} of 4" for n, text in enumerate(STRIPS, start=1)})
    opens(player)
    show(player, "baskets")
    player.arrange({"Owl": "Birds", "Gull": "Birds", "Cod": "Fish", "Puffin": "Birds"})
    assert not axe_violations(player.page)
    opens(player, by_itself=False)


def slides_that_solve(slider):
    """Return the cell of each tile to push, by a breadth-first search."""
    start = tuple(it.token for it in slider.options)
    paths, pending = {start: []}, [start]
    for order in pending:
        gap = order.index(start[-1])
        for cell in set(slider.grid.neighbours(gap)) - {None}:
            after = list(order)
            after[gap], after[cell] = order[cell], order[gap]
            if tuple(after) not in paths:
                paths[tuple(after)] = [*paths[order], cell]
                pending.append(tuple(after))
    return paths[tuple(slider.answer.example.split())]


def test_a_slider_is_dragged_pressed_and_worked_by_the_arrow_keys(new_page, show):
    player = MousePlayer(new_page(**MousePlayer.options))
    page, slider = player.page, show(player, "slider")
    assert not axe_violations(page)
    sockets, gap = page.locator(".socket"), 5
    keys = {1: "ArrowRight", -1: "ArrowLeft", 3: "ArrowDown", -3: "ArrowUp"}
    for number, cell in enumerate(slides_that_solve(slider)):
        if number % 3 == 0:
            page.mouse.click(*middle(sockets.nth(cell)))
        elif number % 3 == 1:
            sockets.nth(cell).drag_to(sockets.nth(gap))
        else:
            page.keyboard.press(keys[gap - cell])
        gap = cell
    opens(player)


@pytest.mark.parametrize("kind", [MousePlayer, PlainPlayer])
def test_switches_light_their_lamps_even_with_no_scripts(new_page, show, kind):
    player = kind(new_page(**kind.options))
    panel = show(player, "switches")
    *first, last = panel.answer.example.split()
    lit = player.page.locator(".lamp .on:visible")
    expect(lit).to_have_count(9 - len(panel.dark))
    for token in [*first, last]:
        player.page.locator(".lamp").nth(int(token) - 1).click()
    expect(lit.first).to_be_visible()
    expect(player.page.locator(".lamp .off:visible")).to_have_count(0)
    opens(player)


def test_dials_open_at_the_last_one_and_say_nothing_before(new_page, show):
    player = KeyboardPlayer(new_page(**KeyboardPlayer.options))
    show(player, "lock")
    with player.page.expect_response(lambda response: response.status == 204):
        player.set_dials("10")
    expect(player.page.locator("#reply, [data-result]")).to_have_count(0)
    player.set_dials("12")
    opens(player)


def test_filling_a_gap_moves_no_word_and_no_other_tile(new_page, show):
    player = MousePlayer(new_page(**MousePlayer.options))
    show(player, "porter")
    others = player.page.locator('.gap-words, .socket, .tile[data-name="rocks"], .puzzle-try')
    before = others.evaluate_all(BOXES)
    player.arrange({"lighthouse keeper": "Gap 1 of 4", "ten": "Gap 2 of 4"})
    player.arrange({"pilot": "Gap 1 of 4"})
    assert others.evaluate_all(BOXES) == before


def test_a_press_between_loose_pieces_reaches_the_picture(new_page, show):
    player = MousePlayer(new_page(**MousePlayer.options))
    show(player, "jigsaw")
    box = player.page.locator(".piece-board .tile-tray").bounding_box()
    is_caught = "([x, y]) => !!document.elementFromPoint(x, y).closest('.piece-board')"
    assert not player.page.evaluate(is_caught, [box["x"] + 2, box["y"] + 2])
    assert player.page.evaluate(is_caught, middle(player.page.locator(".tile-tray .tile").first))
