"""Keep a layer's boxes and the hotspots that work it together, whichever of them is dragged."""

from typing import Any

from app.editor.contents import Contents
from app.editor.groups import markers_of
from app.editor.placing import is_box
from app.editor.text.data import Data, table_at
from app.editor.text.document import Document
from app.world.names import KeyPath


def keep_layer_in_step(document: Document, key_path: KeyPath, new: Any) -> None:
    _take_hotspots_along(document, [key_path], new)


def take_layers_along(document: Document, hotspot: KeyPath, new: Any) -> None:
    """A hotspot covers a layer that has exactly its box, so dragging it drags that box."""
    boxes = [(*it, key) for key in ("area", "to") for it in markers_of(document.data, hotspot, key)]
    if boxes and is_box(new):
        _take_hotspots_along(document, boxes, new)
        for box in boxes:
            document.set(box, new)


def lies_on(data: Data, hotspot: KeyPath, layer: KeyPath) -> bool:
    """Tell whether a hotspot is inside a layer's box, or inside the box that it slides to."""
    area, table = table_at(data, hotspot).get("area"), table_at(data, layer)
    boxes = (table.get("area"), table.get("to"))
    return hotspot[:2] == layer[:2] and any(_is_inside(area, box) for box in boxes)


def _take_hotspots_along(document: Document, equal_boxes: list[KeyPath], new: Any) -> None:
    """Those are the hotspots inside the old box that name what its layers follow."""
    old, hotspots = document.get(equal_boxes[0]), (*equal_boxes[0][:2], "hotspots")
    names = [name for it in equal_boxes if (name := document.get((*it[:-1], "follows")))]
    if not (names and is_box(old) and is_box(new)):
        return
    mentions = Contents(document.data).mentions
    for hotspot in {it.key[:4] for it in mentions if it.name in names and it.key[:3] == hotspots}:
        area = document.get((*hotspot, "area"))
        if _is_inside(area, old):
            edges = zip(_shares(area, old), _spans(new), strict=True)
            moved = [round(start + share * size, 1) for share, (start, size) in edges]
            document.set((*hotspot, "area"), moved)


def _is_inside(area: Any, box: Any) -> bool:
    return is_box(area) and is_box(box) and all(0 <= it <= 1 for it in _shares(area, box))


def _spans(box: Any) -> list[tuple[float, float]]:
    """Give where the box starts and how far it reaches, along the axis of each of its edges."""
    left, top, right, bottom = box
    return [(left, right - left), (top, bottom - top)] * 2


def _shares(area: Any, box: Any) -> list[float]:
    return [(edge - start) / size for edge, (start, size) in zip(area, _spans(box), strict=True)]
