"""Backward reachability: all the states from which a goal can be reached, as a least fixpoint.

Starting from the goal, the search keeps adding the preimage of what it has under some row, until
no row adds anything. Any order of rows gives the same result, but a poor order makes the sets on
the way exponentially larger. docs/proof.md explains the order used here.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from app.world.proof.budget import TooLargeError
from app.world.proof.diagrams import States
from app.world.proof.graph import Graph, Part
from app.world.proof.policy import GOAL, Cost, Entry, Spot
from app.world.proof.zones import is_portable

Guards = dict[int, States]  # by row


class Gain(NamedTuple):
    """States that one preimage added."""

    row: int
    spot: Spot
    states: States
    cost: Cost


class BackwardSearch:
    """Grows a set of states for each spot, and records which row added which states.

    Unless it is `guessing`, no puzzle is answered before its clues have been found.
    """

    def __init__(
        self, graph: Graph, goal: Iterable[tuple[Spot, States]], guessing: bool = False
    ) -> None:
        self._graph, self._budget = graph, graph.diagrams.budget
        self._guessing = guessing
        self._walks = graph.guessing_walks if guessing else graph.clued_walks
        self._none = graph.diagrams.none
        self._all_zones = frozenset(graph.flow.zones.values())

        self._found: dict[Spot, States] = defaultdict(lambda: self._none)
        self.gains: list[Gain] = []
        self._cost = Cost.NONE
        self._set_size = 0  # in nodes, of the set that grew last. It stands for all in the budget
        # Caches: `at` by zone and close-up, and the operand of each edge's last preimage.
        self._at: dict[int, dict[str, States]] = defaultdict(dict)
        self._last_operands: dict[tuple[int, States], list[States]] = {}
        # Work that has been put off: spots with walks into them from outside the current part,
        # and the enablers of walks whose source has grown.
        self._border: dict[Spot, None] = {}
        self._deferred_enablers: set[int] = set()

        for spot, states in goal:
            self._add(GOAL, spot, states, self._all_zones)

    def at(self, spot: Spot) -> States:
        """Return the states in which the goal is known to be reachable from a spot."""
        if not spot.closeup:
            return self._found[spot]
        # Stepping back is accounted for here, which saves copying each gain into every close-up.
        cache = self._at[spot.zone]
        if spot.closeup not in cache:
            by_stepping_back = self._walks.back[spot.closeup] & self._found[Spot(spot.zone, "")]
            cache[spot.closeup] = self._found[spot] | by_stepping_back
        return cache[spot.closeup]

    def run(self, is_enough: Callable[[], bool] = lambda: False) -> None:
        """Reach the fixpoint with the steps of each cost in turn, or stop once it `is_enough`."""
        previous = None
        for self._cost in Cost:
            guards = self._guards()
            if guards != previous:
                self._saturate(guards, is_enough)
            previous = guards

    def entries(self) -> list[Entry]:
        """Return the gains as a decision list, whose nodes are in the diagrams' `nodes`."""
        serialize = self._graph.diagrams.serialize
        return [Entry(row, spot, serialize(it), cost) for row, spot, it, cost in self.gains]

    def _guards(self) -> Guards:
        """Return the rows that are more than walks, with where the current cost allows each."""
        flow, guards = self._graph.flow, {}
        for index, transition in self._graph.transitions.items():
            row = flow.rows[index]
            is_step = flow.writes[index] or row.clues or row.game or is_portable(row)
            if is_step and (self._cost == Cost.GAME or not row.game):
                skips_clues = self._guessing or (self._cost >= Cost.UNCLUED and not row.answer)
                guards[index] = transition.guard if skips_clues else transition.clued_guard
        return guards

    def _saturate(self, guards: Guards, is_enough: Callable[[], bool]) -> None:
        """Saturation: a part is only worked on while all later parts are at their fixpoint.

        An earlier part then sees the later ones' finished result, and not each stage of it, so
        the work for the parts adds up instead of multiplying.
        """
        parts = self._graph.parts
        unsaturated = list(parts)
        while unsaturated and not is_enough():
            part = unsaturated.pop()
            gains = len(self.gains)
            while self._sweep(part, guards, is_enough):
                pass
            if len(self.gains) > gains:
                unsaturated = [other for other in parts if other is not part]

    def _sweep(self, part: Part, guards: Guards, is_enough: Callable[[], bool]) -> bool:
        """Take the preimage under each of a part's rows, last first. Tell whether any gained.

        After a gain, the row's enablers go next. Otherwise each switch that a player has to flip
        on the way would cost a whole sweep.
        """
        flow, gains = self._graph.flow, len(self.gains)
        members = dict.fromkeys(index for index in part.rows if index in guards)
        stack = dict(members)  # the keys of a dict, so that a row can be moved to the top
        accounted_for: set[str] = set()
        self._deferred_enablers.clear()
        while stack and not is_enough():
            index, _ = stack.popitem()
            progress = (flow.writes[index] & flow.permanent) - accounted_for
            accounted_for |= progress
            following: list[int] = []
            if self._add_preimage(index, guards[index], part):
                following = sorted(self._graph.enablers[index], key=lambda it: (it == index, it))
            elif progress and self._deferred_enablers:
                # A row that sets a new permanent flag should gain. A door after it may be waiting
                # for a switch, so work those and then try it again.
                following = [index, *sorted(self._deferred_enablers)]
                self._deferred_enablers.clear()
            for row in filter(members.__contains__, following):
                stack.pop(row, None)
                stack[row] = None

        border, self._border = self._border, {}
        self._follow_walks(border, self._all_zones)
        self._budget.check()
        return len(self.gains) > gains

    def _add_preimage(self, index: int, guard: States, part: Part) -> bool:
        """Add the states from which a row leads into those found. Tell whether any were new."""
        transition, gains = self._graph.transitions[index], len(self.gains)
        zones = part.zones if len(self._graph.flow.rows[index].scenes) == 1 else self._all_zones
        last = self._last_operands.setdefault((index, guard), [self._none] * len(transition.edges))
        for number, (source, target) in enumerate(transition.edges):
            if (after := self.at(target)) != last[number]:
                last[number] = after
                before = self._graph.diagrams.preimage(after, self._set_size, transition.effect)
                self._add(index, source, self._gained(source, guard, before), zones)
        self._budget.spend_on_lookups(len(transition.edges))
        return len(self.gains) > gains

    def _add(self, index: int, spot: Spot, states: States, zones: Container[int]) -> None:
        """Add states at a spot, and at each spot in these zones from which one can walk there."""
        new = self.at(spot).imp_strict(states)  # the set difference, states − found
        if new == self._none:
            return
        if len(self.gains) >= self._budget.limits.entries:
            raise TooLargeError
        self.gains.append(Gain(index, spot, new, self._cost))
        self._grow(spot, states)
        self._set_size = self._found[spot].node_count()
        self._follow_walks([spot], zones)

    def _follow_walks(self, spots: Iterable[Spot], zones: Container[int]) -> None:
        """Propagate the states of these spots backwards along walks, within some zones."""
        pending = deque(spots)
        while pending:
            target = pending.popleft()
            for source, guard, row in self._walks.into[target]:
                if source.zone not in zones:
                    self._border[target] = None
                    continue
                self._budget.spend(1, self._set_size)
                if self._grow(source, self._gained(source, guard, self._found[target])):
                    self._deferred_enablers |= self._graph.enablers[row]
                    if source not in pending:
                        pending.append(source)

    def _gained(self, spot: Spot, guard: States, states: States) -> States:
        """Return a set that adds `guard & states` to a spot's, and shares most of its nodes."""
        return guard.ite(states, self._found[spot])

    def _grow(self, spot: Spot, states: States) -> bool:
        grown = self._found[spot] | states
        if grown == self._found[spot]:
            return False
        self._found[spot] = grown
        self._at.pop(spot.zone, None)
        return True
