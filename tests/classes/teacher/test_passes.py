import pytest

from app.classes.teacher.passes import Pass, answer_key, open_passes, passed
from app.play import Playthrough
from app.play.playthrough import Progress
from app.play.turns import Act
from app.world import Action, State, load_world
from tests.classes.teacher.worlds import HEAD, SCHOOL, edition_of, school_file
from tests.worlds import write_world

HALL = State("hall-1", frozenset({"unlocked", "key"}))


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    return edition_of(school_file(tmp_path_factory.mktemp("school")))


def answered(school, code, passes=(), accepted=()):
    turn = Act(Action("globe", code))
    turn, how = passed(school, Playthrough(HALL, Progress()), turn, dict(passes), accepted)
    return turn.action.code, how


def test_a_waived_puzzle_takes_any_answer_and_no_other_puzzle_does(school):
    assert answered(school, "", {"planet": Pass.WAIVED}) == ("Jupiter", Pass.WAIVED)
    assert answered(school, "Jupiter", {"planet": Pass.WAIVED}) == ("Jupiter", Pass.WAIVED)
    assert answered(school, "Mars", {"capital": Pass.WAIVED}) == ("Mars", "")


def test_only_a_puzzle_in_front_of_a_pupil_is_offered_as_open(school):
    passes = dict.fromkeys(["box", "planet", "capital"], Pass.WAIVED)
    assert [row.puzzle for row in open_passes(school.world, HALL, passes)] == ["planet"]


def test_an_accepted_answer_is_right_in_any_letter_case(school):
    accepted = {answer_key(school.world, "planet", 0, "Jove")}
    assert answered(school, " JOVE ", accepted=accepted) == ("Jupiter", Pass.ACCEPTED)
    assert answered(school, "Juno", accepted=accepted) == ("Juno", "")
    assert answered(school, "jupiter", accepted=accepted) == ("jupiter", "")


@pytest.mark.parametrize(
    ("keys", "same", "others"),
    [
        ('kind = "typed"\nanswer = "Bern"', ["Zürich", "zurich.", " ZURICH"], ["Zurich 2", "?"]),
        ('kind = "typed"\nanswer = "The Nile"', ["amazon", "The Amazon!"], ["the"]),
        ('kind = "typed"\nanswer = "Bern"', ["x-1", "x - 1"], ["x1", "x+1"]),
        ('kind = "typed"\nanswer = "Co"\nexact = true', ["CO", "CO "], ["co", "CO."]),
        ('kind = "number"\nanswer = "8 m"', ["0.5", "1/2", "0.50 m"], ["0.5 km", "5", "half"]),
        ('kind = "gaps"\ntext = "[ice] and [steam]"', ["a\nbc", "A\nbc."], ["ab\nc", "bc\na"]),
    ],
)
def test_answers_are_one_if_their_puzzle_would_judge_them_alike(tmp_path, keys, same, others):
    body = SCHOOL.replace('kind = "typed"\nanswer = "1953"', keys)
    world = load_world(write_world(tmp_path, body, HEAD))
    assert len({answer_key(world, "box", 0, code) for code in same}) == 1
    assert len({answer_key(world, "box", 0, code) for code in same + others}) == 1 + len(others)


def test_the_same_options_are_one_answer_however_they_were_shuffled(school):
    def picked(seed, texts):
        options = school.world.puzzles["capital"].drawn(seed).choices.options
        return " ".join(each.token for each in options if each.text in texts)

    def keys(*texts):
        seeds = range(1, 12)
        assert len({picked(seed, texts) for seed in seeds}) > 1
        return {answer_key(school.world, "capital", seed, picked(seed, texts)) for seed in seeds}

    assert len(keys("Paris", "Rome")) == 1
    assert keys("Paris", "Rome").isdisjoint(keys("Paris", "Oslo"))
