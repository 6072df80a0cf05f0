"""The things that a player can carry, posed for their icons at the origin."""

from math import cos, sin, tau

from art.hotel import palette
from art.hotel.cues import Cue
from art.hotel.materials import glowing
from art.hotel.room import door, suitcase
from art.hotel.shapes import Group, rounded, spread

STAR_FACETS = ("#fff6d0", "#ffc850", "#ffe9a0", "#f09a30")


def bell(place: Group) -> None:
    """A ship's bell with its lanyard."""
    brass = palette.brass()
    bowl = [
        (0.062, -0.045),
        (0.074, -0.05),
        (0.066, -0.035),
        (0.045, -0.01),
        (0.042, 0.045),
        (0.02, 0.058),
        (0, 0.06),
    ]
    place.lathe(brass, rounded(bowl))
    place.ring(brass, 0.014, 0.005, (0, 0, 0.07))
    for radius, z in ((0.06, -0.03), (0.041, 0.028)):
        place.group((0, 0, z), tilt=90).ring(brass, radius, 0.003)
    place.ball(brass, 0.013, (0.008, 0, -0.058))
    place.tube(
        palette.linen(), rounded([(0.008, 0, -0.06), (0.012, 0, -0.085), (0.04, 0, -0.085)]), 0.006
    )


def star(place: Group) -> None:
    """A five-pointed crystal, lit from within."""
    radii = [0.043 if n % 2 else 0.098 for n in range(11)]
    rim = [(r * sin(a), 0, r * cos(a)) for r, a in zip(radii, spread(0, tau, 11), strict=True)]
    heart = [(x * 0.45, -0.024, z * 0.45) for x, _, z in rim]
    for n in range(10):
        place.mesh(
            glowing(STAR_FACETS[n % 4], 1.1),
            [rim[n], rim[n + 1], heart[n + 1], heart[n]],
            [range(4)],
        )
        place.mesh(
            glowing("#fff0c0", 1.2 + n % 2 * 3),
            [heart[n], heart[n + 1], (0, -0.036, 0)],
            [range(3)],
        )


def items(stage: Group) -> None:
    stage.light("#fff2dc", 15, (-0.4, -0.6, 0.5), 0.25)
    key = stage.group((-0.035, 0, 0.05), scale=1.35, when=Cue.KEY_ICON)
    door.key(key.group(roll=-45, scale=(1.3, 1.3, 1.1)))
    door.key_tag(key.group((-0.008, 0.004, -0.022), roll=6, scale=0.85))
    suitcase.torn_page(stage.group(tilt=90, roll=-12, scale=0.48, when=Cue.PAGE_ICON))
    bell(stage.group(roll=14, tilt=-8, when=Cue.BELL_ICON))
    star(stage.group((0, 0, -0.006), roll=10, turn=14, when=Cue.STAR_ICON))
