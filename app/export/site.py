"""A world's site, rendered as static pages.

The templates get the export's own `url_for` and address functions. Each returns the address of a
file and adds that file, so whatever a template links to goes out, and nothing else does.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlencode

from flask import Flask, request, url_for

from app.export.detail import Detail
from app.export.files import Files
from app.export.static_copies import StaticCopies
from app.export.world_files import WorldFiles
from app.room.languages import ARGUMENT, language_address
from app.room.loaded_world import LANGUAGE, LoadedWorld, loaded_world
from app.room.look import accent_stylesheet
from app.world import World

ROOM_PAGE = "index.html"
# The other pages that work with no server, by endpoint, with the start of each one's file name.
PAGES = {
    "home.show": "home",
    "credits.show": "credits",
    "kiosk.show": "kiosk",
    "arcade.banner": "banner",
    "arcade.play": "{game}",
}


def lasting_path(world: World, path: str) -> str:
    """Turn the path of an export's other page, which a later export may lack, into its room's."""
    folder, _, name = path.rpartition("/")
    variants = ("", *(f"-{each.tag.lower()}" for each in world.languages))
    others = {f"{page}{variant}.html" for page in PAGES.values() for variant in variants}
    return f"{folder}/{ROOM_PAGE}" if name in others else path


class Site:
    """Takes over an app that has rendered nothing yet, which cannot serve players afterwards."""

    def __init__(self, app: Flask, is_lesson: bool, detail: Detail) -> None:
        self._app = app
        self.loaded: LoadedWorld = app.extensions["loaded_world"]
        self.is_lesson = is_lesson
        self.files = Files()
        self._static = StaticCopies(self.files)
        self._linked: dict[str, tuple[str, str]] = {}  # each page's address and language, by file

        world_files = WorldFiles(self.world, self.files, detail, app.config["RESIZED_PICTURES"])
        app.config["PROPAGATE_EXCEPTIONS"] = True
        app.jinja_env.globals.update(
            exported=True,
            is_lesson=is_lesson,
            can_be_kiosk=lambda: not is_lesson,
            url_for=self._url_for,
            language_address=self._language_address,
            module_script=self._static.module_script,
            room_stylesheet=self._static.room_stylesheet,
            accent_address=self._accent_address,
            picture_addresses=world_files.picture_addresses,
            picture_tiles=world_files.picture_tiles,
            sphere_addresses=world_files.sphere_addresses,
            preview_address=world_files.preview_address,
            file_address=world_files.file_address,
        )

    @property
    def world(self) -> World:
        return self.loaded.world

    @contextmanager
    def rendering(self, tag: str = "") -> Iterator[None]:
        """Render the room's templates. Meanwhile, this site's world is that of the language."""
        original = self.loaded
        with self._app.test_request_context("/room", environ_overrides={LANGUAGE: tag}):
            self.loaded = loaded_world()
            try:
                yield
            finally:
                self.loaded = original

    def add_linked_pages(self) -> None:
        """Add every page that has been linked to, and those that they link to."""
        client = self._app.test_client()
        while unwritten := sorted(self._linked.keys() - self.files.keys()):
            for name in unwritten:
                address, tag = self._linked[name]
                response = client.get(address, headers={"Accept-Language": tag})
                if response.status_code != 200:
                    raise LookupError(f"{address} answered {response.status}.")
                self.files.add(name, response.data)

    def _url_for(self, endpoint: str, **arguments: str | None) -> str:
        given = {name: value for name, value in arguments.items() if value is not None}
        if endpoint == "static":
            return self._static.address(given["filename"])
        if endpoint == "room.show":
            return f"{ROOM_PAGE}?{urlencode(given)}" if given else ROOM_PAGE
        world = loaded_world().world
        tag = given.pop(ARGUMENT, world.translations.tag)
        if endpoint not in PAGES or given.keys() - {"game", "from"}:
            raise LookupError(f"An export cannot link to {endpoint} {given}, which needs a server.")
        # A static host ignores a query, so each variant of a page is a file.
        variant = f"-from-{given['from']}" if "from" in given else ""
        variant += f"-{tag.lower()}" if world.languages and tag != world.languages[0].tag else ""
        name = f"{PAGES[endpoint].format_map(given)}{variant}.html"
        self._linked[name] = url_for(endpoint, **given), tag  # type: ignore[arg-type]
        # From disk, a page may not share the storage in which the choice is remembered.
        return f"{name}?{urlencode({ARGUMENT: tag})}" if world.languages else name

    def _language_address(self, tag: str) -> str:
        if request.endpoint in PAGES:
            arguments = {**(request.view_args or {}), **request.args.to_dict(), ARGUMENT: tag}
            return self._url_for(request.endpoint, **arguments)
        return language_address(tag)

    def _accent_address(self) -> str:
        css, _ = accent_stylesheet(self.world.appearance.accent, self.world.appearance.theme)
        return self.files.add_by_content("media", ".css", css)
