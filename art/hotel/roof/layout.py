"""The roof. Its lamp stands near the origin, and the harbour lies to the west."""

from itertools import product

from art.hotel import palette
from art.hotel.cues import Cue, setting
from art.hotel.fittings import machinery, signs
from art.hotel.materials import glowing, matte, polished
from art.hotel.outside import daylight
from art.hotel.outside.harbour import harbour
from art.hotel.shapes import Group, rounded, spread
from art.hotel.textures import surfaces

SEA_LEVEL = -9.0
LAMP_AT = (-0.55, -1.75, 0)
LAMP_HEIGHT = 1.42
LAMP_RADIUS = 0.42
LAMP_LENGTH = 0.7
SHUTTER_PITCH = 0.17


def _balustrade(place: Group, length: float) -> None:
    stone = matte("#c8bca8")
    for z, depth in ((0.05, 0.26), (0.66, 0.28)):
        place.box(stone, (length, depth, 0.09), (length / 2, 0, z), 0.015)
    baluster = rounded(
        [(0.07, 0.09), (0.035, 0.13), (0.095, 0.24), (0.03, 0.48), (0.035, 0.56), (0.07, 0.62)]
    )
    for x in spread(0.2, length - 0.2, round(length / 0.27)):
        place.lathe(stone, baluster, (x, 0, 0), 14)
    place.box(stone, (0.36, 0.36, 0.85), (length, 0, 0.425), 0.02)
    place.ball(stone, 0.16, (length, 0, 1.0))


def _shutter(place: Group, number: int) -> None:
    """A port whose numbered lid folds away from the light."""
    place.ring(palette.brass(), 0.054, 0.008, (0, -0.008, 0))
    lid = place.group(unless=setting("shutter", number))
    machinery.drum(lid, palette.iron(), 0.05, 0.008)
    signs.plate(lid.group((0, -0.005, 0)), str(number), 0.056, 0.056, signs.GILDED)
    opened = place.group(when=setting("shutter", number))
    opened.disc(glowing("#ffe0a0", 2.2), 0.052, (0, -0.004, 0))
    opened.box(palette.iron(), (0.104, 0.02, 0.005), (0, -0.012, 0), 0)


def _lamp(place: Group) -> None:
    """A searchlight, seen from behind: six shutters under an empty socket."""
    brass, green = palette.brass(), palette.green_paint()
    place.lathe(green, rounded([(0.42, 0), (0.4, 0.08), (0.14, 0.16), (0.11, 0.7), (0.25, 0.8)]))
    place.lathe(brass, [(0, 0.78), (0.33, 0.78), (0.33, 0.83), (0, 0.83)])
    yoke = [(-0.5, 0, LAMP_HEIGHT), (-0.5, 0, 0.88), (0.5, 0, 0.88), (0.5, 0, LAMP_HEIGHT)]
    machinery.pipe(place, green, yoke, 0.04)
    place.tube(brass, [(-0.56, 0, LAMP_HEIGHT), (0.56, 0, LAMP_HEIGHT)], 0.05)
    body = place.group((0, LAMP_LENGTH / 2, LAMP_HEIGHT))
    machinery.drum(body, palette.copper(), LAMP_RADIUS, LAMP_LENGTH)
    for y in (0, -LAMP_LENGTH / 2, -LAMP_LENGTH):
        body.ring(brass, LAMP_RADIUS, 0.025, (0, y, 0))
    body.lathe(
        brass, [(0.08, 0.4), (0.08, 0.52), (0.14, 0.53), (0, 0.62)], (0, -LAMP_LENGTH / 2, 0)
    )
    back = body.group((0, -LAMP_LENGTH - 0.002, 0))
    back.disc(palette.old_iron(), LAMP_RADIUS - 0.02)
    machinery.rivets(back, brass, LAMP_RADIUS - 0.05, 28, 0.009)
    for n, (row, column) in enumerate(product(range(2), range(3)), 1):
        at = ((column - 1) * SHUTTER_PITCH, 0, -0.01 - row * SHUTTER_PITCH)
        _shutter(back.group(at, thing=f"shutter-{n}"), n)
    socket = back.group((0, -0.004, 0.21), thing="socket")
    socket.ring(brass, 0.1, 0.014)
    socket.disc(matte("#060608"), 0.1)
    socket.ring(palette.china(), 0.03, 0.01)
    socket.group(when=Cue.BULB_FITTED).ball(polished("#b8c4cc", 0.08, metal=0.6), 0.075)
    socket.group(when=Cue.LAMP_LIT).ball(glowing("#ffe0a0", 5), 0.08)


def _steering(place: Group) -> None:
    """The pipe down which the lamp's chains go."""
    place.lathe(
        palette.green_paint(),
        [(0.2, 0), (0.15, 0.05), (0.15, 0.55), (0.18, 0.58), (0.13, 0.58), (0.13, 0.3)],
    )
    signs.plate(place.group((0, -0.15, 0.4)), "TO 587", 0.24, 0.1)
    machinery.spoked_wheel(place.group((0, 0, 0.7)), palette.brass(), 0.1, 4)
    for y in (-0.06, 0.06):
        machinery.chain(
            place, [(-0.85, y * 4, 0.8), (0.05, y, 0.81), (0.11, y, 0.7), (0.1, y, 0.45)], 0.055
        )


def _chimneys(place: Group) -> None:
    # Two blocks, since the courses of brick run along a block's longest side.
    for z in (0.425, 1.275):
        place.box(palette.brick(), (1.3, 0.6, 0.85), (0, 0, z), 0)
    place.box(matte("#a89c88"), (1.44, 0.74, 0.12), (0, 0, 1.72), 0.02)
    for x, tall in ((-0.42, 0.5), (0, 0.68), (0.42, 0.45)):
        pot = [(0.16, 0), (0.12, 0.08), (0.1, tall - 0.08), (0.135, tall - 0.06), (0.11, tall)]
        place.lathe(matte("#b86c44"), pot, (x, 0, 1.78))
    gull = place.group((0.42, 0, 1.78 + 0.56))
    gull.group(scale=(1.9, 0.9, 1), roll=14).ball(palette.linen(), 0.085)
    gull.ball(palette.linen(), 0.048, (-0.13, 0, 0.11))
    gull.slab(matte("#e8b030"), [(-0.17, 0.125), (-0.24, 0.1), (-0.17, 0.095)], 0.014)
    gull.slab(matte("#68707c"), [(-0.08, 0.05), (0.28, -0.02), (0, -0.045)], 0.15)


def _hatch_house(place: Group) -> None:
    """The hut over the landing's ladder, with lamplight coming up through it."""
    place.box(polished(surfaces.matchboard, 0.5), (1.2, 1.0, 1.35), (0, 0.5, 0.675))
    place.slab(
        polished(surfaces.matchboard, 0.5), [(-0.6, 1.35), (0.6, 1.35), (0, 1.75)], 1.0, (0, 0.5, 0)
    )
    for side in (-1, 1):
        place.group((side * 0.36, 0.45, 1.54), roll=side * 34).box(
            palette.old_iron(), (0.9, 1.25, 0.05)
        )
    place.card(glowing(surfaces.light_from_below, 1.3), 0.8, 0.85, (0, -0.005, 0.6))
    place.frame(palette.green_paint(), 0.8, 0.85, (0, 0, 0.6), 0.09)
    machinery.ladder(place.group((0, -0.03, -0.2)), palette.green_paint(), 0.95)
    machinery.caged_lamp(place.group((0, -0.3, 1.48)), 22)


def build(place: Group) -> None:
    place.box(polished(surfaces.flagstones, 0.28, (0.6, 0.6)), (7, 8, 0.1), (1.8, 0.4, -0.05), 0)
    _balustrade(place.group((-1.6, -3.6, 0), turn=90), 7.9)
    _balustrade(place.group((-1.6, 4.3, 0)), 7)
    _lamp(place.group(LAMP_AT, turn=90, thing="lamp"))
    _steering(place.group((LAMP_AT[0] + 0.1, LAMP_AT[1] + 1.0, 0), turn=90, thing="chains"))
    _chimneys(place.group((-0.85, 2.75, 0), turn=50, thing="chimneys"))
    _hatch_house(place.group((0.85, 3.0, 0), turn=16, thing="hatch"))
    night, dawn = place.group(unless=Cue.DAWN), place.group(when=Cue.DAWN)
    night.group(roll=-58, turn=8).light(palette.MOONLIGHT, 2.4, (0, 0, 0), 0.02, "SUN")
    night.light(palette.LAMPLIGHT, 70, (1.4, -0.6, 1.9), 0.2)
    dawn.group(roll=72, turn=25).light("#ffc090", 3.2, (0, 0, 0), 0.02, "SUN")
    dawn.light("#b8b0e8", 90, (0.5, 0, 4), 1)
    for hour, time in ((daylight.NIGHT, night), (daylight.DAWN, dawn)):
        harbour(time.group((0, 0, SEA_LEVEL), turn=90), hour)
