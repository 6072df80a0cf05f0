"""Reading gettext catalogues: the built-in ones, with an author's own wordings on top."""

import io
import re
from collections.abc import Iterable, Mapping
from functools import cache
from gettext import c2py
from pathlib import Path
from types import MappingProxyType

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import PoFileError, read_po

from app.language.translations import Entry, Translations, placeholders

FOLDER = Path(__file__).parent / "po"
TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*", re.IGNORECASE | re.ASCII)


class LanguageError(ValueError):
    """A language that cannot be used. `key` is "language" or "catalogue", whichever is at fault."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def load_translations(
    tag: str, phrases: Mapping[str, str] = MappingProxyType({}), catalogue: Path | None = None
) -> Translations:
    """Return a language's translations. The author's phrases outrank their catalogue, then ours."""
    tag = tag.strip().replace("_", "-")
    if not TAG.fullmatch(tag):
        raise LanguageError("language", f'"{tag}" is not a language tag, such as "de" or "pt-BR".')
    entries: dict[str, Entry] = {}
    warnings: list[str] = []
    locale = None
    for name in _general_to_specific(tag):
        entries |= _built_in(name)
        locale = _locale(name) or locale
    if catalogue:
        entries |= _read(catalogue, locale, warnings)
    usable = {english: own for english, own in phrases.items() if _fits([english], [own], warnings)}
    is_rtl = locale is not None and locale.text_direction == "rtl"
    return Translations(tag, "rtl" if is_rtl else "ltr", entries, usable, tuple(warnings))


@cache
def english_phrases() -> frozenset[str]:
    """Return every phrase, singular and plural. Any built-in catalogue lists them all."""
    with (FOLDER / "de.po").open("rb") as file:
        return frozenset(form for each in read_po(file) if each.id for form in _as_tuple(each.id))


def _general_to_specific(tag: str) -> list[str]:
    """Return ["pt", "pt-br"] for pt-BR."""
    parts = tag.lower().split("-")
    return ["-".join(parts[: count + 1]) for count in range(len(parts))]


def _locale(tag: str) -> Locale | None:
    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return None


@cache
def _built_in(tag: str) -> dict[str, Entry]:
    file = FOLDER / f"{tag}.po"
    return _read(file, _locale(tag), []) if file.is_file() else {}


def _read(file: Path, locale: Locale | None, warnings: list[str]) -> dict[str, Entry]:
    try:
        catalogue = read_po(io.StringIO(file.read_text("utf-8-sig")), locale, abort_invalid=True)
        rule = c2py(catalogue.plural_expr)
        rule(0)  # A rule that divides by zero should fail now, and not in a page.
    except OSError as error:
        raise LanguageError("catalogue", f"Cannot read {file.name}: {error.strerror}.") from None
    except UnicodeError:
        raise LanguageError("catalogue", f"Save {file.name} as UTF-8.") from None
    except (PoFileError, ValueError, ArithmeticError) as error:
        problem = f"{file.name} is not a gettext catalogue that can be read: {error}"
        raise LanguageError("catalogue", problem) from None

    entries = {}
    for message in catalogue:
        english, forms = _as_tuple(message.id), _as_tuple(message.string or "")
        if message.id and all(forms) and not message.fuzzy and _fits(english, forms, warnings):
            entries[english[0]] = Entry(forms, rule)
    return entries


def _as_tuple(text: str | Iterable[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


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
