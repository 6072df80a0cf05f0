"""What lets a page open quickly, made from the painted sheets: `python -m art.sprites.sets`.

Each sheet gets a copy for screens of ordinary density. Each page's set of sheets gets one small
picture with a rough preview of them all, and a JSON file that says what is where.
"""

import json
from pathlib import Path
from typing import Any

from PIL import Image

FOLDER = Path(__file__).parents[2] / "app/static/sprites"
DENSITY = 2  # pixels to a field unit in the painted sheets
LOSSLESS_UP_TO = 36  # units of height: lossy WebP smears the colours of anything so small

BUGS = ["beetle", "hornet", "firebug", "weevil"]
INVADERS = ["jelly", "angler", "ray"]
# A page fetches its sheets in this order, so what catches the eye comes first.
SETS = {
    "defend": [
        *["harbour", "water", "schooner", "steamer", *BUGS, "ripples", "buoy", "splash", "beam"],
        *[f"{bug}-splat" for bug in BUGS],
    ],
    "invaders": [
        *["skyline", *INVADERS, "gun", "shield", "sky", "missile", "explosion"],
        *["bomb-bolt", "bomb-urchin", "bomb-drop", "clouds", "clouds-far", "saucer"],
    ],
    "banner": [
        *["bay", "bay-sky", "schooner", "gull", "beetle", *INVADERS, "swell", "steamer", "clouds"],
        *["buoy", "gun", "beam", "missile", "explosion"],
    ],
}

PREVIEW_FRAME_STEP = 4  # a preview holds every fourth frame
PREVIEW_SHARP_UP_TO = 64  # units of height: anything taller is previewed at half a pixel to a unit
PREVIEW_WIDTH = 1056
BLOCK = 16  # WebP's blocks: a preview that starts on one is not stained by its neighbours

Entry = dict[str, Any]


def write_sets() -> None:
    catalogue = json.loads((FOLDER / "sheets.json").read_text())
    for folder in ("1x", "sets"):
        (FOLDER / folder).mkdir(exist_ok=True)
    for entry in catalogue.values():
        _write_ordinary_copy(entry)
    for name, sheets in SETS.items():
        _write_set(name, {sheet: catalogue[sheet] for sheet in sheets})


def _write_ordinary_copy(entry: Entry) -> None:
    strip = _reduced(entry, density=1)
    file = FOLDER / "1x" / entry["file"]
    if entry["frames"] == 1:
        strip.save(file, lossless=strip.height <= PREVIEW_SHARP_UP_TO, quality=92)
    else:
        strip.save(file, lossless=strip.height <= LOSSLESS_UP_TO, quality=88, alpha_quality=85)


def _write_set(name: str, catalogue: dict[str, Entry]) -> None:
    entries, previews = {}, {}
    for sheet, entry in catalogue.items():
        with Image.open(FOLDER / entry["file"]) as painted:
            width, height = painted.width // entry["frames"] // DENSITY, painted.height // DENSITY
        density = 1 if height <= PREVIEW_SHARP_UP_TO else 0.5
        previews[sheet] = _reduced(entry, density, PREVIEW_FRAME_STEP)
        preview = {"density": density, "frameStep": PREVIEW_FRAME_STEP}
        entries[sheet] = {**entry, "width": width, "height": height, "preview": preview}

    places, bottom = _pack(previews)
    picture = Image.new("RGBA", (PREVIEW_WIDTH, bottom))
    for sheet, (left, top) in places.items():
        picture.paste(previews[sheet], (left, top))
        entries[sheet]["preview"] |= {"left": left, "top": top}
    picture.save(FOLDER / "sets" / f"{name}.webp", quality=70, alpha_quality=50)
    lines = (f'  "{sheet}": {json.dumps(entry)}' for sheet, entry in entries.items())
    (FOLDER / "sets" / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _reduced(entry: Entry, density: float, frame_step: int = 1) -> Image.Image:
    """Return a sheet with fewer pixels. Frames are reduced one by one, so that none bleeds."""
    painted = Image.open(FOLDER / entry["file"]).convert("RGBA")
    span = painted.width // entry["frames"]
    size = round(span * density / DENSITY), round(painted.height * density / DENSITY)
    kept = range(0, entry["frames"], frame_step)
    strip = Image.new("RGBA", (size[0] * len(kept), size[1]))
    for place, index in enumerate(kept):
        frame = painted.crop((index * span, 0, (index + 1) * span, painted.height))
        strip.paste(frame.resize(size, Image.Resampling.LANCZOS), (place * size[0], 0))
    return strip


def _pack(pictures: dict[str, Image.Image]) -> tuple[dict[str, tuple[int, int]], int]:
    """Lay the pictures in rows, tallest first. Return their corners, and the height of it all."""
    places = {}
    left = top = bottom = 0
    for name, picture in sorted(pictures.items(), key=lambda item: -item[1].height):
        if left + picture.width > PREVIEW_WIDTH:
            left, top = 0, bottom
        places[name] = left, top
        left += _in_blocks(picture.width)
        bottom = max(bottom, top + _in_blocks(picture.height))
    return places, bottom


def _in_blocks(pixels: int) -> int:
    return -(-pixels // BLOCK) * BLOCK


if __name__ == "__main__":
    write_sets()
