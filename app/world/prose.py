"""Turn an author's text into HTML: Markdown in format 2, and plain paragraphs in format 1."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import PureWindowsPath
from urllib.parse import quote, unquote

from markdown_it.token import Token
from markupsafe import Markup

from app.world.bidi import directed, direction_of, has_right_to_left_letter, isolate_sums
from app.world.formulas import formula_html, formulas_as_text, has_formula, split_formulas
from app.world.markdown import MARKDOWN, with_fixed_indentation
from app.world.model import Picture, World
from app.world.names import plain_name

# Each character that can begin a mark: anywhere, as a bullet, or after a list's number.
_MARK = re.compile(r"[\\*\[$]|^[+-]|(?<=\d)\.(?=\s)", re.MULTILINE)
_SCENE_LINK = re.compile(r"(?<![\\!])\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(\s*<?#[^()]*\)")
_NOT_IN_A_LINK = re.compile(r"[\s()<>%&\\]")


def to_html(
    text: str,
    world: World,
    address_of: Callable[[Picture], str],
    link_to: Callable[[str], str] = "#{}".format,
) -> Markup:
    """`address_of` says where a picture is, and `link_to` where the scene with an address is."""
    source = _escaped(text) if world.format == 1 else text
    tokens, lines = MARKDOWN.parse(source), source.split("\n")
    for token in _all(tokens):
        if token.nesting == 1 and token.tag in ("p", "ul", "ol") and token.map:
            block = "".join(lines[slice(*token.map)])
            token.attrSet("dir", direction_of(block, world.translations.direction))
        elif token.type == "inline" and has_right_to_left_letter(text):
            _isolate_sums(token)
        elif (address := _address_in(token)) is not None:
            # With no href, the element is plain text.
            is_open = address in world.open_addresses
            token.attrs = {"href": link_to(address), "data-travels": ""} if is_open else {}
        elif token.type == "link_open":
            # A new tab keeps the game open, and works from inside another site's frame.
            token.attrs.update(target="_blank", rel="noopener")
        elif token.type == "image":
            _resolve_picture(token, world, address_of)
        elif token.type == "formula":
            token.type, token.content = "html_inline", str(formula_html(token.meta["formula"]))
    return Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}).strip())


def as_markdown(text: str, keep_formulas: bool = True) -> str:
    """Write plain text as Markdown that shows it as it is. Most texts need no change."""
    pieces = split_formulas(text) if keep_formulas and has_formula(text) else [text]
    plain_tags = ("", "p", "br", "math") if keep_formulas else ("", "p", "br")
    has_marks = any(token.tag not in plain_tags for token in _all(MARKDOWN.parse(text)))
    if not has_marks and not any("\\" in piece for piece in pieces if isinstance(piece, str)):
        return text
    markdown = ""
    for piece in pieces:
        if isinstance(piece, str):
            # A piece that follows a formula does not start a line, so it gets a lead-in.
            markdown += _escaped(f"x{piece}")[1:] if markdown else _escaped(piece)
        else:
            markdown += piece.typed
    return markdown


def shown_label(label: str, world: World) -> str:
    """Prepare a label or a title for plain text: spell out its formulas, and isolate its sums."""
    text = formulas_as_text(label) if world.has_formulas else label
    return directed(text, world.translations.direction)


def plain_text(markdown: str) -> str:
    """Return a Markdown text's words on one line, with each picture's description in its place."""
    words = []
    for token in _all(MARKDOWN.parse(markdown)):
        if token.type == "text":
            words.append(token.content)
        elif token.type == "formula":
            words.append(formulas_as_text(token.content))
        elif token.type == "list_item_open":
            words.append(f" {token.info}{token.markup} ")
        elif token.tag in ("p", "br"):
            words.append(" ")
    return " ".join("".join(words).split())


def pictures_in(text: str) -> list[str]:
    """Return the name of each picture that a Markdown text shows."""
    tokens = _all(MARKDOWN.parse(text)) if "![" in text else ()
    return [unquote(str(token.attrs["src"])) for token in tokens if token.type == "image"]


def picture_named(written: str, world: World) -> Picture | None:
    """Return the picture that a text names, however it spells the file's name."""
    path = PureWindowsPath(written).as_posix()
    alike = (each for name, each in world.pictures.items() if plain_name(name) == plain_name(path))
    return world.pictures.get(path) or next(alike, None)


def addresses_in(text: str) -> list[str]:
    """Return the address of each scene that a Markdown text links to."""
    tokens = _all(MARKDOWN.parse(text)) if "](" in text and "#" in text else ()
    return [address for address in map(_address_in, tokens) if address is not None]


def without_links_to(addresses: Collection[str], text: str) -> str:
    """Return a Markdown text with only the words of each link to one of these addresses."""
    return _replace_links(addresses, text, lambda words: words)


def with_links_moved(old: str, new: str, text: str) -> str:
    """Return a Markdown text in which each link to one address leads to another."""
    written = _NOT_IN_A_LINK.sub(lambda sign: quote(sign[0]), new)
    return _replace_links([old], text, lambda words: f"[{words}](#{written})")


def unsafe_links_in(text: str) -> list[str]:
    """Return each address that was meant for a link, but is shown as typed."""
    found: dict[str, list[str]] = {"unsafe_links": []}
    if "](" in text:
        MARKDOWN.parse(text, found)
    return list(dict.fromkeys(found["unsafe_links"]))


def _replace_links(addresses: Collection[str], text: str, rewrite: Callable[[str], str]) -> str:
    """Replace each link to one of these addresses with what `rewrite` makes of its words."""

    def replaced(link: re.Match[str]) -> str:
        is_meant = any(it in addresses for it in addresses_in(link[0]))
        return rewrite(link[1]) if is_meant else link[0]

    return _SCENE_LINK.sub(replaced, text) if "](" in text else text


def _address_in(token: Token) -> str | None:
    href = str(token.attrs["href"]) if token.type == "link_open" else ""
    return plain_name(unquote(href[1:])) if href.startswith("#") else None


def _escaped(text: str) -> str:
    # After plain spaces, a dash would still be a bullet.
    return _MARK.sub(r"\\\g<0>", with_fixed_indentation(text))


def _all(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from _all(token.children or ())


def _isolate_sums(inline: Token) -> None:
    """Isolate the sums of a paragraph, even one whose numbers are partly in bold."""
    texts, between = [Token("text", "", 0)], []
    children = texts.copy()
    for child in inline.children or ():
        if child.type == "text":
            texts[-1].content += child.content
        else:
            texts.append(Token("text", "", 0))
            between.append("x" if child.type == "formula" else "" if child.nesting else "\n")
            children += child, texts[-1]
    isolated = isolate_sums([text.content for text in texts], between)
    for text, content in zip(texts, isolated, strict=True):
        text.content = content
    inline.children = children


def _resolve_picture(token: Token, world: World, address_of: Callable[[Picture], str]) -> None:
    if picture := picture_named(unquote(str(token.attrs["src"])), world):
        token.attrs.update(src=address_of(picture), width=picture.width, height=picture.height)
    else:
        token.type = "text"  # Show its description instead.
