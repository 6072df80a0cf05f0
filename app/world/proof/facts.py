"""What is true in every game that begins at the start, though not in every conceivable state.

Most combinations of flags never occur, such as an open safe in a room that is still locked.
Leaving them out is what keeps the search small when puzzles need each other.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from app.world.proof.flow import Flow, given_by
from app.world.rules import Flags

Mark = TypeVar("Mark")


class Consumable(NamedTuple):
    """A flag that is set just while `given` is, and none of `used` is."""

    given: str
    used: Flags


@dataclass(frozen=True)
class Facts:
    set_before: Mapping[int, Flags] = field(default_factory=dict)  # whenever that row is taken
    consumables: Mapping[str, Consumable] = field(default_factory=dict)


def facts_of(flow: Flow) -> Facts:
    lasting = flow.lasting & flow.deciding
    marks = {index: row.effect.sets & lasting for index, row in flow.rows.items()}
    return Facts(always_before(flow, marks, with_clues=False), _consumables(flow))


def always_before(
    flow: Flow, marks: Mapping[int, frozenset[Mark]], with_clues: bool
) -> dict[int, frozenset[Mark]]:
    """Find the marks that every way to a row collects, if each row that is taken leaves its own.

    A scene or a name has what all the rows that lead to it have in common. A row has all that
    its scene and its requirements have.
    """
    start = flow.world.start
    of_scene: dict[str, frozenset[Mark]] = {start.view: frozenset()}
    of_name: dict[str, frozenset[Mark]] = {}
    before: dict[int, frozenset[Mark]] = {}
    needed = {
        index: flow.requirements(row) | (row.clues - start.flags if with_clues else frozenset())
        for index, row in flow.rows.items()
    }

    is_settled = False
    while not is_settled:
        is_settled = True
        for index in flow.play_order:
            row = flow.rows[index]
            scenes = [start.view] if start.view in row.scenes else row.scenes & of_scene.keys()
            if not scenes or not all(name in of_name for name in needed[index]):
                continue
            found = frozenset.intersection(*(of_scene[scene] for scene in scenes))
            found = found.union(*(of_name[name] for name in needed[index]))
            if before.get(index) != found:
                is_settled = False
                before[index] = found
                after = found | marks.get(index, frozenset())
                of_scene[row.go] = of_scene.get(row.go, after) & after
                for name in given_by(row):
                    of_name[name] = of_name.get(name, after) & after
    return before


def _consumables(flow: Flow) -> dict[str, Consumable]:
    """Find the items that are handed out once and used up once, where other flags record both."""
    setters, clearers = defaultdict(list), defaultdict(list)
    for row in flow.rows.values():
        for flag in row.effect.sets:
            setters[flag].append(row)
        for flag in row.effect.clears:
            clearers[flag].append(row)
    records = (flow.lasting & flow.deciding) - flow.world.start.flags
    records = frozenset(flag for flag in records if len(setters[flag]) == 1)

    found = {}
    for flag in (flow.deciding - flow.world.start.flags) & clearers.keys():
        if len(setters[flag]) == 1:
            giver = setters[flag][0]
            given = giver.effect.sets & giver.when.unless & records
            used = [row.effect.sets & records for row in clearers[flag] if flag in row.when.needs]
            if given and all(used) and len(used) == len(clearers[flag]):
                found[flag] = Consumable(min(given), frozenset(map(min, used)))
    return found
