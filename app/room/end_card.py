"""The card at an ending: how the game went, and what is left to find.

static/js/export/reader/cards.js follows this.
"""

from collections import defaultdict

from app.play import Edition, Playthrough
from app.play.marks import grade, graded_marks
from app.play.sights import CLOSEUP, KINDS, PLACE, Sights, sight
from app.room.parts import Parts, assemble, prerender, slot_html
from app.world import State, World
from app.world.rules import Condition

ENDING = "ENDING"


def render_end_card(world: World) -> Parts:
    totals = {kind: len(names) for kind, names in Sights(world).of_kind.items()}
    return prerender("room/end_card.html", totals=totals, unfinished=_unfinished(world))


def end_card_html(parts: Parts, edition: Edition, playthrough: Playthrough, now: int) -> str:
    state, progress = playthrough
    marks = graded_marks(edition.world, state, progress.marks)
    gaps = {
        "clock": slot_html("clock", progress.seconds_taken(now)),
        "hints": progress.hints,
        "wrong-tries": progress.wrong_tries,
        "grade": grade(marks) if marks else "",
        ENDING: len(progress.endings | {state.scene}),
        **{kind: len(progress.seen.intersection(edition.sights.of_kind[kind])) for kind in KINDS},
    }
    names = progress.seen | {sight(ENDING, name) for name in (*progress.endings, state.scene)}
    return assemble(parts, State(state.view, names), lambda gap: str(gaps[gap]))


def _unfinished(world: World) -> dict[str, Condition]:
    """Return, by location, the condition that it was visited but one of its close-ups was missed.

    The card names only these places, and so gives away nothing that the player has not seen.
    """
    closeups = defaultdict(set)
    for row in world.rows:
        view = world.views.get(min(row.scenes)) if len(row.scenes) == 1 else None
        is_closeup = row.go in world.scenes and row.go not in world.views
        if view and is_closeup and row.go not in world.endings:
            closeups[view.location].add(sight(CLOSEUP, row.go))
    return {
        name: Condition(frozenset([sight(PLACE, name)]), excludes=(Condition(frozenset(own)),))
        for name, own in closeups.items()
    }
