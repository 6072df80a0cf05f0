"""Find the tables in a file's sheets, and read a question from each row."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from app.questions.formats.blocks import blocks_of
from app.questions.formats.column_problems import problem_with
from app.questions.formats.columns import (
    ROW_NUMBER,
    Column,
    columns_in,
    fitted,
    header_in,
    language_of,
    listed,
)
from app.questions.formats.rows import SEPARATOR_NAMES, Table
from app.questions.formats.sheet import Row, Sheet
from app.questions.limits import MAX_TITLE_LENGTH
from app.questions.question import ColumnsError, LeftOut, Question, QuestionsError

NO_ANSWERS = (
    "No answers were found. Give each question a row, with its answer in the next column."
    " In typed text, write “Answer: …” on the line under each question."
)
MAY_BE_HEADER = "If this row only names the columns, leave it out."
MAX_HEADING_WORDS = 4
NO_TITLES = ("quiz template",)  # the first line of Kahoot's template
LIST_LABEL = re.compile(r"\(?(?:\d+|[A-Za-z])[.)]|•")  # A word processor puts a tab after it.


class Tables:
    """The tables of one file. Each begins at a header, or else is a sheet of bare columns.

    `roles` are those that the author has given to columns, by the columns' names.
    """

    def __init__(
        self,
        sheets: Sequence[Sheet],
        language: str,
        default_language: str,
        roles: Mapping[str, str],
    ) -> None:
        self.title = ""
        self._roles = roles
        self._above_headers: list[Row] = []
        self._tables: list[tuple[Sheet, list[Column], list[Row]]] = []
        sheets = [block for sheet in sheets if sheet.rows for block in blocks_of(sheet)]
        self._unused = [sheet for sheet in sheets if not self._add_headed(sheet)]
        self.language = language or (
            language_of(self._tables[0][1]) if self._tables else default_language
        )
        # Beside a sheet that has a header, one without is more likely notes or a list of pupils.
        for add in (self._add_partly_headed, self._add_bare, self._add_unheaded):
            if not self._tables:
                self._unused = [sheet for sheet in sheets if not add(sheet)]
        if sheets and not self._tables:
            raise QuestionsError(NO_ANSWERS)
        self.columns = {it.name: it.role for _, columns, _ in self._tables for it in columns}
        for _, columns, rows in self._tables:
            if problem := problem_with(columns, rows):
                raise ColumnsError(problem, self.columns)

    def read(self) -> Iterator[Question | LeftOut]:
        names_sheets = len({sheet.name for sheet, _, _ in self._tables}) > 1
        for sheet, columns, rows in self._tables:
            table = Table(columns, rows, sheet.separator, self.language)
            for row in rows:
                where = f"{sheet.name}, row {row.number}" if names_sheets else f"Row {row.number}"
                entry = table.read(row, where)
                if isinstance(entry, Question) and _may_be_header(row, columns, rows):
                    entry = replace(entry, doubt=f"{MAY_BE_HEADER} {entry.doubt}".strip())
                if entry:
                    yield entry

    def notes(self) -> tuple[str, ...]:
        """Name the columns, rows and sheets that are not used, and are unlikely to be missed."""
        notes = []
        if columns := self._unused_columns(matter=False):
            notes.append(f"Not used: {listed(columns)}.")
        if rows := ", ".join(str(it.number) for it in self._above_headers):
            notes.append(f"Rows that are not used, as they are above the header: {rows}.")
        if names := ", ".join(f"“{it.name}”" for it in self._unused):
            notes.append(f"Sheets that are not used, as they have no header: {names}.")
        return tuple(notes)

    def warnings(self) -> tuple[str, ...]:
        warnings = [sheet.warning for sheet, _, _ in self._tables if sheet.warning]
        if columns := self._unused_columns(matter=True):
            warnings.append(
                f"What is in {listed(columns)} may belong to the questions, but is not used:"
                " no known heading says what it is."
            )
        if any(sheet.has_pictures for sheet, _, _ in self._tables):
            warnings.append("Pictures in a spreadsheet do not come across. Add them in the editor.")
        return tuple(warnings)

    def _unused_columns(self, *, matter: bool) -> list[Column]:
        return [
            column
            for _, columns, rows in self._tables
            for column in columns
            if column.role in ("", "unneeded") and _may_matter(column, rows) == matter
        ]

    def _add(self, sheet: Sheet, columns: list[Column], rows: list[Row]) -> None:
        width = max((len(row.cells) for row in rows), default=0)
        if sheet.separator in SEPARATOR_NAMES:  # A cell past the last column is a stray comma's.
            width = columns[-1].index
        columns = fitted(columns, rows, width)
        columns = [replace(it, role=self._roles.get(it.name, it.role)) for it in columns]
        self._tables.append((sheet, columns, rows))

    def _add_headed(self, sheet: Sheet) -> bool:
        above: list[Row] = []
        tables: list[tuple[list[Column], list[Row]]] = []
        for index, row in enumerate(sheet.rows):
            columns = [] if _continues_a_word_list(sheet.rows, index) else header_in(row)
            # A question's options can be words such as "term" and "right".
            if columns and not (tables and any(map(_is_sentence, columns))):
                tables.append((columns, []))
            else:
                (tables[-1][1] if tables else above).append(row)
        for columns, rows in tables:
            self._add(sheet, columns, rows)
        if tables:
            self._take_title(above)
        return bool(tables)

    def _add_partly_headed(self, sheet: Sheet) -> bool:
        """Add a table whose header names the question or the answer in unknown words."""
        start = _first_wide_row(sheet)
        columns = columns_in(sheet.rows[start])
        known = [it.role for it in columns if it.role and it.word]
        if len(columns) < 2 or any(map(_is_sentence, columns)):
            return False
        if "question" not in known and len(known) < 2:
            return False
        if [it.role for it in columns] == ["question", ""]:
            columns[1] = replace(columns[1], role="answer")
        self._take_title(sheet.rows[:start])
        self._add(sheet, columns, sheet.rows[start + 1 :])
        return True

    def _add_bare(self, sheet: Sheet) -> bool:
        indexes = _usual_indexes(sheet)
        if len(indexes) != 2:
            return False
        columns = [Column(indexes[0], "", "question"), Column(indexes[1], "", "answer")]
        self._add(sheet, columns, sheet.rows)
        return True

    def _add_unheaded(self, sheet: Sheet) -> bool:
        """Add the first table of more than two bare columns, whose roles the author must give."""
        if self._tables or not (indexes := _usual_indexes(sheet)):
            return False
        self._add(sheet, [Column(index, "", "") for index in indexes], sheet.rows)
        return True

    def _take_title(self, above: Sequence[Row]) -> None:
        self._above_headers += [row for row in above if len(_filled(row)) > 1]
        texts = [cell.text for row in above[:1] for cell in row.cells if cell.text]
        is_title = len(texts) == 1 and len(texts[0]) <= MAX_TITLE_LENGTH
        if is_title and not self.title and texts[0].casefold() not in NO_TITLES:
            self.title = " ".join(texts[0].lstrip("# ").split())


def _continues_a_word_list(rows: Sequence[Row], index: int) -> bool:
    """In the middle of two columns, "problem" and "solution" are a question and its answer."""
    row, above = rows[index], rows[max(index - 2, 0) : index]
    if len(above) < 2 or len(_filled(row)) != 2 or row.number - above[0].number != 2:
        return False
    is_repeated = header_in(row) and any(it.cells == row.cells for it in rows[:index])
    return not is_repeated and all(_filled(it) == _filled(row) for it in above)


def _may_be_header(row: Row, columns: Sequence[Column], rows: Sequence[Row]) -> bool:
    """Only the author knows that "French, English" is a header and "France, Paris" is none."""
    first = next((it for it in rows if len(_filled(it)) > 1), None)
    if row is not first or any(it.title for it in columns):
        return False
    texts = [cell.text for cell in row.cells if cell.text]
    return not any(it.endswith(("?", ".")) or len(it.split()) > MAX_HEADING_WORDS for it in texts)


def _is_sentence(column: Column) -> bool:
    return not column.role and column.title.endswith("?") and len(column.title.split()) > 3


def _first_wide_row(sheet: Sheet) -> int:
    """Return the index of the first row that is more than a title, or a line for name and date."""
    widths = [len(_filled(row)) for row in sheet.rows]
    widest = max(widths)
    return next((n for n, width in enumerate(widths) if width > max(1, widest / 2)), 0)


def _may_matter(column: Column, rows: Sequence[Row]) -> bool:
    """An unknown column is harmless if it is empty, or repeats a few labels as topics do."""
    texts = column.texts(rows)
    is_varied = len(set(texts)) * 2 > len(texts)
    return not column.role and bool(texts) and (is_varied or bool(column.ordinal))


def _filled(row: Row) -> tuple[int, ...]:
    return tuple(index for index, cell in enumerate(row.cells) if cell.text)


def _usual_indexes(sheet: Sheet) -> tuple[int, ...]:
    """Return the columns that most rows fill, without a first one that only numbers the rows."""
    shapes = Counter(filled for row in sheet.rows if len(filled := _filled(row)) > 1)
    if not shapes or _is_prose(sheet):
        return ()
    [(indexes, _)] = shapes.most_common(1)
    firsts = (row.cells[indexes[0]].text for row in sheet.rows if _filled(row) == indexes)
    is_numbered = len(indexes) > 2 and all(map(ROW_NUMBER.fullmatch, firsts))
    return indexes[1:] if is_numbered else indexes


def _is_prose(sheet: Sheet) -> bool:
    """A text is no table for having a few commas, or a tab after the number of each line."""
    rows = (it.cells for it in sheet.rows)
    parted = sum(len(cells) > 1 + bool(LIST_LABEL.fullmatch(cells[0].text)) for cells in rows)
    return bool(sheet.separator) and parted * 2 < len(sheet.rows)
