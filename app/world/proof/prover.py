"""Prove that a world can be won whatever the player does, or find counterexamples."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.world.proof.budget import GAVE_UP
from app.world.proof.diagrams import States
from app.world.proof.fixpoint import BackwardSearch, Gain
from app.world.proof.policy import GOAL, Spot, true_variables
from app.world.proof.solve import Solution
from app.world.proof.walking import Walkable, Walker, position_for, standing_at, way_to
from app.world.rules import Row, State
from app.world.step import apply

Goal = list[tuple[Spot, States]]


@dataclass(frozen=True)
class Proof:
    can_be_won: bool  # from the start, by a player who guesses no answer
    dead_ends: list[list[Row]]  # ways from the start, each ending in a different fatal row
    reachable: frozenset[str]  # the scenes that a player can get to


def prove(solution: Solution) -> Proof:
    """Return the exact verdict. Past the limits, this raises one of `GAVE_UP`."""
    prover, can_be_won = _Prover(solution), solution.can_be_won()
    reachable = prover.reachable_scenes()
    dead_ends: list[list[Row]] = []
    try:
        for way in prover.dead_ends() if can_be_won else ():
            dead_ends.append(way)
    except GAVE_UP:
        if not dead_ends:  # one counterexample settles the verdict
            raise
    return Proof(can_be_won, dead_ends, reachable)


class _Prover:
    """Answers what a player can reach from the start. Such a player may guess answers."""

    def __init__(self, solution: Solution) -> None:
        self._solution, self._graph = solution, solution.graph
        self._flow, self._diagrams = self._graph.flow, self._graph.diagrams
        self._world = self._flow.world
        self._walker = Walker(self._world, self._flow.relevant, self._graph.obsolete_after)
        # Concrete states that are known to be reachable, each with where one can walk from it.
        self._visited: list[tuple[State, Walkable]] = []
        self._seen_scenes: set[str] = set()

    def dead_ends(self) -> Iterator[list[Row]]:
        """For each fatal row that a player can reach, yield the clicks up to and including it."""
        fatal = self._fatal_transitions()
        while fatal:
            way = self._play_to(
                [part for goal in fatal.values() for part in goal], [self._world.start]
            )
            if way is None:
                return
            state, walkable = self._visited[-1]
            variables = true_variables(self._world, state)
            for index, goal in list(fatal.items()):
                row = self._world.rows[index]
                for spot, states in goal:
                    position = position_for(row, spot, self._flow.zones, walkable)
                    if position and self._diagrams.contains(states, variables):
                        del fatal[index]
                        yield [*way, *way_to(position, walkable), row]
                        break

    def reachable_scenes(self) -> frozenset[str]:
        """Find most scenes by playing the solution and by simulation, and search for the rest."""
        self._visit(self._world.start)
        for gains in self._solution.gains():
            self._replay(gains, self._world.start)
        untaken = [index for index in self._flow.play_order if index in self._graph.transitions]
        while True:
            untaken = [index for index in untaken if not self._simulate(index)]
            missing = self._flow.relaxed_scenes - self._seen_scenes
            entrances = [index for index in untaken if self._world.rows[index].go in missing]
            if not entrances:
                return frozenset(self._seen_scenes)
            # The way to the last entrance is likely to pass many of the others.
            transition = self._graph.transitions[entrances[-1]]
            goal = [(spot, transition.guard) for spot, _ in transition.edges]
            if self._play_to(goal, [self._visited[-1][0], self._world.start]) is None:
                untaken.remove(entrances[-1])

    def _fatal_transitions(self) -> dict[int, Goal]:
        """Find where each row leads from a winning state to a losing one, reachable or not."""
        winning = {spot: self._solution.winning(spot) for spot in self._graph.spots}
        sizes = {states: states.node_count() for states in set(winning.values())}
        fatal: dict[int, Goal] = {}
        for index, transition in self._graph.transitions.items():
            for source, target in transition.edges:
                after = winning[target]
                safe = self._diagrams.preimage(after, sizes[after], transition.effect)
                states = safe.imp_strict(transition.guard & winning[source])
                if states != self._diagrams.none:
                    fatal.setdefault(index, []).append((source, states))
        return fatal

    def _simulate(self, index: int) -> bool:
        """Take a row in the latest visited state that offers it. Tell whether it is dealt with."""
        row = self._world.rows[index]
        leads_somewhere_new = row.go in self._world.scenes and row.go not in self._seen_scenes
        if not (self._flow.writes[index] or leads_somewhere_new):
            return True
        self._diagrams.budget.spend_on_lookups(len(self._visited))
        for state, walkable in reversed(self._visited):
            for position in walkable if row.when.holds(state) else ():
                if (position[1] or position[0]) in row.scenes:
                    self._visit(apply(self._world, standing_at(position, state), row))
                    return True
        return False

    def _play_to(self, goal: Goal, origins: list[State]) -> list[Row] | None:
        """Play from one of these states until the goal is a walk away, and return the clicks."""
        search, zones = BackwardSearch(self._graph, goal, guessing=True), self._flow.zones
        variables = [true_variables(self._world, state) for state in origins]

        def origin_found() -> State | None:
            for state, true in zip(origins, variables, strict=True):
                if self._diagrams.contains(search.at(Spot(zones[state.view], state.closeup)), true):
                    return state
            return None

        search.run(is_enough=lambda: origin_found() is not None)
        origin = origin_found()
        return self._replay(search.gains, origin) if origin else None

    def _replay(self, gains: list[Gain], state: State) -> list[Row]:
        """Go through a search's gains from last to first, and take each row that applies."""
        way: list[Row] = []
        walkable, variables = self._visit(state), true_variables(self._world, state)
        for gain in reversed(gains):
            if gain.row != GOAL and self._diagrams.contains(gain.states, variables):
                row = self._world.rows[gain.row]
                if position := position_for(row, gain.spot, self._flow.zones, walkable):
                    way += [*way_to(position, walkable), row]
                    state = apply(self._world, standing_at(position, state), row)
                    walkable, variables = self._visit(state), true_variables(self._world, state)
        return way

    def _visit(self, state: State) -> Walkable:
        walkable = self._walker.walkable(state, guessing=True)
        self._diagrams.budget.spend_on_lookups(len(walkable))
        self._visited.append((state, walkable))
        self._seen_scenes.update(closeup or view for view, closeup in walkable)
        return walkable
