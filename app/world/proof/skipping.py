"""Find the puzzles that a player can leave unsolved, and still reach an ending."""

from contextlib import suppress
from dataclasses import replace

from oxidd.util import DDMemoryError

from app.world.model import World
from app.world.proof.diagrams import TooLargeError
from app.world.proof.facts import always_before
from app.world.proof.flow import Flow
from app.world.proof.solve import flags_that_allow_a_win
from app.world.rules import Row


def skippable_puzzles(world: World) -> list[str]:
    """Name each puzzle without which the game can be won, by a player who guesses no answer.

    Each puzzle is given a flag that forbids it, so that one search answers for all of them.
    Past the proof's limits, none is named.
    """
    # A world's own flags are in lower case, so none can be the same as these.
    bans = {name: f"BAN {name}" for name in _not_plainly_needed(world)}

    def with_ban(row: Row) -> Row:
        return replace(row, when=replace(row.when, unless=row.when.unless | {bans[row.puzzle]}))

    if bans:
        rows = tuple(with_ban(row) if row.puzzle in bans else row for row in world.rows)
        with suppress(TooLargeError, DDMemoryError):
            harmless = flags_that_allow_a_win(Flow(replace(world, rows=rows)), bans.values())
            return [name for name, ban in bans.items() if ban in harmless]
    return []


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
