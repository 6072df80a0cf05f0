"""The sheet to print: a game's answers and walkthrough, or a tour's labels."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from string import punctuation
from typing import NamedTuple
from urllib.parse import quote, urlencode, urlsplit

import segno
from markupsafe import Markup

from app.editor.changes.numbers import labelled_scenes
from app.editor.contents import Contents, Entry
from app.export.site import lasting_path
from app.language import translatable
from app.world import World
from app.world.code_marks import as_written
from app.world.draws import RandomCode
from app.world.formulas import formulas_as_text
from app.world.model import Closeup, Puzzle
from app.world.numbering import numbered_puzzles
from app.world.proof import Click, walkthrough
from app.world.proof.hints import move_name
from app.world.proof.policy import Policy
from app.world.proof.walkthrough import as_sentence
from app.world.puzzle_words import in_words, plain
from app.world.rules import Row

MAX_ADDRESS_LENGTH = 500
MAX_ESCAPED_LENGTH = 2000  # A QR code holds 2,953 characters.
HOST = re.compile(r"[^\s\\]*[\w\]]")  # Words with spaces, and a path on a disk, are none.


class Answer(NamedTuple):
    row: Row
    scene: Entry
    questions: list[str]
    solutions: list[str]
    clues: list[tuple[Entry, str]]  # the scene that holds each, and its words
    teaching: list[tuple[str, str]]  # hints, replies and the like, each after its heading


class Label(NamedTuple):
    """What is put up beside an exhibit."""

    scene: Entry
    number: int | None
    titles: dict[str, str]  # each different title, with the tag of its language
    address: str
    code: Markup


def _escaped(address: str) -> str:
    """Write an address in ASCII, with no spaces. Scanners differ in how they read anything else."""
    return quote(address, safe=punctuation)


def _translated_entries(world: World, contents: Contents) -> dict[str, Entry]:
    """Name the scenes as a visitor who reads this language would."""
    titles = {name: as_written(it.title, world.codes) for name, it in world.scenes.items()}
    for views in contents.views_by_location.values():
        for number, name in enumerate(views if len(views) > 1 else (), start=1):
            titles[name] = world.translations.gettext(
                "%(scene)s, view %(number)s", scene=titles[name], number=number
            )
    return {name: contents.scenes[name]._replace(title=title) for name, title in titles.items()}


class Sheet:
    def __init__(self, world: World, contents: Contents, site: str, policy: Policy | None) -> None:
        self._world, self._scenes, self._policy = world, dict(contents.scenes), policy
        self._words = world.translations
        is_translation = world.languages and world.languages[0].tag != self._words.tag
        if is_translation or self._words.entries:
            self._scenes |= _translated_entries(world, contents)
        self.site = site.strip()[:MAX_ADDRESS_LENGTH]

    @cached_property
    def _clicks(self) -> list[Click]:
        return list(walkthrough(self._world, policy_of=lambda _: self._policy))

    def answers(self) -> list[tuple[int, Answer]]:
        """List the puzzles, each with the number that it has in a class's debrief and results."""
        names = numbered_puzzles(self._world, (click.row for click in self._clicks))
        numbers = {name: number for number, name in enumerate(names, start=1)}
        rows = {row.key_path: row for row in self._world.rows if row.answer}
        in_order = sorted(rows.values(), key=lambda row: numbers[row.puzzle])
        return [(numbers[row.puzzle], each) for row in in_order for each in self._draws_of(row)]

    def _draws_of(self, row: Row) -> Iterator[Answer]:
        """Yield a line for each question that a game can get at a puzzle.

        Clues go with the first line only, and hints with each question's first set of numbers.
        """
        puzzle = self._world.puzzles[row.puzzle]
        draws, label = puzzle.worded_draws, as_written(row.label, self._world.codes)
        for number, draw in enumerate(draws, start=1):
            numbered = self._words.gettext(
                "%(label)s (%(number)s of %(count)s)", label=label, number=number, count=len(draws)
            )
            answer = self._answer(replace(row, label=numbered if len(draws) > 1 else label), draw)
            if draw not in puzzle.pool:
                answer = answer._replace(teaching=[])
            yield answer if number == 1 else answer._replace(clues=[])

    def steps(self) -> list[tuple[Entry, list[str]]]:
        """Tell the walkthrough as steps, each of which walks somewhere and then does something."""
        steps, walk = [], []
        for click in self._clicks:
            walk.append(click.row)
            if not click.row.is_move or click.row.go in self._world.endings:
                steps.append((self._scenes[click.scene], [*self._sentences(walk)]))
                walk = []
        return steps

    def _sentences(self, walk: list[Row]) -> Iterator[str]:
        for _, same in groupby(walk, key=lambda row: move_name(self._world, row) or row.id):
            row, *repeats = same
            yield as_sentence(self._world, self._words, row, 1 + len(repeats))

    def labels(self) -> list[Label]:
        """List the labels in the order of their numbers."""
        try:
            parts = urlsplit(self.site if "://" in self.site else f"https://{self.site}")
        except ValueError:
            return []
        if parts.scheme not in ("http", "https") or not HOST.fullmatch(parts.netloc):
            return []
        if len(_escaped(self.site)) > MAX_ESCAPED_LENGTH:
            return []
        found, path = [], lasting_path(self._world, parts.path)
        for name in labelled_scenes(self._world):
            entry, query = self._scenes[name], urlencode({"at": self._world.addresses[name]})
            to = parts._replace(path=path, query=query, fragment="").geturl()
            qr = segno.make_qr(_escaped(to))
            code = qr.svg_inline(omitsize=True, border=2, title=entry.title)
            number = self._world.numbers.get(name)
            found.append(Label(entry, number, self._titles(name), to, Markup(code)))
        return sorted(found, key=lambda label: label.number or math.inf)

    def _titles(self, scene: str) -> dict[str, str]:
        titles: dict[str, str] = {}
        for world in self._world.in_each_language:
            title = as_written(world.scenes[scene].title, world.codes)
            titles.setdefault(title, world.translations.tag)
        return titles

    def _scene_of(self, row: Row) -> Entry:
        return self._scenes[min(row.scenes)]

    def _answer(self, row: Row, puzzle: Puzzle) -> Answer:
        asked, right = in_words(self._world, puzzle, self._words)
        clues, teaching = self._clues(row), self._teaching(puzzle)
        if puzzle.random_code:
            teaching = [*self._where_it_is_shown(puzzle.random_code), *teaching]
        return Answer(row, self._scene_of(row), asked, right, clues, teaching)

    def _where_it_is_shown(self, code: RandomCode) -> Iterator[tuple[str, str]]:
        """Tell where a player reads the whole code, and then each character in its order."""
        texts = list(self._texts())
        has_digits = all(map(str.isdecimal, code.faces))
        part = translatable("Digit %(number)s") if has_digits else translatable("Symbol %(number)s")
        for number, mark in enumerate(code.marks):
            if found := dict.fromkeys(where for where, text in texts if mark in text):
                heading = part if number else translatable("The code")
                yield self._words.gettext(heading, number=number), "; ".join(found)

    def _texts(self) -> Iterator[tuple[str, str]]:
        """Yield each text that can hold a clue, after where a player meets it."""
        world, words = self._world, self._words
        for name, item in world.items.items():
            giving = (it for it in world.rows if name in it.effect.sets and len(it.scenes) == 1)
            found = next((self._scene_of(it).title for it in giving), "")
            where = (
                translatable("Look at the item “%(item)s”, found in %(scene)s")
                if found
                else translatable("Look at the item “%(item)s”")
            )
            yield words.gettext(where, item=item.title, scene=found), item.text
        for name, scene in world.scenes.items():
            texts = [it.text + it.describe for it in scene.looks] + [it.text for it in scene.layers]
            yield (
                words.gettext("Look at %(scene)s", scene=self._scenes[name].title),
                " ".join(texts),
            )
        for row in world.rows:
            if row.say and len(row.scenes) == 1:
                title = self._scene_of(row).title
                yield (
                    words.gettext("Choose “%(label)s” in %(scene)s", label=row.label, scene=title),
                    row.say,
                )

    def _teaching(self, puzzle: Puzzle) -> list[tuple[str, str]]:
        answer, words = puzzle.answer, self._words
        lines = [
            (words.gettext("Hint %(number)s", number=number), hint)
            for number, hint in enumerate(answer.hints, start=1)
        ]
        lines += [
            (words.gettext("Reply to “%(answer)s”", answer=it.text), it.reply)
            for it in answer.mistakes
            if it.text
        ]
        lines += [(words.gettext("Explanation"), text) for text in answer.explanations]
        return [(formulas_as_text(heading), plain(self._world, text)) for heading, text in lines]

    def _clues(self, puzzle: Row) -> list[tuple[Entry, str]]:
        rows = (it for it in self._world.rows if it.effect.sets & puzzle.clues)
        found = ((self._scene_of(it), self._words_of(it)) for it in rows if len(it.scenes) == 1)
        return [*dict.fromkeys(found)]

    def _words_of(self, clue: Row) -> str:
        """Return what a row says, with the words of any close-up that it opens."""
        shown, texts = self._world.scenes.get(clue.go), [clue.say]
        if isinstance(shown, Closeup):
            texts += shown.looks[-1].text, shown.looks[-1].describe
            texts += [shown.recording.transcript] if shown.recording else []
        return plain(self._world, "\n\n".join(texts))
