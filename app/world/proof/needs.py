"""Which puzzle needs which, for a chart."""

from typing import NamedTuple

from app.world.model import World
from app.world.names import Place
from app.world.proof.facts import always_before
from app.world.proof.flow import Flow
from app.world.rules import Row


class Task(NamedTuple):
    row: Row
    needs: tuple[Place, ...]  # the tasks that come straight before it on every way there


def puzzle_needs(world: World) -> dict[Place, Task]:
    """List the puzzles, uses of items, rewards and ways into an ending, by their place in the file.

    Each comes after those that it needs, for themselves or for its clues. Where either of two
    tasks will do, neither is needed. A task that the player cannot come to is left out.
    """
    flow = Flow(world)
    marks = {
        index: frozenset([row.place])
        for index, row in flow.rows.items()
        if row.answer or row.item or row.game or row.go in world.endings
    }
    rows: dict[Place, Row] = {}
    earlier: dict[Place, frozenset[Place]] = {}
    for index, places in always_before(flow, marks, with_clues=True).items():
        if index in marks:
            row = rows.setdefault(flow.rows[index].place, flow.rows[index])
            earlier[row.place] = earlier.get(row.place, places) & places

    tasks: dict[Place, Task] = {}
    for place in sorted(rows, key=lambda place: len(earlier[place])):
        direct = earlier[place].difference(*(earlier[each] for each in earlier[place]))
        tasks[place] = Task(rows[place], tuple(each for each in tasks if each in direct))
    return tasks
