"""Keeps a spreadsheet from running or changing what users have typed, when it opens a CSV file."""

import re

# Where a spreadsheet would see a formula begin. In many locales a semicolon starts a new cell.
FORMULA_START = re.compile(r"""(?:^|(?<=[;\r\n]))(?=[\s"]*[-=+@＝＋－＠])""")
# What it would change: 007, a long number, 1/4 into a date, 3:1 into a time, and 1E5.
CHANGEABLE = re.compile(r"0\d+|\d{12,}|\d+(?:[-/:]\d+){1,2}|\d+[eE][-+]?\d+")


def as_text_cell(text: str) -> str:
    return f"'{text}" if CHANGEABLE.fullmatch(text) else FORMULA_START.sub("'", text)
