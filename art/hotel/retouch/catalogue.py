"""Every picture that is drawn over a path-traced one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from art.hotel import darkroom
from art.hotel.materials import Drawing
from art.hotel.outside.harbour import CHANNELS
from art.hotel.retouch import beams, hat, memory, mist, ripples, sheets
from art.hotel.retouch.plate import Drawn, Plate, flattened, now_and_then
from art.hotel.shots import SHOTS
from art.hotel.shots.shot import WHOLE
from art.hotel.textures import chart, papers, telegram, tides

LOOP_QUALITY = 62
SHEETS: dict[str, tuple[Drawing, str, float]] = {
    "strips": (telegram.blotter, "corridor-6-4", 0),
    "telegram": (telegram.mended, "corridor-6-4", -1.5),
    "chart": (chart.approaches, "lobby-7-2", 0),
    "log": (papers.log, "lodge-8-1", 1),
    "register": (papers.register, "lobby-7-1", -1),
    **{f"tides-{n + 1}": (partial(tides.spread, n), "room-1-2", 0) for n in range(4)},
    "note": (papers.note, "lodge-8-1", -2),
    "letter": (papers.letter, "lodge-8-1", 1.5),
    "sampler": (papers.sampler, "lodge-8-1", 0),
    "signals": (papers.signal_card, "lodge-8-4", -1),
    "tracing": (papers.tracing, "room-3-4b", 2),
}
HARBOUR_VIEWS = ("harbour", "room-3-4b", "roof-10-4")
WINDOW_VIEWS = ("harbour", "room-3-4b", "room-1-4b", "room-3-3b", "room-4-4b", "telescope")
# A view from an angle shows only some of the chart's lines.
LINES_SEEN_ASKANCE = {
    "room-4-4b": (1, 2, 3),
    "room-1-4b": (5,),
    "roof-10-1": (4, 5),
    "shutters": (1, 5),
    "telescope": (1, 2, 3, 4, 5),
}
PAINTING_VIEWS = ("painting", "room-3-2", "room-1-1")
STEAMER_VIEWS = (*HARBOUR_VIEWS, "room-4-4b", "telescope")
# Whole pictures for the cut scenes: a shot, and the layers that lie on it.
STILLS = {
    "clock-started": ("clock", ("clock-started",)),
    "dynamo": ("cellar-9-3", ("dynamo-running",)),
    "hatch": ("corridor-6-2", ("hatch-open",)),
    "mist": ("harbour", ("harbour-mist",)),
    "porter-moved": ("porter", ("porter-moved", "oddments-laid")),
    "struck": ("wreck-unlit", ()),
    "trolley": ("porter", ("oddments-laid",)),
}
# These leave out what the player may have left either way: the cellar's door, the curtains, and
# the water where the beam lies.
STILL_AREAS = {"dynamo": (0, 14, 59, 73), "mist": (42, 0, 100, 58), "struck": (12, 4, 82, 74)}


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
        for aim, degrees in enumerate(CHANNELS, 1):
            yield _layer(f"aim-{aim}", shot, 0.5, partial(beams.channel, degrees=degrees))
    for shot, aims in LINES_SEEN_ASKANCE.items():
        for aim in aims:
            yield _layer(f"aim-{aim}", shot, 0.5, partial(beams.channel, degrees=CHANNELS[aim - 1]))
    for shot in STEAMER_VIEWS:
        yield _layer("answer", shot, 0.5, beams.answer)
    yield Retouch("stills/memory-still.jpg", "harbour", 1, memory.remembered)
    yield _layer("flames", "cellar-9-1b", 0.7, partial(ripples.rippled, motion=ripples.FLAMES))
    yield _layer("slam", "corridor-6-2", 1, partial(now_and_then, layer="hatch-open"))
    yield _layer("hat", "corridor-5-2", 1, hat.near_side)
    for number in range(len(telegram.LINES)):
        draw = partial(sheets.loose, drawing=partial(telegram.strip, number))
        yield Retouch(f"papers/strip-{number + 1}.webp", "corridor-6-4", 1, draw)
    for name, (shot, layers) in STILLS.items():
        draw = partial(flattened, layers=layers, area=STILL_AREAS.get(name, WHOLE))
        yield Retouch(f"stills/{name}-still.jpg", shot, 1, draw)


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
