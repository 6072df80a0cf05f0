"""The few labels and titles that the editor writes for an author, in the world's language."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import count
from typing import Any

from app.editor.text.document import Document
from app.language import Translations, translatable
from app.language.translations import END_OF_ISOLATE, LEFT_TO_RIGHT
from app.world.names import KeyPath
from app.world.reading.table import Key

A_CLUE = translatable("A clue")
KEY = translatable("Key")
LOOK_AT_THE_CLUE = translatable("Look at the clue")
LOCATION = translatable("Location")
NEW_LOCATION = translatable("New location")  # Only earlier releases wrote this.
OPEN_THE_PADLOCK = translatable("Open padlock")
READ_THE_NOTE = translatable("Read the note")
UNLOCK_THE_DOOR = translatable("Unlock the door")
YOU_DID_IT = translatable("You did it!")
PHRASES = (
    A_CLUE,
    KEY,
    LOOK_AT_THE_CLUE,
    LOCATION,
    NEW_LOCATION,
    OPEN_THE_PADLOCK,
    READ_THE_NOTE,
    UNLOCK_THE_DOOR,
    YOU_DID_IT,
)
# Importing photos writes these, for a view with a second picture.
PHRASES_OF_IMPORT = (translatable("Switch"), translatable("Switch back"))
NUMBERED = re.compile(r"(.*?)( \d+)?", re.DOTALL)

WrittenKeys = Iterable[tuple[KeyPath, Key[Any], Any]]


def worded(words: Translations, phrase: str) -> str:
    """Translate a phrase for the file, without the direction marks that a page would add."""
    return words.gettext(phrase).strip(LEFT_TO_RIGHT + END_OF_ISOLATE)


def numbered(word: str, titles: Collection[str]) -> str:
    """Title one more thing by its number, as in “Location 3”."""
    return next(it for n in count(len(titles) + 1) if (it := f"{word} {n}") not in titles)


def rewordings(old: Translations, new: Translations) -> dict[str, str]:
    return {worded(old, it): worded(new, it) for it in (*PHRASES, *PHRASES_OF_IMPORT)}


def reword(document: Document, written: WrittenKeys, new_texts: Mapping[str, str]) -> None:
    """Replace each of these labels and titles that is an old text, with or without a number."""
    for key_path, key, text in list(written):
        is_a_name = key.name in ("label", "title") and key_path[0] not in ("title", "puzzles")
        parts = NUMBERED.fullmatch(text) if is_a_name and isinstance(text, str) else None
        if parts and parts[1] in new_texts:
            document.set(key_path, new_texts[parts[1]] + (parts[2] or ""))
