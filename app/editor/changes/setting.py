"""The `set` command: most keys are simply written, and a few change more than themselves."""

from typing import Any

from app.editor.changes import (
    addresses,
    fields,
    floors,
    languages,
    locations,
    numbers,
    spheres,
    translations,
)
from app.editor.changes.base import Done
from app.editor.choices import resolve_choice
from app.editor.declared import table_class
from app.editor.snapshot import Snapshot
from app.editor.text.document import Document
from app.world.names import KeyPath


def set_value(document: Document, before: Snapshot, key_path: KeyPath, value: Any) -> Done:
    if translations.is_translation(key_path):
        return translations.translate(document, key_path, value)
    table = table_class(document.data, key_path[:-1])
    key = table.keys.get(str(key_path[-1])) if table else None
    done = _set(document, before, key_path, resolve_choice(document.data, key, value))
    # A title that is being typed would be named by its first letters.
    if key_path[2:] not in ((), ("title",)) and (owner := before.contents.entry_at(key_path)):
        return done._replace(description=f"{done.description} in “{owner.title}”")
    return done


def _set(document: Document, before: Snapshot, key_path: KeyPath, value: Any) -> Done:
    if isinstance(value, str) and key_path[-1] in locations.LEVEL_WAYS:
        return locations.lead_to(document, before.playable, key_path, value)
    if isinstance(value, str) and key_path[2:] == ("audio",):
        return numbers.set_recording(document, before.playable, key_path, value)
    if key_path[0] in addresses.LABELLED and key_path[2:] == ("number",):
        return numbers.set_number(document, key_path, value)
    match key_path, value:
        case ["views", str(view), "address"], str() | None:
            return addresses.set_address(document, view, value or "")
        case ["views", str(view), "picture"], _:
            return spheres.set_picture(document, before.playable, ("views", view), value)
    if spheres.is_about_sphere(key_path):
        return spheres.set_sphere_field(document, before.playable, key_path, value)
    if floors.is_about_floors(key_path):
        return floors.set_floor_field(document, before.playable, key_path, value)
    if key_path[0] in languages.KEYS:
        return languages.set_language(document, before, key_path, value)
    return fields.set_field(document, key_path, value)
