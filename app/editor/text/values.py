"""Write a value as TOML, keeping as much as possible of how it was written before."""

import re
from typing import Any, NamedTuple

from app.authoring.toml_text import written, written_pair
from app.editor.text.data import is_same
from app.world.lines import STRING_OR_COMMENT
from app.world.names import toml_key

KEY_PART = re.compile(r""""(?:\\.|[^"\\])*"|'[^']*'|[A-Za-z0-9_-]+""")
KEY = re.compile(rf"(?:{KEY_PART.pattern}|[ \t.])++=[ \t]*")
TOKEN = re.compile(rf"{STRING_OR_COMMENT}|[\[\]{{}},]|[^\s\[\]{{}},#\"']+")

COMMENTS_ABOVE = re.compile(r"(?<=\n)(?:[ \t]*#.*\n)*+[ \t]*\Z")
COMMENT_AFTER = re.compile(r"(?:[ \t]*,)?([ \t]*(?:#.*)?)\n")


class Span(NamedTuple):
    start: int
    end: int


def rewritten(text: str, old: Any, new: Any) -> str:
    """Turn the text of one value into the text of another, changing only the parts that differ."""
    if is_same(old, new):
        return text
    if not (type(old) is type(new) and isinstance(old, list | dict) and old):
        return written(new)
    spans = _items(text)
    # Dotted keys in an inline table do not match its data's keys one to one.
    if isinstance(old, dict) and any(_is_dotted(text[start:end]) for start, end in spans):
        return written(new)

    is_table = isinstance(old, dict)
    before, after = _as_items(old), _as_items(new)
    while len(before) > len(after):
        index = _first_difference(before, after)
        text, before = _without(text, _items(text)[index]), [*before[:index], *before[index + 1 :]]
    while len(before) < len(after):
        index = _first_difference(before, after)
        item = written_pair(after[index]) if is_table else written(after[index])
        text, before = _with(text, index, item), [*before[:index], after[index], *before[index:]]
    for (start, end), was, now in reversed([*zip(_items(text), before, after, strict=True)]):
        item = (_rewritten_pair if is_table else rewritten)(text[start:end], was, now)
        text = text[:start] + item + text[end:]
    return text


def swapped(text: str, index: int) -> str:
    """Swap an item of a list with the next. Those with lines of their own take their comments."""
    original, items = text, _items(text)
    starts = [0, *(it.end for it in items)]
    one, two = (_with_comments(text, items[n], starts[n]) for n in (index, index + 1))
    pairs = [*zip(one, two, strict=True)] if one and two else [(items[index], items[index + 1])]
    for place, source in sorted([*pairs, *((b, a) for a, b in pairs)], reverse=True):
        moved = original[source.start : source.end]
        text = text[: place.start] + moved + text[place.end :]
    return text


def value_span(pair: str) -> Span:
    """Find the value in the text `key = value`, which a comment may follow."""
    key = KEY.search(pair)
    assert key, "the text has been parsed already"
    tokens = (token for token in TOKEN.finditer(pair, key.end()) if not token[0].startswith("#"))
    return Span(key.end(), max(token.end() for token in tokens))


def comments_in(text: str) -> list[str]:
    return [token for token in TOKEN.findall(text) if token.startswith("#")]


def own_line_comments_in(text: str) -> list[str]:
    comments = (token for token in TOKEN.finditer(text) if token[0].startswith("#"))
    return [it[0] for it in comments if text[: it.start()].rstrip(" \t").endswith("\n")]


def _as_items(value: Any) -> list[Any]:
    return [[*pair] for pair in value.items()] if isinstance(value, dict) else [*value]


def _rewritten_pair(text: str, old: Any, new: Any) -> str:
    start = value_span(text).start
    key = text[:start] if old[0] == new[0] else f"{toml_key(new[0])} = "
    return key + rewritten(text[start:], old[1], new[1])


def _is_dotted(pair: str) -> bool:
    return len(KEY_PART.findall(pair[: value_span(pair).start])) > 1


def _first_difference(one: list[Any], other: list[Any]) -> int:
    differing = (n for n, pair in enumerate(zip(one, other, strict=False)) if not is_same(*pair))
    return next(differing, min(len(one), len(other)))


def _items(text: str) -> list[Span]:
    """Find each item of a list, or each pair of an inline table."""
    spans: list[Span] = []
    depth, is_between = 0, True
    for token in TOKEN.finditer(text, 1, len(text) - 1):
        if token[0] == "," and depth == 0:
            is_between = True
        elif not token[0].startswith("#"):
            depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
            spans.append(Span(token.start() if is_between else spans.pop().start, token.end()))
            is_between = False
    return spans


def _with_comments(text: str, item: Span, gap_start: int) -> list[Span]:
    """Find an item with its comments above, and its comment after, unless it shares a line."""
    above = COMMENTS_ABOVE.search(text, gap_start, item.start)
    after = COMMENT_AFTER.match(text, item.end)
    return [Span(above.start(), item.end), Span(*after.span(1))] if above and after else []


def _without(text: str, item: Span) -> str:
    head, tail = text[: item.start], text[item.end :]
    following = next(token for token in TOKEN.finditer(tail) if not token[0].startswith("#"))
    if following[0] == ",":
        tail = (tail[: following.start()] + tail[following.end() :]).lstrip(" \t")
    elif not comments_in(head.rpartition("\n")[2]):
        head = re.sub(r",[ \t]*\Z", "", head)
    if tail.startswith("\n") and not head.rpartition("\n")[2].strip():
        return head.rstrip(" \t") + tail[1:]
    return head + tail


def _with(text: str, index: int, item: str) -> str:
    spans = _items(text)
    start, end = spans[min(index, len(spans) - 1)]
    indent = re.search(r"\n[ \t]*\Z", text[:start])
    gap = indent[0] if indent else " "
    if index < len(spans):
        return f"{text[:start]}{item},{gap}{text[start:]}"
    if indent and (rest := re.match(r",[ \t]*(#.*)?(?=\n)", text[end:])):
        return f"{text[: end + rest.end()]}{gap}{item},{text[end + rest.end() :]}"
    return f"{text[:end]},{gap}{item}{text[end:]}"
