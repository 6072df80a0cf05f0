"""Put a setting's texts into another language, from the gettext catalogues in its folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from app.language import LanguageError, po_file
from app.language.locales import fallback_chain
from app.questions.setting_schema import DIGIT
from app.world.names import one_line, plain_name, quoted

CATALOGUES = "po"
# The keys whose values a player reads, wherever in the file they stand.
TEXT_KEYS = {
    *("title", "intro", "summary", "credits", "text", "describe", "transcript"),
    *("label", "say", "wrong", "nudge", "not_yet", "locked", "unlocked", "opened"),
}


def read_wordings(folder: Path, language: str) -> dict[str, str]:
    """Return each translation under its text. Raises LanguageError."""
    files = {
        file.stem.lower().replace("_", "-"): file for file in folder.glob(f"{CATALOGUES}/*.po")
    }
    wordings = {}
    for file in (files[tag] for tag in fallback_chain(language) if tag in files):
        for (text, *_), entry in po_file.read_entries(file, None):
            if DIGIT in text and DIGIT not in entry.forms[0]:
                problem = f"In {file.name}, the translation of {quoted(text)} lacks {DIGIT}."
                raise LanguageError("catalogue", problem)
            wordings[one_line(text)] = entry.forms[0]
    return wordings


def with_texts(value: Any, reword: Callable[[str], str], key: str = "") -> Any:
    """Return a copy of parsed TOML, with each text that a player reads reworded."""
    if isinstance(value, dict):
        return {name: with_texts(each, reword, name) for name, each in value.items()}
    if isinstance(value, list):
        return [with_texts(each, reword) for each in value]
    return reword(value) if isinstance(value, str) and plain_name(key) in TEXT_KEYS else value
