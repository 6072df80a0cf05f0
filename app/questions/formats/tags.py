"""Write as plain text what HTML shows without words: a list's numbering, and MathML."""

import re
from string import ascii_lowercase
from xml.etree.ElementTree import Element

from bs4 import Tag

from app.world.formulas.linear import linear_text

LIST_TYPES = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}
NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
ITEM_NAMES = {"a": list(ascii_lowercase), "i": NUMERALS}


def bullet(item: Tag) -> str:
    """Options may name a list's items, so those keep their letters or numerals."""
    if not (item.parent and item.parent.name == "ol"):
        return "•"
    index = len(item.find_previous_siblings("li", limit=99))
    style = re.search(r"(?:lower|upper)-(?:alpha|roman)", str(item.parent.get("style")))
    kind = LIST_TYPES[style[0]] if style else str(item.parent.get("type"))
    names = ITEM_NAMES.get(kind.lower(), ())
    name = names[index] if index < len(names) else str(index + 1)
    return f"{name.upper() if kind.isupper() else name}."


def formula_text(math: Tag) -> str:
    return linear_text(_as_element(math))


def _as_element(tag: Tag) -> Element:
    """Copy MathML, without the source that an annotation repeats."""
    element = Element(tag.name)
    children = [it for it in tag.children if isinstance(it, Tag)]
    element.extend(_as_element(it) for it in children if not it.name.startswith("annotation"))
    element.text = "" if children else tag.get_text(strip=True)
    if tag.name == "mfenced":
        element.text = str(tag.get("open", "("))
        element.append(closing := Element("mo"))
        closing.text = str(tag.get("close", ")"))
    return element
