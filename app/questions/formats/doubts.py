"""Tell the author how an answer that has several readings was read."""

import re

from app.questions.formats.alternatives import MAX_WORDS_EACH, QUOTED, doubt_about
from app.questions.formats.kinds import (
    Answers,
)
from app.questions.formats.lists import several, split_list
from app.questions.question import Keys
from app.questions.vocabulary import opposites_by_initial

# As in "fatigué(e)", "False (1917)", "False - it sank" and "il/elle", but not f(x), 3/4 or m/s.
MAY_OFFER_MORE = re.compile(r"[^\W\d]{3}(?: ?\(.+\)|[.:] | [-–—] )|[^\W\d]{2}/[^\W\d]{2}")
ENDS_IN_MARKS = re.compile(r"\w [(\[]\d[)\]]$")  # as a mark scheme's "20 N [2]" does
NUMBER_AND_LETTER = re.compile(r"[0-9][A-Za-z]|=")  # 5m may be algebra, and y = 0 a line


def doubt_of(text: str, answers: Answers, kind: str, kinds: dict[str, Keys], wanted: str) -> str:
    typed = answers.right if kind in ("typed", "gaps") and not answers.wrong else ()
    doubts = (doubt_about(it, text, answers.language) for each in typed for it in several(each))
    return " ".join(filter(None, doubts)) or _how_it_was_read(answers, kind, kinds, wanted)


def _how_it_was_read(answers: Answers, kind: str, kinds: dict[str, Keys], wanted: str) -> str:
    """Where an answer could be meant in several ways, say which of them it became."""
    written = answers.right[0] if answers.right else ""
    if not wanted and "order" in kinds and len(several(written)) > 1:
        if kind == "typed":
            return f"Any one of “{written}” is right alone. If they are steps, make it an order."
        if kind == "order":
            return f"“{written}” must be put in order. If any one is right, make it a typed answer."
    if kind == "number" and not wanted and NUMBER_AND_LETTER.search(written):
        return (
            f"“{written}” is read as a number, which is right alone and in any form."
            " If its letters must be typed as they are, make it a typed answer."
        )
    is_only_answer = kind == "typed" and kinds[kind]["answer"] == written
    if is_only_answer and (marks := ENDS_IN_MARKS.search(written)):
        return f"“{marks[0][-3:]}” must be typed too. If it gives the marks, take it out."
    if is_only_answer and (words := next(opposites_by_initial(written, answers.language), None)):
        word = words[written.casefold()]
        return f"“{written}” is read as a letter. If it means {word}, write that."
    has_parts = len(split_list(written, commas=True)) > 1 or MAY_OFFER_MORE.search(written)
    is_sentence = sum(it.isalpha() for it in written.split()) > MAX_WORDS_EACH
    if is_only_answer and (has_parts or is_sentence) and not QUOTED.fullmatch(written):
        return (
            f"“{written}” must be typed whole, and in this order."
            " To accept other forms, write each out, with a semicolon between them."
        )
    return ""
