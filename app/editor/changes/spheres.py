"""Keep a view's picture and its 360° photo showing the same thing."""

from pathlib import Path
from typing import Any

from app.authoring.wording import counted
from app.editor.changes.base import Done, StaleError
from app.editor.changes.fields import set_field
from app.editor.library import add_content, pass_credit_on
from app.editor.snapshot import Snapshot
from app.editor.text.document import Document
from app.editor.workspace import Workspace
from app.media.photos import check_full_turn, cut_sphere
from app.world import World
from app.world.names import KeyPath

KEYS = ("sphere", "sphere_angle")


def is_about_sphere(key_path: KeyPath) -> bool:
    return len(key_path) == 3 and key_path[0] == "views" and key_path[2] in KEYS


def set_picture(document: Document, world: World | None, view: KeyPath, picture: Any) -> Done:
    """Write a view's picture. Its 360° photo would show the old one, from the other views too."""
    is_covered = document.get((*view, "sphere")) and document.get((*view, "picture")) != picture
    done = set_field(document, (*view, "picture"), picture)
    if not is_covered:
        return done
    set_sphere_field(document, world, (*view, "sphere"), "")
    return done._replace(notice="The 360° photo showed the old picture, so it is now turned off.")


def set_sphere_field(document: Document, world: World | None, field: KeyPath, value: Any) -> Done:
    """Write a 360° photo or an angle. A photo is replaced or cleared all round the location."""
    if world and field[1] in world.views and field[2] == "sphere":
        for name in (str(field[1]), *_views_sharing_sphere(document, world, str(field[1]))):
            if not value and (sphere := world.views[name].sphere):
                document.set(("views", name, "sphere_angle"), sphere.angle)
            document.set(("views", name, "sphere"), value or None)
    return set_field(document, field, value)


def _views_sharing_sphere(document: Document, world: World, name: str) -> list[str]:
    """Name the other views in its 360° photo. If that was turned off, they kept their angles."""
    photos = {
        it.name: it.sphere and it.sphere.picture.path
        for it in world.views.values()
        if it.location == world.views[name].location
        and (it.sphere or document.get((*it.key_path, "sphere_angle")) is not None)
    }
    return [it for it in photos if it != name and name in photos and photos[it] == photos[name]]


def cut_pictures(workspace: Workspace, version: str, field: KeyPath, value: Any) -> dict[str, str]:
    """Add a picture for each view that this value will change, and name them by view.

    It takes seconds, so it is done before the change, which holds the lock.
    """
    now = workspace.follower.current()
    if version != now.version:
        raise StaleError
    if not now.playable:
        return {}
    document = Document(now.content, now.data)
    set_sphere_field(document, now.playable, field, value)
    before = _places(now.playable)
    after = Snapshot(workspace.file, document.content()).playable
    changed = {name: it for name, it in _places(after).items() if it != before.get(name)}
    if not changed:
        return {}
    paths, angles = zip(*changed.values(), strict=True)
    if field[2] == "sphere":
        workspace.run(check_full_turn, paths[0])
    jpegs = workspace.run(cut_sphere, paths[0], angles)
    return {
        name: add_content(workspace, jpeg, f"{name}.jpg")
        for name, jpeg in zip(changed, jpegs, strict=True)
    }


def use_pictures(document: Document, pictures: dict[str, str], done: Done) -> Done:
    """Write what `cut_pictures` returned."""
    for view, picture in pictures.items():
        document.set(("views", view, "picture"), picture)
        pass_credit_on(document, document.get(("views", view, "sphere")), picture)
    if not pictures:
        return done
    views = counted(len(pictures), "view")
    return done._replace(notice=f"Cut {views} from the 360° photo. Drag any boxes into place.")


def _places(world: World | None) -> dict[str, tuple[Path, int]]:
    """Return each view's 360° photo, and its angle in that."""
    views = world.views.values() if world else ()
    return {it.name: (it.sphere.picture.path, it.sphere.angle) for it in views if it.sphere}
