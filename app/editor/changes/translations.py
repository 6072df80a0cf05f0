"""Add a language to a world, and write its translations."""

from collections.abc import Container
from itertools import count
from typing import Any

from app.authoring.wording import shortened
from app.editor.changes.base import Done, RefusedError
from app.editor.text.data import Data, table_at
from app.editor.text.document import Document
from app.editor.translation import Translation
from app.editor.translation_file import Returned
from app.language import LanguageError
from app.language.locales import canonical_tag, english_name
from app.language.preference import best_match
from app.world.names import KeyPath, plain_name
from app.world.translating.texts import FILES, TEXTS, key_of

# Writing a line costs a pass over the file, so past this many a whole table is written anew.
MAX_SINGLE_LINES = 50
MAX_NAMED = 5  # of the translations that a file replaces
NAMED_LENGTH = 40


def is_translation(key_path: KeyPath) -> bool:
    section = key_path[2:-1]
    is_section = section in (TEXTS, FILES) or (len(section) == 2 and section[0] == "puzzles")
    return key_path[:1] == ("languages",) and is_section and all(type(it) is str for it in key_path)


def add_language(document: Document, written: str) -> Done:
    try:
        tag = canonical_tag(written)
    except LanguageError as error:
        raise RefusedError(str(error)) from None
    key_path, name = ("languages", plain_name(tag)), english_name(tag)
    own = plain_name(str(document.get(("language",)) or "en")).replace("_", "-")
    if key_path[1] == own or document.get(key_path) is not None:
        raise RefusedError(f"The game has {name} already.")
    document.set(key_path, {})
    return Done(f"Add {name}", ("languages",), key_path)


def translate(document: Document, key_path: KeyPath, wording: Any) -> Done:
    """Write a translation. An empty one takes it out."""
    if document.get(key_path[:2]) is None:
        raise RefusedError("That language has been removed.")
    if not isinstance(wording, str | None):
        raise RefusedError("A translation must be text.")
    document.set(key_path, wording or None)
    _remove_if_empty(document, key_path[:-1])
    return Done(f"Translate into {english_name(str(key_path[1]))}", key_path[:2])


def keep_earlier(document: Document, key_path: KeyPath, earlier: str) -> Done:
    """Give a reworded text the translation that its earlier wording had."""
    old = (*key_path[:-1], earlier)
    if document.get(old) is None:
        raise RefusedError("That translation is gone.")
    done = translate(document, key_path, document.get(old))
    document.remove(old)
    return done


def free_ending(title: str, taken: Container[str]) -> str:
    """Return the first of " (2)", " (3)" and so on with which a title is not taken."""
    endings = (f" ({number})" for number in count(2))
    return next(it for it in endings if title + it not in taken)


def add_to_title(document: Document, ending: str) -> Done:
    """Add an ending that needs no translating to the world's title, in each of its languages."""
    before = document.data
    title = str(before["title"])
    document.set(("title",), title + ending)
    for name in table_at(before, ("languages",)):
        if known := Translation(before, name).written.get(key_of(TEXTS, title)):
            document.set((*known.key_path[:-1], title + ending), known.wording + ending)
    forget_deleted(document, before)
    return Done("Change “Title”", ("title",))


def take_file(document: Document, name: str, returned: Returned) -> Done:
    """Take a translator's file. Whatever it leaves blank, or marks as unsure, stays as it was."""
    translation, language = Translation(document.data, name), english_name(name)
    if document.get(translation.key_path) is None:
        raise RefusedError("That language has been removed.")
    stated = returned.language.replace("_", "-")
    if stated and not best_match([stated], [name]):
        raise RefusedError(f"That file is in {english_name(stated)}, and this is {language}.")
    rows = {row.text.key: row for row in translation.rows}
    wordings = {key_of(section, original): it for section, original, it in returned.entries}
    if rows.keys().isdisjoint(wordings):
        raise RefusedError("That file has no finished translation of any of this game’s texts.")

    changes: dict[KeyPath, str | None] = {}
    for key, wording in wordings.items():
        known = translation.written.get(key)
        if not known or known.wording.strip().splitlines() != wording.splitlines():
            changes[known.key_path if known else ("languages", name, *key[0], key[1])] = wording
    count, outdated = len(changes), len(wordings.keys() - rows.keys())
    replaced = [row.wording for row in translation.rows if row.wording and row.key_path in changes]
    changes |= {old.key_path: None for at, old in translation.earlier.items() if at in changes}
    _write(document, changes)
    notes = [
        f"Took {count} new or changed {'translation' if count == 1 else 'translations'}.",
        _replacement_note(replaced) if replaced else "",
        f"Left out {returned.unsure} marked as needing work." if returned.unsure else "",
        f"The originals of {outdated} have changed since, so check those." if outdated else "",
    ]
    notice = " ".join(filter(None, notes))
    return Done(f"Take the {language} file", translation.key_path, notice=notice)


def _replacement_note(replaced: list[str]) -> str:
    named = ", ".join(f"“{shortened(each, NAMED_LENGTH)}”" for each in replaced[:MAX_NAMED])
    more = f" and {len(replaced) - MAX_NAMED} more" if len(replaced) > MAX_NAMED else ""
    return f"The file replaced your {named}{more}."


def forget_deleted(document: Document, before: Data) -> None:
    """Remove the translations of what has just been deleted."""
    for name in table_at(before, ("languages",)):
        was_in_use = {row.key_path for row in Translation(before, name).rows}
        left_over = Translation(document.data, name).left_over
        _write(document, {it.key_path: None for it in left_over if it.key_path in was_in_use})


def _write(document: Document, changes: dict[KeyPath, str | None]) -> None:
    by_table: dict[KeyPath, Data] = {}
    for key_path, wording in changes.items():
        by_table.setdefault(key_path[:-1], {})[str(key_path[-1])] = wording
    for at, changed in by_table.items():
        table = table_at(document.data, at) | changed
        if len(changed) > MAX_SINGLE_LINES:
            document.remove(at)
        document.set(at, {original: it for original, it in table.items() if it} or None)


def _remove_if_empty(document: Document, key_path: KeyPath) -> None:
    if document.get(key_path) == {}:
        document.remove(key_path)
