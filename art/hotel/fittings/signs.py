"""Things with words on them."""

from functools import partial

from art.hotel import palette
from art.hotel.materials import matte
from art.hotel.shapes import Group
from art.hotel.textures import canvas, lettering

# The colours of a sign's ground and of its letters.
ENAMEL = ("#ece4d0", "#16244c")
GILDED = ("#1c1410", "#f0cc78")
CARD = ("#f0e6cc", lettering.INK)


def plate(
    place: Group, text: str, width: float, height: float, style: tuple[str, str] = ENAMEL
) -> None:
    """A sign in a thin brass frame."""
    place.card(
        matte(partial(lettering.sign, text, *style, width / height)), width, height, (0, -0.006, 0)
    )
    place.frame(palette.brass(), width, height, (0, -0.005, 0), min(0.014, height / 8))


def label(place: Group, text: str, width: float, height: float) -> None:
    """A card, written by hand."""
    written = partial(lettering.sign, text, *CARD, width / height, canvas.HANDWRITING)
    place.card(matte(written), width, height)
