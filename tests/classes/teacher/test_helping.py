import csv
import io
import re
from random import Random

from app.classes.model import PLAYING, LiveClass, Member, Team
from app.classes.sharing import standing_as
from app.classes.teacher.debrief import Dot, Lane, Timeline
from app.classes.teacher.helping import waive
from app.classes.teacher.situation import Outcome
from app.classes.team_change import TeamChange
from app.classes.turns import take_turns
from app.classes.winning import prospects_of
from app.play import Playthrough
from app.play.marks import Solved
from app.play.turns import Act
from app.room.loaded_world import prepare_world
from app.world.proof import Guide
from app.world.step import offered
from tests.classes.teacher.conftest import Teacher, words_of
from tests.classes.teacher.worlds import HEAD, SCHOOL, to_the_hall
from tests.world.proof.generator import random_world, write_picture


def table(teacher, name):
    text = teacher.get(f"/{name}.csv").data.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def outcomes(teacher):
    return {row["Team"]: list(row.values())[-3:] for row in table(teacher, "results")}


def mark(lesson, pupil, puzzle):
    saves = lesson.classes.editions.load(lesson.live.edition).saves
    return saves.load(pupil.seated.team.save).progress.mark(puzzle)


def test_hints_go_from_gentle_to_plain_and_stop_short_of_the_answer(teacher, pupils):
    comet, volcano = pupils
    to_the_hall(comet)
    told = [teacher.do("/hint")["notice"] for _ in range(3)]
    assert told == ["Sent a hint to 2 teams.", "Sent a hint to 2 teams.", "No hint is left."]
    assert [[each.text for each in it.seated.team.messages] for it in pupils] == [
        ["It is a gas giant.", "The answer begins with “J”."],
        ["There is more to do at “The Study”.", "Go to “The Study”. Choose “Read the note”."],
    ]
    assert "Read the note”." in volcano.look().html


def test_a_puzzles_hint_is_given_once_by_the_teacher_or_by_its_button(teacher, pupils):
    comet, volcano = pupils
    for each in pupils:
        to_the_hall(each)
    volcano.post(puzzle="globe", help=1)
    teacher.do("/hint")
    told = [each.seated.team.messages[-1].text for each in pupils]
    assert told == ["It is a gas giant.", "The answer begins with “J”."]
    assert "Show the hint" not in comet.post(puzzle="globe", help=1).html
    assert [each.seated.team.summary.hints for each in pupils] == [0, 1]


def test_seeing_the_answer_costs_one_of_the_rationed_hints(teacher, pupils):
    comet = pupils[0]
    to_the_hall(comet)
    teacher.do("/settings", hints=1)
    comet.post(puzzle="globe", help=1)
    refused = comet.post(puzzle="globe", help="answer").html
    assert "no hints left" in refused
    assert "Jupiter" not in refused
    teacher.do("/settings", hints=2)
    assert "Jupiter" in comet.post(puzzle="globe", help="answer").html
    assert comet.seated.team.summary.hints == 2


def test_a_waived_puzzle_that_opens_over_the_picture_holds_its_pass(new_lesson):
    with_area = 'id = "old map"\narea = [10, 10, 40, 40]'
    lesson = new_lesson(SCHOOL.replace('id = "map"', with_area), HEAD)
    teacher, pupil = Teacher(lesson), lesson.pupil()
    teacher.do("/start")
    teacher.do("/waive", waive=f"{pupil.seated.team.id} capital")
    to_the_hall(pupil)
    page = pupil.do(("globe", "Jupiter")).html
    assert 'class="waiting panel"' in page
    assert page.count('class="team-pass"') == 2  # beside the picture, and in the puzzle's panel


def test_dots_of_one_moment_stand_apart_and_on_the_timeline():
    lane = Lane("Comet", [Dot(1, each, Outcome.WAIVED) for each in (0, 0, 50, 100, 100)], None)
    assert [time for _, time in Timeline([lane], 100).spread(lane)] == [0, 3, 50, 97, 100]


def test_a_waiver_opens_the_puzzle_at_once_and_is_never_a_first_time(lesson, teacher, pupils):
    comet = pupils[0]
    teacher.do("/waive", waive=f"{comet.seated.team.id} box")
    page = comet.look()
    assert (page.view, "Brass key" in page.html) == ("study-1", True)
    assert outcomes(teacher) == {
        "Comet": ["Waived", "No answer given", "No answer given"],
        "Volcano": ["No answer given"] * 3,
    }
    assert [list(row.values())[3] for row in table(teacher, "results")] == ["0", "0"]
    assert "let you past a puzzle: The Study" in comet.seated.team.messages[-1].text
    assert mark(lesson, comet, "box").how is Solved.WITH_ANSWER
    assert "without the clue" not in teacher.read()


def test_ten_minutes_left_lets_a_slow_team_finish_with_no_answers(lesson, teacher, pupils, time):
    comet = pupils[0]
    time.now += 2400
    boxes = re.findall(r'name="waive" value="([^"]+)"( checked)?', teacher.get("/ten-minutes").text)
    assert [value.split()[1] for value, is_ticked in boxes if is_ticked] == ["box", "box"]
    teacher.do("/ten-minutes", waive=[value for value, _ in boxes], clock="yes")
    assert lesson.live.seconds_left(time.now) == 600
    assert re.findall(r"\d waived", teacher.read()) == ["3 waived"] * 2
    assert list(outcomes(teacher).values()) == [["Waived"] * 3] * 2
    assert all("You have ten minutes left." in each.look().html for each in pupils)
    assert "Your teacher lets you past:" in comet.post(action="door", item="key").html
    assert "0 of 3 solved" in comet.do("globe").html
    ending = comet.do("map", "leave").html
    assert ("Home at last" in ending, ending.count("Opened by the teacher")) == (True, 3)
    assert "A puzzle that your teacher opened earns 0." in ending
    assert outcomes(teacher)["Comet"] == ["Waived"] * 3


def test_an_accepted_answer_counts_for_those_who_gave_it_and_from_then_on(lesson, teacher, pupils):
    comet, volcano = pupils
    teacher.do("/settings", late="admitted")
    late = lesson.pupil(team=2)
    for each in (comet, volcano, late):
        to_the_hall(each)
    comet.do(("globe", "Jove"), ("globe", "Mars"), ("globe", "Jupiter"))
    volcano.do(("globe", "Mars"), ("globe", "jove"))
    teacher.accept("Jove")
    assert "map" in volcano.look().actions
    assert "map" in late.do(("globe", "JOVE")).actions
    planet = {team: each[1] for team, each in outcomes(teacher).items()}
    assert planet == {"Comet": "First time", "Volcano": "At a later try", "Ocean": "First time"}
    assert mark(lesson, comet, "planet").how is Solved.FIRST_TRY
    loaded = lesson.classes.editions.load(lesson.live.edition)
    assert [loaded.saves.load(it.save).progress.wrong_tries for it in lesson.teams] == [0, 1, 0]
    debrief = teacher.read("/debrief")
    assert re.search("Jupiter outweighs.*2 of 3 solved it first time.*Mars 2 teams", debrief)
    assert "You also accepted: Jove" in debrief
    assert re.search("that you accepted.* 2. Which planet is the largest. Jupiter Jove", debrief)


def test_an_accepted_answer_takes_the_place_of_a_later_waiver(lesson, teacher, pupils):
    comet = pupils[0]
    to_the_hall(comet)
    comet.do(("globe", "Jove"))
    teacher.do("/waive", waive=f"{comet.seated.team.id} planet")
    teacher.accept("Jove")
    assert outcomes(teacher)["Comet"][1] == "First time"
    assert mark(lesson, comet, "planet").how is Solved.FIRST_TRY
    assert "2 of 3 solved" in comet.look().html


def test_an_accepted_answer_earns_nothing_once_the_answer_was_shown(lesson, teacher, pupils):
    teacher.do("/settings", late="admitted")
    early, copying, late = *pupils, lesson.pupil(team=2)
    for each in (early, copying, late):
        to_the_hall(each)
    early.do(("globe", "Jove"))
    for each in (early, copying, late):
        each.post(puzzle="globe", help=1)
        each.post(puzzle="globe", help="answer")
    copying.do(("globe", "Jove"))
    teacher.accept("Jove")
    late.do(("globe", "Jove"))
    planet = {team: each[1] for team, each in outcomes(teacher).items()}
    assert planet == {"Comet": "First time", "Volcano": "Saw the answer", "Ocean": "Saw the answer"}
    hows = [mark(lesson, each, "planet").how for each in (early, copying, late)]
    assert hows == [Solved.FIRST_TRY, Solved.WITH_ANSWER, Solved.WITH_ANSWER]


def test_a_waiver_counts_against_a_puzzle_only_after_a_try(teacher, pupils):
    for each in pupils:
        to_the_hall(each)
    pupils[0].do(("globe", "Mars"))
    for each in pupils:
        teacher.do("/waive", waive=f"{each.seated.team.id} planet")
    assert "0 of 1 solved it first time Waived: 2" in teacher.read("/debrief")


def test_only_teams_that_answered_a_puzzle_can_have_failed_it(teacher, pupils):
    to_the_hall(pupils[0])
    pupils[0].do(("globe", "Mars"))
    planet = {team: each[1] for team, each in outcomes(teacher).items()}
    assert planet == {"Comet": "Not solved", "Volcano": "No answer given"}
    debrief = teacher.read("/debrief")
    assert re.search("Jupiter outweighs.*0 of 1 solved it first time.*No team answered it", debrief)


def test_a_misspelling_can_be_accepted_and_is_then_right_first_time(teacher, pupils):
    to_the_hall(pupils[0])
    pupils[0].do(("globe", "Jupitar"), ("globe", "Jupitor"))
    assert "2 refused answers at “Which planet is the largest?”" in teacher.read()
    teacher.accept("Jupitor")
    assert outcomes(teacher)["Comet"][1] == "First time"


def test_every_answer_is_in_the_csv_as_text(teacher, pupils, time):
    time.now += 75
    pupils[0].do("box", ("dial", '=SUM(A1);@x,"y"'), ("dial", "1953"))
    rows = table(teacher, "answers")
    assert [(row["Time"], row["Team"], row["Answer"], row["Result"]) for row in rows] == [
        ("0:01:15", "Comet", "'=SUM(A1);'@x,\"y\"", "slip"),
        ("0:01:15", "Comet", "1953", "right"),
    ]
    assert 'id="answers-csv"' in teacher.get("/debrief").text


def test_no_answer_in_the_csv_turns_into_another_number_or_a_date(teacher, pupils):
    pupils[0].do("box", ("dial", "0042"), ("dial", "1/4"), ("dial", "0.5"))
    assert [row["Answer"] for row in table(teacher, "answers")] == ["'0042", "'1/4", "0.5"]


def test_no_name_in_a_csv_turns_into_another_number_or_a_date(teacher, pupils):
    pupils[0].do("box", ("dial", "1914"))
    seated = pupils[0].seated
    teacher.do(f"/pupils/{seated.seat_id}/name", name="007")
    teacher.do(f"/teams/{seated.team.id}/name", name="8-1")
    assert [(it["Team"], it["Pupil"]) for it in table(teacher, "answers")] == [("'8-1", "'007")]
    assert ("'8-1", "'007") in [(it["Team"], it["Pupils"]) for it in table(teacher, "results")]


def test_answers_are_projected_only_when_asked_for_after_the_end(teacher, pupils):
    for pupil, own in zip(pupils, ("rude", "1066"), strict=True):
        pupil.do("box", ("dial", "1914"), ("dial", own))
    teacher.do("/end")
    assert "Jupiter" not in teacher.projector().text
    teacher.send("/debrief/projector")
    shown = words_of(teacher.projector().text)
    assert ("Jupiter" in shown, "1914 × 2" in shown, "rude" in shown) == (True, True, False)
    teacher.do("/start")
    assert "Jupiter" not in teacher.projector().text


def test_in_generated_worlds_no_waiver_strands_a_member(tmp_path):
    live, opened = LiveClass("", "", "", "", "", "", 0, 0, 0, started_at=1), 0
    assert live.phase == PLAYING
    for seed in range(150):
        world, random = random_world(seed, write_picture(tmp_path)), Random(seed)
        loaded, start = prepare_world(world, Guide(world)), Playthrough(world.start)
        can_win = prospects_of(loaded).can_win
        if not (world.puzzles and can_win(world.start)):
            continue
        members = tuple(standing_as(Member(n, f"P{n}", "", ""), start) for n in (1, 2, 3))
        change = TeamChange(live, loaded, Team(1, "", 0, "T", loaded.saves.dump(start), members), 1)
        for _ in range(20):
            seat = random.choice(members).id
            rows = [it for it in offered(world, change.playthrough(seat).state) if not it.answer]
            if rows and random.random() < 0.8:
                take_turns(change, seat, [Act(random.choice(rows).right_action())])
            else:
                waive(change, [random.choice(sorted(world.puzzles))])
            assert all(can_win(change.playthrough(each.id).state) for each in members), seed
        opened += len(change.team.summary.solved)
    assert opened > 10


def test_every_page_agrees_on_waivers_and_on_the_teachers_hints(lesson, teacher, pupils):
    comet = pupils[0]
    to_the_hall(comet)
    teacher.do("/hint", team=comet.seated.team.id)
    teacher.do("/waive", waive=f"{comet.seated.team.id} planet")
    assert re.search(r"1 of 3 solved 1 waived.*0 hints \+1 sent", teacher.read())
    assert "Comet 1 / 3" in words_of(teacher.projector().text)
    row = table(teacher, "results")[0]
    figures = ("Solved, of 3", "Waived", "Hints asked for", "Hints you sent")
    assert [row[each] for each in figures] == ["1", "1", "0", "1"]
    teacher.do("/end")
    assert "Puzzles solved1 Hints used1" in words_of(comet.look().html)


def test_a_waiver_praises_nobody(lesson, teacher):
    one, mate = lesson.pupil(team=0), lesson.pupil(team=0)
    teacher.do("/start")
    teacher.do("/waive", waive=f"{one.seated.team.id} box")
    assert "opened this for you. You have found: Brass key." in words_of(one.look().html)
    one.post(action="door", item="key")
    teacher.do("/waive", waive=f"{one.seated.team.id} planet")
    page = one.look().html
    assert ("That is right!" in page, "opened this for you" in page) == (False, True)
    assert "solved a puzzle" not in mate.look().html


def test_a_waived_puzzle_still_says_what_another_depends_on(new_lesson):
    telling = 'puzzle = "planet"\nset = "told"\nsay = "Look to the west."'
    world = SCHOOL.replace('puzzle = "planet"', telling)
    lesson = new_lesson(world.replace('if = "solved:planet"', 'clues = "told"'), HEAD)
    pupil, teacher = lesson.pupil(), Teacher(lesson)
    teacher.do("/start")
    to_the_hall(pupil)
    teacher.do("/waive", waive=f"{pupil.seated.team.id} planet")
    assert "Look to the west." in pupil.look().html
