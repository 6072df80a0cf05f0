"""The setting's pictures. Each view has the camera of one of the hotel's."""

from dataclasses import replace

from art.hotel.cues import Cue
from art.hotel.shots import SHOTS as HOTEL_SHOTS
from art.hotel.shots.shot import Area, Shot
from art.settings.cameras import Cameras, opened, unlocked
from art.settings.hotel.corridor.layout import MACHINE_UNSEEN
from art.settings.hotel.items.layout import ITEMS

CAMERAS = Cameras("art.settings.hotel")

# For each picture, the hotel's that it starts from, and the areas in which it differs from that.
SOURCES: dict[str, tuple[str, tuple[Area, ...]]] = {
    "bedroom-1": ("room-1-1", ((35, 48, 45, 61),)),
    "bedroom-2": ("room-1-2", ((12, 22, 40, 46), (42, 7, 64, 40), (47, 66, 67, 82))),
    "bedroom-3": ("room-1-3", ()),
    "landing-1": ("corridor-6-3", ((37, 19, 51, 29), (61, 31, 86, 68))),
    "landing-2": (
        "corridor-6-4",
        ((0, 22, 8, 56), (13, 20, 34, 48), (64, 20, 86, 48), (33, 60, 60, 86)),
    ),
    "lobby-1": ("lobby-7-2", ((11, 13, 69, 50),)),
    "lobby-3": (
        "lobby-7-4",
        ((35, 28, 59, 38), (38, 54, 56, 74), (9, 67, 33, 97), (68, 49, 91, 72)),
    ),
    "ferry": ("ending-dawn", ((15, 28, 42, 76),)),
}
OWN_CUES = {"landing-2": (MACHINE_UNSEEN,), "ferry": (Cue.ABOARD,)}


def _view(name: str) -> Shot:
    source = HOTEL_SHOTS[SOURCES[name][0]]
    cues = (*source.cues, *OWN_CUES.get(name, ()))
    return replace(source, file=f"{name}.webp", package=CAMERAS.package, cues=cues)


BED, BOOKCASE, DOOR, LIFT, SETTEE, FIREPLACE, FRONT_DOORS, FERRY = map(_view, SOURCES)
PADLOCK = CAMERAS.shot(
    "lobby", "padlock", (1.35, 2.9, 1.0), (0, 2.9, 1.0), 44, cues=(*FRONT_DOORS.cues, "padlock")
)
SHOTS = (
    *(BED, BOOKCASE, DOOR, FERRY),
    BED.layer("suitcase-open", "suitcase", Cue.SUITCASE_OPEN),
    BED.layer("drawer-open", "drawer", Cue.DRAWER_OPEN, Cue.KEY_TAKEN),
    *(opened(BOOKCASE, thing) for thing in ("musical-box", "picture")),
    DOOR.layer("door-open", "leaf", Cue.DOOR_OPEN),
    *(LIFT, SETTEE),
    opened(LIFT, "machine"),
    LIFT.layer("lift-open", "lift", Cue.LIFT_CALLED),
    *(opened(SETTEE, thing) for thing in ("first-aid", "fuse-box", "case")),
    *(FIREPLACE, FRONT_DOORS, PADLOCK),
    *(opened(FIREPLACE, thing) for thing in ("clock", "seascape")),
    *(opened(FRONT_DOORS, thing) for thing in ("safe", "hamper")),
    *(unlocked(BOOKCASE, thing) for thing in ("musical-box", "picture")),
    unlocked(SETTEE, "fuse-box"),
    unlocked(FIREPLACE, "clock"),
    unlocked(FRONT_DOORS, "hamper"),
    *map(CAMERAS.icon, ITEMS),
)
