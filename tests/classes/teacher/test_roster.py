"""What renaming, moving and removing do to everything else that a class shows."""

import pytest

from tests.classes.teacher.conftest import words_of

REMOVED = "Your teacher has removed you from this class."


@pytest.mark.parametrize("whom", ["pupils", "teams"])
def test_a_removed_pupil_is_told_until_they_have_another_seat(lesson, teacher, pupils, whom):
    pupil, stranger = pupils[0], lesson.visitor()
    seat_id, _, team = pupil.seated
    teacher.do(f"/{whom}/{seat_id if whom == 'pupils' else team.id}/removal")
    stranger.get("/")
    told = [REMOVED in it.get("/room", follow_redirects=True).text for it in (pupil, stranger)]
    assert told == [True, False]
    pupil.join()
    assert REMOVED not in pupil.get("/").text
    teacher.do("/newcomers", name=lesson.live.newcomers[0].name)
    assert pupil.seated.seat_id != seat_id
    teacher.do(f"/pupils/{pupil.seated.seat_id}/removal")
    teacher.do("/door")
    assert REMOVED in pupil.get("/").text


@pytest.mark.parametrize("sees_door", [True, False])
def test_a_device_that_shared_a_removed_seat_does_not_follow_into_the_next(
    lesson, teacher, pupils, sees_door
):
    owner, spy = pupils[0], lesson.visitor()
    spy.send("/return", seat=owner.seated.member.code)
    assert spy.seated.seat_id == owner.seated.seat_id
    teacher.do(f"/pupils/{owner.seated.seat_id}/removal")
    if sees_door:
        owner.get("/")
    owner.join()
    teacher.do("/newcomers", name=lesson.live.newcomers[0].name)
    assert owner.seated
    assert REMOVED in spy.get("/room", follow_redirects=True).text
    assert spy.seated is None


def test_a_removed_pupil_waits_before_the_start_too_and_each_time_that_they_ask(lesson, teacher):
    pupil = lesson.pupil()
    teacher.do(f"/pupils/{pupil.seated.seat_id}/removal")
    for _ in range(2):
        pupil.join()
        pupil.join()
        (waiting,) = lesson.live.newcomers
        assert "a pupil whom you removed" in teacher.read()
        teacher.do("/newcomers/removal", name=waiting.name)


def test_a_new_team_has_been_idle_only_since_it_was_made(time, teacher, pupils):
    time.now += 600
    teacher.do(f"/pupils/{pupils[0].seated.seat_id}/team", team="")
    time.now += 120
    board = teacher.read()
    assert " 2 min since the last" in board
    assert board.count(" 12 min since the last") == 1


def test_a_removed_lone_player_leaves_no_name_in_the_results(lesson, teacher):
    teacher.do("/settings", teaming="alone", names="own")
    rude, _ = lesson.pupil(name="Rudeword"), lesson.pupil(name="Rook")
    teacher.do("/start")
    rude.do("box", ("dial", "1953"))
    teacher.do(f"/pupils/{rude.seated.seat_id}/removal")
    teacher.do("/end")
    teacher.send("/debrief/projector")
    for page in (teacher.projector(), teacher.get("/results.csv")):
        assert ("Rook" in page.text, "Rudeword" in page.text) == (True, False)


def test_a_moved_pupil_can_look_up_the_teams_messages_but_gets_only_new_ones(teacher, pupils):
    moved, other = pupils
    team = other.seated.team.id
    teacher.do("/message", team=team, text="Earlier")
    teacher.do(f"/pupils/{moved.seated.seat_id}/team", team=team)
    teacher.do("/message", team=team, text="Later")
    html = moved.look().html
    assert (html.count(">Earlier<"), html.count(">Later<")) == (1, 2)


def test_a_team_that_is_left_empty_needs_no_help(teacher, pupils):
    leaver, other = pupils
    leaver.do("box", ("dial", "1"))
    leaver.post(team="raise")
    teacher.do(f"/pupils/{leaver.seated.seat_id}/team", team=other.seated.team.id)
    assert "Hand up" not in teacher.read()
    assert teacher.do("/hint")["notice"] == "Sent a hint to 1 team."


def test_a_team_keeps_its_name_when_a_pupil_of_that_name_is_renamed(lesson, teacher):
    teacher.do("/settings", names="own")
    pupil = lesson.pupil(team=0, name="Comet")
    teacher.do(f"/pupils/{pupil.seated.seat_id}/name", name="Rook")
    assert pupil.seated.team.name == "Comet"


def test_a_new_team_never_gets_a_name_that_the_teacher_gave_another(lesson, teacher, pupils):
    teacher.do(f"/teams/{pupils[0].seated.team.id}/name", name="Ocean")
    late = lesson.visitor()
    assert "Ocean 2" in words_of(late.get("/").text)
    late.join(team=2)
    assert "asks for Ocean 2" in teacher.read()
    teacher.do("/newcomers", name=lesson.live.newcomers[0].name)
    assert [each.name for each in lesson.teams] == ["Ocean", "Volcano", "Ocean 2"]


def test_nobody_goes_on_waiting_once_latecomers_come_straight_in(lesson, teacher, pupils):
    late = lesson.pupil()
    teacher.do("/settings", late="admitted")
    assert late.news()["phase"] == "playing"
