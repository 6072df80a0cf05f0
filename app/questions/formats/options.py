"""Read a list of lettered options, and find those that an answer names."""

import re

from app.questions.formats.lists import split_list
from app.questions.vocabulary import folded, meanings

LETTERS = "abcdefgh"
ARABIC_LETTERS = "ابجد"
OPTION_LABEL = re.compile(r"\(?([A-Ha-h])[.)]\s+")
LETTER_AND_TEXT = re.compile(r"\(?([A-Ha-h])(?:[.):]\s+|\s[-–—]\s+|\s\((?=.*\)$))")
BEFORE_A_LETTER = re.compile(r"(?:[,;]|,? and| &) (?=\(?[A-Ha-h]\b)")
TICK = re.compile(r"[✓✔✅☑]\ufe0f?|[(\[](?i:correct|correct answer|right answer)[)\]]")
CROSS = re.compile(r"[❌✗✘❎]\ufe0f?|[(\[](?i:incorrect|wrong)[)\]]")
FIRST_OPTION = re.compile(r"(?<=[?？:.])\s++(?=\(?[Aa][.)]\s)")
LABEL_IN_A_LIST = re.compile(r"(?:^|[,;]?(?<!\s)\s++)\(?([A-Ha-h])(?:\)\s*|[.:]\s+)")


def lettered(text: str) -> list[str]:
    """Split "A) Sydney  B) Perth" into its options, if the letters count up from A."""
    before, *parts = LABEL_IN_A_LIST.split(text)
    letters = "".join(parts[::2]).lower()
    return parts[1::2] if not before and len(letters) > 1 and LETTERS.startswith(letters) else []


def choice_in(question: str, written: str) -> tuple[str, list[str], list[str]] | None:
    """Split "Longest? A) Po B) Nile" into its text, its options and those that `written` names."""
    text, *rest = FIRST_OPTION.split(question, maxsplit=1)
    options = lettered(rest[0]) if rest else []
    by_text = named_by_text(written, options)
    by_letter = [] if style_of(written) == "number" else named_by_position(written, options)
    is_clear = (by_text or by_letter) and not (by_text and by_letter and by_text != by_letter)
    return (text, options, by_text or by_letter) if is_clear else None


def named_by_text(written: str, options: list[str]) -> list[str]:
    loosely = {" ".join(option.casefold().split()): option for option in options if option}
    for texts in ([written], split_list(written, commas=True)):
        named = [
            it if it in options else loosely.get(" ".join(it.casefold().split())) for it in texts
        ]
        if all(named):
            return [each for each in named if each]
    several = [_named_by_both(it, options) for it in BEFORE_A_LETTER.split(written)]
    if all(several):
        return [each for named_by_one in several for each in named_by_one]
    return _named_by_both(written, options)


def _named_by_both(written: str, options: list[str]) -> list[str]:
    """Read "B) Nile", "B - Nile" or "B (Nile)", if the letter and the text agree."""
    label = LETTER_AND_TEXT.match(written)
    if not label:
        return []
    named = named_by_position(label[1], options)
    rest = written[label.end() : -1 if label[0].endswith("(") else None]
    text = rest.casefold().rstrip(".").split()
    return [it for it in named if it.casefold().rstrip(".").split() == text]


def named_by_position(written: str, options: list[str]) -> list[str]:
    """Read "B", "2", "Option B", "1, 3" or "AC". In "B) 1", the 1 is a text."""
    if LETTER_AND_TEXT.match(written):
        return []
    words = [folded(word) for word in re.findall(r"\w+", written)]
    words = [it for it in words if meanings("columns").get(it) not in ("option", "answer")]
    if re.fullmatch("[A-H]+", written) and list(written) == sorted(set(written)):
        words = list(written.lower())
    by_name = {
        name: option
        for names in (LETTERS, ARABIC_LETTERS, map(str, range(1, len(options) + 1)))
        for name, option in zip(names, options, strict=False)
    }
    named = [by_name.get(word, "") for word in words if word != "and"]
    return named if all(named) and not written.startswith("-") else []


def style_of(position: str) -> str:
    return "number" if re.search(r"\d", position) else "letter"
