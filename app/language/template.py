"""Prints the template of a catalogue, with every phrase: `python -m app.language.template`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from app.language.scripts import phrases_in

APP = Path(__file__).parents[1]
KEYWORDS = {"_": None, "gettext": None, "ngettext": (1, 2), "translatable": None}
EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
JINJA_OPTIONS = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}


def extract_template() -> Catalog:
    template = Catalog(project="Room 587", charset="utf-8", header_comment="", fuzzy=False)
    for file in sorted(APP.rglob("*")):
        place = (file.relative_to(APP).as_posix(), 0)
        for phrase, comments in _phrases(file):
            template.add(phrase, locations=[place], auto_comments=comments)
    return template


def _phrases(file: Path) -> Iterator[tuple[str | tuple[str, ...], list[str]]]:
    """Yield each phrase of a file, with the comments to translators that stand before it."""
    if file.suffix == ".js":
        for forms in phrases_in(file.read_text("utf-8")):
            yield forms if len(forms) > 1 else forms[0], []
    elif extractor := EXTRACTORS.get(file.suffix):
        found = extract_from_file(extractor, file, KEYWORDS, ["Translators:"], JINJA_OPTIONS)
        for _, phrase, comments, _ in found:
            yield phrase, comments


if __name__ == "__main__":
    write_po(sys.stdout.buffer, extract_template(), width=100, include_lineno=False)
