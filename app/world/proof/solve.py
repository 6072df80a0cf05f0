"""Prove that a world can be won whatever the player does, or show the clicks that spoil it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from operator import or_

from oxidd.util import DDMemoryError

from app.world.model import World
from app.world.proof.diagrams import Limits, States, TooLargeError
from app.world.proof.facts import Facts, facts_of
from app.world.proof.flow import Flow
from app.world.proof.graph import Graph
from app.world.proof.planner import Planner
from app.world.proof.policy import Policy, Spot, true_variables
from app.world.proof.search import GOAL, Search
from app.world.proof.walking import Walkable, standing_at, way_to
from app.world.rules import Row, State
from app.world.step import apply

LIMITS = Limits()
# A policy for every conceivable state is worth this much. Otherwise it covers the games that
# begin at the start, and most saves from before an edit.
EVERY_STATE_LIMITS = Limits(nodes=300_000, seconds=0.5, entries=5_000)

Goal = list[tuple[Spot, States]]


@dataclass(frozen=True)
class Proof:
    can_be_won: bool  # from the start, by a player who guesses no answer
    dead_ends: list[list[Row]]  # ways from the start, each to another row that spoils the game
    reachable: frozenset[str]  # the scenes that a player can get to


def prove(flow: Flow) -> Proof | None:
    """Return the exact verdict, or None for a world that is past the limits."""
    with suppress(TooLargeError, DDMemoryError):
        return _Prover(Graph(flow, facts_of(flow), LIMITS)).prove()
    return None


def flags_that_allow_a_win(flow: Flow, flags: Iterable[str]) -> set[str]:
    """Find each flag with which, if it were set from the start, the game could be won.

    They must be flags that rows only forbid, and never change. Past the limits, this raises.
    """
    graph, world = Graph(flow, facts_of(flow), LIMITS), flow.world
    start, variables = Spot(flow.zones[world.start.view], ""), true_variables(world, world.start)
    winning = [search.at(start) for search in _search_endings(graph).values()]
    contains = graph.diagrams.contains
    return {flag for flag in flags if any(contains(it, variables | {flag}) for it in winning)}


def make_policy(world: World) -> Policy | None:
    """Work out the ways to each ending, or return None for a world that is past the limits."""
    flow = Flow(world)
    with suppress(TooLargeError, DDMemoryError):
        return policy_of(Graph(flow, Facts(), EVERY_STATE_LIMITS))
    with suppress(TooLargeError, DDMemoryError):
        return policy_of(Graph(flow, facts_of(flow), LIMITS))
    return None


def policy_of(graph: Graph) -> Policy:
    endings = {ending: search.entries() for ending, search in _search_endings(graph).items()}
    return Policy(sorted(graph.flow.deciding), graph.flow.zones, graph.diagrams.nodes, endings)


def _search_endings(graph: Graph) -> dict[str, Search]:
    searches = {ending: Search(graph) for ending in sorted(graph.flow.world.endings)}
    for spot in graph.spots:
        if spot.closeup in searches:
            searches[spot.closeup].aim_at(spot, graph.diagrams.every)
    for search in searches.values():
        search.run()
    return searches


class _Prover:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._flow, self._world, self._diagrams = graph.flow, graph.flow.world, graph.diagrams
        policy = Policy(sorted(self._flow.deciding), self._flow.zones, self._diagrams.nodes, {})
        self._planner = Planner(self._world, policy)
        self._start = Spot(self._flow.zones[self._world.start.view], "")
        self._start_variables = true_variables(self._world, self._world.start)
        # Each state that has been played through, with where a player can walk from it.
        self._played: list[tuple[State, Walkable]] = []
        self._seen: set[str] = set()

    def prove(self) -> Proof:
        searches = _search_endings(self._graph).values()
        winning = {
            spot: reduce(or_, (search.at(spot) for search in searches), self._diagrams.none)
            for spot in self._graph.spots
        }
        can_be_won = self._holds_at_start(winning[self._start])
        reachable = self._reachable()
        dead_ends: list[list[Row]] = []
        try:
            for way in self._dead_ends(winning) if can_be_won else ():
                dead_ends.append(way)
        except (TooLargeError, DDMemoryError):
            if not dead_ends:  # one is enough for an exact verdict
                raise
        return Proof(can_be_won, dead_ends, reachable)

    def _dead_ends(self, winning: dict[Spot, States]) -> Iterator[list[Row]]:
        """For each row that can take a player out of the winning states, yield a way to do so."""
        fatal: dict[int, Goal] = {}
        for index, rule in self._graph.rules.items():
            self._diagrams.check_limits()
            for source, target in rule.links:
                safe = winning[target].substitute(rule.effect)
                if (states := rule.offered & winning[source] & ~safe) != self._diagrams.none:
                    fatal.setdefault(index, []).append((source, states))

        while fatal:
            found = self._play_to(part for goal in fatal.values() for part in goal)
            if found is None:
                return
            way, (state, walkable) = found, self._played[-1]
            variables = true_variables(self._world, state)
            for index, goal in list(fatal.items()):
                row = self._world.rows[index]
                for spot, states in goal:
                    position = self._planner.position_for(row, spot, state, walkable)
                    if position and self._diagrams.contains(states, variables):
                        del fatal[index]
                        yield [*way, *way_to(position, walkable), row]
                        break

    def _reachable(self) -> frozenset[str]:
        """Find the scenes that a player can get to. Trying things finds most, and is quicker."""
        self._visit(self._world.start)
        untried = [index for index in self._flow.play_order if index in self._graph.rules]
        while True:
            untried = [index for index in untried if not self._try(index)]
            missing = self._flow.scenes_within_reach - self._seen
            # To get into a scene, a player must take one of the rows that lead there.
            entrances = [index for index in untried if self._world.rows[index].go in missing]
            if not entrances:
                return frozenset(self._seen)
            if not self._force(entrances[-1]):
                untried.remove(entrances[-1])

    def _try(self, index: int) -> bool:
        """Take a row in the latest of the states played through in which it is offered."""
        row = self._world.rows[index]
        if not self._flow.writes[index] and (
            row.go in self._seen or row.go not in self._world.scenes
        ):
            return True
        for state, walkable in reversed(self._played):
            for position in walkable if row.when.holds(state) else ():
                if (position[1] or position[0]) in row.scenes:
                    self._visit(apply(self._world, standing_at(position, state), row))
                    return True
        return False

    def _force(self, index: int) -> bool:
        """Play to a state in which a row is offered, if there is any."""
        rule = self._graph.rules[index]
        return self._play_to((source, rule.offered) for source, _ in rule.links) is not None

    def _play_to(self, goal: Iterable[tuple[Spot, States]]) -> list[Row] | None:
        """Play from the start, guessing if need be, until the goal is within a walk."""
        search = Search(self._graph, guessing=True)
        for spot, states in goal:
            search.aim_at(spot, states)
        search.run(is_enough=lambda: self._holds_at_start(search.at(self._start)))
        if not self._holds_at_start(search.at(self._start)):
            return None

        entries = search.entries()
        way: list[Row] = []
        state = self._world.start
        while True:
            walkable = self._visit(state)
            entry = entries[self._planner.rank(entries, state, walkable) or 0]
            if entry.row == GOAL:
                return way
            row = self._world.rows[entry.row]
            position = self._planner.position_for(row, entry.spot, state, walkable)
            assert position, "The search has shown that this row can be taken."
            way += [*way_to(position, walkable), row]
            state = apply(self._world, standing_at(position, state), row)

    def _visit(self, state: State) -> Walkable:
        self._diagrams.check_limits()
        walkable = self._planner.walker.walkable(state, guessing=True)
        self._played.append((state, walkable))
        self._seen.update(closeup or view for view, closeup in walkable)
        return walkable

    def _holds_at_start(self, states: States) -> bool:
        return self._diagrams.contains(states, self._start_variables)
