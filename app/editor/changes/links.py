"""Take the links to deleted scenes out of the file's texts, and keep their words."""

from collections.abc import Collection
from typing import Any

from app.editor.text.data import Data, strings_in
from app.editor.text.document import Document
from app.world.names import KeyPath
from app.world.prose import without_links_to


def texts_linking_to(addresses: Collection[str], data: Data) -> list[KeyPath]:
    return [at for at, text in strings_in(data) if without_links_to(addresses, text) != text]


def remove_links(document: Document, addresses: Collection[str]) -> None:
    def unlinked(value: Any) -> Any:
        if isinstance(value, dict):
            # A translation's key is its original text, which must go on matching.
            return {unlinked(key): unlinked(each) for key, each in value.items()}
        if isinstance(value, list):
            return [unlinked(each) for each in value]
        return without_links_to(addresses, value) if isinstance(value, str) else value

    for key, value in document.data.items() if addresses else ():
        document.set((key,), unlinked(value))
