"""The example world, with a close-up added for each puzzle of gallery.toml."""

import tomllib
from pathlib import Path

from app.authoring.example import copy_example

PUZZLES = Path(__file__).with_name("gallery.toml").read_text("utf-8")
NAMES = list(tomllib.loads(PUZZLES)["puzzles"])
CLOSEUP = """
[closeups.{0}]
picture = "bells.webp"
hotspots = [{{ label = "Try", puzzle = "{0}", go = "kitchen-2", wrong = "Not yet." }}]
"""


def write_gallery(folder, language="en", theme="dark"):
    copy_example(folder)
    file = folder / "world.toml"
    example = file.read_text("utf-8").replace("[look]", f'[look]\ntheme = "{theme}"')
    closeups = "".join(CLOSEUP.format(name) for name in NAMES)
    file.write_text(f'language = "{language}"\n{example}{closeups}{PUZZLES}', "utf-8")
    return folder
