"""How wide a layer's lettering is, so that it can be drawn as large as its box allows."""

import unicodedata

from app.world import World
from app.world.code_marks import with_codes
from app.world.draws import RandomCode

# In hundredths of the font's size. The font is monospaced, and css/room/picture.css spaces it.
NARROW, WIDE, MARGIN = 70, 110, 20


def lettering_width(text: str, world: World) -> int:
    """Leave room for the widest code that any game could have."""
    return width_as_written(with_codes(text, world.codes, _widest_texts))


def width_as_written(text: str) -> int:
    return MARGIN + _width(text)


def _widest_texts(code: RandomCode) -> list[str]:
    widest = max(code.faces, key=_width)
    return [code.joined([widest] * code.length), *[widest] * code.length]


def _width(text: str) -> int:
    letters = (char for char in text if not unicodedata.combining(char))
    return sum(WIDE if unicodedata.east_asian_width(it) in "WF" else NARROW for it in letters)
