"""Reading one gettext .po file."""

import re
from collections.abc import Iterator
from pathlib import Path

import polib
from babel import Locale

from app.disk import MEGABYTE
from app.language.locales import LanguageError, locale_of
from app.language.plurals import SINGULAR_AND_PLURAL, PluralRule
from app.language.translations import Entry

MAX_MEGABYTES = 1
# gettext lets the space after a keyword or a comment's mark be left out. polib needs it.
MARK_WITHOUT_SPACE = re.compile(r'^[ \t]*(?:#(?![~|])[,.:]?+(?=\S)|msg\w+(?="))', re.MULTILINE)
# polib drops the first and last character of a text, whether or not they are quotation marks.
WHOLE_LINE = re.compile(r'|#.*|(?:msg\w+(?:\[\d+\])?\s*)?"(?:[^"\\]|\\.)*+"|msgstr\s+“[^"]*”')


def read_entries(file: Path, locale: Locale | None) -> Iterator[tuple[tuple[str, ...], Entry]]:
    """Yield the English forms of each translated phrase, with its entry. Raises LanguageError."""
    catalogue = parse(file)
    own_locale = locale_of(catalogue.metadata.get("Language", "").replace("_", "-"))
    usual = PluralRule.of_locale(own_locale or locale)
    try:
        declared = PluralRule.from_header(catalogue.metadata.get("Plural-Forms", "")) or usual
    except (ValueError, ArithmeticError) as error:
        raise _unreadable(file, f"its Plural-Forms rule is faulty: {error}") from None
    for message in catalogue:
        if message.obsolete or message.fuzzy:
            continue
        if not message.msgid_plural:
            if message.msgstr:
                yield (message.msgid,), Entry((message.msgstr,), declared.form_for)
        elif entry := _plural_entry(message, declared, usual):
            yield (message.msgid, message.msgid_plural), entry


def parse(file: Path) -> polib.POFile:
    try:
        if file.stat().st_size > MAX_MEGABYTES * MEGABYTE:
            problem = f"{file.name} is over the limit of {MAX_MEGABYTES} MB for a catalogue."
            raise LanguageError("catalogue", problem)
        text = file.read_text("utf-8-sig")
    except OSError as error:
        raise LanguageError("catalogue", f"Cannot read {file.name}: {error.strerror}.") from None
    except UnicodeError:
        raise LanguageError("catalogue", f"Save {file.name} as UTF-8.") from None
    try:
        return parse_text(text)
    except ValueError as error:
        raise _unreadable(file, str(error)) from None


def parse_text(text: str) -> polib.POFile:
    """Raises ValueError, with the reason."""
    written = re.split(r"\r\n?|\n", text)
    # polib would end a line at a word processor's soft line break, too.
    lines = [r"\n".join(line.strip().splitlines()) for line in written]
    for number, line in enumerate(lines, 1):
        if not WHOLE_LINE.fullmatch(line):
            raise ValueError(
                f'line {number} needs a " at each end of its text, and \\" for one inside it'
            )
    # Without the last line break, polib would take a text that is only a path for that path.
    text = MARK_WITHOUT_SPACE.sub(r"\g<0> ", "\n".join(lines)) + "\n"
    try:
        return polib.pofile(text, encoding="utf-8")
    except OSError as error:  # polib raises this for a syntax error.
        raise ValueError(str(error)) from None


def _plural_entry(message: polib.POEntry, declared: PluralRule, usual: PluralRule) -> Entry | None:
    """Pair a phrase's forms with a rule for that many, or return None if too few are filled in."""
    written = message.msgstr_plural
    forms = [written.get(index, "") for index in range(max(written, default=0) + 1)]
    filled = [form for form in forms if form]
    if len(filled) < max(1, min(2, len(forms), declared.count)):
        return None
    # A template that was made for no particular language has two forms, whatever the language.
    fitting = (rule for rule in (declared, usual, SINGULAR_AND_PLURAL) if rule.count == len(forms))
    rule = next(fitting, declared)
    return Entry(tuple(form or filled[-1] for form in forms), rule.form_for)


def _unreadable(file: Path, reason: str) -> LanguageError:
    problem = f"{file.name} is not a gettext catalogue that can be read: {reason}."
    return LanguageError("catalogue", problem)
