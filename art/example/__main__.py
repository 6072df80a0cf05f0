"""Make the example world's files: python -m art.example [NAME ...]

It needs Pillow, NumPy, ffmpeg built with librsvg, and the font Dancing Script.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from art.example import furniture, outside, scenes, sounds, things
from art.example.creatures import cat
from art.example.ffmpeg import ffmpeg
from art.example.paper import HEIGHT, WIDTH, render

FOLDER = Path(__file__).parents[2] / "app/example"
QUALITY = 80
FIRE_FRAMES = 10
FILM_SECONDS, FILM_RATE = 5, 12

SCENES = {
    "kitchen-1": scenes.kitchen_north(),
    "kitchen-2": scenes.kitchen_east(),
    "letter": scenes.letter(),
    "sketches": scenes.sketches(),
    "radio": scenes.radio(),
    "tin": scenes.tin(),
    "bells": scenes.bells(),
    "chest": scenes.chest(),
    "painting": scenes.painting(),
    "study": scenes.study(),
    **{f"drawer-{name}": scenes.drawer(name) for name in scenes.EMBLEMS},
    "flags": scenes.flags(),
    "telescope": outside.telescope(),
    "lamp": scenes.lamp_room(),
    "hatch-close": scenes.hatch(),
    "home": outside.home(),
}
MOONS = {"new": 0, "crescent": 0.22, "half": 0.5, "full": 1}
SQUARES = {
    "notebook": things.notebook(),
    "key": things.key(),
    "matches": things.matches(),
    "candle": things.candle(),
    "flame": things.candle(is_lit=True),
    **{f"moon-{name}": things.moon(lit) for name, lit in MOONS.items()},
    **{f"flag-{name}": things.flag_card(name) for name in ("square", "cross", "spot")},
}
# Each layer's region has the size of its area in the world file.
LAYERS = {
    "cat": (cat(), (-144, -144, 288, 152)),
    "padlock": (scenes.padlock(), (84, 280, 432, 384)),
    "prism": (things.prism(), (-36, -48, 72, 96)),
    "hatch": (furniture.hatch(), (-96, -96, 192, 192)),
}


def save_picture(drawing: str, region: tuple[float, ...], file: Path) -> None:
    render(drawing, region).save(file, quality=QUALITY)


def save_fire(file: Path) -> None:
    times = (frame / FIRE_FRAMES for frame in range(FIRE_FRAMES))
    first, *rest = (render(furniture.fire(time), (0, 0, 132, 112)) for time in times)
    first.save(file, save_all=True, append_images=rest, duration=110, quality=QUALITY)


def save_film(file: Path) -> None:
    times = (frame / FILM_RATE for frame in range(FILM_SECONDS * FILM_RATE))
    frames = [render(outside.telescope(time), scale=0.6) for time in times]
    source = ["-f", "rawvideo", "-pix_fmt", "rgba", "-s", "{}x{}".format(*frames[0].size)]
    h264 = ["-c:v", "libx264", "-crf", "28", "-pix_fmt", "yuv420p", "-movflags", "+faststart"]
    pixels = b"".join(frame.tobytes() for frame in frames)
    ffmpeg(*source, "-r", str(FILM_RATE), "-i", "-", *h264, file, given=pixels)


def makers() -> dict[str, Callable[[Path], None]]:
    """What writes each file, by the file's name."""
    pictures = {
        **{name: (drawing, (0, 0, WIDTH, HEIGHT)) for name, drawing in SCENES.items()},
        **{name: (drawing, things.SQUARE) for name, drawing in SQUARES.items()},
        **LAYERS,
    }
    return {
        **{f"{name}.webp": partial(save_picture, *picture) for name, picture in pictures.items()},
        "fire.webp": save_fire,
        "signal.mp4": save_film,
        "tune.mp3": partial(sounds.save_mp3, sounds.tune()),
        "fire.mp3": partial(sounds.save_mp3, sounds.fire()),
        "purr.mp3": partial(sounds.save_mp3, sounds.purr()),
    }


def main(wanted: list[str]) -> None:
    every = makers()
    if unknown := set(wanted) - set(every):
        sys.exit(f"There is no {min(unknown)}. Choose from: {' '.join(every)}")
    for name in wanted or every:
        every[name](FOLDER / name)
        print(name)


if __name__ == "__main__":
    main(sys.argv[1:])
