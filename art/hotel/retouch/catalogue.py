"""Every picture that is drawn over a path-traced one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from art.hotel import darkroom
from art.hotel.retouch import beams, mist, ripples, sheets
from art.hotel.retouch.plate import Drawn, Plate
from art.hotel.shots import SHOTS
from art.hotel.textures import chart, papers

LOOP_QUALITY = 62
SHEETS = {
    "strips": (papers.strips, "corridor-6-4", 0),
    "telegram": (papers.telegram, "corridor-6-4", -1.5),
    "chart": (chart.approaches, "lobby-7-2", 0),
    "log": (papers.log, "lodge-8-1", 1),
    "note": (papers.note, "lodge-8-1", -2),
    "letter": (papers.letter, "lodge-8-1", 1.5),
    "sampler": (papers.sampler, "lodge-8-1", 0),
    "signals": (papers.signal_card, "lodge-8-4", -1),
    "tracing": (papers.tracing, "room-3-4b", 2),
}
HARBOUR_VIEWS = ("harbour", "room-3-4b", "roof-10-4")
WINDOW_VIEWS = ("harbour", "room-3-4b", "room-1-4b", "room-4-4b")
PAINTING_VIEWS = ("painting", "room-3-2", "room-1-1")


@dataclass(frozen=True)
class Retouch:
    """A file, and how it is drawn over a shot at a share of that shot's size."""

    file: str
    shot: str
    scale: float
    draw: Callable[[Plate], Drawn]

    @property
    def name(self) -> str:
        return PurePosixPath(self.file).stem


def _layer(name: str, shot: str, scale: float, draw: Callable[[Plate], Drawn]) -> Retouch:
    return Retouch(f"layers/{shot}-{name}.webp", shot, scale, draw)


def _all() -> Iterator[Retouch]:
    for name, (drawing, shot, degrees) in SHEETS.items():
        draw = partial(sheets.held_up, drawing=drawing, degrees=degrees)
        yield Retouch(f"papers/{name}-sheet.jpg", shot, 1, draw)
    for shot in PAINTING_VIEWS:
        yield _layer("paint", shot, 0.6, partial(ripples.rippled, motion=ripples.PAINT))
    for shot in WINDOW_VIEWS:
        yield _layer("mist", shot, 1, mist.misted)
    for shot in HARBOUR_VIEWS:
        yield _layer("water", shot, 0.7, partial(ripples.rippled, motion=ripples.WATER))
        yield _layer("sweep", shot, 0.3, beams.sweep)
        for aim, degrees in enumerate(beams.CHANNELS, 1):
            yield _layer(f"aim-{aim}", shot, 0.5, partial(beams.channel, degrees=degrees))
    yield _layer("flames", "cellar-9-1b", 0.7, partial(ripples.rippled, motion=ripples.FLAMES))


RETOUCHES = {each.name: each for each in _all()}


def retouch(wanted: Sequence[Retouch], folder: Path) -> None:
    """Draw these over the pictures in `folder`, which must be there already."""
    for each in wanted:
        drawn = each.draw(Plate(SHOTS[each.shot], folder, each.scale))
        first, *rest = drawn.frames
        loop = {
            "append_images": rest,
            "duration": drawn.frame_milliseconds,
            "quality": LOOP_QUALITY,
        }
        darkroom.save(first, folder / each.file, drawn.area, **(loop if rest else {}))
        print(each.file, flush=True)
