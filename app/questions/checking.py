"""Have the world's loader check each question, so that any game made of them will load."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from app.authoring.wording import shortened
from app.language import LanguageError, load_translations
from app.questions.limits import MAX_TEXT_LENGTH
from app.questions.question import LeftOut, Question, QuestionsError
from app.world.problems import Problems
from app.world.prose import plain_text
from app.world.puzzles import PuzzleTable
from app.world.reading.folder import Folder
from app.world.reading.table import Reading

MAX_QUOTED_LENGTH = 120


def checked(entries: Sequence[Question | LeftOut], language: str) -> list[Question | LeftOut]:
    """Leave out each question that does not load, and offer only the kinds that do."""
    try:
        translations = load_translations(language)
    except LanguageError as error:
        raise QuestionsError(str(error)) from None
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for question in (each for each in entries if isinstance(each, Question)):
            for name, content in question.pictures.items():
                (folder / name).write_bytes(content)
        reading = Reading(Problems(folder), translations=translations)
        reading.folder = Folder(folder, "")
        found = [_checked(it, reading) if isinstance(it, Question) else it for it in entries]
    return [
        replace(it, text=shortened(it.text, MAX_QUOTED_LENGTH)) if isinstance(it, LeftOut) else it
        for it in found
    ]


def _checked(question: Question, reading: Reading) -> Question | LeftOut:
    if max(map(len, [question.text, question.explanation, *question.hints])) > MAX_TEXT_LENGTH:
        reason = f"It has a text of more than {MAX_TEXT_LENGTH:,} characters."
        return LeftOut(question.where, question.text, reason)
    mistakes = {kind: _first_mistake(question.with_kind(kind), reading) for kind in question.kinds}
    if mistake := mistakes[question.kind]:
        return LeftOut(question.where, plain_text(question.text), mistake)
    usable = {kind: keys for kind, keys in question.keys_by_kind.items() if not mistakes[kind]}
    return replace(question, keys_by_kind=usable)


def _first_mistake(question: Question, reading: Reading) -> str:
    keys = question.puzzle()
    reading.problems.found.clear()
    table = PuzzleTable.class_for(keys)(keys, ("puzzles", "question"), reading)
    table.puzzle("question")
    for problem in reading.problems.found:
        if problem.is_fatal:
            key = table.keys.get(str(problem.key_path[2:3] and problem.key_path[2]))
            about = f"{key.label}: " if key and key.name != "kind" else ""
            return f"{about}{problem.message} {problem.fill(problem.advice)}".strip()
    return ""
