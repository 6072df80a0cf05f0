"""What can be wrong with a world file, as data that `check` and the editor each put into words.

    problems.add(key_path, "The flag {flag} is never set.", code="flag-never-set", flag=name)

As in `logging`, a message and its advice are templates only if there are arguments. The last word
of an argument's name is its type, so `key` and `other_key` are both keys. `check` writes a name as
the file does, and the editor shows its title or its field's label.
"""

import difflib
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from app.world.confinement import shown_path
from app.world.lines import lines_of_key_paths
from app.world.names import KeyPath, dotted, plain_name, quoted

# Finding a near match takes time in proportion to the world, so only the first problems get one.
MAX_NEAR_MATCHES = 100
# Arguments of any other type, such as a count, are shown as they are.
NAME_TYPES = ("key", "flag", "value", "item", "scene", "location", "puzzle", "text")

Naming = Callable[[str, str], str]  # from a type and a name to the words that show it


def as_in_file(name_type: str, name: str) -> str:
    return f"`{name}`" if name_type == "key" else quoted(name)


@dataclass(frozen=True)
class Problem:
    key_path: KeyPath
    template: str
    advice: str = ""  # for any author
    in_file: str = ""  # further advice, for one who edits the file's text. It is no template
    code: str = ""  # names the kind of problem, for a reader that words it or acts on it
    arguments: Mapping[str, object] = field(default_factory=dict, hash=False)
    near_match: tuple[str, str] | None = None  # the type and name of what may have been meant
    line: int | None = None
    is_fatal: bool = True  # the world cannot be played
    entry: str = ""  # the key at fault in the table at `key_path`, where that is too long to show

    def fill(self, template: str, naming: Naming = as_in_file) -> str:
        """Put this problem's arguments into a template."""
        shown = {
            name: naming(_type_of(name), str(value)) if _type_of(name) in NAME_TYPES else value
            for name, value in self.arguments.items()
        }
        return template.format_map(shown) if shown else template

    @property
    def message(self) -> str:
        return self.fill(self.template)

    @property
    def suggestion(self) -> str:
        """All the advice, for an author who edits the file's text."""
        meant = f"Did you mean {quoted(self.near_match[1])}?" if self.near_match else ""
        return " ".join(filter(None, [meant, self.fill(self.advice), self.in_file]))

    def written(self, file: Path) -> str:
        """Write `FILE:LINE: key path: message`, and below it the suggestion."""
        where = shown_path(file) + (f":{self.line}" if self.line else "")
        heading = ": ".join(filter(None, [where, dotted(self.key_path), self.message]))
        return f"{visible(heading)}\n    {visible(self.suggestion)}"


class WorldError(Exception):
    """A world that cannot load. Its text names every problem."""


class MistakeError(Exception):
    """A value is wrong. This takes what `Problems.add` does, and whoever catches it knows where."""

    def __init__(self, message: str, advice: str = "", **details: Any) -> None:
        super().__init__(message)
        self._template, self._advice, self._details = message, advice, details

    def note(self, problems: "Problems", key_path: KeyPath, *, is_fatal: bool = True) -> None:
        problems.add(key_path, self._template, self._advice, is_fatal=is_fatal, **self._details)


class Problems:
    """Collects the problems of one file."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.source = ""
        self.found: list[Problem] = []

    def add(
        self,
        key_path: KeyPath,
        message: str,
        advice: str = "",
        line: int | None = None,
        *,
        in_file: str = "",
        code: str = "",
        known: Collection[str] = (),
        is_fatal: bool = True,
        entry: str = "",
        **arguments: object,
    ) -> None:
        """Add a problem. If one of the `known` names is like the first argument, suggest it."""
        near_match = None
        if known and len(self.found) < MAX_NEAR_MATCHES:
            argument, name = next(iter(arguments.items()))
            if matches := difflib.get_close_matches(str(name), known, n=1, cutoff=0.7):
                near_match = _type_of(argument), matches[0]
        self.found.append(
            Problem(
                key_path,
                message,
                advice,
                in_file,
                code,
                arguments,
                near_match,
                line,
                is_fatal,
                entry,
            )
        )

    def warn(self, key_path: KeyPath, message: str, advice: str = "", **details: Any) -> None:
        """Add a problem that does not keep the world from loading."""
        self.add(key_path, message, advice, is_fatal=False, **details)

    def located(self) -> list[Problem]:
        """Return the problems in the order of the file, each with its line if it has one."""
        lines = lines_of_key_paths(self.source) if self.found else {}

        def with_line(problem: Problem) -> Problem:
            key_path = (*problem.key_path, plain_name(problem.entry))
            while key_path and key_path not in lines:
                key_path = key_path[:-1]
            return replace(problem, line=problem.line or lines.get(key_path))

        return sorted(map(with_line, self.found), key=lambda problem: problem.line or 0)

    def report(self) -> list[str]:
        return [problem.written(self.file) for problem in self.located()]


def _type_of(argument: str) -> str:
    return argument.rpartition("_")[2]


def visible(text: str) -> str:
    """Spell out control characters, which a terminal would act on."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda found: f"\\u{ord(found[0]):04x}", text)
