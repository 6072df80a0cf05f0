"""What a form or a dialog starts with is what players get."""

import html
import re
import tomllib

import pytest

from app.editor.text.data import value_at

HALL = ("views", "hall-1")


def test_a_decimal_in_the_file_is_shown_in_its_field(tab):
    puzzle = '\n[puzzles.drop]\nkind = "number"\nanswer = 9.8\ntolerance = 0.05\n'
    tab.send("text", value=tab.file.read_text() + puzzle)
    assert {"9.8", "0.05"} <= {
        *re.findall(r'<input [^>]*value="(.*?)"', tab.open("puzzles", "drop"))
    }


def test_a_swatch_has_the_colour_that_players_see(tab):
    def swatch(*at):
        return re.search(r'type="color" value="(.*?)"', tab.open(*at))[1]

    tab.make("lettering", HALL, text="Exit")
    assert swatch(*HALL, "layers", 0) == "#ffffff"
    tab.send("set", (*HALL, "layers", 0, "colour"), "#F80")
    assert swatch(*HALL, "layers", 0) == "#ff8800"
    tab.send("set", ("look", "theme"), "light")
    assert swatch() == "#8a5a0c"


def test_a_page_is_not_offered_as_its_own_next_page(tab):
    for title in ("Diary", "Letter"):
        tab.make("closeup", HALL, title=title)
    picker = re.search(r'data-picks="([^"]*Next[^"]*)"', tab.open("closeups", "diary"))[1]
    choices = re.findall(r"data-choice='(.*?)'", tab.client.get(html.unescape(picker)).text)
    assert choices == ['"letter"']


def test_a_puzzle_is_shown_beside_the_list_of_puzzles(tab):
    for label in ("First", "Second"):
        tab.make("puzzle", HALL, kind="typed", label=label)
    listed = re.search(r'id="puzzle-list".*?</nav>', tab.open("puzzles", "second"), re.DOTALL)[0]
    assert "First" in listed
    assert re.search(r'aria-current="true">.*Second', listed)


@pytest.mark.parametrize("slug", ["door", "ending"])
def test_a_new_ending_does_not_show_the_shut_door(tab, slug):
    fields = {"door": {"label": "Unlock", "ending": "Outside"}, "ending": {"title": "Outside"}}
    tab.make(slug, HALL, **fields[slug])
    assert tab.world.scenes["outside"].looks[-1].picture.name == "ending.svg"


def test_an_item_that_a_combination_needs_is_not_offered_as_a_key(tab):
    for title in ("Candle", "Matches"):
        tab.make("pickup", HALL, title=title)
    tab.make("combinations", ("items", "candle"), **{"with": "matches", "title": "Light"})
    dialog = tab.client.get("/edit/dialog/recipe/ending", query_string={"at": '["views","hall-1"]'})
    assert "Remove “Light”" in dialog.text
    assert "Remove “Candle”" not in dialog.text


def test_what_uses_up_an_item_uses_up_the_one_chosen_in_its_place(tab):
    for title in ("Candle", "Matches", "Flint"):
        tab.make("pickup", HALL, title=title)
    tab.make("combinations", ("items", "candle"), **{"with": "matches", "title": "Light"})
    combination, hotspot = ("items", "candle", "combinations", 0), (*HALL, "hotspots", 0)
    tab.send("set", (*hotspot, "use"), "matches")
    tab.send("set", (*hotspot, "clear"), ["matches"])
    for item in ("flint", "matches"):
        tab.send("set", (*combination, "with"), item)
        tab.send("set", (*hotspot, "use"), item)
        data = tomllib.loads(tab.file.read_text())
        assert value_at(data, (*combination, "clear")) == ["candle", item]
        assert value_at(data, (*hotspot, "clear")) == item


def test_a_location_with_no_name_is_numbered(tab):
    tab.upload("loose.jpg")
    tab.send("import", value={"batch": "batch"})
    tab.send("move-view", ("views", "hall-2"), {"to": "", "before": ""})
    assert {"Location 3", "Location 4"} < {it.title for it in tab.world.locations.values()}


def test_a_version_says_where_a_field_was_changed(tab):
    tab.send("set", (*HALL, "text"), "Dust.")
    assert "Change “Text” in “The hall, view 1”" in tab.client.get("/edit/dialog/versions").text


def test_lettering_is_drawn_on_the_editors_picture(tab):
    page = tab.make("lettering", HALL, text="Keep <out>")["page"]
    assert 'stroke="#000">Keep &lt;out&gt;</text>' in page


def test_a_combination_is_named_after_its_other_item(tab):
    for title in ("Candle", "Matches"):
        tab.make("pickup", HALL, title=title)
    tab.make("combinations", ("items", "candle"), **{"with": "matches", "title": "Light"})
    assert "Candle › Combination with Matches" in tab.send("delete", ("items", "matches"))["dialog"]
