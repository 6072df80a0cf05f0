"""Find the puzzles that a player can leave unsolved, and still reach an ending."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from oxidd.util import DDMemoryError

from app.world.model import World
from app.world.proof.diagrams import TooLargeError
from app.world.proof.facts import always_before
from app.world.proof.flow import Flow
from app.world.proof.solve import LIMITS, can_be_won


def skippable_puzzles(world: World, is_wanted: Callable[[], bool] = lambda: True) -> list[str]:
    """Name each puzzle without which the game can be won, by a player who guesses no answer.

    Past the proof's limits, or once it is no longer wanted, this names those found so far.
    """
    deadline = time.thread_time() + LIMITS.seconds
    skippable: set[str] = set()
    doubtful = _not_plainly_needed(world)
    groups = [doubtful] if doubtful else []
    with suppress(TooLargeError, DDMemoryError):
        # One search clears a whole group, so a group is halved only when it holds a needed one.
        while groups and is_wanted():
            group = groups.pop()
            rows = tuple(row for row in world.rows if row.puzzle not in group)
            limits = LIMITS._replace(seconds=deadline - time.thread_time())
            if can_be_won(Flow(replace(world, rows=rows)), limits):
                skippable.update(group)
            elif half := len(group) // 2:
                groups += group[:half], group[half:]
    return [name for name in doubtful if name in skippable]


def _not_plainly_needed(world: World) -> list[str]:
    """List the puzzles, but for those that the rows alone show to lie on every way to an ending."""
    # Only an answer has to wait for its clues.
    rows = tuple(row if row.answer else replace(row, clues=frozenset()) for row in world.rows)
    flow = Flow(replace(world, rows=rows))
    marks = {index: frozenset([row.puzzle]) for index, row in flow.rows.items() if row.puzzle}
    ways = [
        earlier | marks.get(index, frozenset())
        for index, earlier in always_before(flow, marks, with_clues=True).items()
        if flow.rows[index].go in world.endings
    ]
    names = dict.fromkeys(row.puzzle for row in rows if row.puzzle)
    return [name for name in names if any(name not in way for way in ways)]
