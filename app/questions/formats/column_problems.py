"""Say why a table's columns do not tell its questions and their answers."""

from collections.abc import Sequence

from app.questions.formats.columns import RIGHT_ROLES, Column, listed
from app.questions.formats.sheet import Row

ADD_A_HEADER = "Put a row above the questions that names the columns: Question, Answer, Wrong 1…"
MAX_QUOTED_LENGTH = 40


def problem_with(columns: Sequence[Column], rows: Sequence[Row]) -> str:
    return _what_is_missing(columns, rows) or _what_is_doubled(columns, rows)


def _what_is_missing(columns: Sequence[Column], rows: Sequence[Row]) -> str:
    roles = {it.role for it in columns}
    if "question" in roles and roles.intersection(RIGHT_ROLES):
        return ""
    if not any(it.title for it in columns):
        first = next(row for row in rows if sum(bool(it.text) for it in row.cells) > 1)
        cells = ", ".join(f"“{it.text[:MAX_QUOTED_LENGTH]}”" for it in first.cells if it.text)
        return (
            f"There are {len(columns)} columns, but row {first.number} does not say which holds"
            f" the question and which the answer. It has {cells}. {ADD_A_HEADER}"
        )
    if "question" not in roles:
        missing = "which column holds the question. Call that one Question."
    elif "option" in roles:
        missing = "which option is right. Call the column with its letter, number or text Correct."
    else:
        missing = "which column holds the answer. Call that one Answer."
    return f"The headings are {listed(columns)}. None of them says {missing}"


def _what_is_doubled(columns: Sequence[Column], rows: Sequence[Row]) -> str:
    """Beside Answer, a column called Correct or Solution may hold ticks, or the working."""
    if len(questions := [it for it in columns if it.role == "question"]) > 1:
        return f"{listed(questions)} cannot all hold the question. Put the rows under one another."
    for row in rows:
        filled = [it for it in columns if it.texts([row])]
        rights = {it.role: it for it in filled if it.role in ("answer", "correct")}
        has_options = any(it.role == "option" for it in filled)
        if len({it.texts([row])[0] for it in rights.values()}) > 1 and not has_options:
            return (
                f"Both {listed([*rights.values()])} could hold the answer. Call one Answer, and the"
                " other Explanation, Also accept or Notes."
            )
    return ""
