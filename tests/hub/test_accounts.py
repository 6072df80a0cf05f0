import re

import pytest
from click.testing import CliRunner

from app.cli import main
from app.hub.limits import DAY_SECONDS, GUESS_PERIOD_SECONDS, GUESSES_AT_A_NAME
from app.hub.links import ADMINISTRATOR
from tests.hub.support import PASSWORD, link_in


def invitation(school, uses=1):
    return link_in(school.admin.do("/admin/invitations", uses=uses), "invite")


def test_an_invitation_makes_as_many_accounts_as_it_was_made_for(school):
    link = invitation(school, uses=2)
    answers = [school.visitor().sign_in(f"Invited {n}", path=link).status_code for n in range(3)]
    assert answers == [303, 303, 410]
    assert not school.hub.accounts.by_name("Invited 1").is_admin


def test_an_invitation_expires(school, time):
    link = invitation(school)
    time.seconds = 14 * DAY_SECONDS
    assert school.visitor().get(link).status_code == 410


@pytest.mark.parametrize(
    ("name", "password", "words"),
    [
        (" ａdministrator ", PASSWORD, "has that name already"),
        ("", PASSWORD, "Give a name"),
        ("a" * 61, PASSWORD, "Give a name"),
        ("a\0b", PASSWORD, "cannot be shown"),
        ("New", "too short", "from 10 to 200"),
        ("New", "1234567890", "too easy"),
    ],
    ids=range(6),
)
def test_a_refused_name_or_password_leaves_the_invitation_unused(school, name, password, words):
    link, person = invitation(school), school.visitor()
    assert words in person.sign_in(name, password, link).text
    assert person.get(link).status_code == 200


@pytest.mark.parametrize(
    ("name", "typed"), [("Seán O’Brien", "seán o'brien"), ("D'Arcy-Lee", "D´Arcy–Lee")]
)
def test_a_name_is_the_same_on_every_keyboard(school, vault, name, typed):
    school.author(name).new_world(vault)
    assert school.visitor().sign_in(typed).status_code == 303
    assert "that name already" in school.visitor().sign_in(typed, path=invitation(school)).text
    assert name in school.admin.read(f"/admin/worlds?find={typed}")


def test_neither_a_password_nor_a_link_is_stored(school):
    token = invitation(school).rpartition("/")[2]
    stored = b"".join(it.read_bytes() for it in school.settings.data_dir.glob("scores.sqlite3*"))
    assert b"$argon2id$" in stored
    assert PASSWORD.encode() not in stored
    assert token.encode() not in stored


def test_guessing_is_stopped_but_cannot_lock_out_the_teachers_own_browser(school, time):
    teacher, guesser = school.author("Guessed at"), school.visitor()
    teacher.post("/account/sign-out")
    for _ in range(GUESSES_AT_A_NAME):
        assert guesser.sign_in("guessed AT", "wrong").status_code == 422
    assert guesser.sign_in("Guessed at").status_code == 429
    assert teacher.sign_in("Guessed at").status_code == 303
    time.seconds = GUESS_PERIOD_SECONDS
    assert guesser.sign_in("Guessed at").status_code == 303


def test_tries_at_a_forgotten_password_do_not_count_against_the_new_one(school):
    teacher, new_browser = school.author("Forgetful"), school.visitor()
    for browser in (teacher, new_browser):
        for _ in range(GUESSES_AT_A_NAME):
            browser.sign_in("Forgetful", "wrong")
        assert browser.sign_in("Forgetful").status_code == 429
    link = link_in(school.admin.do(f"/admin/accounts/{teacher.id}/reset"), "reset")
    school.visitor().post(link, password="some new words")
    for browser in (teacher, new_browser):
        assert browser.sign_in("Forgetful", "some new words").status_code == 303


@pytest.mark.parametrize(
    ("asked", "given"),
    [("/account?a=1", "/account?a=1"), ("//elsewhere.test/", "/worlds"), ("/\\a.test", "/worlds")],
)
def test_signing_in_leads_only_to_this_hub(school, asked, given):
    assert (
        school.visitor().sign_in("Administrator", path=f"/sign-in?next={asked}").location == given
    )


def test_signing_out_everywhere_a_new_password_and_a_reset_each_end_other_sessions(school):
    first, second = school.author("Travelling"), school.visitor()
    second.sign_in("Travelling")
    first.post("/account/sign-out-everywhere")
    assert not second.is_signed_in

    for each in (first, second):
        each.sign_in("Travelling")
    assert "do not match" in first.do("/account/password", present="no", password="some new words")
    first.post("/account/password", present=PASSWORD, password="some new words")
    assert (first.is_signed_in, second.is_signed_in) == (True, False)

    link = link_in(school.admin.do(f"/admin/accounts/{first.id}/reset"), "reset")
    second.post(link, password="yet other words")
    assert (first.is_signed_in, second.is_signed_in) == (False, True)
    assert first.post(link, password="a thief's words").status_code == 410


def test_a_reset_link_that_went_astray_can_be_ended(school, author):
    page = f"/admin/accounts/{author.id}"
    first, second = (link_in(school.admin.do(f"{page}/reset"), "reset") for _ in range(2))
    assert (author.get(first).status_code, author.get(second).status_code) == (410, 200)
    school.admin.post(f"{page}/sign-out")
    assert author.get(second).status_code == 410


def test_an_invitation_for_an_administrator_is_listed_and_can_be_cancelled(school):
    link = f"/invite/{school.hub.links.make('invite', ADMINISTRATOR)}"
    row = re.search(r'for an administrator.*?action="(.+?)"', school.admin.read("/admin"))
    school.admin.post(row[1])
    assert school.visitor().get(link).status_code == 410


def test_a_leavers_world_can_be_handed_to_a_coauthor_and_to_no_one_else(school, world, colleague):
    admin, page = school.admin, f"/admin/accounts/{world.author.id}"
    world.share_with(colleague)
    world.publish()
    live, hand_to = world.start_class(), f"/admin/worlds/{world.id}/owner"
    assert "Only a co-author" in admin.do(f"{hand_to}/{admin.id}")
    assert f"{hand_to}/{colleague.id}" in admin.read(page)
    for _ in range(2):
        answer = admin.post(f"{hand_to}/{colleague.id}?owner={world.author.id}")
        assert (answer.location, "owns “" in admin.read(page)) == (page, True)
    name = school.hub.accounts.by_id(world.author.id).name
    assert "is deleted" in admin.do(f"{page}/delete", name=name)
    for path in (world.editor, f"{world.link}/", f"/teach/{live.secret}/"):
        assert colleague.get(path).status_code == 200


def test_deleting_an_account_leaves_nothing_of_it(school, vault):
    leaving = school.author("Leaving")
    world = leaving.new_world(vault)
    world.send("set", ("title",), "Mine alone")
    world.publish()
    link, live = world.link, world.start_class()
    assert "do not match" in leaving.do("/account/delete", present="wrong")
    leaving.post("/account/delete", present=PASSWORD)
    assert (school.hub.accounts.by_name("Leaving"), world.row) == (None, None)
    assert (
        leaving.get(f"{link}/").status_code == leaving.get(f"/join/{live.code}").status_code == 404
    )
    files = [it for it in school.settings.data_dir.rglob("*") if it.is_file()]
    assert [it for it in files if b"Mine alone" in it.read_bytes() or world.id in str(it)] == []


def test_the_last_administrator_stays(school):
    admin = school.admin
    assert "needs an administrator" in admin.do("/account/delete", present=PASSWORD)
    assert "needs an administrator" in admin.do(f"/admin/accounts/{admin.id}/rights", quota=5)
    assert admin.get("/admin").status_code == 200


def test_the_command_invites_the_first_administrator_and_no_later_one(tmp_path, monkeypatch):
    apps = []
    monkeypatch.setenv("ROOM587_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr("app.web.server.run", lambda app, *_, **__: apps.append(app))
    for name in ("start_editors", "pass_drafts_on"):  # test_in_a_browser.py has the real ones.
        monkeypatch.setattr(f"app.commands.hub.{name}", lambda *_: None)

    def run(*options):
        return CliRunner().invoke(main, ["hub", "--port", "0", *options]).output

    first, second = (re.search(r"/invite/\w+", run())[0] for _ in range(2))
    client = apps[0].test_client()
    client.post(second, data={"name": "First", "password": PASSWORD})
    assert (client.get("/admin").status_code, client.get(first).status_code) == (200, 410)
    assert "/invite/" not in run()
    assert client.get(run("--reset", "first").split()[-1]).status_code == 200
    assert "No account" in run("--reset", "Second")
