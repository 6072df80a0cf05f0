"""The texts that recipes write around a name. They follow when that name is changed."""

TAKE = "Take: {}"
FOUND = "You have found: {}."
LOOK_CLOSER = "Look closer: {}"
SOLVED = "Solved: {}"
OPENED = "Opened: {}"
READ_CLUE = "Read the clue for: {}"

PATTERNS = (TAKE, FOUND, LOOK_CLOSER, SOLVED, OPENED, READ_CLUE)


def with_new_name(text: object, old: str, new: str) -> str:
    """Reword a text that a recipe wrote around the old name. For any other, return ""."""
    return next((it.format(new) for it in PATTERNS if text == it.format(old)), "")
