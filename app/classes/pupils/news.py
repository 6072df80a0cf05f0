"""/news, which every pupil's page polls. It is most of a class's requests, so it skips Flask."""

import hmac
import json
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from sqlalchemy import bindparam, literal_column, select
from werkzeug.http import parse_cookie

from app.classes import clock
from app.classes.context import SEAT_COOKIE, TOKEN
from app.classes.model import Newcomer, phase_of
from app.classes.rows import IS_KEPT
from app.storage.database import Database, DatabaseDownError
from app.storage.prepared import Prepared
from app.storage.schema import classes, seats, teams
from app.web.mounts import MOUNT
from app.web.security import HEADERS
from app.world import World
from app.world.code_marks import without_marks
from app.world.prose import shown_label

NEWS = Prepared(
    select(classes.c.sequence, teams.c.id, teams.c.version, teams.c.members)
    .add_columns(classes.c.started_at, classes.c.paused_at, classes.c.ended_at)
    .join_from(seats, teams, seats.c.team_id == teams.c.id)
    .join(classes, classes.c.id == seats.c.class_id)
    .where(seats.c.class_id == bindparam("class_id"), seats.c.token == bindparam("token"))
    .where(IS_KEPT, ~classes.c.is_suspended)
)
DOOR = Prepared(
    select(classes.c.extra)
    .where(classes.c.id == bindparam("class_id"), classes.c.ended_at == literal_column("0"))
    .where(IS_KEPT, ~classes.c.is_suspended)
)
JSON_HEADERS = {**HEADERS, "Content-Type": "application/json", "Cache-Control": "no-store"}


def version_of(class_sequence: int, team_id: int, team_version: int) -> str:
    """Return what changes whenever a pupil's page must be fetched again."""
    return f"{class_sequence}.{team_id}.{team_version}"


def place_of(world: World, scene: str) -> str:
    return shown_label(without_marks(world.untranslated.tagged(world.scenes[scene].title)), world)


def with_news(site: WSGIApplication, database: Database) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if (environ["REQUEST_METHOD"], environ["PATH_INFO"]) != ("GET", "/news"):
            return site(environ, start_response)
        try:
            status, news = "200 OK", _news(database, environ)
        except DatabaseDownError:
            status, news = "503 Service Unavailable", {}
        body = json.dumps(news).encode()
        start_response(status, [*JSON_HEADERS.items(), ("Content-Length", str(len(body)))])
        return [body]

    return serve


def _news(database: Database, environ: WSGIEnvironment) -> dict[str, Any]:
    mount, token = environ[MOUNT], parse_cookie(environ).get(SEAT_COOKIE, "")
    values = {"class_id": mount.name, "token": token, "now": clock.now()}
    if not TOKEN.fullmatch(token):
        return {"phase": "gone"}
    if not (row := database.first(NEWS, values)):
        return {"phase": "at-door" if _is_at_door(database, mount.name, token) else "gone"}
    class_sequence, team_id, team_version, members, *times = row
    language = environ.get("QUERY_STRING", "").removeprefix("lang=")
    world = mount.found.translated.get(language, mount.found).world
    return {
        "phase": phase_of(*times),
        "version": version_of(class_sequence, team_id, team_version),
        "places": {it["id"]: place_of(world, it["closeup"] or it["view"]) for it in members},
    }


def _is_at_door(database: Database, class_id: str, token: str) -> bool:
    """Tell whether a browser with no seat is still waiting to be let in."""
    row = database.first(DOOR, {"class_id": class_id, "now": clock.now()})
    waiting = row[0].get("newcomers", ()) if row else ()
    return any(hmac.compare_digest(Newcomer(*each).token, token) for each in waiting)
