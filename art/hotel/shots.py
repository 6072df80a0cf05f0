"""Every picture: where the camera stands, and how the scene is set."""

from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from art.hotel.cues import Cue

PICTURE_SIZE = (1600, 1200)
ICON_SIZE = (192, 192)


@dataclass(frozen=True)
class Shot:
    """One picture. Places are in the floor plan's metres."""

    file: str
    eye: tuple[float, float, float]
    target: tuple[float, float, float]
    field_degrees: float
    # Slides the frame up, in picture widths, without tipping the camera: walls stay upright.
    rise: float = 0
    f_stop: float | None = None
    exposure: float = 1
    cues: tuple[Cue, ...] = ()

    @property
    def name(self) -> str:
        return PurePosixPath(self.file).stem

    @property
    def is_icon(self) -> bool:
        return Cue.ICON in self.cues

    @property
    def size(self) -> tuple[int, int]:
        return ICON_SIZE if self.is_icon else PICTURE_SIZE

    def variant(self, name: str, *cues: Cue) -> "Shot":
        """The same camera under another name, with more cues."""
        file = str(PurePosixPath(self.file).with_stem(name))
        return replace(self, file=file, cues=self.cues + cues)


def _either_way(shot: Shot, *cues: Cue) -> tuple[Shot, Shot]:
    return shot, shot.variant(f"{shot.name}b", Cue.CURTAINS_OPEN, *cues)


def _icon(name: str, cue: Cue) -> Shot:
    return Shot(f"items/{name}.png", (0, -1, 0), (0, 0, 0), 12, cues=(Cue.ICON, cue))


OPEN = (Cue.CURTAINS_OPEN,)
LAMP = Shot("close-ups/lamp.jpg", (2.135, 3.96, 1.0), (2.02, 4.5, 0.895), 42)
SUITCASE = Shot("close-ups/suitcase.jpg", (2.28, 3.3, 1.05), (2.96, 3.44, 0.73), 56, f_stop=8)
DRAWER = Shot(
    "close-ups/drawer-open.jpg",
    (2.12, 3.76, 1.16),
    (2.12, 4.14, 0.6),
    52,
    exposure=1.3,
    cues=(Cue.DRAWER_OPEN,),
)

VIEWS = (
    Shot("room-1-1.jpg", (1.45, 1.35, 1.45), (2.6, 4.8, 1.45), 62, rise=-0.07),
    Shot("room-1-2.jpg", (1.1, 1.45, 1.4), (4, 1.2, 1.4), 62, rise=-0.08),
    Shot("room-1-3.jpg", (1.65, 2.6, 1.4), (1.55, 0, 1.4), 68, rise=-0.055),
    *_either_way(Shot("room-1-4.jpg", (2.5, 1.0, 1.45), (0, 2.55, 1.45), 68)),
    Shot("room-2-2.jpg", (2.1, 1.15, 1.3), (3.4, 0.88, 0.72), 58, f_stop=5.6),
    Shot("room-3-1.jpg", (1.75, 2.85, 1.35), (2.42, 4.6, 0.92), 64),
    Shot("room-3-2.jpg", (1.55, 3.3, 1.45), (4, 3.6, 1.45), 64, rise=-0.1),
    *_either_way(Shot("room-3-3.jpg", (1.75, 3.95, 1.45), (0.6, 0, 1.45), 70, rise=-0.02)),
    *_either_way(Shot("room-3-4.jpg", (2.5, 2.9, 1.5), (0, 2.9, 1.5), 72, rise=0.01)),
    *_either_way(
        Shot("room-4-1.jpg", (2.25, 3.45, 1.16), (2.12, 4.45, 0.89), 60, f_stop=8), Cue.SIGNS
    ),
    *_either_way(Shot("room-4-4.jpg", (2.2, 4.1, 1.45), (0, 2.95, 1.45), 70, rise=0.02)),
)
CLOSE_UPS = (
    Shot("close-ups/journal.jpg", (3.11, 1.047, 1.03), (3.332, 1.014, 0.535), 43),
    Shot("close-ups/clock.jpg", (2.28, 4.0, 0.86), (2.308, 4.44, 0.8), 38, f_stop=8, exposure=1.4),
    SUITCASE,
    Shot(
        "close-ups/suitcase-open.jpg",
        (2.78, 3.41, 1.36),
        (3.14, 3.46, 0.8),
        52,
        cues=(Cue.SUITCASE_OPEN,),
    ),
    Shot("close-ups/harbour.jpg", (0.62, 2.9, 1.4), (-10, 2.9, 1.7), 60, cues=OPEN),
    LAMP,
    LAMP.variant("lamp-moonlit", Cue.CURTAINS_OPEN, Cue.SIGNS),
    Shot(
        "close-ups/drawer.jpg", (2.16, 3.72, 0.72), (2.12, 4.31, 0.63), 56, f_stop=8, exposure=1.6
    ),
    DRAWER,
    DRAWER.variant("drawer-empty", Cue.KEY_TAKEN),
    Shot("close-ups/painting.jpg", (2.4, 3.6, 1.62), (4, 3.6, 1.62), 52),
    Shot(
        "close-ups/telescope.jpg",
        (1.6, 3.85, 1.2),
        (0, 3.2, 1.55),
        56,
        cues=(*OPEN, Cue.STRANGE_LIGHTS),
    ),
    Shot(
        "close-ups/ending-corridor.jpg",
        (1.62, 1.95, 1.35),
        (1.3, 0, 1.35),
        72,
        rise=-0.05,
        cues=(Cue.DOOR_OPEN,),
    ),
    Shot(
        "close-ups/ending-dawn.jpg",
        (0.5, 2.9, 1.45),
        (-10, 2.9, 1.45),
        66,
        rise=-0.06,
        cues=(*OPEN, Cue.DAWN),
    ),
)
ICONS = (
    _icon("key", Cue.KEY_ICON),
    _icon("page", Cue.PAGE_ICON),
    _icon("bell", Cue.BELL_ICON),
    _icon("star", Cue.STAR_ICON),
)
SHOTS = {shot.name: shot for shot in VIEWS + CLOSE_UPS + ICONS}
