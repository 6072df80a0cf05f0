"""The keys with which a puzzle teaches: replies to wrong answers, hints and an explanation."""

from collections.abc import Mapping
from dataclasses import replace

from app.world.answers import Accepted, AcceptedNumber, Answer, ExpectedMistake, typed_answer
from app.world.mistakes import guesses_in, is_right_answer
from app.world.names import plain_name
from app.world.normal_form import Spelling
from app.world.problems import MistakeError
from app.world.puzzles.keys import MAX_OPTIONS, short_text
from app.world.reading.file_keys import Prose
from app.world.reading.keys import NOTHING, as_table
from app.world.reading.table import Key, Table

MAX_HINTS = 50  # a save counts no more


class Hints(Key[tuple[str, ...]]):
    """A list of Markdown texts. A single one needs no brackets."""

    empty = ()

    def parse(self, table: Table, value: object) -> tuple[str, ...]:
        values = value if isinstance(value, list) else [value]
        return tuple(filter(None, (_prose(table, self.name, each) for each in values)))


class Replies(Key[Mapping[str, str]]):
    """A table from a wrong answer to a Markdown text."""

    empty = NOTHING

    def parse(self, table: Table, value: object) -> Mapping[str, str]:
        pairs = as_table(value).items()
        if len(pairs) > MAX_OPTIONS:
            raise MistakeError(f"There are {len(pairs)} replies.", f"Give at most {MAX_OPTIONS}.")
        return {short_text(self.name, it): _prose(table, self.name, text) for it, text in pairs}


class TeachingKeys(Table):
    hints = Hints("Hints", "Players ask for them one at a time, so put the gentlest first.")
    replies = Replies("Replies to wrong answers", "What to tell a player who makes that mistake.")
    explanation = Prose("Explanation", "Why the answer is right. It is shown once it is solved.")

    def with_teaching(self, answer: Answer) -> Answer:
        """The author's replies come before any that the kind itself has given the answer."""
        mistakes = []
        for text, reply in self.replies.items():
            mistake = ExpectedMistake(self.accepted_as(text, answer), reply, text=text)
            if is_right_answer(answer, mistake) or (
                not answer.option_texts and answer.accepts(text)
            ):
                message = "{text} is right, so its reply is never shown."
                self._warn(message, "Put those words in the explanation.", text)
            elif self._is_no_option(answer, mistake):
                message = "{text} is not one of the options, so its reply is never shown."
                self._warn(message, "Copy the option's text.", text)
            elif reply:
                mistakes.append(mistake)
        hints = (*self.hints, *answer.hints)
        if len(hints) > MAX_HINTS:
            self.complain("hints", f"There are {len(hints)} hints.", f"Give at most {MAX_HINTS}.")
        return replace(
            answer,
            mistakes=(*mistakes, *answer.mistakes),
            hints=hints,
            explanations=tuple(filter(None, (self.explanation, *answer.explanations))),
        )

    def accepted_as(self, text: str, answer: Answer) -> tuple[Accepted | AcceptedNumber, ...]:
        """Return what matches a wrong answer, as leniently as the right one is matched."""
        options = answer.option_texts.values()
        if text not in options:
            text = next((it for it in options if plain_name(it) == plain_name(text)), text)
        is_exact = text in options or self.written.get("exact") is True
        spelling = Spelling.EXACT if is_exact else Spelling.LENIENT
        return typed_answer([text], spelling, self.reading.translations.tag).parts[0]

    def _is_no_option(self, answer: Answer, mistake: ExpectedMistake) -> bool:
        """This can be told only where the whole answer is one option."""
        if answer.example not in answer.option_texts:
            return False
        guesses = (it for token in answer.option_texts for it in guesses_in(answer, token))
        return not any(each.matches(it) for it in guesses for each in mistake.accepted)

    def _warn(self, message: str, advice: str, text: str) -> None:
        self.reading.problems.warn((*self.key_path, "replies"), message, advice, text=text)


def _prose(table: Table, key: str, value: object) -> str:
    prose = Prose(key)
    prose.name = key
    return prose.parse(table, value)
