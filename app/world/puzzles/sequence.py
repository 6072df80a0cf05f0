"""Pads that are pressed in order: colours, directions, notes, options or parts of the picture."""

from collections import abc
from dataclasses import dataclass, replace

from app.language import translatable
from app.world.puzzles.base import OpeningKeys, conflicting, malformed
from app.world.puzzles.keys import Texts
from app.world.puzzles.options import (
    Option,
    OptionsTable,
    check_distinct,
    find_text,
    pick,
    picked_answer,
    shuffled,
)
from app.world.puzzles.parts import PartTable, PuzzleWithParts, boxes_of_parts
from app.world.reading.keys import Choice, TableList

MAX_STEPS = 16

NOTES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
COLOURS = (
    *(translatable("red"), translatable("orange"), translatable("yellow")),
    *(translatable("green"), translatable("blue"), translatable("purple")),
    *(translatable("pink"), translatable("brown"), translatable("grey")),
    *(translatable("black"), translatable("white")),
)
DIRECTIONS = (translatable("up"), translatable("left"), translatable("right"), translatable("down"))
COMPASS = (translatable("north"), translatable("west"), translatable("east"), translatable("south"))

# Everything that each built-in pad can have, and what it has unless the author chooses.
PADS = {"colours": COLOURS, "directions": DIRECTIONS, "compass": COMPASS, "notes": NOTES}
USUAL_OPTIONS = PADS | {"colours": COLOURS[:6], "notes": tuple("CDEFGAB")}

MIDDLE_C_HZ = 261.63
PENTATONIC_SEMITONES = (0, 2, 4, 7, 9)  # any order of these sounds well


@dataclass(frozen=True)
class Sequence(PuzzleWithParts):
    kind = "sequence"

    pad: str  # a built-in pad, or "" for the author's own options
    options: tuple[Option, ...]
    pitches: tuple[int, ...]  # of each option, in hertz
    length: int


class SoundingPartTable(PartTable):
    note = Choice("Note", "What it sounds when pressed.", [note.lower() for note in NOTES])


class SequenceTable(OpeningKeys, OptionsTable):
    makes = Sequence
    label = "Sequence"
    meaning = "The player presses colours, directions, notes or parts of the picture in order."

    pad = Choice("Pad", "A ready-made set of things to press.", PADS)
    options = Texts("Options", "Your own things to press, or which of the pad's to show.", least=2)
    parts = TableList("Parts of the picture", "Pressed in place of a pad.", SoundingPartTable)
    answer = Texts(
        "Answer", "What to press, in order.", least=2, most=MAX_STEPS, required='["red", "blue"]'
    )

    def build(self, name: str) -> Sequence:
        if "parts" in self and self.pad:
            raise conflicting(self, "pad", "parts")
        boxes = boxes_of_parts(self, self.parts) if "parts" in self else {}
        options = self.options_of(list(boxes) or self._texts(name))
        self.check_pictures(() if self.pad or boxes else options)
        picked = pick(self, "answer", self.answer, options)
        return Sequence(
            name,
            self.question,
            picked_answer([*map(self._as_shown, picked)], map(self._as_shown, options)),
            tuple(boxes.values()),
            self.pad,
            options,
            self._pitches(options),
            len(picked),
        )

    def _as_shown(self, option: Option) -> Option:
        """Players see a pad's colours and directions in the world's language."""
        if self.pad in ("", "notes"):
            return option
        return replace(option, text=self.reading.translations.gettext(option.text))

    def _texts(self, name: str) -> abc.Sequence[str]:
        check_distinct(self, "options", self.options)
        if self.pad:
            known = PADS[self.pad]
            chosen = {find_text(self, "options", text, known) for text in self.options}
            return [text for text in known if text in chosen] or USUAL_OPTIONS[self.pad]
        if not self.options:
            advice = 'Add a line such as: pad = "colours". Or list your own `options` or `parts`.'
            raise malformed(
                self, "pad", "There is nothing to press.", in_file=advice, code="nothing-to-press"
            )
        return shuffled(self.options, name)

    def _pitches(self, options: abc.Sequence[Option]) -> tuple[int, ...]:
        notes = {part.text: part.note.upper() for part in self.parts}
        semitones = []
        for index, option in enumerate(options):
            note = option.text if self.pad == "notes" else notes.get(option.text)
            octave, step = divmod(index % 15, len(PENTATONIC_SEMITONES))
            semitones.append(
                NOTES.index(note) if note else 12 * octave + PENTATONIC_SEMITONES[step]
            )
        return tuple(round(MIDDLE_C_HZ * 2 ** (each / 12)) for each in semitones)
