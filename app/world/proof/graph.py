"""A world as a symbolic transition system: spots, joined by rows that are encoded as BDDs."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from app.world.proof.budget import Limits
from app.world.proof.clues import obsolete_clues
from app.world.proof.diagrams import Diagrams, States, Substitution
from app.world.proof.flow import Flow
from app.world.proof.invariants import Invariants
from app.world.proof.ordering import partition
from app.world.proof.policy import Spot
from app.world.proof.zones import is_portable, is_unconditional_walk
from app.world.rules import THE_VIEW, Effect, Row


class Transition(NamedTuple):
    """A row, encoded."""

    guard: States  # where it is offered
    clued_guard: States  # where it is offered, and its clues are found or obsolete
    unchanged: States  # where its effect changes no relevant flag or value
    effect: Substitution  # which is right only where the guard holds
    edges: list[tuple[Spot, Spot]]  # each spot where it is offered, and where it leads from there


class Walks(NamedTuple):
    """The transitions that move a player and change nothing else."""

    # By target: from which spot, in which states, and by which row.
    into: dict[Spot, list[tuple[Spot, States, int]]]
    back: dict[str, States]  # by close-up: the states in which one can get back to the view


class Part(NamedTuple):
    """Rows that share few flags and values with the rest."""

    rows: list[int]  # in play order
    zones: frozenset[int]  # where they are offered


class Graph:
    def __init__(self, flow: Flow, invariants: Invariants, limits: Limits) -> None:
        self.flow = flow
        self.diagrams = Diagrams(flow, invariants, limits)
        self.obsolete_after = obsolete_clues(flow)

        # With invariants, the rows that cannot be reached from the start are left out.
        order = invariants.set_before or dict.fromkeys([*flow.play_order, *flow.rows])
        self.transitions = {
            index: self._encode(index, invariants)
            for index in order
            if flow.writes[index] or self._leaves_its_zone(flow.rows[index])
        }
        self.spots = self._add_edges()
        self.enablers = self._enablers(invariants)
        self.parts = [self._part(rows) for rows in partition(flow, list(self.transitions))]

    @cached_property
    def clued_walks(self) -> Walks:
        return self._walks(guessing=False)

    @cached_property
    def guessing_walks(self) -> Walks:
        return self._walks(guessing=True)

    def _leaves_its_zone(self, row: Row) -> bool:
        zones = self.flow.zones
        return bool(row.go) and any(zones.get(each, -1) != zones.get(row.go) for each in row.scenes)

    def _encode(self, index: int, invariants: Invariants) -> Transition:
        row, diagrams = self.flow.rows[index], self.diagrams
        diagrams.budget.check()
        invariant = diagrams.all_set(invariants.set_before.get(index, frozenset()))
        guard = diagrams.satisfying(row.when) & invariant
        needs_clues = diagrams.none_set(self.obsolete_after.get(row.id, ()))
        return Transition(
            guard,
            guard & needs_clues.imp(diagrams.all_set(row.clues)),
            diagrams.unchanged_by(row.effect),
            diagrams.substitution(_simplified_effect(row)),
            edges=[],
        )

    def _add_edges(self) -> list[Spot]:
        """Fill in each transition's edges. Return every zone, and each close-up seen from it."""
        zones, rows = self.flow.zones, self.flow.rows
        rows_at = self._rows_by_zone_or_closeup()
        spots = [Spot(zone, "") for zone in sorted(set(zones.values()))]
        known = set(spots)
        for spot in spots:
            self.diagrams.budget.spend(len(rows_at[spot.closeup or spot.zone]))
            self.diagrams.budget.check()
            for index in rows_at[spot.closeup or spot.zone]:
                go = rows[index].go or spot.closeup or THE_VIEW
                if go in zones or go == THE_VIEW:
                    target = Spot(zones.get(go, spot.zone), "")
                else:
                    target = Spot(spot.zone, go)
                self.transitions[index].edges.append((spot, target))
                if target not in known:
                    known.add(target)
                    spots.append(target)
        return spots

    def _rows_by_zone_or_closeup(self) -> dict[int | str, list[int]]:
        flow = self.flow
        easily_left = {
            scene
            for row in flow.rows.values()
            if row.go == THE_VIEW and is_unconditional_walk(row, flow.relevant)
            for scene in row.scenes
        }
        rows_at = defaultdict(list)
        for index in self.transitions:
            scenes = flow.rows[index].scenes
            # Examining an item from such a close-up is the same as stepping back and then doing so.
            if is_portable(flow.rows[index]) and scenes.issuperset(flow.zones):
                scenes -= easily_left
            for key in {flow.zones.get(scene, scene) for scene in scenes}:
                rows_at[key].append(index)
        return rows_at

    def _enablers(self, invariants: Invariants) -> dict[int, set[int]]:
        """Find for each row the repeatable rows that a player may need just before it.

        They work the switches and dials that it depends on, or open its close-up from anywhere.
        """
        flow = self.flow
        writers, openers = defaultdict(list), defaultdict(list)
        for index in self.transitions:
            row = flow.rows[index]
            is_repeatable = not row.effect.sets & row.when.unless & flow.permanent
            for name in flow.writes[index] - flow.permanent if is_repeatable else ():
                if name not in invariants.consumables:
                    writers[name].append(index)
            if is_portable(row):
                openers[row.go].append(index)
        return {
            index: set[int]().union(
                *(writers[name] for name in flow.reads[index] | flow.writes[index]),
                *(openers[scene] for scene in flow.rows[index].scenes),
            )
            for index in self.transitions
        }

    def _part(self, rows: list[int]) -> Part:
        local = (index for index in rows if len(self.flow.rows[index].scenes) == 1)
        edges = (edge for index in local for edge in self.transitions[index].edges)
        return Part(rows, frozenset(source.zone for source, _ in edges))

    def _walks(self, guessing: bool) -> Walks:
        none = self.diagrams.none
        walks = Walks(defaultdict(list), defaultdict(lambda: none))
        from_closeups: dict[str, list[tuple[str, States]]] = defaultdict(list)  # by their `go`
        for index, transition in self.transitions.items():
            row = self.flow.rows[index]
            if row.go and not (row.game or is_portable(row)):
                guard = transition.guard if guessing else transition.clued_guard
                states = guard & transition.unchanged
                closeups = sorted(scene for scene in row.scenes if scene not in self.flow.zones)
                from_closeups[row.go] += [(closeup, states) for closeup in closeups]
                for source, target in transition.edges if row.go != THE_VIEW else ():
                    walks.into[target].append((source, states, index))

        walks.back[THE_VIEW] = self.diagrams.every
        pending = [THE_VIEW]
        while pending:
            scene = pending.pop()
            for closeup, states in from_closeups[scene]:
                grown = walks.back[closeup] | (states & walks.back[scene])
                if grown != walks.back[closeup]:
                    walks.back[closeup] = grown
                    pending.append(closeup)
        return walks


def _simplified_effect(row: Row) -> Effect:
    """Adding to a value that the row's condition fixes is assigning, which is much cheaper."""
    added = dict(row.effect.adds)
    exact = (it for it in row.when.ranges if it.inside and it.low == it.high)
    fixed = {it.value: it.low for it in exact if it.value in added}
    return replace(row.effect, assigns=tuple((fixed | dict(row.effect.assigns)).items()))
