"""Walkthroughs for a world's author, which include the answers."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from app.games import GAMES
from app.language import ENGLISH
from app.world.code_marks import as_written
from app.world.model import World
from app.world.proof.hints import instruction
from app.world.proof.planner import Planner
from app.world.proof.policy import Policy
from app.world.proof.solve import make_policy
from app.world.prose import plain_text
from app.world.puzzles.cut_picture import PuzzleOfPieces
from app.world.rules import Row
from app.world.step import apply
from app.world.untranslated import without_tags


class Click(NamedTuple):
    scene: str  # where the player is
    row: Row
    words: str  # in English, with the answer if there is one


def walkthrough(
    world: World, ending: str = "", policy_of: Callable[[World], Policy | None] = make_policy
) -> list[Click]:
    """Follow the hints from the start to this ending, or to any. With no way, the list is empty."""
    policy = policy_of(world)
    if policy is None:
        return []
    planner = Planner(world, policy)
    endings = {ending} if ending else world.endings
    clicks, state = [], world.start
    while state.closeup not in endings and (advice := planner.advise(state, endings)):
        for row in advice.way:
            clicks.append(Click(state.scene, row, in_words(world, row)))
            state = apply(world, state, row)
    return clicks


def in_words(world: World, row: Row) -> str:
    return as_written(_in_words(world, row), world.codes)


def answers_by_draw(world: World) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Yield each puzzle whose words differ between games, with every question and its answer."""
    for name, puzzle in world.puzzles.items():
        if len(draws := puzzle.worded_draws) > 1:
            pairs = ((plain_text(it.question), it.answer.description) for it in draws)
            yield name, [(as_written(asked, world.codes), answer) for asked, answer in pairs]


def _in_words(world: World, row: Row) -> str:
    if row.answer and world.puzzles[row.puzzle].random_code:
        return f"answer “{row.label}” with the code that this game’s clues show"
    if row.answer and (count := len(world.puzzles[row.puzzle].worded_draws)) > 1:
        return f"answer “{row.label}”, which asks one of {count} questions"
    if row.answer and (puzzle := world.puzzles[row.puzzle]).kind == "typed" and not puzzle.question:
        return f"enter the code and choose “{row.label}” (code {row.answer.description})"
    if row.answer and isinstance(world.puzzles[row.puzzle], PuzzleOfPieces):
        return f"put the picture together for “{row.label}”"
    if row.answer:
        return f"answer “{row.label}” with {row.answer.description}"
    if row.game:
        return f"score {row.score} in {GAMES[row.game].title}"
    sentence = without_tags(instruction(world, ENGLISH, row))
    return sentence[0].lower() + sentence[1:].removesuffix(".")


def in_short(world: World, way: list[Row]) -> str:
    runs = ((words, len(list(run))) for words, run in groupby(in_words(world, row) for row in way))
    return ", ".join(words if times == 1 else f"{words} ×{times}" for words, times in runs)
