"""Find and replace whatever in a world file can be translated.

The kind of a key says whether it holds words or names a file, so a new key needs nothing here.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import singledispatch
from typing import Any

from app.world.formulas import split_formulas
from app.world.names import KeyPath, by_plain_name, plain_name
from app.world.numbers import read_measurement
from app.world.puzzles import PuzzleTable
from app.world.puzzles.draw_keys import Pool, inherited
from app.world.puzzles.gaps import GappedText
from app.world.puzzles.keys import Characters, OptionPictures, TextPairs, Texts
from app.world.puzzles.number import NumberText
from app.world.puzzles.teaching import Hints, Replies
from app.world.puzzles.typed import SpellingKeys
from app.world.reading import keys
from app.world.reading.file_keys import FileName, PictureName, Prose, Sound
from app.world.reading.schema import HotspotTable, WorldTable
from app.world.reading.table import Key, Table
from app.world.translating.texts import (
    BETWEEN_ANSWERS,
    BRACED,
    FILE_KINDS,
    FILES,
    TEXTS,
    Kind,
    Text,
    answers_in,
)


@dataclass(frozen=True)
class Rewriter:
    """Walks a file's data along the loader's declarations, and returns it with other texts."""

    reword: Callable[[Text], str]
    languages: tuple[str, str] = ("en", "en")  # the tags of the original and of the result
    # The further answers of each hotspot whose `code` has a translation. The walk fills it in.
    codes: dict[KeyPath, list[str]] = field(default_factory=dict)

    key_path: KeyPath = ()
    table: type[Table] = WorldTable
    written: Mapping[str, Any] = field(default_factory=dict)  # with the keys that it inherits
    numbers: frozenset[str] = frozenset()

    def world(self, data: Mapping[str, Any]) -> dict[str, Any]:
        own = {key: it for key, it in by_plain_name(data).items() if key != "languages"}
        rewritten: dict[str, Any] = self.child(WorldTable, _with_titles(own))
        _drop_covering_spheres(by_plain_name(own.get("views")), rewritten.get("views", {}))
        return rewritten

    def child(self, holds: type[Table], value: Any, *keys: str | int, **shared: Any) -> Any:
        if not isinstance(value, dict):
            return value
        own = by_plain_name(value)
        table = holds.class_for(written := shared | own)
        numbers = written.get("numbers")
        inside = replace(self, table=table, written=written)
        inside = replace(inside, numbers=self.numbers.union(_keys_of(numbers)))
        rewritten = {
            name: _rewritten(
                table.keys.get(name), each, replace(inside, key_path=(*self.key_path, *keys, name))
            )
            for name, each in own.items()
        }
        if table is HotspotTable and rewritten.get("label") != own.get("label"):
            # A label is also the action that is posted, which must be the same in every language.
            rewritten["id"] = own.get("id") or own["label"]
        return rewritten

    def text(self, value: Any, kind: Kind, is_optional: bool = False) -> Any:
        """Reword a text, or each text of a list."""
        if isinstance(value, list):
            return [self.text(each, kind, is_optional) for each in value]
        is_file = kind in FILE_KINDS
        if not (isinstance(value, str) and (value.strip() if is_file else _has_words(value))):
            return value
        is_in_puzzle = self.key_path[0] == "puzzles"
        section = FILES if is_file else self.key_path[:2] if is_in_puzzle else TEXTS
        original = keys.as_text("", value)
        return self.reword(Text(section, original, kind, self.key_path, is_optional, self.numbers))

    def further_answers(self, accepted: list[str]) -> list[str]:
        """Return what else is right. The originals stay right, since a picture may show them."""
        are_formulas = self.numbers and not any(BRACED.search(each) for each in accepted)
        if are_formulas or any("|" in each for each in accepted):
            return []
        needs_no_words = any(re.search(r"\d", it) or not _has_words(it) for it in accepted)
        translated = self.text(BETWEEN_ANSWERS.join(accepted), Kind.ANSWERS, needs_no_words)
        return [each for each in answers_in(translated) if each not in accepted]


def _drop_covering_spheres(own: Mapping[str, Any], rewritten: Mapping[str, Any]) -> None:
    """An untranslated 360° photo would cover a translated picture, from the other views too."""
    views = [(own[name], it) for name, it in rewritten.items() if isinstance(it, dict)]
    covering = {
        plain_name(str(new.get("sphere")))
        for old, new in views
        if _differs("picture", old, new) and not _differs("sphere", old, new)
    }
    for _, view in views:
        if plain_name(str(view.get("sphere"))) in covering:
            view.pop("sphere", None)


def _differs(name: str, own: Mapping[str, Any], rewritten: Mapping[str, Any]) -> bool:
    return plain_name(str(own.get(name))) != plain_name(str(rewritten.get(name)))


def texts_in(data: Mapping[str, Any]) -> list[Text]:
    """List every use of a text or a file, in the order of the file."""
    found: list[Text] = []

    def note(text: Text) -> str:
        found.append(text)
        return text.original

    Rewriter(note).world(data)
    listed = {(it.section, plain_name(it.original)) for it in found if it.kind != Kind.MENTION}
    return [
        it
        for it in found
        if it.kind != Kind.MENTION or (it.section, plain_name(it.original)) not in listed
    ]


@singledispatch
def _rewritten(key: Key[Any] | None, value: Any, at: Rewriter) -> Any:
    return value


@_rewritten.register
def _line(key: keys.Line | TextPairs, value: Any, at: Rewriter) -> Any:
    return at.text(value, Kind.LINE, is_optional=isinstance(key, keys.ProperName))


@_rewritten.register
def _prose(key: Prose | Hints | GappedText, value: Any, at: Rewriter) -> Any:
    return at.text(value, Kind.GAPS if isinstance(key, GappedText) else Kind.PROSE)


@_rewritten.register
def _texts(key: Texts, value: Any, at: Rewriter) -> Any:
    if at.written.get("pad"):
        return value  # The game has its own words for a pad's colours and directions.
    if key.name != "answer":
        return at.text(value, Kind.LINE)
    if issubclass(at.table, SpellingKeys):
        accepted = [str(each).strip() for each in (value if isinstance(value, list) else [value])]
        further = at.further_answers(accepted)
        return [*further, *accepted] if further else value
    if isinstance(key, Characters) and isinstance(value, str):
        return at.text(value, Kind.LETTERS, is_optional=bool(re.search(r"\d", value)))
    return at.text(value, Kind.MENTION)


@_rewritten.register
def _code(key: keys.Code, value: Any, at: Rewriter) -> Any:
    if isinstance(value, str) and (further := at.further_answers([value.strip()])):
        at.codes[at.key_path[:-1]] = further
    return value


@_rewritten.register
def _number(key: NumberText, value: Any, at: Rewriter) -> Any:
    """Keep a number's value: 1.500 is one and a half in English, and 1500 in German."""
    if not isinstance(value, str):
        return value
    meant, read = (read_measurement(value, tag, any_unit=True) for tag in at.languages)
    is_same = not meant or (read and read.value == meant.value)
    return value if is_same else value.translate(str.maketrans(".,", ",."))


@_rewritten.register
def _by_option(key: Replies | OptionPictures, value: Any, at: Rewriter) -> Any:
    if not isinstance(value, dict):
        return value
    is_picture = isinstance(key, OptionPictures)
    kind, has_pad = Kind.PICTURE if is_picture else Kind.PROSE, at.written.get("pad")
    return {
        option if has_pad else at.text(option, Kind.MENTION): at.text(each, kind, is_picture)
        for option, each in value.items()
    }


@_rewritten.register
def _picture(key: PictureName, value: Any, at: Rewriter) -> Any:
    return at.text(value, Kind.PICTURE, is_optional=True)


@_rewritten.register
def _recording(key: FileName, value: Any, at: Rewriter) -> Any:
    has_captions = key.kind == Kind.VIDEO and "captions" in at.written
    return at.text(value, Kind(key.kind), is_optional=has_captions)


@_rewritten.register
def _sound(key: Sound, value: Any, at: Rewriter) -> Any:
    return at.text(value, Kind.SOUND, is_optional=True) if "." in str(value) else value


@_rewritten.register(keys.OneTable)
def _table(key: keys.OneTable[Table], value: Any, at: Rewriter) -> Any:
    return at.child(key.holds, value)


@_rewritten.register(keys.NamedTables)
def _named_tables(key: keys.NamedTables[Table], value: Any, at: Rewriter) -> Any:
    return {name: at.child(key.holds, each, name) for name, each in by_plain_name(value).items()}


@_rewritten.register(keys.TableList)
def _listed_tables(key: keys.TableList[Table], value: Any, at: Rewriter) -> Any:
    if not isinstance(value, list):
        return value
    is_pool = isinstance(key, Pool)
    holds = PuzzleTable if is_pool else key.holds
    shared = inherited(at.table, at.written) if is_pool else {}
    return [at.child(holds, each, index, **shared) for index, each in enumerate(value)]


def _with_titles(data: dict[str, Any]) -> dict[str, Any]:
    """Write out the name that stands in for a title, so that it can be translated."""
    locations: dict[str, Any] = {
        name.rpartition("-")[0]: {} for name in by_plain_name(data.get("views"))
    }
    sections = {
        it: by_plain_name(data.get(it)) for it in ("locations", "closeups", "endings", "items")
    }
    sections["locations"] = locations | sections["locations"]
    return data | {
        section: {
            name: by_plain_name(it) | {"title": by_plain_name(it).get("title") or name}
            for name, it in tables.items()
        }
        for section, tables in sections.items()
    }


def _has_words(text: str) -> bool:
    """A number, a placeholder or a formula is the same in every language."""
    pieces = (it for it in split_formulas(text) if isinstance(it, str))
    return "\\text" in text or any(map(str.isalpha, BRACED.sub("", "".join(pieces))))


def _keys_of(table: object) -> list[str]:
    return list(table) if isinstance(table, dict) else []
