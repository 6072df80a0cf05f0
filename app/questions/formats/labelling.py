"""Read Moodle's two kinds of labels on a picture, which it positions in pixels."""

import io
import re
from xml.etree.ElementTree import Element

from PIL import Image

from app.media.pictures import DECODING_ERRORS, WEB_FORMATS
from app.questions.formats.markup import Converter
from app.questions.question import Keys, UnusableError
from app.world.model import Box

# Moodle gives only a box's corner, and makes it as large as the largest label. In pixels:
LETTER_WIDTH, LINE_HEIGHT, PADDING = 7, 15, 10
LINE_END = re.compile(r"<br\s*/?>")


def labels_keys(question: Element, converter: Converter) -> Keys:
    picture = _picture_of(question, converter)
    if not picture:
        raise UnusableError("The picture to label is not in the file.")
    width, height = _size(converter.pictures[picture])
    drags = {drag.findtext("no", "").strip(): drag for drag in question.findall("drag")}
    texts = {number: _text_of(drag, converter) for number, drag in drags.items()}
    size = _size_of_boxes([drag.findtext("text", "") for drag in drags.values()])

    labels = []
    for drop in question.findall("drop"):
        text = texts.get(drop.findtext("choice", "").strip())
        if not text:
            raise UnusableError("One of its boxes has no label.")
        left, top, right, bottom = _box(drop, size)
        area = [*_span(left, right, width), *_span(top, bottom, height)]
        labels.append({"text": text, "area": [area[0], area[2], area[1], area[3]]})
    used = {label["text"] for label in labels}
    extra = [text for text in dict.fromkeys(texts.values()) if text and text not in used]
    pictures = converter.option_pictures
    return {"picture": picture, "labels": labels, "extra": extra, "pictures": pictures}


def _picture_of(element: Element, converter: Converter) -> str:
    file = element.find("file")
    return "" if file is None else converter.add_picture(file.get("name", ""), file.text or "")


def _text_of(drag: Element, converter: Converter) -> str:
    text = converter.option(drag.findtext("text", ""), "html")
    picture = _picture_of(drag, converter)
    return converter.picture_option(text, picture) if picture else text


def _size(content: bytes) -> tuple[int, int]:
    try:
        with Image.open(io.BytesIO(content), formats=WEB_FORMATS) as image:
            return image.size
    except (*DECODING_ERRORS, Image.DecompressionBombError):
        raise UnusableError("The picture to label is damaged, or is no PNG or JPEG.") from None


def _size_of_boxes(texts: list[str]) -> tuple[int, int]:
    labels = [LINE_END.split(text) for text in texts] or [[""]]
    letters = max(len(re.sub(r"<[^<>]*>", "", line)) for lines in labels for line in lines)
    return max(letters, 4) * LETTER_WIDTH + PADDING, max(map(len, labels)) * LINE_HEIGHT + PADDING


def _box(drop: Element, size: tuple[int, int]) -> Box:
    shape = drop.findtext("shape", "").strip()
    written = drop.findtext("coords") or f"{drop.findtext('xleft')},{drop.findtext('ytop')}"
    match shape, [float(each) for each in re.findall(r"-?\d{1,6}(?:\.\d+)?", written)]:
        case "", [left, top]:
            return left, top, left + size[0], top + size[1]
        case "circle", [x, y, radius]:
            return x - radius, y - radius, x + radius, y + radius
        case "rectangle", [left, top, width, height]:
            return left, top, left + width, top + height
        case "polygon", corners if len(corners) > 5:
            return min(corners[::2]), min(corners[1::2]), max(corners[::2]), max(corners[1::2])
    raise UnusableError("One of its boxes has no position.")


def _span(start: float, end: float, whole: int) -> tuple[float, float]:
    """Turn pixels into percent, and move what sticks out of the picture back into it."""
    length = min(end - start, whole)
    start = min(max(start, 0), whole - length)
    return round(100 * start / whole, 1), round(100 * (start + length) / whole, 1)
