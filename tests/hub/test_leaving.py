"""What becomes of a teacher's worlds when the administrator deletes their account."""

import os
import re
from contextlib import closing

import pytest
from sqlalchemy import text

from tests.hub.support import School, link_in


def delete(school, author, **form):
    name = school.hub.accounts.by_id(author.id).name
    return school.admin.do(f"/admin/accounts/{author.id}/delete", name=name, **form)


def test_a_colleague_takes_the_worlds_with_their_links_and_classes(school, world, colleague, vault):
    shared, binned = world.author.new_world(vault), world.author.new_world(vault)
    shared.share_with(colleague)
    world.author.post(f"{binned.page}/delete")
    world.publish()
    live = world.start_class()
    school.hub.classes.create(world.author.id, live.edition)  # as the hotel's classes are owned
    page = school.admin.read(f"/admin/accounts/{world.author.id}")
    assert "Its 2 worlds, with every link and class" in page
    assert "this erases 1 world that they have deleted" in page
    assert "Their 1 class in the hotel cannot be given away" in page
    assert "erases your 1 class in the hotel" in world.author.read("/account")
    assert "owns its worlds now" in delete(school, world.author, heir=colleague.id)
    assert (world.row.owner_id, shared.row.owner_id) == (colleague.id, colleague.id)
    assert (binned.row, school.hub.worlds.coauthor_ids(shared.id)) == (None, set())
    assert colleague.read(f"/teach/{live.secret}/")
    assert school.visitor().read(f"{world.link}/")


def test_nothing_is_deleted_if_the_heir_cannot_take_the_worlds(school, author, world, colleague):
    school.admin.post(f"/admin/accounts/{colleague.id}/rights", quota=0)
    for heir in (colleague.id, author.id, "nobody", ""):
        assert "nothing was deleted" in delete(school, author, heir=heir).lower()
        assert (author.is_signed_in, world.row.owner_id) == (True, author.id)


def test_worlds_are_deleted_only_if_that_is_chosen(school, author, world):
    page = school.admin.get(f"/admin/accounts/{author.id}").text
    assert re.search(r'name="heir" required>\s*<option value="">Choose', page)
    erase = re.search(r'value="(\w+)">Delete them', page)[1]
    assert "is deleted, with its worlds" in delete(school, author, heir=erase)
    assert world.row is None


def test_a_world_is_erased_though_its_proof_is_writing_to_it(school, world, monkeypatch):
    folder, rmdir, late = world.file.parent, os.rmdir, ["verdict"]

    def write_first(path, **options):
        if path == folder and late:
            (folder / late.pop()).touch()
        rmdir(path, **options)

    monkeypatch.setattr(os, "rmdir", write_first)
    assert "is deleted" in delete(school, world.author)
    assert (late, world.row, folder.exists()) == ([], None, False)


@pytest.mark.parametrize("is_deleted", [True, False])
def test_an_administrators_links_end_with_their_rights(school, author, colleague, is_deleted):
    rights = f"/admin/accounts/{author.id}/rights"
    school.admin.post(rights, quota=1, is_admin="on")
    links = [
        link_in(school.admin.do("/admin/invitations", uses=1), "invite"),
        link_in(author.do("/admin/invitations", uses=1), "invite"),
        link_in(author.do(f"/admin/accounts/{colleague.id}/reset"), "reset"),
    ]
    school.admin.post(rights, quota=2, is_admin="on")
    assert [school.visitor().get(it).status_code for it in links] == [200, 200, 200]
    if is_deleted:
        assert "cancel it to keep them out" in delete(school, author)
    else:
        school.admin.post(rights, quota=2)
    assert [school.visitor().get(it).status_code for it in links] == [200, 410, 410]


def test_no_name_or_title_stays_in_postgresqls_tables(postgres, postgres_settings, vault):
    def stored():
        with school.hub.database.connect() as connection:
            connection.execute(text("CHECKPOINT"))
            query = text("SELECT pg_relation_filepath('accounts'), pg_relation_filepath('worlds')")
            files = connection.execute(query).one()
        content = b"".join((postgres.folder / "data" / it).read_bytes() for it in files)
        return [b"Zebedee" in content, b"Riverquest" in content]

    postgres_settings.data_dir.mkdir(exist_ok=True)
    with closing(School(postgres_settings)) as school:
        school.admin = school.author("Head", is_admin=True)
        assert "Invite teachers" in school.admin.read("/worlds")
        (leaving := school.author("Zebedee")).new_world(vault).send("set", ("title",), "Riverquest")
        assert "Invite teachers" not in school.admin.read("/worlds")
        assert stored() == [True, True]
        delete(school, leaving)
        assert stored() == [False, False]
