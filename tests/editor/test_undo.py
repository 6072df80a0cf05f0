"""Undo takes back one thing, and shows that thing, wherever it has been moved to since."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

NOTE = ("views", "hall-2", "hotspots", 0)
TO_THE_FRONT = ("move-view", ("views", "hall-2"), {"to": "hall", "before": "hall-1"})


@pytest.fixture
def colleague(open_editor, file):
    other = open_editor(file)
    other.app.extensions["editor"].workspace.author = "colleague"
    return other


def shown_by(answer):
    return tuple(json.loads(parse_qs(urlsplit(answer["address"]).query)["at"][0]))


def test_two_fields_that_are_saved_in_one_burst_are_undone_one_at_a_time(tab):
    tab.send("set", ("title",), "Mine", burst="after an outage")
    tab.send("set", ("locations", "hall", "title"), "Lobby", burst="after an outage")
    tab.send("undo")
    assert (tab.world.title, tab.world.locations["hall"].title) == ("Mine", "The hall")


def test_undo_and_redo_show_a_view_that_a_colleague_has_moved(tab, colleague):
    tab.send("set", (*NOTE, "say"), "Mine")
    colleague.open()
    colleague.send(*TO_THE_FRONT)
    for command in ("undo", "redo", "undo"):
        assert shown_by(tab.send(command)) == ("views", "hall-1", "hotspots", 0, "say")
    colleague.send("undo")
    assert shown_by(tab.send("redo")) == (*NOTE, "say")


def test_undo_shows_a_hotspot_that_a_text_editor_has_put_another_above(tab, file):
    tab.send("set", (*NOTE, "say"), "Mine")
    header = "[[views.hall-2.hotspots]]\n"
    file.write_text(file.read_text().replace(header, f'{header}label = "Jar"\n\n{header}'))
    assert shown_by(tab.send("undo")) == ("views", "hall-2", "hotspots", 1, "say")


def test_undo_brings_back_no_way_that_would_now_lead_to_another_view(tab, colleague, file):
    leave = ("views", "vault-1", "hotspots", 1)
    tab.send("set", (*leave, "go"), "hall-2")
    tab.send("set", (*leave, "go"), "free")
    colleague.open()
    colleague.send(*TO_THE_FRONT)
    theirs = file.read_bytes()
    assert "passed over" in tab.send("undo", status=422)["error"]
    assert file.read_bytes() == theirs


def test_the_view_on_show_stays_there_in_an_earlier_version_with_another_order(tab):
    earlier = tab.version
    tab.send(*TO_THE_FRONT)
    query = {"at": json.dumps(["views", "hall-1"]), "since": tab.version}
    body = {"command": "go-back", "value": earlier, "version": tab.version}
    answer = tab.client.post("/edit/change", json=body, query_string=query).json
    assert """data-relocated='["views", "hall-2"]'""" in answer["page"]
