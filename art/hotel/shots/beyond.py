"""The pictures of the spaces beyond the door."""

from dataclasses import replace
from math import cos, radians, sin

from art.hotel.cellar import valves
from art.hotel.corridor import guests
from art.hotel.cues import Cue, setting
from art.hotel.lobby import hooks
from art.hotel.lodge import trolley
from art.hotel.shots.shot import Shot


def _view(
    space: str,
    name: str,
    eye: tuple[float, float],
    bearing: float,
    *,
    field: float = 68,
    rise: float = -0.05,
    exposure: float = 1,
    nearest: float = 0.02,
    cues: tuple[str, ...] = (),
) -> Shot:
    """A level look from standing height, so many degrees clockwise from north."""
    x, y = eye
    target = (x + sin(radians(bearing)), y + cos(radians(bearing)), EYE_HEIGHT)
    file = f"{space}/{space}-{name}.jpg"
    return Shot(
        file,
        (x, y, EYE_HEIGHT),
        target,
        field,
        rise,
        exposure=exposure,
        cues=cues,
        space=space,
        nearest=nearest,
    )


def _piece(view: Shot, name: str, prefix: str) -> Shot:
    """One of the loose things in a picture, which the player moves."""
    return view.cut_out(prefix + name, "piece", setting("piece", name))


EYE_HEIGHT = 1.5

LIFT = _view("corridor", "6-3", (1.0, 0.1), 181, field=66, rise=-0.03)
HATCH = _view("corridor", "6-2", (0.1, -2.0), 85, field=62, rise=-0.035)
SETTEE = _view("corridor", "6-4", (2.5, -1.9), 274, field=60, rise=-0.075, exposure=1.1)
DOWN_THE_CORRIDOR = _view("corridor", "5-3", (1.2, 5.45), 180, field=72)
EAST_DOORS = _view("corridor", "5-2", (-0.9, 2.8), 90, field=62, rise=-0.085, nearest=1.5)
BELLS = Shot(
    "corridor/bells.jpg",
    (-0.12, -2.2, 1.45),
    (-0.12, -3.4, 1.45),
    44,
    exposure=1.4,
    cues=(Cue.PIECES_LIFTED,),
    space="corridor",
)
CORRIDOR = (
    _view("corridor", "5-1", (1.3, 2.6), -2, field=70),
    EAST_DOORS,
    DOWN_THE_CORRIDOR,
    _view("corridor", "5-4", (3.3, 2.8), 270, field=62, rise=-0.085, nearest=1.5),
    _view("corridor", "6-1", (1.3, -3.0), -1, field=64, rise=-0.03),
    HATCH,
    LIFT,
    SETTEE,
    BELLS,
    *(_piece(BELLS, str(number), "bell-") for number in guests.CARDS),
    LIFT.layer("lift-called", "lift", Cue.LIFT_CALLED),
    DOWN_THE_CORRIDOR.layer("lift-called-far", "lift", Cue.LIFT_CALLED),
    HATCH.layer("hatch-open", "hatch", Cue.HATCH_OPEN),
    HATCH.layer("hatch-propped", "hatch", Cue.HATCH_OPEN, Cue.HATCH_PROPPED),
    SETTEE.layer("basket-empty", "basket", Cue.SCRAPS_TAKEN),
    EAST_DOORS.layer("hat-empty", "ears", Cue.HAT_EMPTY),
    EAST_DOORS.cut_out("rabbit", "rabbit", Cue.HAT_EMPTY, Cue.RABBIT_OUT),
)

CAR_LEVEL = (setting("car", 1),)
COUNTER = _view("lobby", "7-1", (3.0, 1.9), 1, field=66, rise=-0.03, cues=CAR_LEVEL)
SHAFT = _view("lobby", "7-3", (2.7, 4.0), 180, field=66, rise=-0.04, cues=CAR_LEVEL)
HEARTH = _view("lobby", "7-2", (1.6, 2.6), 86, field=64, rise=-0.04)
HOOKS = Shot(
    "lobby/hooks.jpg",
    (3.36, 4.68, 1.64),
    (3.36, 5.8, 1.61),
    47,
    exposure=1.5,
    cues=(Cue.PIECES_LIFTED,),
    space="lobby",
)
EMPTY_SHAFT = replace(SHAFT, cues=())
CAR_TOP = Shot(
    "lobby/car-top.jpg",
    (2.3, 1.05, 1.6),
    (2.3, -0.5, 0.85),
    60,
    exposure=1.35,
    cues=(setting("car", 0),),
    space="lobby",
)
LOBBY = (
    CAR_TOP,
    CAR_TOP.layer("car-top-bare", "matches", Cue.MATCHES_TAKEN),
    Shot(
        "lobby/pit.jpg",
        (2.3, 1.0, 1.0),
        (2.3, -1.2, 0.95),
        74,
        exposure=1.5,
        cues=(setting("car", 2),),
        space="lobby",
    ),
    COUNTER,
    HEARTH,
    HEARTH.variant("lobby-7-2-cold", Cue.HEARTH_COLD),
    SHAFT,
    _view("lobby", "7-4", (4.8, 2.6), 274, field=64, rise=0.015, exposure=1.15, cues=CAR_LEVEL),
    HOOKS,
    *(_piece(HOOKS, guest, "key-") for guest in hooks.DOORS),
    Shot(
        "lobby/ending-doors.jpg",
        (4.3, 3.1, 1.3),
        (0, 3.0, 1.3),
        60,
        rise=-0.035,
        space="lobby",
        cues=(*CAR_LEVEL, Cue.DAWN),
    ),
    COUNTER.layer("lodge-open", "entrance", Cue.LODGE_OPEN),
    SHAFT.layer("cellar-open", "cellar", Cue.CELLAR_OPEN),
    EMPTY_SHAFT.layer("car-low", "doorway", setting("car", 0)),
    EMPTY_SHAFT.layer("car-low-bare", "doorway", setting("car", 0), Cue.MATCHES_TAKEN),
    EMPTY_SHAFT.layer("car-high", "doorway", setting("car", 2)),
)

DESK = _view("lodge", "8-1", (1.6, 0.75), 2, field=62, rise=-0.1, exposure=1.1)
WINCH = _view("lodge", "8-2", (0.55, 1.75), 92, field=64, rise=-0.075, exposure=1.2)
INNER_DOOR = _view("lodge", "8-4", (2.85, 1.6), 271, field=66, rise=-0.1)
COLD_STOVE = replace(INNER_DOOR, cues=(Cue.HEARTH_COLD,))
TROLLEY = Shot(
    "lodge/porter.jpg",
    (1.85, 1.7, 1.2),
    (0, 1.7, 1.2),
    52,
    exposure=1.35,
    cues=(Cue.PIECES_LIFTED,),
    space="lodge",
)
LODGE = (
    DESK,
    replace(WINCH, cues=(Cue.PIECES_LIFTED,)),
    _view("lodge", "8-3", (1.72, 2.5), 180, field=62, rise=-0.08, exposure=1.1),
    COLD_STOVE,
    TROLLEY,
    Shot(
        "lodge/key-passed.jpg",
        (0.56, 1.7, 0.22),
        (0.2, 1.73, 0.0),
        64,
        cues=(Cue.KEY_PASSED, Cue.HEARTH_COLD),
        space="lodge",
    ),
    Shot(
        "lodge/strongbox.jpg",
        (2.42, 1.95, 0.98),
        (2.42, 2.9, 0.98),
        44,
        exposure=1.7,
        space="lodge",
    ),
    DESK.layer("strongbox-open", "strongbox", Cue.STRONGBOX_OPEN),
    replace(WINCH, cues=(Cue.PIECES_LIFTED,)).layer(
        "strongbox-open-aside", "strongbox", Cue.STRONGBOX_OPEN
    ),
    *(WINCH.cut_out(thing, thing) for thing in ("winch", "lever", "needle", "stack")),
    INNER_DOOR.layer("stove-lit", "grate", glows=True),
    COLD_STOVE.layer("trolley-laid", "trolley", Cue.TROLLEY_LAID),
    COLD_STOVE.layer("porter-moved-far", "pane", Cue.TROLLEY_LAID, Cue.PORTER_MOVED),
    TROLLEY.layer("porter-moved", "pane", Cue.PORTER_MOVED),
    replace(TROLLEY, cues=()).cut_out("oddments-shelved", "oddments"),
    replace(TROLLEY, cues=()).cut_out("oddments-laid", "oddments", Cue.TROLLEY_LAID),
    *(_piece(TROLLEY, name, "oddment-") for name in trolley.PIECES),
)

BOILER = _view("cellar", "9-1", (2.5, 0.7), -1, field=66, rise=-0.05, exposure=1.2)
BOILER_LIT = BOILER.variant("cellar-9-1b", Cue.FIRE_LIT, setting("water", 7))
VALVES = _view("cellar", "9-2", (1.9, 2.5), 90, field=62, rise=-0.02, exposure=1.2)
DYNAMO = _view("cellar", "9-3", (3.55, 3.6), 197, field=64, rise=-0.06, exposure=1.1, nearest=0.3)
CELLAR = (
    BOILER,
    BOILER_LIT,
    VALVES,
    DYNAMO,
    _view("cellar", "9-4", (3.0, 2.3), 270, field=60, rise=-0.06, exposure=1.3),
    BOILER.cut_out("water", "water", setting("water", 9)),
    BOILER.layer("pail-full", "pail", Cue.PAIL_FULL),
    BOILER.layer("pail-taken", "pail", Cue.PAIL_TAKEN),
    BOILER.layer("poker-taken", "poker", Cue.POKER_TAKEN),
    BOILER_LIT.layer("poker-taken-lit", "poker", Cue.POKER_TAKEN),
    *(_piece(VALVES, name, "valve-") for name in (*valves.VALVES, "main")),
    *(VALVES.layer(f"gauge-{n}", f"gauge-{n}", Cue.STEAM_UP) for n in range(3)),
    DYNAMO.layer("cellar-door-open", "doorway", Cue.CELLAR_OPEN),
    DYNAMO.layer("dynamo-running", "telltale", Cue.DYNAMO_RUNNING),
)

FOLLOW_ME = tuple(setting("shutter", n) for n in (2, 3, 6))
# From a little above standing height, so that the balustrade hides less of the water.
ROOF_LAMP = Shot(
    "roof/roof-10-4.jpg", (2.7, 0, 1.95), (1.7, -0.123, 1.95), 71, rise=-0.09, space="roof"
)
SHUTTERS = Shot(
    "roof/shutters.jpg", (1.25, -1.75, 1.42), (0, -1.75, 1.42), 52, exposure=1.1, space="roof"
)
ROOF = (
    ROOF_LAMP,
    _view("roof", "10-1", (2.9, -0.2), 310, field=64, rise=-0.01),
    SHUTTERS,
    Shot(
        "roof/ending-home.jpg",
        (1.7, -0.5, 1.9),
        (-8, -0.7, 1.0),
        68,
        exposure=0.8,
        space="roof",
        cues=(Cue.DAWN, Cue.SAFE_HOME, Cue.LAMP_LIT, *FOLLOW_ME),
    ),
    ROOF_LAMP.layer("bulb-far", "socket", Cue.BULB_FITTED),
    ROOF_LAMP.layer("bulb-lit-far", "socket", Cue.LAMP_LIT, glows=True),
    SHUTTERS.layer("bulb-fitted", "socket", Cue.BULB_FITTED),
    SHUTTERS.layer("bulb-lit", "socket", Cue.LAMP_LIT, glows=True),
    *(
        view.layer(
            f"shutter-{n}{far}", f"shutter-{n}", Cue.LAMP_LIT, setting("shutter", n), glows=True
        )
        for view, far in ((SHUTTERS, ""), (ROOF_LAMP, "-far"))
        for n in range(1, 7)
    ),
)
SHOTS = CORRIDOR + LOBBY + LODGE + CELLAR + ROOF
