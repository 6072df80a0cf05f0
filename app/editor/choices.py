"""A dialog gives a chosen view by its address, since a move in another tab can change its name."""

from typing import Any

from app.editor.changes.addresses import view_addresses
from app.editor.changes.base import RefusedError
from app.editor.text.data import Data
from app.world.reading.keys import Exit, Reference
from app.world.reading.table import Key


def view_choices(data: Data) -> dict[str, dict[str, str]]:
    """Return what a dialog sends for each view, by the view's present name."""
    return {name: {"view": address} for name, address in view_addresses(data).items()}


def resolve_choice(data: Data, key: Key[Any] | None, sent: Any) -> Any:
    """Return the value to write for what was sent. For a chosen view, that is its name now."""
    if not (isinstance(key, Reference | Exit) and isinstance(sent, dict)):
        return sent
    for name, choice in view_choices(data).items():
        if choice == sent:
            return name
    raise RefusedError("The view that you chose was deleted or changed elsewhere. Choose again.")
