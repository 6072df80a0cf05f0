"""Read a policy: what should a player do next? This needs the rows, and no search."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from app.world.model import World
from app.world.proof.policy import Entry, Policy, Spot, says_yes, true_variables
from app.world.proof.walking import Position, Walkable, Walker, standing_at, way_to
from app.world.rules import Row, State
from app.world.step import apply

NEAR_ROWS_TRIED = 4


class Advice(NamedTuple):
    way: list[Row]  # a walk, then the row that is worth taking; or a walk to the ending
    later: list[Row]  # what is likely to be left to do, in order


class Planner:
    """Gives advice that always leads to an ending.

    A state's rank is the position of the first entry that applies anywhere within a walk. Its
    plan is the rows that the entries before that one will ask for. Each piece of advice lowers
    the rank, or keeps the rank and shortens the plan, so following it cannot go on for ever.
    Walking as advised changes neither, so the advice stays the same on the way.
    """

    def __init__(self, world: World, policy: Policy) -> None:
        self._world = world
        self._policy = policy
        self.walker = Walker(world, policy.deciding)

    def advise(self, state: State, endings: Collection[str]) -> Advice | None:
        """Lead to whichever of these endings is the least trouble, if any can be reached."""
        walkable = self.walker.walkable(state)
        for position in walkable:
            if position[1] in endings:
                return Advice(way_to(position, walkable), [])

        options = [
            (entries[rank].cost, rank, ending)
            for ending, entries in self._policy.endings.items()
            if ending in endings and (rank := self.rank(entries, state, walkable)) is not None
        ]
        if not options:
            return None
        _, rank, ending = min(options)
        entries = self._policy.endings[ending]
        first = self._world.rows[entries[rank].row]
        usual = self.position_for(first, entries[rank].spot, state, walkable)
        if not usual:  # a save from before an edit lacks an item that the policy counts on
            return None

        plan = self._plan(entries, rank, state)
        for position, row in islice(self._doable(plan, state, walkable), NEAR_ROWS_TRIED):
            if position == usual and row is first:
                break
            if self._helps(row, standing_at(position, state), entries, rank, len(plan)):
                return Advice([*way_to(position, walkable), row], plan)
        return Advice([*way_to(usual, walkable), first], plan)

    def rank(self, entries: Sequence[Entry], state: State, walkable: Walkable) -> int | None:
        zones, nodes = self._policy.zones, self._policy.nodes
        spots = {(zones[view], closeup) for view, closeup in walkable}
        variables = true_variables(self._world, state)
        for rank, entry in enumerate(entries):
            if entry.spot in spots and says_yes(nodes, entry.node, variables):
                return rank
        return None

    def position_for(
        self, row: Row, spot: Spot, state: State, walkable: Walkable
    ) -> Position | None:
        """Find the nearest position in a spot at which a row can be taken."""
        for view, closeup in walkable if row.when.holds(state) else ():
            if (closeup or view) in row.scenes and (self._policy.zones[view], closeup) == spot:
                return view, closeup
        return None

    def _plan(self, entries: Sequence[Entry], rank: int, state: State) -> list[Row]:
        """Play through the entries from this rank to the first, as if every spot were at hand."""
        plan: list[Row] = []
        variables = true_variables(self._world, state)
        for entry in entries[rank::-1]:
            if entry.row < 0:
                continue
            row = self._world.rows[entry.row]
            if row.when.holds(state) and says_yes(self._policy.nodes, entry.node, variables):
                after = apply(self._world, state, row)
                if not plan or self.walker.differ(state, after):
                    plan.append(row)
                    state, variables = after, true_variables(self._world, after)
        return plan

    def _doable(
        self, plan: list[Row], state: State, walkable: Walkable
    ) -> Iterator[tuple[Position, Row]]:
        """Yield the rows that do a part of the plan now, each once, the nearest first."""
        wanted = {(row.effect, row.go) for row in plan}
        rows = [
            row
            for row in self._world.rows
            if row is plan[0]
            or (
                (row.effect, row.go) in wanted
                and not row.game
                and row.clues <= state.flags
                and row.when.holds(state)
                and self.walker.changes(row, state)
            )
        ]
        for view, closeup in walkable:
            here = [row for row in rows if (closeup or view) in row.scenes]
            for row in here:
                rows.remove(row)
                yield (view, closeup), row

    def _helps(
        self, row: Row, state: State, entries: Sequence[Entry], rank: int, plan_length: int
    ) -> bool:
        """Tell whether walking here loses nothing, and taking this row here is progress."""
        if self.rank(entries, state, self.walker.walkable(state)) != rank:
            return False
        after = apply(self._world, state, row)
        new_rank = self.rank(entries, after, self.walker.walkable(after))
        if new_rank == rank:
            return len(self._plan(entries, rank, after)) < plan_length
        return new_rank is not None and new_rank < rank
