"""The sheet to print: a game's answers and walkthrough, or a tour's QR codes."""

from itertools import groupby
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import segno
from markupsafe import Markup

from app.editor.contents import Contents, Entry
from app.world import World
from app.world.proof import puzzle_needs, walkthrough
from app.world.rules import Row

MAX_ADDRESS_LENGTH = 500


class Answer(NamedTuple):
    row: Row
    scene: Entry
    question: str
    clues: list[Entry]  # the scenes that hold them


class Sheet:
    def __init__(self, world: World, contents: Contents, site: str) -> None:
        self._world, self._scenes = world, contents.scenes
        self.site = site.strip()[:MAX_ADDRESS_LENGTH]

    def answers(self) -> list[Answer]:
        """List the puzzles in an order in which they can be solved."""
        world = self._world
        rows = {place: task.row for place, task in puzzle_needs(world).items()}
        rows |= {row.place: row for row in world.rows if row.answer}
        return [
            Answer(row, self._scene_of(row), world.puzzles[row.puzzle].question, self._clues(row))
            for row in rows.values()
            if row.answer
        ]

    def steps(self) -> list[tuple[Entry, list[str]]]:
        """Tell the walkthrough as steps, each of which walks somewhere and then does something."""
        steps, walk = [], []
        for click in walkthrough(self._world):
            walk.append(click.words)
            if not click.row.is_move or click.row.go in self._world.endings:
                runs = [(words, len([*same])) for words, same in groupby(walk)]
                told = [words if times == 1 else f"{words} ×{times}" for words, times in runs]
                steps.append((self._scenes[click.scene], told))
                walk = []
        return steps

    def codes(self) -> list[tuple[Entry, str, Markup]]:
        """Give each scene its address and that address's QR code."""
        try:
            parts = urlsplit(self.site if "://" in self.site else f"https://{self.site}")
        except ValueError:
            return []
        if not parts.netloc:
            return []
        found = []
        for name, entry in self._scenes.items():
            to = parts._replace(query=urlencode({"at": name}), fragment="").geturl()
            code = segno.make_qr(to).svg_inline(omitsize=True, border=2, title=entry.title)
            found.append((entry, to, Markup(code)))
        return found

    def _scene_of(self, row: Row) -> Entry:
        return self._scenes[min(row.scenes)]

    def _clues(self, puzzle: Row) -> list[Entry]:
        rows = (it for it in self._world.rows if it.effect.sets & puzzle.clues)
        return [*dict.fromkeys(self._scene_of(row) for row in rows if len(row.scenes) == 1)]
