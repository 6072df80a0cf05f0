"""The reader in the exported game gives the same results as the Python that it follows."""

import hashlib
import json
from dataclasses import asdict, replace
from itertools import pairwise
from random import Random

import pytest

from app.authoring.example import EXAMPLE
from app.export.hiding import hashed_answer, rule_data
from app.export.rules_data import all_rules_data, outline_data
from app.play import Playthrough, Progress, Saves
from app.world import Action, load_world, world_file
from app.world.alphabets import letter_tables
from app.world.answers import typed_answer, typed_answers
from app.world.normal_form import Rule, Spelling, normalise
from app.world.proof import Guide, walkthrough
from app.world.step import apply, attempt, offered
from app.world.travel import travel
from tests.export.support import in_reader, plain
from tests.support import ROOT, remarks_of
from tests.world.proof.generator import WorldMaker, built, random_state, random_world, write_picture
from tests.world.proof.test_hints import DOOR_WITH_TWO_LABELS, HEAD_2
from tests.worlds import write_world

TYPED_ANSWERS = json.loads((ROOT / "tests/world/typed_answers.json").read_text("utf-8"))
AWKWARD = [
    *"aIiİıßẞσςЕёйиÆœŁǆªéx一½²Ⅷ٤४９𝟡0159",
    *" \t\u00a0\u0085\u001c\ufeff\u200b\u0301\u0308\u0307\ufe0f\u05b0\u0640\u064e\u0627\u0654",
    *".,,.--−/⁄=('’\"¿!。、_+😀\u066b",
    *["1.000", "4.6.3", "9.20", "3,5", "-7", "1,000", "2.50", "1 1/2", "1e", "cm", "abc", "^(2)"],
    *"^⁻⁺₂º×·/*%#)ñüØネガヷ،ی\u2066",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_picture(tmp_path_factory.mktemp("generated"))


@pytest.fixture(scope="module")
def guided(folder):
    return [(world, Guide(world)) for world in (random_world(seed, folder) for seed in range(150))]


def case(world, guide, tries):
    return {"outline": outline_data(world), "rules": all_rules_data(world, guide), "tries": tries}


def some_states(world, random, count):
    """Return states that play comes to, and some that only an old save could hold."""
    states = []
    for state in (world.start, random_state(world, random), random_state(world, random)):
        for _ in range(count // 3):
            states.append(state)
            if rows := offered(world, state):
                state = apply(world, state, random.choice(rows))
    return states


def test_the_hash_is_sha_256():
    texts = ["é" * 3 + "a" * length for length in range(140)]
    assert in_reader("sha256", texts) == [hashlib.sha256(t.encode()).hexdigest() for t in texts]


@pytest.mark.parametrize("spelling", Spelling)
def test_the_shared_table_of_typed_answers(spelling):
    cases = []
    for each in TYPED_ANSWERS:
        answer = typed_answer([each["answer"]], spelling, each.get("language", "en"))
        cases.append((hashed_answer(answer, "salt"), each["guess"]))
    assert in_reader("accepts", cases) == [spelling in each["opens"] for each in TYPED_ANSWERS]


def test_an_answer_of_several_fields():
    answer = hashed_answer(typed_answers([["east"], ["west", "W"]], Spelling.LENIENT), "salt")
    guesses = ["East\nw", "east\nwest", "west\neast", "east", "east\nwest\n"]
    assert in_reader("accepts", [(answer, each) for each in guesses]) == [True] * 2 + [False] * 3


def test_awkward_guesses_are_spelt_alike():
    random = Random(1)
    cases = [
        ("".join(random.choices(AWKWARD, k=random.randint(1, 7))), rule)
        for spelling in Spelling
        for rule in (
            Rule(spelling, thousands=","),
            Rule(spelling, letter_tables("es")[0], ".", "'-."),
            Rule(spelling, letter_tables("de")[1], "", "()-", is_formula=True, is_list=True),
        )
        for _ in range(1500)
    ]
    results = in_reader("normalise", [(guess, rule_data(rule)) for guess, rule in cases])
    for each, spelt in zip(cases, results, strict=True):
        assert spelt == normalise(*each), each


def test_any_entry_for_the_examples_puzzles_is_judged_and_worded_alike():
    random, cases = Random(7), []
    for puzzle in load_world(world_file(EXAMPLE)).puzzles.values():
        answer = puzzle.answer
        values = [*answer.option_texts, "", "a b", "constructor"]
        codes = ["\n".join(random.choices(values, k=random.randint(1, 5))) for _ in range(20)]
        cases += [(answer, code) for code in [answer.example, *codes]]
    either = replace(typed_answers([["1", "2"]] * 2, Spelling.EXACT), bank=("1", "2"))
    cases += [(either, "2\n1"), (either, "1\n1")]
    hashed = [(hashed_answer(answer, "salt"), code) for answer, code in cases]
    assert in_reader("accepts", hashed) == [answer.accepts(code) for answer, code in cases]
    assert in_reader("readable", hashed) == [answer.readable(code) for answer, code in cases]


def test_every_action_leads_where_step_does(guided):
    random, cases, expected = Random(2), [], []
    for world, guide in guided:
        tries = []
        for state in some_states(world, random, 12):
            for row in [*world.rows_in(state.scene), random.choice(world.rows)]:
                right = row.right_action()
                spoilt = {"code": "1", "item": random.choice(["a", "b", "c", ""]), "score": 0}
                wrong = replace(right, **dict([random.choice([*spoilt.items()])]))
                tries += [(state, right), (state, wrong)]
            tries.append((state, Action("restart")))
        cases.append(case(world, guide, [(plain(state), asdict(act)) for state, act in tries]))
        expected.append([(state, attempt(world, state, action)) for state, action in tries])

    results = in_reader("step", cases)
    for (world, _), outcomes, reads in zip(guided, expected, results, strict=True):
        remarks = remarks_of(world)
        for (state, outcome), read in zip(outcomes, reads, strict=True):
            wanted = [plain(outcome.state), outcome.succeeded, outcome.state.remark]
            assert (read and [*read[:2], remarks.get(read[2], "")]) == (
                None if outcome.state is state else wanted
            )


def assert_same_hints(asked):
    """`asked` has each world with its guide, and the arguments of each hint to compare."""
    asked = [
        (world, guide, [each for each in tries if each[0].scene not in world.endings])
        for world, guide, tries in asked
    ]
    cases = [case(*each[:2], [(plain(state), *rest) for state, *rest in each[2]]) for each in asked]
    for (_, guide, tries), hints in zip(asked, in_reader("hint", cases), strict=True):
        assert hints == [list(asdict(guide.hint(*each)).values()) for each in tries]


def test_hints_in_generated_worlds(guided):
    random = Random(3)
    histories = [([], False), (["out"], False), (["out"], True)]
    assert_same_hints(
        (
            world,
            guide,
            [(state, *random.choice(histories)) for state in some_states(world, random, 24)],
        )
        for world, guide in guided
    )


@pytest.mark.parametrize("folder", [None, EXAMPLE], ids=["hotel", "example"])
def test_hints_on_the_way_through_a_real_world(folder):
    world = replace(load_world(world_file(folder)), hints="full")
    states = [world.start]
    for click in walkthrough(world):
        states.append(apply(world, states[-1], click.row))
    states += some_states(world, Random(4), 60)
    states += [replace(world.start, flags=frozenset([it])) for it in world.solved_flags.values()]
    seen = [[], sorted(world.endings)[:1], sorted(world.endings)[1:]]
    tries = [(state, seen[number % 3]) for number, state in enumerate(states)]
    assert_same_hints([(world, Guide(world), tries)])


def test_hints_name_the_label_that_the_page_shows(tmp_path):
    world = load_world(write_world(tmp_path, DOOR_WITH_TWO_LABELS, HEAD_2))
    states = [world.start, replace(world.start, flags=world.start.flags | {"rattled"})]
    assert_same_hints([(world, Guide(world), [(state, []) for state in states])])


def test_travel_in_generated_tours(folder):
    random, cases, expected = Random(5), [], []
    for seed in range(100):
        data = WorldMaker(seed).data()
        world = built(
            {**data, "closeups": data["closeups"] | data["endings"], "endings": {}}, folder
        )
        tries = [(state, to) for state in some_states(world, random, 6) for to in world.scenes]
        cases.append(case(world, Guide(world), [(plain(state), to) for state, to in tries]))
        expected.append([(found := travel(world, *each)) and plain(found) for each in tries])
    assert in_reader("travel", cases) == expected


def test_a_save_has_one_shape_and_keeps_what_the_server_would_after_an_edit(guided):
    random, cases, expected = Random(6), [], []
    for (old, _), (new, _) in pairwise(guided):
        progress = Progress(old.endings, has_won=True, seed=100, started=200, ended=3, hints=4)
        progress = progress._replace(hint_level=1, reply="a/b/1", notebook=("A note",))
        saves = [Saves(old).dump(Playthrough(it, progress)) for it in some_states(old, random, 9)]
        for world in (old, new):
            cases.append({"outline": outline_data(world), "tries": saves})
            expected.append([Saves(world).dump(Saves(world).load(save)) for save in saves])
    assert [[game["save"] for game in each] for each in in_reader("restore", cases)] == expected


def test_a_save_of_the_wrong_shape_harms_nothing(guided):
    world = next(world for world, _ in guided if world.values)
    ours = Saves(world).dump(Playthrough(world.start))
    foreign = [None, 7, "", [], {}, {**ours, "world": "other"}, {**ours, "format": 4}]
    keys = ("location", "view", "closeup", "values", "endings", "progress")
    spoilt = [
        save | dict.fromkeys(keys, odd)
        for save in (ours, {"world": world.id, "flags": sorted(world.start.flags)})
        for odd in (None, 3, [], {"n": ""})
    ]
    [games] = in_reader("restore", [{"outline": outline_data(world), "tries": foreign + spoilt}])
    states = [game and game["state"] for game in games]
    assert states == [None] * len(foreign) + [plain(world.start)] * len(spoilt)
