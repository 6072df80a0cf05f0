"""Delete a picture or a recording that the world does not use."""

from app.editor.changes.base import Done, RefusedError
from app.editor.library import MEDIA_KINDS, files_of
from app.editor.snapshot import Snapshot
from app.editor.text.document import Document
from app.world.names import plain_name

CREDITS = ("picture_credits",)


def delete_file(document: Document, before: Snapshot, name: str) -> Done:
    if not any(name in files_of(before, kind) for kind in MEDIA_KINDS):
        raise RefusedError("That is gone already.")
    if uses := before.contents.uses_of_file(name):
        where = before.contents.trail(uses[0])
        raise RefusedError(f"{name} is used in “{where}”. Choose another file there first.")
    before.loaded()  # Only a world that loads shows which files its stylesheet needs.
    if before.is_file_used(name):
        raise RefusedError(f"{name} is used by the stylesheet. Take it out of that first.")
    document.remove((*CREDITS, plain_name(name)))
    if document.get(CREDITS) == {}:
        document.remove(CREDITS)
    return Done(f"Delete “{name}”", CREDITS, CREDITS, f"Deleted “{name}”.", deleted_file=name)
