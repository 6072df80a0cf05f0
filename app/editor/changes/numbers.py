"""Give out the numbers that are printed on a tour's labels. None is ever given out twice."""

from collections.abc import Iterable

from app.authoring.wording import counted
from app.editor.changes.addresses import taken_addresses
from app.editor.changes.base import Done, RefusedError
from app.editor.changes.fields import set_field
from app.editor.text.data import Data, table_at, value_at
from app.editor.text.document import Document
from app.world import World
from app.world.model import Scene, View
from app.world.names import KeyPath
from app.world.reading.schema import MAX_LABEL_NUMBER

SECTIONS = ("views", "closeups")


def number_labels(document: Document, world: World) -> Done:
    """Number each label that has no number yet."""
    scenes = [it.key_path for it in unnumbered_scenes(world)]
    _give_numbers(document, scenes)
    labels = counted(len(scenes), "label")
    return Done(f"Number {labels}", notice=f"Numbered {labels}. Print them from Share.")


def labelled_scenes(world: World) -> list[str]:
    """Name the scenes that get a label.

    A 360° photo's views share one, unless they differ by a title, a number or a recording.
    """
    scenes = [it for it in world.scenes.values() if it.key_path[0] in SECTIONS]
    own = {it.name for it in scenes if it.name in world.numbers or it.recording}
    labelled: dict[object, str] = {}
    for scene in sorted(scenes, key=lambda it: it.name not in own):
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
    is_label = world and world.is_tour and scene[0] in SECTIONS
    if not (name and is_label) or document.get((*scene, "number")):
        return done
    _give_numbers(document, [scene])
    return done._replace(
        notice=f"Visitors call it up as number {document.get((*scene, 'number'))}."
    )


def numbers_of(data: Data, tables: Iterable[KeyPath]) -> list[int]:
    """Return the numbers of those of these tables that are scenes with one."""
    scenes = (it for it in tables if len(it) == 2 and it[0] in SECTIONS)
    written = (value_at(data, (*scene, "number")) for scene in scenes)
    return [each for each in written if type(each) is int]


def _give_numbers(document: Document, scenes: list[KeyPath]) -> None:
    everywhere = [(it, name) for it in SECTIONS for name in table_at(document.data, (it,))]
    addresses = taken_addresses(document) | {name for _, name in everywhere}
    printed = (int(it) for it in addresses if it.isascii() and it.isdecimal() and len(it) <= 4)
    first = max([0, *printed, *numbers_of(document.data, everywhere)]) + 1
    if first + len(scenes) - 1 > MAX_LABEL_NUMBER:
        raise RefusedError(f"Numbers end at {MAX_LABEL_NUMBER}. Type a free one for each label.")
    for number, scene in enumerate(scenes, start=first):
        document.set((*scene, "number"), number)
