"""What the editor's routes share: its state, and how a request names a key path."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from flask import abort, request, url_for

from app.editor.play import Playtest
from app.editor.workspace import Workspace
from app.export import Exported
from app.world.lines import DEEPEST_PLACE
from app.world.names import KeyPath

EDITOR = "room587.editor"  # the key of the WSGI environment that holds a request's Editor


@dataclass(frozen=True)
class Host:
    """What a hub adds to its editors: addresses of its own pages, the quota, and who is who."""

    home: str
    page: str  # where the world is published and shared
    publish: str  # this and the next take a POST
    teach: str
    link: str  # the whole address of the published world, if it is published
    space_left: Callable[[], int]  # in bytes
    names: Callable[[set[str]], dict[str, str]]  # of the authors with these ids, if they are left
    titles: Callable[[], set[str]]  # of the owner's worlds


@dataclass(frozen=True)
class Editor:
    """What a request works with. Whatever a later request needs goes in `workspace.store`."""

    workspace: Workspace
    playtest: Playtest
    export_world: Callable[..., Exported]
    host: Host | None = None


def editor() -> Editor:
    found: Editor = request.environ[EDITOR]
    return found


def as_key_path(value: Any) -> KeyPath:
    is_short_list = isinstance(value, list) and len(value) <= DEEPEST_PLACE
    if not (
        is_short_list and all(type(it) is str or (type(it) is int and it >= 0) for it in value)
    ):
        abort(400, "A key path must be a list of keys and positions.")
    return tuple(value)


def json_argument(name: str) -> Any:
    try:
        return json.loads(request.args.get(name) or "null")
    except (ValueError, RecursionError):
        abort(400, f"`{name}` must be JSON.")


def key_path_argument() -> KeyPath | None:
    value = json_argument("at")
    return None if value is None else as_key_path(value)


def address(endpoint: str, at: KeyPath | None = None, **arguments: Any) -> str:
    written = None if at is None else json.dumps(at, ensure_ascii=False, separators=(",", ":"))
    return url_for(endpoint, at=written, **arguments)
