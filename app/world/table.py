"""Read a TOML file's values by their kind, noting each problem and carrying on."""

import re
from collections.abc import Collection, Mapping

from app.world.model import Flags
from app.world.problems import Place, Problems, plain_name, quoted


class Table:
    """One table of the file. Any key that nothing has asked for by the end is unknown."""

    def __init__(self, data: Mapping[str, object], place: Place, problems: Problems) -> None:
        self.place = place
        self.problems = problems
        self._values: dict[str, object] = {}
        self._asked: set[str] = set()
        self._children: list[Table] = []
        for written, value in data.items():
            key = plain_name(written)
            if key in self._values:
                self.complain(key, "This is written twice.", "Letter case and spaces do not count.")
            self._values.setdefault(key, value)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def written_keys(self) -> list[str]:
        return list(self._values)

    def complain(self, key: str, message: str, suggestion: str) -> None:
        self.problems.add((*self.place, key), message, suggestion)

    def require(self, key: str, example: str) -> None:
        if str(self._values.get(key, "")).strip() == "":
            self.complain(key, f"There is no {key}.", f"Add a line such as: {key} = {example}")

    def value(self, key: str) -> object:
        self._asked.add(key)
        return self._values.get(key)

    def text(self, key: str, default: str = "") -> str:
        """Read prose. A blank line starts a paragraph, and any other spacing is one space."""
        paragraphs = re.split(r"\n\s*\n", self.string(key))
        return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs) or default

    def string(self, key: str) -> str:
        value = self.value(key)
        if type(value) in (str, int):
            return str(value).strip()
        if value is not None:
            self.complain(key, "This must be text.", f'Put it in quotes: {key} = "…"')
        return ""

    def name(self, key: str) -> str:
        return plain_name(self.string(key))

    def reference(self, key: str, kind: str, known: Collection[str]) -> str:
        """Read the name of something else in the file, or "" if there is no such thing."""
        name = self.name(key)
        if name and name not in known:
            message = f"There is no {kind} {quoted(name)}."
            advice = f"Name a {kind} that this file has, or add it."
            self.problems.add_unknown((*self.place, key), message, name, known, advice)
            return ""
        return name

    def choice(self, key: str, choices: Collection[str]) -> str:
        name = self.name(key)
        if name and name not in choices:
            self.complain(key, f"{quoted(name)} is unknown.", f"Use one of: {', '.join(choices)}.")
            return ""
        return name

    def flags(self, key: str) -> Flags:
        value = self.value(key)
        names = value if isinstance(value, list) else [] if value is None else [value]
        if all(isinstance(name, str) and name.strip() and "," not in name for name in names):
            return frozenset(plain_name(str(name)) for name in names)
        self.complain(key, "This must name flags.", f'Write: {key} = ["one", "another"]')
        return frozenset()

    def number(self, key: str, default: int, least: int, most: int) -> int:
        value = self.value(key)
        if type(value) is int and least <= value <= most:
            return value
        if value is not None:
            message = f"This must be a whole number from {least} to {most}."
            how = "Write it without quotes" if isinstance(value, str) else "For example"
            self.complain(key, message, f"{how}: {key} = {default}")
        return default

    def boolean(self, key: str, default: bool) -> bool:
        value = self.value(key)
        if isinstance(value, bool):
            return value
        if value is not None:
            self.complain(key, "This must be true or false.", "Write it without quotes.")
        return default

    def table(self, key: str) -> "Table":
        value = self.value(key)
        if value is not None and not isinstance(value, dict):
            self.complain(key, "This must be a table.", "Give it a header in single [brackets].")
        return self._child(value if isinstance(value, dict) else {}, key)

    def tables(self, key: str) -> dict[str, "Table"]:
        """Read a table of named tables, such as every [views.NAME]."""
        section = self.table(key)
        tables = {name: section.table(name) for name in section.written_keys()}
        return {name: table for name, table in tables.items() if section.holds_table(name)}

    def holds_table(self, key: str) -> bool:
        return isinstance(self._values.get(key), dict)

    def holds_only(self, keys: Collection[str]) -> bool:
        return bool(self._values) and all(key in keys for key in self._values)

    def rows(self, key: str) -> list["Table"]:
        """Read a list of tables, such as a view's [[hotspots]]."""
        value = self.value(key)
        if isinstance(value, list) and all(isinstance(row, dict) for row in value):
            return [self._child(row, key, index) for index, row in enumerate(value)]
        if value is not None:
            message = "This must be a list of tables."
            self.complain(key, message, "Give each one a header in double [[brackets]].")
        return []

    def report_unknown_keys(self, top_keys: Collection[str] = ()) -> None:
        known = sorted(self._asked)
        for key in sorted(self._values.keys() - self._asked):
            message = f"The key {quoted(key)} is unknown."
            if key in top_keys:
                self.complain(key, message, "It belongs at the top, above the first [header].")
            else:
                advice = f"The keys under this header are: {', '.join(known)}."
                self.problems.add_unknown((*self.place, key), message, key, known, advice)
        for child in self._children:
            child.report_unknown_keys(top_keys or self._asked)

    def _child(self, data: Mapping[str, object], *keys: str | int) -> "Table":
        self._children.append(Table(data, (*self.place, *keys), self.problems))
        return self._children[-1]
