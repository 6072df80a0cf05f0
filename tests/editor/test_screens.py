import html
import re

import pytest

from app.editor.recipes import RECIPES
from app.editor.screens.widgets import NOT_FIELDS, widget_of
from app.world.puzzles import KINDS
from app.world.reading.schema import WorldTable
from tests.worlds import Page


def keys_under(table):
    for key in table.keys.values():
        yield key
        yield from keys_under(key.holds) if hasattr(key, "holds") else ()


def test_every_declared_key_has_a_widget():
    for table in (WorldTable, *KINDS.values(), *RECIPES.values()):
        assert all(widget_of(key) for key in keys_under(table) if not isinstance(key, NOT_FIELDS))


def test_a_problem_links_to_its_field_in_an_authors_words(tab):
    tab.send("set", ("views", "vault-1", "hotspots", 0, "set"), [])
    tab.problems  # noqa: B018 (waits for the proof)
    page = html.unescape(tab.open())
    assert "Leave › Only when the player has:</b> Nothing gives the player “A key”." in page
    assert "%22hotspots%22,1,%22if%22" in page
    assert "Cannot be won yet" in page


def test_play_starts_in_a_scene_with_the_chosen_items(tab):
    for query, is_offered in (("", False), ("&chosen=1&has=key", True)):
        page = Page(tab.client.get(f"/edit/try?scene=vault-1{query}", follow_redirects=True).text)
        assert (page.view, "leave" in page.actions) == ("vault-1", is_offered)


def test_a_preview_does_not_take_the_place_of_the_game_in_play(tab):
    game = tab.client.get("/edit/try?scene=vault-1&chosen=1&has=key").location
    preview = tab.client.get('/edit/try?scene=hall-2&at=["views","hall-2"]').location
    page = Page(tab.client.get(game).text)
    assert (page.view, "leave" in page.actions) == ("vault-1", True)
    tab.client.delete_cookie("room587-world")  # Unlike a browser, it would send this one first.
    assert Page(tab.client.get(preview).text).view == "hall-2"


def test_the_sheet_has_a_games_answers_and_a_tours_codes(tab):
    assert "Ab 1953" in tab.client.get("/edit/sheet").text
    assert tab.client.get("/edit/labels").status_code == 404
    tab.send("delete", ("endings", "free"), True)
    sheet = tab.client.get("/edit/labels?site=example.org/tour/index.html").text
    assert "https://example.org/tour/index.html?at=hall-2" in sheet
    assert sheet.count('class="segno"') == 3


@pytest.mark.parametrize("odd", ["1", "[[]]", "{ a = 1 }"])
def test_values_of_any_wrong_type_are_shown_as_problems(open_editor, file, odd):
    def all_keys(table):
        return "".join(f"{name} = {odd}\n" for name in table.keys if name not in ("format", "kind"))

    view = WorldTable.views.holds
    tables = {
        "[views.odd-1]": view,
        "[[views.hall-1.hotspots]]": view.hotspots.holds,
        "[items.odd]": WorldTable.items.holds,
        "[locations.vault]": WorldTable.locations.holds,
        **{f'[puzzles.{kind}]\nkind = "{kind}"': table for kind, table in KINDS.items()},
    }
    file.write_text(file.read_text() + "".join(f"{a}\n{all_keys(b)}" for a, b in tables.items()))
    tab = open_editor(file)
    key_paths = [("views", "odd-1"), ("views", "hall-1"), ("views", "hall-1", "hotspots", 0)]
    key_paths += [("items", "odd"), ("locations", "vault"), *(("puzzles", kind) for kind in KINDS)]
    assert all("Cannot be played" in tab.open(*key_path) for key_path in key_paths)


def test_the_game_in_the_frame_has_its_stylesheets(tab):
    page = tab.client.get("/edit/try", follow_redirects=True).text
    address = re.search(r'id="room-styles" href="([^"]+)"', page)[1]
    assert ".room-bar" in tab.client.get(address).text
