"""The Markdown that authors write: emphasis, bold, lists, links, pictures and formulas.

Clues are full of signs that CommonMark takes for marks, as in `2*3*4` and `- 5 + 3`. So a mark
counts only where it is clearly meant, and is otherwise shown as typed.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from markdown_it import MarkdownIt, rules_block, rules_core, rules_inline
from markdown_it.token import Token

from app.world.code_marks import MARK
from app.world.formulas import formula_at

SAFE_LINK = re.compile(r"https?://|mailto:|tel:|#.", re.IGNORECASE)  # the last is to a scene


# Escapes

# The editor's upgrade has written each of these escapes into authors' files.
_ESCAPE = re.compile(
    r"\\(?:[\\`*_\[\]<$]|&(?=#?\w+;))|^\\[#>+~-]|(?<=\d)\\[.)](?=\s|$)", re.MULTILINE
)


def _escape(state: rules_inline.StateInline, silent: bool) -> bool:
    """Read a backslash as an escape only before a sign that could be taken for a mark."""
    return bool(_ESCAPE.match(state.src, state.pos)) and rules_inline.escape(state, silent)


# Formulas


def _formula(state: rules_inline.StateInline, silent: bool) -> bool:
    formula = formula_at(state.src, state.pos) if state.src[state.pos] in "$\\" else None
    if not formula or state.pos + len(formula.typed) > state.posMax:
        return False
    if not silent:
        token = state.push("formula", "math", 0)
        token.content, token.meta = formula.typed, {"formula": formula}
    state.pos += len(formula.typed)
    return True


# Links

_DESTINATION = re.compile(r"\(\s*<?([^\s()<>]*)")
_LOOKS_LIKE_ADDRESS = re.compile(r"^/|^[a-z]{3,}:|[^\W\d]\.[^\W\d]{2}", re.IGNORECASE)


def _link(state: rules_inline.StateInline, silent: bool) -> bool:
    """Make a link only to a safe address, so that `[a+b](c+d)` keeps both of its factors."""
    if state.src[state.pos] != "[":
        return False
    label_end = state.md.helpers.parseLinkLabel(state, state.pos, True)
    destination = _DESTINATION.match(state.src, label_end + 1) if label_end > 0 else None
    if not destination:
        return False
    if SAFE_LINK.match(destination[1]):
        return rules_inline.link(state, silent)
    if not silent and _LOOKS_LIKE_ADDRESS.search(destination[1]):
        state.env.setdefault("unsafe_links", []).append(destination[1])
    return False


# Lists

# After a dash, these are the rest of a sum or of Morse code: "5", "x + 3 = ?" and ". -".
_NOT_AN_ITEM = re.compile(
    r"(?:\(?(?:\d[\d.,]*[a-z]?|[a-z]\b)[²³]?\s*(?:$|[+−*×÷/=<>^]|-\s*(?:[\d(]|[a-z]\b))"
    r"|[-+*._·\s]*$)"
)


def _list(state: rules_block.StateBlock, start: int, end: int, silent: bool) -> bool:
    is_plain = start in state.env["plain_lines"]
    return not is_plain and rules_block.list_block(state, start, end, silent)


def _blocks(state: rules_core.StateCore) -> None:
    """Find the paragraphs and lists. Lines that prove to be no list are parsed again as text."""
    plain_lines = state.env["plain_lines"] = set()
    while True:
        rules_core.block(state)
        unclear = set(_lines_of_unclear_lists(state.tokens))
        if unclear <= plain_lines:
            return
        plain_lines |= unclear
        state.tokens.clear()


def _lines_of_unclear_lists(tokens: Sequence[Token]) -> Iterator[int]:
    open_lists: list[list[tuple[Token, str]]] = []  # each item, with its first line of text
    for index, token in enumerate(tokens):
        if token.type.endswith("list_open"):
            open_lists.append([])
        elif token.type == "list_item_open":
            has_text = tokens[index + 1].type == "paragraph_open"
            text = tokens[index + 2].content.partition("\n")[0] if has_text else ""
            open_lists[-1].append((token, text))
        elif token.type.endswith("list_close") and not _is_clear_list(items := open_lists.pop()):
            yield from (item.map[0] for item, _ in items if item.map)


def _is_clear_list(items: Sequence[tuple[Token, str]]) -> bool:
    """Whether there are several items, and a list would show their numbers and signs unchanged."""
    first, _ = items[0]
    if len(items) < 2:
        return False
    if not first.info:
        return not any(_NOT_AN_ITEM.match(text) for _, text in items)
    return all(
        text and item.info + item.markup == f"{number}."
        for number, (item, text) in enumerate(items, start=int(first.info))
    )


# Indentation

_INDENTATION = re.compile(r"^[ \t]+", re.MULTILINE)


def with_fixed_indentation(text: str) -> str:
    """Indent with no-break spaces, which neither Markdown nor a browser takes away."""
    return _INDENTATION.sub(lambda found: "\u00a0" * len(found[0].expandtabs(4)), text)


def _keep_indentation(state: rules_core.StateCore) -> None:
    """A program means something else without it. Only in a list is it a mark."""
    lines = state.src.split("\n")
    for opener, inline in pairwise(state.tokens):
        if opener.type == "paragraph_open" and opener.level == 0 and opener.map:
            inline.content = with_fixed_indentation("\n".join(lines[slice(*opener.map)])).rstrip()


# Emphasis

# A star that touches one of these from outside may be a times sign or a missing letter. Other
# scripts are left out, since they join words to each other or to their prefixes.
_OPERAND = re.compile(r"[0-9A-Za-zÀ-ÖØ-öø-ɏΑ-ωЀ-ӿ²³]")


def _restore_unclear_emphasis(state: rules_core.StateCore) -> None:
    for block in state.tokens:
        tokens = block.children or []
        text = "".join(map(_text_of, tokens))
        position, opened = 0, []
        for token in tokens:
            length = len(_text_of(token))
            if token.type in ("em_open", "strong_open"):
                opened.append((token, position))
            elif token.type in ("em_close", "strong_close"):
                opener, start = opened.pop()
                before, after = text[max(start - 1, 0) : start], text[position : position + 1]
                if not _is_clear_emphasis(token.markup, before, text[start:position], after):
                    for mark in (opener, token):
                        mark.type, mark.tag, mark.nesting, mark.content = "text", "", 0, mark.markup
            position += length


def _text_of(token: Token) -> str:
    return "\n" if token.type.endswith("break") else token.content


def _is_clear_emphasis(mark: str, before: str, inside: str, after: str) -> bool:
    """Judge a pair of marks by the text between them and the character on each side."""
    if "_" in mark or not (any(char.isalnum() for char in inside) or MARK.search(inside)):
        return False
    starts_word = not _OPERAND.match(before) and before not in (")", "]")
    ends_word = not _OPERAND.match(after)
    if starts_word and ends_word:
        return True
    # Part of a word, such as an acrostic's first letter.
    if mark == "*":
        return starts_word and inside.isalpha()
    return inside.isalpha() or (inside.isalnum() and (starts_word or ends_word))


def _make_parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"breaks": True})  # Line ends are kept, for verses.
    parser.enable(["list", "newline", "escape", "emphasis", "link", "image"])
    parser.inline.ruler.at("escape", _escape)
    parser.inline.ruler.before("escape", "formula", _formula)
    parser.inline.ruler.at("link", _link)
    parser.block.ruler.at("list", _list, {"alt": ["paragraph"]})
    parser.core.ruler.at("block", _blocks)
    parser.core.ruler.after("block", "indentation", _keep_indentation)
    parser.core.ruler.after("inline", "unclear_emphasis", _restore_unclear_emphasis)
    return parser


MARKDOWN = _make_parser()
