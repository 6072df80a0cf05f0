"""Hold an editor's requests to the quota of the world's owner."""

from flask import request
from werkzeug.wsgi import get_input_stream

from app.disk import MEGABYTE
from app.editor.changes.base import RefusedError
from app.editor.web.context import editor
from app.hub.limits import QUOTA_GRACE_BYTES

UPLOADS = ("files.upload", "sharing.open_archive")
# These commands bring pictures of their own.
BRINGING_FILES = ("example", "questions")
# These are always let through, so that an author can find a way back under the quota.
MAKING_ROOM = ("delete", "delete-file", "undo", "redo", "go-back", "import")


def refuse_without_room() -> None:
    if (host := editor().host) is None or (needed := _room_needed()) is None:
        return
    if needed <= (left := host.space_left()):
        return
    if request.endpoint in UPLOADS:
        # A browser that is still sending would see the connection break, and not the reason.
        body = get_input_stream(request.environ)
        while body.read(MEGABYTE):
            pass
    raise RefusedError(
        f"There is no room for this: the world’s owner has {max(0, left) // MEGABYTE:,} MB left."
        " The owner can free some space under My worlds, or ask the administrator for more."
    )


def _room_needed() -> int | None:
    """Return the fewest bytes that must be left of the quota, or None if any will do."""
    if request.endpoint in UPLOADS:
        return request.content_length or 0
    if request.endpoint != "changes.change":
        return None
    body = request.get_json()
    command = body.get("command") if isinstance(body, dict) else None
    if command in MAKING_ROOM:
        return None
    return 1 if command in BRINGING_FILES else -QUOTA_GRACE_BYTES
