"""Cut a large picture into tiles, so that a visitor who zooms loads only the part in sight.

It takes two steps, to keep the first visitor's wait short. The picture is decoded once and cut into
blocks, in a format that is quick to write. Each WebP tile is made of blocks when it is asked for.
"""

import math
import secrets
import shutil
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock
from PIL import Image

from app.disk import replace_file, scratch_folder
from app.media import MediaError, webp
from app.media.colour import drop_bulky_profile
from app.media.pictures import Size, open_picture
from app.media.resize import Original, as_webp

MAX_DETAIL_MEGAPIXELS = 110  # which take 440 MB while they are cut
TILE_SIDE = 256  # larger tiles waste a slow line on what is out of sight
BLOCK_QUALITY = 92
FILTER_REACH = 6  # pixels beyond a tile that resizing it reads, so that no seam shows
SLOW_TO_CUT = 40 * 10**6  # pixels. A smaller picture is cut between Enlarge and the first zoom.
CUTTING_AHEAD = threading.Lock()


class Tile(NamedTuple):
    level: Size  # of the whole picture, at this tile's scale
    column: int
    row: int


@dataclass(frozen=True)
class Pyramid:
    """A picture's tiles, at several sizes between its widest copy's and its own."""

    original: Original
    side: int = TILE_SIDE
    max_pixels: int = MAX_DETAIL_MEGAPIXELS * 10**6  # larger levels are left out
    levels_per_halving: int = 4  # the closer a level is to a zoom, the fewer bytes that takes

    @property
    def halvings(self) -> list[Size]:
        """The levels that are cut into blocks: the full size, half of that, and so on."""
        levels, size = [], self.original.size
        while self.original.has_detail and size[0] > self.original.widths()[-1]:
            if math.prod(size) <= self.max_pixels:
                levels.append(size)
            size = (math.ceil(size[0] / 2), math.ceil(size[1] / 2))
        return levels

    @property
    def levels(self) -> list[Size]:
        """The sizes of all its levels, from the largest. A small picture has none."""
        steps = [2 ** (it / self.levels_per_halving) for it in range(self.levels_per_halving)]
        sizes = ((math.ceil(w / it), math.ceil(h / it)) for w, h in self.halvings for it in steps)
        return [size for size in sizes if size[0] > self.original.widths()[-1]]

    def box(self, tile: Tile) -> tuple[int, int, int, int]:
        """Return a tile's left, top, right and bottom in its level."""
        (width, height), left, top = tile.level, tile.column * self.side, tile.row * self.side
        return left, top, min(left + self.side, width), min(top + self.side, height)

    def grid(self, level: Size) -> Size:
        """Return how many columns and rows a level has."""
        return math.ceil(level[0] / self.side), math.ceil(level[1] / self.side)

    def tiles(self, level: Size) -> Iterator[Tile]:
        columns, rows = self.grid(level)
        return (Tile(level, *at) for at in product(range(columns), range(rows)))

    def find(self, width: int, column: int, row: int) -> Tile | None:
        for level in self.levels:
            columns, rows = self.grid(level)
            if level[0] == width and column < columns and row < rows:
                return Tile(level, column, row)
        return None

    def prefix(self, level: Size) -> str:
        """Return how the names of a level's tiles begin. Each ends in COLUMN-ROW.webp."""
        return f"{self.original.version}-{level[0]}-{self.side}-"

    def name(self, tile: Tile) -> str:
        return f"{self.prefix(tile.level)}{tile.column}-{tile.row}.webp"


def is_cut(cache: Path, pyramid: Pyramid) -> bool:
    """Tell whether a picture's tiles can be had with no long wait."""
    return _folder(cache, pyramid).is_dir()


def cut_ahead(cache: Path, pyramid: Pyramid) -> None:
    """Start on a picture that is slow to cut, in the background, unless that is busy."""

    def cut() -> None:
        try:
            # A failure is logged when a visitor asks for a tile.
            with suppress(MediaError, OSError):
                _cut(cache, pyramid)
        finally:
            CUTTING_AHEAD.release()

    is_slow = any(math.prod(level) >= SLOW_TO_CUT for level in pyramid.halvings)
    if is_slow and not is_cut(cache, pyramid) and CUTTING_AHEAD.acquire(blocking=False):
        threading.Thread(target=cut).start()


def cached_tile(cache: Path, pyramid: Pyramid, tile: Tile) -> bytes:
    """Return a tile, cutting its picture first if need be. Raises MediaError or OSError."""
    file = _folder(cache, pyramid) / pyramid.name(tile)
    if content := webp.read_whole(file):
        return content
    if not is_cut(cache, pyramid):
        _cut(cache, pyramid)
    try:
        content = as_webp(_from_blocks(file.parent, pyramid, tile))
    except OSError:
        # A power cut or a cleaner has damaged the blocks, so the next request cuts them again.
        shutil.rmtree(file.parent, ignore_errors=True)
        raise
    partial = file.with_suffix(f".{secrets.token_hex(4)}")
    partial.write_bytes(content)
    replace_file(partial, file)
    return content


def _folder(cache: Path, pyramid: Pyramid) -> Path:
    return cache / f"{pyramid.prefix(pyramid.levels[0])}tiles"


def _cut(cache: Path, pyramid: Pyramid) -> None:
    cache.mkdir(exist_ok=True)
    # One picture at a time, over all threads and workers. This bounds the memory that it takes.
    with FileLock(cache / "tiles.lock"):
        if not is_cut(cache, pyramid):
            with scratch_folder(cache) as scratch:
                (blocks := scratch / "blocks").mkdir()
                _write_blocks(pyramid, blocks)
                replace_file(blocks, _folder(cache, pyramid))


def _write_blocks(pyramid: Pyramid, folder: Path) -> None:
    with open_picture(pyramid.original.path) as opened:
        picture = opened.decode(pyramid.levels[0], may_share=True)
    drop_bulky_profile(picture)
    options: dict[str, Any] = {
        "format": "PNG" if picture.mode == "RGBA" else "JPEG",
        "quality": BLOCK_QUALITY,
        "compress_level": 1,
        "icc_profile": picture.info.get("icc_profile"),
    }
    for level in pyramid.halvings:
        if picture.size != level:
            picture = picture.reduce(2)
        for block in pyramid.tiles(level):
            picture.crop(pyramid.box(block)).save(_block_file(folder, pyramid, block), **options)


def _from_blocks(folder: Path, pyramid: Pyramid, tile: Tile) -> Image.Image:
    """Join the blocks under a tile, from the nearest level that is no smaller, and resize them."""
    source = min(level for level in pyramid.halvings if level >= tile.level)
    box, side = pyramid.box(tile), pyramid.side
    left, top, right, bottom = (
        edge * source[index % 2] / tile.level[index % 2] for index, edge in enumerate(box)
    )
    reach = 0 if source == tile.level else FILTER_REACH
    x, y = max(0, int(left) - reach), max(0, int(top) - reach)
    x_end = min(source[0], math.ceil(right) + reach)
    y_end = min(source[1], math.ceil(bottom) + reach)

    joined = None
    columns, rows = (
        range(x // side, math.ceil(x_end / side)),
        range(y // side, math.ceil(y_end / side)),
    )
    for column, row in product(columns, rows):
        with Image.open(_block_file(folder, pyramid, Tile(source, column, row))) as block:
            joined = joined or Image.new(block.mode, (x_end - x, y_end - y))
            joined.paste(block, (column * side - x, row * side - y))
            joined.info = {"icc_profile": block.info.get("icc_profile")}
    assert joined, "a tile lies on at least one block"
    size = (box[2] - box[0], box[3] - box[1])
    return joined.resize(size, Image.Resampling.LANCZOS, (left - x, top - y, right - x, bottom - y))


def _block_file(folder: Path, pyramid: Pyramid, block: Tile) -> Path:
    return (folder / pyramid.name(block)).with_suffix(".block")
