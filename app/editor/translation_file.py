"""A language's texts as a gettext .po file, for a translator who has tools of their own."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

import polib

from app.disk import MEGABYTE
from app.editor.changes.base import RefusedError
from app.editor.contents import Contents
from app.editor.translation import Translation, Written
from app.language.locales import canonical_tag
from app.language.po_file import parse_text
from app.world.names import KeyPath
from app.world.translating.texts import FILES, TEXTS

MAX_MEGABYTES = 4
MAX_PLACES = 3  # that a comment names
PUZZLE = "puzzle "  # begins the context of a puzzle's own text
COMPILED = (b"\xde\x12\x04\x95", b"\x95\x04\x12\xde")
CHARSET = re.compile(rb"Content-Type:[^\n]{0,40}charset=([\w-]+)")


class Returned(NamedTuple):
    """What a translator has sent back."""

    language: str  # as the file's header names it, if it does
    entries: list[tuple[KeyPath, str, str]]  # each a section, an original and its translation
    unsure: int  # how many more the translator has marked as needing work


def written_file(translation: Translation, contents: Contents) -> bytes:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Project-Id-Version": str(contents.data.get("id", "")),
        "Language": canonical_tag(translation.key_path[1]).replace("-", "_"),
        "X-Source-Language": str(contents.data.get("language") or "en"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    for row in (row for row in translation.rows if row.text.section != FILES):
        places = dict.fromkeys(contents.trail(each.key_path) for each in row.uses[:MAX_PLACES])
        entry = _entry(row.text.original, Written(row.key_path, row.wording))
        entry.comment = "\n".join(filter(None, [*places, row.advice]))
        if earlier := translation.earlier.get(row.key_path):
            entry.msgstr, entry.previous_msgid = earlier.wording, earlier.original
            entry.flags = ["fuzzy"]
        catalogue.append(entry)
    for each in translation.left_over:
        if each.section != FILES and each not in translation.earlier.values():
            catalogue.append(_entry(each.original, each, obsolete=True))
    return str(catalogue).encode()


def read_file(content: bytes) -> Returned:
    """Raises RefusedError."""
    if len(content) > MAX_MEGABYTES * MEGABYTE:
        raise RefusedError(f"That file is over the limit of {MAX_MEGABYTES} MB.")
    if content.startswith(COMPILED):
        raise RefusedError("That is a compiled .mo file. Choose the .po file beside it.")
    text = _decoded(content)
    try:
        catalogue = parse_text(text)
    except ValueError as error:
        raise RefusedError(f"That is not a gettext catalogue that can be read: {error}.") from None
    filled = [it for it in catalogue if it.msgid and it.msgstr.strip() and not it.obsolete]
    sure = [it for it in filled if not it.fuzzy]
    entries = [(_section(it.msgctxt or ""), it.msgid, it.msgstr.strip()) for it in sure]
    return Returned(catalogue.metadata.get("Language", ""), entries, len(filled) - len(sure))


def _decoded(content: bytes) -> str:
    """Read a file by its byte-order mark, or as UTF-8, or else as its header says."""
    declared = CHARSET.search(content)
    encodings = ["utf-8-sig", *([declared[1].decode()] if declared else [])]
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_wide else encodings:
        with suppress(UnicodeError, LookupError):
            # Some encodings can give half of a character, which could not be saved.
            return content.decode(encoding).encode().decode()
    raise RefusedError("That file is not in the encoding that it names. Save it as UTF-8.")


def _entry(original: str, written: Written, obsolete: bool = False) -> polib.POEntry:
    context = None if written.section == TEXTS else f"{PUZZLE}{written.section[1]}"
    return polib.POEntry(msgctxt=context, msgid=original, msgstr=written.wording, obsolete=obsolete)


def _section(context: str) -> KeyPath:
    return ("puzzles", context.removeprefix(PUZZLE)) if context.startswith(PUZZLE) else TEXTS
