"""When a moving layer's box is moved or reshaped, take along the hotspots that work it."""

from typing import Any

from app.editor.contents import Contents
from app.editor.placing import is_box
from app.editor.text.document import Document
from app.world.names import KeyPath


def keep_layer_in_step(document: Document, key_path: KeyPath, new: Any) -> None:
    """Those are the hotspots inside the old box that name what the layer follows."""
    old, follows = document.get(key_path), document.get((*key_path[:-1], "follows"))
    if not (follows and is_box(old) and is_box(new)):
        return
    hotspots = (*key_path[:2], "hotspots")
    mentions = Contents(document.data).mentions
    for hotspot in {it.key[:4] for it in mentions if it.name == follows and it.key[:3] == hotspots}:
        area = document.get((*hotspot, "area"))
        if is_box(area) and all(0 <= it <= 1 for it in _shares(area, old)):
            edges = zip(_shares(area, old), _spans(new), strict=True)
            moved = [round(start + share * size, 1) for share, (start, size) in edges]
            document.set((*hotspot, "area"), moved)


def _spans(box: Any) -> list[tuple[float, float]]:
    """Give where the box starts and how far it reaches, along the axis of each of its edges."""
    left, top, right, bottom = box
    return [(left, right - left), (top, bottom - top)] * 2


def _shares(area: Any, box: Any) -> list[float]:
    return [(edge - start) / size for edge, (start, size) in zip(area, _spans(box), strict=True)]
