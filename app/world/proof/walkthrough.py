"""Walkthroughs for a world's author, which include the answers."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from app.games import GAMES
from app.language import ENGLISH, Translations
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
    """Return a step as part of an English sentence."""
    sentence = as_sentence(world, ENGLISH, row)
    return sentence[0].lower() + sentence[1:].removesuffix(".")


def as_sentence(world: World, words: Translations, row: Row, times: int = 1) -> str:
    """Say how to take a row, with its answer. A move may be made several times."""
    if row.answer:
        sentence = _answering(world, words, row, row.answer.description)
    elif row.game:
        game = words.gettext(GAMES[row.game].title)
        sentence = words.gettext("Score %(score)s in %(game)s.", score=row.score, game=game)
    else:
        sentence = without_tags(instruction(world, words, row, times))
    return as_written(sentence, world.codes)


def answers_by_draw(world: World) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Yield each puzzle whose words differ between games, with every question and its answer."""
    for name, puzzle in world.puzzles.items():
        if len(draws := puzzle.worded_draws) > 1:
            pairs = ((plain_text(it.question), it.answer.description) for it in draws)
            yield name, [(as_written(asked, world.codes), answer) for asked, answer in pairs]


def _answering(world: World, words: Translations, row: Row, answer: str) -> str:
    puzzle, label = world.puzzles[row.puzzle], row.label
    if puzzle.random_code:
        return words.gettext(
            "Answer “%(label)s” with the code that this game’s clues show.", label=label
        )
    if (count := len(puzzle.worded_draws)) > 1:
        return words.gettext(
            "Answer “%(label)s”, which asks one of %(count)s questions.", label=label, count=count
        )
    if puzzle.kind == "typed" and not puzzle.question:
        return words.gettext(
            "Enter the code and choose “%(label)s” (code %(answer)s).", label=label, answer=answer
        )
    if isinstance(puzzle, PuzzleOfPieces):
        return words.gettext("Put the picture together for “%(label)s”.", label=label)
    return words.gettext("Answer “%(label)s” with %(answer)s.", label=label, answer=answer)


def in_short(world: World, way: list[Row]) -> str:
    runs = ((words, len(list(run))) for words, run in groupby(in_words(world, row) for row in way))
    return ", ".join(words if times == 1 else f"{words} ×{times}" for words, times in runs)
