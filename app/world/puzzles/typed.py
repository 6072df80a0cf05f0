"""A puzzle that is answered by typing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from app.world.alphabets import articles_of, thousands_mark
from app.world.answers import (
    Accepted,
    AcceptedNumber,
    Answer,
    ExpectedMistake,
    Verdict,
    typed_answer,
    typed_answers,
)
from app.world.model import Puzzle
from app.world.near_misses import near_miss
from app.world.normal_form import Spelling
from app.world.puzzles.base import PuzzleTable
from app.world.puzzles.draw_keys import RandomCodeKeys
from app.world.puzzles.keys import Texts
from app.world.reading.keys import Boolean, Line
from app.world.reading.table import Reading, Table

LONG_WORD = re.compile(r"[^\W\d_]{4,}")
MAX_ECHOES = 100  # texts that pair an accepted answer with a word of its question


@dataclass(frozen=True)
class Typed(Puzzle):
    kind = "typed"

    accepted: tuple[str, ...]
    unit: str = ""  # shown beside the field
    placeholder: str = ""

    @property
    def is_number(self) -> bool:
        """Whether a phone may offer digits alone."""
        return all(text.isdecimal() for text in self.accepted)

    @property
    def is_one_field(self) -> bool:
        return True


class SpellingKeys(Table):
    exact = Boolean("Exact spelling", "Capitals, accents, spaces and punctuation all count.")

    def answer_of(self, *fields: Sequence[str]) -> Answer:
        """Make the answer of these fields, each of which takes any of its own texts."""
        spelling = Spelling.EXACT if self.exact else Spelling.LENIENT
        return typed_answers(fields, spelling, self.reading.translations.tag)

    def digit_slips(self, fields: Sequence[Sequence[str]]) -> tuple[ExpectedMistake, ...]:
        """Where wrong tries cost, forgive words in a field that takes only digits."""
        if not self.reading.wrong_tries_cost:
            return ()
        words, zero = self.reading.translations, Fraction(0)
        thousands = thousands_mark(words.tag)
        no_number = AcceptedNumber(zero, zero, frozenset(), False, thousands, Verdict.NOT_A_NUMBER)
        reply = words.gettext("Write the number in digits.")
        return tuple(
            ExpectedMistake((no_number,), reply, is_slip=True, field=number)
            for number, texts in enumerate(fields, start=1)
            if all(text.isdecimal() for text in texts)
        )


class TypedTable(RandomCodeKeys, SpellingKeys, PuzzleTable):
    makes = Typed
    label = "Typed answer"
    meaning = "The player types a word, a number or a phrase."

    answer = Texts(
        "Accepted answers",
        "Any one of these is right. Give each a line of its own.",
        required='"1953"',
    )
    unit = Line("Words beside the field", "Such as a unit. Players need not type them.")
    placeholder = Line("Text in the empty field", "Such as: one word.")

    def build(self, name: str) -> Typed:
        # A player may type the unit, although it is shown.
        with_unit = [f"{text} {self.unit}" for text in self.answer if self.unit]
        answer = self.answer_of([*self.answer, *with_unit])
        if not self.random_code:
            slips = (
                *self.digit_slips([self.answer]),
                *self._spelling_slips(answer),
                *self._echo_slips(),
            )
            answer = replace(answer, mistakes=slips)
        return Typed(name, self.question, answer, self.answer, self.unit, self.placeholder)

    def _spelling_slips(self, answer: Answer) -> tuple[ExpectedMistake, ...]:
        if not self.reading.wrong_tries_cost:
            return ()
        rights = [each for each in answer.parts[0] if isinstance(each, Accepted)]
        found = (
            near_miss(text, it.rule) for text in self.answer for it in rights if it.matches(text)
        )
        near = tuple(dict.fromkeys(filter(None, found)))
        reply = self.reading.translations.gettext("Nearly: check your spelling.")
        return (ExpectedMistake(near, reply, is_slip=True),) if near else ()

    def _echo_slips(self) -> tuple[ExpectedMistake, ...]:
        """Forgive "the river Nile" for "Which river…?". It is not accepted, as it may hedge."""
        if not self.reading.wrong_tries_cost or self.exact:
            return ()
        words = dict.fromkeys(LONG_WORD.findall(self.question.lower()))
        texts = [self._without_article(it) for it in self.answer if LONG_WORD.search(it)]
        pairs = ((word, text) for word in words for text in texts)
        echoes = [" ".join(each) for pair in pairs for each in (pair, pair[::-1])][:MAX_ECHOES]
        if not echoes:
            return ()
        reply = self.reading.translations.gettext("Nearly: leave out the words of the question.")
        return (ExpectedMistake(self.answer_of(echoes).parts[0], reply, is_slip=True),)

    def _without_article(self, text: str) -> str:
        first, _, rest = text.partition(" ")
        is_article = first.lower() in articles_of(self.reading.translations.tag)
        return rest if rest and is_article else text


def code_puzzle(name: str, code: str, reading: Reading) -> Typed:
    """Make the puzzle that a hotspot's `code` is short for."""
    spelling = Spelling.ACCENTED if reading.format == 1 else Spelling.LENIENT
    return Typed(name, "", typed_answer([code], spelling, reading.translations.tag), (code,))
