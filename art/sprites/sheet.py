"""A sheet is one file: a still picture, or a strip that holds one or more named sequences."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from art.sprites.painter import Painter
from art.sprites.sets import DENSITY, LOSSLESS_UP_TO

OVERSAMPLING = 3  # lighting is worked out per pixel, so sprites are painted large and reduced


@dataclass(frozen=True)
class Motion:
    """A sequence. It is painted about the frame's centre, given a time from 0 up to 1."""

    name: str
    paint: Callable[[Painter, float], None]
    frames: int
    ticks: int
    there_and_back: bool = False


@dataclass(frozen=True)
class Strip:
    name: str
    width: int
    height: int
    motions: Sequence[Motion]

    def frames(self) -> list[Image.Image]:
        return [
            self._frame(motion, index / motion.frames)
            for motion in self.motions
            for index in range(motion.frames)
        ]

    def _frame(self, motion: Motion, time: float) -> Image.Image:
        painter = Painter(self.width, self.height, DENSITY * OVERSAMPLING)
        with painter.at(self.width / 2, self.height / 2):
            motion.paint(painter, time)
        size = self.width * DENSITY, self.height * DENSITY
        return painter.picture().resize(size, Image.Resampling.HAMMING)


@dataclass(frozen=True)
class Still:
    """A single picture, painted from its top left corner."""

    name: str
    width: int
    height: int
    paint: Callable[[Painter], None]
    motions: Sequence[Motion] = ()

    def frames(self) -> list[Image.Image]:
        painter = Painter(self.width, self.height, DENSITY)
        self.paint(painter)
        return [painter.picture()]


Sheet = Strip | Still


def file_name(sheet: Sheet) -> str:
    return f"{sheet.name}.webp"


def save(sheet: Sheet, folder: Path) -> None:
    frames = sheet.frames()
    width, height = frames[0].size
    strip = Image.new("RGBA", (width * len(frames), height))
    for index, frame in enumerate(frames):
        strip.paste(frame, (index * width, 0))
    if isinstance(sheet, Still):
        # Wide, dark gradients show bands at any lower quality.
        strip.save(folder / file_name(sheet), quality=90)
    else:
        lossless = sheet.height <= LOSSLESS_UP_TO
        strip.save(folder / file_name(sheet), lossless=lossless, quality=78, alpha_quality=78)


def catalogue_entry(sheet: Sheet) -> dict[str, object]:
    """What the engine needs to know: the file, its frames, and each sequence's order and ticks."""
    sequences, frames = {}, 0
    for motion in sheet.motions:
        order = list(range(frames, frames + motion.frames))
        if motion.there_and_back:
            order += order[-2:0:-1]
        sequences[motion.name] = ["-".join(map(str, order)), motion.ticks]
        frames += motion.frames
    return {"file": file_name(sheet), "frames": frames or 1, "sequences": sequences}
