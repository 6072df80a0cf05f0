"""Pools, random numbers and random codes, as the loader reads them."""

import re
from collections import Counter
from fractions import Fraction

import pytest
from click.testing import CliRunner

from app.authoring.check import check
from app.authoring.example import EXAMPLE
from app.world import load_world, world_file
from app.world.formulas import formulas_as_text, has_formula
from app.world.load import read_world
from app.world.problems import Problems
from tests.room.drawn_world import HEAD, write_drawn_world
from tests.support import ROOT
from tests.worlds import write_world

HALL = '[views.hall-1]\npicture = "a.jpg"\nhotspots = [{ label = "Try", puzzle = "p" }]\n'
RANGES = "numbers = { a = { min = 1, max = 3 }, b = { min = -500, max = 500 } }\n"
SEEDS = range(1, 1201)


@pytest.fixture
def read(tmp_path):
    def read(keys, head=""):
        problems = Problems(write_world(tmp_path, f"{HALL}[puzzles.p]\n{keys}", HEAD + head))
        world = read_world(problems)
        return world.puzzles["p"], [(it.key_path[2:], it.message) for it in problems.found]

    return read


@pytest.fixture
def world(tmp_path):
    return load_world(write_drawn_world(tmp_path))


def test_puzzles_are_drawn_evenly_and_independently(world):
    capital, planet = world.puzzles["capital"], world.puzzles["planet"]
    pairs = Counter((capital.drawn(n).question, planet.drawn(n).answer.example) for n in SEEDS)
    assert len(pairs) == 3 * 4
    assert 70 < min(pairs.values()) <= max(pairs.values()) < 130


def test_codes_rarely_repeat_and_are_never_where_the_dials_start(world, read):
    assert len({world.puzzles["safe"].drawn(seed).answer.example for seed in SEEDS}) > 1100
    puzzle, _ = read('kind = "dials"\nfaces = "AB"\nrandom_code = 2')
    assert {puzzle.drawn(seed).answer.example for seed in range(40)} == {"AB", "BA", "BB"}


def test_a_typed_code_needs_its_leading_zeros(read):
    puzzle, _ = read('kind = "typed"\nrandom_code = 4')
    answers = (puzzle.drawn(seed).answer for seed in SEEDS)
    answer = next(each for each in answers if each.example.startswith("0"))
    assert answer.accepts(f" {answer.example} ")
    assert not answer.accepts(answer.example[1:])


def test_a_question_of_a_pool_shares_options_but_not_feedback(read):
    puzzle, problems = read(
        'kind = "choice"\noptions = ["A", "B"]\nanswer = "A"\nexplanation = "Since A."\n'
        'pool = [{ question = "Or?", answer = "B" }]'
    )
    assert not problems
    told = [(each.answer.description, each.answer.explanations) for each in puzzle.worded_draws]
    assert told == [("A", ("Since A.",)), ("B", ())]


def test_a_question_that_uses_no_numbers_is_listed_once(read):
    puzzle, problems = read(
        'kind = "number"\nquestion = "{a}?"\nanswer = "a"\nnumbers.a = { min = 1, max = 3 }\n'
        'pool = [{ question = "Ten?", answer = "10" }]'
    )
    assert not problems
    assert sorted(each.question for each in puzzle.worded_draws) == ["1?", "2?", "3?", "Ten?"]


@pytest.mark.parametrize("language", ["en", "de"])
def test_numbers_are_marked_as_they_are_shown(read, language):
    puzzle, problems = read(
        'kind = "number"\nquestion = "{a} {b}"\nanswer = "a*b"\nnumbers.b = { min = 1, max = 9 }\n'
        "numbers.a = { min = 1.001, max = 1.3, step = 0.001 }",
        f'language = "{language}"\n',
    )
    assert not problems
    assert len({each.question for each in puzzle.all_draws}) == 40
    mark = "," if language == "de" else "."
    for draw in puzzle.all_draws:
        assert re.fullmatch(rf"1[{mark}]\d{{1,3}} \d", draw.question)
        a, b = map(Fraction, draw.question.replace(",", ".").split())
        assert draw.answer.accepts(str(float(a * b)).replace(".", mark))
        assert not draw.answer.accepts(str(a * b + Fraction(1, 10_000)))


def test_a_world_with_many_numbered_puzzles_draws_fewer_sets_for_each(read):
    keys = f'kind = "number"\n{RANGES}answer = "a * b"\n'
    puzzle, _ = read(keys + "".join(f"[puzzles.q{n}]\n{keys}" for n in range(79)))
    assert len(puzzle.all_draws) == 20


def test_only_declared_names_are_replaced_and_latex_keeps_its_braces(read):
    puzzle, _ = read(
        "kind = 'number'\nanswer = 'N * 2'\nnumbers.N = { min = 12, max = 12 }\n"
        "numbers.big = 'N * 1e22'\nquestion = '{N} {n} $\\frac{N}{x}$ costs ${N} or ${N}, {big}'"
    )
    assert puzzle.question == r"12 {n} $\frac{12}{x}$ costs $12 or $12, 1.2 × 10²³"


def test_a_sum_of_drawn_numbers_is_still_a_formula(read):
    puzzle, _ = read(f'kind = "number"\n{RANGES}answer = "a"\nquestion = "${{a}}x + {{a}} = 9$"')
    assert re.fullmatch(r"\$(\d)x \+ \1 = 9\$", puzzle.question)
    assert has_formula(puzzle.question)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"$\frac{m}{a}$", "12/(−3)"),
        (r"$2^{m} \times {m}$", "2¹² × 12"),
        (r"$\sqrt{m}$", "√12"),
        (r"${m}\text{m}$", "12m"),
        (r"${m}\mathrm{m}$", "12m"),
        (r"${a}^2 + {m}^2$", "(−3)² + 12²"),
        ("{a}² and {a}", "(-3)² and -3"),
        ("$2{a}$", "2(−3)"),
    ],
)
def test_drawn_numbers_are_shown_in_formulas(read, written, shown):
    puzzle, problems = read(
        f"kind = 'number'\nanswer = 'm * a'\nquestion = '{written}'\n"
        "numbers = { m = { min = 12, max = 12 }, a = { min = -3, max = -3 } }"
    )
    assert not problems
    assert formulas_as_text(puzzle.question) == shown


def test_numbers_that_make_two_options_alike_are_not_drawn(read):
    puzzle, problems = read(
        'kind = "choice"\nquestion = "{a} + 2"\noptions = ["{sum}", "{twice}"]\nanswer = "{sum}"\n'
        'numbers = { sum = "a + 2", twice = "a * 2", a = { min = 2, max = 4 } }'
    )
    assert not problems
    assert [(it.question, it.answer.description) for it in puzzle.all_draws] == [
        ("3 + 2", "5"),
        ("4 + 2", "6"),
    ]


@pytest.mark.parametrize(
    ("keys", "key_path", "message"),
    [
        (f'{RANGES}answer = "a / b"\ntolerance = 1', ["answer"], "by zero when a is 3 and b is 0"),
        (f'{RANGES}answer = "1 / a"', ["answer"], "gives 0.33333333… when a is 3"),
        (f'{RANGES}answer = "a ^ 9 ^ 9"', ["answer"], "too large"),
        (f'{RANGES}answer = "a * c"', ["answer"], "means nothing"),
        ('numbers.a = { min = 2 }\nanswer = "a"', ["numbers"], "needs a lowest and a highest"),
        ('numbers.a = { min = 2, max = inf }\nanswer = "a"', ["numbers"], "needs a lowest"),
        ('numbers.a = { min = 2, max = 1 }\nanswer = "a"', ["numbers"], "below the lowest"),
        ('numbers.a = { min = 1, max = 2, step = 0 }\nanswer = "a"', ["numbers"], "more than 0"),
        ('numbers = 3\nanswer = "a"', ["numbers"], "must be a table"),
        ('answer = 1\npool = [{ question = "Q" }]', ["pool", 0, "answer"], "no answer"),
        ("answer = 1\npool = [{ answer = 2, anser = 3 }]", ["pool", 0, "anser"], "unknown"),
        ('answer = 1\npool = [{ answer = 2, kind = "gaps" }]', ["pool", 0, "kind"], "the same for"),
        ('answer = 1\nquestion = "{code:safe}"', ["question"], "with a random code"),
    ],
)
def test_a_mistake_is_named_once_where_it_is(read, keys, key_path, message):
    _, [(found_at, found)] = read(f'kind = "number"\n{keys}')
    assert found_at == tuple(key_path)
    assert message in found


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("", "No clue shows this code."),
        ('question = "{code:p:1}"', "No clue shows character 2."),
        ('question = "{code:P} {code:p:3}"', "That code has no character 3."),
        ('question = "{code:p}"\nanswer = "12"', "both `answer` and `random_code`"),
    ],
)
def test_a_mistake_with_a_code_is_named(read, keys, message):
    _, [(_, found)] = read(f'kind = "dials"\nrandom_code = 2\n{keys}')
    assert message in found


def test_the_walkthrough_lists_every_question(tmp_path):
    result = CliRunner().invoke(check, [str(write_drawn_world(tmp_path)), "--walkthrough"])
    assert result.exit_code == 0, result.output
    assert "Capital of Norway? → Oslo" in result.output
    assert "answer “safe” with the code that this game’s clues show" in result.output
    assert result.output.count("A rug is") == 40


def test_the_examples_in_the_manual_load(tmp_path):
    manual = (ROOT / "docs/draws.md").read_text(encoding="utf-8")
    examples = "".join(re.findall(r"(?s)```toml\n(.*?)```", manual))
    world = load_world(
        write_world(tmp_path, f'[views.study-1]\npicture = "a.jpg"\n{examples}', HEAD)
    )
    assert [len(each.worded_draws) for each in world.puzzles.values()] == [2, 40, 1]


def test_every_draw_of_every_kind_accepts_its_own_answer_and_tells_the_same_one():
    puzzles = load_world(world_file(EXAMPLE)).puzzles.values()
    assert {it.kind for it in puzzles if it.varies} >= {"match", "order", "groups", "quiz"}
    for puzzle in puzzles:
        told = {frozenset(re.findall(r"\w+", it.answer.description)) for it in puzzle.all_draws}
        assert len(told) == 1
        assert all(it.answer.accepts(it.answer.example) for it in puzzle.all_draws)


def test_a_quiz_shares_its_numbers_among_its_questions(read):
    puzzle, problems = read(
        'kind = "quiz"\nnumbers.a = { min = 2, max = 3 }\nquestions = [\n'
        '{ kind = "number", question = "{a} squared?", answer = "a^2" },\n'
        '{ question = "Which?", options = ["{a}", "9"], answer = "{a}" }]'
    )
    assert not problems
    assert [it.answer.description for it in puzzle.all_draws] == ["1. 4; 2. 2", "1. 9; 2. 3"]
