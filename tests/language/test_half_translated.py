"""In a half-translated world, every word of every page is marked with its language."""

import re

import pytest

from app.play import Playthrough, Saves
from app.room.parts import slot_html
from app.world import State
from tests.browser.everything.world import write_everything, write_files
from tests.browser.puzzles.gallery import NAMES, write_gallery
from tests.language.half import half_translate, wrongly_marked
from tests.worlds import app_of

IN_HEBREW = {"Accept-Language": "he"}


def everything(folder):
    return write_everything(folder / "world", write_files(folder))


def gallery(folder):
    file = write_gallery(folder / "world") / "world.toml"
    # Its author wrote some Hebrew, and these dials would show single Latin letters.
    text = re.sub("[א-ת]", "x", file.read_text("utf-8")).replace('"LIGHTHOUSE"', '"1234"')
    file.write_text(text, "utf-8")
    return file


def test_the_search_finds_either_language_under_the_others_mark():
    html = """<html lang="he"><p title="One">א <b lang="en">Two</b> Three</p>
        <img lang="en" alt="Four ב"><i data-place="Five"></i><input lang="en" placeholder="Six">"""
    assert [text for _, text in wrongly_marked(html)] == ["One", "Three", "Four ב", "Five"]


@pytest.mark.parametrize(
    ("write", "is_translated"),
    [
        (everything, lambda number: False),
        (gallery, lambda number: number % 3 == 0),
    ],
)
def test_every_page_scene_hint_and_answer(tmp_path, write, is_translated):
    app = app_of(half_translate(write(tmp_path), is_translated).parent)
    loaded, client, faults = (
        app.extensions["loaded_world"].translated["he"],
        app.test_client(),
        set(),
    )
    world = loaded.world

    def check(address, **form):
        send = client.post if form else client.get
        page = send(address, data=form, headers=IN_HEBREW, follow_redirects=True).text
        assert '<html lang="he"' in page
        faults.update(wrongly_marked(page))

    for address in ("/", "/credits", "/room?open=map", "/nowhere"):
        check(address)
    check("/room", hint="2")
    for name in NAMES if write is gallery else world.scenes:
        view, closeup = (name, "") if name in world.views else (world.start.view, name)
        with client.session_transaction() as session:
            state = State(view, frozenset(world.items), closeup)
            session.update(Saves(world).dump(Playthrough(state)))
        check("/room")
    with app.test_request_context("/room", headers=IN_HEBREW):
        app.preprocess_request()
        pieces = [slot_html("remark", world, it) for it in loaded.edition.replies.values()]
        for name in loaded.edition.taught:
            pieces += map("".join, loaded.fragments.puzzle(world.puzzles[name]))
    faults.update(wrongly_marked(f'<html lang="he">{"".join(pieces)}'))
    assert faults == set()
