"""Quotas, and what happens to files that something still needs."""

import io
import re
import zipfile

import pytest
from PIL import Image

from app.editor.uploads import Batch
from app.hub.limits import MAX_BLANK_WORLDS
from app.media.versions import file_version
from tests.editor.conftest import jpeg
from tests.hub.test_authors import NOTE, upload

PADDING = 600_000


def use_a_large_picture(world):
    with (world.file.parent / "large.jpg").open("wb") as file:
        file.write(jpeg() + bytes(PADDING))
    world.send("set", ("views", "hall-1", "picture"), "large.jpg")


def put_it_away(world):
    world.send("set", ("views", "hall-1", "picture"), "note.jpg")
    return world.author.do(f"{world.page}/tidy")


def set_quota(school, person, megabytes):
    school.admin.post(f"/admin/accounts/{person.id}/rights", quota=megabytes)


def test_a_file_counts_once_for_as_long_as_a_class_or_the_link_has_it(author, world):
    def times_counted():
        author.read("/worlds")
        return world.row.size_bytes // PADDING

    use_a_large_picture(world)
    assert "That freed" in author.do(f"{world.page}/tidy")  # the picture that it replaced
    world.publish()
    world.send("set", ("title",), "For a class")
    live = world.start_class()
    assert times_counted() == 1
    assert "Its link or a class still has them" in put_it_away(world)
    assert "none was deleted" in author.do(f"{world.page}/tidy")
    world.publish()
    assert times_counted() == 1
    author.post(f"/teach/{live.secret}/deletion", **{"class": live.id})
    assert times_counted() == 0


def test_freeing_space_tells_of_an_unfinished_upload(author, world):
    assert "unfinished upload" not in author.do(f"{world.page}/tidy")
    batch, photo = Batch.named(world.hub.drafts.workspace(world.row), "left"), jpeg()
    batch.receive("pupil.jpg", len(photo), io.BytesIO(photo), is_view=True)
    assert "unfinished upload" in author.do(f"{world.page}/tidy")
    assert batch.album


def test_a_deleted_file_counts_until_space_is_freed(author, world):
    use_a_large_picture(world)
    world.send("set", ("views", "hall-1", "picture"), "note.jpg")
    assert world.send("delete-file", (), "large.jpg").status_code == 200
    assert "freed 0.6 MB" in author.do(f"{world.page}/tidy")


@pytest.mark.parametrize("way", ["tidy", "erase"])
def test_no_copy_of_a_deleted_photo_stays_on_the_disk(school, author, world, way):
    def copies():
        data = school.settings.data_dir
        return [*data.rglob(f"{version}*"), *data.glob(f"worlds/{world.id}/**/*.zip")]

    Image.effect_noise((900, 600), 50).save(photo := world.file.parent / "pupil.jpg")
    version = file_version(photo)
    world.send("set", ("views", "hall-1", "picture"), photo.name)
    preview = author.read(f"/draft/{world.id}/room")
    assert author.get(re.search(rf"/draft/\w+/pictures/{version}/\d+/\S+webp", preview)[0]).data
    author.get(f"{world.page}/download").close()
    assert {it.suffix for it in copies()} == {".webp", ".zip"}
    if way == "tidy":
        put_it_away(world)
    else:
        author.post(f"{world.page}/delete")
        author.post(f"{world.page}/erase")
    assert copies() == []


def test_the_settings_do_not_tell_where_the_hub_keeps_a_world(world):
    page = world.author.read(f"{world.editor}?at=[]")
    assert "See it as text" in page
    assert str(world.file.parent) not in page


def test_far_over_the_quota_an_author_can_still_make_room(school, author, world, monkeypatch):
    monkeypatch.setattr("app.hub.web.quota.QUOTA_GRACE_BYTES", 0)
    use_a_large_picture(world)
    blank = author.new_world()
    set_quota(school, author, 0)
    assert "no room" in blank.send("example").json["error"]
    assert "no room" in world.send("set", ("title",), "More").json["error"]
    assert world.send("undo").status_code == 200
    assert "freed 0.6 MB" in author.do(f"{world.page}/tidy")


def test_a_world_cannot_be_handed_to_someone_with_no_room(school, world, colleague):
    world.share_with(colleague)
    set_quota(school, colleague, 0)
    assert "no room" in world.author.do(f"{world.page}/coauthors/{colleague.id}/hand-over")
    assert world.row.owner_id == world.author.id
    assert world.hub.worlds.coauthor_ids(world.id) == {colleague.id}


def test_an_unfinished_parts_picture_is_kept_and_downloaded(author, world):
    for name in ("later.jpg", "ater.jpg"):
        upload(world, name, jpeg())
    unfinished = 'draft = true\nlabel = "Later"\npuzzle = { picture = "later.jpg" }\n'
    world.send("text", value=f"{world.file.read_text()}[[views.hall-1.hotspots]]\n{unfinished}")
    with zipfile.ZipFile(io.BytesIO(author.get(f"{world.page}/download").data)) as archive:
        assert {"later.jpg", "ater.jpg"} & {*archive.namelist()} == {"later.jpg"}
    assert "freed" in author.do(f"{world.page}/tidy")
    assert [it.name for it in world.file.parent.glob("*ater.jpg")] == ["later.jpg"]


@pytest.mark.parametrize("command", ["undo", "go-back"])
def test_a_version_that_comes_back_without_its_picture_says_so(world, command):
    use_a_large_picture(world)
    earlier = world.hub.drafts.version(world.row)
    put_it_away(world)
    assert "since been deleted" in world.send(command, value=earlier).json["notice"]
    world.send("redo" if command == "undo" else "undo")
    assert world.send("set", (*NOTE, "say"), "Whole again").status_code == 200
    assert "Published" in world.publish()


def test_two_windows_get_two_new_worlds_and_blank_ones_do_not_pile_up(author):
    begun = [author.new_world().id for _ in range(MAX_BLANK_WORLDS + 2)]
    assert len({*begun[:MAX_BLANK_WORLDS]}) == len({*begun}) == MAX_BLANK_WORLDS
    assert "the 0 worlds that you own" in author.read("/account")
