import re
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import replace

import pytest

from app.classes import joining, roster
from app.classes.model import ClassError
from tests.worlds import HEAD, VAULT


def sizes(lesson):
    return sorted(len(team.members) for team in lesson.teams)


def test_a_code_is_read_however_it_is_typed(lesson):
    client, live = lesson.app.test_client(), lesson.live
    for path in (f"/join/{live.code}", f"/join?code=+{live.shown_code.lower()}"):
        assert client.get(path).location == f"{lesson.root}/"
    for typed in ("BBBBBBBB", "%00", "é" * 5000):
        assert client.get(f"/join/{typed}").status_code == 404


def test_guessing_is_limited_for_each_address_and_right_codes_do_not_count(lesson, time):
    lesson.classes.wrong_codes.per_minute = 3
    client, right = lesson.app.test_client(), f"/join/{lesson.live.code}"
    assert {client.get(right).status_code for _ in range(5)} == {303}
    assert [client.get("/join/BBBBBBBB").status_code for _ in range(4)] == [404, 404, 404, 429]
    assert client.get(right).status_code == 429
    assert lesson.visitor().send("/return", seat="BBBBBB").status_code == 429
    assert client.get(right, environ_base={"REMOTE_ADDR": "192.0.2.1"}).status_code == 303
    time.now += 60
    assert client.get(right).status_code == 303


def test_forty_pupils_at_one_address_join_at_once(new_lesson, either_settings):
    lesson = new_lesson(settings=either_settings)

    def arrive(_):
        lesson.app.test_client().get("/join/MISTYPED")
        assert lesson.app.test_client().get(f"/join/{lesson.live.code}").status_code == 303
        return lesson.pupil().seated.member.name

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(arrive, range(40)))) == 40
    assert sizes(lesson) == [4] * 10


def test_a_form_that_is_sent_twice_takes_one_seat(lesson):
    one = lesson.visitor()
    one.get("/")
    one.join()
    one.join()
    assert sizes(lesson) == [1]


def test_pupils_pick_teams_and_can_change_until_the_start(lesson):
    roster.arrange(lesson.classes, lesson.id, "picked", 2)
    one, _ = lesson.pupil(team=2), lesson.pupil(team=2)
    assert "That team is full" in lesson.visitor().join(team=2).text
    one.send("/seat", team=0)
    assert [team.name for team in lesson.teams] == ["Comet", "Ocean"]
    lesson.start()
    one.send("/seat", team=2)
    assert one.seated.team.name == "Comet"


def test_arranging_deals_those_who_are_waiting_but_not_those_who_play(lesson):
    pupils = [lesson.pupil() for _ in range(7)]
    roster.arrange(lesson.classes, lesson.id, "alone", 3)
    assert {it.seated.team.name == it.seated.member.name for it in pupils} == {True}
    roster.arrange(lesson.classes, lesson.id, "dealt", 3)
    assert sizes(lesson) == [2, 2, 3]
    lesson.start()
    roster.arrange(lesson.classes, lesson.id, "alone", 3)
    assert sizes(lesson) == [2, 2, 3]


def test_dealt_teams_stay_even_as_pupils_arrive(lesson):
    roster.arrange(lesson.classes, lesson.id, "dealt", 4)
    pupils = [lesson.pupil(team=5) for _ in range(9)]
    assert sizes(lesson) == [3, 3, 3]
    assert len({pupil.seated.member.name for pupil in pupils}) == 9


def test_a_typed_name_is_used_only_if_the_teacher_allows_it(lesson):
    assert lesson.pupil(name="<i>Rook").seated.member.name != "<i>Rook"
    lesson.change(lambda live: replace(live, allows_names=True))
    assert "&lt;i&gt;Rook" in lesson.pupil(name="<i>Rook").look().html
    for name in ("<I>rook", "x" * 21, "a\u202eb"):
        assert lesson.visitor().join(name=name).status_code == 422


def test_a_seat_code_gets_a_seat_back_even_through_a_closed_door(lesson):
    one, mate = lesson.pupil(), lesson.pupil()
    lesson.start()
    one.do("forward")
    lesson.change(lambda live: replace(live, is_open=False))
    code = re.search(r'id="seat-code"[^>]*>([^<]+)', one.get("/seat").text)[1]
    seen_by_mate = mate.look().html + mate.get("/seat").text + mate.get("/news").text
    assert code not in seen_by_mate
    assert code.replace("-", "") not in seen_by_mate

    other = lesson.visitor()
    assert other.join().status_code == 422
    assert other.send("/return", seat="").status_code == 422
    other.send("/return", seat=code.lower())
    assert other.look().view == "vault-1"
    other.send("/seat", leave="")
    assert other.get("/room").location == f"{lesson.root}/"


def test_a_removed_pupil_is_out(lesson):
    one = lesson.pupil()
    seat_id = one.seated.seat_id
    roster.remove_pupil(lesson.classes, lesson.id, seat_id)
    assert (one.news(), lesson.teams) == ({"phase": "gone"}, [])
    assert one.get("/room").location == f"{lesson.root}/"
    with pytest.raises(ClassError):
        roster.rename_pupil(lesson.classes, lesson.id, seat_id, "Rook")


def test_a_class_has_a_limit(lesson, monkeypatch):
    monkeypatch.setattr(joining, "MAX_PUPILS", 1)
    lesson.pupil()
    assert "This class is full" in lesson.visitor().join().text


def test_a_seat_fits_only_its_own_class(lesson):
    one, other = lesson.pupil(), lesson.classes.create(lesson.live.owner)
    cookie = one.client.get_cookie("room587-seat", path=lesson.root)
    one.client.set_cookie(cookie.key, cookie.value, path="/")
    assert one.client.get(f"/class/{other.id}/room").location == f"/class/{other.id}/"


def test_the_network_reaches_no_lone_game_no_editor_and_no_teachers_page(lesson):
    one = lesson.pupil()
    paths = ["/room", "/edit", "/scores", "/teach", "/teach/", f"/teach/{lesson.id}/"]
    assert {one.client.get(path).status_code for path in paths} == {404}
    assert lesson.live.secret not in one.look().html


def test_a_suspended_class_is_not_found(lesson):
    one = lesson.pupil()
    lesson.classes.suspend(lesson.live.owner, True)
    assert (one.get("/room").status_code, one.news()) == (404, {"phase": "gone"})
    lesson.classes.suspend(lesson.live.owner, False)
    assert one.get("/room").status_code == 200


@pytest.mark.parametrize("is_paused", [False, True])
def test_the_clock_leaves_out_a_suspension(lesson, time, is_paused):
    lesson.pupil()
    lesson.start()
    time.now += 60
    if is_paused:
        lesson.change(lambda live: live.paused(time.now))
    for is_suspended in (True, True, False, False):
        lesson.classes.suspend(lesson.live.owner, is_suspended)
        time.now += 1000
    assert lesson.live.seconds(time.now) == (60 if is_paused else 2060)


def test_a_restart_finds_the_class_and_an_edit_does_not_change_it(new_lesson):
    first = new_lesson()
    one = first.pupil()
    first.start()
    assert new_lesson().id == first.id
    assert new_lesson(VAULT, HEAD.replace("Test", "Edited")).id != first.id
    assert "Edited" not in one.look().html


def test_classes_of_one_world_share_their_fragments_but_not_their_addresses(lesson, monkeypatch):
    first, other = lesson.pupil(), copy(lesson)
    other.id = lesson.classes.create(lesson.live.owner).id
    other.root = f"/class/{other.id}"
    second = other.pupil()
    lesson.start()
    other.start()
    first.look()
    monkeypatch.delattr("app.room.fragments.prerender")
    html = second.look().html
    assert set(re.findall(r"/class/\w+", html)) == {other.root}
    assert 'href="/static/' in html


def test_a_refused_name_keeps_the_team_that_was_picked(lesson):
    lesson.change(lambda live: replace(live, allows_names=True))
    lesson.pupil(name="Zoé")
    page = lesson.visitor().join(name="zoé", team=2).text
    assert re.findall(r'value="(\d*)" checked', page) == ["2"]


def test_a_typed_name_stays_even_if_it_is_an_animals(lesson):
    lesson.change(lambda live: replace(live, allows_names=True))
    at_the_door, later = lesson.pupil(name="Otter 7"), lesson.pupil()
    later.send("/seat", name="Panda 7")
    for pupil, name in ((at_the_door, "Otter 7"), (later, "Panda 7")):
        pupil.send("/seat", team=3)
        pupil.send("/seat", name="Omar")
        assert (pupil.seated.team.number, pupil.seated.member.name) == (3, name)


def test_a_given_name_can_be_replaced_once_when_own_names_are_allowed(lesson):
    pupil, other = lesson.pupil(), lesson.pupil()
    given = pupil.seated.member.name
    pupil.send("/seat", name="Zoé")
    assert pupil.seated.member.name == given
    lesson.change(lambda live: replace(live, allows_names=True))
    assert "Change name" in pupil.get("/room").text
    for name in ("Zoé", "Omar"):
        pupil.send("/seat", name=name)
    assert pupil.seated.member.name == "Zoé"
    assert "That name is taken" in other.send("/seat", name="zoé").text
