"""Bring a file from an earlier release up to date, so that it plays as before and can be edited.

Format 1 had plain text, where format 2 has Markdown. Earlier editors also wrote a door or a prize
as several hotspots with English sentences, which merging.py turns into one table each.
"""

from functools import lru_cache

from app.editor.changes import merging, phrases
from app.editor.changes.base import Done
from app.editor.declared import written_keys
from app.editor.snapshot import Snapshot
from app.editor.text.data import table_at
from app.editor.text.document import Document
from app.editor.workspace import Workspace
from app.language import ENGLISH, Translations
from app.world.model import FORMATS
from app.world.prose import as_markdown
from app.world.reading.file_keys import Prose
from app.world.reading.keys import as_text, paragraphs


def needs_upgrade(workspace: Workspace) -> bool:
    snapshot = workspace.follower.current()
    # Once editing has begun, a text that looks like an earlier editor's is the author's own.
    is_begun = workspace.history.has_anyones_steps
    return _is_format_1(snapshot) or (not is_begun and _has_old_wording(snapshot))


def upgrade(document: Document, before: Snapshot) -> Done:
    if before.playable:
        changes = merging.merged_tables(before.contents, before.playable)
        for key_path, table in changes.items():
            if table is not None:
                document.set(key_path, table)
        # Removing a hotspot moves those after it, so the last goes first.
        for key_path in sorted((it for it in changes if changes[it] is None), reverse=True):
            document.remove(key_path)
        if document.get(("flag_titles",)) == {}:
            document.remove(("flag_titles",))
        _translate(document, before.playable.translations)
    if _is_format_1(before):
        _escape_texts(document)
        document.set(("format",), FORMATS[-1])
    return Done("Upgrade the file", notice="The file is upgraded, and ready to edit.")


def _is_format_1(snapshot: Snapshot) -> bool:
    return str(snapshot.data.get("format")).strip() == "1"


@lru_cache(maxsize=1)
def _has_old_wording(snapshot: Snapshot) -> bool:
    """Tell whether the upgrade would remove a table or a text. A mere change of keys can wait."""
    if snapshot.playable is None:
        return False
    for key_path, table in merging.merged_tables(snapshot.contents, snapshot.playable).items():
        texts = table_at(snapshot.data, key_path).keys() & {"label", "say", "wrong"}
        if table is None or not texts <= table.keys():
            return True
    return False


def _translate(document: Document, words: Translations) -> None:
    """Put the English that earlier editors wrote into the world's language."""
    if words.tag.lower().partition("-")[0] == ENGLISH.tag:
        return
    new_texts = phrases.rewordings(ENGLISH, words)
    new_texts["New place"] = new_texts[phrases.NEW_LOCATION]
    new_texts["Place"] = new_texts[phrases.LOCATION]
    new_texts[merging.LEAVE] = phrases.worded(words, merging.LEAVE)
    phrases.reword(document, written_keys(document.data), new_texts)
    for key_path, key, text in list(written_keys(document.data)):
        if isinstance(key, Prose) and text in (merging.NOT_YET, merging.RIGHT, merging.LOCKED):
            document.set(key_path, phrases.worded(words, text))


def _escape_texts(document: Document) -> None:
    """Rewrite only the texts that would look different as Markdown."""
    for key_path, key, value in list(written_keys(document.data)):
        if isinstance(key, Prose) and isinstance(value, str):
            text = as_text(key.name, value)
            if (markdown := as_markdown(paragraphs(text), keep_formulas=False)) != text:
                document.set(key_path, markdown)
