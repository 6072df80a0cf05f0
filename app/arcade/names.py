"""Players' names: any script, but nothing that hides or that reorders the text around it."""

import re
import unicodedata

from app.language.marks import KEYBOARD_MARKS
from app.web.errors import RefusalError

MAX_CHARACTERS = 20  # not counting marks and joiners, as a Tamil or Thai reader would not
MAX_CODE_POINTS = 60

# These come along unseen with pasted text: the soft hyphen, direction marks, the zero-width
# space, the word joiner and the byte-order mark.
STRAYS = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff]")
# Unicode files these under letters and symbols, but they show as gaps.
BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
# Format characters that writing needs: the Mongolian vowel separator, the two joiners, and the
# tags that spell a regional flag.
JOINERS = re.compile("[\u180e\u200c\u200d\U000e0020-\U000e007f]")
# Marks that draw nothing: the grapheme joiner and the variation selectors.
SELECTORS = re.compile("[\u034f\u180b-\u180d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Unassigned code points pass, as emoji may be newer than Python. These will never be drawn.
RESERVED = re.compile(
    "[\u2065\ufdd0-\ufdef\ufff0-\ufff8\ufffe\uffff\U000e0000-\U000e00ff\U000e01f0-\U000e0fff]"
)


def normalise(text: str) -> str:
    """Give one spelling to names that differ only in spacing or in how accents are encoded."""
    words = BLANKS.sub(" ", STRAYS.sub("", text)).split()
    return unicodedata.normalize("NFC", " ".join(words))


def likeness(name: str) -> str:
    """Give one spelling to names that differ only in case or in how a device types them."""
    seen = SELECTORS.sub("", JOINERS.sub("", name)).translate(KEYBOARD_MARKS)
    seen = unicodedata.normalize("NFKC", seen).translate(KEYBOARD_MARKS)
    # Full case folding would turn ß into ss, and so take Weiß for Weiss.
    folded = (one if len(one := letter.casefold()) == 1 else letter.lower() for letter in seen)
    return normalise("".join(folded))


def read_name(value: object) -> str:
    """Return the name as it is stored, or refuse it in words meant for the player."""
    if not isinstance(value, str):
        raise RefusalError("name", "The name must be text, or null to check a run without saving.")
    too_long = RefusalError("name", f"A name can have {MAX_CHARACTERS} characters at most.")
    # Normalising a long run of accents takes quadratic time.
    if len(value.strip()) > 50 * MAX_CHARACTERS:
        raise too_long
    name = normalise(value)
    letters = JOINERS.sub("", name)
    bases = [character for character in letters if unicodedata.category(character)[0] != "M"]
    if len(bases) > MAX_CHARACTERS or len(name) > MAX_CODE_POINTS:
        raise too_long
    for character in letters:
        if unicodedata.category(character) in ("Cc", "Cf", "Cs") or RESERVED.match(character):
            message = f"A name cannot hold the control character U+{ord(character):04X}."
            raise RefusalError("name", message)
    if not "".join(bases).strip():
        raise RefusalError("name", "A name needs at least one visible character.")
    return name
