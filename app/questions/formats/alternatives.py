"""Read the answers that a teacher writes as one, such as "carbon dioxide (or CO2)"."""

import re
from functools import cache
from itertools import takewhile

from app.questions.limits import MAX_ANSWER_TO_SPLIT
from app.questions.vocabulary import folded, vocabularies, vocabulary_of

# A bracket that touches its neighbor, as in f(x) or Ca(OH)2, is part of the answer.
BRACKET = re.compile(r"(?<!\S)[(\[]([^()\[\]]+)[)\]](?![^\s.,])")
PLURAL = re.compile(r"(?<!\S)([^\W\d_]{3,})\((e?s)\)(?!\S)")
QUOTED = re.compile(r"\"[^\"]*\"|“[^”]*”|„[^“]*“|«[^»]*»|‘[^’]*’|'[^']*'")
MATHEMATICS = re.compile(r"[=<>≤≥±$+*×÷\\]|\s[-−]\s")
FUNCTION = re.compile(r"\b(?:sin|cos|tan|log|ln|exp|sqrt)\s*$")
ROMAN_NUMERAL = re.compile(r"[IVX]+")
CHEMICAL = re.compile(r"(?=.*[\d₀-₉])(?:[A-Z][a-z]?[\d₀-₉]*)+")
STATES_OF_MATTER = ("s", "l", "g", "aq")
# Advice to whoever marks, which is neither an answer nor a part of one.
ADVICE = re.compile(
    r"\b(?:not|don['’]t|reject|ignore|any|spellings?|similar|equivalent|owtte|oe)\b"
    r"|(?:\d ?marks?|(?-i:\bmarks?))\b",  # Mark is a name.
    re.IGNORECASE,
)
BEFORE_OFFER = r"(?:[,.;]|\s[-–])\s+"  # as in "Rome - accept Roma"
ONE_PHRASE = re.compile(r"\bor (?:not|more|less|fewer|so|equal|above|below)\b|^[\"“‘']")
WORDS = re.compile(r"[^\W\d]{4}|[^\W\d]{3} ?[/|] ?[^\W\d]{3}")
MAX_WORDS_EACH = 4
MAX_OPTIONAL_WORDS = 2


def alternatives(written: str, question: str, language: str) -> list[str]:
    """Return the answers that are meant, which is only the written one if it offers no others."""
    if len(written) > MAX_ANSWER_TO_SPLIT or "$" in written or QUOTED.fullmatch(written):
        return [written]
    either, accept = _markers(language)
    offered: list[str] = []

    def take_offer(bracket: re.Match[str]) -> str:
        if not (marker := re.match(rf"(?:{accept}|{either})[:\s]\s*", bracket[1], re.IGNORECASE)):
            return bracket[0]
        offered.append(bracket[1][marker.end() :])
        return ""

    text = BRACKET.sub(take_offer, re.sub(rf"(?<=\w)(?=\((?:{accept}|{either}) )", " ", written))
    text, *rest = re.split(rf"{BEFORE_OFFER}(?:{accept}):?\s", text, flags=re.IGNORECASE)
    between = rf"[;,]\s+(?:(?:{either})\s)?|\s(?:{either}|/)\s"
    # Advice ends an offer, since what follows "do not accept" is wrong.
    others = [
        it
        for each in (*offered, *rest)
        for it in takewhile(lambda part: not ADVICE.search(part), re.split(between, each))
    ]
    texts = (*_split(text.strip(), question, either), *others)
    forms = (it for each in texts for it in _with_and_without_brackets(each, question))
    meant = (" ".join(it.split()) for it in forms)
    return list(dict.fromkeys(filter(None, meant))) or [written]


def doubt_about(written: str, question: str, language: str) -> str:
    """A bare "or", a sign or a bracket may be part of one answer, so say how it was read."""
    either, accept = _markers(language)
    is_offer = re.search(rf"\((?:{accept}|{either})[:\s]", written, re.IGNORECASE)
    offer = is_offer or re.search(rf"{BEFORE_OFFER}(?:{accept}):?\s", written, re.IGNORECASE)
    if offer and (advice := ADVICE.search(written, offer.end())):
        return (
            f"In “{written}”, “{advice[0]}” is read as advice to a marker, so the list of answers"
            " ends before it. To accept more, write each out, with a semicolon between them."
        )
    if is_offer or not re.search(rf"\s(?:{either}|/)\s|\||\s[(\[]", written):
        return ""
    parts = alternatives(written, question, language)
    if len(parts) == 1:
        return ""
    listed = " and ".join(f"“{it}”" for it in parts)
    return (
        f"“{written}” is read as {listed}, each of which is right."
        " If it is one, put it between these quotation marks: “ ”"
    )


@cache
def _markers(language: str) -> tuple[str, str]:
    """Return patterns for "or" and for "accept", in English and in the file's language."""
    both = (vocabulary_of("en"), vocabulary_of(language))
    either = [it for each in both for it in each.either]
    accept = [it for each in both for it in each.accept]
    return "|".join([*either, *map(str.upper, either)]), "|".join(accept)


def _split(text: str, question: str, either: str) -> list[str]:
    if MATHEMATICS.search(text) or ONE_PHRASE.search(text) or text.lower() in question.lower():
        return [text]
    if _has_set_phrase(text):
        return [text]
    # Between numbers, units or letters these are operators, as in 1 / 4, 20 m / s and a | b.
    is_worded = WORDS.search(text) and not re.match(r"[\d.,]+ [^/|]", text)
    is_listed = is_worded and not _is_formula(text, question)
    signs = r"|\s/\s|(?<=[^|])\|(?=[^|])" if is_listed else ""
    parts = re.split(rf",?\s(?:{either})\s{signs}", text)
    if len(parts) > 1 and ", " in parts[0]:  # "red, green or blue"
        parts = [*parts[0].split(", "), *parts[1:]]
    is_whole = all(it.count("(") == it.count(")") for it in parts)
    return parts if is_whole and all(len(it.split()) <= MAX_WORDS_EACH for it in parts) else [text]


def _has_set_phrase(text: str) -> bool:
    letters = folded(text)
    return any(phrase in letters for phrase in _set_phrases())


@cache
def _set_phrases() -> list[str]:
    return [folded(it) for each in vocabularies().values() for it in each.set_phrases]


def _is_formula(text: str, question: str) -> bool:
    """Tell whether a slash between words divides them, as in "distance / time"."""
    is_asked_for = re.search(r"formula for|equation|calculate|work out", question, re.IGNORECASE)
    return " / " in text and bool(is_asked_for)


def _with_and_without_brackets(text: str, question: str) -> list[str]:
    if (plural := PLURAL.search(text)) and _is_plural(plural, question):
        return [PLURAL.sub(r"\1", text), PLURAL.sub(r"\1\2", text)]
    brackets = list(BRACKET.finditer(text))
    without = BRACKET.sub("", text).strip()
    if not (brackets and without and all(map(_is_optional, brackets))):
        return [text]
    inside = brackets[0][1]
    initials = "".join(word[0] for word in without.split()).upper()
    if CHEMICAL.fullmatch(inside) or (len(inside) > 1 and inside == initials):
        return [without, inside]
    is_remark = any(
        ADVICE.search(it[1]) or len(it[1].split()) > MAX_OPTIONAL_WORDS for it in brackets
    )
    return [without] if is_remark else [without, BRACKET.sub(r"\1", text)]


def _is_plural(found: re.Match[str], question: str) -> bool:
    """Tell lung(s) from the formula NaCl(s), and from len(s), whose question has to name s."""
    word, ending = found.groups()
    is_named = re.search(rf"(?<![\w'’/])(?<!\w\(){ending}(?!\w)", question)
    return word[1:].islower() and not (is_named or MATHEMATICS.search(found.string))


def _is_optional(bracket: re.Match[str]) -> bool:
    inside, before = bracket[1], bracket.string[: bracket.start()]
    if MATHEMATICS.search(bracket.string) or FUNCTION.search(before):
        return False
    if re.fullmatch(r"[\d.,]+ ", before):  # a unit
        return not re.search(r"^\d+$|\b[xy]\b", inside)
    if inside in STATES_OF_MATTER or QUOTED.fullmatch(inside):
        return False
    is_words = re.search(r"[^\W\d]\w", inside) or (inside == "a" and not before)
    return bool(is_words) and not ROMAN_NUMERAL.fullmatch(inside)
