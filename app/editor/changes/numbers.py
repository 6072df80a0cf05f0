"""Give out the numbers that are printed on a tour's labels. None is ever given out twice."""

from typing import Any

from app.authoring.wording import counted
from app.editor.changes.addresses import (
    LABELLED,
    numbers_in,
    numbers_of,
    other_owner,
    retire,
    taken_addresses,
)
from app.editor.changes.base import Done, RefusedError
from app.editor.changes.fields import set_field
from app.editor.contents import Contents
from app.editor.text.document import Document
from app.world import World
from app.world.model import Scene, View
from app.world.names import KeyPath
from app.world.reading.schema import MAX_LABEL_NUMBER


def number_labels(document: Document, world: World) -> Done:
    """Number each label that has no number yet."""
    scenes = [it.key_path for it in unnumbered_scenes(world)]
    _give_numbers(document, scenes)
    labels = counted(len(scenes), "label")
    notice = f"Numbered {labels}. Visitors can type the numbers once you publish this version."
    return Done(f"Number {labels}", notice=notice)


def labelled_scenes(world: World) -> list[str]:
    """Name the scenes that get a label.

    A 360° photo's views share one, unless they differ by a title, a number or a recording.
    """
    scenes = [it for it in world.scenes.values() if it.key_path[0] in LABELLED]
    own = {it.name for it in scenes if it.name in world.numbers or it.recording}
    labelled: dict[object, str] = {}
    # A number with no recording is that of a shared label, which may be on the wall by now.
    for scene in sorted(scenes, key=lambda it: it.name not in own or bool(it.recording)):
        sphere = isinstance(scene, View) and scene.sphere
        subject = (sphere.picture.path, scene.title) if sphere else scene.name
        labelled.setdefault(subject, scene.name)
    wanted = own.union(labelled.values())
    return [it.name for it in scenes if it.name in wanted]


def unnumbered_scenes(world: World) -> list[Scene]:
    return [world.scenes[name] for name in labelled_scenes(world) if name not in world.numbers]


def set_recording(document: Document, world: World | None, field: KeyPath, name: str) -> Done:
    """Write a scene's sound. In a tour it gets a number, by which visitors can call it up."""
    done, scene = set_field(document, field, name), field[:-1]
    is_label = world and world.is_tour and scene[0] in LABELLED
    if not (name and is_label) or document.get((*scene, "number")):
        return done
    _give_numbers(document, [scene])
    return done._replace(
        notice=f"Visitors call it up as number {document.get((*scene, 'number'))}."
    )


def set_number(document: Document, field: KeyPath, number: Any) -> Done:
    """Write or clear a label's number. The old one may still be on the wall."""
    if owner := other_owner(document.data, field[:-1], str(number or "")):
        raise RefusedError(f"This number already leads to “{owner}”. Choose another.")
    retire(document, {str(it) for it in numbers_of(document.data, [field[:-1]]) if it != number})
    return set_field(document, field, number)


def _give_numbers(document: Document, scenes: list[KeyPath]) -> None:
    taken = taken_addresses(document) | Contents(document.data).scenes.keys()
    following = range(max([0, *numbers_in(document.data)]) + 1, MAX_LABEL_NUMBER + 1)
    free = [number for number in following if str(number) not in taken]
    if len(free) < len(scenes):
        raise RefusedError(f"Numbers end at {MAX_LABEL_NUMBER}. Type a free one for each label.")
    for scene, number in zip(scenes, free, strict=False):
        document.set((*scene, "number"), number)
