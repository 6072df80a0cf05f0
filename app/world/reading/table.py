"""Read a TOML table through its declared keys, noting each problem and carrying on."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

from app.language import ENGLISH, Translations
from app.world.model import FORMATS, Point
from app.world.names import KeyPath, plain_name, quoted
from app.world.problems import MistakeError, Problems
from app.world.reading.folder import Folder

T = TypeVar("T")


@dataclass
class Reading:
    """What all the tables of one file share. The loader fills it in as it learns more."""

    problems: Problems
    format: int = FORMATS[-1]
    translations: Translations = ENGLISH
    wrong_tries_cost: bool = False  # a wait, or a part of the grade
    # In a translation: what a hotspot's `code` takes besides the original, by the hotspot.
    translated_codes: Mapping[KeyPath, list[str]] = field(default_factory=dict)
    # In a translation: which way the world's own language runs. Its books are drawn for that.
    original_direction: str = ""
    # The names that a key may refer to, by what they name: "view", "item" and so on.
    names: dict[str, Collection[str]] = field(default_factory=dict)
    # By a puzzle's name, the areas of the other hotspots in the scenes that show it.
    areas_near_puzzles: dict[str, list[Sequence[Point]]] = field(default_factory=dict)
    folder: Folder = field(init=False)
    left_out: set[KeyPath] = field(default_factory=set)  # the drafts that are unfinished
    # Where each text that links to a scene is, with that scene's address. It serves as a set.
    links: dict[tuple[KeyPath, str], None] = field(default_factory=dict)


class Key(Generic[T]):
    """A key that a table may have. Each subclass reads one kind of value.

    It is declared as an attribute of a Table, and reading that attribute gives its value.
    """

    empty: Any = None  # the default of a key that declares none

    def __init__(
        self,
        label: str,
        meaning: str = "",
        *,
        default: T | None = None,
        required: str = "",
        since: int = 1,
    ) -> None:
        """`required` is an example, in TOML, and `since` is the first format with this key."""
        self.label = label
        self.meaning = meaning
        self.default: T = self.empty if default is None else default
        self.required = required
        self.since = since

    def __set_name__(self, owner: type, attribute: str) -> None:
        self._attribute = attribute
        self.name = attribute.rstrip("_")  # `if_` declares the key `if`

    @overload
    def __get__(self, table: None, owner: type) -> Self: ...
    @overload
    def __get__(self, table: "Table", owner: type) -> T: ...
    def __get__(self, table: "Table | None", owner: type) -> Self | T:
        return self if table is None else self.of(table)

    def of(self, table: "Table") -> T:
        """Return this key's value in a table. It is read once, so a problem is noted once."""
        known = vars(table)
        if self._attribute not in known:
            known[self._attribute] = self._read(table)
        value: T = known[self._attribute]
        return value

    def parse(self, table: "Table", value: object) -> T:
        """Turn a written value into this kind of value, or raise MistakeError."""
        raise NotImplementedError

    def absent(self, table: "Table") -> T:
        return self.default

    def tables_in(self, table: "Table") -> Iterable["Table"]:
        """Read this key, and return any tables that it holds."""
        self.of(table)
        return ()

    def _read(self, table: "Table") -> T:
        value = table.written.get(self.name)
        try:
            if self.required and (value is None or (isinstance(value, str) and not value.strip())):
                advice = f"Add a line such as: {self.name} = {self.required}"
                raise MistakeError(f"There is no {self.name}.", in_file=advice, code="missing")
            if value is None:
                return self.absent(table)
            if table.reading.format < self.since:
                advice = f"At the top of the file, write: format = {self.since}"
                message = f"The key {quoted(self.name)} is newer than this file."
                raise MistakeError(message, in_file=advice, code="newer-key")
            return self.parse(table, value)
        except MistakeError as mistake:
            mistake.note(table.reading.problems, (*table.key_path, self.name))
            return self.absent(table)


class Table:
    """One table of the file. A subclass declares its keys as attributes."""

    keys: ClassVar[dict[str, Key[Any]]] = {}

    def __init_subclass__(cls) -> None:
        attributes = (each for base in reversed(cls.__mro__) for each in vars(base).values())
        cls.keys = {each.name: each for each in attributes if isinstance(each, Key)}

    def __init__(self, data: Mapping[str, object], key_path: KeyPath, reading: Reading) -> None:
        self.key_path = key_path
        self.reading = reading
        self.written = with_plain_keys(data, key_path, reading.problems)

    @classmethod
    def class_for(cls, data: Mapping[str, object]) -> type[Self]:
        """Choose the class that reads some data, where that depends on the data."""
        return cls

    def __contains__(self, key: str) -> bool:
        return key in self.written

    def complain(self, key: str, message: str, advice: str = "", /, **details: Any) -> None:
        """Add a problem with one of this table's keys. It takes what `Problems.add` does."""
        self.reading.problems.add((*self.key_path, key), message, advice, **details)

    def check_all(self, top_keys: Collection[str] = ()) -> None:
        """Read whatever is still unread, here and below, and report keys that are not declared."""
        for key in sorted(self.written.keys() - self.keys.keys()):
            known = [name for name, it in self.keys.items() if it.since <= self.reading.format]
            advice = f"The keys under this header are: {', '.join(sorted(known))}."
            if key in top_keys:
                known, advice = [], "It belongs at the top, above the first [header]."
            message = "The key {text} is unknown."
            self.complain(key, message, in_file=advice, code="unknown-key", text=key, known=known)
        for name, declared in self.keys.items():
            if name in self.written or declared.required:
                for child in declared.tables_in(self):
                    child.check_all(top_keys or self.keys)


def with_plain_keys(data: Mapping[str, T], key_path: KeyPath, problems: Problems) -> dict[str, T]:
    """Spell each key one way, and report any two that then are the same."""
    plain: dict[str, T] = {}
    for written, value in data.items():
        key = plain_name(written)
        if key in plain:
            advice = "Letter case and spaces do not count."
            problems.add((*key_path, key), "This is written twice.", advice)
        plain.setdefault(key, value)
    return plain
