"""Read the XML that Moodle's question bank exports."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from app.questions.formats import cloze, graded
from app.questions.formats.graded import Graded, Marking
from app.questions.formats.kinds import SHOWN_BLANK, gaps_keys, pairs_kinds
from app.questions.formats.labelling import labels_keys
from app.questions.formats.markup import Converter
from app.questions.limits import MAX_XML_TAGS
from app.questions.question import Keys, LeftOut, Question, QuestionsError, UnusableError

NUMBERED_GAP = re.compile(r"\[\[(\d{1,3})\]\]")
REASONS = {
    "essay": graded.ESSAY,
    "description": graded.DESCRIPTION,
    **dict.fromkeys(
        ("calculated", "calculatedsimple", "calculatedmulti"),
        "Its numbers are calculated. Add it in the editor, as a puzzle with numbers to draw.",
    ),
}
# Moodle fills these in for every question, and the game has words of its own for them.
STOCK_FEEDBACK = ("Your answer is correct.", "Your answer is incorrect.")


def read(text: str, language: str) -> Iterator[Question | LeftOut]:
    questions = (it for it in _parsed(text).findall("question") if it.get("type") != "category")
    for number, element in enumerate(questions, start=1):
        try:
            yield _Reader(element, language).question(f"Question {number}")
        except UnusableError as error:
            words = re.sub(r"<[^<>]*>", " ", element.findtext("questiontext/text", "")).strip()
            name = element.findtext("name/text", "")
            yield LeftOut(f"Question {number}", words or name, str(error))


def _parsed(text: str) -> Element:
    if text.count("<") > MAX_XML_TAGS:
        raise QuestionsError(f"The file has more than {MAX_XML_TAGS:,} tags. Export one category.")
    try:
        root = fromstring(text.lstrip())
    except ParseError as error:
        raise QuestionsError(
            f"The XML is damaged or cut short at line {error.position[0]}. Export it again."
        ) from None
    except DefusedXmlException:
        raise QuestionsError("The XML defines entities, which Moodle’s never does.") from None
    if root.tag != "quiz":
        raise QuestionsError("This is not Moodle XML. In Moodle, export as “Moodle XML format”.")
    return root


def _source(element: Element | None, default: str = "moodle") -> tuple[str, str]:
    """Return an element's text, and the format that it is in."""
    if element is None:
        return "", default
    return element.findtext("text", ""), element.get("format", default)


class _Reader:
    """Reads one question."""

    def __init__(self, element: Element, language: str) -> None:
        self.element, self.language = element, language
        self.type = element.get("type", "")
        files = {file.get("name", ""): file.text or "" for file in element.iter("file")}
        self.converter = Converter(files)

    def question(self, where: str) -> Question:
        if self.type in REASONS:
            raise UnusableError(REASONS[self.type])
        source, text_format = _source(self.element.find("questiontext"))
        shown = cloze.with_blanks(NUMBERED_GAP.sub(SHOWN_BLANK, source))
        text = self.converter.question(shown, text_format)
        marking = self._marking(*self.converter.plain(source, text_format))
        told = [self._prose(it) for it in self.element.findall("correctfeedback")]
        told += [*marking.praise, self._prose(self.element.find("generalfeedback"))]
        hints = [marking.fallback, *map(self._prose, self.element.findall("hint"))]
        hints = hints if any(hints) else [self._prose(self.element.find("incorrectfeedback"))]
        return Question(
            where,
            text,
            next(iter(marking.kinds)),
            marking.kinds,
            tuple(dict.fromkeys(filter(None, hints))),
            graded.joined(told),
            self.converter.pictures,
            marking.doubt,
        )

    def _marking(self, plain: str, pictures: list[str]) -> Marking:
        marking = self._marking_by_type(plain)
        # A text with gaps is plain, so its pictures stand above it.
        if "gaps" in marking.kinds:
            marking.kinds["gaps"] = {**marking.kinds["gaps"], "question": "\n".join(pictures)}
        return marking

    def _marking_by_type(self, plain: str) -> Marking:
        language, pictures = self.language, self.converter.option_pictures
        match self.type:
            case "multichoice" | "multichoiceset" | "oumultiresponse":
                several = self.type != "multichoice" or not self._is_on("single")
                details = {"several": several, "shuffle": self._is_on("shuffleanswers")}
                return graded.choice(self._graded(), language, plain, pictures, **details)
            case "truefalse":
                return self._true_or_false()
            case "shortanswer":
                exact = self._is_on("usecase", default="0")
                return graded.short_answer(self._graded("plain"), language, plain, exact=exact)
            case "numerical":
                return self._number()
            case "matching" | "match" | "ddmatch":
                return Marking({it: {**keys, "pictures": pictures} for it, keys in self._pairs()})
            case "ordering":
                steps = sorted(self._graded(), key=lambda each: each.percent)
                order = {"answer": [each.text for each in steps], "pictures": pictures}
                return Marking({"order": order})
            case "gapselect" | "ddwtos":
                return Marking({"gaps": self._numbered_gaps(plain)})
            case "cloze" | "multianswer":
                return cloze.marking(plain, language)
            case "ddimageortext" | "ddmarker":
                return Marking({"labels": labels_keys(self.element, self.converter)})
        raise UnusableError(f"No puzzle is like Moodle’s type “{self.type[:40]}”.")

    def _true_or_false(self) -> Marking:
        answers = sorted(self._graded(), key=lambda each: each.percent)
        if len(answers) != 2 or answers[1].text.lower() not in ("true", "false"):
            return graded.choice(answers, self.language, "", {}, several=False)
        wrong, right = answers
        is_true = right.text.lower() == "true"
        return graded.true_or_false(is_true, wrong.feedback, right.feedback, self.language)

    def _number(self) -> Marking:
        units = [
            unit.findtext("unit_name", "").strip()
            for unit in self.element.iterfind("units/unit")
            if graded.number_in(unit.findtext("multiplier", "1")) == 1
        ]
        marking = graded.numerical(self._graded("plain"), self.language, " | ".join(units))
        if units and "number" in marking.kinds and self._is_on("unitgradingtype", default="0"):
            marking.kinds["number"] = {**marking.kinds["number"], "unit_required": True}
        return marking

    def _pairs(self) -> list[tuple[str, Keys]]:
        pairs = [
            (self._option(each), self._option(each.find("answer")))
            for each in self.element.findall("subquestion")
        ]
        extra = [second for first, second in pairs if second and not first]
        return list(pairs_kinds([pair for pair in pairs if pair[0]], extra).items())

    def _numbered_gaps(self, plain: str) -> Keys:
        choices = [*self.element.findall("selectoption"), *self.element.findall("dragbox")]
        words = {str(number): self._option(each) for number, each in enumerate(choices, start=1)}
        pieces = NUMBERED_GAP.split(plain)
        if missing := [number for number in pieces[1::2] if number not in words]:
            raise UnusableError(f"It has no word for the gap [[{missing[0]}]].")
        return gaps_keys(pieces[::2], [[words[it]] for it in pieces[1::2]], list(words.values()))

    def _graded(self, text_format: str = "") -> list[Graded]:
        answers = []
        for answer in self.element.findall("answer"):
            source, own_format = _source(answer)
            text = self.converter.option(source, text_format or own_format)
            percent = float(graded.number_in(answer.get("fraction", "0")))
            feedback = self._prose(answer.find("feedback"))
            answers.append(
                Graded(text, percent, feedback, answer.findtext("tolerance", "").strip())
            )
        return answers

    def _option(self, element: Element | None) -> str:
        return self.converter.option(*_source(element))

    def _prose(self, element: Element | None) -> str:
        text = self.converter.prose(*_source(element))
        return "" if text in STOCK_FEEDBACK else text

    def _is_on(self, name: str, default: str = "1") -> bool:
        return self.element.findtext(name, default).strip().lower() not in ("0", "false", "")
