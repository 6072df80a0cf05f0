"""Turn the texts of other formats into the world's: Markdown, with formulas between dollars."""

import base64
import binascii
import hashlib
import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PageElement

from app.questions.formats.tags import bullet, formula_text
from app.questions.question import UnusableError
from app.world.markdown import SAFE_LINK, with_fixed_indentation
from app.world.prose import as_markdown, plain_text

_LATEX = r"((?:[^\\$]|\\[^()\[\]]){1,1000}?)"
FORMULA = re.compile(rf"\\\({_LATEX}\\\)|\\\[{_LATEX}\\\]")
LOOKS_LIKE_HTML = re.compile(r"</\w+>|<(?:br|img|p|hr)\b[^<>]*>|&#?\w+;", re.IGNORECASE)
BOLD = re.compile(
    r"(?<![^\s(])\*\*(?![\s*])((?:[^*]|\*(?!\*)){1,5000}?)(?<!\s)\*\*(?!\w)"
)  # not 2**3**2
ITALICS = re.compile(r"(?<![^\s(])\*([^\W\d][^*;=()]{0,200})(?<!\s)\*(?![\w*])")  # not int *a, *b
CODE = re.compile(r"(?<![^\s(])`([^`]{1,200})`(?![\w`])")
DATA_ADDRESS = re.compile(r"data:image/(\w+)[^,]*;base64,(.*)", re.DOTALL)

BLOCKS = {"p", "div", "ul", "ol", "table", "blockquote", "pre", "hr", "h1", "h2", "h3", "h4", "h5"}
EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*", "u": "**"}
RECORDINGS = {"audio", "video", "iframe", "object", "embed"}
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".avif", ".bmp")
# A mark waits between these private characters while the text round it is escaped.
OPEN, CLOSE = "\ue001", "\ue002"
WAITING_MARK = re.compile(rf"{OPEN}(\d+){CLOSE}")

SUPERSCRIPTS = dict(zip("0123456789+-−–=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ", strict=True))
# What follows an ordinal or a name. One letter stays raised, since it may be a power instead.
RAISED_ENDINGS = {it: it for it in ("st", "nd", "rd", "th", "er", "®", "°")}
RAISED_ENDINGS |= {"a": "ᵃ", "e": "ᵉ", "o": "º"}  # After a number, º counts as a degree sign.
SUBSCRIPTS = dict(zip("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎", strict=True))


def raised(text: str) -> str:
    return RAISED_ENDINGS.get(text) or _script(text, SUPERSCRIPTS, "^")


def lowered(text: str) -> str:
    return _script(text, SUBSCRIPTS, "_")


def _script(text: str, characters: Mapping[str, str], sign: str) -> str:
    if all(char in characters for char in text.strip()):
        return "".join(characters.get(char, char) for char in text)
    return "${}" + sign + "{" + re.sub(r"[\\{}$%#&]", "", text.strip()) + "}$"


def with_dollars(text: str) -> str:
    r"""Write \(x\) and \[x\] as $x$."""
    text = FORMULA.sub(lambda found: f"${' '.join((found[1] or found[2]).split())}$", text)
    # A dollar that follows a digit begins no formula, so a number joins its own exponent.
    return re.sub(r"(?<![\d.])([\d.]{1,20})\$\{\}(?=[\^_])", r"$\1", text)


def without_emphasis(text: str) -> str:
    """Take away Markdown's stars and backticks, which come with text that is copied from a chat."""
    return CODE.sub(r"\1", ITALICS.sub(r"\1", BOLD.sub(r"\1", text)))


def from_plain(text: str) -> str:
    return as_markdown(with_dollars(text.strip()))


class Converter:
    """Converts the texts of one question, and collects the pictures that they show.

    A text's format is named as in Moodle: "html", "markdown", "plain" or any other for automatic.
    """

    def __init__(self, files: Mapping[str, str] | None = None) -> None:
        self.pictures: dict[str, bytes] = {}
        self.option_pictures: dict[str, str] = {}  # by the option's text
        self._files = files or {}  # in base64, by name
        self._marks: list[str] = []
        self._images: list[Tag] = []
        self._missing: list[str] = []

    def question(self, source: str, text_format: str) -> str:
        """Convert a text that makes no sense without all of its pictures."""
        self._missing.clear()
        text = self.prose(source, text_format)
        self._refuse_missing()
        return text

    def prose(self, source: str, text_format: str) -> str:
        if text_format == "markdown" and not LOOKS_LIKE_HTML.search(source):
            return with_dollars(source.strip())
        escaped = from_plain(self._with_marks_waiting(source, text_format))
        marked = WAITING_MARK.sub(lambda found: self._marks[int(found[1])], escaped)
        unstressed = WAITING_MARK.sub(lambda found: self._marks[int(found[1])].strip("*"), escaped)
        # Markdown shows the stars where they touch a letter or a sign in the wrong way.
        is_same = marked == unstressed or plain_text(marked) == plain_text(unstressed)
        return marked if is_same else unstressed

    def plain(self, source: str, text_format: str) -> tuple[str, list[str]]:
        """Return a text without any marks, and its pictures in Markdown."""
        self._missing.clear()
        text = self._with_marks_waiting(source, text_format)
        self._refuse_missing()
        marks = (self._marks[int(number)] for number in WAITING_MARK.findall(text))
        pictures = [mark for mark in marks if mark.startswith("![")]
        return with_dollars(WAITING_MARK.sub("", text)).strip(), pictures

    def option(self, source: str, text_format: str) -> str:
        """Return an option's text. If it shows a picture, the text describes that."""
        text, pictures = self.plain(source, text_format)
        text = " ".join(text.split())
        if not pictures:
            return text
        image = self._images[-1]
        return self.picture_option(text or str(image.get("alt", "")), self._picture_in(image))

    def picture_option(self, text: str, picture: str) -> str:
        number = len(self.option_pictures) + 1
        if not text.strip() or self.option_pictures.get(text, picture) != picture:
            text = f"{text.strip() or '▣'} {number}"
        self.option_pictures[text] = picture
        return text

    def add_picture(self, file_name: str, encoded: str) -> str:
        """Keep a picture under a name made from its content, or return "" if it is none."""
        ending = PurePosixPath(file_name.lower()).suffix
        try:
            content = base64.b64decode(encoded)
        except (binascii.Error, ValueError):
            return ""
        if not content or ending not in PICTURE_ENDINGS:
            return ""
        name = f"question-{hashlib.sha256(content).hexdigest()[:12]}{ending}"
        self.pictures[name] = content
        return name

    def _refuse_missing(self) -> None:
        if self._missing:
            raise UnusableError(f"It needs {self._missing[0]}, which does not come across.")

    def _with_marks_waiting(self, source: str, text_format: str) -> str:
        source = source.replace(OPEN, "").replace(CLOSE, "")
        if text_format.startswith("plain") or not LOOKS_LIKE_HTML.search(source):
            return " ".join(source.split()) if text_format == "html" else source
        if text_format != "html" and not re.search(r"<(p|br|div|li|tr)\b", source):
            source = source.replace("\n", "<br>")
        try:
            text = self._text_of(BeautifulSoup(source, "html.parser"))
        except RecursionError:
            raise UnusableError("Its HTML is nested too deeply.") from None
        lines = (" ".join(line.split()) for line in text.split("\n"))
        return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()

    def _text_of(self, node: PageElement) -> str:
        if not isinstance(node, Tag):  # A comment or a script is a string of another class.
            return self._spaced(node) if type(node) is NavigableString else ""
        inner = "".join(map(self._text_of, node.children))
        match node.name:
            case "br":
                return "\n"
            case "img":
                return self._image(node)
            case "sup" | "sub":
                words = WAITING_MARK.sub("", inner)
                return raised(words) if node.name == "sup" else lowered(words)
            case "math":
                return formula_text(node)
            case "li":
                return f"\n{bullet(node)} {inner.strip()}"
            case "td" | "th":
                return f"{' '.join(inner.split()) or '–'} | "
            case "tr":
                return f"\n{inner.strip(' |')}"
            case "a" if SAFE_LINK.match(address := str(node.get("href", ""))):
                return self._around(inner, "[", f"]({quote(address, safe=':/?&=#%@+')})")
            case name if name in EMPHASIS and not node.find_parent(list(EMPHASIS)):
                return self._around(inner, EMPHASIS[name], EMPHASIS[name])
            case "span" if "underline" in str(node.get("style")) and not node.find(list(EMPHASIS)):
                return self._around(inner, "**", "**")
            case name if name in RECORDINGS:
                self._missing.append("a sound or a video")
                return ""
        return f"\n\n{inner}\n\n" if node.name in BLOCKS else inner

    def _spaced(self, node: NavigableString) -> str:
        """A program keeps its indentation, whether it is preformatted or has no-break spaces."""
        text = re.sub(f"[{OPEN}{CLOSE}]", " ", node)
        if node.find_parent("pre"):
            return re.sub(r"(?<=\n)[ \t\xa0]+", self._indentation, text)
        before = node.previous_sibling
        if before is None or (isinstance(before, Tag) and before.name == "br"):
            text = re.sub(r"^\xa0[ \xa0]+(?=\S)", self._indentation, text.lstrip("\n"))
        return re.sub(r"\s+", " ", text)

    def _indentation(self, spaces: re.Match[str]) -> str:
        return self._mark(with_fixed_indentation(spaces[0].replace("\xa0", " ")))

    def _around(self, inner: str, before: str, after: str) -> str:
        if not (words := inner.strip()):
            return inner
        return inner.replace(words, self._mark(before) + words + self._mark(after), 1)

    def _mark(self, markdown: str) -> str:
        self._marks.append(markdown)
        return f"{OPEN}{len(self._marks) - 1}{CLOSE}"

    def _image(self, image: Tag) -> str:
        if not (name := self._picture_in(image)):
            self._missing.append(f"a picture from outside the file ({str(image.get('src'))[:60]})")
            return ""
        self._images.append(image)
        description = re.sub(r"[\[\]\\\s]+", " ", str(image.get("alt", ""))).strip()
        return self._mark(f"![{description}]({name})")

    def _picture_in(self, image: Tag) -> str:
        address = str(image.get("src", ""))
        if data := DATA_ADDRESS.match(address):
            return self.add_picture(f"picture.{data[1]}", data[2])
        name = unquote(address.partition("?")[0]).rpartition("/")[2]
        return self.add_picture(name, self._files.get(name, ""))
