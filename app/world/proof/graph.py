"""The spots where a player can be, and the rows between them, in the form that a search needs."""

from collections import defaultdict
from typing import NamedTuple

from oxidd.bdd import BDDSubstitution

from app.world.proof.diagrams import Diagrams, Limits, States
from app.world.proof.facts import Facts
from app.world.proof.flow import Flow
from app.world.proof.policy import Spot
from app.world.proof.zones import is_free, is_portable
from app.world.rules import THE_VIEW, Row


class Rule(NamedTuple):
    """A row as diagrams."""

    offered: States
    explained: States  # where it is offered, and its clues have been found
    idle: States  # where it changes nothing that decides anything
    effect: BDDSubstitution
    links: list[tuple[Spot, Spot]]  # each spot where it is offered, and where it leads from there


class Walks(NamedTuple):
    """The rows that take a player elsewhere and change nothing."""

    into: dict[Spot, list[tuple[Spot, States, int]]]  # from where, in which states, by which row
    back: dict[str, States]  # the states in which one can get from a close-up back to the view


class Graph:
    def __init__(self, flow: Flow, facts: Facts, limits: Limits) -> None:
        self.flow = flow
        self.diagrams = Diagrams(flow, facts, limits)

        # The facts leave out the rows that no game from the start comes to.
        order = facts.set_before or dict.fromkeys([*flow.play_order, *flow.rows])
        self.rules = {
            index: self._rule(index, facts)
            for index in order
            if flow.writes[index] or self._leaves_its_zone(flow.rows[index])
        }
        self.spots = self._link()
        self.careful_walks = self._walks(guessing=False)
        self.guessing_walks = self._walks(guessing=True)
        self.helpers = self._helpers(facts)

    def _helpers(self, facts: Facts) -> dict[int, set[int]]:
        """Find the rows that a player may need just before each row, however often.

        They work the switches and dials that it depends on, or open its close-up from anywhere.
        """
        flow = self.flow
        changing, opening = defaultdict(list), defaultdict(list)
        for index in self.rules:
            row = flow.rows[index]
            if not row.effect.sets & row.when.unless & flow.lasting:
                for name in flow.writes[index] - flow.lasting - facts.consumables.keys():
                    changing[name].append(index)
            if is_portable(row):
                opening[row.go].append(index)
        return {
            index: set[int]().union(
                *(changing[name] for name in flow.reads[index] | flow.writes[index]),
                *(opening[scene] for scene in flow.rows[index].scenes),
            )
            for index in self.rules
        }

    def _leaves_its_zone(self, row: Row) -> bool:
        zones = self.flow.zones
        return bool(row.go) and any(zones.get(each, -1) != zones.get(row.go) for each in row.scenes)

    def _rule(self, index: int, facts: Facts) -> Rule:
        row, diagrams = self.flow.rows[index], self.diagrams
        diagrams.check_limits()
        certain = diagrams.all_set(facts.set_before.get(index, frozenset()))
        offered = diagrams.holding(row.when) & certain
        return Rule(
            offered,
            offered & diagrams.all_set(row.clues),
            diagrams.unchanged_by(row.effect),
            diagrams.substitution(row.effect),
            links=[],
        )

    def _link(self) -> list[Spot]:
        """Fill in each rule's links, and return every zone and each close-up seen from it."""
        zones, rows = self.flow.zones, self.flow.rows
        rows_at = self._rows_by_zone_or_closeup()
        spots = [Spot(zone, "") for zone in sorted(set(zones.values()))]
        known = set(spots)
        for spot in spots:
            self.diagrams.check_limits()
            for index in rows_at[spot.closeup or spot.zone]:
                go = rows[index].go or spot.closeup or THE_VIEW
                if go in zones or go == THE_VIEW:
                    target = Spot(zones.get(go, spot.zone), "")
                else:
                    target = Spot(spot.zone, go)
                self.rules[index].links.append((spot, target))
                if target not in known:
                    known.add(target)
                    spots.append(target)
        return spots

    def _rows_by_zone_or_closeup(self) -> dict[int | str, list[int]]:
        flow = self.flow
        backs = (row for row in flow.rows.values() if row.go == THE_VIEW)
        easily_left = {each for row in backs if is_free(row, flow.deciding) for each in row.scenes}
        rows_at = defaultdict(list)
        for index in self.rules:
            scenes = flow.rows[index].scenes
            if is_portable(flow.rows[index]) and scenes.issuperset(flow.zones):
                scenes -= easily_left  # stepping back first comes to the same
            for key in {flow.zones.get(scene, scene) for scene in scenes}:
                rows_at[key].append(index)
        return rows_at

    def _walks(self, guessing: bool) -> Walks:
        none = self.diagrams.none
        walks = Walks(defaultdict(list), defaultdict(lambda: none))
        # The walks that begin in a close-up, by their `go`.
        leading_to: dict[str, list[tuple[str, States]]] = defaultdict(list)
        for index, rule in self.rules.items():
            row = self.flow.rows[index]
            if row.go and not (row.game or is_portable(row)):
                states = (rule.offered if guessing else rule.explained) & rule.idle
                closeups = (scene for scene in row.scenes if scene not in self.flow.zones)
                leading_to[row.go] += [(closeup, states) for closeup in closeups]
                for source, target in rule.links if row.go != THE_VIEW else ():
                    walks.into[target].append((source, states, index))

        walks.back[THE_VIEW] = self.diagrams.every
        pending = [THE_VIEW]
        while pending:
            scene = pending.pop()
            for closeup, states in leading_to[scene]:
                grown = walks.back[closeup] | (states & walks.back[scene])
                if grown != walks.back[closeup]:
                    walks.back[closeup] = grown
                    pending.append(closeup)
        return walks
