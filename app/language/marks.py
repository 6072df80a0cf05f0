"""The shapes in which devices type one punctuation mark."""

# Phones and word processors put these in place of the marks on a keyboard.
KEYBOARD_MARKS = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ´`′׳", "'")
    | dict.fromkeys("“”„‟«»״", '"')
    | dict.fromkeys("‐‑‒–—−־", "-")
    | {"⁄": "/", "\u066b": ".", "\u066c": ","}  # the last two are the marks in Arabic numbers
)
