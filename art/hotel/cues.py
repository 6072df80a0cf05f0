"""The switches by which a shot sets the scene."""

from enum import StrEnum, auto


class Cue(StrEnum):
    """Shows the groups built `when` it, and hides those built `unless` it."""

    CURTAINS_OPEN = auto()
    SUITCASE_OPEN = auto()
    DRAWER_OPEN = auto()
    DRAWER_AJAR = auto()
    CLOCK_STARTED = auto()
    KEY_TAKEN = auto()
    DOOR_OPEN = auto()
    WHEEL_TURNED = auto()
    STRANGE_LIGHTS = auto()
    SIGNS = auto()
    CURTAINS_LIT = auto()
    LAMP_AVERTED = auto()
    DAWN = auto()
    BOAT = auto()
    SAFE_HOME = auto()
    LIFT_CALLED = auto()
    SCRAPS_TAKEN = auto()
    HATCH_OPEN = auto()
    HATCH_PROPPED = auto()
    LODGE_OPEN = auto()
    CELLAR_OPEN = auto()
    MATCHES_TAKEN = auto()
    STRONGBOX_OPEN = auto()
    POKER_TAKEN = auto()
    FIRE_LIT = auto()
    DYNAMO_RUNNING = auto()
    BULB_FITTED = auto()
    LAMP_LIT = auto()
    HEARTH_COLD = auto()
    PIECES_LIFTED = auto()
    TROLLEY_LAID = auto()
    PORTER_MOVED = auto()
    PAIL_FULL = auto()
    PAIL_TAKEN = auto()
    STEAM_UP = auto()
    UNDER_WAY = auto()
    ABOARD = auto()
    HAT_EMPTY = auto()
    RABBIT_OUT = auto()
    KEY_PASSED = auto()
    ANSWERING = auto()
    ASHORE = auto()
    REUNITED = auto()


def setting(name: str, value: int | str) -> str:
    """The cue for one position of something that has several, such as a lever."""
    return f"{name}={value}"
