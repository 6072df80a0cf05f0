"""Parse a world file's text, or say in an author's terms why it does not parse."""

import re
import tomllib
from pathlib import Path

from app.world.lines import statements
from app.world.names import plain_name
from app.world.problems import Problems

MAX_FILE_BYTES = 8 * 2**20
MAX_QUOTED_LENGTH = 100
LINE_END = re.compile(r"\r\n|\r|\n")

HEADER = re.compile(r"\A[ \t]*\[.*")

# The first pattern that is found in the faulty line, or in the parser's message, gives the advice.
SYNTAX_ADVICE = {
    r"^\{\\rtf": "The file was saved as rich text. Save it again as plain text.",
    "[\u00a0\u3000\ufeff\u200b\0]": "Retype the line: it holds an invisible character.",
    r"=\s*[“”‘’]": 'Use straight quotes ("), not curly ones.',
    "^```": "Remove the line: it only marks where an example begins or ends.",
    r",\s*\}": "Remove the comma before the }. TOML 1.1 allows it, but this is TOML 1.0.",
    r"=\s*\{[^}\n]*(?<=[{,])\n": "Keep { and } on one line: this is TOML 1.0.",
    r"\\": "Write / between folders, and \\\\ for a backslash in text.",
    r"(?i)=\s*(true|false|yes|no)\b": "Write true or false, in lower case.",
    r"=\s*0[0-9]": "Put quotes round a number that begins with 0.",
    "Unclosed array|Unterminated": "Close the bracket or the quotes opened here or further up.",
    r"^\[[^\[].*(hotspots|variants|layers|combinations)\]": "Put this in double [[brackets]].",
    "Cannot (declare|overwrite)": "This stands further up already. Change it there.",
    "Illegal character": 'Close the quotes, or write text of several lines in """three quotes""".',
    r'^[^"]*("[^"]*){3}': 'Write a quote inside text as \\".',
    "Expected newline": "Remove what follows the value, or put it inside the quotes.",
    "": 'Write key = "value", with text in quotes and brackets in pairs.',
}


def read_file(problems: Problems) -> dict[str, object] | None:
    """Parse the file that `problems` is about, or add the reason why not."""
    content = read_bytes(problems)
    return None if content is None else parse(content, problems)


def read_bytes(problems: Problems) -> bytes | None:
    """Read the file that `problems` is about, up to just past the limit, or add why not."""
    file = problems.file
    try:
        with file.open("rb") as opened:
            return opened.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        advice = f"Name the folder that holds {file.name}, or make one with `room587 new`."
        problems.add((), f"{error.strerror}.", _misnamed(file) or advice)
    return None


def parse(content: bytes, problems: Problems) -> dict[str, object] | None:
    if len(content) > MAX_FILE_BYTES:
        message = f"The file is over the limit of {MAX_FILE_BYTES // 2**20} MiB."
        problems.add((), message, "Split the world in two.")
        return None
    try:
        source = LINE_END.sub("\n", content.decode("utf-8-sig"))
        data = tomllib.loads(_with_plain_headers(source))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        problems.add((), "The file is not UTF-8 text.", "Save it again as UTF-8.", line)
    except tomllib.TOMLDecodeError as error:
        _add_syntax_error(problems, source, str(error))
    except RecursionError:
        problems.add((), "Brackets are nested far too deeply.", "No key takes more than a few.")
    except ValueError:
        advice = "If it is meant as text, put it in quotes."
        problems.add((), "A number has thousands of digits.", advice, _line_of_long_number(source))
    else:
        problems.source = source
        return data
    return None


def _misnamed(file: Path) -> str:
    """Notice a file that an editor has saved as World.toml or world.toml.txt."""
    names = (path.name for path in file.parent.glob("*") if path != file)
    near = [name for name in names if plain_name(name).removesuffix(".txt") == file.name]
    return f"Rename {near[0]} to {file.name}." if near else ""


def _line_of_long_number(source: str) -> int | None:
    found = re.search(r"[0-9_]{1000}", source)
    return source.count("\n", 0, found.start()) + 1 if found else None


def _with_plain_headers(source: str) -> str:
    """Spell headers one way first, or TOML would treat [[a.B]] and [[a.b]] as two lists."""
    texts = (statement.text for statement in statements(source))
    return "".join(HEADER.sub(lambda found: plain_name(found[0]), text) for text in texts)


def _add_syntax_error(problems: Problems, source: str, error: str) -> None:
    lines = source.rstrip("\n").split("\n")
    position = re.search(r"at line (\d+)", error)
    number = min(int(position[1]), len(lines)) if position else len(lines)
    line = lines[number - 1].strip(" \t")[:MAX_QUOTED_LENGTH]
    evidence = "\n".join([line, *re.findall("^[A-Za-z ]+", error)])
    advice = next(text for sign, text in SYNTAX_ADVICE.items() if re.search(sign, evidence))
    problems.add((), f"This is not valid TOML: {line}", advice, number)
