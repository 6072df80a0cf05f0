"""Write an SVG drawing again with only what draws: no script, link, note or editor's data."""

import base64
import io
import re
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from app.disk import MEGABYTE
from app.media import MediaError
from app.media.css import parse_css
from app.media.pictures import Size, open_picture
from app.media.svg_hidden import empty_hidden_parts
from app.media.versions import cached_until_changed

SVG = "image/svg+xml"
NAMESPACE = "http://www.w3.org/2000/svg"
HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
MAX_MEGABYTES = 10
MAX_EMBEDDED_SIZE = (2400, 2400)
DEFAULT_SIZE = (300, 150)  # what browsers assume
PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
LENGTH = re.compile(r"\s*(\d*\.?\d+)([a-z]*)\s*")
EMBEDDED_PICTURE = re.compile(r"data:image/\w+;base64,(.*)", re.DOTALL)
EMBEDDED_FONT = re.compile(r"data:(font/|application/(x-)?font)")

TEXT_ELEMENTS = {"text", "tspan", "textPath"}
ELEMENTS = re.compile(
    r"svg|g|defs|symbol|use|switch|view|style|image|text|tspan|textPath"
    r"|path|rect|circle|ellipse|line|polyline|polygon|marker|pattern|clipPath|mask"
    r"|linearGradient|radialGradient|stop|filter|fe[A-Z]\w+"
    r"|animate|animateTransform|animateMotion|mpath"
)
# The attributes without a namespace are SVG's own. These of them do not draw.
UNDRAWN_ATTRIBUTES = re.compile(r"on.*|data-.*|aria-.*|href", re.IGNORECASE)


class Drawing(NamedTuple):
    content: bytes
    size: Size


@cached_until_changed(maxsize=256)
def clean_svg(path: Path) -> Drawing:
    """Raises MediaError."""
    if path.stat().st_size > MAX_MEGABYTES * MEGABYTE:
        reason = f"too large: it is over the limit of {MAX_MEGABYTES} MB for a drawing"
        raise MediaError(path, reason, "Save it as PNG or JPEG.")
    try:
        root = ElementTree.fromstring(path.read_bytes())
        if _name_of(root) != "svg":
            raise ValueError("It is another kind of XML.")
        clean = _clean(path, root)
        size = _make_scalable(clean)
        clean.set("xmlns", NAMESPACE)
        _drop_unused_names(clean)
        empty_hidden_parts(clean)
        return Drawing(ElementTree.tostring(clean, "utf-8"), size)
    except (ElementTree.ParseError, ValueError, LookupError, ArithmeticError, RecursionError):
        advice = "Save it again as plain SVG, or as PNG."
        raise MediaError(path, "damaged, or not an SVG drawing", advice) from None


def _name_of(element: Element) -> str:
    return element.tag.removeprefix(f"{{{NAMESPACE}}}")


def _clean(path: Path, element: Element, *, is_in_text: bool = False) -> Element:
    name = _name_of(element)
    if name == "a":  # What is inside a link stays.
        name = "tspan" if is_in_text else "g"
    clean, has_text = Element(name), name in TEXT_ELEMENTS
    for key, value in element.attrib.items():
        if key in HREFS:
            clean.set("href", _clean_href(path, value))
        elif key == XML_SPACE or not (key.startswith("{") or UNDRAWN_ATTRIBUTES.fullmatch(key)):
            clean.set(key, _clean_css(value) if key == "style" or "url(" in value else value)
    if name == "style":
        clean.text = _clean_css(element.text or "")
    elif has_text:
        clean.text = element.text

    for child in element:
        if _draws(child):
            clean.append(_clean(path, child, is_in_text=has_text))
            clean[-1].tail = child.tail if has_text else None
        elif has_text and child.tail:
            ElementTree.SubElement(clean, "tspan").text = child.tail
    return clean


def _draws(element: Element) -> bool:
    # An animation could put back an attribute that was taken out.
    animated = element.get("attributeName", "").rpartition(":")[2]
    name = _name_of(element)
    return (name == "a" or bool(ELEMENTS.fullmatch(name))) and not (
        UNDRAWN_ATTRIBUTES.fullmatch(animated)
    )


def _clean_href(path: Path, address: str) -> str:
    """Keep a reference to a part of this drawing, and the pixels of a picture inside it."""
    if embedded := EMBEDDED_PICTURE.fullmatch(address):
        with open_picture(path, embedded=base64.b64decode(embedded[1])) as picture:
            pixels, is_photo = picture.decode(picture.size), picture.is_jpeg
        pixels.thumbnail(MAX_EMBEDDED_SIZE)
        copy = io.BytesIO()
        pixels.save(copy, "WEBP", lossless=not is_photo, icc_profile=pixels.info.get("icc_profile"))
        return f"data:image/webp;base64,{base64.b64encode(copy.getvalue()).decode()}"
    return address if address.startswith("#") else ""


def _clean_css(text: str) -> str:
    return parse_css(text).written(
        lambda address: address if address.startswith("#") or EMBEDDED_FONT.match(address) else ""
    )


def _make_scalable(root: Element) -> Size:
    """Give the drawing both a size and a viewBox, and return the size."""
    box = [float(number) for number in root.get("viewBox", "").replace(",", " ").split()]
    width, height = (_pixels(root.get(side, "")) for side in ("width", "height"))
    if not (width and height):
        box_width, box_height = box[2:] or DEFAULT_SIZE
        scale = width / box_width or height / box_height or 1
        width, height = scale * box_width, scale * box_height
    if not box:
        root.set("viewBox", f"0 0 {width:g} {height:g}")
    size = max(1, round(width)), max(1, round(height))
    root.attrib.update(width=str(size[0]), height=str(size[1]))
    return size


def _pixels(length: str) -> float:
    """Return 0 for a length that depends on where the drawing is shown, such as 100%."""
    found = LENGTH.fullmatch(length)
    return float(found[1]) * PIXELS_IN.get(found[2], 0) if found else 0


def _drop_unused_names(root: Element) -> None:
    """Editors name shapes after their layers. Keep the ids that something may refer to."""
    text = ElementTree.tostring(root, "unicode")
    used = set(re.findall(r"#([^\s\"'&)]+)", text)) | set(re.findall(r"#([\w-]+)", text))
    used |= set(re.findall(r"([\w-]+)\.(?:begin|end)\b", text))
    for element in root.iter():
        # A stylesheet may refer to these from outside.
        is_definition = element.tag in ("view", "symbol", "filter", "mask", "clipPath")
        if not is_definition and element.get("id") not in used:
            element.attrib.pop("id", None)
