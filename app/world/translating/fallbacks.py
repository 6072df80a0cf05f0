"""Work out how the texts that have no translation will read on a page, so that it can mark them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from app.world.model import World
from app.world.names import one_line
from app.world.puzzles.gaps import split_gaps
from app.world.puzzles.quiz import numbered
from app.world.reading.hotspots import found_remark, usual_label
from app.world.translating.texts import BRACED, FILES, Kind, answers_in
from app.world.translating.wordings import Wordings
from app.world.untranslated import Untranslated, with_tags


def untranslated_in(world: World, wordings: Wordings) -> Untranslated:
    written = _as_written(wordings)
    return replace(
        written,
        texts=written.texts.union(_numbered_texts(world, written)),
        sentences=dict(_sentences(world, written)),
    )


def _as_written(wordings: Wordings) -> Untranslated:
    texts = wordings.untranslated()
    files = frozenset(it.key[1] for it in texts if it.section == FILES)
    words = frozenset(it.key[1] for it in texts if it.section != FILES)
    for around, gaps in (split_gaps(it.original) for it in texts if it.kind == Kind.GAPS):
        # A page shows these parts of it: the text round its gaps, and a bank of words.
        words |= {one_line(it) for it in (" ".join(around), *chain(*gaps))}
    words |= {one for it in texts if it.kind == Kind.ANSWERS for one in answers_in(it.key[1])}
    words -= set(map(one_line, wordings.used.values()))
    # A page has a number or a code where these have a placeholder.
    varying = {it.key[1] for it in texts if it.placeholders_in(it.original)}
    pattern = re.compile("|".join(map(_with_wildcards, varying))) if varying else None
    return Untranslated(frozenset(it.key for it in texts), words, files, pattern)


def _with_wildcards(text: str) -> str:
    """Return a pattern for a text with anything in its braces. Its groups never backtrack."""
    first, *middle, last = map(re.escape, BRACED.split(text)[::2])
    return "".join([first, *(f"(?>.+?{each})" for each in middle), ".+", last])


def _numbered_texts(world: World, written: Untranslated) -> Iterator[str]:
    """Yield what a quiz's questions say, as the quiz says it."""
    for draw in (each for puzzle in world.puzzles.values() for each in puzzle.all_draws):
        for number, asked in enumerate(draw.answer.questions, start=1):
            texts = (*asked.hints, *asked.explanations, *(it.reply for it in asked.mistakes))
            yield from (one_line(numbered(number, it)) for it in texts if it in written)


def _sentences(world: World, written: Untranslated) -> Iterator[tuple[str, str]]:
    """Yield each sentence that the loader makes of an untranslated title, and it with tags."""
    words = world.translations
    titles = [("items", it.title) for it in world.items.values()]
    titles += [(str(it.key_path[0]), it.title) for it in world.scenes.values()]
    for section, title in titles:
        if title not in written:
            continue
        yield usual_label(words, section, title), usual_label(words, section, with_tags(title))
        if section == "items":
            yield found_remark(words, title), found_remark(words, with_tags(title))
