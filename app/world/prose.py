"""Turn an author's text into HTML: Markdown in format 2, and plain paragraphs in format 1."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import PureWindowsPath
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from app.world.model import Picture, World
from app.world.names import plain_name

SAFE_LINK = re.compile(r"https?://|mailto:|tel:", re.IGNORECASE)

# Line ends are kept, for verses. The rules left out would swallow or restyle ordinary writing:
# an indented line, a line above dashes, and a line such as "[1]: see above".
MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True, "xhtmlOut": False}).disable(
    ["code", "lheading", "reference"]
)


def to_html(text: str, world: World, address_of: Callable[[Picture], str]) -> Markup:
    if world.format == 1:
        paragraphs = filter(None, text.split("\n\n"))
        return Markup("\n").join(Markup('<p dir="auto">{}</p>').format(each) for each in paragraphs)

    tokens = MARKDOWN.parse(text)
    for token in _all(tokens):
        if token.tag in ("p", "ul", "ol", "blockquote") and token.nesting == 1:
            token.attrSet("dir", "auto")
        elif token.tag == "h1":  # The page has one already.
            token.tag = "h2"
        elif token.type == "link_open":
            _dress_link(token)
        elif token.type == "image":
            _dress_picture(token, world, address_of)
    return Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def pictures_in(text: str) -> list[str]:
    """Return the name of each picture that a Markdown text shows."""
    return _addresses(text, "image", "src") if "![" in text else []


def unsafe_links_in(text: str) -> list[str]:
    links = _addresses(text, "link_open", "href") if "](" in text else []
    return [link for link in links if not SAFE_LINK.match(link)]


def _addresses(text: str, kind: str, attribute: str) -> list[str]:
    tokens = _all(MARKDOWN.parse(text))
    return [unquote(str(token.attrs[attribute])) for token in tokens if token.type == kind]


def _all(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from _all(token.children or ())


def _dress_link(token: Token) -> None:
    if SAFE_LINK.match(str(token.attrs["href"])):
        # A new tab keeps the game open, and works from inside another site's frame.
        token.attrs.update(target="_blank", rel="noopener")
    else:
        token.attrs.clear()


def _dress_picture(token: Token, world: World, address_of: Callable[[Picture], str]) -> None:
    written = PureWindowsPath(unquote(str(token.attrs["src"]))).as_posix()
    alike = (
        each for name, each in world.pictures.items() if plain_name(name) == plain_name(written)
    )
    if picture := world.pictures.get(written) or next(alike, None):
        token.attrs.update(src=address_of(picture), width=picture.width, height=picture.height)
    else:
        token.type = "text"  # Its description stands in for it.
