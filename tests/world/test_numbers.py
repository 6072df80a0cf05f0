"""The kind `number`. Python and an export's reader are held to one table of cases."""

import json
from fractions import Fraction
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from app.export.hiding import hashed_answer
from app.world.answers import Answer, Verdict
from app.world.mistakes import mistake_number
from app.world.numbers import read_measurement, read_quantity, write_number
from app.world.problems import Problems
from app.world.puzzles.number import NumberTable
from app.world.reading.table import Reading
from app.world.units import PREFIXES, SYMBOLS
from tests.export.support import in_reader

CASES = json.loads(Path(__file__).with_name("number_answers.json").read_text("utf-8"))


def number(keys, language="en"):
    reading = Reading(Problems(Path()), translations=SimpleNamespace(tag=language, gettext=str))
    return NumberTable({"kind": "number", **keys}, ("puzzles", "it"), reading).puzzle("it")


def guesses_of(case):
    return {guess: verdict for verdict in Verdict for guess in case.get(verdict, ())}


@pytest.mark.parametrize("case", CASES, ids=lambda case: str(case["keys"]["answer"]))
def test_the_shared_table(case):
    answer = number(case["keys"], case.get("language", "en")).answer
    ((accepted,),) = answer.parts
    assert {guess: accepted.judge(guess) for guess in guesses_of(case)} == guesses_of(case)
    assert answer.accepts(answer.example)


def test_the_reader_gives_the_same_verdicts():
    random, tries = Random(1), []
    pieces = [*"0123456789.,,/ -e^x·'()m²⁻¼%$°٫", "10", "000", "s", "kg", "\u200b", "😀", " per "]
    for case in CASES:
        puzzle = number(case["keys"], case.get("language", "en"))
        guesses = [*guesses_of(case)]
        for guess in random.choices(guesses, k=100):
            at = random.randint(0, len(guess))
            guesses.append(guess[:at] + random.choice(pieces) + guess[at + random.randint(0, 1) :])
        answers = [
            puzzle.answer,
            *(Answer((it.accepted,), "", "") for it in puzzle.answer.mistakes),
        ]
        tries += [(answer, guess) for answer in answers for guess in guesses]
    for name, symbol in SYMBOLS.items():
        for prefix, letter in [("", ""), *PREFIXES.items()]:
            answer = number({"answer": 1, "unit": letter + symbol}).answer
            tries.append((answer, f"1 {prefix}{name}"))
    verdicts = in_reader("accepts", [(hashed_answer(it, "salt"), guess) for it, guess in tries])
    for (answer, guess), verdict in zip(tries, verdicts, strict=True):
        assert verdict == answer.accepts(guess), (answer, guess)


@pytest.mark.parametrize("tolerance", [0, 0.5, "2%"])
def test_an_export_holds_neither_the_number_nor_its_bounds_nor_its_unit(tolerance):
    answer = number({"answer": 7351, "tolerance": tolerance, "unit": "kPa"}).answer
    ((accepted,),) = answer.parts
    exported = json.dumps(hashed_answer(answer, "salt"))
    for secret in (7351, accepted.low.numerator, accepted.high.numerator, "kPa"):
        assert f'"{secret}"' not in exported


@pytest.mark.parametrize(
    ("guess", "reply"),
    [
        ("1/2 m", "Half."),
        ("0.52", "Half."),
        ("100 cm", "In metres."),
        ("No idea", "Guess."),
        ("100 m", None),
        ("1 kg", "That is not the unit that is asked for."),
        ("1", "Type the unit too."),
        ("one", "That is not a number. Type one such as 12, 0.5 or 1/4."),
    ],
)
def test_a_wrong_guess_gets_the_reply_that_fits(guess, reply):
    replies = {"0.5": "Half.", "100 cm": "In metres.", "no idea": "Guess."}
    keys = {"answer": 1, "tolerance": 0.05, "unit": "m", "unit_required": True, "replies": replies}
    answer = number(keys).answer
    assert [None, *(it.reply for it in answer.mistakes)][mistake_number(answer, guess)] == reply


def test_only_a_wrong_unit_costs_a_try():
    mistakes = number({"answer": 1, "unit": "m", "unit_required": True}).answer.mistakes
    assert [it.accepted[0].verdict for it in mistakes if not it.is_slip] == [Verdict.WRONG_UNIT]


def test_long_input_is_no_number():
    assert read_quantity("1" * 100, ",")
    assert not read_quantity("1" * 101, ",")


@pytest.mark.parametrize(
    ("cell", "parts"),
    [
        ("9.8 m/s²", ("9.8", "", "m/s²")),
        ("12 ± 0.5 cm", ("12", "0.5", "cm")),
        ("(12 +/- 0.5) cm", ("12", "0.5", "cm")),
        ("12 cm ± 2%", ("12", "2%", "cm")),
        ("3 × 10⁸ m s^-1", ("3 × 10⁸", "", "m s⁻¹")),
        ("$4.50", ("4.50", "", "$")),
        ("1/4", ("1/4", "", "")),
        ("100 °C", ("100", "", "°C")),
        *(
            (it, None)
            for it in ["3 little pigs", "1920s", "2nd", "3D", "9:20", "1 m ± 2 cm", "H2O"]
        ),
    ],
)
def test_a_cell_is_split_into_the_keys_of_a_number(cell, parts):
    found = read_measurement(cell, "en")
    assert (found and found[1:]) == parts


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("value", ["1/3", "3.142", "-1e-30", "6.022e23", "1200", "0", 10**40 + 1])
def test_a_number_is_read_as_it_is_written(value, language):
    written = write_number(Fraction(value), language)
    assert read_measurement(written, language).value == Fraction(value)


@pytest.mark.parametrize(
    ("written", "language", "shown"), [("£3.60", "en", "£3.60"), ("3,60 €", "de", "3,60 €")]
)
def test_a_price_is_shown_as_its_language_writes_it(written, language, shown):
    assert number({"answer": written}, language).answer.description == shown


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("£2.50", "2.50 pounds"),
        ("12 cm²", "12 square centimetres"),
        ("8 m3", "8 metres cubed"),
        ("9.8 m/s²", "9.8 metres per second squared"),
        ("100 °C", "100C"),
        ("100 °C", "100 degrees"),
    ],
)
def test_a_unit_may_be_given_in_words(written, said):
    answer = number({"answer": written}).answer
    assert answer.accepts(said)
    assert not answer.accepts(f"{said} squared")
