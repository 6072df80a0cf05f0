"""What a game's seed decides: which draw of each puzzle it asks, and each random code.

A draw changes a puzzle's words and its answer, and never a row's condition or effect, so one proof
covers them all. static/js/export/reader/draws.js picks in the same way.
"""

import hashlib
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, TypeVar

from app.world.answers import Accepted, Answer
from app.world.normal_form import normalise

T = TypeVar("T")

NO_SEED = 0  # picks the first draw of every puzzle


def pick(seed: int, subject: str, count: int) -> int:
    """Pick a number below `count`. Picks for different subjects are independent."""
    digest = hashlib.sha256(f"{seed}\n{subject}".encode()).hexdigest()
    return int(digest[:12], 16) % count


@dataclass(frozen=True)
class PoolQuestion(Generic[T]):
    first: T  # its first draw
    build: Callable[[], list[T]]  # returns all of them
    reworded: Callable[[], list[T]] = list  # returns those to which numbers give other words


class Draws(Generic[T]):
    """Every form that a puzzle can take. They are built when they are first needed."""

    def __init__(self, name: str, questions: Sequence[PoolQuestion[T]]) -> None:
        self.questions = questions
        self.name = name

    @cached_property
    def by_question(self) -> list[list[T]]:
        """For each question of the pool: its sets of numbers, or else its orders of options."""
        return [each.build() for each in self.questions]

    @cached_property
    def all(self) -> list[T]:
        return [each for question in self.by_question for each in question]

    def worded(self) -> list[T]:
        """Return the draws that differ in more than their order of options."""
        return [each for it in self.questions for each in (it.first, *it.reworded())]

    def seed_for(self, turn: int) -> int:
        """Return a seed for showing the draws in turn, going round the pool's questions first."""
        later, question = divmod(turn, len(self.questions))
        before = sum(map(len, self.by_question[:question]))
        wanted = before + later % len(self.by_question[question])
        return next(seed for seed in itertools.count(1) if self.index(seed) == wanted)

    def index(self, seed: int) -> int:
        """Return where a game's draw is in `all`. Each question of the pool is equally likely."""
        if seed == NO_SEED:
            return 0
        counts = [len(each) for each in self.by_question]
        question = pick(seed, f"{self.name}\nquestion", len(counts))
        return sum(counts[:question]) + pick(seed, f"{self.name}\ndraw", counts[question])


@dataclass(frozen=True)
class RandomCode:
    """A code that is made from the seed. There are too many to list, as draws are."""

    puzzle: str
    length: int
    faces: tuple[str, ...]  # what each character can be, as a clue shows it
    tokens: tuple[str, ...]  # what a form sends for each face
    marks: str  # what stands in the world's texts for the whole code, then for each character

    @property
    def separator(self) -> str:
        """What a form sends between two tokens: nothing, if the code can be typed."""
        return "" if self.tokens == self.faces else " "

    def positions(self, seed: int) -> list[int]:
        """Return the face of each character. Dials start at the first, so not all are that."""
        count = len(self.faces)
        found = [pick(seed, f"{self.puzzle}\ncode {at}", count) for at in range(self.length)]
        return found if any(found) else [*found[1:], 1]

    def texts(self, seed: int) -> list[str]:
        """Return what each of the marks stands for in a game."""
        shown = [self.faces[each] for each in self.positions(seed)]
        return [self.joined(shown), *shown]

    def joined(self, shown: Sequence[str]) -> str:
        return (", " if any(len(face) > 1 for face in self.faces) else "").join(shown)

    def answer(self, like: Answer, seed: int) -> Answer:
        """Return a game's answer, which is judged by the rule of the puzzle's own."""
        code = self.separator.join(self.tokens[each] for each in self.positions(seed))
        text = like.parts[0][0]
        assert isinstance(text, Accepted), "a code is marked as text"
        parts = ((Accepted(normalise(code, text.rule), text.rule),),)
        return replace(like, parts=parts, example=code, description=self.marks[0])
