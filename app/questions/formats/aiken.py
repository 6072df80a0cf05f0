"""Read the Aiken format, and the lists like it that people type: a question, then "Answer: …"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from app.questions.formats.inferring import question_from
from app.questions.formats.kinds import Answers
from app.questions.formats.markup import from_plain
from app.questions.formats.options import lettered, named_by_text
from app.questions.question import LeftOut, Question, UnusableError
from app.questions.vocabulary import folded, meanings

OPTION = re.compile(r"\(?([A-Za-z])[.)]\s+(.*)")
LABELLED = re.compile(r"([^:：]{1,30})[:：]\s*(.*)")
NUMBER = re.compile(r"\d{1,3}[.)]\s+")
OPTIONS_WITH_COLONS = re.compile(r"^A: .*(?:\n[B-H]: .*)+", re.MULTILINE)  # A lone "A:" answers.
NO_ANSWER = "It has no line such as “ANSWER: B”."


@dataclass
class _Entry:
    line: int
    is_numbered: bool
    text: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)  # by small letter
    labelled: dict[str, list[str]] = field(default_factory=dict)  # by the vocabulary's column


def is_aiken(text: str) -> bool:
    return any(_labelled(line.strip())[0] == "answer" for line in text.split("\n"))


def read(text: str, language: str) -> Iterator[Question | LeftOut]:
    text = OPTIONS_WITH_COLONS.sub(lambda it: re.sub(r"(?m)^(\w):", r"\1)", it[0]), text)
    for entry in _entries(text):
        where, asked = f"Line {entry.line}", "\n".join(entry.text)
        hints = [from_plain(each) for each in entry.labelled.get("hint", [])]
        explanation = from_plain("\n".join(entry.labelled.get("explanation", [])))
        try:
            yield question_from(where, asked, _answers(entry, language), "", hints, explanation)
        except UnusableError as error:
            yield LeftOut(where, asked, str(error))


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
        elif entry and option and _is_next_option(entry, option[1].lower()):
            texts = (not entry.options and lettered(line)) or [option[2]]
            entry.options |= {chr(ord(option[1].lower()) + n): it for n, it in enumerate(texts)}
        elif (
            entry and entry.options and not (follows_blank or entry.labelled or NUMBER.match(line))
        ):
            entry.options[max(entry.options)] += f" {line}"
        elif entry and _continues_text(entry, written, follows_blank):
            entry.text += [""] * follows_blank + [written.rstrip()]  # A program keeps its indents.
        else:
            if entry:
                yield entry
            numbered = NUMBER.match(rest)
            entry = _Entry(number, bool(numbered), [rest[numbered.end() :] if numbered else rest])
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


def _answers(entry: _Entry, language: str) -> Answers:
    written, *others = entry.labelled.get("answer", [""])
    if not written:
        raise UnusableError(NO_ANSWER)
    if others:
        raise UnusableError("It has two lines that give an answer.")
    if not entry.options:
        return Answers([written], language=language)
    if not (right := _named(written, entry.options)):
        raise UnusableError(f"Its answer “{written}” is not one of its options.")
    options = list(entry.options.values())
    wrong = [each for each in options if each not in right]
    return Answers(right, wrong, language, in_order=options)


def _named(written: str, options: dict[str, str]) -> list[str]:
    """Read letters, or else whole texts. "C. S. Lewis" is a text, if an option has it."""
    labelled = OPTION.fullmatch(written)
    letters = re.split(r"\s*[,;&]\s*|\s+and\s+|\s+", written)
    by_letter = [options.get(it.lower().strip("().")) for it in letters]
    if all(by_letter):
        return [each for each in by_letter if each]
    by_label = options.get(labelled[1].lower()) if labelled else None
    texts = list(options.values())
    by_text = named_by_text(written, texts)
    return by_text if written in texts or not by_label else [by_label]
