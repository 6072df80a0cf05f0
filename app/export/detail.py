"""How much of the large pictures' detail goes out. Hosts take only so many files."""

import math
from dataclasses import dataclass, replace

from app.disk import MEGABYTE
from app.export.limits import GITHUB, ITCH, Host
from app.export.widths import Widths
from app.media.resize import Original, describe
from app.media.tiles import TILE_SIDE, Pyramid
from app.world import World

# Larger tiles and fewer levels take fewer files, but make a zoom slower.
TILE_SIDES = (TILE_SIDE, 288, 320, 352, 384, 448, 512, 640, 768, 1024, 2048)
LEVELS_PER_HALVING = (Pyramid.levels_per_halving, 2, 1)
IN_SIGHT = (850, 480)  # the pixels that make an ordinary window sharp
# A tile's size is not known until it is made. It is hardly ever denser than its original, or noise.
LEAST_BYTES_PER_PIXEL, MOST_BYTES_PER_PIXEL = 0.1, 0.6
OWN_BYTES = 10 * MEGABYTE  # at most: the pages, the scripts, the styles and the games' pictures
COPIES_PIXELS = 4_000_000  # at most, in all the ordinary copies of a picture


@dataclass(frozen=True)
class Detail:
    """How an export's large pictures are cut. By default, that is as on a server."""

    side: int = TILE_SIDE
    levels_per_halving: int = Pyramid.levels_per_halving
    max_pixels: int = Pyramid.max_pixels
    warning: str = ""

    def pyramid(self, original: Original) -> Pyramid:
        return Pyramid(original, self.side, self.max_pixels, self.levels_per_halving)

    def pixels_of_a_zoom(self) -> float:
        """Estimate what is loaded just past a change of level, with the tiles' hidden parts."""
        step = math.pow(2, 1 / self.levels_per_halving)
        return math.prod(length * step + self.side for length in IN_SIGHT)


def detail_that_fits(world: World) -> Detail:
    """Keep as much detail as fits, and then cut it in the way that makes a zoom quickest."""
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

    max_pixels = Pyramid.max_pixels
    while max_pixels and not fits(_from_the_quickest(max_pixels)[-1]):
        max_pixels //= 2
    if not max_pixels:
        return Detail()
    chosen = next(filter(fits, _from_the_quickest(max_pixels)))
    reduced = [it for it in large if chosen.pyramid(it).halvings != Pyramid(it).halvings]
    return replace(chosen, warning=_warning(host, reduced, chosen)) if reduced else chosen


def is_cut_to_fit(world: World) -> bool:
    """Tell whether an export with full detail would zoom quicker or further than the usual one."""
    return detail_that_fits(world) != Detail()


def _from_the_quickest(max_pixels: int) -> list[Detail]:
    """The last of these takes the fewest files and bytes."""
    ways = (
        Detail(side, levels, max_pixels) for side in TILE_SIDES for levels in LEVELS_PER_HALVING
    )
    return sorted(ways, key=Detail.pixels_of_a_zoom)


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
        " For a kiosk or a host of your own, the editor’s zip with full detail keeps all of it,"
        " and so does `room587 export --full-detail`."
    )
