"""Keep each view's address, which may be printed in a QR code or held in a saved game."""

from collections.abc import Collection, Iterable

from app.editor.changes.base import Done, RefusedError
from app.editor.changes.fields import set_field
from app.editor.changes.links import move_links
from app.editor.contents import Contents
from app.editor.text.data import Data, as_list, table_at, value_at
from app.editor.text.document import Document
from app.world.names import KeyPath, plain_name
from app.world.reading.addresses import free_address

LABELLED = ("views", "closeups")
RETIRED = ("retired_addresses",)


def keep_addresses(document: Document, new_names: dict[str, str]) -> None:
    """Write down each address that renaming these views, or deleting any, could change."""
    retired = _retired(document.data)
    for name, address in view_addresses(document.data).items():
        if name in new_names or address != name:
            is_usual = address == new_names.get(name, name) and address not in retired
            document.set(("views", name, "address"), None if is_usual else address)


def set_address(document: Document, view: str, typed: str) -> Done:
    """Give a view another address, which its links follow. The old one goes to no other view."""
    before = view_addresses(document.data)
    if view in before and not typed.strip():
        raise RefusedError(f"A view needs an address, so this one is still “{before[view]}”.")
    if owner := other_owner(document.data, ("views", view), plain_name(typed)):
        raise RefusedError(f"This is already the address of “{owner}”.")
    done = set_field(document, ("views", view, "address"), typed)
    old, new = before.get(view), view_addresses(document.data).get(view)
    if old and new and old != new:
        move_links(document, old, new)
        retire(document, {old})
    return done


def other_owner(data: Data, scene: KeyPath, address: str) -> str:
    """Return the title of another scene that an address or a number leads to, if there is one."""
    own = view_addresses(data)
    for other in _labelled(data):
        name, numbers = str(other[1]), map(str, numbers_of(data, [other]))
        if other != scene and address in (own.get(name, name), *numbers):
            return Contents(data).title_at(other)
    return ""


def retire_addresses(document: Document, scenes: Collection[str]) -> None:
    """Keep the addresses of scenes that are about to be deleted from going to new ones.

    A game's are kept too, since it may have been a tour, and may be one again.
    """
    retire(document, set(addresses_of(document.data, scenes)))


def retire(document: Document, addresses: set[str]) -> None:
    if addresses:
        document.set(RETIRED, sorted(_retired(document.data) | addresses))


def taken_addresses(document: Document) -> set[str]:
    """Return the views' addresses, the labels' numbers, and those that either once were."""
    data = document.data
    return {*view_addresses(data).values(), *map(str, numbers_in(data)), *_retired(data)}


def numbers_in(data: Data) -> list[int]:
    return numbers_of(data, _labelled(data))


def numbers_of(data: Data, tables: Iterable[KeyPath]) -> list[int]:
    """Return the numbers of those of these tables that are scenes with one."""
    scenes = (it for it in tables if len(it) == 2 and it[0] in LABELLED)
    written = (value_at(data, (*scene, "number")) for scene in scenes)
    return [each for each in written if type(each) is int]


def keep_tour(document: Document) -> None:
    """Keep the addresses of a world that is about to get its first ending."""
    if not document.get(("endings",)):
        document.set(("tour",), True)


def addresses_of(data: Data, scenes: Collection[str]) -> list[str]:
    own = view_addresses(data)
    return [own.get(name, name) for name in scenes]


def view_addresses(data: Data) -> dict[str, str]:
    """Return each view's address. Unlike the loader, this works on a file that has mistakes."""
    views = table_at(data, ("views",))
    written = {name: value_at(data, ("views", name, "address")) for name in views}
    own = {name: plain_name(each) for name, each in written.items() if isinstance(each, str)}
    taken = {*own.values(), *_retired(data)}
    return {name: own.get(name) or free_address(name, taken) for name in views}


def _labelled(data: Data) -> list[KeyPath]:
    return [(section, name) for section in LABELLED for name in table_at(data, (section,))]


def _retired(data: Data) -> set[str]:
    return {plain_name(str(each)) for each in as_list(value_at(data, RETIRED))}
