"""Walk every route of the hub, and of each site under it, as each kind of outsider."""

import re
from itertools import product
from types import SimpleNamespace

import pytest

from app.editor.web import build_editor
from app.hub.web.gate import ACTIONS
from app.sites.world import build_worlds_site
from app.storage.schema import metadata
from app.web.mounts import mounted_site
from tests.hub.support import link_in

SECRETS = ("Quite secret", "1953", "year of the flood")
EVERYONE, ACCOUNTS, NO_OUTSIDER = "everyone", "accounts", "no outsider"
# Who gets past each of the front app's routes. A new route fails this test until it is listed.
DECISIONS = {
    EVERYONE: """static unversioned_static healthz front.show front.hotel_cover join.join
        join.class_is_gone signing_in.sign_in signing_in.invitation signing_in.reset""",
    ACCOUNTS: """account.show account.change_password account.sign_out account.sign_out_everywhere
        account.delete my_worlds.show my_worlds.create my_worlds.teach_in_the_hotel
        colleagues.accept""",
    NO_OUTSIDER: """front.cover my_worlds.delete my_worlds.restore my_worlds.erase world.show
        world.cover world.qr_code world.download world.publish world.withdraw world.set_audience
        world.start_class world.tidy colleagues.invite colleagues.cancel colleagues.remove
        colleagues.hand_over colleagues.leave colleagues.copy colleagues.cover admin.accounts
        admin.invite admin.cancel admin.one_account admin.set_rights admin.reset admin.sign_out
        admin.delete admin.worlds admin.block admin.unblock admin.hand_over world.delete_class""",
}
OUTSIDERS = ("stranger", "pupil", "another author", "removed co-author")


@pytest.fixture(scope="module")
def scene(school, vault):
    """A private world, with a class under way and a co-author who has been removed."""
    owner, removed = school.author("Owner"), school.author("Removed")
    world = owner.new_world(vault)
    world.send("set", ("title",), SECRETS[0])
    world.publish(audience="private", may_embed="on")
    assert SECRETS[0] in removed.read(world.share_with(removed).editor)
    live, pupil = world.start_class(), school.visitor()
    owner.post(f"{world.page}/coauthors/{removed.id}/remove")
    assert pupil.post(f"/class/{live.id}/").status_code == 303
    link_in(owner.do(f"{world.page}/invitations"), "coauthor")
    values = {
        "world_id": world.id,
        "name": world.row.name,
        "account_id": owner.id,
        "class_id": live.id,
        "digest": school.hub.links.unused("coauthor", world.id)[0].digest,
        "filename": "icon.svg",
        "kind": "zip",
    }
    people = school.visitor(), pupil, school.author("Another"), removed
    outsiders = dict(zip(OUTSIDERS, people, strict=True))
    return SimpleNamespace(owner=owner, world=world, live=live, values=values, outsiders=outsiders)


def requests_to(app, values, endpoints=None):
    for rule in app.url_map.iter_rules():
        if endpoints is None or rule.endpoint in endpoints:
            path = re.sub(r"<(?:.+?:)??(\w+)>", lambda it: values.get(it[1], "1"), rule.rule)
            yield from ((method, path) for method in rule.methods - {"OPTIONS", "HEAD"})


def everything_stored(school):
    with school.hub.database.connect() as connection:
        rows = [connection.execute(it.select()).all() for it in metadata.sorted_tables]
    files = (it for it in school.settings.data_dir.rglob("*") if it.suffix in (".toml", ".jpg"))
    return rows, {it: it.read_bytes() for it in files}


def assert_refused(person, method, path):
    form = {"audience": "listed", "is_admin": "on", "quota": "1", "name": "Owner", "uses": "1"}
    response = person.client.open(path, method=method, data=form)
    is_sent_to_sign_in = response.status_code == 303 and response.location.startswith("/sign-in")
    assert response.status_code == 404 or is_sent_to_sign_in, (method, path)
    assert not [it for it in SECRETS if it in response.text], path


def test_every_route_and_every_mounted_site_has_a_decision(school):
    assert sorted(school.app.view_functions) == sorted(" ".join(DECISIONS.values()).split())
    assert school.app.extensions["mounts"].sites.keys() == ACTIONS.keys()
    assert ACTIONS.keys() == {"w", "embed", "draft", "teach", "class"}


def test_a_route_that_names_no_action_is_closed(school, monkeypatch):
    monkeypatch.setitem(school.app.view_functions, "account.show", lambda: "open")
    assert school.admin.get("/account").status_code == 404


@pytest.mark.parametrize("who", OUTSIDERS)
def test_an_outsider_reads_nothing_and_changes_nothing(school, scene, who):
    person, before = scene.outsiders[who], everything_stored(school)
    closed = DECISIONS[NO_OUTSIDER].split()
    closed += [] if person.is_signed_in else DECISIONS[ACCOUNTS].split()
    for method, path in requests_to(school.app, scene.values, closed):
        assert_refused(person, method, path)
    for method, path in mounted_requests(school, scene, ("w", "embed", "draft", "teach")):
        assert_refused(person, method, path)
    for _, path in requests_to(school.app, scene.values, DECISIONS[EVERYONE].split()):
        assert SECRETS[0].encode() not in person.get(path).data
    assert everything_stored(school) == before


def mounted_requests(school, scene, prefixes):
    if not hasattr(scene, "apps"):
        players, teachers = build_worlds_site(school.settings), mounted_site(school.app, "teach")
        name, world_id = scene.values["name"], scene.world.id
        scene.apps = {
            "w": (name, [players]),
            "embed": (name, [players]),
            "draft": (world_id, [players, build_editor()]),
            "teach": (scene.live.secret, [teachers]),
        }
    for prefix in prefixes:
        name, apps = scene.apps[prefix]
        for app in apps:
            for method, path in [("GET", ""), *requests_to(app, scene.values)]:
                yield method, f"/{prefix}/{name}{path}"


def test_the_same_addresses_do_answer_their_owner(scene):
    world = scene.world
    paths = [world.page, world.editor, f"{world.link}/room", f"/teach/{scene.live.secret}/"]
    assert [it for it in paths if SECRETS[0] not in scene.owner.read(it)] == []


def test_an_administrator_cannot_open_a_draft_a_private_world_or_its_class(school, scene):
    for method, path in mounted_requests(school, scene, ("w", "draft", "teach")):
        assert_refused(school.admin, method, path)


def test_a_co_author_cannot_do_what_is_the_owners(school, scene, colleague):
    scene.world.share_with(colleague)
    owners = ["my_worlds.delete", "world.tidy"]
    owners += [f"colleagues.{it}" for it in ("invite", "cancel", "remove", "hand_over")]
    colleague.get(scene.world.page)
    before = everything_stored(school)
    for _, path in requests_to(school.app, scene.values, owners):
        assert "A colleague owns this world" in colleague.do(path)
    assert everything_stored(school) == before


def test_another_site_cannot_act_for_someone_who_is_signed_in(school, scene):
    before = everything_stored(school)
    changes = [*requests_to(school.app, scene.values), *mounted_requests(school, scene, ["draft"])]
    for (method, path), person in product(changes, (scene.owner, school.admin)):
        if method != "GET":
            headers = {"Origin": "http://elsewhere.test"}
            assert person.client.open(path, method=method, headers=headers).status_code in (
                403,
                404,
            )
    assert everything_stored(school) == before
