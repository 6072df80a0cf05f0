"""A process dies at each step of a save, an upload or a publication. Another must find all well."""

import os
import traceback
from concurrent.futures import Future
from contextlib import closing
from itertools import count

import pytest

from app.hub import removal
from app.hub.housekeeping import Housekeeper
from app.hub.worlds import Worlds
from app.world import load_world
from tests.editor.conftest import jpeg
from tests.hub.support import School

CRASHED = 87


def survives(step, school, work):
    """Do the work in a copy of this process, which dies before its step-th lasting change."""
    school.close()
    school.hub.drafts._editor_of.cache_clear()  # Locks do not pass to a forked process.
    if (child := os.fork()) == 0:
        steps = count(1)

        def dying(function):
            return lambda *it, **more: (
                os._exit(CRASHED) if next(steps) == step else function(*it, **more)
            )

        os.replace, os.link, Worlds.update = map(dying, (os.replace, os.link, Worlds.update))
        try:
            work()
            os._exit(0)
        finally:
            traceback.print_exc()
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, CRASHED)
    return status == 0


@pytest.fixture
def world(settings, vault, monkeypatch):
    # A thread that is proving would be missing from a forked process, with any lock it holds.
    monkeypatch.setattr("app.editor.answers.ThreadPoolExecutor.submit", at_once)
    with closing(School(settings)) as school:
        world = school.author("Unlucky").new_world(vault)
        world.send("set", ("title",), "Acknowledged")
        world.publish()
        yield world


def at_once(_, function, *arguments):
    (future := Future()).set_result(function(*arguments))
    return future


def test_a_save_is_whole_or_absent_and_undo_goes_on_working(world):
    for step in count(1):
        title = f"Try {step}"
        is_saved = survives(step, world.author.school, lambda: world.send("set", ("title",), title))  # noqa: B023
        found = load_world(world.file).title
        assert found == title if is_saved else found.startswith(("Try", "Acknowledged"))
        if is_saved:
            break
    assert step > 2
    assert "Undone" in world.send("undo").json["notice"]


def test_an_upload_that_was_acknowledged_outlasts_a_crash_in_the_next(world):
    def upload(name):
        return world.author.client.put(f"{world.editor}/uploads/one?name={name}", data=jpeg())

    assert upload("Attic/a.jpg").status_code == 200
    assert not survives(1, world.author.school, lambda: upload("Attic/b.jpg"))
    world.send("import", value={"batch": "one"})
    assert len(load_world(world.file).locations["attic"].views) == 1


def test_players_have_a_whole_edition_whenever_a_publication_dies(world):
    player = world.author.school.visitor()
    world.send("set", ("title",), "The next")
    for step in count(1):
        is_published = survives(step, world.author.school, world.publish)
        page = player.read(f"{world.link}/room")
        assert "The next" in page or ("Acknowledged" in page and not is_published)
        if is_published:
            break
    assert step > 3
    assert world.hub.editions.held_by(f"hub-{world.id}") == [world.row.edition]


@pytest.mark.parametrize("is_erased", [True, False])
def test_no_file_outlasts_a_first_publication_that_died(world, is_erased):
    world.author.post(f"{world.page}/withdraw")
    assert not survives(3, world.author.school, world.publish)
    assert frozen_files(world)
    if is_erased:
        removal.erase(world.hub, world.row)
    else:
        Housekeeper(world.hub).tidy()
    assert not frozen_files(world)


def test_a_class_that_died_as_it_was_made_holds_nothing(world, monkeypatch):
    monkeypatch.setattr("app.classes.store.prospects_of", lambda _: os._exit(CRASHED))
    assert not survives(0, world.author.school, world.start_class)
    removal.erase(world.hub, world.row)
    assert not frozen_files(world)


def frozen_files(world):
    return [it for it in world.hub.editions.folder.rglob("*/*") if it.is_file()]
