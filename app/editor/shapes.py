"""The shapes that the editor shows on a scene's picture, and the room between them."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from app.editor.contents import Contents
from app.editor.declared import table_class, tables_along, written_keys
from app.editor.groups import action_of
from app.editor.placing import bounds_of, place_names
from app.editor.text.data import Data, as_list, table_at
from app.room.lettering import width_as_written
from app.world.model import Box, Point
from app.world.names import KeyPath, plain_name
from app.world.problems import MistakeError
from app.world.puzzles.keys import Rectangles
from app.world.puzzles.labels import LabelsTable
from app.world.reading.drafts import is_within
from app.world.reading.shape_keys import Rectangle, as_area

NEW_BOX = (14, 18)  # its width and height, in percent of the picture
PIN_RADIUS = 1.5


class Shape(NamedTuple):
    key_path: KeyPath  # of its area in the file
    owner: KeyPath  # what is selected with it
    kind: str  # "hotspot", "layer", "part" of a puzzle or a book, or "point"
    label: str
    area: list[Any]  # a rectangle, or corners
    picture: str = ""
    is_spare: bool = False  # one of a list of boxes that has more than its puzzle needs
    lettering: str = ""
    colour: str = ""  # of the lettering

    @property
    def lettering_width(self) -> int:
        return width_as_written(self.lettering)

    @property
    def is_rectangle(self) -> bool:
        return not isinstance(self.area[0], list)

    @property
    def bounds(self) -> Box:
        return bounds_of(as_area(self.area))

    @property
    def size(self) -> float:
        return _overlap(self.bounds, self.bounds)


def shapes_of(contents: Contents, scene: KeyPath, selected: KeyPath) -> list[Shape]:
    """List a scene's shapes from the bottom up: layers, then the rest from the largest."""
    found: dict[object, Shape] = {}
    for shape in filter(_is_drawable, _shapes(contents, scene)):
        # Hotspots of one group that have the same area are shown, and moved, as one.
        owner = table_at(contents.data, shape.owner) if shape.kind == "hotspot" else {}
        action = action_of(owner) or shape.key_path
        if (action, str(shape.area)) not in found or is_within(selected, shape.owner):
            found[action, str(shape.area)] = shape
    shapes = sorted(found.values(), key=lambda it: (it.kind != "layer", -it.size))
    # Hotspots usually cover these, which are therefore on top, but only for the selected layer.
    layer = selected[:4] if selected[2:3] == ("layers",) else ()
    motion = _motion_shapes(layer, table_at(contents.data, layer)) if layer else ()
    return [*shapes, *filter(_is_drawable, motion)]


def diagram_at(contents: Contents, key_path: KeyPath) -> KeyPath:
    """Return the puzzle or question of labels that a key path leads into, or () for none."""
    along = reversed(tables_along(contents.data, key_path))
    return next((at for at, table in along if issubclass(table, LabelsTable)), ())


def shapes_of_diagram(contents: Contents, diagram: KeyPath) -> list[Shape]:
    """List the spots of a diagram's labels, from the largest."""
    shapes = []
    for index in range(len(as_list(table_at(contents.data, diagram).get("labels")))):
        owner = (*diagram, "labels", index)
        label = table_at(contents.data, owner)
        text = str(label.get("text") or f"Label {index + 1}")
        shapes.append(Shape((*owner, "area"), owner, "part", text, label.get("area", [])))
    return sorted(filter(_is_drawable, shapes), key=lambda it: -it.size)


def free_area(shapes: list[Shape], near: Point = (50, 50)) -> list[int]:
    """Find the box that covers the least of these shapes, and then is nearest to a point."""
    width, height = NEW_BOX
    taken = [each.bounds for each in shapes]

    def cost(box: Box) -> tuple[float, float]:
        distance = abs(box[0] + box[2] - 2 * near[0]) + abs(box[1] + box[3] - 2 * near[1])
        return round(sum(_overlap(box, each) for each in taken), 3), distance

    corners = product(range(3, 100 - width, 5), range(6, 100 - height, 5))
    return [*min(((x, y, x + width, y + height) for x, y in corners), key=cost)]


def _overlap(one: Box, other: Box) -> float:
    width = min(one[2], other[2]) - max(one[0], other[0])
    height = min(one[3], other[3]) - max(one[1], other[1])
    return max(0, width) * max(0, height)


def _shapes(contents: Contents, scene: KeyPath) -> Iterator[Shape]:
    data, puzzles = contents.data, []
    for section, kind in (("layers", "layer"), ("hotspots", "hotspot")):
        for index in range(len(as_list(table_at(data, scene).get(section)))):
            owner = (*scene, section, index)
            table = table_at(data, owner)
            area = table.get("area", [0, 0, 100, 100] if kind == "layer" else [])
            picture = str(table.get("picture", ""))
            shape = Shape((*owner, "area"), owner, kind, contents.title_at(owner), area, picture)
            lettering, colour = (str(table.get(key, "")) for key in ("text", "colour"))
            yield shape._replace(lettering=lettering, colour=colour)
            puzzles.append(("puzzles", plain_name(str(table.get("puzzle", "")))))

    if book := table_at(data, scene).get("book"):
        yield Shape((*scene, "book"), (*scene, "book"), "part", "The open book", book)

    for puzzle in dict.fromkeys(puzzles):
        declared = table_class(data, puzzle)
        for key_path, key, value in (
            written_keys(table_at(data, puzzle), puzzle, declared) if declared else ()
        ):
            if isinstance(key, Rectangle) and not diagram_at(contents, key_path):
                owner = key_path if key_path[:-1] == puzzle else key_path[:-1]
                name = getattr(declared, "label", "") if key.name == "area" else key.label
                label = table_at(data, owner).get("text") or (name if owner == key_path else "Part")
                yield Shape(key_path, owner, "part", str(label), value)
            elif isinstance(key, Rectangles):
                names = place_names(table_at(data, puzzle) | table_at(data, key_path[:-1]))
                for index, area in enumerate(as_list(value)):
                    box, is_spare = (*key_path, index), index >= len(names)
                    name = "Spare" if is_spare else names[index]
                    yield Shape(box, box, "part", name, area, is_spare=is_spare)


def _motion_shapes(layer: KeyPath, table: Data) -> Iterator[Shape]:
    if "to" in table:
        picture = str(table.get("picture", ""))
        yield Shape((*layer, "to"), (*layer, "to"), "part", "Slides to here", table["to"], picture)
    match table.get("pivot"):
        case [int(x) | float(x), int(y) | float(y)]:
            x, y = (min(max(each, PIN_RADIUS), 100 - PIN_RADIUS) for each in (x, y))
            box = [x - PIN_RADIUS, y - PIN_RADIUS, x + PIN_RADIUS, y + PIN_RADIUS]
            yield Shape((*layer, "pivot"), (*layer, "pivot"), "point", "Turns about here", box)


def _is_drawable(shape: Shape) -> bool:
    try:
        as_area(shape.area)
    except MistakeError:
        return False
    return True
