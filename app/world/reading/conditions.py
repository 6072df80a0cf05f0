"""Turn `if` and `unless` into conditions, and work out which flag shows that a puzzle is solved."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.world.reading.schema import ConditionKeys, EffectKeys, HotspotTable, WorldTable
from app.world.rules import Condition, Flags, Row

SOLVED = "solved:"  # followed by a puzzle's name, in a condition
ALL_SOLVED = f"{SOLVED}*"


class PlacedHotspot(NamedTuple):
    """A hotspot's table, with what the loader has worked out about it."""

    scene: str
    table: HotspotTable
    action: str
    puzzle: str  # the name of its puzzle, or of the one that its `code` stands for


class Conditions:
    """Reads the conditions of one world.

    A puzzle counts as solved while a flag is set that only solving it sets and that nothing clears.
    If it has no such flag and something asks for one, the flag `solved:NAME` is added to its rows.
    Saved games therefore know of a puzzle that was solved before any condition asked about it.
    """

    def __init__(
        self, root: WorldTable, hotspots: Sequence[PlacedHotspot], addresses: Mapping[str, str]
    ) -> None:
        self._addresses = addresses
        combinations = (each for item in root.items.values() for each in item.combinations)
        effects: list[tuple[str, EffectKeys]] = [
            *((each.puzzle, each.table) for each in hotspots),
            *(("", each) for each in (*combinations, *root.rewards.values())),
        ]
        self._cleared = frozenset[str]().union(*(table.clear for _, table in effects))
        # For each flag, the puzzles that set it. "" stands for anything that is not a puzzle.
        self._setters: dict[str, set[str]] = defaultdict(set, {it: {""} for it in root.flags})
        for puzzle, table in effects:
            for flag in flags_set_by(table):
                self._setters[flag].add(puzzle)

        self._showing: dict[str, list[PlacedHotspot]] = defaultdict(list)
        for each in hotspots:
            if each.puzzle:
                self._showing[each.puzzle].append(each)
        self.solved_flags = {name: flag for name in self._showing if (flag := self._own_flag(name))}
        self._before_the_end = tuple(
            name
            for name, showing in self._showing.items()
            if not any(_is_final(each, root) for each in showing)
        )

    def of(self, table: ConditionKeys) -> Condition:
        needed, shown = self.needed_by(table), self.hiding(table)
        return replace(shown, needs=needed.needs, ranges=(*needed.ranges, *shown.ranges))

    def needed_by(self, table: ConditionKeys) -> Condition:
        """Return the condition that a table's `if` makes."""
        ranges = tuple(each.as_range() for each in table.if_.comparisons)
        return Condition(self._flags(table.if_.flags), ranges=ranges)

    def all_of(self, terms: Collection[str]) -> Condition:
        return Condition(self._flags(terms))

    def hiding(self, table: ConditionKeys) -> Condition:
        """Return the condition that a table's `unless` makes."""
        terms = table.unless
        unwanted = (each.as_range() for each in terms.comparisons)
        ranges = tuple(each._replace(inside=not each.inside) for each in unwanted)
        if ALL_SOLVED not in terms.flags:
            return Condition(unless=self._flags(terms.flags), ranges=ranges)
        all_solved = Condition(self._flags([ALL_SOLVED]))
        others = self._flags(terms.flags - {ALL_SOLVED})
        return Condition(unless=others, ranges=ranges, excludes=(all_solved,))

    def puzzle_flags_in(self, terms: Iterable[str]) -> Flags:
        """Return the flags of the puzzles that these terms ask about."""
        return frozenset(self._solved_flag(it) for term in terms for it in self._puzzles_in(term))

    def done_flag(self, hotspot: PlacedHotspot) -> str:
        """Return the flag that is set once a hotspot has acted, or "" if it can act again."""
        once, item = hotspot.table.once, hotspot.table.gives
        if isinstance(once, str):
            return once
        if not (once or item):
            return ""
        if hotspot.puzzle:
            return self._solved_flag(hotspot.puzzle)
        if item:
            return f"taken:{item}" if item in self._cleared else item
        # A view that is moved gets another name, but keeps its address.
        return f"done:{self._addresses[hotspot.scene]}/{hotspot.action}"

    def with_solved_flag(self, row: Row) -> Row:
        """Make a puzzle's row set its flag. Call this after every condition has been read."""
        if row.puzzle not in self.solved_flags:
            return row
        sets = row.effect.sets | {self.solved_flags[row.puzzle]}
        return replace(row, effect=replace(row.effect, sets=sets))

    def _flags(self, terms: Collection[str]) -> Flags:
        plain = {it for it in terms if it != ALL_SOLVED and not self._puzzles_in(it)}
        return self.puzzle_flags_in(terms) | plain

    def _puzzles_in(self, term: str) -> Sequence[str]:
        if term == ALL_SOLVED:
            return self._before_the_end
        name = term.removeprefix(SOLVED)
        # An author may set a flag with such a name by hand. It is then a flag like any other.
        return (
            [name] if name != term and name in self._showing and term not in self._setters else []
        )

    def _solved_flag(self, puzzle: str) -> str:
        return self.solved_flags.setdefault(puzzle, f"{SOLVED}{puzzle}")

    def _own_flag(self, puzzle: str) -> str:
        tables = [each.table for each in self._showing[puzzle]]
        always_set = frozenset.intersection(*map(flags_set_by, tables)) - self._cleared
        own = [flag for flag in always_set if self._setters[flag] == {puzzle}]
        return min(own, key=lambda flag: (flag != tables[0].once, flag), default="")


def flags_set_by(table: EffectKeys) -> Flags:
    if not isinstance(table, HotspotTable):
        return table.set.flags
    return table.set.flags | {it for it in (table.gives, table.once) if it and isinstance(it, str)}


def otherwise(when: Condition, earlier: Iterable[Condition]) -> Condition:
    """Return a condition that holds only if none of the earlier ones does."""
    rivals = tuple(earlier)
    return replace(when, excludes=(*when.excludes, *rivals)) if rivals else when


def _is_final(hotspot: PlacedHotspot, root: WorldTable) -> bool:
    """Tell whether a puzzle ends the game, comes after its end, or waits for all the others."""
    table = hotspot.table
    is_at_the_end = hotspot.scene in root.endings or table.go in root.endings
    return is_at_the_end or ALL_SOLVED in table.if_.flags
