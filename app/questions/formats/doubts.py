"""Tell the author how an answer that has several readings was read."""

import re
import unicodedata

from app.questions.formats.alternatives import MAX_WORDS_EACH, QUOTED, doubt_about
from app.questions.formats.kinds import Answers
from app.questions.formats.lists import several, split_list
from app.questions.formats.options import CROSS, TICK
from app.questions.question import Keys
from app.questions.vocabulary import folded, opposites_by_initial
from app.world.alphabets import thousands_mark

# A few words, or one such as CO2 or m/s. Anything else may be several answers, or have other forms.
WORD = r"[^\W\d]+(?:['’-][^\W\d]+)*"
FEW_WORDS = rf"{WORD}(?: {WORD}){{0,{MAX_WORDS_EACH - 1}}}"
PLAIN = re.compile(rf"(?:{FEW_WORDS}|\w+|[<>=]|\d+\.\d+|\w[/:(]\w\)?)[.!?]?")
MARK = re.compile(  # of the right option, of a wrong one, or of an empty cell
    rf"^\*|\*$|{TICK.pattern}|{CROSS.pattern}|(?i:[-–—] (?:(?:in)?correct|wrong)$|^(?:[-–—]|n/a)$)"
)
ENDS_IN_A_MARK = re.compile(rf"\S ([(\[]\d[)\]]|{TICK.pattern})$")  # as "20 N [2]" does
NO_SET_ANSWER = re.compile(r"\b(?:(?:will|may) vary|own (?:answer|response|words))", re.IGNORECASE)
ASKS_FOR_A_FORM = re.compile(r"(?i)\b(?:form|simplif\w+|lowest terms|mixed number|as an?)\b")
# As in "8 (accept 7-9)"
OFFERED_RANGE = re.compile(r"\d.{0,20}?[ (;](\d[\d.,]* ?(?:[-–]|to) ?\d[\d.,]*)")
SHORT_GROUP = re.compile(r"\d,\d\d?(?![\d,])")  # too short to be thousands
ONE_GROUP = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")  # of decimals, or of thousands
NUMBER_AND_LETTER = re.compile(r"[0-9][A-Za-z]|=")  # 5m may be algebra, and y = 0 a line


def doubt_of(text: str, answers: Answers, kind: str, kinds: dict[str, Keys], wanted: str) -> str:
    """`wanted` is the kind that the author has named, if they have."""
    typed = answers.right if kind in ("typed", "gaps") and not answers.wrong else ()
    offers = (doubt_about(it, text, answers.language) for each in typed for it in several(each))
    written = "; ".join(answers.right[0].splitlines()) if answers.right else ""
    if kind == "typed" and (mark := ENDS_IN_A_MARK.search(written)):
        return f"“{mark[1]}” must be typed too. If it is no part of the answer, take it out."
    if kind == "typed" and (found := OFFERED_RANGE.search(written)):
        return f"“{found[1]}” is read as a text. If it is a range, write it like 12 ± 0.5."
    if doubt := " ".join(filter(None, offers)):
        return doubt
    if not wanted and (doubt := _about_kind(written, answers, kind, kinds)):
        return doubt
    if kind == "number" and not wanted and ASKS_FOR_A_FORM.search(text):
        return "A number is right in any form. If this form matters, make it a typed answer."
    if kind == "choice" and answers.wrong:
        return _about_options(written, answers, kinds[kind])
    is_only_answer = kind == "typed" and kinds[kind]["answer"] == written
    return _about_typing(written, text, answers.language) if is_only_answer else ""


def _about_kind(written: str, answers: Answers, kind: str, kinds: dict[str, Keys]) -> str:
    parts = several(written)
    has_decimal_point = thousands_mark(answers.language or "en") == ","
    match kind:
        case "order" if len(split_list(written, commas=True)) > 1:
            return f"“{written}” must be put in order. If any one is right, make it a typed answer."
        case "typed" if len(parts) > 1 and "order" in kinds:
            return f"Any one of “{written}” is right alone. If they are steps, make it an order."
        case "typed" if _are_two_unlike(parts):
            return (
                f"Either of “{written}” is right alone."
                " To need both, put a ___ for each in the question."
            )
        case "choice" if len(written) == 2 and not answers.wrong:  # No is also nobelium.
            return f"“{written}” is read as a word. If it is a symbol, make it a typed answer."
        case "number" if has_decimal_point and SHORT_GROUP.search(written):
            return f"“{written}” is read as one number. If it is two, make it a typed answer."
        case "number" if ONE_GROUP.fullmatch(number := kinds[kind]["answer"]):
            is_grouped = thousands_mark(answers.language or "en") in number
            meaning = "parts thousands" if is_grouped else "begins the decimals"
            return f"The mark in “{number}” {meaning} here. If it should not, use the other mark."
        case "number" if NUMBER_AND_LETTER.search(written):
            return (
                f"“{written}” is read as a number, which is right alone and in any form."
                " If its letters must be typed as they are, make it a typed answer."
            )
    return ""


def _about_options(written: str, answers: Answers, keys: Keys) -> str:
    on_wrong = {mark for it in answers.wrong for mark in MARK.findall(it)}
    if marks := on_wrong.symmetric_difference(MARK.findall(written)):
        return f"Players will see the “{min(marks)}”. If it is only a mark of yours, take it out."
    if len(several(written)) > 1 and set(several(written)) <= set(keys["options"]):
        return (
            f"Each part of “{written}” is an option that must be picked."
            " If it is one, put it between these quotation marks: “ ”"
        )
    return ""


def _about_typing(written: str, text: str, language: str) -> str:
    is_copied = len(folded(written)) > 3 and folded(written) in folded(text)
    if is_copied and written.casefold().rstrip(".") not in text.casefold():
        return (
            "A typed answer forgives accents and punctuation, so the question’s own words may be"
            " right. If those are what it tests, tick Exact spelling in the editor."
        )
    if NO_SET_ANSWER.search(written):
        return f"Players must type “{written}”. If the question has no one answer, leave it out."
    if words := next(opposites_by_initial(written, language), None):
        word = words[written.casefold()]
        return f"“{written}” is read as a letter. If it means {word}, write that."
    # Vowel signs and points are part of a word, but are no letters.
    letters = "".join(it for it in written if not unicodedata.category(it).startswith("M"))
    if PLAIN.fullmatch(letters) or QUOTED.fullmatch(written):
        return ""
    return (
        f"“{written}” must be typed whole, and in this order."
        " To accept other forms, add them to your list, with a semicolon between them."
    )


def _are_two_unlike(answers: list[str]) -> bool:
    """Tell two answers from two forms of one, as "nucleus" and "the nucleus" are."""
    short, *others = sorted(map(str.casefold, answers), key=len)
    return len(others) == 1 and (short not in others[0] or not re.search(WORD, short))
