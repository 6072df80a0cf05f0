"""A puzzle that is answered by a number, perhaps within a tolerance and with a unit."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import isfinite

from app.world.alphabets import thousands_mark
from app.world.answers import Accepted, AcceptedNumber, Answer, ExpectedMistake, Verdict
from app.world.model import Puzzle
from app.world.numbers import MAX_LENGTH, Measurement, read_measurement, with_unit, write_number
from app.world.problems import MistakeError
from app.world.puzzles.base import PuzzleTable, malformed
from app.world.reading.keys import Boolean, Line
from app.world.reading.table import Table
from app.world.units import spellings, unit_forms, with_superscripts


@dataclass(frozen=True)
class Number(Puzzle):
    kind = "number"

    unit: str  # shown beside the field. One that the player must give is not
    placeholder: str

    @property
    def is_one_field(self) -> bool:
        return True


class NumberText(Line):
    """A number of TOML's, or a text that is to be read as one in the world's language."""

    def parse(self, table: Table, value: object) -> str:
        if isinstance(value, float) and isfinite(value):
            # repr gives the digits that the author wrote, and not the nearest binary fraction.
            return write_number(Fraction(repr(value)), table.reading.translations.tag)
        if type(value) is not int and not isinstance(value, str):
            raise MistakeError("This must be a number.", in_file=f"For example: {self.name} = 0.5")
        return super().parse(table, value)


class NumberKeys(Table):
    answer = NumberText("Answer", "A number, such as 9.8, 1/4 or 3e8.", required='"9.8"')
    tolerance = NumberText("Tolerance", "How far off an answer may be, such as 0.05 or 2%.")
    unit = Line("Unit", "Such as m/s². Put a bar between spellings: km/h | kph.")
    unit_required = Boolean("The unit must be typed", "Otherwise it is shown beside the field.")
    placeholder = Line("Text in the empty field", "Such as: to one decimal place.")

    @property
    def shown_unit(self) -> str:
        return "" if self.unit_required else next(iter(self._units()), "")

    def number_answer(self) -> Answer:
        number, units = self._measurement("answer", self.answer), self._units()
        if self.unit_required and not units:
            advice = "Give the unit, or do not require one."
            raise malformed(self, "unit_required", "There is no unit to require.", advice)
        accepted = self._accepted(number.value, units, self.unit_required)
        example = with_unit(number.answer, "".join(units[:1]), self.reading.translations.tag)
        if not accepted.matches(example):
            advice = "Write it as a player would type it, such as m/s^2."
            raise malformed(self, "unit", "A player could not type this unit.", advice)
        description = f"{example} (± {self._tolerance()})" if self._tolerance() else example
        return Answer(((accepted,),), example, description, mistakes=self._slips(accepted))

    def wrong_number(self, text: str) -> AcceptedNumber | None:
        """Return what matches a wrong answer that the author expects, within the tolerance."""
        number = read_measurement(text, self.reading.translations.tag, any_unit=True)
        if not number:
            return None
        if number.unit and _forms_of(self._units()).isdisjoint(unit_forms(number.unit)):
            return self._accepted(number.value, [number.unit], needs_unit=True)
        return self._accepted(number.value, self._units(), needs_unit=False)

    def _accepted(self, value: Fraction, units: list[str], needs_unit: bool) -> AcceptedNumber:
        margin, thousands = self._margin(value), thousands_mark(self.reading.translations.tag)
        low, high = value - margin, value + margin
        # Beside a field that shows °C, "degrees" can mean nothing else.
        degrees = ["°" for it in units if it in ("°C", "°F") and not needs_unit]
        return AcceptedNumber(low, high, _forms_of([*units, *degrees]), needs_unit, thousands)

    def _slips(self, accepted: AcceptedNumber) -> tuple[ExpectedMistake, ...]:
        """Return what is said to a guess that is wrong in some other way than its value."""
        _ = self.reading.translations.gettext
        replies = {
            Verdict.NOT_A_NUMBER: _("That is not a number. Type one such as 12, 0.5 or 1/4.")
        }
        if accepted.units:
            replies[Verdict.WRONG_UNIT] = _("That is not the unit that is asked for.")
        else:
            replies[Verdict.WRONG_UNIT] = _("Type the number alone, with no unit.")
        if accepted.needs_unit:
            replies[Verdict.NO_UNIT] = _("Type the unit too.")
        # To choose the wrong unit is a real mistake, and so costs a try.
        costly = Verdict.WRONG_UNIT if accepted.units else None
        return tuple(
            ExpectedMistake((replace(accepted, verdict=verdict),), reply, is_slip=verdict != costly)
            for verdict, reply in replies.items()
        )

    def _tolerance(self) -> str:
        written = self.tolerance.removeprefix("±").strip()
        return written or self._measurement("answer", self.answer).tolerance

    def _units(self) -> list[str]:
        written = self._measurement("answer", self.answer).unit
        units = [with_superscripts(it.strip()) for it in self.unit.split("|") if it.strip()]
        if written and units and _forms_of(units).isdisjoint(unit_forms(written)):
            advice = "Give the number alone."
            raise malformed(self, "answer", "The answer has another unit than the puzzle.", advice)
        return units or [written] * bool(written)

    def _measurement(self, key: str, written: str) -> Measurement:
        found = read_measurement(written, self.reading.translations.tag, any_unit=True)
        if not found:
            advice = f"Write one such as 12, 0.25, 1/4 or 3e8, in up to {MAX_LENGTH} characters."
            raise malformed(self, key, "{text} is not a number.", advice, text=written[:MAX_LENGTH])
        return found

    def _margin(self, value: Fraction) -> Fraction:
        margin = self._measurement("tolerance", self._tolerance() or "0")
        if margin.value < 0 or margin.unit not in ("", "%", *self._units()):
            advice = "Give a number that is not negative, such as 0.05, or a percentage such as 2%."
            raise malformed(self, "tolerance", "This cannot be a tolerance.", advice)
        return abs(value) * margin.value / 100 if margin.unit == "%" else margin.value


def _forms_of(units: list[str]) -> frozenset[str]:
    return frozenset(form for unit in units for it in spellings(unit) for form in unit_forms(it))


class NumberTable(NumberKeys, PuzzleTable):
    makes = Number
    label = "Number"
    meaning = "The player types a number, which may have a tolerance and a unit."

    def build(self, name: str) -> Number:
        return Number(name, self.question, self.number_answer(), self.shown_unit, self.placeholder)

    def accepted_as(self, text: str, answer: Answer) -> tuple[Accepted | AcceptedNumber, ...]:
        number = self.wrong_number(text)
        return (number,) if number else super().accepted_as(text, answer)
