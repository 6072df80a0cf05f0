"""Things that happen at the wrong moment, and files that are not what they should be."""

import io
import signal
import zipfile
from contextlib import closing

import pytest

from app.classes.teacher.web.pages import projector_key
from app.editor.answers import VERDICT
from app.hub import publishing, removal
from app.hub.links import ADMINISTRATOR
from app.jobs import InterruptedJobError, run_limited
from app.storage.database import DatabaseDownError
from tests.hub.support import PASSWORD, School


@pytest.mark.parametrize("take_away", [removal.block, removal.delete, removal.erase])
@pytest.mark.parametrize("button", ["classes", "publish"])
def test_a_world_that_goes_while_it_is_frozen_stays_gone(
    school, world, monkeypatch, take_away, button
):
    freeze, hub, folder = publishing._freeze, school.hub, world.file.parent

    def freeze_too_slowly(hub, row):
        frozen = freeze(hub, row)
        take_away(hub, row)
        hub.drafts.workspace(row).store.keep("late", 1)
        return frozen

    monkeypatch.setattr(publishing, "_freeze", freeze_too_slowly)
    world.author.post(f"{world.page}/{button}")
    assert hub.classes.of_owner(world.id) == []
    hub.drafts.remove_leftovers()
    if take_away is removal.erase:
        assert (folder.exists(), hub.editions.held_by(f"hub-{world.id}")) == (False, [])
    else:
        assert (world.file.exists(), school.visitor().get(f"{world.link}/").status_code) == (
            True,
            404,
        )


def test_a_deleted_co_authors_name_goes_and_a_namesake_has_none_of_their_undo(school, world):
    first = school.author("Passing through")
    world.share_with(first).send("set", ("title",), "Their work")
    first.post("/account/delete", present=PASSWORD)
    files = [it for it in world.file.parent.rglob("*") if it.is_file()]
    assert not [it for it in files if b"Passing through" in it.read_bytes()]
    assert "Passing through" not in world.author.read(f"{world.editor}/dialog/versions")
    world.share_with(school.author("Passing through")).send("undo")
    assert world.row.title == "Their work"


def test_a_signed_out_teacher_is_led_back_and_a_stranger_learns_nothing(school, world):
    board, visitor = f"/teach/{world.start_class().secret}/", school.visitor()
    for path in (board, world.editor, "/teach/unknown/", "/draft/unknown/edit"):
        assert visitor.get(path).location == f"/sign-in?next={path}"


def test_a_withdrawn_worlds_class_is_said_to_be_closed_until_it_opens(school, world, colleague):
    live = world.start_class()
    removal.block(school.hub, world.row)
    board, door = f"/teach/{live.secret}/", f"/class/{live.id}/"
    projector = f"{door}projector/{projector_key(live)}/"
    paths = board, door, f"{door}room", projector, f"/join/{live.code}"
    for path in paths:
        page = world.author.get(path).text
        assert ("closed for now" in page, '<div id="closed" hidden>' in page) == (True, True)
        assert "Retry-After" in world.author.client.head(path).headers
    assert f'data-address="{board}"' in world.author.post(f"{board}start").text
    assert f'data-address="{door}"' in colleague.post(f"{door}return").text
    refused = colleague.get(board)
    assert (refused.status_code, refused.retry_after) == (404, None)

    removal.unblock(school.hub, world.row)
    for path in paths:
        answer = world.author.client.head(path)
        assert (answer.status_code < 400, answer.retry_after) == (True, None)


def test_a_withdrawn_worlds_class_is_deleted_from_its_page(school, world, colleague, vault):
    live, anothers = world.start_class(), colleague.new_world(vault).start_class()
    removal.block(school.hub, world.row)
    deletion = f"{world.page}/classes/{live.id}/delete"
    assert deletion in world.author.read(world.page)
    world.author.post(deletion.replace(live.id, anothers.id))
    assert school.hub.classes.by_id(anothers.id)
    for _ in range(2):
        assert "The class is deleted" in world.author.do(deletion)
    assert school.hub.classes.of_owner(world.id) == []


def test_a_withdrawn_world_is_named_as_it_would_come_back(school, world):
    world.send("set", ("title",), "Rude")
    world.publish(audience="listed")
    admin, about = school.admin, f"/admin{world.page}"
    world.send("set", ("title",), "Mended")
    assert "“Rude” is withdrawn" in admin.do(f"{about}/withdraw")
    assert '<b dir="auto">Rude</b>' in admin.read("/admin/worlds?find=Mended")
    assert "“Rude” is allowed" in admin.do(f"{about}/allow")

    admin.post(f"{about}/withdraw")
    assert "Withdraw the link" in world.author.read(world.page)
    assert "Withdraw the link" not in world.author.do(f"{world.page}/withdraw")
    assert "“Mended” is allowed" in admin.do(f"{about}/allow")
    assert "Rude" not in admin.read("/")


def test_a_wrong_address_during_an_outage_is_no_crash(school, author, monkeypatch):
    def fail():
        raise DatabaseDownError

    monkeypatch.setattr(school.hub.database, "connect", fail)
    assert author.get("/nowhere").status_code == 503
    assert school.visitor().get("/w/hotel/room").status_code == 200


def test_two_invitations_for_further_administrators_both_work(school):
    tokens = [school.hub.links.make("invite", ADMINISTRATOR) for _ in range(2)]
    answers = [school.visitor().sign_in(it, path=f"/invite/{it}").status_code for it in tokens]
    assert answers == [303, 303]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_job_that_is_told_to_stop_is_not_blamed(stop):
    with pytest.raises(InterruptedJobError):
        run_limited(signal.raise_signal, stop)


def test_a_proof_that_a_restart_cuts_short_lets_no_unwinnable_game_out(settings, vault):
    def stop_proofs(function, *arguments, seconds=0):
        if function is VERDICT.job:
            raise InterruptedJobError("The server was restarting.")
        return function(*arguments)

    with closing(School(settings, stop_proofs)) as school:
        world = school.author("Interrupted").new_world(vault)
        world.send("text", value=world.file.read_text().replace('set = "key"', ""))
        school.hub.drafts.workspace(world.row).follower.findings(None)
        assert "cannot be won" in world.publish()


def archive_of(text, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        archive.writestr("world.toml", text)
        archive.writestr("a.jpg", "picture")
    return packed.getvalue()


def with_a_hole(content):
    return content[:50] + bytes([255] * 20) + content[70:]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (archive_of("\n"), "is empty"),
        (with_a_hole(archive_of(str([*range(200)]), zipfile.ZIP_LZMA)), "damaged"),
        (archive_of("title = 1")[:-30], "damaged"),
    ],
    ids=["empty", "scratched", "cut short"],
)
def test_a_bad_file_is_refused_and_leaves_nothing(author, content, words):
    world = author.new_world()
    assert words in author.client.put(f"{world.editor}/archive", data=content).json["error"]
    assert [it.name for it in world.file.parent.iterdir()] == [".room587"]
