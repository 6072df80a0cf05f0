"""One language's translations, and which of them are safe to show."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence

from app.world.model import World
from app.world.names import KeyPath, plain_name
from app.world.reading.schema import LanguageTable
from app.world.translating.texts import FILES, TEXTS, Kind, Text, TextKey, answers_in, key_of

MAX_QUOTED_LENGTH = 60
MIN_CODE_DIGITS = 3  # a shorter number may well be written in words
LEFT_OVER = "left-over-translation"
GROUPING = re.compile(r"(?<=\d)[\s.,'’٬](?=\d)")


class Wordings:
    """Each translation that is held back is reported, and its original is shown in its place."""

    def __init__(self, table: LanguageTable, texts: Sequence[Text]) -> None:
        self._table, self._texts = table, texts
        sections: dict[KeyPath, Mapping[str, str]] = {TEXTS: table.texts, FILES: table.files}
        sections |= {("puzzles", name): each for name, each in table.puzzles.items()}
        self._used: dict[TextKey, str] = {
            key_of(section, original): wording
            for section, wordings in sections.items()
            for original, wording in wordings.items()
            if wording
        }
        self._as_written = {key_of(at, it): it for at, each in sections.items() for it in each}
        self._options = {(it.section, plain_name(it.original)): it.key for it in reversed(texts)}
        self._keys = {text.key for text in texts}

    def of(self, text: Text) -> str:
        """Return a text's translation, or else the text."""
        key = text.key
        if text.kind == Kind.MENTION and key not in self._keys:
            key = self._options.get((text.section, plain_name(text.original)), key)
        return self._used.get(key, text.original)

    def untranslated(self) -> list[Text]:
        return [it for it in self._texts if not (it.is_optional or it.key in self._used)]

    @property
    def used(self) -> Mapping[TextKey, str]:
        return self._used

    def check(self, world: World) -> None:
        """Hold back whatever could leave a player unable to answer, before anything is built."""
        for key in [key for key in self._used if key not in self._keys]:
            message = "Nothing says {text} any more, so its translation is not shown."
            advice = "Give it to the text as that now reads, or remove it."
            if key[0] == FILES:
                message = "Nothing uses {text} any more, so its translation is not used."
                advice = "Give it to the file that took its place, or remove it."
            self.hold_back([key], message, advice, code=LEFT_OVER)
        has_begun, codes = bool(self._used), _numeric_codes(world)
        for text in self._texts:
            if text.key in self._used and text.section != FILES:
                self._check_wording(text, codes)
        for text in self.untranslated():
            if text.is_answer and has_begun:
                self._report_answer(text)
        for text in self._texts:
            if text.is_answer and text.key in self._used:
                self._check_clues(text)

    def hold_back(self, keys: Iterable[TextKey], message: str, advice: str, **details: str) -> bool:
        """Stop using some translations, and tell whether any was in use."""
        held = [key for key in keys if self._used.pop(key, None)]
        if held:
            self.warn(held[0], message, advice, **details)
        return bool(held)

    def keys_in(self, section: KeyPath) -> list[TextKey]:
        return [key for key in self._used if key[0] == section]

    def keys_at(self, key_path: KeyPath) -> list[TextKey]:
        return [text.key for text in self._texts if text.key_path == key_path]

    def warn(self, key: TextKey, message: str, advice: str, **details: str) -> None:
        """The argument `original` lets the editor show the problem beside its text."""
        section, original = key
        is_long = len(original) > MAX_QUOTED_LENGTH
        text = f"{original[:MAX_QUOTED_LENGTH]}…" if is_long else original
        arguments: dict[str, object] = {"text": text, "original": original, **details}
        key_path = (*self._table.key_path, *section)
        entry = self._as_written.get(key, "")
        self._table.reading.problems.warn(key_path, message, advice, entry=entry, **arguments)

    def _check_wording(self, text: Text, codes: Collection[str]) -> None:
        wording = self._used[text.key]
        if differing := text.placeholders_in(text.original) ^ text.placeholders_in(wording):
            message = "The translation of {text} is not shown: only one of the two has {part}."
            self.hold_back([text.key], message, "Copy it as it is.", part=min(differing))
        elif not text.is_answer and (
            lost := [
                number
                for number in re.findall(r"\d+", _digits(text.original))
                if number in codes and number not in _digits(wording)
            ]
        ):
            message = "The translation of {text} is not shown: it lacks {part}, which is an answer."
            self.hold_back([text.key], message, "Write that number in digits.", part=lost[0])

    def _report_answer(self, text: Text) -> None:
        """A question that was translated without its answer would refuse every right reply."""
        message = "The answer {text} has no translation, so players must know the original."
        if text.section != TEXTS:
            message = "The answer {text} has no translation, so its puzzle is not translated."
            for key in self.keys_in(text.section):
                del self._used[key]
        self.warn(text.key, message, "Translate it, or say that it stays the same.")

    def _check_clues(self, answer: Text) -> None:
        """Warn if a player can read an answer somewhere in the original, and here nowhere."""
        originals, translated = answers_in(answer.original), answers_in(self._used[answer.key])
        accepted = translated + (originals if answer.kind == Kind.ANSWERS else [])
        spelt = re.compile(rf"\b(?:{'|'.join(map(re.escape, originals))})\b", re.IGNORECASE)
        words = (it for it in self._texts if it.kind in (Kind.LINE, Kind.PROSE, Kind.GAPS))
        clues = [plain_name(self.of(it)) for it in words if spelt.search(it.original)]
        if clues and not any(plain_name(each) in clue for each in accepted for clue in clues):
            message = "The original’s texts give the answer {text}, and the translation’s do not."
            self.warn(answer.key, message, "Use the same word in the clue and in the answer.")


def _numeric_codes(world: World) -> set[str]:
    answers = (each.answer for puzzle in world.puzzles.values() for each in puzzle.pool)
    typed = (it for each in answers for it in each.questions or [each] if not it.option_texts)
    numbers = (it for each in typed for it in re.findall(r"\d+", _digits(each.example)))
    return {number for number in numbers if len(number) >= MIN_CODE_DIGITS}


def _digits(text: str) -> str:
    """Write the numbers of a text in Western digits, with nothing between their groups."""
    return re.sub(r"\d", lambda it: str(unicodedata.decimal(it[0])), GROUPING.sub("", text))
