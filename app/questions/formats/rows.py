"""Read one row of a table into a question."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

from babel.dates import format_date
from babel.numbers import get_decimal_symbol

from app.language.locales import locale_of
from app.questions.formats.alternatives import MAX_WORDS_EACH
from app.questions.formats.columns import RIGHT_ROLES, Column, listed
from app.questions.formats.dates import date_spellings
from app.questions.formats.inferring import question_from
from app.questions.formats.kinds import Answers
from app.questions.formats.lists import COMMA, split_list
from app.questions.formats.markup import from_plain
from app.questions.formats.options import (
    LETTERS,
    OPTION_LABEL,
    lettered,
    named_by_position,
    named_by_text,
    style_of,
)
from app.questions.formats.sheet import Cell, Row
from app.questions.question import LeftOut, Question, QuestionsError, UnusableError
from app.questions.vocabulary import folded, meanings, spelt_out, vocabulary_of

SEPARATOR_NAMES = {",": "a comma", ";": "a semicolon", "|": "a bar"}
PLURAL_ENDINGS = ("s", "en")  # of a heading: "Wrong options", "Falsche Antworten"


class Table:
    def __init__(
        self, columns: Sequence[Column], rows: Sequence[Row], separator: str, language: str
    ) -> None:
        self.columns, self.rows, self.separator, self.language = columns, rows, separator, language
        self.locale = locale_of(language or "en") or "en"

    def read(self, row: Row, where: str) -> Question | LeftOut | None:
        """Return None for a row that is empty but for a number or a time limit."""
        if not any(self._texts(row, "question", "option", "wrong", *RIGHT_ROLES)):
            return None
        text = self._first(row, "question")
        try:
            self._check(row)
            hints = tuple(map(from_plain, self._texts(row, "hint")))
            explanation = from_plain("\n\n".join(self._texts(row, "explanation")))
            kind = meanings("types").get(folded(self._first(row, "type")), "")
            return question_from(where, text, self._answers(row), kind, hints, explanation)
        except UnusableError as error:
            return LeftOut(where, text or self._first(row, *RIGHT_ROLES), str(error))

    def _check(self, row: Row) -> None:
        for column in self.columns:
            problem = self._cell(row, column).problem
            if problem and column.role not in ("", "unneeded"):
                raise UnusableError(f"{column.title or column.role.capitalize()}: {problem}")
        beyond = row.cells[self.columns[-1].index + 1 :]
        if self.separator in SEPARATOR_NAMES and any(cell.text for cell in beyond):
            raise UnusableError(
                "It has more cells than there are columns. Put quotation marks round a text that"
                f" has {SEPARATOR_NAMES[self.separator]} in it."
            )
        if not self._first(row, "question"):
            raise UnusableError("It has no question.")
        if not self._texts(row, "option", "wrong"):
            self._check_for_unread_options(row)

    def _check_for_unread_options(self, row: Row) -> None:
        """Refuse an answer such as "c" or "3" that may name one of the unknown columns."""
        written, unknown = self._first(row, *RIGHT_ROLES), self._columns("")
        unknown = [it for it in unknown if self._text(row, it)]
        if written.isdecimal():
            unknown = [it for it in unknown if it.ordinal or not it.title]
        texts = [self._text(row, it) for it in unknown]
        texts = split_list(texts[0], commas=True) if len(texts) == 1 else texts
        if len(texts) > 1 and named_by_position(written, texts):
            raise UnusableError(
                f"Its answer “{written}” looks like the name of an option, but it has no options."
                f" If they are in {listed(unknown)}, say so, or use the headings Option A,"
                " Option B…"
            )

    def _answers(self, row: Row) -> Answers:
        right, wrong = self._texts(row, *RIGHT_ROLES), self._wrong_answers(row)
        options, also = self._options(row), []
        if any(options) and right and self._names_options_by != "none":
            right = self._named_options(right[0], options)
        else:
            cells = (self._cell(row, column) for column in self._columns(*RIGHT_ROLES))
            also = [each for cell in cells for each in date_spellings(cell, self.locale)]
            said = " ".join(self._texts(row, "question", "type"))
            right = [spelt_out(it, said, self._answers_given, self.language) for it in right]
        if wrong and len(right) > 1 and (accepted := self._texts(row, "accepted")):
            right, also = right[: -len(accepted)], [*accepted, *also]
        return Answers(
            right=right,
            wrong=[*wrong, *(it for it in options if it and it not in right)],
            language=self.language,
            in_order=[it for it in options if it],
            also_typed=also,
            all_typed=self._answers_given,
            replies=self._replies(row),
            unit=self._first(row, "unit"),
            tolerance=self._first(row, "tolerance"),
        )

    def _wrong_answers(self, row: Row) -> list[str]:
        """Commas part the wrong answers in one cell, unless the right answer has commas too."""
        wrong, columns = self._listed(row, "wrong"), self._columns("wrong")
        if len(wrong) != 1 or len(columns) != 1 or columns[0].ordinal:
            return wrong
        parts = split_list(wrong[0], commas=True)
        is_list = len(parts) > 2 or columns[0].word.endswith(PLURAL_ENDINGS)
        is_short = all(len(it.split()) <= MAX_WORDS_EACH for it in parts)
        is_like_right = any(COMMA.search(it) for it in self._texts(row, *RIGHT_ROLES))
        return parts if is_list and is_short and not is_like_right else wrong

    @cached_property
    def _answers_given(self) -> set[str]:
        rows = (row for row in self.rows if not self._texts(row, "option", "wrong"))
        return {self._first(row, *RIGHT_ROLES).casefold() for row in rows} - {""}

    def _replies(self, row: Row) -> dict[str, str]:
        """Pair "Reply 2" with "Wrong 2". A reply with no number goes with the column before it."""
        replies, answers = {}, self._columns("wrong", "option")
        for column in self._columns("reply"):
            if column.ordinal:
                about = [it for it in answers if it.ordinal == column.ordinal]
            else:
                about = [it for it in answers if it.index < column.index][-1:]
            for each in about:
                replies[self._text(row, each)] = from_plain(self._text(row, column))
        return replies

    # Options, and the column that names the right one

    def _options(self, row: Row) -> list[str]:
        """Return the options by position, so that an empty cell keeps its letter."""
        columns = self._columns("option")
        texts = [self._text(row, column) for column in columns]
        texts = self._listed(row, "option") if len(columns) == 1 else texts
        labels = [OPTION_LABEL.match(text) for text in texts if text]
        if labels and "".join(it[1].lower() if it else "?" for it in labels) in LETTERS:
            return [OPTION_LABEL.sub("", text, count=1) for text in texts]
        return texts

    def _named_options(self, written: str, options: list[str]) -> list[str]:
        by_text, by_position = named_by_text(written, options), named_by_position(written, options)
        if by_text and by_position and by_text != by_position:
            if self._names_options_by not in ("text", "position", style_of(written)):
                raise UnusableError(
                    f"{written} could be the option “{by_text[0]}”, or the position of"
                    f" “{by_position[0]}”. Call the column Correct number if it holds positions,"
                    " or use letters."
                )
            return by_text if self._names_options_by == "text" else by_position
        # Among texts, a number that is no option is a slip and not a position.
        is_slip = self._names_options_by == "text" and written.isdecimal()
        if not by_text and (is_slip or not by_position):
            raise UnusableError(f"Its answer “{written}” is not one of its options.")
        return by_text or by_position

    @cached_property
    def _names_options_by(self) -> str:
        """Judge by all the rows how the right option is named: by "text", "position" or "either".

        It is "letter" or "number" where every position is written so, and "none" where the options
        are only the wrong ones.
        """
        found = [(self._first(row, *RIGHT_ROLES), self._options(row)) for row in self.rows]
        found = [(written, options) for written, options in found if written and any(options)]
        ways = [(bool(named_by_text(*each)), bool(named_by_position(*each))) for each in found]
        texts, positions = ways.count((True, False)), ways.count((False, True))
        if positions > texts and any(it == "0" and "0" not in options for it, options in found):
            raise QuestionsError("The right options are counted from 0. Count them from 1.")
        is_kahoot = any("answer(s)" in column.title.casefold() for column in self.columns)
        if self._columns("position") or (is_kahoot and not texts):
            return "position"
        if ways.count((False, False)) > len(ways) / 2 and not texts and self._columns("answer"):
            return "none"
        if texts >= positions:
            return "either" if texts == positions else "text"
        styles = {
            style_of(it[0]) for it, way in zip(found, ways, strict=True) if way == (False, True)
        }
        return styles.pop() if len(styles) == 1 else "position"

    # Cells

    def _columns(self, *roles: str) -> list[Column]:
        return [column for role in roles for column in self.columns if column.role == role]

    def _cell(self, row: Row, column: Column) -> Cell:
        return row.cells[column.index] if column.index < len(row.cells) else Cell()

    def _text(self, row: Row, column: Column) -> str:
        cell = self._cell(row, column)
        match cell.value:
            case bool():
                return vocabulary_of(self.language).opposites[0][not cell.value]
            case date():
                return format_date(cell.value, "long", self.locale)
            case int() | float():
                return cell.text.replace(".", get_decimal_symbol(self.locale), 1)
        return cell.text

    def _texts(self, row: Row, *roles: str) -> list[str]:
        return [text for column in self._columns(*roles) if (text := self._text(row, column))]

    def _first(self, row: Row, *roles: str) -> str:
        return next(iter(self._texts(row, *roles)), "")

    def _listed(self, row: Row, role: str) -> list[str]:
        """Return the texts of several columns, or the list in a single one."""
        texts = self._texts(row, role)
        is_single = len(self._columns(role)) == 1 and not self._columns(role)[0].ordinal
        if not (texts and is_single):
            return texts
        return lettered(texts[0]) or split_list(texts[0], commas=role == "option")
