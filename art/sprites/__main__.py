"""Draw the sheets named on the command line, or all of them, and write their catalogue."""

import argparse
import json

from art.sprites import bay, bugs, harbour, invaders, sea, ships, sky, town, weapons
from art.sprites.sets import FOLDER, write_sets
from art.sprites.sheet import Sheet, catalogue_entry, save

SHEETS: dict[str, Sheet] = {
    sheet.name: sheet
    for subject in (sea, harbour, ships, bugs, sky, town, invaders, weapons, bay)
    for sheet in subject.SHEETS
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.sprites", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SHEET", help=", ".join(SHEETS))
    names = parser.parse_args().names or list(SHEETS)
    if unknown := [name for name in names if name not in SHEETS]:
        parser.error(f"no sheet is named {', '.join(unknown)}; --help lists them")

    for done, name in enumerate(names, 1):
        save(SHEETS[name], FOLDER)
        print(f"{done}/{len(names)} {name}", flush=True)
    entries = (
        f'  "{name}": {json.dumps(catalogue_entry(sheet))}' for name, sheet in SHEETS.items()
    )
    (FOLDER / "sheets.json").write_text("{\n" + ",\n".join(entries) + "\n}\n")
    write_sets()


if __name__ == "__main__":
    main()
