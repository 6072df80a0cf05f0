"""Classes, added to a front app: /join, the pupils' site and the teacher's."""

import hashlib
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from flask import Flask, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import ServiceUnavailable

from app import room
from app.classes import clock, deletion
from app.classes.codes import new_token
from app.classes.context import PUPILS, TEACHER, current_seat
from app.classes.model import ENDED, LiveClass
from app.classes.pupils import codes_page, door, gate
from app.classes.pupils.news import with_news
from app.classes.pupils.player import SeatedPlayer
from app.classes.store import Classes
from app.classes.teacher import site as teacher
from app.editions import EditionError, Editions
from app.room import credits_page, routes
from app.room.loaded_world import LoadedWorld
from app.room.player import set_players
from app.settings import Settings
from app.sites.base import new_app, new_mounted_app
from app.sites.world import install_arcade, install_language
from app.storage.database import RETRY_SECONDS, Database, DatabaseDownError
from app.web import errors, health
from app.web.mounts import Find, for_any_name, mount
from app.web.session_cookie import NoSession

EVERY_ADDRESS, USUAL_PORT = "0.0.0.0", 8588
CACHED_CLASSES = 4096
# A class that has not ended is the same lesson for this long, as after a restart.
SAME_LESSON_SECONDS = 12 * 60 * 60


def install_classes(
    front: Flask,
    settings: Settings,
    editions: Editions,
    file: Path | None = None,
) -> Classes:
    """The teacher's page can make more classes of the world in `file`."""
    database = Database(settings.database, is_busy=True)
    world_files = {_owner_of(file): file} if file else {}
    classes = front.extensions["classes"] = Classes(database, editions, world_files)
    deletion.keep_sweeping(database, editions)
    front.register_blueprint(codes_page.blueprint)
    health.install(front, {"database": lambda: _can_read(classes)})

    pupils_site, teachers_site = (_class_site(settings, classes, it) for it in (PUPILS, TEACHER))
    room.install_pages(teachers_site, settings, ())
    room.install_pages(pupils_site, settings, (routes, door, credits_page))
    errors.install(pupils_site)
    install_arcade(pupils_site, settings)
    pupils_site.session_interface = NoSession()
    set_players(pupils_site, SeatedPlayer)
    for view in ("room.show", "room.act"):
        pupils_site.view_functions[view] = for_any_name(pupils_site.view_functions[view])
    pupils_site.jinja_env.globals.update(in_class=True, current_seat=current_seat)
    gate.install(pupils_site)
    teacher.install(teachers_site, pupils_site)
    gate.restrict_arcade(pupils_site)

    mount(front, PUPILS, with_news(pupils_site, database), _finder(classes, classes.by_id))
    mount(front, TEACHER, teachers_site, _finder(classes, classes.by_secret))
    return classes


def build_class_site(
    settings: Settings, file: Path, listener: socket.socket | None = None
) -> Flask:
    """Serve this machine's classes, and nothing else. New ones play the world in `file`."""
    app = new_app(settings)
    classes = install_classes(app, settings, Editions(settings.data_dir), file)
    classes.listening_on = listener.getsockname()[:2] if listener else None
    app.add_url_rule("/", "home", lambda: redirect(url_for("join.join")))
    outage = ServiceUnavailable(gate.DATABASE_IS_DOWN, retry_after=RETRY_SECONDS)
    app.register_error_handler(DatabaseDownError, lambda _: outage)
    app.register_error_handler(404, _answer_not_found)
    return app


def open_class(app: Flask, file: Path) -> LiveClass:
    """Return a new class of a world, or else the one that is under way. Raises WorldError."""
    classes: Classes = app.extensions["classes"]
    owner = _owner_of(file)
    opening = deletion.maker_of(new_token())
    edition = classes.editions.freeze(file, opening)
    try:
        classes.words = classes.editions.load(edition).world.translations
        under_way = (each for each in classes.of_owner(owner) if _is_under_way(each, edition))
        return next(under_way, None) or classes.create(owner, edition)
    finally:
        classes.editions.release(edition, opening)
        # The server may fork next, and a connection must not be shared between processes.
        classes.database.close()


def _answer_not_found(_: Exception) -> ResponseReturnValue:
    is_teachers = f"{request.path}/".startswith(f"/{TEACHER}/")
    return teacher.no_such_class() if is_teachers else codes_page.nothing_here()


def _owner_of(file: Path) -> str:
    return hashlib.sha256(os.fsencode(file)).hexdigest()[:32]


def _is_under_way(live: LiveClass, edition: str) -> bool:
    is_recent = clock.now() - max(live.created_at, live.started_at) < SAME_LESSON_SECONDS
    return is_recent and live.phase != ENDED and live.edition == edition


def _class_site(settings: Settings, classes: Classes, prefix: str) -> Flask:
    site = new_mounted_app(settings)
    # A class is short of processor time long before it is short of bandwidth.
    site.config.update(CLASS_PREFIX=prefix, COMPRESS_LEVEL=1)
    site.extensions["classes"] = classes
    install_language(site)
    return site


def _finder(classes: Classes, find_class: Callable[[str], LiveClass | None]) -> Find:
    """A class's edition never changes, so it is cached. The site checks that the class is there."""

    @lru_cache(CACHED_CLASSES)
    def edition_of(name: str) -> str:
        if (live := find_class(name)) is None:
            raise LookupError(name)  # An exception is not cached.
        return live.edition

    def find(name: str) -> LoadedWorld | None:
        with suppress(LookupError, EditionError):
            return classes.editions.load(edition_of(name))
        return None

    return find


def _can_read(classes: Classes) -> bool:
    with suppress(DatabaseDownError):
        classes.by_id("")
        return True
    return False
