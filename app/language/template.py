"""Collects every phrase from the source, for the built-in catalogues and for translators."""

from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from app.language.locales import locale_of
from app.language.plurals import PLURAL_NUMBERS, PluralRule
from app.language.scripts import SCRIPTS, phrases_in

APP = Path(__file__).parents[1]
KEYWORDS = {"_": None, "gettext": None, "ngettext": (1, 2), "translatable": None}
EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
JINJA_OPTIONS = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
MAX_EXAMPLES = 5


def extract_template() -> Catalog:
    template = Catalog(project="Room 587", charset="utf-8", header_comment="", fuzzy=False)
    for file in sorted(APP.rglob("*")):
        source = (file.relative_to(APP).as_posix(), 0)
        for phrase, comments in _phrases(file):
            template.add(phrase, locations=[source], auto_comments=comments)
    return template


def blank_catalogue(tag: str) -> polib.POFile:
    """Return every phrase untranslated, with as many plural forms as the language has."""
    rule = PluralRule.of_locale(locale_of(tag))
    catalogue = polib.POFile(wrapwidth=100)
    catalogue.metadata = {
        "Project-Id-Version": "Room 587",
        "Language": tag.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": rule.header,
    }
    examples = _plural_examples(rule)
    for message in extract_template():
        if isinstance(message.id, str):
            entry = polib.POEntry(msgid=message.id, comment="\n".join(message.auto_comments))
        else:
            entry = polib.POEntry(
                msgid=message.id[0],
                msgid_plural=message.id[1],
                msgstr_plural=dict.fromkeys(range(rule.count), ""),
                comment="\n".join([*message.auto_comments, *examples]),
            )
        if entry.msgid:
            entry.occurrences = [(file, "") for file, _ in message.locations]
            catalogue.append(entry)
    return catalogue


def blank_file(tag: str) -> bytes:
    return str(blank_catalogue(tag)).encode()


def _plural_examples(rule: PluralRule) -> list[str]:
    """Tell a translator which numbers each form is for."""
    lines = []
    for form in range(rule.count):
        # Some languages have a form for millions.
        numbers = [str(n) for n in (*PLURAL_NUMBERS, 10**6) if rule.form_for(n) == form]
        shown = [*numbers[:MAX_EXAMPLES], "…"] if len(numbers) > MAX_EXAMPLES else numbers
        lines.append(f"msgstr[{form}] is for {', '.join(shown) or 'fractions'}")
    return lines


def _phrases(file: Path) -> Iterator[tuple[str | tuple[str, ...], list[str]]]:
    """Yield each phrase of a file, with the comments to translators that stand before it."""
    if file.suffix == ".js" and file.is_relative_to(SCRIPTS):
        for forms in phrases_in(file.read_text("utf-8")):
            yield forms if len(forms) > 1 else forms[0], []
    elif extractor := EXTRACTORS.get(file.suffix):
        found = extract_from_file(extractor, file, KEYWORDS, ["Translators:"], JINJA_OPTIONS)
        for _, phrase, comments, _ in found:
            yield phrase, comments
