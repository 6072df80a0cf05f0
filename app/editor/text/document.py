"""A world file that is being changed: its text and its data, kept in step."""

import codecs
from collections import Counter
from collections.abc import Iterable
from typing import Any

from app.authoring.toml_text import TomlLine, has_header, pair_line, table_lines
from app.editor.text.data import Data, is_same, value_at, with_value
from app.editor.text.statements import Statement, assign_key_paths, split
from app.editor.text.values import comments_in, own_line_comments_in, rewritten, swapped, value_span
from app.world.names import KeyPath, toml_key
from app.world.reading.drafts import is_within
from app.world.reading.source import LINE_END


class Document:
    """Each change rewrites only its own lines. Comments that have a line to themselves all stay."""

    def __init__(self, content: bytes, data: Data) -> None:
        """`data` is what the content parses to, with its keys spelt as the loader spells them."""
        self.data = data
        self._byte_order_mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
        source = content.decode("utf-8-sig")
        first_end = LINE_END.search(source)
        self._line_end = first_end[0] if first_end else "\n"
        self._lacks_last_line_end = source[-1:] not in ("", "\r", "\n")
        self._statements = split(source + self._line_end * self._lacks_last_line_end)

    def content(self) -> bytes:
        text = "".join(
            it.original or it.text.replace("\n", self._line_end) for it in self._statements
        )
        if self._lacks_last_line_end:
            text = text.removesuffix("\n").removesuffix("\r")
        return self._byte_order_mark + text.encode()

    def get(self, key_path: KeyPath) -> Any:
        return value_at(self.data, key_path)

    def set(self, key_path: KeyPath, value: Any, after: tuple[KeyPath, ...] = ()) -> None:
        """Write a value, or for None remove it. A new table follows `after` or its siblings."""
        old = self.get(key_path)
        if is_same(old, value):
            return
        pair = self._pair_holding(key_path)
        if pair and (value is not None or pair.key_path != key_path):
            self._rewrite(pair, with_value(self.data, key_path, value))
        elif value is None:
            self._remove(key_path)
        elif old and type(old) is type(value):
            self._set_parts(key_path, old, value)
        else:
            self._remove(key_path)
            self._add(key_path, value, after)
        self.data = with_value(self.data, key_path, value)

    def remove(self, key_path: KeyPath) -> None:
        self.set(key_path, None)

    def append(self, key_path: KeyPath, value: Any) -> KeyPath:
        """Add to a list, and return the new item's key path."""
        items = self.get(key_path)
        added = (*key_path, len(items) if isinstance(items, list) else 0)
        self.set(added, value)
        return added

    def rename(self, parent: KeyPath, names: dict[str, str]) -> None:
        """Rename keys of a table all at once, so that they can swap names."""
        table = {names.get(key, key): value for key, value in self.get(parent).items()}
        data = with_value(self.data, parent, table)
        if pair := self._pair_holding(parent):
            self._rewrite(pair, data)
        depth = len(parent)
        for each in self._statements:
            name = (
                each.key_path[depth]
                if is_within(each.key_path[:-1], parent) and each.key_path
                else None
            )
            first_written = 0 if each.is_header else len(each.section)
            if isinstance(name, str) and name in names and depth >= first_written:
                each.replace(*each.key_parts()[depth - first_written].span(), toml_key(names[name]))
        assign_key_paths(self._statements)
        self.data = data

    def swap_with_next(self, key_path: KeyPath, index: int) -> None:
        """Swap two tables of a list, each with the comments directly above and below it."""
        items = list(self.get(key_path))
        items[index : index + 2] = items[index + 1], items[index]
        data = with_value(self.data, key_path, items)
        pair = self._pair_holding(key_path)
        if pair and pair.key_path == key_path:
            start, end = value_span(pair.text)
            pair.replace(start, end, swapped(pair.text[start:end], index))
        elif pair:
            self._rewrite(pair, data)
        else:
            one, two = self._block((*key_path, index)), self._block((*key_path, index + 1))
            lines = self._statements
            lines[one.start : two.stop] = [*lines[two], *lines[one.stop : two.start], *lines[one]]
            assign_key_paths(lines)
        self.data = data

    def _indices_within(self, *key_paths: KeyPath) -> list[int]:
        return sorted(
            index
            for key_path in key_paths
            for index, each in enumerate(self._statements)
            if each.key_path[: len(key_path)] == key_path and each.key_path
        )

    def _pair_holding(self, key_path: KeyPath) -> Statement | None:
        outer = {key_path[:length] for length in range(1, len(key_path) + 1)}
        return next(
            (it for it in self._statements if it.key_path in outer and not it.is_header), None
        )

    def _block(self, key_path: KeyPath) -> slice:
        indices = self._indices_within(key_path)
        start = indices[0]
        while start and self._statements[start - 1].is_comment:
            start -= 1
        return slice(start, self._end_of_section(indices[-1]))

    def _rewrite(self, pair: Statement, data: Data) -> None:
        start, end = value_span(pair.text)
        old, new = self.get(pair.key_path), value_at(data, pair.key_path)
        comments = Counter(comments_in(pair.text))
        pair.replace(start, end, rewritten(pair.text[start:end], old, new))
        if displaced := comments - Counter(comments_in(pair.text)):
            index = self._statements.index(pair)
            self._statements[index:index] = _comment_lines(displaced.elements())

    def _set_parts(self, key_path: KeyPath, old: Any, new: Any) -> None:
        before, after = (dict(enumerate(it)) if isinstance(it, list) else it for it in (old, new))
        for part, value in after.items():
            self.set((*key_path, part), value)
        for part in reversed([part for part in before if part not in after]):
            self.remove((*key_path, part))

    def _remove(self, key_path: KeyPath) -> None:
        lines, indices = self._statements, self._indices_within(key_path)
        is_one_key = len(indices) == 1 and not lines[indices[0]].is_header
        for index in reversed(indices):
            gone = lines.pop(index)
            kept = (comments_in if is_one_key else own_line_comments_in)(gone.text)
            lines[index:index] = _comment_lines(kept)
            is_at_gap = index == len(lines) or lines[index].is_blank
            if gone.is_header and index and lines[index - 1].is_blank and is_at_gap:
                lines[index - 1 : index] = [Statement("")]
        self._statements = [each for each in lines if each.text]
        if isinstance(key_path[-1], int):
            assign_key_paths(self._statements)

    def _add(self, key_path: KeyPath, value: Any, after: tuple[KeyPath, ...]) -> None:
        parent = key_path[:-1]
        if has_header(key_path, value):
            return self._add_tables(key_path, value, after)
        # The table's own keys, which may be dotted ones under a header further out.
        own = [
            n
            for n in self._indices_within(parent)
            if len(self._statements[n].section) <= len(parent)
        ]
        if not own and parent:
            return self._add_tables(parent, {key_path[-1]: value}, after)
        section = self._statements[own[-1]].section if own else ()
        pair = _statement(pair_line(section, key_path, value))
        self._statements.insert(own[-1] + 1 if own else 0, pair)
        return None

    def _add_tables(self, key_path: KeyPath, value: Any, after: tuple[KeyPath, ...]) -> None:
        siblings = (
            self._indices_within(key_path[:length]) for length in range(len(key_path) - 1, 0, -1)
        )
        indices = self._indices_within(*after) or next((found for found in siblings if found), [])
        index = self._end_of_section(indices[-1]) if indices else len(self._statements)
        added = [*map(_statement, table_lines(key_path, value))]
        if added and index < len(self._statements) and not self._statements[index].is_blank:
            added.append(Statement("\n"))
        self._statements[index:index] = added

    def _end_of_section(self, index: int) -> int:
        """Find where a section ends. Comments directly above the next header belong to it."""
        lines = self._statements
        header = next((n for n in range(index + 1, len(lines)) if lines[n].is_header), len(lines))
        end = 1 + max(n for n in range(index, header) if lines[n].key_path)
        comments_end = next((n for n in range(end, header) if lines[n].is_blank), header)
        return comments_end if comments_end < header or header == len(lines) else end


def _comment_lines(comments: Iterable[str]) -> list[Statement]:
    return [Statement(f"{it}\n") for it in comments]


def _statement(line: TomlLine) -> Statement:
    return Statement(line.text, key_path=line.key_path, section=line.section)
