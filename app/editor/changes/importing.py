"""Start a world from the example or from photos, and add more photos to one."""

import secrets
import shutil
import tomllib
from dataclasses import replace

from app.authoring.album import NewLocation
from app.authoring.draft import file_names, world_text
from app.authoring.example import EXAMPLE, example_world_file
from app.authoring.importer import reductions
from app.authoring.photo_names import readable, slug
from app.authoring.wording import counted
from app.disk import sync_to_disk
from app.editor.changes import phrases
from app.editor.changes.base import Done, RefusedError
from app.editor.changes.locations import WITH_THE_VIEWS, prepare_for_more_views
from app.editor.contents import Contents, direction_of, location_of, new_name
from app.editor.declared import written_keys
from app.editor.library import NEW_PICTURES_FOLDER, add_file
from app.editor.snapshot import Snapshot
from app.editor.text.data import Data, with_value
from app.editor.text.document import Document
from app.editor.workspace import Workspace
from app.world.confinement import is_confined
from app.world.load import FILE_NAME
from app.world.model import FORMATS
from app.world.names import plain_name
from app.world.reading.file_keys import PictureName, Prose


def add_photos(
    document: Document, before: Snapshot, workspace: Workspace, found: list[NewLocation], into: str
) -> Done:
    """Add what `new` would make of these locations or, given a location, add their views to it."""
    contents = before.contents
    if before.is_new:
        folder = workspace.file.parent.resolve()  # On a hub, its name is only an id.
        _begin_world(document, "" if is_confined(folder) else readable(folder.name))
    locations = (
        [_as_more_views(document, before, found, into)] if into else _renamed(found, contents)
    )
    draft = _with_files(tomllib.loads(world_text("", locations)), locations, workspace)

    for location in locations:
        if not into:
            table = draft["locations"][location.name]
            document.set(("locations", location.name), table, after=WITH_THE_VIEWS)
        for name in (f"{location.name}-{direction}" for direction in location.views):
            siblings = tuple(("views", it) for it in contents.views_by_location.get(into, []))
            document.set(("views", name), draft["views"][name], after=siblings or WITH_THE_VIEWS)
    for name, credit in draft.get("picture_credits", {}).items():
        document.set(("picture_credits", name), credit)

    first = next(iter(draft["views"]))
    if before.is_new:
        document.set(("start",), first)
    elif not into:
        _continue_the_row(document, before, first)
    views = counted(len(draft["views"]), "view")
    notice = (
        f"Added {views}." if into else f"Added {views} in {counted(len(locations), 'location')}."
    )
    if len(locations) > 1:
        notice += " The locations are joined in a row, which you can change on the Map."
    elif not (into or before.is_new):
        notice += " The Map shows how players get there."
    notice = " ".join([notice, *reductions(locations)])
    return Done(f"Add {views}", ("views", first), ("views", first), notice)


def start_from_example(workspace: Workspace, version: str) -> Done:
    """Copy the example. Its pictures may be there already, from a copy that was undone."""
    if not workspace.follower.current().is_new:
        raise RefusedError("This folder has a game already.")
    folder = workspace.cache().parent
    copies = {it: folder / it.name for it in EXAMPLE.iterdir() if it.name != FILE_NAME}
    try:
        for original, copy in copies.items():
            if copy.exists() and copy.read_bytes() != original.read_bytes():
                raise RefusedError(f"This folder has a {copy.name} of its own. Use an empty one.")
        for original, copy in copies.items():
            shutil.copyfile(original, workspace.inside(copy))
            sync_to_disk(copy)
    except OSError as error:
        raise RefusedError(f"The example could not be copied: {error.strerror}.") from None
    done = workspace.replace_text(version, example_world_file(), "Use the example")
    return done._replace(
        show=("views",),
        notice="Each box on the picture is a hotspot. Click one to see what it does.",
    )


def _begin_world(document: Document, folder_name: str) -> None:
    title = folder_name.replace("-", " ").replace("_", " ").strip() or "My game"
    document.set(("format",), FORMATS[-1])
    document.set(("id",), f"{slug(title) or 'world'}-{secrets.token_hex(3)}")
    document.set(("title",), title[0].upper() + title[1:])
    document.set(("pictures",), NEW_PICTURES_FOLDER)
    document.set(("games",), False)


def _renamed(found: list[NewLocation], contents: Contents) -> list[NewLocation]:
    taken = {*contents.locations, *map(location_of, contents.scenes)}
    titles, locations = [it.title for it in contents.locations.values()], []
    for location in found:
        name = new_name(location.name, taken) if location.name in taken else location.name
        taken.add(name)
        is_unnamed = location.title == phrases.LOCATION
        titles.append(phrases.numbered(location.title, titles) if is_unnamed else location.title)
        locations.append(replace(location, name=name, title=titles[-1]))
    return locations


def _as_more_views(
    document: Document, before: Snapshot, found: list[NewLocation], into: str
) -> NewLocation:
    present = before.contents.views_by_location.get(into)
    if not (present and before.playable):
        raise RefusedError("Photos cannot be added to that location now.")
    views = (view for location in found for view in location.views.values())
    numbered = dict(enumerate(views, start=direction_of(present[-1]) + 1))
    prepare_for_more_views(document, before.playable, into, max(numbered))
    return NewLocation(into, "", numbered)


def _with_files(draft: Data, locations: list[NewLocation], workspace: Workspace) -> Data:
    """Move the pictures into the world's folder, and make the draft use the names that they get."""
    names = {
        plain_name(name): add_file(workspace, file, name)
        for name, file in file_names(locations).items()
    }
    for key_path, key, value in [*written_keys(draft)]:
        if isinstance(key, PictureName):
            draft = with_value(draft, key_path, names[plain_name(value)])
        elif isinstance(key, Prose) and not value:
            draft = with_value(draft, key_path, None)
    by_old_name = draft.get("picture_credits", {}).items()
    return draft | {"picture_credits": {names[plain_name(old)]: it for old, it in by_old_name}}


def _continue_the_row(document: Document, before: Snapshot, first: str) -> None:
    """Join the new locations to the last of the old ones, if a view of it has no way forward."""
    world = before.playable
    for view in [*world.locations.values()][-1].views.values() if world else ():
        rows = world.rows_in(view) if world else []
        if document.get(("views", view, "forward")) is None and not any(
            row.action == "forward" or (row.go and not row.is_move) for row in rows
        ):
            document.set(("views", view, "forward"), first)
            document.set(("views", first, "back"), view)
            return
