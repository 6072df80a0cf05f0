"""A row of dials, each turned to a digit, a letter or a symbol."""

import string
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from app.world.answers import typed_answer
from app.world.model import Box, Puzzle
from app.world.normal_form import Rule, Spelling, normalise
from app.world.puzzles.base import OpeningKeys, conflicting, malformed
from app.world.puzzles.draw_keys import RandomCodeKeys
from app.world.puzzles.keys import Characters, Rectangles
from app.world.puzzles.options import Option, OptionsTable, check_distinct, pick, picked_answer
from app.world.reading.keys import Choice
from app.world.reading.shape_keys import Rectangle

MAX_DIALS = 10
MAX_FACES = 60
GAP_BETWEEN_DIALS = 0.12  # as a share of one dial's width
USUAL_FACES = (string.digits, string.ascii_uppercase, string.ascii_uppercase + string.digits)


@dataclass(frozen=True)
class Dials(Puzzle):
    kind = "dials"

    faces: tuple[Option, ...]  # of every dial, which starts at the first
    boxes: tuple[Box, ...]  # one for each dial: on the picture, or else on a plate of its own
    has_area: bool
    can_be_typed: bool  # each face is a digit or a letter, which is also its token
    finish: str

    @property
    def in_picture(self) -> bool:
        return self.has_area

    @property
    def is_one_field(self) -> bool:
        return self.can_be_typed

    @property
    def is_number(self) -> bool:
        return all(face.text.isdecimal() for face in self.faces)

    def positions(self, entered: Sequence[str]) -> list[int]:
        """Return the index of the face that each dial shows, given the fields of a try."""
        tokens = [face.token for face in self.faces]
        if self.can_be_typed:
            tokens = [_plain(token) for token in tokens]
            entered = [_plain(char) for char in "".join(entered) if char.isalnum()]
        # Showing part of a try that does not fit could show the answer, which was just refused.
        fits = len(entered) <= len(self.boxes) and set(entered) <= set(tokens)
        shown = [tokens.index(token) for token in entered] if fits else []
        return (shown + [0] * len(self.boxes))[: len(self.boxes)]


class DialsTable(OpeningKeys, RandomCodeKeys, OptionsTable):
    makes = Dials
    label = "Dials"
    meaning = "The player turns dials of digits, letters or symbols."

    answer = Characters("Answer", "What each dial must show.", most=MAX_DIALS, required='"587"')
    faces = Characters(
        "Faces", "What is on each dial. Without this, 0 to 9 or A to Z.", least=2, most=MAX_FACES
    )
    area = Rectangle("Area", "Where the row is in the picture. Without one, it is beside it.")
    areas = Rectangles("Area of each dial", "For dials that are not in an even row.")
    finish = Choice(
        "Finish", "What they are made of.", ("brass", "steel", "ivory"), default="brass"
    )

    def build(self, name: str) -> Dials:
        check_distinct(self, "faces", self.faces)
        faces = self.options_of(self.faces or self._usual_faces())
        self.check_pictures(faces)
        can_be_typed = _can_be_typed(faces)
        if can_be_typed:
            faces = tuple(replace(face, token=face.text) for face in faces)
        picked = pick(self, "answer", self.answer, faces)
        if set(picked) == {faces[0]}:
            advice = "Choose another answer, or put another face first in {key}."
            raise malformed(self, "answer", "The dials start at this answer.", advice, key="faces")
        answer = picked_answer(picked, faces)
        if can_be_typed:
            # A face with an accent is another face, so accents count.
            code = "".join(face.text for face in picked)
            answer = typed_answer([code], Spelling.ACCENTED, self.reading.translations.tag)
        has_area = "area" in self or "areas" in self
        boxes = self._boxes()
        return Dials(name, self.question, answer, faces, boxes, has_area, can_be_typed, self.finish)

    def _usual_faces(self) -> list[str]:
        for faces in USUAL_FACES:
            if {text.upper() for text in self.answer} <= set(faces):
                return list(faces)
        advice = 'List what is on each dial, such as: faces = ["☀", "☾", "★"]'
        raise malformed(self, "answer", "This is not made of 0 to 9 and A to Z.", in_file=advice)

    def _boxes(self) -> tuple[Box, ...]:
        count = len(self.answer)
        if "areas" not in self:
            return _divide(self.area, count)
        if "area" in self:
            raise conflicting(self, "areas", "area")
        if len(self.areas) != count:
            message = f"The answer needs {count} areas, and this has {len(self.areas)}."
            raise malformed(self, "areas", message, "Give one for each dial.")
        return self.areas


@lru_cache(maxsize=1024)  # Most dials have the same faces.
def _plain(text: str) -> str:
    return normalise(text, Rule(Spelling.ACCENTED))


def _can_be_typed(faces: Sequence[Option]) -> bool:
    are_characters = all(len(it.text) == 1 and it.text.isalnum() and not it.picture for it in faces)
    return are_characters and len({_plain(face.text) for face in faces}) == len(faces)


def _divide(row: Box, count: int) -> tuple[Box, ...]:
    left, top, right, bottom = row
    width = (right - left) / (count + (count - 1) * GAP_BETWEEN_DIALS)
    lefts = (left + index * width * (1 + GAP_BETWEEN_DIALS) for index in range(count))
    return tuple((round(each, 2), top, round(each + width, 2), bottom) for each in lefts)
