"""The app's own scripts, stylesheets and pictures, as an export has them."""

import json
import posixpath
import shutil
from functools import partial

from markupsafe import Markup

from app.export.files import Files
from app.export.hiding import data_script, digest
from app.media.css import read_css
from app.web.bundles import bundles
from app.web.static_files import FOLDER, content_version
from app.web.stylesheets import SHEETS, joined_css

FONT_LICENCE = "OFL.txt"  # lies beside the fonts, and must go wherever one does


class StaticCopies:
    """Asking for an address adds its file to the export, with all that the file needs."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._folder = f"static/{content_version(FOLDER)}"
        self._addresses: dict[str, str] = {}
        self._joined: dict[tuple[str, ...], str] = {}

    def address(self, filename: str) -> str:
        """Return the address of a file under static/, or for a module that of its bundle."""
        if filename not in self._addresses:
            self._addresses[filename] = self._add(filename)
        return self._addresses[filename]

    def module_script(self, *entries: str) -> Markup:
        """Return the elements that run these modules as classic scripts, which work from disk."""
        script = Markup('<script defer src="{}"></script>')
        return Markup("\n").join(script.format(self.address(each)) for each in entries)

    def room_stylesheet(self, *names: str) -> str:
        """Join the room's stylesheets, which would take all of a browser's six connections."""
        if names not in self._joined:
            for name in names:
                self._add_files_named_by(SHEETS[name].relative_to(FOLDER).as_posix())
            css = joined_css(names)
            # The addresses in it need this depth.
            address = f"{self._folder}/css/joined/{digest(css)[:8]}.css"
            self._joined[names] = self._files.add(address, css)
        return self._joined[names]

    def _add(self, filename: str) -> str:
        address, source = f"{self._folder}/{filename}", FOLDER / filename
        if source.suffix == ".js":
            return self._add_bundle(filename)
        if source.suffix == ".json":
            return self._files.add(f"{address}.js", data_script(json.loads(source.read_bytes())))
        if source.suffix == ".css":
            self._add_files_named_by(filename)
        if source.suffix == ".woff2":
            self.address(posixpath.join(posixpath.dirname(filename), FONT_LICENCE))
        self._files[address] = partial(shutil.copyfile, source)
        return address

    def _add_bundle(self, entry: str) -> str:
        bundle = bundles("export")[entry]
        for licence in bundle.licences:
            self.address(licence)
        for folder in bundle.folders:
            for path in sorted((FOLDER / folder).rglob("*.*")):
                self.address(path.relative_to(FOLDER).as_posix())
        return self._files.add(f"{self._folder}/{bundle.file}", bundle.source())

    def _add_files_named_by(self, stylesheet: str) -> None:
        for relative in read_css(FOLDER / stylesheet).addresses:
            self.address(posixpath.normpath(f"{stylesheet}/../{relative}"))
