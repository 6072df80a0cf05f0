"""Cut a sheet into the tables that stand side by side in it."""

from dataclasses import replace
from itertools import pairwise

from app.questions.formats.columns import header_in
from app.questions.formats.sheet import Sheet


def blocks_of(sheet: Sheet) -> list[Sheet]:
    """A table begins at each column that repeats the question's heading."""
    header = next(filter(None, map(header_in, sheet.rows)), [])
    question = next((it for it in header if it.role == "question"), None)
    starts = [it.index for it in header if question and it.title == question.title]
    if len(starts) < 2:
        return [sheet]
    # Each has as many columns before its questions as the first has, such as one of numbers.
    before = sum(it.index < starts[0] for it in header)
    edges = [0, *(it - before for it in starts[1:]), None]
    blocks = []
    for start, end in pairwise(edges):
        rows = (row._replace(cells=row.cells[start:end]) for row in sheet.rows)
        blocks.append(replace(sheet, rows=[it for it in rows if any(c.text for c in it.cells)]))
    # "Q" may head both the questions' numbers and the questions.
    is_each_headed = all(any(map(header_in, it.rows)) for it in blocks)
    return blocks if is_each_headed else [sheet]
