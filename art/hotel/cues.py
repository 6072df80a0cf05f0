"""The switches by which a shot sets the scene."""

from enum import StrEnum, auto


class Cue(StrEnum):
    """Shows the groups built `when` it, and hides those built `unless` it."""

    CURTAINS_OPEN = auto()
    SUITCASE_OPEN = auto()
    DRAWER_OPEN = auto()
    KEY_TAKEN = auto()
    DOOR_OPEN = auto()
    STRANGE_LIGHTS = auto()
    SIGNS = auto()
    CURTAINS_LIT = auto()
    LAMP_AVERTED = auto()
    DAWN = auto()
    ICON = auto()
    KEY_ICON = auto()
    PAGE_ICON = auto()
    BELL_ICON = auto()
    STAR_ICON = auto()
