"""Layers that follow the finger, books and cut scenes, served and exported."""

import math

import pytest
from playwright.sync_api import expect

from app.settings import Settings
from app.sites.export import export_world
from tests.browser.example.players import KeyboardPlayer, MousePlayer, PlainPlayer, TouchPlayer
from tests.browser.room import is_at, point_at
from tests.hands.workshop import write_workshop
from tests.support import axe_violations


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", world=write_workshop(tmp_path / "world"))


def start(page, kind, closeup, address="/room"):
    page.goto(address)
    player = kind(page)
    player.press(closeup)
    return player


def hold(page, *points):
    """Press at the first point of the picture, and stay pressed at the last."""
    page.mouse.move(*point_at(page, *points[0]))
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point_at(page, *point))


def round_the_wheel(*degrees):
    angles = map(math.radians, degrees)
    return [(0.65 + 0.11 * math.cos(it), 0.49 + 0.176 * math.sin(it)) for it in angles]


def layer(page, index):
    return page.locator(".frame .scenery:not(.leaving) [data-moves]:not(.lettering)").nth(index)


def rests_at(page, index, position):
    expect(layer(page, index)).to_have_attribute("data-position", str(position))
    expect(layer(page, index)).to_have_css("transform", "none")


def test_a_drawer_and_a_wheel_follow_the_pointer_and_act(page):
    player = start(page, MousePlayer, "desk")
    drawer = layer(page, 0).locator("img")
    shut = drawer.bounding_box()["y"]
    hold(page, (0.2, 0.25), (0.2, 0.32))
    pulled = point_at(page, 0, 0.32)[1] - point_at(page, 0, 0.25)[1]
    assert drawer.bounding_box()["y"] - shut == pytest.approx(pulled, abs=6)
    page.mouse.up()
    rests_at(page, 0, 0)
    hold(page, (0.2, 0.25), (0.2, 0.5))
    page.mouse.up()
    player.reads("It is open.")
    rests_at(page, 0, 1)

    hold(page, *round_the_wheel(0, 40, 80, 100))
    rests_at(page, 2, 2)  # The gauge has moved, with the wheel still in hand.
    for point in round_the_wheel(50, 0, -40):
        page.mouse.move(*point_at(page, *point))
    page.mouse.up()
    rests_at(page, 1, 7)
    player.press("Wind on")
    rests_at(page, 1, 0)


def test_a_wheel_at_its_stop_can_be_dragged_back_by_either_side(page):
    start(page, MousePlayer, "helm").press("Port")
    expect(page.locator("#reply")).to_have_text("It is hard over.")
    hold(page, *round_the_wheel(-140, -110, -80, -45))
    page.mouse.up()
    rests_at(page, 0, 3)


def test_a_finger_pulls_a_drawer_and_turns_a_page_without_swiping(new_page):
    page = new_page(**TouchPlayer.options | {"reduced_motion": "no-preference"})
    player = start(page, TouchPlayer, "desk")
    player.touch(*(point_at(page, 0.2, y) for y in (0.2, 0.4, 0.6)))
    rests_at(page, 0, 1)
    player.press("Step back")
    player.press("diary")
    player.touch(*(point_at(page, x, 0.5) for x in (0.8, 0.6, 0.3)))
    is_at(page, "diary-2")
    expect(page.locator(".turning")).to_have_count(0)
    page.keyboard.press("ArrowLeft")
    is_at(page, "diary")


def test_a_cut_scene_goes_on_at_a_key_and_can_be_skipped_and_seen_again(new_page):
    page = new_page(**KeyboardPlayer.options)
    player, showing = start(page, KeyboardPlayer, "tower"), page.get_by_role("dialog")
    expect(showing).to_contain_text("You climb.")
    assert not axe_violations(page)
    page.keyboard.press("Escape")
    expect(showing).to_have_count(0)
    is_at(page, "tower")

    player.press("Signal")
    expect(showing).to_contain_text("Night falls.")
    player.activate(player.named("Skip"))
    expect(page.locator(".story")).to_be_focused()
    is_at(page, "out")

    player.unfold("What happened")
    player.press("Watch again")
    while "Night falls." in showing.inner_text():
        page.keyboard.press("Space")
    expect(showing.locator("video")).to_be_visible()


def test_with_no_scripts_a_cut_scene_is_a_storyboard(new_page):
    player = start(new_page(**PlainPlayer.options), PlainPlayer, "tower")
    expect(player.page.get_by_alt_text("A ship.")).to_be_visible()
    player.press("Signal")
    player.reads("She turns for home.")


def test_an_export_has_it_all_from_disk(new_page, settings, tmp_path):
    export_world(settings.world / "world.toml", tmp_path / "site")
    page = new_page(**MousePlayer.options)
    player = start(page, MousePlayer, "desk", (tmp_path / "site" / "index.html").as_uri())
    hold(page, (0.2, 0.25), (0.2, 0.5))
    page.mouse.up()
    rests_at(page, 0, 1)

    for name in ("Step back", "lock"):
        player.press(name)
    player.set_dials("12")
    player.reads("It opens.")

    for name in ("Step back", "slider"):
        player.press(name)
    sheet = page.locator(".tile image").first.get_attribute("href")
    assert (tmp_path / "site" / sheet).is_file()

    for name in ("Step back", "tower", "Skip", "Step back"):
        player.press(name)
    page.reload()
    player.press("tower")
    expect(page.locator(".cutscene:not([data-due]) [data-plays]:not([hidden])")).to_be_attached()
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.press("Signal")
    expect(page.get_by_role("dialog")).to_contain_text("Night falls.")
