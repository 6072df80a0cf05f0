"""The keys of each kind of puzzle, made from a question's right and wrong answers."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from string import ascii_uppercase
from typing import Any

from app.questions.question import Keys
from app.questions.vocabulary import opposites_with, vocabularies
from app.world.alphabets import thousands_mark
from app.world.formulas import formulas_as_text
from app.world.normal_form import as_on_keyboard
from app.world.numbers import read_measurement, read_quantity

BLANK = re.compile(r"_{3,}|＿{2,}")
SHOWN_BLANK = "_____"
CODE = re.compile(r"0\d+")  # such as 007, which is not the number 7
NUMBER = re.compile(
    r"-?(?:\d+ (?=\d+/)|(?<![\w.])\.)?\d+(?:[.,/]\d+|[ ']\d{3}\b)*(?: ?[*x] ?10\^-?\d+|e-?\d+)?"
)
PERCENTAGE = re.compile(r"(?<![\d.,])(\d+(?:[.,]\d+)?) ?%(?! of)")
# As in "Both A and C" and "(a) or (b)"
NAMES_LETTERS = re.compile(
    r"(?<![\w°])\(?([A-E])\)?(?:,? (?:\w{1,3}|&) |, )\(?(?!\1)[A-E]\b", re.IGNORECASE
)
# As in "B is wrong", "option a" and "(c)", but not "100 °C"
NAMES_A_LETTER = re.compile(
    r"(?<![\w°'’.-])(?<!° )(?:(?:[B-E]|(?<=[\w,] )A)(?![\w'’-])|A (?:is|ist|es|est|é)\b|[a-e]\))"
    r"|(?i:option|choice) a\b"
)


@dataclass(frozen=True)
class Answers:
    right: Sequence[str]
    wrong: Sequence[str] = ()  # the other options of a choice
    language: str = ""
    in_order: Sequence[str] = ()  # all the options, if the file gives them an order
    are_named_by_letter: bool = False  # the options, in a hint or an explanation
    also_typed: Sequence[str] = ()  # other spellings, which are right but are no options
    all_typed: Collection[str] = ()  # the whole list's answers that have no options, in lower case
    replies: Mapping[str, str] = field(default_factory=dict)
    pictures: Mapping[str, str] = field(default_factory=dict)  # shown in place of these options
    unit: str = ""
    tolerance: str = ""


def kinds_of(answers: Answers, text: str = "") -> dict[str, Keys]:
    """Return the kinds that a question with these answers can be, with the likeliest first.

    `text` is the question as plain text.
    """
    kinds = {"choice": choice_keys(answers)}
    if not answers.pictures and not (answers.wrong and len(answers.right) > 1):
        number, typed = {"number": number_keys(answers)}, {"typed": typed_keys(answers)}
        kinds |= typed | number if _restates_a_number(answers, text) else number | typed
        if len(around := BLANK.split(text)) == 2:
            bank = list(answers.wrong) or None
            kinds["gaps"] = gaps_keys(around, [[*answers.right, *answers.also_typed]], bank)
    return {kind: keys for kind, keys in kinds.items() if keys}


def _restates_a_number(answers: Answers, text: str) -> bool:
    """A number is right in any form, so 6/8 itself would answer "Simplify 6/8"."""
    thousands = thousands_mark(answers.language or "en")
    written = [as_on_keyboard(formulas_as_text(it)) for it in answers.right]
    number = read_quantity(written[0], thousands)
    asked = NUMBER.findall(as_on_keyboard(formulas_as_text(text)))
    asked += [f"{it}/100" for it in PERCENTAGE.findall(text)]
    others = (it for it in (*asked, *answers.replies) if it not in written)
    return bool(number) and any(read_quantity(it, thousands) == number for it in others)


def choice_keys(answers: Answers) -> Keys:
    is_lettered = answers.are_named_by_letter or any(map(NAMES_LETTERS.search, answers.in_order))
    if is_lettered and answers.in_order and answers.wrong:
        return {**_choice_keys(_with_letters(answers)), "shuffle": False}
    return _choice_keys(answers)


def _choice_keys(answers: Answers) -> Keys:
    right, options = list(answers.right), list(answers.in_order)
    options += [it for it in dict.fromkeys([*right, *answers.wrong]) if it not in options]
    opposites = None
    if len(right) == 1:
        opposites = opposites_with(right[0], answers.language, answers.all_typed)
    if len(options) == 1 and opposites:
        options, right = list(opposites[0]), [opposites[1]]
    elif not answers.wrong:
        return {}
    keys: dict[str, Any] = {"options": options, "answer": _one_or_list(right)}
    if (opposites and len(options) == 2) or any(map(_is_about_other_options, options)):
        keys["shuffle"] = False
        if not answers.in_order:  # Otherwise the right option would always be the first.
            keys["options"] = sorted(options, key=lambda it: _rank(it, opposites))
    return keys | {"pictures": dict(answers.pictures), "replies": _replies(answers)}


def _with_letters(answers: Answers) -> Answers:
    """A game shows no letters of its own, so put them into the options' texts."""
    letters = dict(zip(answers.in_order, cycle(ascii_uppercase)))

    def shown(option: str) -> str:
        return f"{letters[option]}) {option}" if option in letters else option

    return replace(
        answers,
        right=[*map(shown, answers.right)],
        wrong=[*map(shown, answers.wrong)],
        in_order=[*map(shown, answers.in_order)],
        replies={shown(option): reply for option, reply in answers.replies.items()},
        pictures={shown(option): picture for option, picture in answers.pictures.items()},
    )


def _is_about_other_options(option: str) -> bool:
    phrases = (it for each in vocabularies().values() for it in each.about_other_options)
    return bool(NAMES_LETTERS.search(option)) or any(
        phrase in option.casefold() for phrase in phrases
    )


def _rank(option: str, opposites: tuple[list[str], str] | None) -> tuple[bool, str]:
    """Put false after true, and "All of the above" after the others."""
    is_false = bool(opposites and option.casefold() == opposites[0][1].casefold())
    return is_false or _is_about_other_options(option), option.casefold()


def typed_keys(answers: Answers) -> Keys:
    texts = [formulas_as_text(it) for it in (*answers.right, *answers.also_typed)]
    if answers.unit:
        texts += [f"{it} {answers.unit}" for it in texts if not it.endswith(answers.unit)]
    return {"answer": _one_or_list(list(dict.fromkeys(texts))), "replies": _replies(answers)}


def number_keys(answers: Answers, *, any_unit: bool = False) -> Keys:
    """Return no keys unless every right answer is the same number, as 1/4 and 0.25 are."""
    written = [formulas_as_text(it) for it in (*answers.right, *answers.also_typed)]
    numbers = [read_measurement(it, answers.language or "en", any_unit) for it in written]
    first = numbers[0]
    if not first or any(not it or it.value != first.value for it in numbers):
        return {}
    if CODE.fullmatch(first.answer) and not any_unit:
        return {}
    units = dict.fromkeys(filter(None, [answers.unit, *(it.unit for it in numbers if it)]))
    tolerance = next((it.tolerance for it in numbers if it and it.tolerance), "")
    return {
        "answer": first.answer,
        "tolerance": answers.tolerance.removeprefix("+/-").strip() or tolerance,
        "unit": " | ".join(units),
        "replies": _replies(answers),
    }


def gaps_keys(
    texts: Sequence[str], gaps: Sequence[Sequence[str]], extra: Sequence[str] | None = None
) -> dict[str, Any]:
    """Join plain texts with the gaps between them. With `extra`, the words are offered."""
    brackets = ["[" + "|".join(_doubled(word, "[]|") for word in gap) + "]" for gap in gaps]
    parts = zip(texts, [*brackets, ""], strict=True)
    keys = {"question": "", "text": "".join(_doubled(text, "[]") + gap for text, gap in parts)}
    if extra is None:
        return keys
    firsts = {gap[0] for gap in gaps}
    spare = [word for word in dict.fromkeys(extra) if word not in firsts]
    return {**keys, "word_bank": True, "extra": spare}


def pairs_kinds(pairs: Sequence[Sequence[str]], extra: Sequence[str] = ()) -> dict[str, Keys]:
    """Pairs are a match. If several share a partner, they can also be sorted into groups."""
    kinds: dict[str, Keys] = {"match": {"pairs": [list(it) for it in pairs], "extra": list(extra)}}
    members: dict[str, list[str]] = {}
    for first, second in pairs:
        members.setdefault(second, []).append(first)
    if 1 < len(members) < len(pairs):
        kinds["groups"] = groups_keys(members)
    return kinds


def groups_keys(members: Mapping[str, list[str]]) -> Keys:
    return {"groups": [{"title": title, "options": each} for title, each in members.items()]}


def _replies(answers: Answers) -> dict[str, str]:
    pairs = answers.replies.items()
    return {text: reply for text, reply in pairs if text and reply and text not in answers.right}


def _one_or_list(texts: list[str]) -> str | list[str]:
    return texts[0] if len(texts) == 1 else texts


def _doubled(text: str, characters: str) -> str:
    return "".join(char * 2 if char in characters else char for char in text)
