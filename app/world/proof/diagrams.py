"""Sets of states as binary decision diagrams (BDDs), and conditions and effects in that form."""

from collections.abc import Iterable
from functools import reduce
from operator import and_
from typing import NamedTuple

from oxidd.bdd import BDDFunction, BDDSubstitution

from app.world.proof.budget import Budget, Limits, TooLargeError
from app.world.proof.flow import Flow
from app.world.proof.invariants import Invariants
from app.world.proof.ordering import variable_order
from app.world.proof.policy import Node, bit_names
from app.world.rules import Condition, Effect, Flags, Range

States = BDDFunction  # a set of assignments to the flags and values. It says nothing of position


class Substitution(NamedTuple):
    """An effect, encoded."""

    pairs: BDDSubstitution  # each variable that it writes, with the states in which that is true
    computed_bits: int  # how many of those depend on the state


class Diagrams:
    """Encodes states with one variable for each relevant flag, and one for each bit of a value."""

    def __init__(self, flow: Flow, invariants: Invariants, limits: Limits) -> None:
        self._values = {
            name: value for name, value in flow.world.values.items() if name in flow.relevant
        }
        self._variables: list[str] = []
        for name in variable_order(flow):
            if name not in invariants.consumables:
                self._variables.append(name)
            if name in self._values:
                self._variables += reversed(bit_names(name, self._values[name]))
        self._numbers = {name: number for number, name in enumerate(self._variables)}

        self.budget = Budget(limits, len(self._variables))
        manager = self.budget.manager
        self.every, self.none = manager.true(), manager.false()
        self._where_set = {name: manager.var(number) for name, number in self._numbers.items()}
        for name, (given, used) in invariants.consumables.items():
            self._where_set[name] = self.satisfying(Condition(frozenset([given]), used))

        self._all_set: dict[Flags, States] = {}
        self.nodes: list[Node] = [("", 0, 0), ("", 1, 1)]
        self._serialized = {self.none: 0, self.every: 1}

    def all_set(self, flags: Flags) -> States:
        if flags not in self._all_set:
            sets = (self._where_set[flag] for flag in self._bottom_up(flags))
            self._all_set[flags] = self._intersection(sets)
        return self._all_set[flags]

    def none_set(self, flags: Iterable[str]) -> States:
        return self._intersection(~self._where_set[flag] for flag in self._bottom_up(flags))

    def satisfying(self, condition: Condition) -> States:
        """Return the states in which a condition holds."""
        return self._intersection(
            [
                *(self._where_set[flag] for flag in self._bottom_up(condition.needs)),
                self.none_set(condition.unless),
                *map(self._in_range, condition.ranges),
                *(~self.satisfying(other) for other in condition.excludes),
            ]
        )

    def substitution(self, effect: Effect) -> Substitution:
        changes = self._next_state(effect).items()
        return Substitution(
            States.make_substitution((self._numbers[name], new) for name, new in changes),
            computed_bits=sum(new not in (self.every, self.none) for _, new in changes),
        )

    def preimage(self, states: States, size: int, effect: Substitution) -> States:
        """Return the states that an effect turns into these, which have about `size` nodes."""
        # A bit that is computed, as in a sum, takes an if-then-else at each of its nodes.
        self.budget.spend(1 + effect.computed_bits // 2, size)
        self.budget.check()
        return states.substitute(effect.pairs)

    def unchanged_by(self, effect: Effect) -> States:
        changes = self._next_state(effect).items()
        return self._intersection(self._where_set[name].equiv(new) for name, new in changes)

    def contains(self, states: States, true_variables: Flags) -> bool:
        while (number := states.node_var()) is not None:
            high, low = states.cofactors() or (states, states)
            states = high if self._variables[number] in true_variables else low
        return states == self.every

    def serialize(self, states: States) -> int:
        """Copy a diagram into `nodes`, and return the index of its root."""
        serialized, pending = self._serialized, [states]
        while pending:
            top = pending[-1]
            if top in serialized:
                pending.pop()
                continue
            high, low = top.cofactors() or (top, top)
            if high in serialized and low in serialized:
                variable = self._variables[top.node_var() or 0]
                serialized[pending.pop()] = len(self.nodes)
                self.nodes.append((variable, serialized[low], serialized[high]))
                if len(self.nodes) > self.budget.limits.policy_nodes:
                    raise TooLargeError
            else:
                pending += high, low
        return serialized[states]

    def _bottom_up(self, names: Iterable[str]) -> list[str]:
        """Sort names so that a conjunction of them grows at its root, which copies no nodes.

        A fixed order also makes the count of nodes the same on every run.
        """
        return sorted(names, key=lambda name: (-self._numbers.get(name, 0), name))

    def _intersection(self, sets: Iterable[States]) -> States:
        return reduce(and_, sets, self.every)

    def _next_state(self, effect: Effect) -> dict[str, States]:
        """Map each variable that an effect writes to the states in which it becomes true."""
        changes = dict.fromkeys(effect.clears, self.none) | dict.fromkeys(effect.sets, self.every)
        assigns, adds = dict(effect.assigns), dict(effect.adds)
        for name in (assigns.keys() | adds.keys()) & self._values.keys():
            value, amount = self._values[name], adds.get(name, 0)
            if name in assigns:
                bits = self._constant(name, value.bounded(assigns[name] + amount))
            else:
                bits = self._added(name, amount)
            changes.update(zip(bit_names(name, value), bits, strict=True))
        return {name: changes[name] for name in self._bottom_up(changes) if name in self._numbers}

    def _bits(self, name: str) -> list[States]:
        return [self._where_set[bit] for bit in bit_names(name, self._values[name])]

    def _constant(self, name: str, number: int) -> list[States]:
        offset = number - self._values[name].least
        positions = range(len(self._bits(name)))
        return [self.every if offset >> position & 1 else self.none for position in positions]

    def _at_least(self, name: str, number: int) -> States:
        if number > self._values[name].most:
            return self.none
        states = self.every
        wanted = self._constant(name, max(number, self._values[name].least))
        for bit, wanted_bit in zip(self._bits(name), wanted, strict=True):
            states = wanted_bit.ite(bit & states, bit | states)
        return states

    def _in_range(self, asked: Range) -> States:
        name = asked.value
        inside = self._at_least(name, asked.low) & ~self._at_least(name, asked.high + 1)
        return inside if asked.inside else ~inside

    def _added(self, name: str, amount: int) -> list[States]:
        """Return a value's bits after an addition that wraps, or stops at its bounds."""
        least, most, wraps = self._values[name]
        if wraps:
            amount %= most - least + 1
            overflows = self._at_least(name, most - amount + 1)
            otherwise = self._sum(name, amount - (most - least + 1))
        elif amount >= 0:
            overflows = self._at_least(name, most - amount + 1)
            otherwise = self._constant(name, most)
        else:
            overflows = ~self._at_least(name, least - amount)
            otherwise = self._constant(name, least)
        return list(map(overflows.ite, otherwise, self._sum(name, amount)))

    def _sum(self, name: str, amount: int) -> list[States]:
        """A ripple-carry adder, which drops the last carry."""
        total, carry = [], self.none
        added = self._constant(name, self._values[name].least + amount)
        for bit, added_bit in zip(self._bits(name), added, strict=True):
            total.append(bit ^ added_bit ^ carry)
            carry = added_bit.ite(bit | carry, bit & carry)
        return total
