"""A page that was left open erases and overwrites nothing that it did not show."""

import re

import pytest

from tests.hub.support import PASSWORD


def open_form(person, page, action):
    """Return a function that sends the form as the page has it now."""
    path = f"{page}/{action}"
    shown = re.search(rf'action="{path}">\s*<[^>]*"shown" value="(\w+)"', person.read(page))[1]
    return lambda **form: person.do(path, shown=shown, **form)


@pytest.mark.parametrize("is_own", [True, False])
def test_an_account_is_not_deleted_with_a_world_that_came_since(school, author, vault, is_own):
    who = (author, "/account") if is_own else (school.admin, f"/admin/accounts/{author.id}")
    form = {"name": school.hub.accounts.by_id(author.id).name, "present": PASSWORD}
    delete = open_form(*who, "delete")
    world = author.new_world(vault)
    assert "Nothing was deleted" in delete(**form)
    assert world.row.deleted_at is None
    delete = open_form(*who, "delete")
    world.send("set", ("title",), "An edit is no reason to refuse")
    assert "is deleted" in delete(**form)


def test_saving_a_quota_does_not_give_back_rights(school, author):
    page = f"/admin/accounts/{author.id}"
    assert "Saved." in open_form(school.admin, page, "rights")(quota=5, is_admin="on")
    old, new = (open_form(school.admin, page, "rights") for _ in range(2))
    assert "Saved." in new(quota=5)
    assert "Nothing was saved" in old(quota=9, is_admin="on")
    assert author.get("/admin").status_code == 404


def test_saving_choices_does_not_reopen_what_a_co_author_has_closed(world, colleague):
    world.share_with(colleague).publish()
    old = open_form(world.author, world.page, "audience")
    assert "Saved." in open_form(colleague, world.page, "audience")(audience="private")
    assert "Nothing was saved" in old(audience="link", may_copy="on")
    assert (world.row.audience, world.row.may_copy) == ("private", False)
