"""Empty the hidden layers of an SVG drawing, such as the alarms on an architect's plan."""

import re
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

CLASS_SELECTOR = re.compile(r"\.[\w-]+")

# For each class, the position of the last rule that gives it a `display`, and that value.
ClassDisplays = dict[str, tuple[int, str]]


def empty_hidden_parts(root: Element) -> None:
    """Only the ids that something refers to may be left in the drawing, for those parts stay."""
    by_class = _class_displays("".join(it.text or "" for it in root.iter("style")))
    is_animated = any(it.get("attributeName") == "display" for it in root.iter())
    if by_class is not None and not is_animated:
        _empty_within(root, by_class, is_hidden=False)


def _empty_within(parent: Element, by_class: ClassDisplays, *, is_hidden: bool) -> None:
    for child in parent:
        hides = not _is_needed(child) and (is_hidden or _display_of(child, by_class) == "none")
        if hides and not any(map(_is_needed, child.iter())):
            tail = child.tail
            child.clear()
            child.attrib, child.tail = {"display": "none"}, tail
        else:
            _empty_within(child, by_class, is_hidden=hides)


def _is_needed(element: Element) -> bool:
    return element.tag == "style" or "id" in element.attrib


def _display_of(element: Element, by_class: ClassDisplays) -> str:
    """The `style` attribute wins over a class, and that over the `display` attribute."""
    rules = (by_class[it] for it in element.get("class", "").split() if it in by_class)
    _, from_class = max(rules, default=(0, ""))
    return _display_in(element.get("style", "")) or from_class or element.get("display", "")


def _class_displays(css: str) -> ClassDisplays | None:
    """Return None if another kind of rule sets `display`, since only a browser can apply that."""
    found: ClassDisplays = {}
    for position, rule in enumerate(tinycss2.parse_stylesheet(css, skip_whitespace=True)):
        if rule.type == "at-rule" and "display" in tinycss2.serialize(rule.content or []):
            return None
        if rule.type == "qualified-rule" and (display := _display_in(rule.content)):
            selectors = [it.strip() for it in tinycss2.serialize(rule.prelude).split(",")]
            if not all(map(CLASS_SELECTOR.fullmatch, selectors)):
                return None
            found |= {it[1:]: (position, display) for it in selectors}
    return found


def _display_in(declarations: str | list[Any]) -> str:
    parsed = tinycss2.parse_blocks_contents(declarations)
    values = [it.value for it in parsed if it.type == "declaration" and it.lower_name == "display"]
    return str(tinycss2.serialize(values[-1])).strip() if values else ""
