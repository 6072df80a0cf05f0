"""The hints that a teacher can send a team, from the gentlest to the plainest.

They are Markdown in the world's language, and none gives a whole answer away. A name that is not
translated has tags round it, by which the pupil's page marks it.
"""

from collections.abc import Iterator

from app.classes.teacher.ways import Step
from app.play.playthrough import Progress
from app.world import World
from app.world.model import Closeup, Puzzle
from app.world.proof.hints import instruction, quoted
from app.world.prose import as_markdown
from app.world.puzzles.choice import Choice
from app.world.puzzles.dials import Dials
from app.world.puzzles.order import Order
from app.world.puzzles.typed import Typed
from app.world.rules import Row

SHORTEST_TO_BEGIN = 3  # the first letter of a shorter answer would be most of it


def hints_for(world: World, step: Step, progress: Progress, knows_where: bool) -> Iterator[str]:
    """`knows_where` tells that the team has found the step, and so needs no directions."""
    row = step.row
    nudge = world.untranslated.tagged(row.nudge)
    if row.answer:
        puzzle = world.puzzles[row.puzzle].drawn(progress.seed)
        if not knows_where:
            yield as_markdown(_directions(world, step))
        yield from puzzle.answer.hints[progress.mark(row.puzzle).hints :]
        plain = [nudge, *_clues(world, row), *_parts_of_answer(world, puzzle)]
    else:
        plain = [nudge or _nudge(world, step), _directions(world, step)]
    yield from (as_markdown(text) for text in plain if text)


def _nudge(world: World, step: Step) -> str:
    if len(step.row.scenes) > 1:
        return ""
    place = quoted(world.views[step.state.view].title, world)
    return world.translations.gettext("There is more to do at “%(place)s”.", place=place)


def _directions(world: World, step: Step) -> str:
    sentence = instruction(world, world.translations, step.row)
    if len(step.row.scenes) > 1:
        return sentence
    place = quoted(world.scene(step.state).title, world)
    way = world.translations.gettext("Go to “%(place)s”.", place=place)
    return f"{way} {sentence}"


def _clues(world: World, puzzle: Row) -> Iterator[str]:
    shown = (world.scenes.get(row.go) for row in world.rows if row.effect.sets & puzzle.clues)
    for title in dict.fromkeys(each.title for each in shown if isinstance(each, Closeup)):
        yield world.translations.gettext("Look again at “%(it)s”.", it=quoted(title, world))


def _parts_of_answer(world: World, puzzle: Puzzle) -> Iterator[str]:
    """Most lists of questions come with no hints, so these are made from the answer."""
    words, answer = world.translations, puzzle.answer
    right = answer.example.split()
    if isinstance(puzzle, Choice):
        wrong = [each.text for each in puzzle.choices.options if each.token not in right]
        for text in wrong[:-1]:
            yield words.gettext("It is not “%(it)s”.", it=quoted(text, world))
    elif isinstance(puzzle, Order):
        first = quoted(answer.option_texts[right[0]], world)
        yield words.gettext("The answer begins with “%(it)s”.", it=first)
    elif answer.field_labels and answer.option_texts and len(right) >= SHORTEST_TO_BEGIN:
        one, other = answer.field_labels[0], answer.option_texts[right[0]]
        one, other = quoted(one, world), quoted(other, world)
        yield words.gettext("“%(one)s” goes with “%(other)s”.", one=one, other=other)
    elif isinstance(puzzle, Typed | Dials) and len(right[0]) >= SHORTEST_TO_BEGIN:
        yield words.gettext("The answer begins with “%(it)s”.", it=right[0][0])
