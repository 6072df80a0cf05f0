"""The plain kinds of value that a key can hold: text, names, numbers and tables."""

import re
import textwrap
from collections.abc import Collection, Iterable, Mapping
from types import MappingProxyType
from typing import Any, TypeVar

from app.world.model import FORMATS
from app.world.names import KeyPath, plain_name, quoted
from app.world.problems import MistakeError
from app.world.reading.table import Key, Table, with_plain_keys

SomeTable = TypeVar("SomeTable", bound=Table)

SCENE = "view, close-up or ending"
LARGEST_NUMBER_AS_TEXT = 10**100  # Python refuses to write out a number that is very long
NOTHING: Mapping[Any, Any] = MappingProxyType({})


class String(Key[str]):
    """Text as it is written, without the spaces round it."""

    empty = ""

    def parse(self, table: Table, value: object) -> str:
        return as_text(self.name, value)


class Line(String):
    """A few words of plain text, such as a title."""

    def parse(self, table: Table, value: object) -> str:
        text = as_text(self.name, value)
        # From format 2 on, a no-break space stays one.
        return paragraphs(text) if table.reading.format == 1 else re.sub(r"[ \t\n]+", " ", text)


class ProperName(Line):
    """A line that is usually the same in every language, such as an artist's name."""


class Code(String):
    """What a player must type."""


class Name(String):
    """A name, in which letter case and spacing do not count."""

    def parse(self, table: Table, value: object) -> str:
        return plain_name(as_text(self.name, value))


class Addresses(Key[frozenset[str]]):
    """A list of addresses, which the editor keeps."""

    empty: frozenset[str] = frozenset()

    def parse(self, table: Table, value: object) -> frozenset[str]:
        listed = value if isinstance(value, list) else [value]
        return frozenset(plain_name(as_text(self.name, each)) for each in listed)


class Choice(Name):
    def __init__(self, label: str, meaning: str, choices: Collection[str], **options: Any) -> None:
        super().__init__(label, meaning, **options)
        self.choices = choices

    def parse(self, table: Table, value: object) -> str:
        name = str(value).lower() if isinstance(value, bool) else super().parse(table, value)
        if name and name not in self.choices:
            advice = f"Use one of: {', '.join(self.choices)}."
            raise MistakeError(f"{quoted(name)} is unknown.", advice)
        return name or self.default


class Reference(Name):
    """The name of something else in the file: a view, an item, a puzzle and so on."""

    def __init__(self, label: str, meaning: str, to: str, **options: Any) -> None:
        super().__init__(label, meaning, **options)
        self.to = to

    def parse(self, table: Table, value: object) -> str:
        name = super().parse(table, value)
        return name and known_name(table, self.to, name)


class Format(Key[int]):
    """The version of the file's format, or 0 if it is one that this release cannot read."""

    def parse(self, table: Table, value: object) -> int:
        written = str(value) if isinstance(value, float) else as_text(self.name, value)
        if written in map(str, FORMATS):
            return int(written)
        message = f"This release reads formats up to {FORMATS[-1]}, not {written}."
        table.complain(
            self.name, message, in_file=f"Upgrade room587, or write: format = {FORMATS[-1]}"
        )
        return 0


class Exit(Key[str | bool]):
    """The scene that a move leads to, False for no such move, or True for the usual one."""

    empty = True
    to = SCENE

    def parse(self, table: Table, value: object) -> str | bool:
        if value is False:
            return False
        name = plain_name(as_text(self.name, value))
        return known_name(table, SCENE, name) if name else True


class Number(Key[int]):
    empty = 0

    def __init__(self, label: str, meaning: str, least: int, most: int, **options: Any) -> None:
        super().__init__(label, meaning, **options)
        self.least = least
        self.most = most

    def parse(self, table: Table, value: object) -> int:
        if type(value) is int and self.least <= value <= self.most:
            return value
        is_quoted = isinstance(value, str) and re.fullmatch("-?[0-9]+", value)
        example = f"For example: {self.name} = {max(self.default, self.least)}"
        raise MistakeError(
            f"This must be a whole number from {self.least} to {self.most}.",
            in_file=f"Write it without quotes: {self.name} = {value}" if is_quoted else example,
        )


class Boolean(Key[bool]):
    empty = False

    def parse(self, table: Table, value: object) -> bool:
        if not isinstance(value, bool):
            raise MistakeError("This must be true or false.", in_file="Write it without quotes.")
        return value


class Draft(Boolean):
    """Marks a table that is left out of the game for as long as it has a mistake."""

    def __init__(self) -> None:
        super().__init__("Unfinished", "It is left out of the game until it is mended.", since=2)


class Colour(Name):
    def parse(self, table: Table, value: object) -> str:
        match = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", super().parse(table, value))
        if not match:
            advice = f'Write it as on the web: {self.name} = "#b5472d"'
            raise MistakeError("This is not a colour.", in_file=advice)
        digits = match[1]
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


class Pairs(Key[Mapping[str, object]]):
    """A table whose keys the author chooses, and whose values the loader checks."""

    empty = NOTHING

    def parse(self, table: Table, value: object) -> Mapping[str, object]:
        return with_plain_keys(
            as_table(value), (*table.key_path, self.name), table.reading.problems
        )


class Phrases(Key[Mapping[str, str]]):
    """A table of texts, whose keys are kept as they are written."""

    empty = NOTHING

    def parse(self, table: Table, value: object) -> Mapping[str, str]:
        pairs = as_table(value).items()
        return {english.strip(): as_text(quoted(english), own) for english, own in pairs}


class PhraseTables(Key[Mapping[str, Mapping[str, str]]]):
    """For each of some names, a table of texts."""

    empty = NOTHING

    def parse(self, table: Table, value: object) -> Mapping[str, Mapping[str, str]]:
        tables = as_table(value).items()
        return {plain_name(name): Phrases(self.label).parse(table, each) for name, each in tables}


class OneTable(Key[SomeTable]):
    """A table of its own, such as [look]. One that is not written is empty."""

    def __init__(self, label: str, meaning: str, holds: type[SomeTable], **options: Any) -> None:
        super().__init__(label, meaning, **options)
        self.holds = holds

    def parse(self, table: Table, value: object) -> SomeTable:
        return _child(self.holds, value, table, (self.name,))

    def absent(self, table: Table) -> SomeTable:
        return self.parse(table, {})

    def tables_in(self, table: Table) -> Iterable[Table]:
        return [self.of(table)]


class NamedTables(Key[dict[str, SomeTable]]):
    """Tables that the author names, such as every [views.NAME]."""

    def __init__(self, label: str, meaning: str, holds: type[SomeTable], **options: Any) -> None:
        super().__init__(label, meaning, **options)
        self.holds = holds

    def parse(self, table: Table, value: object) -> dict[str, SomeTable]:
        key_path, problems = (*table.key_path, self.name), table.reading.problems
        tables = {}
        for name, data in with_plain_keys(as_table(value), key_path, problems).items():
            try:
                tables[name] = _child(self.holds, data, table, (self.name, name))
            except MistakeError as mistake:
                mistake.note(problems, (*key_path, name))
        return tables

    def absent(self, table: Table) -> dict[str, SomeTable]:
        return {}

    def tables_in(self, table: Table) -> Iterable[Table]:
        return self.of(table).values()


class TableList(Key[tuple[SomeTable, ...]]):
    """Tables in order, such as a view's [[hotspots]]."""

    empty = ()

    def __init__(self, label: str, meaning: str, holds: type[SomeTable], **options: Any) -> None:
        super().__init__(label, meaning, **options)
        self.holds = holds

    def parse(self, table: Table, value: object) -> tuple[SomeTable, ...]:
        if not (isinstance(value, list) and all(isinstance(data, dict) for data in value)):
            advice = "Give each one a header in double [[brackets]]."
            raise MistakeError("This must be a list of tables.", in_file=advice)
        return tuple(
            _child(self.holds, data, table, (self.name, index)) for index, data in enumerate(value)
        )

    def tables_in(self, table: Table) -> Iterable[Table]:
        return self.of(table)


def as_text(key: str, value: object) -> str:
    """Return a value as text, which a whole number may also be."""
    if isinstance(value, str) or (type(value) is int and abs(value) < LARGEST_NUMBER_AS_TEXT):
        return textwrap.dedent(str(value)).strip()
    raise MistakeError("This must be text.", in_file=f'Put it in quotes: {key} = "…"')


def as_table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise MistakeError(
            "This must be a table.", in_file="Give it a header in single [brackets]."
        )
    return value


def known_name(table: Table, kind: str, name: str) -> str:
    """Return a name, if the file has that kind of thing by that name."""
    known = table.reading.names[kind]
    if name not in known:
        advice = f"Name one that this file has, or add the {kind}."
        name_type = "scene" if kind in ("view", "close-up", SCENE) else kind
        message = f"There is no {kind} {{{name_type}}}."
        raise MistakeError(message, advice, known=known, **{name_type: name})
    return name


def paragraphs(text: str) -> str:
    """Tidy plain text. A blank line starts a paragraph, and any other spacing is one space."""
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text))


def _child(holds: type[SomeTable], value: object, parent: Table, keys: KeyPath) -> SomeTable:
    data = as_table(value)
    return holds.class_for(data)(data, (*parent.key_path, *keys), parent.reading)
