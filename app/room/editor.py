"""`serve --edit`: reload the world when its file changes, and show the author its problems."""

import threading
from pathlib import Path

from flask import Flask, current_app

from app.room.loaded_world import loaded_world, set_loaded_world
from app.world.names import dotted
from app.world.proof import audit


class Editor:
    """Keeps the last world that loaded in play while the file is broken."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.problems: list[str] = []
        self.is_loaded = True
        self.is_searched = True
        self.version = ""
        self._reloading = threading.Lock()

    def refresh(self) -> None:
        with self._reloading:
            version = self._version_on_disk()
            if version != self.version:
                self._reload()
                self.version = version
                loaded_world().fragments.clear()

    def _version_on_disk(self) -> str:
        # Adding a missing picture mends a world too, and that shows in its folder's time.
        world = loaded_world().world
        named = [each.path for each in world.pictures.values()]
        named += [each.path for each in world.files.values()]
        folders = {*self.file.parent.glob("**/"), *(path.parent for path in named)}
        watched = {self.file, *named, *folders}
        return str(sum(path.stat().st_mtime_ns for path in watched if path.exists()))

    def _reload(self) -> None:
        found = audit(self.file)
        self.problems = found.problems
        self.is_searched = found.world is None or found.proof is not None
        self.is_loaded = False
        world = found.world
        if world is None or not found.is_playable:
            return
        if (world.id, world.games) != (loaded_world().world.id, loaded_world().world.games):
            self.problems.append("Restart the server to change `id` or `games`.")
            return
        set_loaded_world(current_app, world)
        self.is_loaded = True


def install(app: Flask, file: Path) -> None:
    editor = Editor(file)
    app.before_request(editor.refresh)
    app.add_url_rule("/room/edit", "edit_version", lambda: {"version": editor.version})
    app.context_processor(lambda: {"editor": editor})
    app.add_template_filter(lambda scene: dotted(scene.place), "toml_header")
