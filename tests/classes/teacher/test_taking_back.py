"""An accepted answer can be taken back, and the teacher's grade follows the pupils' own."""

import pytest

from tests.classes.teacher.conftest import Teacher, words_of
from tests.classes.teacher.test_helping import table
from tests.classes.teacher.worlds import HEAD, SCHOOL, to_the_hall

PLANET = "2. Which planet is the largest?"


def results(teacher):
    rows = table(teacher, "results")
    return {it["Team"]: (it[PLANET], it["Wrong tries"], it["Result, of 100"]) for it in rows}


def take_back(teacher, text):
    events = teacher.lesson.classes.events(teacher.lesson.id, "wrong")
    teacher.do("/take-back", key=next(it.data["key"] for it in events if it.text == text))


def test_what_it_opened_stays_open_and_counts_as_waived(teacher, pupils):
    comet, volcano = pupils
    for pupil in pupils:
        to_the_hall(pupil)
    comet.do(("globe", "Mars"))
    teacher.accept("Mars")
    volcano.do(("globe", "mars"))
    accepted = results(teacher)
    assert list(accepted.values()) == [("First time", "0", "66")] * 2
    for _ in range(2):
        take_back(teacher, "Mars")
    assert list(results(teacher).values()) == [("Waived", "1", "33")] * 2
    answers = {it["Answer"]: it["Result"] for it in table(teacher, "answers")}
    assert answers == {"1953": "right", "Mars": "wrong", "mars": "wrong"}
    assert "Mars 2 teams" in teacher.read("/debrief")
    assert volcano.look().html.count("no longer accepts “mars”") == 2  # as news, and under Team
    teacher.do("/waive", waive=f"{comet.seated.team.id} capital")
    assert "Your result: 33 out of 100" in comet.do("map", "leave").html
    teacher.accept("Mars")
    assert results(teacher) == accepted
    assert "Your result: 66 out of 100" in comet.look().html


@pytest.mark.parametrize("later", [[], [("globe", "Jupiter")]])
def test_a_team_is_told_once_of_each_decision_that_changes_its_result(teacher, pupils, later):
    comet, _ = pupils
    to_the_hall(comet)
    comet.do(("globe", "Mars"), *later)
    for _ in range(2):
        teacher.accept("Mars")
        take_back(teacher, "Mars")
        take_back(teacher, "Mars")
    told = ["Your teacher has accepted “Mars”.", "Your teacher no longer accepts “Mars”."]
    assert [it.text for it in comet.seated.team.messages] == told * 2


def test_an_accepted_answer_outlasts_the_team_that_gave_it(teacher, pupils):
    comet, volcano = pupils
    for pupil in pupils:
        to_the_hall(pupil)
    comet.do(("globe", "Mars"))
    teacher.accept("Mars")
    teacher.do(f"/teams/{comet.seated.team.id}/removal")
    assert "largest? Jupiter Mars" in teacher.read("/debrief")
    (key,) = teacher.lesson.live.extra["accepted"]
    teacher.do("/take-back", key=key)
    assert "Mars" not in teacher.read("/debrief")
    assert "not right" in volcano.do(("globe", "Mars")).html


def test_a_team_that_was_right_later_gets_its_own_result_back(teacher, pupils):
    comet, volcano = pupils
    for pupil in pupils:
        to_the_hall(pupil)
    comet.do(("globe", "Mars"), ("globe", "Jupiter"))
    before = results(teacher)
    assert before["Comet"] == ("At a later try", "1", "41")
    teacher.accept("Mars")
    take_back(teacher, "Mars")
    assert results(teacher) == before
    assert "not right" in volcano.do(("globe", "Mars")).html


def test_an_answer_that_is_accepted_after_the_end_earns_its_points(teacher, pupils):
    to_the_hall(pupils[0])
    pupils[0].do(("globe", "Mars"))
    teacher.do("/end")
    teacher.accept("Mars")
    assert results(teacher)["Comet"] == ("First time", "0", "66")
    assert "Take this answer back" in teacher.read("/debrief")


@pytest.mark.parametrize("stop", ["/pause", "/end"])
def test_an_answer_that_opened_nothing_leaves_no_waiver(teacher, pupils, stop):
    comet, volcano = pupils
    for pupil in pupils:
        to_the_hall(pupil)
        pupil.do(("globe", "Mars"))
    teacher.do("/pause")
    teacher.do("/waive", waive=f"{volcano.seated.team.id} planet")
    teacher.do(stop)
    before = table(teacher, "results")
    teacher.accept("Mars")
    take_back(teacher, "Mars")
    assert table(teacher, "results") == before
    teacher.do("/start")
    assert "lets you past" in volcano.look().html
    assert "lets you past" not in comet.look().html
    comet.do(("globe", "Jupiter"))
    assert results(teacher)["Comet"] == ("At a later try", "1", "41")


@pytest.mark.parametrize("form", [{"action": "globe"}, {"puzzle": "globe", "help": "answer"}])
def test_an_answer_that_was_accepted_in_a_pause_opens_later_at_no_cost(teacher, pupils, form):
    comet = pupils[0]
    to_the_hall(comet)
    comet.do(("globe", "Mars"))
    comet.post(puzzle="globe", help=1)
    teacher.do("/pause")
    teacher.accept("Mars")
    teacher.do("/start")
    page = comet.post(**form)
    assert results(teacher)["Comet"] == ("First time", "0", "66")
    assert comet.seated.team.summary.hints == 1
    assert "map" in page.actions
    take_back(teacher, "Mars")
    assert results(teacher)["Comet"] == ("Waived", "1", "33")


@pytest.mark.parametrize(
    ("answer", "listed", "taken_back"),
    [
        ("Jupiter", "right", ("At a later try", "1", "41")),
        ("Venus", "not marked", ("Waived", "1", "33")),
    ],
)
def test_the_room_follows_an_acceptance_in_a_pause_and_keeps_the_next_answer(
    teacher, pupils, answer, listed, taken_back
):
    comet = pupils[0]
    to_the_hall(comet)
    assert "1 of 3" in words_of(comet.do(("globe", "Mars")).html)
    teacher.do("/pause")
    teacher.accept("Mars")
    teacher.do("/start")
    resumed = words_of(comet.look().html)
    assert "2 of 3" in resumed
    assert "not right" not in resumed
    assert "2 of 3" in words_of(comet.do(("globe", answer)).html)
    assert results(teacher)["Comet"] == ("First time", "0", "66")
    assert {it["Answer"]: it["Result"] for it in table(teacher, "answers")}[answer] == listed
    take_back(teacher, "Mars")
    assert results(teacher)["Comet"] == taken_back


@pytest.mark.parametrize("saw_answer", [False, True])
def test_it_is_wrong_again_for_a_team_that_gave_it_once_it_was_accepted(
    teacher, pupils, saw_answer
):
    comet, volcano = pupils
    for pupil in pupils:
        to_the_hall(pupil)
    comet.do(("globe", "Mars"))
    teacher.accept("Mars")
    if saw_answer:
        volcano.post(puzzle="globe", help=1)
        volcano.post(puzzle="globe", help="answer")
    volcano.do(("globe", "mars"))
    take_back(teacher, "Mars")
    outcome = "Waived (saw the answer)" if saw_answer else "Waived"
    assert results(teacher)["Volcano"] == (outcome, "1", "33")
    assert "They answered mars" in teacher.read(f"/teams/{volcano.seated.team.id}")


def test_the_answers_list_a_waiver_only_while_it_counts(teacher, pupils):
    comet, volcano = pupils
    for pupil in pupils:
        to_the_hall(pupil)
        pupil.do(("globe", "Mars"))
    teacher.do("/waive", waive=f"{comet.seated.team.id} planet")
    teacher.do("/pause")
    teacher.do("/waive", waive=f"{volcano.seated.team.id} planet")
    teacher.do("/start")
    volcano.do(("globe", "Venus"))
    before = table(teacher, "answers")
    assert [it["Answer"] for it in before if it["Result"] == "waived"] == ["", "Venus"]
    teacher.accept("Mars")
    answers = {it["Answer"]: it["Result"] for it in table(teacher, "answers")}
    assert answers == {"1953": "right", "Mars": "accepted", "Venus": "not marked"}
    take_back(teacher, "Mars")
    assert table(teacher, "answers") == before


@pytest.mark.parametrize("blank", ["\u3000", "\xa0", "\t", "\u200b"])
def test_a_blank_answer_costs_nothing(teacher, pupils, blank):
    to_the_hall(pupils[0])
    pupils[0].do(("globe", blank), ("globe", "Jupiter"))
    assert results(teacher)["Comet"] == ("First time", "0", "66")


def test_a_repeat_that_is_not_counted_brings_the_answer_no_nearer(teacher, pupils):
    to_the_hall(pupils[0])
    page = pupils[0].do(("globe", "Mars"), ("globe", "mars"), ("globe", "Mars."))
    assert results(teacher)["Comet"] == ("Not solved", "1", "33")
    assert "Show the answer" not in page.html


def test_nobody_is_still_praised_for_an_answer_that_was_taken_back(new_lesson, time):
    praising = SCHOOL.replace('puzzle = "planet"', 'puzzle = "planet"\nsay = "Well done!"')
    teacher = Teacher(new_lesson(praising, HEAD))
    one = teacher.lesson.pupil()
    teacher.do("/start")
    to_the_hall(one)
    one.do(("globe", "Mars"))
    teacher.accept("Mars")
    assert "Well done!" in one.look().html
    take_back(teacher, "Mars")
    assert "Well done!" not in one.look().html


def test_a_waived_puzzle_that_has_yet_to_open_offers_no_help(teacher, pupils):
    comet, _ = pupils
    to_the_hall(comet)
    assert "Show the answer" in comet.post(puzzle="globe", help="1").html
    teacher.do("/pause")
    teacher.do("/waive", waive=f"{comet.seated.team.id} planet")
    teacher.do("/start")
    page = comet.look().html
    assert "lets you past:" in page
    assert "without an answer" not in page
    assert "Show the answer" not in page


def test_a_team_that_finished_follows_its_result_after_the_end(teacher, pupils):
    comet, volcano = pupils
    to_the_hall(comet)
    comet.do(("globe", "Mars"), ("globe", "Jupiter"))
    teacher.do("/waive", waive=f"{comet.seated.team.id} capital")
    comet.do("map", "leave")
    teacher.do("/end")
    assert "Your result: 41 out of 100" in comet.look().html
    teacher.accept("Mars")
    assert "Your result: 66 out of 100" in comet.look().html
    assert "Your result" not in volcano.look().html


def test_a_near_miss_is_no_wrong_try_even_if_it_was_given_while_accepted(teacher, pupils):
    comet, volcano = pupils
    for pupil in pupils:
        to_the_hall(pupil)
    comet.do(("globe", "Jupitar"))
    teacher.accept("Jupitar")
    volcano.do(("globe", "Jupitar"))
    take_back(teacher, "Jupitar")
    assert list(results(teacher).values()) == [("Waived", "0", "33")] * 2
    answers = table(teacher, "answers")
    assert [it["Result"] for it in answers if it["Answer"] == "Jupitar"] == ["slip"] * 2


def test_an_answer_that_was_shown_is_reported_whatever_happens_next(teacher, pupils):
    def reported():
        row = next(it for it in table(teacher, "results") if it["Team"] == "Comet")
        return row[PLANET], row["Saw the answer"], row["Solved, of 3"]

    comet, _ = pupils
    to_the_hall(comet)
    comet.post(puzzle="globe", help=1)
    assert reported() == ("No answer given", "0", "1")
    comet.post(puzzle="globe", help="answer")
    assert reported() == ("No answer given (saw the answer)", "1", "1")
    assert "(saw the answer)" in teacher.read(f"/teams/{comet.seated.team.id}")
    comet.do(("globe", "Mars"))
    teacher.accept("Mars")
    assert reported() == ("Saw the answer", "1", "2")
    take_back(teacher, "Mars")
    assert reported() == ("Waived (saw the answer)", "1", "1")
