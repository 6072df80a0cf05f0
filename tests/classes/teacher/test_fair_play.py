"""Pupils who come late, and pupils who would rather cheat."""

import shutil

from app.classes import joining
from app.world.code_marks import FIRST_MARK
from tests.classes.teacher.conftest import Teacher, words_of
from tests.classes.teacher.test_helping import outcomes
from tests.classes.teacher.worlds import HEAD, SCHOOL, to_the_hall
from tests.language.half import half_translate, wrongly_marked
from tests.language.museum import write_museum

RANDOM_CODE = SCHOOL.replace('answer = "1953"', "random_code = 8").replace(
    'title = "The note"', 'title = "The note"\ntext = "{code:box}"'
)


def waiting(lesson):
    return [each.name for each in lesson.live.newcomers]


def test_a_second_window_sees_and_tries_nothing_until_the_teacher_lets_it_in(
    lesson, teacher, pupils
):
    to_the_hall(pupils[0])
    news, seen = pupils[0].news(), teacher.get().text.split('data-version="')[1][:12]
    late = lesson.pupil(team=0)
    late.join(team=1)
    (name,) = waiting(lesson)
    for response in (late.get("/room"), late.send("/room", action="globe"), late.get("/seat")):
        assert response.location == f"{lesson.root}/"
    assert f'id="own-name"><bdi>{name}' in late.get("/").text
    assert pupils[0].news() == news
    assert f"{name} asks for Comet" in words_of(teacher.get(headers={"X-Seen": seen}).text)

    told = [teacher.do("/newcomers", name=name)["notice"] for _ in range(2)]
    assert told == ["Let 1 pupil in.", "Nobody was waiting."]
    assert (late.look().view, late.seated.member.name) == ("hall-1", name)


def test_newcomers_are_limited_turned_away_or_put_where_there_is_room(
    lesson, teacher, pupils, monkeypatch
):
    monkeypatch.setattr(joining, "MAX_NEWCOMERS", 4)
    teacher.do("/settings", team_size=2)
    first, second, refused, returning = (lesson.pupil(team=0) for _ in range(4))
    assert lesson.visitor().join().status_code == 422
    returning.send("/return", seat=pupils[0].seated.member.code)
    teacher.do("/newcomers/removal", name=waiting(lesson)[-1])
    assert 'id="join"' in refused.get("/").text
    teacher.do("/newcomers", name=waiting(lesson))
    assert [each.seated.team.name for each in (first, second)] == ["Comet", "Volcano"]
    assert [len(team.members) for team in lesson.teams] == [2, 2]


def test_nothing_that_is_typed_is_shown_as_the_teams_random_code(new_lesson):
    lesson, mark = new_lesson(RANDOM_CODE, HEAD), chr(FIRST_MARK)
    teacher = Teacher(lesson)
    teacher.do("/settings", names="own")
    pupil = lesson.pupil(name=f"Rook{mark}")
    teacher.do("/start")
    teacher.do("/message", text=f"Hurry{mark}")
    pupil.do("box", ("dial", f"12{mark}"))
    teacher.accept("12")
    loaded = lesson.classes.editions.load(lesson.live.edition)
    seed = loaded.saves.load(pupil.seated.team.save).progress.seed
    code = loaded.world.puzzles["box"].drawn(seed).answer.example
    assert code not in pupil.look().html
    assert code in pupil.do("back", "note").html


def test_quiet_tries_are_limited_for_each_pupil(lesson, pupils, time):
    lesson.classes.quiet_tries.per_minute = 2
    one, other = pupils

    def status(pupil):
        return pupil.send("/room", action="dial", code="1", quiet="1").status_code

    assert [status(each) for each in (one, one, one, other)] == [204, 204, 429, 204]
    assert one.do("box").view == "box"
    time.now += 60
    assert status(one) == 204


def test_a_message_to_everyone_reaches_teams_that_are_formed_later(lesson, teacher):
    early = lesson.pupil()
    for text in ("Welcome", "Read the note"):
        teacher.do("/message", text=text)
    teacher.do("/message", text="Only you", team=early.seated.team.id)
    late = lesson.pupil(team=3)
    assert [it.text for it in late.seated.team.messages] == ["Welcome", "Read the note"]
    teacher.do("/settings", teaming="alone")
    teacher.do("/start")
    assert "Read the note Close" in words_of(early.look().html)


def test_each_pupil_reads_hints_and_waivers_in_their_own_language(new_lesson, tmp_path):
    file = write_museum(tmp_path / "museum")
    shutil.copytree(file.parent, tmp_path / "world")
    lesson = new_lesson(file.read_text(), "")
    teacher, english, french = Teacher(lesson), lesson.pupil(), lesson.pupil()
    french.get("/room?lang=fr")
    teacher.do("/start")
    for _ in range(2):
        teacher.do("/hint")
    teacher.do("/waive", waive=f"{french.seated.team.id} fodder")
    page = words_of(english.look().html)
    assert all(it in page for it in ("Look at the cow.", "with “c”", "let you past"))
    page = words_of(french.look().html)
    assert "Regardez la vache." in page
    assert not [it for it in ("Look at the cow.", "begins with", "let you past") if it in page]


def test_whatever_a_class_adds_to_a_page_is_marked_where_it_falls_back(new_lesson, tmp_path):
    (file := tmp_path / "school.toml").write_text(HEAD + SCHOOL)
    written = half_translate(file).read_text("utf-8")
    lesson = new_lesson(
        SCHOOL, "".join(it for it in written.splitlines(True) if it[1:5] == "lang") + HEAD
    )
    teacher, pupils = Teacher(lesson), [lesson.pupil(team=1), lesson.pupil(team=1)]
    pupils[0].get("/room?lang=he")
    teacher.do("/start")
    for _ in range(3):
        teacher.do("/hint")
    to_the_hall(pupils[1])
    for _ in range(6):
        teacher.do("/hint")
    page = pupils[0].look().html
    assert page.count('class="message"') > 3
    team = pupils[0].seated.team
    for name in (team.name, *(each.name for each in team.members)):
        page = page.replace(name, "")
    assert wrongly_marked(page) == []


def test_an_answer_that_is_accepted_in_the_debrief_counts(teacher, pupils):
    to_the_hall(pupils[0])
    pupils[0].do(("globe", "Jove"))
    teacher.do("/end")
    teacher.accept("Jove")
    assert outcomes(teacher)["Comet"][1] == "First time"
    teacher.do("/start")
    assert "map" in pupils[0].do("globe").actions
    assert outcomes(teacher)["Comet"][1] == "First time"


def test_an_earlier_class_of_another_world_makes_no_class_of_this_one(lesson):
    other = lesson.classes.create("another-world", lesson.live.edition)
    response = lesson.app.test_client().post(f"/teach/{other.secret}/classes")
    assert response.status_code == 422


def test_every_page_and_form_of_the_teachers_works_on_postgresql(new_lesson, postgres_settings):
    lesson = new_lesson(SCHOOL, HEAD, postgres_settings)
    teacher, one, other = Teacher(lesson), lesson.pupil(team=0), lesson.pupil(team=1)
    teacher.do("/settings", title="Year 8", names="own", minutes=30, hints=2, days=365)
    teacher.do("/start")
    late, team = lesson.pupil(name="Rook", team=2), one.seated.team.id
    to_the_hall(one)
    one.do(("globe", "Jove\0"))
    teacher.accept("Jove\ufffd")
    teacher.do("/newcomers", name="Rook")
    teacher.do("/message", text="Hurry\0")
    teacher.do("/waive", waive=f"{team} capital")
    teacher.do(f"/pupils/{late.seated.seat_id}/team", team=team)
    teacher.do(f"/teams/{team}/name", name="Rooks")
    teacher.do(f"/teams/{other.seated.team.id}/removal")
    for path in ("/hint", "/hand", "/door", "/pause", "/ten-minutes", "/end", "/classes"):
        teacher.do(path)
    for path in ("/", "/pupils", "/settings", "/ten-minutes", "/classes", f"/teams/{team}"):
        teacher.read(path)
    assert teacher.send(f"/pupils/{10**30}/removal").status_code == 422
    assert teacher.send("/accept", key="\0").status_code == 422
    assert "You also accepted: Jove" in teacher.read("/debrief")
    assert outcomes(teacher) == {"Rooks": ["First time", "First time", "Waived"]}
    assert "Jove" in teacher.get("/answers.csv").text
    teacher.send("/debrief/projector")
    assert "Jupiter outweighs" in teacher.projector().text


def test_a_newcomers_page_learns_that_they_were_turned_away(lesson, teacher, pupils):
    refused, forgotten = lesson.pupil(), lesson.pupil()
    address = f"{lesson.root}/?waited=1"
    assert f'data-phase="at-door" data-address="{address}"' in refused.get("/").text
    assert refused.news() == {"phase": "at-door"}
    teacher.do("/newcomers/removal", name=waiting(lesson)[0])
    assert [it.news()["phase"] for it in (refused, forgotten)] == ["gone", "at-door"]
    told = ["has not let you in" in it.client.get(address).text for it in (refused, forgotten)]
    assert told == [True, False]
    teacher.do("/end")
    assert forgotten.news() == {"phase": "gone"}


def test_a_team_that_has_finished_takes_nobody_new(lesson, teacher, pupils):
    comet, _ = pupils
    asked_in_time = lesson.pupil(team=0)
    to_the_hall(comet)
    comet.do(("globe", "Jupiter"))
    teacher.do("/waive", waive=f"{comet.seated.team.id} capital")
    comet.do("map", "leave")
    late = lesson.visitor()
    assert 'value="0" disabled' in late.get("/").text
    assert "That team has finished" in late.join(team=0).text
    late.join()
    teacher.do("/newcomers", name=waiting(lesson))
    assert [it.seated.team.name for it in (asked_in_time, late)] == ["Volcano", "Volcano"]
    teacher.do(f"/pupils/{late.seated.seat_id}/team", team=comet.seated.team.id)
    assert late.seated.team.name == "Comet"


def test_the_teacher_is_told_that_a_removed_pupil_asks_again(lesson, teacher, pupils):
    teacher.do(f"/pupils/{pupils[0].seated.seat_id}/removal")
    pupils[0].join()
    assert "a pupil whom you removed" in teacher.read()
    assert "came after the start Let in" not in teacher.read()
    lesson.pupil()
    assert "came after the start Let in" in teacher.read()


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
