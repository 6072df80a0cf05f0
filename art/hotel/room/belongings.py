"""The small things that a guest leaves about."""

from math import cos, pi, sin, tau

from art.hotel import palette
from art.hotel.materials import Material, matte, polished, velvet
from art.hotel.shapes import Group, Point, rounded, spread, wobble
from art.hotel.textures import lettering, patterns

BINDINGS = ("#7a2420", "#24483a", "#263a60", "#8a6232", "#4a2a20", "#a8905e")


def book(place: Group, size: Point, colour: str) -> None:
    """A closed book that lies on z = 0, with its spine towards -y."""
    length, width, thick = size
    cloth = polished(colour, 0.5)
    place.box(matte("#d8c8a0"), (length - 0.01, width - 0.01, thick - 0.006), (0, 0, thick / 2), 0)
    for z in (0.002, thick - 0.002):
        place.box(cloth, (length, width, 0.004), (0, 0, z), 0)
    place.box(cloth, (length, 0.014, thick), (0, -width / 2, thick / 2), 0.006)
    for along, band in ((-0.38, 0.005), (0.38, 0.005), (-0.18, 0.028)):
        place.box(
            palette.gilt(),
            (band, 0.002, thick * 0.7),
            (along * length, -width / 2 - 0.0065, thick / 2),
            0,
        )


def book_pile(place: Group, count: int) -> None:
    for n in range(count):
        size = (0.27 - n * 0.02, 0.19 - n * 0.012, 0.04)
        book(place.group((0, 0, n * 0.04), turn=n * 37 % 24 - 10), size, BINDINGS[n])


def letters(place: Group) -> None:
    for n in range(3):
        sheet = place.group((n * 0.012, -n * 0.012, 0.001 + n * 0.002), tilt=-90, turn=12 - n * 11)
        sheet.card(matte(lettering.envelope), 0.175, 0.11)


def doily(place: Group, radius: float) -> None:
    """Crochet: a plain middle, and rings of loops."""
    linen = palette.linen()
    place.lathe(linen, [(radius * 0.62, 0.0005), (0, 0.0005)])
    for reach, loops in ((0.68, 26), (0.82, 32), (0.95, 38)):
        path = [
            complex(cos(a), sin(a))
            * radius
            * (reach + 0.08 * complex(cos(a * loops), sin(a * loops)))
            for a in spread(0, tau, loops * 10)
        ]
        place.tube(linen, [(p.real, p.imag, 0.0005) for p in path], 0.0012)


def spectacles(place: Group) -> None:
    wire = palette.brass()
    for side in (-1, 1):
        place.ring(wire, 0.02, 0.0013, (side * 0.028, 0, 0.021))
        arm = [
            (side * 0.048, 0, 0.025),
            (side * 0.052, 0.01, 0.025),
            (-side * 0.02, 0.05, 0.016),
            (-side * 0.04, 0.06, 0.001),
        ]
        place.tube(wire, rounded(arm), 0.001)
    place.tube(wire, rounded([(-0.009, 0, 0.026), (0, 0, 0.034), (0.009, 0, 0.026)]), 0.0012)


def teacup(place: Group) -> None:
    china = palette.china()
    place.lathe(
        china, rounded([(0.03, 0), (0.055, 0.004), (0.074, 0.016), (0.05, 0.008), (0, 0.006)])
    )
    cup = [
        (0.02, 0.006),
        (0.02, 0.014),
        (0.04, 0.025),
        (0.046, 0.066),
        (0.043, 0.066),
        (0.038, 0.03),
        (0, 0.02),
    ]
    place.lathe(china, rounded(cup))
    place.lathe(polished("#6a3410", 0.05), [(0.041, 0.052), (0, 0.052)])
    place.ring(china, 0.015, 0.003, (0.055, 0, 0.042))
    for radius, z in ((0.0445, 0.066), (0.069, 0.014)):
        place.group((0, 0, z), tilt=90).ring(palette.gilt(), radius, 0.0016)


def teapot(place: Group) -> None:
    glaze = polished("#2f5688", 0.1)
    body = [
        (0.04, 0),
        (0.08, 0.025),
        (0.08, 0.09),
        (0.035, 0.118),
        (0.04, 0.125),
        (0.004, 0.135),
        (0.014, 0.15),
        (0, 0.158),
    ]
    place.lathe(glaze, rounded(body))
    place.ring(glaze, 0.036, 0.006, (0.092, 0, 0.068))
    place.tube(
        glaze,
        rounded([(-0.06, 0, 0.04), (-0.11, 0, 0.05), (-0.11, 0, 0.1), (-0.135, 0, 0.118)]),
        0.01,
    )
    place.group((0, 0, 0.118), tilt=90).ring(palette.gilt(), 0.043, 0.0025)


def slippers(place: Group) -> None:
    def toe(u: float, v: float) -> Point:
        girth = (1 - v**3) ** 0.5
        return (
            0.048 * girth * cos(u * pi),
            v * 0.135,
            0.012 + 0.055 * girth * (1 - 0.35 * v) * sin(u * pi),
        )

    for x, y, turn in ((-0.07, 0, 9), (0.07, 0.04, -12)):
        slipper = place.group((x, y, 0.008), turn=turn)
        slipper.cushion(matte("#cdb48a"), (0.082, 0.25, 0.02), (0, -0.005, 0.008))
        slipper.surface(velvet("#23406e", "#6f8fc0"), toe, (14, 14))
        slipper.tube(palette.braid(), [toe(u, 0) for u in spread(0, 1, 15)], 0.004)


def hat(place: Group) -> None:
    """A bowler."""
    crown = [
        (0.15, 0.016),
        (0.14, 0),
        (0.092, 0),
        (0.092, 0.01),
        (0.094, 0.08),
        (0.06, 0.125),
        (0, 0.13),
    ]
    place.lathe(velvet("#3d332c", "#7a6c60"), rounded(crown))
    place.lathe(polished("#7a2420", 0.5), [(0.097, 0.004), (0.095, 0.036)])


def coat(place: Group, cloth: Material) -> None:
    """An overcoat and scarf, which hang from a hook at the origin."""
    length = 1.15

    def body(u: float, v: float) -> Point:
        half = 0.035 + 0.15 * min(1, v * 7) ** 0.6 + 0.06 * v
        fold = (0.004 + 0.022 * v) * sin(u * 31 + 3 * wobble(u * 4, v * 2))
        z = -v * length + 0.03 * v * wobble(u * 5, 1)
        return -half * cos(u * pi), -0.03 - (0.06 + 0.05 * min(1, v * 5) + fold) * sin(u * pi), z

    def proud(u: float, v: float, lift: float) -> Point:
        x, y, z = body(u, v)
        return x, y - lift, z

    place.surface(cloth, body, (70, 40))
    for side in (-1, 1):

        def sleeve(u: float, v: float, side: int = side) -> Point:
            radius = (
                0.056
                * min(1, v * 9) ** 0.5
                * (1 - 0.15 * v + 0.22 * wobble(cos(u * tau) + side, v * 9))
            )
            x = side * (0.155 + 0.06 * sin(v * 2.2))
            return (
                x + 0.8 * radius * cos(u * tau),
                -0.085 - 0.05 * v + radius * sin(u * tau),
                -0.1 - 0.62 * v,
            )

        def scarf(u: float, v: float, side: int = side) -> Point:
            across = 0.5 + side * (0.03 + u * (0.3 - 0.18 * min(1, v * 4)))
            return proud(across, v * (0.55 + side * 0.07), 0.018 + 0.005 * sin(u * 9))

        place.surface(cloth, sleeve, (20, 30))
        place.surface(matte(patterns.tartan, (0.6, 4)), scarf, (10, 30))
        place.group(proud(0.5 + side * 0.21, 0.68, 0.008), turn=side * 22).box(
            cloth, (0.11, 0.014, 0.045)
        )
    place.tube(matte("#4a3824"), [proud(0.5, v, 0) for v in spread(0.1, 1, 20)], 0.004)
    for v in (0.35, 0.47, 0.59, 0.71):
        place.ball(palette.iron(), 0.011, proud(0.485, v, 0.002))


def coat_rack(place: Group, cloth: Material) -> None:
    """A rail of hooks, with the coat and hat on it."""
    place.box(palette.mahogany(), (0.62, 0.04, 0.1), bevel=0.012)
    for x in (-0.21, 0.1):
        hook = [(x, -0.02, -0.02), (x, -0.1, -0.03), (x, -0.11, 0.05)]
        place.tube(palette.brass(), rounded(hook), 0.006)
        place.ball(palette.china(), 0.014, hook[-1])
    coat(place.group((0.1, 0, 0), thing="coat"), cloth)
    hat(place.group((-0.21, -0.05, 0.02), tilt=68, roll=-10, thing="hat"))


def umbrella_stand(place: Group) -> None:
    place.lathe(
        palette.gilt(),
        [(0.11, 0), (0.1, 0.03), (0.1, 0.45), (0.112, 0.47), (0.095, 0.47), (0.095, 0.02)],
    )
    for roll, colour in ((-7, "#1e2a3c"), (6, "#5a2020")):
        umbrella = place.group(roll=roll, turn=roll * 4)
        umbrella.lathe(matte(colour), [(0.005, 0.05), (0.042, 0.62), (0.008, 0.72)], sides=7)
        crook = [(0.04 - 0.04 * cos(a), 0, 0.88 + 0.04 * sin(a)) for a in spread(0, pi * 1.1, 10)]
        umbrella.tube(palette.walnut(), [(0, 0, 0.7), *crook], 0.009)
