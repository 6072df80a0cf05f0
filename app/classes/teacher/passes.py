"""Waived puzzles and accepted answers.

Neither changes a rule. The right answer takes the place of the one that a pupil gave, and the turn
is then an ordinary one, which the proof covers.
"""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum

from app.classes.model import LiveClass, Summary, Team
from app.play import Edition, Playthrough
from app.play.turns import Act, AskHelp, Turn
from app.world import Action, State, World
from app.world.answers import FIELD_SEPARATOR, Accepted, AcceptedNumber, codes_of_questions
from app.world.model import Puzzle
from app.world.puzzles.choice import Choice
from app.world.puzzles.quiz import Quiz
from app.world.rules import Row
from app.world.step import offered


class Pass(StrEnum):
    WAIVED = "waived"
    ACCEPTED = "accepted"


Passes = Mapping[str, str]  # a Pass, by puzzle


def passes_of(team: Team) -> Passes:
    return passes_in(team.summary)


def passes_in(summary: Summary) -> Passes:
    passes: Passes = summary.extra.get("passes", {})
    return passes


def unopened_of(team: Team) -> Passes:
    """Return each puzzle that an accepted answer has yet to open, with its earlier Pass or ""."""
    unopened: Passes = team.summary.extra.get("unopened", {})
    return unopened


def without(passes: Passes, puzzle: str) -> Passes:
    return {name: how for name, how in passes.items() if name != puzzle}


def accepted_in(live: LiveClass) -> Sequence[str]:
    """Return the key of each answer that the teacher has accepted."""
    keys: Sequence[str] = live.extra.get("accepted", ())
    return keys


def passed(
    edition: Edition, before: Playthrough, turn: Turn, passes: Passes, accepted: Collection[str]
) -> tuple[Turn, str]:
    """Return the turn to take, and the Pass by which it has the right answer, or "" for none."""
    if isinstance(turn, AskHelp):
        turn = _opening_instead(turn, open_passes(edition.world, before.state, passes))
    if not isinstance(turn, Act):
        return turn, ""
    world, seed, action = edition.world, before.progress.seed, turn.action
    rows = (it for it in offered(world, before.state) if it.answer and it.action == action.name)
    if (row := next((it for it in rows if it.item == action.item), None)) is None:
        return turn, ""
    answer = world.puzzles[row.puzzle].drawn(seed).answer
    how = passes.get(row.puzzle, "")
    # A waived puzzle stays waived, even if a pupil who was typing then sends the right answer.
    if not how and not answer.accepts(action.code):
        how = Pass.ACCEPTED if answer_key(world, row.puzzle, seed, action.code) in accepted else ""
    return (replace(turn, action=replace(action, code=answer.example)) if how else turn), how


def _opening_instead(turn: AskHelp, rows: Sequence[Row]) -> Turn:
    """Help with a puzzle that needs no answer would cost a hint and its points, for nothing."""
    row = next((it for it in rows if it.action == turn.action), None)
    return Act(Action(row.action, item=row.item), turn.scene) if row else turn


def open_passes(world: World, state: State, passes: Passes) -> list[Row]:
    """Return the puzzles in front of a pupil that need no answer."""
    return [row for row in offered(world, state) if row.answer and row.puzzle in passes]


def answer_key(world: World, name: str, seed: int, code: str) -> str:
    """Name an answer to one draw of a puzzle. The order of the options makes no difference."""
    words = comparable(world.puzzles[name].drawn(seed), code)
    text = f"{draw_key(world, name, seed)}\n{words}"
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]


def draw_key(world: World, name: str, seed: int) -> str:
    """Return a text that two games share if they ask the same question, with the same answer."""
    puzzle = world.puzzles[name].drawn(seed)
    return "\n".join([name, puzzle.question, comparable(puzzle, puzzle.answer.example)])


def comparable(puzzle: Puzzle, code: str) -> str:
    """Put an answer into words that are equal for those that the puzzle would judge alike."""
    answer = puzzle.answer
    if isinstance(puzzle, Quiz):
        asked = zip(puzzle.questions, codes_of_questions(code), strict=False)
        return "\n".join(comparable(each, own) for each, own in asked)
    if isinstance(puzzle, Choice):
        return "\n".join(sorted(answer.readable(token) for token in code.split()))
    if answer.field_labels and answer.option_texts:
        picked = zip(answer.field_labels, re.split("[\n ]", code), strict=False)
        return "\n".join(sorted(f"{it}: {answer.option_texts.get(own)}" for it, own in picked))
    if answer.option_texts:
        return " ".join(answer.readable(code).split())
    guesses = code.split(FIELD_SEPARATOR, len(answer.parts) - 1)
    fields = zip(answer.parts, guesses, strict=False)
    return "\n".join(max(part, key=_articles).form_of(guess) for part, guess in fields)


def _articles(accepted: Accepted | AcceptedNumber) -> int:
    """Count the articles that may be left out, which only one of an answer's forms allows."""
    return len(accepted.rule.articles) if isinstance(accepted, Accepted) else 0
