"""Seats that a pupil takes before the start, besides their own."""

import pytest

from app.classes.limits import UNUSED_SEAT_SECONDS
from tests.classes.teacher.test_fair_play import waiting


def is_playing(pupil):
    return pupil.get("/room").status_code == 200


def test_a_browser_that_has_left_a_seat_gets_another_only_from_the_teacher(lesson, teacher):
    shared = lesson.pupil(team=0)
    code = shared.seated.member.code
    shared.send("/seat", leave="")
    shared.join(team=1)
    assert (shared.seated, shared.news()) == (None, {"phase": "at-door"})
    assert "a device that another pupil has left" in teacher.read()
    teacher.do("/newcomers", name=waiting(lesson))
    assert shared.seated.team.name == "Volcano"
    shared.send("/return", seat=code)
    assert shared.seated.team.name == "Comet"


def test_a_team_of_one_among_real_teams_waits_at_the_start(lesson, teacher):
    mates = [lesson.pupil(team=number) for number in (0, 0, 0, 1, 1, 1, 1)]
    spare, moved = lesson.pupil(team=4), mates.pop()
    teacher.do(f"/pupils/{moved.seated.seat_id}/team")
    before = spare.seated
    teacher.do("/start")
    assert all(map(is_playing, [*mates, moved]))
    assert not is_playing(spare)
    assert f"{before.member.name} asks for Galaxy · chose a team with nobody" in teacher.read()
    teacher.do("/newcomers", name=before.member.name)
    teacher.do("/pause")
    teacher.do("/start")
    assert (spare.seated.team.name, spare.seated.member.code) == ("Galaxy", before.member.code)


@pytest.mark.parametrize(
    "picks", [[0, 0, 1], [""] * 9, [0, 0, 1, 2, 3, 4, 5, 6]], ids=["few", "no room", "most"]
)
def test_a_pupil_who_is_alone_for_a_plain_reason_starts_with_the_rest(lesson, teacher, picks):
    for number in picks:
        lesson.pupil(team=number)
    teacher.do("/start")
    assert waiting(lesson) == []


def test_a_seat_that_did_not_begin_with_the_class_stops_seeing_its_team(lesson, teacher, time):
    teacher.do("/settings", teaming="dealt", team_size=8)
    *players, asleep, watcher = (lesson.pupil() for _ in range(5))
    teacher.do("/start")
    time.now += 600  # The teacher explains the game.
    for each in players:
        each.do("note")
    time.now += UNUSED_SEAT_SECONDS - 1
    asleep.do("note")
    assert is_playing(watcher)
    name, code = watcher.seated.member[1:3]

    time.now += 3600
    assert watcher.send("/room", action="note").location == f"{lesson.root}/"
    assert (waiting(lesson), is_playing(asleep)) == ([name], True)
    other_device = lesson.visitor()
    for each in (watcher, other_device):
        each.send("/return", seat=code)
    assert (waiting(lesson), is_playing(other_device)) == ([name], False)
    teacher.do("/newcomers", name=name)
    assert is_playing(other_device)
    assert other_device.seated.team.id == asleep.seated.team.id
