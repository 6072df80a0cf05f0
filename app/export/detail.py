"""How much of the large pictures' detail goes out. Hosts take only so many files."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from app.export.limits import GITHUB, ITCH, MB, Host
from app.export.widths import Widths
from app.media.resize import Original, describe
from app.media.tiles import Pyramid
from app.world import World

TILE_SIDES = (384, 512, 768, 1024, 2048)  # larger tiles are fewer, but slower to arrive
# A tile's size is not known until it is made. It is hardly ever denser than its original, or noise.
LEAST_BYTES_PER_PIXEL, MOST_BYTES_PER_PIXEL = 0.1, 0.6
OWN_BYTES = 10 * MB  # at most: the pages, the scripts, the styles and the games' pictures
COPIES_PIXELS = 4_000_000  # at most, in all the ordinary copies of a picture


@dataclass(frozen=True)
class Detail:
    """The size of tile, and the largest level, with which an export fits on its host."""

    side: int = TILE_SIDES[0]
    max_pixels: int = Pyramid.max_pixels
    warning: str = ""

    def pyramid(self, original: Original) -> Pyramid:
        return Pyramid(original, self.side, self.max_pixels, levels_per_halving=1)


def detail_that_fits(world: World) -> Detail:
    """Make the tiles larger first, and only then leave out the largest pictures' finest levels."""
    everything = [describe(it.path) for it in world.pictures.values()]
    spheres = {it.sphere.picture.path for it in world.views.values() if it.sphere}
    large = [
        *{it.version: it for it in everything if it.has_detail and it.path not in spheres}.values()
    ]
    other_bytes = (
        OWN_BYTES
        + sum(it.path.stat().st_size for it in world.files.values())
        + sum(_estimated_bytes(it, min(math.prod(it.size), COPIES_PIXELS)) for it in everything)
    )
    spare_files = Widths(world).spare_files - sum(
        len(describe(it).sphere_widths()) for it in spheres
    )
    # Detail is not given up for a host that would refuse the export anyway.
    host = ITCH if spare_files >= 0 and other_bytes < ITCH.max_size else GITHUB

    def fits(detail: Detail) -> bool:
        levels = [(it, level) for it in map(detail.pyramid, large) for level in it.levels]
        files = sum(math.prod(it.grid(level)) for it, level in levels)
        size = sum(_estimated_bytes(it.original, math.prod(level)) for it, level in levels)
        return (not host.max_files or files <= spare_files) and other_bytes + size <= host.max_size

    chosen = next(filter(fits, _from_the_finest()), Detail())
    reduced = [it for it in large if chosen.pyramid(it).levels != Pyramid(it).halvings]
    return Detail(
        chosen.side, chosen.max_pixels, _warning(host, reduced, chosen) if reduced else ""
    )


def _from_the_finest() -> Iterator[Detail]:
    max_pixels = Pyramid.max_pixels
    while max_pixels:
        yield from (Detail(side, max_pixels) for side in TILE_SIDES)
        max_pixels //= 2


def _estimated_bytes(original: Original, pixels: int) -> float:
    density = original.path.stat().st_size / math.prod(original.size)
    return pixels * min(max(density, LEAST_BYTES_PER_PIXEL), MOST_BYTES_PER_PIXEL)


def _warning(host: Host, reduced: list[Original], detail: Detail) -> str:
    largest = max(reduced, key=lambda it: math.prod(it.size))
    width = max([*largest.widths(), *(level[0] for level in detail.pyramid(largest).levels)])
    others = f", and {len(reduced) - 1:,} more lost detail too" if len(reduced) > 1 else ""
    return (
        f"To fit on {host.name}, some detail was left out: {largest.path.name} is {width:,} pixels"
        f" wide in place of {largest.size[0]:,}{others}."
        " `room587 export --full-detail` keeps all of it, for a kiosk or a host of your own."
    )
