"""Split an answer that is written as a list."""

import re

from app.questions.formats.alternatives import QUOTED

# What a mark scheme adds, as in "friction; allow drag", is no answer as it stands.
SEMICOLON = re.compile(r";(?! (?i:(?:also |do not |don['’]t )?(?:accept|allow)|reject) )|[\n；؛]")
BAR_OR_SLASH = re.compile(r"\||(?<=[^\W\d]{3}) / (?=[^\W\d]{3})")
COMMA = re.compile(r",(?!\d{3}\b)(?!(?<=\d,)\d)|[，、،]")


def split_list(text: str, *, commas: bool = False) -> list[str]:
    """Split at semicolons, or else at bars, or else at commas. |x| and a formula stay whole."""
    splits = (_split_at(it, text) for it in (SEMICOLON, BAR_OR_SLASH, COMMA)[: 2 + commas])
    return next((parts for parts in splits if len(parts) > 1), [text])


def several(answer: str) -> list[str]:
    """Only a semicolon or a line end surely parts two answers. A bar may be an operator."""
    return _split_at(SEMICOLON, answer)


def _split_at(separator: re.Pattern[str], text: str) -> list[str]:
    parts = [part.strip() for part in separator.split(text.rstrip(";"))]
    is_list = len(parts) > 1 and all(parts) and not QUOTED.fullmatch(text)
    return parts if is_list and all(map(_is_balanced, parts)) else [text]


def _is_balanced(text: str) -> bool:
    has_whole_formulas = text.count("$") % 2 == 0 or text.startswith("$")
    has_pairs = text.count("{") == text.count("}") and text.count("[") == text.count("]")
    return has_whole_formulas and has_pairs and text.count("(") <= text.count(")")
