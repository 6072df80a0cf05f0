"""Authors at work: alone, together, beside strangers and within their quotas."""

import io
import re
import tomllib
import zipfile
from contextlib import closing

import pytest

from app.jobs import JobError, run_limited
from tests.editor.conftest import jpeg
from tests.hub.support import PASSWORD, Made, School, link_in
from tests.media.private_world import LOGO

NOTE = ("views", "hall-2", "hotspots", 0)


def upload(world, name, content):
    address = f"{world.editor}/uploads/batch?as-picture&name={name}"
    return world.author.client.put(address, data=content)


def test_a_card_has_a_picture_a_verdict_and_classes_and_a_blank_world_has_none(author, world):
    author.new_world()
    world.hub.drafts.workspace(world.row).follower.findings(None)
    live, page = world.start_class(), author.read("/worlds")
    assert page.count('class="card"') == 1
    assert "Can be won" in page
    assert f"/teach/{live.secret}/" in page
    assert author.get(f"{world.page}/cover").mimetype == "image/webp"


def test_co_authors_keep_each_others_work_and_have_their_own_undo(world, colleague):
    theirs = world.share_with(colleague)
    world.send("set", ("title",), "Mine")
    theirs.send("set", (*NOTE, "say"), "Theirs")
    world.send("undo")
    assert ("Mine" in world.file.read_text(), "Theirs" in world.file.read_text()) == (False, True)
    assert "a colleague" in world.author.read(f"{world.editor}/dialog/versions")
    world.author.post(f"{world.page}/coauthors/{colleague.id}/hand-over")
    assert "A colleague owns" in world.author.do(f"{world.page}/coauthors/{colleague.id}/hand-over")
    colleague.post(f"{world.page}/coauthors/{world.author.id}/remove")
    refusal = world.author.get(f"{world.editor}/status", headers={"Accept": "*/*"})
    assert (refusal.status_code, "no longer shared" in refusal.json["error"]) == (403, True)


def test_an_invitation_to_a_world_works_once_and_not_for_its_owner(school, world, colleague):
    link = link_in(world.author.do(f"{world.page}/invitations"), "coauthor")
    world.author.post(link)
    assert "now a co-author" in colleague.do(link)
    assert school.admin.post(link).status_code == 410


def test_the_pages_tell_what_a_co_author_can_do_to_classes(school, world, colleague):
    assert "delete any of its classes" in world.author.read(world.page)
    owners, theirs = world.start_class(), world.share_with(colleague).start_class()
    colleague.post(f"/teach/{owners.secret}/deletion", **{"class": owners.id})
    assert "stays with that world" in colleague.read("/account")
    assert "Your account is deleted" in colleague.do("/account/delete", present=PASSWORD)
    assert school.hub.classes.of_owner(world.id) == [theirs]


def test_a_copy_is_of_the_edition_and_needs_leave_and_an_account(school, world, colleague):
    world.publish()
    link = f"/copy/{world.row.name}"
    assert colleague.post(link).status_code == 404
    world.publish(may_copy="on")
    world.send("set", ("title",), "Unpublished")
    assert school.visitor().post(link).location.startswith("/sign-in")
    copy = Made(colleague, colleague.post(link).location.rpartition("/")[2])
    assert (copy.row.title, copy.row.edition) == ("Test (2)", None)
    assert "Can be won" in colleague.read(copy.page)
    assert "Test (3)" in colleague.do(link)
    copy.send("set", ("title",), "Changed")
    assert world.row.title == "Unpublished"


def test_a_copys_title_stays_translated(world, colleague):
    world.send("add-language", ("languages",), "fr")
    world.send("set", ("languages", "fr", "texts", "Test"), "Essai")
    world.publish(may_copy="on")
    copy = Made(colleague, colleague.post(f"/copy/{world.row.name}").location.rpartition("/")[2])
    languages = tomllib.loads(copy.file.read_text("utf-8"))["languages"]
    assert languages["fr"]["texts"] == {"Test (2)": "Essai (2)"}


def test_a_download_opens_as_a_new_world(world, colleague):
    packed, new = world.author.get(f"{world.page}/download"), colleague.new_world()
    assert packed.headers["Content-Disposition"].endswith("test.room587")
    colleague.client.put(f"{new.editor}/archive", data=packed.data)
    assert new.file.read_bytes() == world.file.read_bytes()
    again = colleague.new_world()
    colleague.client.put(f"{again.editor}/archive", data=packed.data)
    assert (new.row.title, again.row.title) == ("Test", "Test (2)")


def test_a_download_has_no_name_that_is_gone_from_the_text(world):
    (world.file.parent / "petronella.jpg").write_bytes(jpeg())
    text = world.file.read_text()
    world.send("set", ("views", "hall-1", "picture"), "petronella.jpg")
    assert "petronella" in world.file.read_text()
    world.send("text", value=text)
    with zipfile.ZipFile(io.BytesIO(world.author.get(f"{world.page}/download").data)) as packed:
        assert not any(b"petronella" in it.encode() + packed.read(it) for it in packed.namelist())


@pytest.mark.parametrize("pictures", ["../{id}", "{folder}", "../../editions", ".room587"])
def test_typed_text_reaches_no_other_world_and_shows_no_path(world, colleague, vault, pictures):
    prying = colleague.new_world(vault)
    typed = pictures.format(id=world.id, folder=world.file.parent)
    page = prying.send("text", value=f'pictures = "{typed}"\n{vault.read_text()}').json["page"]
    assert "Cannot be played" in page
    assert colleague.get(f"{prying.editor}/picture?name=hall.jpg").status_code == 404
    before = sorted(world.file.parent.iterdir())
    answers = [
        page,
        upload(prying, "new.jpg", jpeg()).text,
        prying.publish(),
        colleague.read(f'{prying.editor}?at=["text"]'),
        colleague.read(f"{prying.editor}/dialog/pick?kind=picture"),
        colleague.post(f"{prying.editor}/share/zip").text,
    ]
    data_dir = str(world.hub.data_dir)
    assert not [it for it in answers if data_dir in it.replace(typed, "")]
    assert (prying.row.edition, sorted(world.file.parent.iterdir())) == (None, before)
    with zipfile.ZipFile(io.BytesIO(colleague.get(f"{prying.page}/download").data)) as archive:
        assert "hall.jpg" not in archive.namelist()


def test_what_an_author_writes_or_uploads_runs_no_script(author, world):
    world.send("set", ("title",), '<script>alert(1)</script>" onload="x')
    upload(world, "logo.svg", LOGO.encode())
    world.send("set", ("look", "cover"), "logo.svg")
    world.publish(audience="listed", may_embed="on")
    for path in ("/", "/worlds", world.page, world.editor, f"{world.link}/"):
        assert not re.search('<script>alert|" onload="', author.get(path).text)
    for path in (f"/covers/{world.row.name}", f"{world.editor}/picture?name=logo.svg"):
        drawing = author.get(path)
        assert "alert" not in drawing.text
        assert "default-src 'none'" in drawing.headers["Content-Security-Policy"]


def test_a_quota_stops_files_but_not_editing_and_unused_files_can_be_freed(school, author, world):
    school.admin.post(f"/admin/accounts/{author.id}/rights", quota=1)
    captions = b"1\n00:00:00,100 --> 00:00:02,000\n" + b"word " * 120_000
    assert upload(world, "a.srt", captions).status_code == 200
    assert "no room" in upload(world, "b.srt", captions).json["error"]
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("world.toml", " " * 10**6)
    refusal = author.client.put(f"{author.new_world().editor}/archive", data=packed.getvalue())
    assert "there is room for 0 MB" in refusal.json["error"]
    assert "freed 0.6 MB" in author.do(f"{world.page}/tidy")
    assert upload(world, "b.srt", captions).status_code == 200
    school.admin.post(f"/admin/accounts/{author.id}/rights", quota=0)
    assert world.send("set", ("title",), "Still mine").status_code == 200
    assert "Still mine" in school.admin.read("/admin/worlds?find=still")


def test_a_job_that_is_stopped_is_explained(settings, vault):
    def stop_proofs(function, *arguments, seconds=0):
        if function.__module__ == "app.editor.checks":
            raise JobError("This took over 60 seconds, so it was stopped.")
        return function(*arguments)

    with closing(School(settings, stop_proofs)) as school:
        world = school.author("Ambitious").new_world(vault)
        school.hub.drafts.workspace(world.row).follower.findings(None)
        assert "over 60 seconds" in world.author.read(f"{world.editor}/dialog/share")


def test_no_heavy_work_is_done_in_the_web_worker(settings, monkeypatch):
    """Jobs start from a fresh process, so they do not have these changes."""
    with closing(School(settings, run_limited)) as school:
        author = school.author("Busy")
        world = author.new_world()
        for heavy in (
            "app.world.proof.budget.BDDManager",
            "app.authoring.importer.convert_photo",
            "app.editor.web.questions.read_questions",
            "app.export.build.audit",
        ):
            monkeypatch.setattr(heavy, None)
        client = author.client
        client.put(f"{world.editor}/uploads/one?name=a.jpg", data=jpeg())
        client.put(f"{world.editor}/questions/list", data="Question\tAnswer\nWhat is 2 + 2?\t4\n")
        value = {"list": "list", "kinds": ["number"], "batch": "one"}
        assert world.send("questions", value=value).status_code == 200
        assert world.row.title == "My game"
        assert world.send("set", ("games",), True).status_code == 200  # Its export then starts V8.
        assert "Published" in world.publish()
        for path in ("/try", "/sheet"):
            assert author.get(world.editor + path, follow_redirects=True).status_code == 200
        assert client.post(f"{world.editor}/share/zip").json["size"]
        assert author.get(f"{world.link}/room").status_code == 200


def test_a_preview_has_its_pictures_and_styles_and_is_private(author, colleague, world):
    address = author.get(f'{world.editor}/try?scene=hall-1&at=["views","hall-1"]').location
    page = author.read(address)
    for pattern in (r'id="room-styles" href="([^"]+)"', r'(/draft/\w+/preview/pictures/[^\s"]+)'):
        assert author.get(re.search(pattern, page)[1]).status_code == 200
    assert colleague.get(address).status_code == 404
