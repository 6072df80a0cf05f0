import shutil
from functools import partial

import pytest
from PIL import Image

from app.editions import EditionError, Editions, library, policies
from app.media.versions import cached_until_changed
from app.sites.base import new_app
from app.sites.world import build_worlds_site
from app.storage.database import DatabaseDownError
from app.web.mounts import mount
from app.world import WorldError
from tests.worlds import HEAD, VAULT, Page, write_world


@pytest.fixture
def file(tmp_path):
    return write_world(tmp_path / "vault", VAULT)


@pytest.fixture
def editions(settings):
    return Editions(settings.data_dir)


def names_in(folder):
    return {path.name for path in folder.iterdir() if not path.name.startswith(".")}


def test_an_edition_holds_only_what_its_world_names_and_outlasts_it(editions, file):
    (file.parent / "marks.txt").write_text("private")
    name = editions.freeze(file, "one")
    named = names_in(file.parent) - {"marks.txt"}
    shutil.rmtree(file.parent)
    assert names_in(editions.file(name).parent) == named
    assert editions.load(name).world.title == "Test"


def test_an_edition_is_named_by_its_content_and_shares_unchanged_files(editions, file):
    first = editions.freeze(file, "one")
    assert editions.freeze(file, "two") == first
    Image.new("RGB", (80, 60)).save(file.parent / "note.jpg")
    old, new = (editions.file(it).parent for it in (first, editions.freeze(file, "three")))
    assert (old / "hall.jpg").samefile(new / "hall.jpg")
    assert (old / "note.jpg").read_bytes() != (new / "note.jpg").read_bytes()


@pytest.mark.parametrize("step", ["copy_files", "_assemble"])
def test_others_freeze_and_release_in_the_middle_of_a_freezing(editions, file, monkeypatch, step):
    first, slow = editions.freeze(file, "one"), getattr(library, step)
    file.write_text(f"{file.read_text()}# edited\n")
    monkeypatch.setattr(library, "FileLock", partial(library.FileLock, blocking=False))

    def interrupted(*arguments):
        monkeypatch.setattr(library, step, slow)
        result = slow(*arguments)
        editions.release(first, "one")
        editions.release(editions.freeze(file, "other"), "other")
        return result

    monkeypatch.setattr(library, step, interrupted)
    assert len(editions.load(editions.freeze(file, "two")).world.pictures) == 4
    assert not editions.file(first).exists()


def test_pictures_outside_the_folder_and_a_catalogue_are_frozen_too(editions, tmp_path):
    head = f'{HEAD.replace("= 1", "= 2")}pictures = "../art"\ncatalogue = "own.po"\n'
    file = write_world(tmp_path / "art", VAULT, head)
    (tmp_path / "game").mkdir()
    (tmp_path / "game/own.po").write_text('msgid "Hint"\nmsgstr "Clue"\n')
    name = editions.freeze(file.rename(tmp_path / "game/world.toml"), "one")
    shutil.rmtree(tmp_path / "art")
    assert editions.load(name).world.translations.gettext("Hint") == "Clue"


@pytest.mark.parametrize("written", ["{folder}", "..\\VAULT", "."])
def test_an_edition_never_reads_the_originals(editions, file, written):
    line = f"pictures = '{written.format(folder=file.parent)}'\n"
    file.write_bytes(f"\ufeff{HEAD}{line}{VAULT}".replace("\n", "\r\n").encode())
    name = editions.freeze(file, "one")
    shutil.rmtree(file.parent)
    assert len(editions.load(name).world.pictures) == 4


def test_another_process_loads_the_hints_without_solving(editions, file, settings, monkeypatch):
    name = editions.freeze(file, "one")
    solved = policies.make_policy(editions.load(name).world)
    monkeypatch.delattr(policies, "make_policy")
    loaded = Editions(settings.data_dir).load(name)
    assert loaded.policy == solved
    assert loaded.edition.guide.hint(loaded.world.start).nudge == "There is something to read."


def test_what_is_cached_about_an_editions_files_goes_with_it(editions, file, monkeypatch):
    monkeypatch.setattr(library, "MAX_LOADED", 1)
    first = editions.freeze(file, "one")
    file.write_text(f"{file.read_text()}# changed")
    second, fact_about = editions.freeze(file, "two"), cached_until_changed()(lambda _: object())
    facts = {name: fact_about(editions.file(name)) for name in (first, second)}
    for name in facts:
        editions.load(name)
    assert [name for name in facts if fact_about(editions.file(name)) is facts[name]] == [second]


def test_a_world_that_cannot_load_is_not_frozen(editions, file):
    (file.parent / "hall.jpg").unlink()
    with pytest.raises(WorldError, match=r"hall\.jpg"):
        editions.freeze(file, "one")


@pytest.fixture
def client(settings, editions, file):
    names = dict.fromkeys("ab", editions.freeze(file, "one"))

    def find(name):
        if name == "down":
            raise DatabaseDownError
        return editions.load(names[name]) if name in names else None

    front = new_app(settings)
    front.register_error_handler(DatabaseDownError, lambda _: ("Down", 503))
    mount(front, "w", build_worlds_site(settings), find)
    return front.test_client()


def test_the_last_release_deletes_an_edition_and_its_resized_pictures(
    client, editions, file, settings
):
    name = editions.freeze(file, "two")
    assert client.get(Page(client.get("/w/a/room").text).src).status_code == 200
    editions.release(name, "one")
    assert editions.file(name).exists()
    assert list(settings.data_dir.rglob("*.webp"))
    editions.release(name, "two")
    left = [*settings.data_dir.glob("editions/**/*"), *settings.data_dir.rglob("*.webp")]
    assert {path.name for path in left} <= {".files", ".lock"}
    with pytest.raises(EditionError):
        editions.load(name)


def test_each_mounted_world_has_its_own_cookie_and_all_share_static_files(client):
    assert client.post("/w/a/room", data={"action": "right"}).location == "/w/a/room"
    cookie = client.get_cookie("room587-world", path="/w/a")
    client.set_cookie(cookie.key, cookie.value, path="/w/b")
    first, second = (Page(client.get(f"/w/{name}/room").text) for name in "ab")
    assert (first.view, second.view) == ("hall-2", "hall-1")
    assert second.src.startswith("/w/b/pictures/")
    assert 'href="/static/' in second.html
    assert "/w/b/static" not in second.html


def test_the_front_answers_for_an_unknown_name_and_for_a_failure(client):
    assert client.get("/w/a?x=1").location == "a/?x=1"
    assert client.get("/w/c/room").status_code == 404
    assert client.get("/w/down/room").status_code == 503
