"""Keys that name flags and values: what a condition asks, and what an effect changes."""

import re
from typing import NamedTuple

from app.world.names import plain_name, quoted
from app.world.problems import MistakeError
from app.world.reading.keys import Name, known_name
from app.world.reading.table import Key, Table, with_plain_keys
from app.world.rules import Flags, Range

LARGEST_VALUE = 999

COMPARISON = re.compile(r"(?P<value>[^=!<>]*)(?P<sign>[=!<>]+)(?P<number>.*)")
BOOLEAN_WORDS = frozenset({"true", "false", "yes", "no"})  # in `once`, a slip and not a flag
SPELLINGS = str.maketrans({"≠": "!=", "≤": "<=", "≥": ">=", "−": "-"})
SIGNS = ("=", "==", "!=", "<", "<=", ">", ">=")


class Comparison(NamedTuple):
    value: str
    sign: str
    number: int

    def as_range(self) -> Range:
        low = {"<": -LARGEST_VALUE, "<=": -LARGEST_VALUE, ">": self.number + 1}
        high = {">": LARGEST_VALUE, ">=": LARGEST_VALUE, "<": self.number - 1}
        bounds = low.get(self.sign, self.number), high.get(self.sign, self.number)
        return Range(self.value, *bounds, inside=self.sign != "!=")


class Terms(NamedTuple):
    flags: Flags = frozenset()
    comparisons: tuple[Comparison, ...] = ()


class FlagNames(Key[Flags]):
    """One flag, or a list of them."""

    empty: Flags = frozenset()

    def parse(self, table: Table, value: object) -> Flags:
        terms = _terms(table, self.name, value)
        if terms.comparisons:
            advice = "Values are compared in `if` and `unless`, and changed by `set` and `add`."
            raise MistakeError("This takes only flags.", in_file=advice)
        return terms.flags


class Once(Key[str | bool]):
    """The flag that remembers that something was done, or True to leave its name to the loader."""

    empty = False

    def parse(self, table: Table, value: object) -> str | bool:
        if isinstance(value, bool):
            return value
        flags = _terms(table, self.name, value).flags if isinstance(value, str) else ()
        if BOOLEAN_WORDS.intersection(flags):
            message = "This is read as the name of a flag."
            advice = "Write true or false, without quotes."
            table.complain(self.name, message, in_file=advice, is_fatal=False)
        if not flags:
            advice = 'Write: once = "door-open"'
            raise MistakeError("This must be true, or name one flag.", in_file=advice)
        return min(flags)


class Follows(Name):
    """One flag or one value."""

    def parse(self, table: Table, value: object) -> str:
        name = super().parse(table, value)
        is_flag = name and name not in table.reading.names["value"]
        if is_flag and _terms(table, self.name, name).comparisons:
            advice = f'Leave out the number: {self.name} = "wheel"'
            raise MistakeError("This must name one flag or one value.", in_file=advice)
        return name


class Tests(Key[Terms]):
    """Flags, and comparisons such as "coins >= 8"."""

    empty = Terms()

    def parse(self, table: Table, value: object) -> Terms:
        return _terms(table, self.name, value)


class Settings(Key[Terms]):
    """Flags, and new values such as "wheel = 3"."""

    empty = Terms()

    def parse(self, table: Table, value: object) -> Terms:
        terms = _terms(table, self.name, value)
        for name, sign, number in terms.comparisons:
            if sign != "=":
                advice = f"Write: {self.name} = {quoted(f'{name} = {number}')}"
                raise MistakeError(f"A value is set with =, not with {sign}.", in_file=advice)
        return terms


class Amounts(Key[tuple[tuple[str, int], ...]]):
    """What to add to each of some values."""

    empty = ()

    def parse(self, table: Table, value: object) -> tuple[tuple[str, int], ...]:
        if not isinstance(value, dict) or not all(
            type(amount) is int and abs(amount) <= LARGEST_VALUE for amount in value.values()
        ):
            advice = f"Write: {self.name} = {{ coins = 1 }}, with -1 to take one away."
            raise MistakeError("This must give each value a small whole number.", in_file=advice)
        amounts = with_plain_keys(value, (*table.key_path, self.name), table.reading.problems)
        return tuple((known_name(table, "value", name), n) for name, n in amounts.items())


def _terms(table: Table, key: str, value: object) -> Terms:
    written = value if isinstance(value, list) else [value]
    if not all(isinstance(term, str) and term.strip() and "," not in term for term in written):
        raise MistakeError("This must name flags.", in_file=f'Write: {key} = ["one", "another"]')

    flags, comparisons = set(), []
    values = table.reading.names["value"]
    for term in (plain_name(str(each)) for each in written):
        parts = table.reading.format > 1 and COMPARISON.fullmatch(term.translate(SPELLINGS))
        # Anything else with a sign in it, such as "done!", is a flag.
        if parts and (parts["value"].strip() in values or parts["number"].strip().isdecimal()):
            comparisons.append(_comparison(table, *(part.strip() for part in parts.groups())))
        elif term in values:
            advice = f"Write it with a number, as in {quoted(f'{term} = 1')}."
            raise MistakeError("{value} is a value, not a flag.", in_file=advice, value=term)
        else:
            flags.add(term)
    return Terms(frozenset(flags), tuple(comparisons))


def _comparison(table: Table, value: str, sign: str, number: str) -> Comparison:
    known_name(table, "value", value)
    if sign not in SIGNS or not re.fullmatch(r"[+-]?\d{1,3}", number):
        advice = f"Write the value, one of = != < <= > >=, and a number: {quoted(f'{value} = 3')}"
        raise MistakeError(
            "{text} cannot be understood.", in_file=advice, text=f"{value} {sign} {number}"
        )
    return Comparison(value, "=" if sign == "==" else sign, int(number))
