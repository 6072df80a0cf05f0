"""Reading gettext catalogues: the built-in ones, with an author's own wordings on top."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Literal

from babel import Locale

from app.language import po_file
from app.language.locales import fallback_chain, locale_of, read_tag
from app.language.translations import Entry, Translations, placeholders

FOLDER = Path(__file__).parent / "po"


def load_translations(
    tag: str, phrases: Mapping[str, str] = MappingProxyType({}), catalogue: Path | None = None
) -> Translations:
    """Return a language's translations. The author's phrases outrank their catalogue, then ours."""
    tag = read_tag(tag)
    locale = locale_of(tag)
    entries: dict[str, Entry] = {}
    warnings: list[str] = []
    for name in fallback_chain(tag):
        entries |= _built_in(name)
    if catalogue:
        entries |= _read(catalogue, locale, warnings)
    usable = {english: own for english, own in phrases.items() if _fits([english], [own], warnings)}
    is_rtl = locale is not None and locale.text_direction == "rtl"
    direction: Literal["ltr", "rtl"] = "rtl" if is_rtl else "ltr"
    return Translations(tag, direction, entries, usable, tuple(warnings), catalogue)


def built_in_tags() -> list[str]:
    return ["en", *sorted(file.stem for file in FOLDER.glob("*.po"))]


@cache
def english_phrases() -> frozenset[str]:
    """Return every phrase, singular and plural. Any built-in catalogue lists them all."""
    messages = po_file.parse(FOLDER / "de.po")
    return frozenset(form for each in messages for form in (each.msgid, each.msgid_plural) if form)


@cache
def _built_in(tag: str) -> dict[str, Entry]:
    files = {file.stem.lower(): file for file in FOLDER.glob("*.po")}
    return _read(files[tag], locale_of(tag), []) if tag in files else {}


def _read(file: Path, locale: Locale | None, warnings: list[str]) -> dict[str, Entry]:
    return {
        english[0]: entry
        for english, entry in po_file.read_entries(file, locale)
        if _fits(english, entry.forms, warnings)
    }


def _fits(english: Iterable[str], wordings: Iterable[str], warnings: list[str]) -> bool:
    """Tell whether the wordings use only the English phrase's placeholders, and warn if not."""
    phrase, *plural = english
    known = placeholders(" ".join([phrase, *plural])) | ({"num"} if plural else set())
    unknown = placeholders(" ".join(wordings)) - known
    warnings += [
        f'The wording of "{phrase}" is not used, because that phrase has no %({name})s.'
        for name in sorted(unknown)
    ]
    return not unknown
