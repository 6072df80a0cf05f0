"""Texts that link to a deleted scene, or that show a deleted puzzle's random code."""

import re
from collections.abc import Collection
from typing import Any

from app.editor.text.data import Data, strings_in
from app.editor.text.document import Document
from app.world.names import KeyPath, plain_name
from app.world.prose import without_links_to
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

    def unlinked(value: Any) -> Any:
        if isinstance(value, dict):
            # A translation's key is its original text, which must go on matching.
            return {unlinked(key): unlinked(each) for key, each in value.items()}
        if isinstance(value, list):
            return [unlinked(each) for each in value]
        return without_links_to(addresses, value) if isinstance(value, str) else value

    for key, value in document.data.items() if addresses else ():
        document.set((key,), unlinked(value))
