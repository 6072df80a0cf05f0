"""Brings the built-in catalogues up to date with the code: `python -m app.language.update`."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from app.language.catalogues import FOLDER
from app.language.template import extract_template

HEADER = """\
# Room 587 in {language}. Model-translated: docs/languages.md says how to correct it.
msgid ""
msgstr ""
"Language: {tag}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plural_forms}\\n"

"""


def update(file: Path, template: Catalog) -> list[str]:
    """Add the template's new phrases and drop stale ones. Return those left to translate."""
    with file.open("rb") as stream:
        catalogue = read_po(stream, file.stem.replace("-", "_"))
    catalogue.update(template, no_fuzzy_matching=True)
    assert catalogue.locale
    # Babel's own header has dates, and they and the references would change with every update.
    header = HEADER.format(
        language=catalogue.locale.english_name, tag=file.stem, plural_forms=catalogue.plural_forms
    )
    with file.open("wb") as stream:
        stream.write(header.encode())
        write_po(
            stream,
            catalogue,
            width=0,
            no_location=True,
            omit_header=True,
            sort_output=True,
            ignore_obsolete=True,
        )
    return [
        str(each.id)
        for each in catalogue
        if each.id and (each.fuzzy or not each.string or not all(each.string))
    ]


if __name__ == "__main__":
    phrases = extract_template()
    for catalogue_file in sorted(FOLDER.glob("*.po")):
        for phrase in update(catalogue_file, phrases):
            print(f"{catalogue_file.name}: translate {phrase}")
