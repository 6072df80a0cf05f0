"""Search backwards from a goal, for all the states from which a player can get there."""

from collections import defaultdict, deque
from collections.abc import Callable

from app.world.proof.diagrams import States, TooLargeError
from app.world.proof.graph import Graph
from app.world.proof.policy import Cost, Entry, Spot
from app.world.proof.zones import is_portable

GOAL = -1  # stands for the row in an entry that is part of the goal


class Search:
    """Grows a set of states for each spot, and records which row added which states.

    A careful player finds a puzzle's clues before answering it. A guessing one needs none.
    """

    def __init__(self, graph: Graph, guessing: bool = False) -> None:
        self._graph = graph
        self._guessing = guessing
        self._walks = graph.guessing_walks if guessing else graph.careful_walks
        self._none = graph.diagrams.none
        self._found: dict[Spot, States] = defaultdict(lambda: self._none)
        self._history: list[tuple[int, Spot, States, Cost]] = []
        # What each link of a row led into when it was last tried, since the same adds nothing.
        self._tried: dict[tuple[int, States], list[States]] = {}

    def at(self, spot: Spot) -> States:
        """Return the states in which the goal can be reached from a spot."""
        if not spot.closeup:
            return self._found[spot]
        # What lies beyond Back is added here, which spares copying it into every close-up.
        beyond = self._found[Spot(spot.zone, "")]
        return self._found[spot] | (self._walks.back[spot.closeup] & beyond)

    def aim_at(self, spot: Spot, states: States) -> None:
        self._add(GOAL, spot, states, Cost.NONE)

    def run(self, is_enough: Callable[[], bool] = lambda: False) -> None:
        """Add states until there are no more, with the cheapest kinds of step first."""
        for cost in Cost:
            steps = self._steps(cost)
            size = -1
            while size < len(self._history):
                size = len(self._history)
                pending = dict.fromkeys(steps)  # a stack, with the last row of the game on top
                while pending:
                    if is_enough():
                        return
                    index, _ = pending.popitem()
                    for helper in self._take_back(index, steps[index], cost):
                        if helper in steps:
                            pending.pop(helper, None)
                            pending[helper] = None

    def entries(self) -> list[Entry]:
        """Return the record as plain data. Its nodes are positions in the diagrams' `nodes`."""
        write = self._graph.diagrams.write
        return [Entry(row, spot, write(states), cost) for row, spot, states, cost in self._history]

    def _steps(self, cost: Cost) -> dict[int, States]:
        """Return the rows that are more than walks, with where each can be taken at this cost."""
        steps = {}
        for index, rule in self._graph.rules.items():
            row = self._graph.flow.rows[index]
            may_leap = self._guessing or (cost >= Cost.LEAP and not row.answer)
            is_step = self._graph.flow.writes[index] or row.clues or row.game or is_portable(row)
            if is_step and (cost == Cost.GAME or not row.game):
                steps[index] = rule.offered if may_leap else rule.explained
        return steps

    def _take_back(self, index: int, allowed: States, cost: Cost) -> list[int]:
        """Add the states that a row takes into those found. Return the rows to try at once.

        These are its helpers. Left for the next round, they would cost a whole round each time
        that a player needs one.
        """
        graph, rule = self._graph, self._graph.rules[index]
        graph.diagrams.check_limits()
        last = self._tried.setdefault((index, allowed), [self._none] * len(rule.links))
        helpers: set[int] = set()
        for number, (source, target) in enumerate(rule.links):
            if (after := self.at(target)) != last[number]:
                last[number] = after
                helpers |= self._add(index, source, allowed & after.substitute(rule.effect), cost)
        return sorted(helpers, key=lambda row: (row == index, row))

    def _add(self, index: int, spot: Spot, states: States, cost: Cost) -> set[int]:
        """Add states at a spot, and wherever one can walk there from. Return the rows that help."""
        graph, found = self._graph, self._found
        new = states & ~self.at(spot)
        if new == self._none:
            return set()
        if len(self._history) >= graph.diagrams.limits.entries:
            raise TooLargeError
        graph.diagrams.check_limits()
        self._history.append((index, spot, new, cost))

        found[spot] |= states
        helpers, pending = set(graph.helpers.get(index, ())), deque([spot])
        while pending:
            target = pending.popleft()
            for source, walkable, row in self._walks.into[target]:
                if (grown := found[source] | (walkable & found[target])) != found[source]:
                    found[source] = grown
                    helpers |= graph.helpers[row]
                    pending.append(source)
        return helpers
