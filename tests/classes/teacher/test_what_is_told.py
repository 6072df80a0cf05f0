"""Pupils and their teacher are told the same, in words that suit the class and the puzzle."""

from app.play.digests import form_token
from tests.classes.teacher.conftest import Teacher, words_of
from tests.classes.teacher.worlds import HEAD, SCHOOL, to_the_hall

PLANET = 'kind = "typed"\nquestion = "Which planet is the largest?"\nanswer = "Jupiter"'


def test_the_end_card_counts_hints_as_the_class_does(new_lesson):
    lesson = new_lesson(f"{SCHOOL}summary = true\n", HEAD)
    teacher, pupil = Teacher(lesson), lesson.pupil()
    teacher.do("/start")
    to_the_hall(pupil)
    pupil.post(puzzle="globe", help=1)
    pupil.post(puzzle="globe", help="answer")
    pupil.do(("globe", "Jupiter"))
    teacher.do("/hint")
    teacher.do("/waive", waive=f"{pupil.seated.team.id} capital")
    assert "<dt>Hints used</dt><dd>3</dd>" in pupil.do("map", "leave").html


def test_the_slower_of_two_answers_gets_the_explanation_and_does_nothing_else(new_lesson):
    prize = '[[views.hall-1.hotspots]]\nid = "globe"\nif = "solved:planet"\nlabel = "Spin it"\n'
    lesson = new_lesson(f'{SCHOOL}{prize}say = "It spins."\n', HEAD)
    quick, slow = lesson.pupil(team=0), lesson.pupil(team=0)
    Teacher(lesson).do("/start")
    to_the_hall(quick)
    assert "not right" in slow.do("door", ("globe", "Mars")).html
    quick.do(("globe", "Jupiter"))
    assert "outweighs all the others" in slow.look().html
    page = slow.post(action="globe", code="Jupiter", shown=form_token("planet")).html
    assert "outweighs all the others" in page
    assert "solved a puzzle" in page
    assert "It spins." not in page
    assert "not right" not in page
    assert "It spins." in slow.do("globe").html


def test_the_page_marks_a_ration_that_is_spent(teacher, pupils):
    teacher.do("/settings", hints=1)
    assert "data-spent" not in pupils[0].look().html
    assert "data-spent" in pupils[0].post(hint=1).html


def test_lone_players_are_not_headed_as_teams(lesson, teacher):
    teacher.do("/settings", teaming="alone")
    lesson.pupil()
    teacher.do("/start")
    assert teacher.get("/results.csv").data.decode("utf-8-sig").startswith("Player,Finished")
    assert teacher.get("/answers.csv").data.decode("utf-8-sig").startswith("Time,Player,Puzzle")
    assert '<th scope="col">Player</th>' in teacher.get("/debrief").text
    assert "<span>Player</span>" in teacher.get().text


def test_the_answer_of_a_jigsaw_is_the_whole_picture(new_lesson):
    lesson = new_lesson(SCHOOL.replace(PLANET, 'kind = "jigsaw"\npicture = "hall.jpg"'), HEAD)
    teacher, pupil = Teacher(lesson), lesson.pupil()
    teacher.do("/start")
    to_the_hall(pupil)
    for puzzle in ("planet", "capital"):
        teacher.do("/waive", waive=f"{pupil.seated.team.id} {puzzle}")
    ending = pupil.do("globe", "map", "leave").html
    assert "Your result" in ending
    assert "Piece 1" not in ending
    assert "Answer The whole picture" in teacher.read("/debrief")
    assert "waived,The whole picture" in teacher.get("/answers.csv").text


def test_the_board_does_not_call_a_near_miss_a_wrong_try(teacher, pupils):
    to_the_hall(pupils[0])
    pupils[0].do(("globe", "Jupitor"))
    assert "1 refused answer at" in teacher.read()


def test_among_several_puzzles_the_first_hint_says_which(new_lesson):
    lesson = new_lesson(SCHOOL.replace('if = "solved:planet"\n', ""), HEAD)
    teacher, pupil = Teacher(lesson), lesson.pupil()
    teacher.do("/start")
    to_the_hall(pupil)
    teacher.do("/hint")
    assert "Turn the globe" in pupil.seated.team.messages[-1].text


def test_a_tournament_names_each_player_once(lesson, teacher):
    teacher.do("/settings", game="invaders", names="own")
    pupil = lesson.pupil(name="Zoé")
    teacher.do("/start")
    assert "Your name: Zoé" in words_of(pupil.get("/tournament").text)
    assert teacher.get("/results.csv").text.count("Zoé") == 1
    assert "Time,Player,Score" in teacher.get("/answers.csv").text


def test_an_accepted_answer_is_not_credited_to_a_teammate(lesson, teacher):
    idle, answering = lesson.pupil(team=0), lesson.pupil(team=0)
    teacher.do("/start")
    to_the_hall(idle)
    answering.do("door", ("globe", "Mars"))
    teacher.accept("Mars")
    page = answering.look().html
    assert ("That is right!" in page, "solved a puzzle" in page) == (True, False)
    assert "That is right!" not in idle.look().html


def test_a_waiver_is_not_listed_as_a_pupils_answer(teacher, pupils):
    teacher.do("/waive", waive=f"{pupils[0].seated.team.id} box")
    assert ",Comet,,1," in teacher.get("/answers.csv").text


def test_the_board_says_when_no_hint_is_left(teacher, pupils):
    assert "No hint is left" not in teacher.read()
    for _ in range(5):
        teacher.send("/hint", team=pupils[0].seated.team.id)
    assert "No hint is left for this step. You can write Comet a message." in teacher.read()


def test_more_than_two_unread_messages_are_folded(teacher, pupils):
    for text in ("One.", "Two."):
        teacher.do("/message", text=text)
    assert "Earlier messages" not in pupils[0].look().html
    teacher.do("/message", text="Three.")
    folded, shown = pupils[0].look().html.split("Earlier messages: 2")[1].split("</details>", 1)
    assert ("One." in folded, "Two." in folded, "Three." in folded) == (True, True, False)
    assert "Three." in shown.split("</form>")[0]


def test_help_for_everyone_leaves_a_hand_up_and_help_for_the_team_lowers_it(teacher, pupils):
    pupil, team = pupils[0], pupils[0].seated.team.id
    for path, form in (("/hint", {"team": team}), ("/waive", {"waive": f"{team} capital"})):
        pupil.post(team="raise")
        teacher.do("/hint")
        teacher.do("/ten-minutes", waive=f"{team} planet")
        assert "Hand up" in teacher.read()
        teacher.do(path, **form)
        assert "Hand up" not in teacher.read()


def test_the_debrief_says_which_puzzle_does_not_count(new_lesson):
    lesson = new_lesson(SCHOOL.replace('answer = "1953"', 'answer = "1953"\ngraded = false'), HEAD)
    teacher, _ = Teacher(lesson), lesson.pupil()
    debrief = teacher.read("/debrief")
    assert "Solved, of 2" in debrief
    assert debrief.count("not counted") == debrief.count("The box · not counted") == 1
    assert teacher.read(f"/teams/{lesson.teams[0].id}").count("not counted") == 1
    assert teacher.get("/results.csv").text.count("The box (not counted)") == 1


def test_an_address_of_no_class_says_what_to_do(lesson, teacher):
    lesson.classes.create(lesson.live.owner)  # It keeps the edition.
    lesson.classes.delete(lesson.id)
    for path in ("/teach/", "/teach/cut-short/", f"{teacher.root}/"):
        response = teacher.client.get(path)
        assert (response.status_code, "room587 class" in response.text) == (404, True)
    response = teacher.client.get("/room")
    assert (response.status_code, "Join a class" in response.text) == (404, True)


def test_the_doors_link_to_the_credits_needs_no_seat(new_lesson):
    visitor = new_lesson(SCHOOL, f'{HEAD}credits = "Made by class 4."\n').visitor()
    assert "/credits" in visitor.get("/").text
    assert "Made by class 4." in visitor.get("/credits").text
