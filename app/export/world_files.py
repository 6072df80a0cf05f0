"""The addresses of a world's pictures, sounds, videos, captions and stylesheet in an export."""

import base64
import shutil
from pathlib import Path

from app.export.detail import Detail
from app.export.files import Files
from app.export.widths import Widths
from app.media.captions import VTT
from app.media.outgoing import Outgoing, outgoing_picture, outgoing_tile
from app.media.resize import Original, describe, resize
from app.room.pictures import Addresses, Tiles, tiles_data, with_srcsets
from app.world import World
from app.world.model import Picture
from app.world.outgoing import outgoing

FOLDER = "media"


class WorldFiles:
    """The templates' address functions for an export. Asking for an address adds its file."""

    def __init__(self, world: World, files: Files, detail: Detail, cache: Path) -> None:
        """`cache` is a folder in which large pictures can be cut into tiles."""
        self._world = world
        self._files = files
        self._widths = Widths(world)
        self._detail = detail
        self._cache = cache
        self._tiles: dict[Path, Tiles | None] = {}

    def picture_addresses(self, picture: Picture) -> Addresses:
        original = describe(picture.path)
        return with_srcsets(
            self._add_picture(original),
            original,
            lambda still: self._widths.kept(original, still),
            lambda width, still: self._add_picture(original, width, still),
        )

    def picture_tiles(self, picture: Picture) -> Tiles | None:
        if picture.path not in self._tiles:
            pyramid = self._detail.pyramid(describe(picture.path))
            for level in pyramid.levels:
                for tile in pyramid.tiles(level):
                    self._add(outgoing_tile(pyramid, tile, self._cache))
            self._tiles[picture.path] = tiles_data(
                pyramid, lambda level: f"{FOLDER}/{pyramid.prefix(level)}"
            )
        return self._tiles[picture.path]

    def sphere_addresses(self, picture: Picture) -> list[str]:
        """WebGL may not read a picture from disk, so a sphere goes out inside scripts."""
        original = describe(picture.path)
        copies = (outgoing_picture(original, width) for width in original.sphere_widths())
        return [self._add_as_script(each) for each in copies]

    def preview_address(self, picture: Picture) -> str:
        """Return the address of a still copy for previews of links, or "" if there is none."""
        original = describe(picture.path)
        width = original.preview_width()
        return self._add_picture(original, width, still=True) if width else ""

    def file_address(self, name: str) -> str:
        """Return the address of a file in `world.files`."""
        file = outgoing(self._world, name)
        if file.media_type == VTT:
            # A page that is opened from disk may not load captions, so they go into the page.
            return f"data:{VTT};base64,{base64.b64encode(file.read()).decode()}"
        return self._add(file)

    def _add_picture(self, original: Original, width: int = 0, still: bool = False) -> str:
        return self._add(outgoing_picture(original, width, still, resize))

    def _add_as_script(self, file: Outgoing) -> str:
        def write(path: Path) -> None:
            path.write_bytes(
                b'document.currentScript.base64 = "%b";\n' % base64.b64encode(file.read())
            )

        address = f"{FOLDER}/{file.name}.js"
        self._files[address] = write
        return address

    def _add(self, file: Outgoing) -> str:
        """Note how to write a file. It is only made once every page is rendered."""

        def write(path: Path) -> None:
            with file.open() as content, path.open("wb") as copy:
                shutil.copyfileobj(content, copy)

        address = f"{FOLDER}/{file.name}"
        if address not in self._files:
            self._files[address] = write
            for linked in file.linked:
                self._add(linked)
        return address
