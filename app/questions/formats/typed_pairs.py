"""Split a typed list whose every line is a question and its answer, such as "le chien - dog"."""

import re
from dataclasses import replace

from app.questions.formats.cells import text_cell
from app.questions.formats.markup import without_emphasis
from app.questions.formats.sheet import Row, Sheet
from app.questions.limits import MAX_ROWS
from app.questions.question import QuestionsError

NUMBER_OR_BULLET = re.compile(r"(?:\(?\d{1,3}[.)]|[-*•])\s+")
# A spreadsheet puts no space after its separator, and a sentence does.
SAVED_SEPARATOR = re.compile(r"[\t|]|;(?! )|,(?! )(?!(?<=\d,)\d)")
BETWEEN_DIGITS = re.compile(r"\d,\d")  # which either may have
QUESTION_MARK = "question mark"
SIGNS = {
    # What follows in brackets is as likely to be the marks as the answer.
    QUESTION_MARK: re.compile(r"(?<=\?)\s++(?:[-–—=→]\s++)?(?=[^\s(\[_])"),
    "dash": re.compile(r"\s[-–—]\s+(?=[^\s_])"),
    "equals sign": re.compile(r"\s=\s+(?=[^\s_?])"),
    "colon": re.compile(r":\s+(?=[^\s_])"),
}
USUAL_SHARE = 0.75  # of the lines, which leaves room for headings
ADVICE = "If that is wrong, write “Answer: …” on the line under each question."


def bare_sheet(text: str, as_csv: Sheet) -> Sheet:
    """Return the cells of a text with no header. `as_csv` has them as a spreadsheet would."""
    numbered = enumerate(map(without_emphasis, text.split("\n")), start=1)
    lines = {number: line.strip() for number, line in numbered if line.strip()}
    lines = dict(list(lines.items())[:MAX_ROWS])
    labels = {number: NUMBER_OR_BULLET.match(line) for number, line in lines.items()}
    if _is_usual([*labels.values()]):
        lines = {n: line[it.end() :] if (it := labels[n]) else line for n, line in lines.items()}
    if sum(bool(SAVED_SEPARATOR.search(it)) for it in lines.values()) * 2 >= len(lines):
        return as_csv
    names = [it for it in SIGNS if _is_usual([*map(SIGNS[it].search, lines.values())])]
    if not names:
        name = "semicolon" if as_csv.separator == ";" else "comma"
        return replace(as_csv, warning=_warning(name)) if as_csv.separator in ",;" else as_csv
    if _is_usual([*map(BETWEEN_DIGITS.search, lines.values())]):
        names.append("comma")
    if len(names) > 1 and QUESTION_MARK not in names:
        raise QuestionsError(
            f"Each line’s answer could follow its {' or its '.join(names)}."
            " Write “Answer: …” on the line under each question, or paste a table."
        )
    rows = [
        Row(number, [text_cell(it) for it in _sides(line, names[0])])
        for number, line in lines.items()
    ]
    return Sheet("", rows, warning=_warning(f"first {names[0]}"))


def _sides(line: str, sign: str) -> list[str]:
    """In "12 ÷ ___ = 4", what follows the equals sign is a part of the question."""
    is_missing_a_number = sign == "equals sign" and re.search(r"__|[?□☐]", line)
    return [line] if is_missing_a_number else SIGNS[sign].split(line, maxsplit=1)


def _is_usual(matches: list[re.Match[str] | None]) -> bool:
    """The first line may be a title."""
    count = sum(map(bool, matches))
    return count > 1 and count >= USUAL_SHARE * (len(matches) - (not matches[0]))


def _warning(sign: str) -> str:
    return f"In each line, what follows the {sign} is read as the answer. {ADVICE}"
