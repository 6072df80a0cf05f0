import re
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from app.arcade.store import Store
from app.cli import main
from app.hub import removal
from app.hub.limits import DAY_SECONDS
from app.hub.services import preview_boards
from tests.arcade.support import Clock, play, save

NOTE = ("views", "hall-2", "hotspots", 0)


def read_the_note(player, root):
    for action in ("right", "read"):
        player.post(f"{root}/room", action=action)
    return player.read(f"{root}/room")


def test_players_keep_the_edition_until_the_next_and_their_saves_carry_over(school, world):
    world.publish()
    link, player, first = world.link, school.visitor(), world.row.edition
    world.send("set", (*NOTE, "label"), "Study the paper")
    assert "Read the note" in read_the_note(player, link)
    assert "do not have your latest changes" in world.author.read(world.page)
    world.send("set", ("title",), "Renamed")
    world.publish()
    assert "Study the paper" in player.read(f"{link}/room")  # They still face the note.
    assert (world.link, school.hub.editions.held_by(f"hub-{world.id}")) == (
        link,
        [world.row.edition],
    )
    assert world.row.edition != first


def test_a_world_is_listed_open_by_link_or_private(school, world):
    world.send("set", ("title",), "Findable")
    seen, stranger = [], school.visitor()
    for audience in ("listed", "link", "private"):
        world.publish(audience=audience)
        seen.append(("Findable" in stranger.read("/"), stranger.get(f"{world.link}/").status_code))
    assert seen == [(True, 200), (False, 200), (False, 404)]
    assert stranger.get("/w/hotel/room").status_code == 200


@pytest.mark.parametrize("title", ["Où est Léa\xa0?", "Ou\u0300  est Le\u0301a ?"])
def test_a_search_finds_a_title_however_its_spaces_and_accents_were_typed(school, world, title):
    world.send("set", ("title",), title)
    world.publish(audience="listed")
    for wanted in (title, "où est léa ?", "le\u0301a\u202f?"):
        assert world.link in school.visitor().read(f"/?find={wanted}")
        page = school.admin.read(f"/admin/worlds?find={wanted}")
        assert world.link in page
    assert f'href="/admin/accounts/{world.author.id}"' in page
    assert "No world" in school.admin.read("/admin/worlds?find=où est léo")


def test_a_search_finds_any_letter_case_and_any_of_a_worlds_links(school, world):
    world.send("set", ("title",), "Égypte (и Рим)")
    world.publish(audience="listed")
    assert "Égypte" in school.visitor().read("/?find=égypte (И рим")
    name = world.row.name
    for wanted in ("рим", f"/w/{name}?lang=fr", f"/embed/{name}/room", f"/copy/{name}"):
        page = school.admin.read(f"/admin/worlds?find={wanted}")
        assert "Égypte" in page
    withdraw = re.search(r'action="([^"]+/withdraw[^"]*)"', page)[1]
    assert f'value="/copy/{name}"' in school.admin.do(withdraw)


def test_a_search_finds_the_world_of_a_class(school, world, colleague):
    world.send("set", ("title",), "Never published")
    live = world.start_class()
    code = f"{live.code[:4]}-{live.code[4:]}"
    of_pupils = f"http://localhost/class/{live.id}/room", f"/join/{code}/", code.lower()
    of_authors = f"/teach/{live.secret}/debrief", f"/worlds/{world.id}", f"/draft/{world.id}/edit"
    of_the_form = f"/join?code={code}", f"/join?code={code.replace('-', '%2520')}"
    for wanted in of_pupils + of_authors + of_the_form:
        page = school.admin.read(f"/admin/worlds?find={wanted}")
        assert (page.count("/withdraw"), "Never published" in page) == (1, True)
    assert "No world" in school.admin.read(f"/admin/accounts/{colleague.id}/worlds?find={code}")
    assert "No world" in school.admin.read("/admin/worlds?find=/class/0123/")


def test_a_search_finds_the_teacher_of_a_class_in_the_hotel(school, world, colleague):
    live = school.hub.classes.create(colleague.id, world.start_class().edition)
    page = school.admin.read(f"/admin/worlds?find={live.code}")
    assert f'Its teacher is <a href="/admin/accounts/{colleague.id}">' in page
    assert live.secret not in page


def test_an_accounts_page_leads_to_its_own_worlds_alone(school, world):
    namesake = school.author("Egypt")
    world.send("set", ("title",), "Egypt of old")
    namesake.new_world(world.file).send("set", ("title",), "Rome")
    account_page = school.admin.read(f"/admin/accounts/{namesake.id}")
    listed = school.admin.read(re.search(r'Owns <a href="([^"]+)"', account_page)[1])
    withdraw = re.search(r'action="([^"]+/withdraw[^"]*)"', listed)[1]
    for page in (listed, school.admin.do(withdraw)):
        assert ("Rome" in page, "Egypt of old" in page) == (True, False)


def test_the_command_that_moderates_scores_names_their_worlds(school, world):
    world.publish()
    for boards in (preview_boards(world.id), "", world.id):
        save(Store(school.hub.database, boards), "Moderated", 5)
    runner = CliRunner(env={"ROOM587_DATA_DIR": str(school.settings.data_dir)})
    exported, listed, removed = (
        runner.invoke(main, ["scores", it, "--name", "Moderated"]).stdout.splitlines()
        for it in ("export", "list", "remove")
    )
    names = [world.row.name, "hotel", "(editor)"]
    assert [line.split(",")[-1] for line in exported] == ["world", *names]
    assert [line.split()[-2] for line in listed] == ["WORLD", *names]
    assert removed == [*listed, "Removed 3."]


@pytest.mark.parametrize("how", ["withdraw", "delete", "block"])
def test_a_world_that_is_taken_away_gives_nothing_until_it_is_back(school, world, colleague, how):
    world.publish(audience="listed", may_embed="on", may_copy="on")
    name, live = world.row.name, world.start_class()
    picture = re.search(r'src="([^"]+/pictures/[^"]+)"', colleague.read(f"{world.link}/room"))[1]
    paths = [f"/w/{name}/room", picture, f"/embed/{name}/room", f"/covers/{name}", f"/copy/{name}"]
    if how != "withdraw":
        paths += [f"/class/{live.id}/", picture.replace(world.link, f"/class/{live.id}")]
    person, away, back = {
        "withdraw": (world.author, f"{world.page}/withdraw", f"{world.page}/publish"),
        "delete": (world.author, f"{world.page}/delete", f"{world.page}/restore"),
        "block": (school.admin, f"/admin{world.page}/withdraw", f"/admin{world.page}/allow"),
    }[how]
    assert "public" not in colleague.get(picture).headers["Cache-Control"]
    person.post(away)
    assert {colleague.get(it).status_code for it in paths} == {404}
    assert name not in colleague.read("/")
    if how == "block":
        before = world.row
        for button in ("publish", "classes"):  # The editor still offers both.
            assert "Ask the administrator" in world.author.do(f"{world.page}/{button}")
            assert colleague.post(f"{world.page}/{button}").status_code == 404
        assert (world.row, len(school.hub.classes.of_owner(world.id))) == (before, 1)
        world.author.post(f"{world.page}/delete")
        assert "with its link" not in world.author.do(f"{world.page}/restore")
        assert {colleague.get(it).status_code for it in paths} == {404}
    if how == "withdraw":
        assert "everyone may play it, from the library, and colleagues" in person.read(world.page)
    person.post(back)
    assert {colleague.get(it).status_code for it in paths} == {200}


def test_a_deleted_world_is_erased_after_30_days(school, world, time):
    world.publish()
    folder = world.file.parent
    world.author.post(f"{world.page}/delete")
    time.seconds = 29 * DAY_SECONDS
    removal.erase_what_is_due(school.hub)
    assert "Restore" in world.author.read("/worlds")
    time.seconds = 30 * DAY_SECONDS
    assert world.author.post(f"{world.page}/restore").status_code == 404
    removal.erase_what_is_due(school.hub)
    assert (world.row, folder.exists()) == (None, False)
    assert school.hub.editions.held_by(f"hub-{world.id}") == []


def test_a_game_that_cannot_be_won_or_loaded_leaves_the_last_edition(world):
    world.publish()
    good, edition = world.file.read_text(), world.row.edition
    for text, words in ((good.replace('set = "key"', ""), "cannot be won"), ("[", "has problems")):
        world.send("text", value=text)
        assert words in world.publish()
        assert words in world.author.do(f"{world.page}/classes")
    assert world.hub.editions.held_by(f"hub-{world.id}") == [edition] == [world.row.edition]


def test_only_the_embedding_address_may_be_framed_and_its_cookie_works_there(school, world):
    world.publish()
    player, embedded = school.visitor(), f"/embed/{world.row.name}/room"
    assert player.get(embedded).status_code == 404
    world.publish(may_embed="on")
    framed, plain = (player.post(it, action="right") for it in (embedded, f"{world.link}/room"))
    assert "frame-ancestors" not in framed.headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in plain.headers["Content-Security-Policy"]
    assert {"Secure", "Partitioned", "SameSite=None"} < {*framed.headers["Set-Cookie"].split("; ")}
    assert "SameSite=Lax" in plain.headers["Set-Cookie"]


def test_two_worlds_with_one_id_share_scripts_but_no_save_or_board(
    school, author, vault, monkeypatch
):
    one, other = author.new_world(vault), author.new_world(vault)
    for world in (one, other):
        world.publish()
    player = school.visitor()
    read_the_note(player, one.link)
    cookie = player.client.get_cookie("room587-world", path=one.link).value
    player.client.set_cookie("room587-world", cookie, path=other.link)
    pages = [player.read(f"{it.link}/room") for it in (one, other)]
    assert ["Read the note" in page for page in pages] == [True, False]
    scripts = [re.findall(r'<script type="module" src="(/static/.+?)"', page) for page in pages]
    assert scripts[0] == scripts[1] != []
    assert "Cookie" not in author.get(scripts[0][0]).vary

    in_one = SimpleNamespace(post=lambda path, **it: player.client.post(one.link + path, **it))
    saved = in_one.post("/api/scores", json=play(in_one, Clock(monkeypatch))).json
    roots = one.link, other.link, "/w/hotel"
    assert [len(player.get(f"{it}/api/scores?game=defend").json["scores"]) for it in roots] == [
        1,
        0,
        0,
    ]
    assert [player.get(f"{it}/replay/{saved['id']}").status_code for it in roots] == [200, 404, 404]


def test_a_label_made_from_a_tours_link_opens_its_scene(school, world):
    world.send("set", ("tour",), True)
    world.publish()
    scanned = school.visitor().get(f"{world.link}/?at=hall-2")
    assert scanned.location == f"{world.link}/room?at=hall-2"
