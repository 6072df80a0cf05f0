import re

from sqlalchemy import event

from tests.classes.teacher.conftest import Teacher, words_of
from tests.classes.teacher.worlds import HEAD, SCHOOL, to_the_hall


def order(teacher):
    return re.findall(r'/teams/\d+"><bdi>(\w+)', teacher.get().text)


def test_the_first_page_has_the_code_and_starts_the_class(lesson, teacher):
    page = teacher.get().text
    assert re.search(rf'id="join-code"[^>]*>{lesson.live.shown_code}<', page)
    assert 'id="start"' in page
    started = teacher.client.post(f"{teacher.root}/start")
    assert (started.status_code, lesson.live.phase) == (303, "playing")


def test_teams_that_need_help_come_first_with_the_reason(teacher, pupils, time):
    comet, volcano = pupils
    assert order(teacher) == ["Comet", "Volcano"]
    volcano.do("note", "back", "box", *(("dial", code) for code in ("1", "2", "<b>3")))
    assert order(teacher) == ["Volcano", "Comet"]
    assert "Stuck. Has the clue; 3 refused answers at “The box”" in teacher.read()
    assert "<b>3" not in teacher.get().text
    comet.post(team="raise")
    assert order(teacher) == ["Comet", "Volcano"]
    teacher.do("/message", team=comet.seated.team.id, text="Coming")
    time.now += 200
    assert "Stuck. Has not found “The note” The Study" in teacher.read()


def test_a_try_at_another_puzzle_leaves_a_team_stuck(new_lesson, time):
    teacher = Teacher(new_lesson(SCHOOL.replace('if = "solved:planet"', ""), HEAD))
    pupil = teacher.lesson.pupil()
    teacher.do("/start")
    to_the_hall(pupil)
    pupil.do(("globe", "Mars"), ("globe", "Venus"), ("globe", "Earth"), ("map", "1"))
    assert "Stuck. 3 wrong tries at “Which planet" in teacher.read()


def test_every_refused_answer_is_counted_however_long_ago(teacher, pupils):
    to_the_hall(pupils[0])
    pupils[0].do(("globe", "Mars"), *(("globe", f"Jupit{letter}r") for letter in "aiouxy"))
    assert "Stuck. 7 refused answers at “Which planet" in teacher.read()


def test_a_row_says_that_the_team_has_seen_the_answer_until_it_moves_on(teacher, pupils):
    to_the_hall(pupils[0])
    pupils[0].post(puzzle="globe", help=1)
    assert "Has seen the answer" not in teacher.read()
    pupils[0].post(puzzle="globe", help="answer")
    assert teacher.read().count("Has seen the answer") == 1
    pupils[0].do(("globe", "Jupiter"))
    assert "Has seen the answer" not in teacher.read()


def test_a_puzzle_that_was_solved_without_its_clue_is_marked(teacher, pupils):
    to_the_hall(pupils[0])
    assert "without the clue" not in teacher.read()
    pupils[1].do("box", ("dial", "1953"))
    assert "Solved without the clue: “The box”" in teacher.read()


def test_a_poll_gets_the_board_only_when_it_has_changed_and_reads_no_events(
    lesson, teacher, pupils
):
    seen = {"X-Seen": re.search(r'data-version="(\w+)"', teacher.get().text)[1]}
    assert teacher.get(headers=seen).status_code == 204
    pupils[0].do("box", ("dial", "7"))
    statements = []
    with lesson.classes.database.connect() as connection:
        engine = connection.engine
    event.listen(engine, "before_cursor_execute", lambda *asked: statements.append(asked[2]))
    assert "1 wrong try" in teacher.get(headers=seen).text
    assert statements
    assert not [each for each in statements if "class_events" in each]


def test_the_clock_can_be_set_paused_lengthened_ended_and_reopened(lesson, teacher, pupils, time):
    teacher.do("/time", minutes=10)
    time.now += 60
    teacher.do("/pause")
    time.now += 500
    teacher.do("/time", minutes=5)
    assert "14:00 left" in teacher.read()
    assert teacher.do("/end")["go"].endswith("/debrief")
    teacher.do("/start")
    assert (lesson.live.phase, lesson.live.seconds_left(time.now)) == ("playing", 840)


def test_settings_change_only_what_the_form_sends(lesson, teacher):
    for form in ({"title": " 8B "}, {"hints": 0}, {"names": "own"}, {"days": 7}, {"team_size": 3}):
        teacher.do("/settings", **form)
    live = lesson.live
    assert (live.title, live.hint_limit, live.allows_names, live.team_size) == ("8B", 0, True, 3)
    assert live.delete_at - live.created_at == 7 * 86400
    teacher.do("/settings", hints="")
    assert lesson.live.hint_limit is None


def test_bad_input_is_refused_in_words_and_changes_nothing(lesson, teacher, pupils):
    before = lesson.live, lesson.teams
    for path, form, problem in [
        ("/settings", {"title": "x" * 61}, "60 characters at most"),
        ("/settings", {"title": "New", "minutes": "-1"}, "from 1 to 600"),
        ("/settings", {"days": "9" * 5000}, "from 1 to 365"),
        ("/settings", {"game": "defend"}, "after the start"),
        ("/message", {"text": " "}, "Write a message"),
        ("/message", {"text": "x" * 301}, "300 characters at most"),
        ("/message", {"text": "Hello", "team": "999"}, "team"),
        ("/accept", {"key": "none"}, "No team"),
        ("/waive", {"waive": "x box"}, "team"),
        (f"/pupils/{10**30}/removal", {}, "pupil"),
        ("/classes", {"game": "chess"}, "activities"),
        ("/debrief/projector", {}, "End the lesson first"),
    ]:
        response = teacher.send(path, **form)
        assert (response.status_code, problem in response.json["problem"]) == (422, True), path
    assert (lesson.live, lesson.teams) == before


def test_the_teacher_renames_moves_and_removes_and_closes_the_door(lesson, teacher, pupils):
    one, other = (each.seated for each in pupils)
    teacher.do(f"/pupils/{one.seat_id}/name", name="<i>Heron")
    teacher.do(f"/teams/{other.team.id}/name", name="Window")
    teacher.do(f"/pupils/{one.seat_id}/team", team=other.team.id)
    teacher.do(f"/pupils/{other.seat_id}/removal")
    assert [(it.name, [each.name for each in it.members]) for it in lesson.teams] == [
        ("Window", ["<i>Heron"])
    ]
    page = teacher.get("/pupils").text
    assert "<i>Heron" not in page
    teacher.do("/door")
    newcomer = lesson.visitor()
    assert newcomer.join().status_code != 303
    newcomer.send("/return", seat=re.search(r'seat-code">([\w-]+)<', page)[1])
    assert newcomer.seated.seat_id == one.seat_id


def test_classes_are_made_listed_and_deleted(lesson, teacher):
    other = teacher.do("/classes", title="9C", game="invaders")["go"]
    assert re.search("9C.*Tournament of Invaders.*After School", teacher.read("/classes"))
    gone = teacher.send("/deletion", **{"class": lesson.id})
    assert (gone.location, teacher.get().status_code) == (f"{other}classes", 404)
    last = lesson.classes.by_secret(other.split("/")[2])
    page = teacher.client.post(f"{other}deletion", data={"class": last.id})
    assert "The class is deleted" in page.text
    assert lesson.classes.of_owner(last.owner) == []


def test_the_only_class_can_be_deleted_for_a_new_one(lesson, teacher):
    owner = lesson.live.owner
    assert "Delete, and make a new class" in teacher.read("/settings")
    fresh = teacher.send("/replacement").location
    assert [f"/teach/{it.secret}/" for it in lesson.classes.of_owner(owner)] == [fresh]
    assert teacher.get().status_code == 404
    teacher.root = fresh.rstrip("/")
    teacher.do("/classes")
    assert "Delete, and make a new class" not in teacher.read("/classes")


def test_a_teacher_cannot_delete_another_owners_class(lesson, teacher):
    other = lesson.classes.create("someone else", lesson.live.edition)
    teacher.send("/deletion", **{"class": other.id})
    assert lesson.classes.by_id(other.id)


def test_the_projector_shows_progress_with_no_spoiler_and_no_secret(lesson, teacher, pupils):
    to_the_hall(pupils[0])
    pupils[0].do(("globe", "Mars"))
    page = teacher.projector()
    assert re.search(r"Comet 1 / 3 Volcano 0 / 3", words_of(page.text))
    hidden = [lesson.live.secret, pupils[0].seated.member.code, "Mars", "planet", "1953", "box"]
    assert not [each for each in hidden if each in page.text + page.request.path]
    assert pupils[0].get("/projector/guess/").status_code == 404


def test_a_world_with_no_ending_has_every_page_too(new_lesson):
    lesson = new_lesson('[views.hall-1]\npicture = "a.jpg"\n')
    teacher, team = Teacher(lesson), lesson.pupil().seated.team
    teacher.do("/start")
    assert teacher.do("/hint")["notice"] == "No hint is left."
    for path in ("/", f"/teams/{team.id}", "/ten-minutes", "/debrief", "/results.csv"):
        assert teacher.get(path).status_code == 200
    assert "Comet" in teacher.projector().text
