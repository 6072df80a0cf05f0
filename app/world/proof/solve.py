"""Solve a world once. The proof and the hints are both read from that solution."""

from contextlib import suppress
from functools import reduce
from operator import or_

from app.world.model import World
from app.world.proof.budget import GAVE_UP, Limits
from app.world.proof.diagrams import States
from app.world.proof.fixpoint import BackwardSearch, Gain
from app.world.proof.flow import Flow
from app.world.proof.graph import Graph
from app.world.proof.invariants import Invariants, invariants_of
from app.world.proof.policy import Policy, Spot, true_variables

LIMITS = Limits()
# Without invariants, a policy also covers states that no game reaches, such as a save from before
# an edit. That is tried for a world that was solved within a tenth of this many nodes.
EVERY_STATE_LIMITS = Limits(nodes=300_000, work=40_000_000, entries=5_000)


class Solution:
    """For each ending, the states from which it can be reached without guessing an answer."""

    def __init__(self, flow: Flow, invariants: Invariants, limits: Limits) -> None:
        """Search at once. Past the limits, this raises one of `GAVE_UP`."""
        self.graph = graph = Graph(flow, invariants, limits)
        self.start = Spot(flow.zones[flow.world.start.view], "")
        self._searches: dict[str, BackwardSearch] = {}
        for ending in sorted(flow.world.endings):
            goal = [(spot, graph.diagrams.every) for spot in graph.spots if spot.closeup == ending]
            self._searches[ending] = BackwardSearch(graph, goal)
            self._searches[ending].run()
        self.nodes_used = graph.diagrams.budget.nodes

    def winning(self, spot: Spot) -> States:
        """Return the states in which some ending can be reached from a spot."""
        found = (search.at(spot) for search in self._searches.values())
        return reduce(or_, found, self.graph.diagrams.none)

    def gains(self) -> list[list[Gain]]:
        """Return the record of each ending's search."""
        return [search.gains for search in self._searches.values()]

    def can_be_won(self, *extra_flags: str) -> bool:
        """Tell whether an ending can be reached from the start, with these flags set as well."""
        world, contains = self.graph.flow.world, self.graph.diagrams.contains
        variables = true_variables(world, world.start).union(extra_flags)
        return any(contains(each.at(self.start), variables) for each in self._searches.values())

    def policy(self) -> Policy:
        graph, flow = self.graph, self.graph.flow
        endings = {ending: search.entries() for ending, search in self._searches.items()}
        nodes = graph.diagrams.nodes
        return Policy(sorted(flow.relevant), flow.zones, graph.obsolete_after, nodes, endings)


def solve(flow: Flow) -> Solution:
    """Solve a world for the games that begin at its start, or raise one of `GAVE_UP`."""
    return Solution(flow, invariants_of(flow), LIMITS)


def make_policy(world: World) -> Policy | None:
    """Work out the ways to each ending, or return None for a world that is past the limits."""
    with suppress(*GAVE_UP):
        return widest_policy(solve(Flow(world)))
    return None


def widest_policy(solution: Solution) -> Policy | None:
    """Return a policy for every state if that is cheap, or else this solution's, if it fits."""
    if solution.nodes_used <= EVERY_STATE_LIMITS.nodes // 10:
        with suppress(*GAVE_UP):
            return Solution(solution.graph.flow, Invariants(), EVERY_STATE_LIMITS).policy()
    with suppress(*GAVE_UP):
        return solution.policy()
    return None
