"""The pictures of the steamer: her answer, and what follows when the clock is started."""

from dataclasses import replace

from art.hotel.cues import Cue, setting
from art.hotel.shots.shot import Shot

Position = tuple[float, float, float]


def _at_sea(name: str, eye: Position, target: Position, field: float, *cues: str) -> Shot:
    return Shot(
        f"sea/{name}.jpg",
        eye,
        target,
        field,
        exposure=0.95,
        cues=(Cue.UNDER_WAY, *cues),
        space="sea",
    )


def _wreck(line: int, eye: Position, target: Position, field: float) -> Shot:
    return _at_sea(
        f"wreck-{line}", eye, target, field, setting("wreck", line), setting("aim", line)
    )


def _on_the_quay(name: str, eye: Position, target: Position, field: float, *cues: str) -> Shot:
    cues = (Cue.UNDER_WAY, Cue.ASHORE, *cues)
    return Shot(f"sea/{name}.jpg", eye, target, field, exposure=0.8, cues=cues, space="quay")


VOYAGE = _at_sea("voyage", (-3, 14, 5), (0, 60, 5), 60, setting("aim", 4))
SHOTS = (
    _at_sea("arrival", (0.5, 24.5, 3.6), (5.6, 35, 4.4), 52, setting("aim", 4)),
    _wreck(1, (-8, 24, 3), (-22, 56, 5), 48),
    _wreck(2, (-4, 20, 2.5), (-15, 48, 5), 52),
    _wreck(3, (-2, 26, 3), (-4, 68, 7), 56),
    _wreck(5, (24, 54, 3), (36, 96, 9), 50),
    _at_sea("wreck-unlit", (-16, 20, 2), (-15, 48, 5), 52, setting("wreck", 2)),
    # It looks up from the water, so as not to show where the beam lies.
    replace(_at_sea("answer", (-7, 54, 1.2), (-12.2, 65, 5.6), 44), cues=(Cue.ANSWERING,)),
    _on_the_quay("quay", (0.1, 9.6, 2.2), (-0.3, 18, 3.3), 56),
    _on_the_quay("reunion", (-0.5, 12.2, 2.2), (-1.1, 16.6, 2.65), 48, Cue.REUNITED),
)
