"""What a class's routes work with: the store, this request's class and seat, and addresses."""

import re
from urllib.parse import urlsplit

from flask import abort, current_app, g, request

from app.classes.model import LiveClass, Seated
from app.classes.store import Classes
from app.web.invitation import addresses_for_others
from app.web.mounts import front_root, mounted_name

PUPILS, TEACHER = "class", "teach"  # the prefixes under which the two sites are mounted
SEAT_COOKIE = "room587-seat"
TOKEN = re.compile("[0-9a-f]{32}")


def classes() -> Classes:
    found: Classes = current_app.extensions["classes"]
    return found


def current_class() -> LiveClass:
    """Return the class that this request's path names, or answer 404."""
    if "live_class" not in g:
        if current_app.config["CLASS_PREFIX"] == TEACHER:
            g.live_class = classes().by_secret(mounted_name())
        else:
            seated = current_seat()
            g.live_class = seated.live if seated else classes().by_id(mounted_name())
    live: LiveClass = g.live_class or abort(404)
    return live


def current_seat() -> Seated | None:
    if "seated" not in g:
        token = seat_token()
        g.seated = classes().seated(mounted_name(), token) if token else None
    seated: Seated | None = g.seated
    return seated


def seat_token() -> str:
    token = request.cookies.get(SEAT_COOKIE, "")
    return token if TOKEN.fullmatch(token) else ""


def teacher_path(live: LiveClass) -> str:
    return f"{front_root()}/{TEACHER}/{live.secret}/"


def pupils_path(live: LiveClass) -> str:
    return f"{front_root()}/{PUPILS}/{live.id}/"


def privacy_path(live: LiveClass) -> str:
    return f"{pupils_path(live)}privacy"


def join_address() -> str:
    """Return the whole address at which other devices join."""
    return f"{public_origin()}{front_root()}/join"


def public_origin() -> str:
    """A teacher's browser knows this machine as 127.0.0.1, which means nothing on a phone."""
    asked, listening = urlsplit(request.host_url), classes().listening_on
    is_own_browser = asked.hostname in ("127.0.0.1", "localhost", "::1")
    addresses = addresses_for_others(*listening) if listening and is_own_browser else []
    return next(iter(addresses), request.host_url).rstrip("/")
