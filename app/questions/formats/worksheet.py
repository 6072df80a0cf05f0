"""Read the lists that people type: a question, then "Answer: …". The Aiken format is one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from app.language.locales import locale_of
from app.questions.formats.answer_key import answers_in, split_key
from app.questions.formats.dates import date_spellings
from app.questions.formats.inferring import question_from
from app.questions.formats.kinds import NAMES_A_LETTER, Answers
from app.questions.formats.lines import LABELLED, LEFT_BLANK, OPTION, Line, lines_of
from app.questions.formats.markup import from_plain
from app.questions.formats.options import lettered, named_by_text
from app.questions.formats.sheet import Cell
from app.questions.limits import MAX_TITLE_LENGTH
from app.questions.question import LeftOut, Question, QuestionsError, UnusableError
from app.questions.vocabulary import spelt_out

BETWEEN_COLUMNS = re.compile(r"(?<=\S)(?:\t|\s\s+)\(?([A-Za-z])[.)]\s+")  # of options
ANSWER_AND_REASON = re.compile(r"(.{1,200}?) (?:[-–—] (.+)|\((.+)\)\.?)")
MOODLES_ANSWER = re.compile(r"^ANSWER: [A-Z]\s*$", re.MULTILINE)  # which is always a letter
NO_ANSWER = "It has no line such as “Answer: …”."
MAY_BE_JOINED = (
    "This question has several lines, and nothing sets it apart from its neighbor."
    " Check that all of them belong to it."
)


@dataclass
class _Entry:
    first: Line
    is_set_apart: bool  # from the entry before, by an empty line, a number or a label
    lines: list[Line] = field(default_factory=list)  # of its text, after the first
    options: list[Line] = field(default_factory=list)
    stray_line: int = 0  # the first among the options that is none
    labelled: list[Line] = field(default_factory=list)

    @property
    def text(self) -> str:
        first = self.first.written if self.first.letter else self.first.text
        # A program keeps its indents.
        rest = ("\n" * (1 + it.follows_blank) + it.written for it in self.lines)
        return "".join([first, *rest]).strip()

    def texts(self, role: str) -> list[str]:
        return [it.text for it in self.labelled if it.role == role]


class Worksheet:
    def __init__(self, text: str, language: str) -> None:
        self._language = language
        self._is_moodles = bool(MOODLES_ANSWER.search(text))
        self._lines, self._key = split_key(lines_of(text))
        self._entries = list(_entries(self._lines))
        self.title = self._take_title()

    @property
    def has_answers(self) -> bool:
        """In a glossary, a line that begins with "solution:" is one more word."""
        roles = [it.role for it in self._lines]
        has_colons = all(LABELLED.match(it.written) for it in self._lines[1:])
        is_glossary = has_colons and len(roles) > 2 and len([*filter(None, roles)]) == 1
        is_labelled = "answer" in roles and not is_glossary
        return bool(is_labelled or self._key or any(_ticked(it) for it in self._entries))

    def read(self) -> Iterator[Question | LeftOut]:
        _check_order(self._lines)
        strays = list(self._apply_key())
        typed = (entry.texts("answer") for entry in self._entries if not entry.options)
        all_typed = {it.casefold() for each in typed for it in each}
        for entry in self._entries:
            where = f"Line {entry.first.place}"
            doubts = [_part_reason_from_answer(entry)]
            hints = [from_plain(each) for each in entry.texts("hint")]
            explanation = from_plain("\n".join(entry.texts("explanation")))
            try:
                answers = self._answers(entry, all_typed)
                question = question_from(where, entry.text, answers, "", hints, explanation)
            except UnusableError as error:
                yield LeftOut(where, entry.text, str(error))
                continue
            # With its answer elsewhere, a question runs on into whatever is under it.
            if entry.lines and (not entry.is_set_apart or (self._key and not entry.options)):
                doubts.append(MAY_BE_JOINED)
            yield replace(question, doubt=" ".join(filter(None, [*doubts, question.doubt])))
        yield from strays

    def _take_title(self) -> str:
        """A first line that is no sentence, and has no answer, is the title."""
        if len(self._entries) < 2:
            return ""
        entry = self._entries[0]
        title = entry.first.text.lstrip("# ")
        is_asked = entry.labelled or entry.options or entry.first.number or entry.first.role
        if is_asked or entry.first.is_heading:
            return ""
        if len(title) > MAX_TITLE_LENGTH or re.search(r"[?？_]|[.:!。]$", title):
            return ""
        self._entries[:1] = [_Entry(it, True, entry.lines[1:]) for it in entry.lines[:1]]
        return title

    def _apply_key(self) -> Iterator[LeftOut]:
        """Give each question its answer, and yield what is left of the key."""
        numbered = [it for it in self._entries if it.first.number]
        by_number = {it.first.number: it for it in numbered}
        numbers = [it.first.number or 0 for it in numbered]
        for line, number, text in answers_in(self._key, numbers):
            if entry := by_number.get(number):
                entry.labelled.append(Line(line.place, text, text, role="answer"))
            else:
                reason = "It is among the answers at the end, but has no question’s number."
                yield LeftOut(f"Line {line.place}", line.written.strip(), reason)

    def _answers(self, entry: _Entry, all_typed: set[str]) -> Answers:
        given = [it for it in entry.texts("answer") if not LEFT_BLANK.fullmatch(it)]
        if len(given) > 1:
            raise UnusableError("It has two lines that give an answer.")
        if not given and not _ticked(entry):
            blank = "Its answer is blank. Write it after the colon, on the same line."
            raise UnusableError(blank if entry.texts("answer") else NO_ANSWER)
        if entry.options:
            options, right = self._choice(entry, next(iter(given), ""))
            wrong = [each for each in options if each not in right]
            return Answers(right, wrong, self._language, in_order=options)
        right = [spelt_out(given[0], entry.text, all_typed, self._language)]
        dates = date_spellings(Cell(given[0]), locale_of(self._language or "en") or "en")
        return Answers(right, language=self._language, also_typed=dates, all_typed=all_typed)

    def _choice(self, entry: _Entry, written: str) -> tuple[list[str], list[str]]:
        """Return the options, and those of them that are right."""
        if entry.stray_line:
            raise UnusableError(
                f"Line {entry.stray_line} is neither the next option nor the answer."
                " Move it, or join it to the line above."
            )
        by_letter, ticked = _options(entry.options), _ticked(entry)
        if ticked and len(by_letter) > len(entry.options):
            raise UnusableError("An option is marked as right, so give each a line of its own.")
        right = [by_letter[it.letter] for it in ticked]
        if written:
            if not (named := _named(written, by_letter, self._is_moodles)):
                raise UnusableError(f"Its answer “{written}” is not one of its options.")
            if right and set(right) != set(named):
                raise UnusableError(f"Its answer is “{written}”, but “{right[0]}” is marked.")
            right = named
        return list(by_letter.values()), right


def _part_reason_from_answer(entry: _Entry) -> str:
    """Make an explanation of what follows the option in "B) Nile - It has 6,650 km".

    Return a remark for the author if that could name a second right option.
    """
    by_letter = {it.letter: it.text for it in entry.options}
    options = [by_letter.get(it, "") for it in ascii_lowercase]
    for line in [it for it in entry.labelled if it.role == "answer"]:
        found = ANSWER_AND_REASON.fullmatch(line.text)
        if not found or named_by_text(line.text, options):
            continue
        answer, reason = found[1], found[2] or found[3]
        is_named = answer.lower() in by_letter or named_by_text(answer, options)
        if is_named and len(reason.split()) > 2 and not named_by_text(reason, options):
            entry.labelled.remove(line)
            entry.labelled.append(replace(line, text=answer))
            entry.labelled.append(replace(line, text=reason, role="explanation"))
            others = (it for it in by_letter.values() if it not in answer)
            if NAMES_A_LETTER.search(reason) or any(it.lower() in reason.lower() for it in others):
                return f"Only “{answer}” is right. “{reason}” is read as the explanation."
    return ""


def _ticked(entry: _Entry) -> list[Line]:
    """Where every option is in bold, none is marked by that."""
    ticked = [it for it in entry.options if it.is_ticked]
    return ticked if len(ticked) < len(entry.options) else []


def _check_order(lines: Sequence[Line]) -> None:
    """Refuse cards that begin with their answers, as each would get that of the next."""
    sides = [it.role for it in lines if it.role in ("question", "answer")]
    if len(sides) > 2 and sides == ["answer", "question"] * (len(sides) // 2):
        raise QuestionsError(
            "Each answer seems to stand above its question. Begin the line that asks with"
            " “Question:”, and the line under it with “Answer:”."
        )


def _entries(lines: Sequence[Line]) -> Iterator[_Entry]:
    entry: _Entry | None = None
    for line in lines:
        if line.is_heading or not (entry and _add(entry, line)):
            if entry:
                yield entry
            is_set_apart = bool(line.number or line.role or line.follows_blank or not entry)
            entry = _Entry(line, is_set_apart)
    if entry:
        yield entry


def _add(entry: _Entry, line: Line) -> bool:
    """Add a line to an entry, unless it begins the next."""
    is_among_options = entry.options and not (line.follows_blank or entry.labelled or line.number)
    if line.role not in ("", "question"):
        entry.labelled.append(line)
    elif _is_next_option(entry, line.letter):
        if not entry.options:  # Above the options, "Reason: …" is a part of what is asked.
            entry.lines += [it for it in entry.labelled if it.role == "explanation"]
            entry.labelled = [it for it in entry.labelled if it.role != "explanation"]
        entry.options.append(line)
    elif is_among_options and line.written[0].isspace() and not line.letter:
        entry.options[-1] = replace(entry.options[-1], text=f"{entry.options[-1].text} {line.text}")
    elif is_among_options and not line.role:
        entry.stray_line = entry.stray_line or line.place
    elif _continues_text(entry, line):
        entry.lines.append(line)
    else:
        return False
    return True


def _continues_text(entry: _Entry, line: Line) -> bool:
    """A numbered question may have several paragraphs, and a numbered list of its own."""
    if entry.options or entry.labelled or line.role == entry.first.role == "question":
        return False
    is_numbered = entry.first.number is not None
    if line.number is not None:
        items = sum(it.number is not None for it in entry.lines)
        return is_numbered and line.number == items + 1
    return is_numbered or not line.follows_blank or line.written[0].isspace()


def _is_next_option(entry: _Entry, letter: str) -> bool:
    is_in_turn = letter > entry.options[-1].letter if entry.options else letter == "a"
    return is_in_turn and not entry.texts("answer")


def _options(lines: Sequence[Line]) -> dict[str, str]:
    """Options may share lines. If B has its own, only a wide gap parts them: "Susan B. Anthony"."""
    joined = " ".join(f"{it.letter}) {it.text}" for it in lines)
    if all(it.letter != "b" for it in lines) and (texts := lettered(joined)):
        return dict(zip(ascii_lowercase, texts, strict=False))
    found: list[tuple[str, str]] = []
    for line in lines:
        parts = [line.letter, *BETWEEN_COLUMNS.split(line.text)]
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
