"""Work out which kinds of puzzle a question in a table can be, from how its answer is written."""

import re
from collections.abc import Sequence
from dataclasses import replace

from app.questions.formats.alternatives import alternatives
from app.questions.formats.doubts import doubt_of
from app.questions.formats.kinds import (
    BLANK,
    NAMES_A_LETTER,
    SHOWN_BLANK,
    Answers,
    gaps_keys,
    groups_keys,
    kinds_of,
    number_keys,
    pairs_kinds,
    typed_keys,
)
from app.questions.formats.lists import several, split_list
from app.questions.formats.markup import from_plain, with_dollars
from app.questions.formats.options import choice_in
from app.questions.limits import MAX_TEXT_LENGTH
from app.questions.question import Keys, Question, UnusableError
from app.questions.vocabulary import vocabularies
from app.world.puzzles.gaps import split_gaps

ARROW = re.compile(r"-+>|=>|→")
BETWEEN_STEPS = re.compile(rf"{ARROW.pattern}|\s[<>]\s")
# The first of these that every pair has parts it, so that "10:30 = half past ten" keeps its colon.
BETWEEN_PARTNERS = (rf"\s(?:{ARROW.pattern})\s", r":\s", r"\s=\s", r"-+>|=>|→|=|[:：]|\s[-–]\s")
QUESTION_THEN_MORE = re.compile(r"\?\s+\w")
NEEDS = {
    "choice": "A choice needs wrong answers, in columns called Wrong 1, Wrong 2 and so on.",
    "truefalse": "Its answer is neither True nor False.",
    "typed": "A typed answer cannot be several options at once.",
    "number": "Its answer is not a number.",
    "order": "An order needs three or more things in its answer, such as: egg; chick; hen",
    "match": "A match needs pairs in its answer, such as: France = Paris; Italy = Rome",
    "groups": "Groups need an answer such as: Birds: owl, gull; Mammals: bat, whale",
    "gaps": "Gaps need a ___ in the question for each answer, or the words in [brackets].",
    "unmarked": "A game cannot mark this type of question.",
}


def question_from(
    where: str, text: str, answers: Answers, wanted: str, hints: Sequence[str], explanation: str
) -> Question:
    """Make a question from plain texts. `wanted` is what a Type column says, if there is one."""
    if max(map(len, [text, *answers.right])) > MAX_TEXT_LENGTH:
        raise UnusableError(f"It has a text of more than {MAX_TEXT_LENGTH:,} characters.")
    text, answers = with_dollars(text), _with_dollars(answers)
    if len(answers.right) == 1 and not (answers.wrong or wanted not in ("", "choice")):
        text, answers = _with_options_of_the_text(text, answers)
    told = [*hints, explanation, *answers.replies.values()]
    answers = replace(answers, are_named_by_letter=any(map(NAMES_A_LETTER.search, told)))
    if answers.right:
        if "?" not in text and not answers.wrong and QUESTION_THEN_MORE.search(answers.right[0]):
            raise UnusableError(
                "Its question seems to end in its answer, as if a comma had cut it in two."
                " Put the question in one column and the answer in the next."
            )
        kinds = _kinds(text, answers, wanted)
    elif (found := split_gaps(text))[1] and wanted != "unmarked":
        if wanted != "gaps":  # They may hold anything, such as [4 marks].
            raise UnusableError(
                "It has no answer. If its [brackets] are gaps, write gaps in a column called Type."
            )
        kinds = {"gaps": gaps_keys(*found, list(answers.wrong) or None)}
        text = SHOWN_BLANK.join(found[0])
    else:
        raise UnusableError(NEEDS[wanted] if wanted == "unmarked" else "It has no answer.")
    kind = "choice" if wanted == "truefalse" else wanted or next(iter(kinds))
    if kind not in kinds:
        raise UnusableError(NEEDS[wanted])
    doubt = doubt_of(text, answers, kind, kinds, wanted)
    return Question(where, from_plain(text), kind, kinds, tuple(hints), explanation, doubt=doubt)


def _with_options_of_the_text(text: str, answers: Answers) -> tuple[str, Answers]:
    if not (found := choice_in(text, answers.right[0])):
        return text, answers
    text, options, right = found
    wrong = [it for it in options if it not in right]
    return text, replace(answers, right=right, wrong=wrong, in_order=options)


def _kinds(text: str, answers: Answers, wanted: str) -> dict[str, Keys]:
    written = answers.right[0]
    if answers.in_order and not answers.wrong:
        return _with_every_option(text, answers)
    # Where the wrong answers hold semicolons too, those are part of each answer.
    if not (answers.in_order or any(len(several(it)) > 1 for it in answers.wrong)):
        answers = replace(answers, right=[it for each in answers.right for it in several(each)])
    meant = answers if answers.wrong or answers.in_order else _with_alternatives(answers, text)
    kinds = kinds_of(meant, text)
    if meant.right != answers.right:  # What the author wrote stays right when it is typed.
        kinds["typed"] = typed_keys(replace(meant, also_typed=[*meant.also_typed, *answers.right]))
    is_measured = wanted == "number" or answers.unit or answers.tolerance
    if is_measured and (number := number_keys(meant, any_unit=True)):
        kinds = kinds | {"number": number} if answers.wrong else {"number": number} | kinds

    others = _list_kinds(text, answers, written, wanted)
    likely = [it for it in others if it == "gaps" or _asks_for(it, text)]
    if (
        "order" in others
        and "match" not in others
        and split_list(written) == [written]
        and ARROW.search(written)
    ):
        likely.append("order")
    return {kind: others[kind] for kind in likely if not answers.in_order} | kinds | others


def _with_every_option(text: str, answers: Answers) -> dict[str, Keys]:
    """An answer that names all the options, as "B, C, A" does, gives their order."""
    is_order = _asks_for("order", text) or list(answers.right) != list(answers.in_order)
    if len(answers.right) < 3 or not is_order:
        raise UnusableError("None of its options is wrong. Add one that is.")
    return {"order": {"answer": list(answers.right)}}


def _with_alternatives(answers: Answers, text: str) -> Answers:
    right = [it for each in answers.right for it in alternatives(each, text, answers.language)]
    return replace(answers, right=list(dict.fromkeys(right)))


def _list_kinds(text: str, answers: Answers, written: str, wanted: str) -> dict[str, Keys]:
    """Return the kinds whose answer is a list."""
    parts = list(answers.right) if len(answers.right) > 1 else split_list(written, commas=True)
    kinds: dict[str, Keys] = {}
    if len(around := BLANK.split(text)) == len(parts) + 1 > 2:
        gaps = [[it] if answers.wrong else alternatives(it, text, answers.language) for it in parts]
        kinds["gaps"] = gaps_keys(around, gaps, list(answers.wrong) or None)
    if len(pairs := _pairs(parts)) > 1:
        members = {title: split_list(rest, commas=True) for title, rest in pairs}
        if any(len(each) > 1 for each in members.values()):
            kinds["groups"] = groups_keys(members)
        kinds |= pairs_kinds(pairs, answers.wrong)
    steps = parts if len(parts) > 1 else [it.strip() for it in BETWEEN_STEPS.split(written)]
    if len(steps) > 2 and (wanted == "order" or not answers.wrong):
        kinds["order"] = {"answer": steps}
    return kinds


def _pairs(parts: Sequence[str]) -> list[list[str]]:
    for sign in BETWEEN_PARTNERS:
        pairs = [[side.strip() for side in re.split(sign, it, maxsplit=1)] for it in parts]
        if all(len(pair) == 2 and all(pair) for pair in pairs):
            return pairs
    return []


def _asks_for(kind: str, text: str) -> bool:
    if kind == "groups":
        return _asks_for("order", text) or _asks_for("match", text) or "group" in text.casefold()
    words = (it for each in vocabularies().values() for it in each.instructions.get(kind, ()))
    asked = text.casefold().replace("in order to", "")
    return any(word.casefold() in asked for word in words)


def _with_dollars(answers: Answers) -> Answers:
    return replace(
        answers,
        right=[with_dollars(it) for it in answers.right],
        wrong=[with_dollars(it) for it in answers.wrong],
        in_order=[with_dollars(it) for it in answers.in_order],
        replies={with_dollars(text): reply for text, reply in answers.replies.items()},
    )
