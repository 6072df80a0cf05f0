"""Group a worksheet's lines into entries: a question with its options, answer and hints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from app.questions.formats.lines import Line


@dataclass
class Entry:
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


def entries_of(lines: Sequence[Line]) -> Iterator[Entry]:
    entry: Entry | None = None
    for line in lines:
        if line.is_heading or not (entry and _add(entry, line)):
            if entry:
                yield entry
            is_set_apart = bool(line.number or line.role or line.follows_blank or not entry)
            entry = Entry(line, is_set_apart)
    if entry:
        yield entry


def _add(entry: Entry, line: Line) -> bool:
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


def _continues_text(entry: Entry, line: Line) -> bool:
    """A numbered question may have several paragraphs, and a numbered list of its own."""
    if entry.options or entry.labelled or line.role == entry.first.role == "question":
        return False
    is_numbered = entry.first.number is not None
    if line.number is not None:
        items = sum(it.number is not None for it in entry.lines)
        return is_numbered and line.number == items + 1
    return is_numbered or not line.follows_blank or line.written[0].isspace()


def _is_next_option(entry: Entry, letter: str) -> bool:
    is_in_turn = letter > entry.options[-1].letter if entry.options else letter == "a"
    return is_in_turn and not entry.texts("answer")
