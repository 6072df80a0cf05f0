"""Read the lists that people type: a question, then "Answer: …". The Aiken format is one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase

from app.language.locales import locale_of
from app.questions.formats.answer_key import answers_in, split_key
from app.questions.formats.dates import date_spellings
from app.questions.formats.entries import Entry, entries_of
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


class Worksheet:
    def __init__(self, text: str, language: str) -> None:
        self._language = language
        self._is_moodles = bool(MOODLES_ANSWER.search(text))
        self._lines, self._key = split_key(lines_of(text))
        self._entries = list(entries_of(self._lines))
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
        self._entries[:1] = [Entry(it, True, entry.lines[1:]) for it in entry.lines[:1]]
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

    def _answers(self, entry: Entry, all_typed: set[str]) -> Answers:
        given = [it for it in entry.texts("answer") if not LEFT_BLANK.fullmatch(it)]
        if entry.first.is_heading:
            raise UnusableError("It is a heading. Add any instruction in it to the questions.")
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

    def _choice(self, entry: Entry, written: str) -> tuple[list[str], list[str]]:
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


def _part_reason_from_answer(entry: Entry) -> str:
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


def _ticked(entry: Entry) -> list[Line]:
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
