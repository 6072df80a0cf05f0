"""Mount the published worlds and the editors, and ask `allowed` before any mounted site answers."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response
from werkzeug import Request
from werkzeug.exceptions import NotFound

from app.arcade.services import BOARDS
from app.classes.context import PUPILS, TEACHER
from app.editor.web.context import EDITOR, Host
from app.hub.model import HubWorld
from app.hub.permissions import Action, allowed
from app.hub.services import Hub, preview_boards
from app.hub.web.context import DRAFT, EMBEDDED, HOTEL, PUBLISHED, account, actor, may
from app.hub.web.errors import WithdrawnError
from app.hub.web.quota import refuse_without_room
from app.room.files import COPIES
from app.storage.database import DatabaseDownError
from app.web.mounts import MOUNT, Mount, guard, mount
from app.web.session_cookie import FRAMED

# What each mounted site needs. Pupils are let in by their class, which is suspended with its world.
ACTIONS = {
    PUBLISHED: Action.PLAY,
    EMBEDDED: Action.EMBED,
    DRAFT: Action.EDIT,
    TEACHER: Action.TEACH,
    PUPILS: Action.VISIT,
}
# The hotel has no row. It is open to all, and its boards are those that `serve` has.
THE_HOTEL = HubWorld("", "", name=HOTEL, edition=HOTEL, audience="listed")
LOADED, AUTHOR = "room587.loaded", "room587.author"  # keys of the WSGI environment


class Gate:
    def __init__(self, front: Flask, hub: Hub, players: Flask, editor: Flask) -> None:
        self._front, self._hub, self._players, self._editor = front, hub, players, editor
        mount(front, PUBLISHED, self._play, self._published)
        mount(front, EMBEDDED, self._play_in_a_frame, self._published)
        mount(front, DRAFT, self._edit, hub.worlds.by_id)
        guard(front, self._check)
        editor.before_request(refuse_without_room)
        editor.register_error_handler(DatabaseDownError, lambda _: Response(status=503))
        for site in (players, editor):
            site.after_request(_keep_from_shared_caches)

    def _published(self, name: str) -> HubWorld | None:
        return THE_HOTEL if name == HOTEL else self._hub.worlds.by_name(name)

    def _check(self, environ: WSGIEnvironment, prefix: str, mounted: Mount) -> None:
        action = ACTIONS[prefix]
        world = mounted.found if isinstance(mounted.found, HubWorld) else None
        if not allowed(None, action, world):
            with self._front.request_context(environ):
                about = self._taught(mounted.name) if prefix == TEACHER else world
                if not may(action, about):
                    is_told_why = prefix == TEACHER and may(Action.EDIT, about)
                    raise WithdrawnError(mounted.name) if is_told_why else NotFound()
                environ[AUTHOR] = account().id
        if world and world.edition and prefix != DRAFT:
            load = self._hub.editions.load
            environ[LOADED] = self._hub.hotel() if world is THE_HOTEL else load(world.edition)

    def _taught(self, secret: str) -> HubWorld | None:
        """A class's owner is its world or, in the hotel, the account that started it."""
        live, asking = self._hub.classes.by_secret(secret), actor()
        if live and asking and live.owner == asking.id:
            return replace(THE_HOTEL, owner_id=asking.id)
        return self._hub.worlds.by_id(live.owner) if live else None

    def _play(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        environ[BOARDS] = environ[MOUNT].found.id
        environ[MOUNT] = environ[MOUNT]._replace(found=environ[LOADED])
        return self._players(environ, start)

    def _play_in_a_frame(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        environ[FRAMED] = True
        return self._play(environ, start)

    def _edit(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        hub, request = self._hub, Request(environ, shallow=True)
        _, world, root = environ[MOUNT]
        page = f"{root}/worlds/{world.id}"
        host = Host(
            home=f"{root}/worlds",
            page=page,
            publish=f"{page}/publish",
            teach=f"{page}/classes",
            link=f"{request.host_url[:-1]}{root}/{PUBLISHED}/{world.name}/"
            if world.edition
            else "",
            space_left=lambda: hub.space_left(world.owner_id),
            names=hub.accounts.names,
            titles=lambda: hub.worlds.titles_of(world.owner_id),
        )
        shared = hub.drafts.editor(world)
        workspace = shared.workspace.used_by(environ[AUTHOR])
        environ[EDITOR] = replace(shared, workspace=workspace, host=host)
        environ[BOARDS] = preview_boards(world.id)
        environ[COPIES] = hub.drafts.copies_folder(world)
        if request.method in ("GET", "HEAD") or not request.path.startswith("/edit/"):
            return self._editor(environ, start)
        answer = self._editor(environ, start)
        with suppress(DatabaseDownError):  # The change is saved, and the next one catches up.
            hub.drafts.note_change(world)
        return answer


def _keep_from_shared_caches(response: Response) -> Response:
    """A school's proxy must not go on giving out a world that has been withdrawn."""
    if response.cache_control.public:
        response.cache_control.public, response.cache_control.private = False, True
    return response
