"""A table's cells, whichever kind of file they came from."""

from dataclasses import dataclass
from typing import NamedTuple


class Row(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: list["Cell"]


@dataclass(frozen=True)
class Cell:
    text: str = ""  # with a decimal point and in English, where the spreadsheet stored no text
    value: object = None  # what it stored instead, where the wording depends on the language
    problem: str = ""  # why the cell cannot be trusted, and what to do


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]  # only those that are not empty
    separator: str = ""  # of a text file
    has_pictures: bool = False
    warning: str = ""  # how its lines were split, where they could be split in another way
