"""Build a World for each of a file's languages. A translation never keeps a world from loading."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from app.language import LanguageError
from app.language.locales import canonical_tag, own_name
from app.world.model import Language, World
from app.world.names import plain_name
from app.world.problems import Problem, Problems
from app.world.reading.drafts import is_within
from app.world.reading.schema import LanguageTable, WorldTable
from app.world.reading.table import Reading
from app.world.translating.fallbacks import untranslated_in
from app.world.translating.likeness import rules_of, task_of
from app.world.translating.rewriting import Rewriter, texts_in
from app.world.translating.texts import FILES, Text, key_of
from app.world.translating.wordings import Wordings

Data = Mapping[str, Any]
Build = Callable[[Data, Reading], World | None]

MAX_LANGUAGES = 20  # besides the world's own
MAX_SHAPE_DIFFERENCE = 0.02  # between the proportions of a picture and of its translation
INTERFACE_KEYS = ("phrases", "catalogue")  # each language has these for itself
HELD_BACK = "Until then, the original is shown."


def with_languages(world: World, data: Data, reading: Reading, build: Build) -> World:
    """Add its other languages to a world that was built from the rest of the data."""
    tables = _language_tables(world, data, reading)
    if not tables or any(problem.is_fatal for problem in reading.problems.found):
        return world
    texts = [_optional_in_a_draft(it, reading) for it in texts_in(data)]
    words = world.translations
    translated, languages = {}, [Language(words.tag, own_name(words.tag), words.direction)]
    for tag, table in tables.items():
        if other := Translator(world, data, texts, tag, table, build).world():
            translated[tag] = other
            name = table.name or own_name(tag)
            languages.append(Language(tag, name, other.translations.direction))
    if not translated:
        return world

    # A file is asked for by its address alone, so every language must be able to serve it.
    each = [*translated.values(), world]
    shared: dict[str, Any] = {
        "languages": tuple(languages),
        "pictures": {name: it for one in each for name, it in one.pictures.items()},
        "files": {name: it for one in each for name, it in one.files.items()},
        "has_formulas": any(one.has_formulas for one in each),
    }
    translated = {tag: replace(one, **shared) for tag, one in translated.items()}
    return replace(world, translated=translated, **shared)


def _optional_in_a_draft(text: Text, reading: Reading) -> Text:
    """No visitor meets an unfinished puzzle or hotspot, so its translations are not missing yet."""
    is_left_out = any(is_within(text.key_path, draft) for draft in reading.left_out)
    return replace(text, is_optional=True) if is_left_out else text


def _language_tables(world: World, data: Data, reading: Reading) -> dict[str, LanguageTable]:
    written = {key: value for key, value in data.items() if plain_name(key) == "languages"}
    root = WorldTable(written, (), reading)
    problems = reading.problems
    if len(root.languages) > MAX_LANGUAGES:
        message = f"There are {len(root.languages)} languages, and the limit is {MAX_LANGUAGES}."
        root.complain("languages", message, "Remove some.")
        return {}
    tables, taken = {}, {canonical_tag(world.translations.tag)}
    for name, table in root.languages.items():
        table.check_all()
        try:
            tag = canonical_tag(name)
        except LanguageError as error:
            problems.add(table.key_path, "{error}", "Correct it, or remove it.", error=str(error))
            continue
        if tag in taken:
            message = "The world has this language already, so this is not shown."
            problems.warn(table.key_path, message, "Remove it, or change {key}.", key="language")
        else:
            tables[tag] = table
            taken.add(tag)
    return tables


class Translator:
    """Builds one language's world, holding translations back until it plays as the original."""

    def __init__(
        self,
        original: World,
        data: Data,
        texts: Sequence[Text],
        tag: str,
        table: LanguageTable,
        build: Build,
    ) -> None:
        self._original, self._data, self._tag, self._build = original, data, tag, build
        self._table, self._problems = table, table.reading.problems
        self._known = {(it.key_path, it.template) for it in self._problems.found}
        self._wordings = Wordings(table, texts)

    def world(self) -> World | None:
        self._wordings.check(self._original)
        while True:
            world, found = self._attempt()
            faults = [problem for problem in found if problem.is_fatal]
            if world and not faults:
                faults = self._differences(world)
            if not (faults and any([self._hold_back(fault) for fault in faults])):  # noqa: C419
                break
        if faults or not world or rules_of(world) != rules_of(self._original):
            reason = f" {faults[0].message}" if faults else ""
            message = "This language is left out, as the world would not play the same.{reason}"
            self._problems.warn(self._table.key_path, message, "Correct it.", reason=reason)
            return None
        for warning in found:
            self._pass_on(warning)
        self._check_pictures(world)
        return replace(world, untranslated=untranslated_in(world, self._wordings))

    def _attempt(self) -> tuple[World | None, list[Problem]]:
        """Return the world with the translations that are left, and its problems that are new."""
        rewriter = Rewriter(self._wordings.of, (self._original.translations.tag, self._tag))
        data = rewriter.world(self._data)
        data["language"] = self._tag
        data |= {key: self._table.written.get(key) for key in INTERFACE_KEYS}
        # A picture that replaces another takes over its credit, unless it has one of its own.
        credits_by_file = data.get("picture_credits", {})
        data["picture_credits"] = {
            plain_name(self._wordings.used.get(key_of(FILES, name), name)): credit
            for name, credit in credits_by_file.items()
        } | {name: it for name, it in credits_by_file.items() if not self._is_replaced(name)}
        problems = Problems(self._problems.file)
        direction = self._original.translations.direction
        reading = Reading(problems, translated_codes=rewriter.codes, original_direction=direction)
        world = self._build(data, reading)
        return world, [it for it in problems.found if (it.key_path, it.template) not in self._known]

    def _is_replaced(self, file: str) -> bool:
        return key_of(FILES, file) in self._wordings.used

    def _differences(self, world: World) -> list[Problem]:
        message = "Its options must all differ, and it must have as many gaps as the original."
        return [
            Problem(("puzzles", name), message)
            for name in self._original.puzzles
            if task_of(world, name) != task_of(self._original, name)
        ]

    def _hold_back(self, fault: Problem) -> bool:
        wordings, reason = self._wordings, fault.message
        keys = wordings.keys_at(fault.key_path)
        if fault.key_path[:1] == ("puzzles",) and "file" not in fault.code:
            message = "This puzzle does not work in translation. {reason}"
            keys = [*keys, *wordings.keys_in(fault.key_path[:2])]
        else:
            message = "The translation of {text} cannot be used. {reason}"
        return wordings.hold_back(keys, message, f"Correct it. {HELD_BACK}", reason=reason)

    def _pass_on(self, warning: Problem) -> None:
        """Report at the translation what the loader found at the key that it stands in for."""
        keys = [it for it in self._wordings.keys_at(warning.key_path) if it in self._wordings.used]
        if keys:
            advice = warning.fill(warning.advice)
            self._wordings.warn(keys[0], "{reason}", "{help}", reason=warning.message, help=advice)
        else:
            self._problems.found.append(replace(warning, key_path=self._table.key_path))

    def _check_pictures(self, world: World) -> None:
        translated = {plain_name(name): it for name, it in world.pictures.items()}
        for name, picture in self._original.pictures.items():
            key = key_of(FILES, name)
            other = translated.get(key_of(FILES, self._wordings.used.get(key, ""))[1], picture)
            stretch = other.width * picture.height / (other.height * picture.width)
            if abs(stretch - 1) > MAX_SHAPE_DIFFERENCE:
                message = "The translation of {text} has another shape, so hotspots may be off."
                self._wordings.warn(key, message, "Give it the proportions of the original.")
