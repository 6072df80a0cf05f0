"""Several questions of any kinds, all of which must be right."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self, cast

from app.world.answers import END_OF_QUESTION, FIELD_SEPARATOR, Answer, codes_of_questions
from app.world.model import Puzzle
from app.world.puzzles.base import KINDS, PuzzleTable, malformed
from app.world.puzzles.choice import ChoiceTable
from app.world.puzzles.options import OptionsTable, find_text
from app.world.reading.file_keys import Prose
from app.world.reading.keys import Choice, TableList
from app.world.reading.table import Table

MAX_QUESTIONS = 20

# These concern a whole puzzle, or lay its controls over the scene's picture.
NOT_FOR_QUESTIONS = frozenset(
    {"draft", "graded", "pool", "numbers", "random_code", "opens_itself"}
    | {"parts", "area", "areas", "tray", "piece", "colour"}
)


@dataclass(frozen=True)
class Quiz(Puzzle):
    kind = "quiz"
    end_of_question = END_OF_QUESTION

    questions: tuple[Puzzle, ...]

    @property
    def is_large(self) -> bool:
        return True

    def entries(self, entered: Sequence[str]) -> list[list[str]]:
        """Divide the fields of a try among the questions."""
        codes = codes_of_questions(FIELD_SEPARATOR.join(entered)) + [""] * len(self.questions)
        return [code.split(FIELD_SEPARATOR) for code in codes[: len(self.questions)]]


class QuestionKinds(Mapping[str, type[PuzzleTable]]):
    """Every kind but the quiz, including those that enter KINDS after this module is read."""

    def __getitem__(self, kind: str) -> type[PuzzleTable]:
        return self._kinds()[kind]

    def __iter__(self) -> Iterator[str]:
        return iter(self._kinds())

    def __len__(self) -> int:
        return len(self._kinds())

    def _kinds(self) -> dict[str, type[PuzzleTable]]:
        return {kind: table for kind, table in KINDS.items() if kind != Quiz.kind}


class QuestionTable(Table):
    """One of a quiz's [[questions]]. It is read by a subclass of its kind's own table."""

    kind = Choice("Kind", "What the player has to do.", QuestionKinds(), default="choice")
    question = Prose("Question", "What the player is asked.")

    @classmethod
    def class_for(cls, data: Mapping[str, object]) -> type[Self]:
        table = PuzzleTable.class_for(data)
        kind: type = ChoiceTable if table in _NO_KIND else table
        return cast(type[Self], _as_question(kind))


class QuizTable(OptionsTable):
    makes = Quiz
    label = "Quiz"
    meaning = "The player answers several questions, each of its own kind."

    questions = TableList("Questions", "Asked one after another.", QuestionTable)

    def build(self, name: str) -> Quiz:
        if not 1 <= len(self.questions) <= MAX_QUESTIONS:
            message = f"This quiz has {len(self.questions)} questions."
            advice = f"Give from 1 to {MAX_QUESTIONS}, each under [[puzzles.NAME.questions]]."
            raise malformed(self, "questions", message, in_file=advice)
        questions = tuple(
            self._question(cast(PuzzleTable, table), f"{name}\n{number}")
            for number, table in enumerate(self.questions, start=1)
        )
        answers = tuple(each.answer for each in questions)
        shown = [text for it in answers for text in (*it.option_texts.values(), *it.field_labels)]
        for text in self.pictures:
            find_text(self, "pictures", text, shown)
        return Quiz(name, self.question, _answer_to_all(answers), questions)

    def _question(self, table: PuzzleTable, name: str) -> Puzzle:
        if isinstance(table, OptionsTable):
            table.pictures_of_quiz = self.pictures
        return table.completed(table.build(name))


_NO_KIND = (PuzzleTable, QuizTable)


@cache
def _as_question(kind: type[PuzzleTable]) -> type[Table]:
    table = cast(type[Table], type(f"Question{kind.__name__}", (QuestionTable, kind), {}))
    table.keys = {name: key for name, key in table.keys.items() if name not in NOT_FOR_QUESTIONS}
    return table


def numbered(number: int, text: str) -> str:
    return f"**{number}.** {text}"


def _answer_to_all(answers: tuple[Answer, ...]) -> Answer:
    """Join the questions' answers. Whatever one says to the player begins with its number."""
    listed = list(enumerate(answers, start=1))
    between = f"{FIELD_SEPARATOR}{END_OF_QUESTION}{FIELD_SEPARATOR}"
    return Answer(
        parts=(),
        example=between.join(each.example for each in answers),
        description="; ".join(f"{number}. {each.description}" for number, each in listed),
        questions=answers,
        mistakes=tuple(
            replace(mistake, reply=numbered(number, mistake.reply), question=number)
            for number, each in listed
            for mistake in each.mistakes
        ),
        hints=tuple(numbered(number, hint) for number, each in listed for hint in each.hints),
        explanations=tuple(
            numbered(number, text) for number, each in listed for text in each.explanations
        ),
    )
