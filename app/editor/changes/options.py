"""An option is known by its text, so whatever names it follows a change of its wording."""

from collections.abc import Iterator
from typing import Any

from app.editor.declared import table_class
from app.editor.text.data import Data, as_list, table_at, value_at
from app.editor.text.document import Document
from app.world.names import KeyPath
from app.world.puzzles import PuzzleTable
from app.world.puzzles.gaps import GappedText, split_gaps
from app.world.puzzles.keys import Characters, TextPairs, Texts
from app.world.puzzles.labels import LabelText
from app.world.reading.keys import TableList
from app.world.reading.table import Table


def follow_rewording(document: Document, before: Data, puzzle: KeyPath, changed: KeyPath) -> None:
    """Call this after a key of a puzzle, or of one of its questions, has been written."""
    old, new = value_at(before, changed), document.get(changed)
    declared = table_class(document.data, puzzle) or PuzzleTable
    if changed[-1] == "answer" and "options" in declared.keys:
        return
    for lost, found in _rewordings(_texts(old), _texts(new)).items():
        # Faces that are one text are a row of characters, and not one option.
        if changed[-1] == "text" or (changed[-1] in ("options", "faces") and isinstance(old, list)):
            _reword_answer_and_replies(document, puzzle, lost, found)
        for owner in {puzzle, changed[:2]}:  # A quiz has the pictures of its questions.
            _reword_pictures(document, before, owner, lost, found)


def option_texts(table: type[Table], written: Data) -> Iterator[str]:
    """Yield the texts of a puzzle that could be shown as pictures."""
    for name, key in table.keys.items():
        value = written.get(name)
        if isinstance(key, TableList) and name != "pool":
            for each in as_list(value):
                if isinstance(each, dict):
                    yield from option_texts(key.holds.class_for(each), each)
        elif isinstance(key, Characters) and isinstance(value, str):
            yield from value.replace(" ", "")
        elif isinstance(key, Texts | TextPairs):
            yield from (str(text) for each in as_list(value) for text in as_list(each) if text)
        elif isinstance(key, LabelText) and value:
            yield str(value)
        elif isinstance(key, GappedText):
            yield from (words[0].strip() for words in split_gaps(str(value))[1])


def _rewordings(old: list[str], new: list[str]) -> dict[str, list[str]]:
    """Return what took each lost text's line, which is nothing if that line was removed."""
    lost, found = set(old) - set(new), set(new) - set(old)
    if len(lost) == 1 and not found:
        return {lost.pop(): []}
    lines = [(was, now) for was, now in zip(old, new, strict=False) if was != now]
    # If lines have moved or gone as well, there is no telling which became which.
    if len(new) < len(old) or any(was not in lost or now not in found for was, now in lines):
        return {}
    return {was: [now] for was, now in lines}


def _reword_answer_and_replies(
    document: Document, puzzle: KeyPath, lost: str, found: list[str]
) -> None:
    answer = as_list(document.get((*puzzle, "answer")))
    if lost in answer:
        texts = [each for it in answer for each in (found if it == lost else [it])]
        document.set((*puzzle, "answer"), texts or None)
    # The reply to a deleted option stays, with a problem that says so, since it took writing.
    replies = table_at(document.data, (*puzzle, "replies"))
    if lost in replies and found and found[0] not in replies:
        reworded = {found[0] if it == lost else it: reply for it, reply in replies.items()}
        document.set((*puzzle, "replies"), reworded)


def _reword_pictures(
    document: Document, before: Data, puzzle: KeyPath, lost: str, found: list[str]
) -> None:
    """Go by the options themselves, since a hint, say, may have the words of one."""
    declared = table_class(document.data, puzzle) or PuzzleTable
    was, now = ({*option_texts(declared, table_at(it, puzzle))} for it in (before, document.data))
    pictures = table_at(document.data, (*puzzle, "pictures"))
    if lost in pictures and lost in was:
        kept = {text: file for text, file in pictures.items() if text != lost or lost in now}
        added = dict.fromkeys((now - was).intersection(found), pictures[lost])
        document.set((*puzzle, "pictures"), added | kept or None)


def _texts(value: Any) -> list[str]:
    if isinstance(value, list):
        return [text for each in value for text in _texts(each)]
    return [value] if isinstance(value, str) else []
