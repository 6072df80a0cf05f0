"""Texts that link to a scene that goes or is readdressed, or that show a deleted puzzle's code."""

import re
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from app.editor.text.data import Data, strings_in
from app.editor.text.document import Document
from app.world.names import KeyPath, plain_name
from app.world.prose import with_links_moved, without_links_to
from app.world.reading.code_placeholders import PLACEHOLDER


def texts_linking_to(addresses: Collection[str], data: Data) -> list[KeyPath]:
    return [at for at, text in strings_in(data) if without_links_to(addresses, text) != text]


def texts_with_code_of(puzzles: Collection[str], data: Data) -> dict[KeyPath, str]:
    """Return what each text that shows one of these puzzles' codes has besides."""

    def without_code(found: re.Match[str]) -> str:
        return "" if plain_name(found[1]) in puzzles else found[0]

    texts = strings_in(data) if puzzles else ()
    return {at: rest for at, text in texts if (rest := PLACEHOLDER.sub(without_code, text)) != text}


def remove_links(document: Document, addresses: Collection[str]) -> None:
    """Take out the links, and keep their words."""
    if addresses:
        _rewrite_texts(document, partial(without_links_to, addresses))


def move_links(document: Document, old: str, new: str) -> None:
    """Let the links to a scene follow it to its new address."""
    _rewrite_texts(document, partial(with_links_moved, old, new))


def _rewrite_texts(document: Document, rewrite: Callable[[str], str]) -> None:
    def rewritten(value: Any) -> Any:
        if isinstance(value, dict):
            # A translation's key is its original text, which must go on matching.
            return {rewritten(key): rewritten(each) for key, each in value.items()}
        if isinstance(value, list):
            return [rewritten(each) for each in value]
        return rewrite(value) if isinstance(value, str) else value

    for key, value in document.data.items():
        document.set((key,), rewritten(value))
