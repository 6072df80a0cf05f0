"""The words that files of questions use in each language, from vocabulary.toml."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from app.language.locales import fallback_chain

Words = Mapping[str, list[str]]  # for each meaning, the words that have it


@dataclass(frozen=True)
class Vocabulary:
    code_page: str  # in which Windows saves this language's text, unless it is told to use UTF-8
    opposites: list[list[str]]  # true and false, and then other such pairs
    columns: Words
    types: Words
    instructions: Words
    about_other_options: list[str]
    fillers: list[str] = field(default_factory=list)
    either: list[str] = field(default_factory=list)
    set_phrases: list[str] = field(default_factory=list)
    accept: list[str] = field(default_factory=list)


@cache
def vocabularies() -> dict[str, Vocabulary]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return {tag: Vocabulary(**table) for tag, table in tomllib.loads(text).items()}


def vocabulary_of(language: str) -> Vocabulary:
    known = {tag.lower(): each for tag, each in vocabularies().items()}
    chain = reversed(fallback_chain(language)) if language else ()
    return next((known[tag] for tag in chain if tag in known), known["en"])


def folded(text: str) -> str:
    """Keep only a text's letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


@cache
def meanings(section: str) -> dict[str, str]:
    """Map each folded word of "columns", "types" or "instructions" to its meaning."""
    return {
        folded(word): meaning
        for vocabulary in vocabularies().values()
        for meaning, words in getattr(vocabulary, section).items()
        for word in words
    }


def opposites_with(
    word: str, language: str, all_answers: Collection[str]
) -> tuple[list[str], str] | None:
    """For a word such as "TRUE", return its pair and its own spelling in that pair.

    "Falsch" has two partners. It gets the one that its list uses, or the options would tell.
    """
    used = {it.rstrip(".") for it in all_answers}
    found = (
        (pair, each)
        for vocabulary in (vocabulary_of(language), *vocabularies().values())
        for pair in vocabulary.opposites
        for each in pair
        if each.casefold() == word.casefold().rstrip(".")
    )
    return max(found, key=lambda it: len(used & {*map(str.casefold, it[0])}), default=None)


def opposites_by_initial(initial: str, language: str) -> Iterator[dict[str, str]]:
    """For a letter such as "F", yield each pair that has it: {"t": "True", "f": "False"}."""
    for pair in vocabulary_of(language).opposites + vocabulary_of("en").opposites:
        if initial.casefold() in (words := {word[0].casefold(): word for word in pair}):
            yield words


def spelt_out(answer: str, question: str, all_answers: set[str], language: str) -> str:
    """Read "F" as False, if the question says "T/F" or the like, or all answers are T and F."""
    for words in opposites_by_initial(answer, language):
        yes, no = (f"{word[0]}(?:{word[1:]})?" for word in words.values())
        is_named = re.search(rf"\b{yes}(?: ?/ ?| \w+ ){no}\b", question, re.IGNORECASE)
        if is_named or all_answers == words.keys():
            return words[answer.casefold()]
    return answer
