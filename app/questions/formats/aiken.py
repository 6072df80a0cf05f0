"""Read the Aiken format, and the lists like it that people type: a question, then "Answer: …"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from app.language.locales import locale_of
from app.questions.formats.dates import date_spellings
from app.questions.formats.inferring import question_from
from app.questions.formats.kinds import Answers
from app.questions.formats.markup import from_plain
from app.questions.formats.options import lettered, named_by_text
from app.questions.formats.sheet import Cell
from app.questions.question import LeftOut, Question, QuestionsError, UnusableError
from app.questions.vocabulary import folded, meanings, spelt_out

OPTION = re.compile(r"\(?([A-Za-z])[.)]\s+(.*)")
BETWEEN_COLUMNS = re.compile(r"(?<=\S)(?:\t|\s\s+)\(?([A-Za-z])[.)]\s+")  # of options
LABELLED = re.compile(r"([^:：]{1,30})[:：]\s*(.*)")
NUMBER = re.compile(r"\d{1,3}[.)]\s+")
OPTIONS_WITH_COLONS = re.compile(r"^A: .*(?:\n[B-H]: .*)+", re.MULTILINE)  # A lone "A:" answers.
MOODLES_ANSWER = re.compile(r"^ANSWER: [A-Z]\s*$", re.MULTILINE)  # which is always a letter
LEFT_BLANK = re.compile(r"|_{3,}|[.…]{6,}")  # for a pupil to write on
NO_ANSWER = "It has no line such as “ANSWER: B”."
MAY_BE_JOINED = (
    "This question has several lines, and no empty line above it."
    " Check that none of them belongs to the question before."
)


@dataclass
class _Entry:
    line: int
    is_numbered: bool
    is_set_apart: bool  # from the entry before, by an empty line, a number or a label
    text: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)  # whole lines, by small letter
    stray_line: int = 0  # the first among the options that is none
    labelled: dict[str, list[str]] = field(default_factory=dict)  # by the vocabulary's column
    explaining_lines: list[str] = field(default_factory=list)  # whole, with their labels


def is_aiken(text: str) -> bool:
    return any(_labelled(line.strip())[0] == "answer" for line in text.split("\n"))


def read(text: str, language: str) -> Iterator[Question | LeftOut]:
    text = OPTIONS_WITH_COLONS.sub(lambda it: re.sub(r"(?m)^(\w):", r"\1)", it[0]), text)
    _check_order(text)
    is_moodles = bool(MOODLES_ANSWER.search(text))
    entries = list(_entries(text))
    typed = (entry.labelled.get("answer", []) for entry in entries if not entry.options)
    all_typed = {it.casefold() for each in typed for it in each}
    for entry in entries:
        where, asked = f"Line {entry.line}", "\n".join(entry.text)
        hints = [from_plain(each) for each in entry.labelled.get("hint", [])]
        explanation = from_plain("\n".join(entry.labelled.get("explanation", [])))
        try:
            answers = _answers(entry, language, is_moodles, all_typed)
            question = question_from(where, asked, answers, "", hints, explanation)
        except UnusableError as error:
            yield LeftOut(where, asked, str(error))
            continue
        if len(entry.text) > 1 and not entry.is_set_apart:
            question = replace(question, doubt=f"{MAY_BE_JOINED} {question.doubt}".strip())
        yield question


def _check_order(text: str) -> None:
    """Refuse cards that begin with their answers, as each would get that of the next."""
    roles = [_labelled(line.strip())[0] for line in text.split("\n")]
    sides = [it for it in roles if it in ("question", "answer")]
    if len(sides) > 2 and sides == ["answer", "question"] * (len(sides) // 2):
        raise QuestionsError(
            "Each answer seems to stand above its question. Begin the line that asks with"
            " “Question:”, and the line under it with “Answer:”."
        )


def _labelled(line: str) -> tuple[str, str]:
    """Split "Hint: look up" into its role and its text. Any other line has no role."""
    found = LABELLED.match(line)
    label = folded(found[1]).rstrip("0123456789") if found else ""
    role = {"a": "answer"}.get(label) or meanings("columns").get(label, "")
    if not found or role not in ("question", "answer", "correct", "hint", "explanation"):
        return "", line
    return "answer" if role == "correct" else role, found[2]


def _entries(text: str) -> Iterator[_Entry]:
    entry: _Entry | None = None
    follows_blank = False
    for number, written in enumerate(text.split("\n"), start=1):
        line = written.strip()
        role, rest = _labelled(line)
        option = OPTION.fullmatch(line)
        if not line:
            pass
        elif entry and role not in ("", "question"):
            entry.labelled.setdefault(role, []).append(rest)
            if role == "explanation":
                entry.explaining_lines.append(line)
        elif entry and option and _is_next_option(entry, option[1].lower()):
            # Above the options, "Reason: …" is a part of what is asked.
            if not entry.options and entry.labelled.pop("explanation", []):
                entry.text += entry.explaining_lines
            entry.options[option[1].lower()] = line
        elif (
            entry and entry.options and not (follows_blank or entry.labelled or NUMBER.match(line))
        ):
            if written[0].isspace() and not option:
                entry.options[max(entry.options)] += f" {line}"
            else:
                entry.stray_line = entry.stray_line or number
        elif entry and _continues_text(entry, written, follows_blank):
            entry.text += [""] * follows_blank + [written.rstrip()]  # A program keeps its indents.
        else:
            if entry:
                yield entry
            numbered = NUMBER.match(rest)
            is_set_apart = bool(numbered or role or follows_blank or not entry)
            first = rest[numbered.end() :] if numbered else rest
            entry = _Entry(number, bool(numbered), is_set_apart, [first])
        follows_blank = not line
    if entry:
        yield entry


def _continues_text(entry: _Entry, line: str, follows_blank: bool) -> bool:
    """A numbered question may have several paragraphs, and a numbered list of its own."""
    if entry.options or entry.labelled:
        return False
    if numbered := NUMBER.match(line.lstrip()):
        items = sum(bool(NUMBER.match(it.lstrip())) for it in entry.text)
        is_next_item = int(numbered[0].rstrip(".) \t")) == items + 1
        return entry.is_numbered and is_next_item
    return entry.is_numbered or not follows_blank or line[0].isspace()


def _is_next_option(entry: _Entry, letter: str) -> bool:
    is_in_turn = letter > max(entry.options) if entry.options else letter == "a"
    return is_in_turn and "answer" not in entry.labelled


def _answers(entry: _Entry, language: str, is_moodles: bool, all_typed: set[str]) -> Answers:
    if "answer" not in entry.labelled:
        raise UnusableError(NO_ANSWER)
    written, *others = entry.labelled["answer"]
    if others:
        raise UnusableError("It has two lines that give an answer.")
    if LEFT_BLANK.fullmatch(written):
        raise UnusableError("Its answer is blank. Write it after the colon, on the same line.")
    if not entry.options:
        right = [spelt_out(written, " ".join(entry.text), all_typed, language)]
        dates = date_spellings(Cell(written), locale_of(language or "en") or "en")
        return Answers(right, language=language, also_typed=dates)
    if entry.stray_line:
        raise UnusableError(
            f"Line {entry.stray_line} is neither the next option nor the answer."
            " Move it, or join it to the line above."
        )
    by_letter = _options(entry.options)
    if not (right := _named(written, by_letter, is_moodles)):
        raise UnusableError(f"Its answer “{written}” is not one of its options.")
    options = list(by_letter.values())
    wrong = [each for each in options if each not in right]
    return Answers(right, wrong, language, in_order=options)


def _options(lines: dict[str, str]) -> dict[str, str]:
    """Options may share lines. If B has its own, only a wide gap parts them: "Susan B. Anthony"."""
    if "b" not in lines and (texts := lettered(" ".join(lines.values()))):
        return dict(zip(ascii_lowercase, texts, strict=False))
    found: list[tuple[str, str]] = []
    for letter, line in lines.items():
        parts = [letter, *BETWEEN_COLUMNS.split(line.split(maxsplit=1)[1])]
        found += zip(map(str.lower, parts[::2]), parts[1::2], strict=True)
    options = dict(sorted(found))
    if len(found) > len(lines) and "".join(options) != ascii_lowercase[: len(found)]:
        raise UnusableError("Its options cannot be told apart. Give each a line of its own.")
    return options


def _named(written: str, options: dict[str, str], is_moodles: bool) -> list[str]:
    """Read letters, or else whole texts. "C. S. Lewis" is a text, if an option has it."""
    letters = re.split(r"\s*[,;&]\s*|\s+and\s+|\s+", written)
    by_letter = [options.get(it.lower().strip("()."), "") for it in letters]
    in_place = [options.get(it, "") for it in ascii_lowercase]
    if not all(by_letter) or OPTION.fullmatch(written):
        return named_by_text(written, in_place)
    if written in in_place and by_letter != [written] and not is_moodles:
        letter = ascii_lowercase[in_place.index(written)].upper()
        raise UnusableError(
            f"{written} could be the option “{written}”, or the letter of “{by_letter[0]}”."
            f" Give the letter with its text, as in “{letter}) {written}”."
        )
    return by_letter
