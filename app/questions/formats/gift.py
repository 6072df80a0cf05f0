"""Read Moodle's GIFT format: a paragraph for each question, with its answers in braces."""

import re
from collections.abc import Iterator

from app.questions.formats import graded
from app.questions.formats.graded import Graded, Marking
from app.questions.formats.kinds import SHOWN_BLANK, gaps_keys, pairs_kinds
from app.questions.formats.markup import Converter
from app.questions.question import LeftOut, Question, UnusableError

# An escaped control character hides as a private one until its text has been cut out.
CONTROLS = "~=#{}:\\>"
HIDDEN = "".join(chr(0xE010 + index) for index in range(len(CONTROLS)))
HIDE, SHOW = str.maketrans(CONTROLS, HIDDEN), str.maketrans(HIDDEN, CONTROLS)
ESCAPE = re.compile(r"\\([~=#{}:\\n])")
# Authors often leave the braces of a formula unescaped, and there \nu is no line end.
FORMULA = re.compile(r"\\\\?\((?:[^\\\n]|\\[^(\n]){1,500}?\\\)|\$\$[^$\n]{1,500}\$\$")
ESCAPE_IN_FORMULA = re.compile(r"\\([~=#{}:\\])")

BRACES = re.compile(r"\{([^{}]*)\}")
START_OF_ANSWERS = re.compile(r"\{\s*(?:[=~#]|>\s*\d|(?:T|F|TRUE|FALSE)\s*[#}])", re.IGNORECASE)
NAME = re.compile(r"\s*::(.*?)::", re.DOTALL)
FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
ANSWER = re.compile(r"([=~])\s*(?:%(-?\d+(?:\.\d+)?)%)?([^=~]*)")


def is_gift(text: str) -> bool:
    return bool(START_OF_ANSWERS.search(text) or re.search(r"(?m)^(?:::|\$CATEGORY:)", text))


def read(text: str, language: str) -> Iterator[Question | LeftOut]:
    for number, source in _paragraphs(text):
        reader = _Reader(source, language)
        try:
            yield reader.question(f"Line {number}")
        except UnusableError as error:
            yield LeftOut(f"Line {number}", reader.summary(), str(error))


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Yield each question with its first line's number, even if blank lines are amiss."""
    lines: list[str] = []
    start, depth, is_closed, follows_blank = 0, 0, False, False
    for number, written in enumerate(text.split("\n"), start=1):
        line = _hidden(written.strip())
        if line.startswith(("//", "$CATEGORY:")):
            continue
        if not line:
            follows_blank = True
            continue
        goes_on = line[0] in ("=~#}" if depth > 0 else "{")
        is_next = is_closed and (line.startswith("::") or line.endswith(("{", "}")))
        if lines and ((follows_blank and (is_closed or not goes_on)) or is_next):
            yield start, "\n".join(lines)
            lines, depth = [], 0
        start = start if lines else number
        lines.append(line)
        depth += line.count("{") - line.count("}")
        is_closed, follows_blank = depth == 0 and line.endswith("}"), False
    if lines:
        yield start, "\n".join(lines)


def _hidden(line: str) -> str:
    line = FORMULA.sub(lambda found: ESCAPE_IN_FORMULA.sub(r"\1", found[0]).translate(HIDE), line)
    return ESCAPE.sub(lambda found: "\n" if found[1] == "n" else found[1].translate(HIDE), line)


class _Reader:
    """Reads one question."""

    def __init__(self, source: str, language: str) -> None:
        name = NAME.match(source)
        source = source[name.end() :] if name else source
        named = FORMAT.match(source)
        self.format = named[1] if named else "moodle"
        self.source = source[named.end() :] if named else source
        self.name = name[1].translate(SHOW) if name else ""
        self.language, self.converter = language, Converter()

    def summary(self) -> str:
        text = re.sub(r"<[^<>]*>", " ", self.source.partition("{")[0]).translate(SHOW)
        return text.strip() or self.name

    def question(self, where: str) -> Question:
        pieces = BRACES.split(self.source)
        around, groups = pieces[::2], [each.strip() for each in pieces[1::2]]
        if re.search("[{}]", "".join(around)):
            raise UnusableError(r"A brace has no partner. To show one, write \{ or \}.")
        if not groups:
            raise UnusableError(f"{graded.DESCRIPTION} Its answers belong in {{braces}}.")
        groups[-1], _, general = groups[-1].partition("####")
        is_at_the_end = not re.sub(r"</\w+>|[\W_]", "", around[-1]) and len(groups) == 1
        is_asked = not around[-1].strip() or around[0].rstrip().endswith(("?", ".", "!"))
        source = around[0] if is_at_the_end and is_asked else SHOWN_BLANK.join(around)
        source = source.translate(SHOW).strip() or self.name
        text = self.converter.question(source, self.format)
        plain, pictures = self.converter.plain(source, self.format)
        if len(groups) > 1:
            marking = self._gaps(around, groups)
        else:
            marking = self._marking(groups[0].strip(), "" if pictures else plain)
        explanation = graded.joined([*marking.praise, self._prose(general)])
        kinds, hints = marking.kinds, (marking.fallback,) if marking.fallback else ()
        kind, pictures_by_name = next(iter(kinds)), self.converter.pictures
        return Question(
            where, text, kind, kinds, hints, explanation, pictures_by_name, marking.doubt
        )

    def _marking(self, answers: str, text: str) -> Marking:
        first, if_wrong, if_right, *_ = [*answers.split("#"), "", ""]
        if not answers:
            raise UnusableError(graded.ESSAY)
        if answers.startswith("#"):
            return graded.numerical(self._numbers(answers[1:]), self.language)
        if answers.startswith(">"):
            steps = [self._option(line) for line in answers.split("\n")[1:] if line.strip()]
            return Marking({"order": {"answer": steps}})
        if first.strip().upper() in ("T", "TRUE", "F", "FALSE"):
            feedback = self._prose(if_wrong), self._prose(if_right)
            return graded.true_or_false(first.upper().startswith("T"), *feedback, self.language)
        if "~" in answers:
            found, pictures = self._graded(answers), self.converter.option_pictures
            return graded.choice(found, self.language, text, pictures, several="=" not in answers)
        if "->" in answers and "=" in answers:
            return self._match(answers)
        return graded.short_answer(self._graded(answers), self.language, text, exact=False)

    def _graded(self, answers: str) -> list[Graded]:
        return [
            Graded(self._option(text), percent, self._prose(feedback))
            for text, percent, feedback in _answers_in(answers)
        ]

    def _numbers(self, answers: str) -> list[Graded]:
        found = []
        for text, percent, feedback in _answers_in(answers):
            number, _, tolerance = text.strip().partition(":")
            if ".." in number:
                low, high = map(graded.number_in, number.split("..", maxsplit=1))
                number, tolerance = str((low + high) / 2), str(abs(high - low) / 2)
            found.append(Graded(number or "*", percent, self._prose(feedback), tolerance))
        return found

    def _match(self, answers: str) -> Marking:
        pairs = [each.split("->", maxsplit=1) for each in answers.split("=") if each.strip()]
        if any(len(pair) < 2 for pair in pairs):
            raise UnusableError("Each of its pairs needs an arrow: =France -> Paris")
        texts = [[self._option(side) for side in pair] for pair in pairs]
        kinds = pairs_kinds([it for it in texts if it[0]], [it[1] for it in texts if not it[0]])
        pictures = {"pictures": self.converter.option_pictures}
        return Marking({kind: {**keys, **pictures} for kind, keys in kinds.items()})

    def _gaps(self, around: list[str], groups: list[str]) -> Marking:
        if not all(group.startswith(("=", "~")) for group in groups):
            raise UnusableError(r"It has several pairs of braces. To show one, write \{ or \}.")
        texts, pictures = self.converter.plain("\0".join(around).translate(SHOW), self.format)
        gaps = [self._graded(group) for group in groups]
        right = graded.right_words(gaps)
        wrong = [it.text for gap in gaps for it in gap if it.percent <= 0]
        keys = gaps_keys(texts.split("\0"), right, wrong or None)
        return Marking({"gaps": keys | {"question": "\n".join(pictures)}})

    def _own_format(self, source: str) -> tuple[str, str]:
        named = FORMAT.match(source)
        text = (source[named.end() :] if named else source).translate(SHOW)
        return re.sub(r"\n\s*", " ", text.strip()), named[1] if named else self.format

    def _option(self, source: str) -> str:
        return self.converter.option(*self._own_format(source))

    def _prose(self, source: str) -> str:
        return self.converter.prose(*self._own_format(source))


def _answers_in(answers: str) -> Iterator[tuple[str, float, str]]:
    """Yield each answer's text, percentage and feedback. A lone answer needs no equals sign."""
    marked = answers if answers.lstrip().startswith(("=", "~")) else f"={answers}"
    for sign, weight, rest in ANSWER.findall(marked):
        text, _, feedback = rest.partition("#")
        yield text, float(weight) if weight else 100 * (sign == "="), feedback
