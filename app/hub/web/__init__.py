"""The hub's own pages, and the gate in front of the sites that are mounted under it."""

from datetime import UTC, datetime

from flask import Flask, Request, abort, current_app, request
from flask.sessions import SecureCookieSession
from flask_login import LoginManager
from werkzeug.routing import BaseConverter

from app.disk import MEGABYTE
from app.hub import limits
from app.hub.permissions import Action
from app.hub.services import Hub
from app.hub.web import (
    administration,
    colleagues,
    context,
    errors,
    front_page,
    my_account,
    my_worlds,
    signing_in,
    world_page,
)
from app.web.security import forbid_storing
from app.web.session_cookie import SessionCookie

PARTS = (front_page, signing_in, my_account, my_worlds, world_page, colleagues, administration)
# These routes are other packages', and are open to everyone.
OPEN_ENDPOINTS = ("static", "unversioned_static", "healthz")
OPEN_BLUEPRINTS = ("join",)


class KeyConverter(BaseConverter):
    """An id, a link's name or a token."""

    regex = "[a-z0-9-]{1,100}"


class AccountCookie(SessionCookie):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """A file that was sent with `Vary: Cookie` would be fetched again after each message."""
        return None if request.path.startswith("/static/") else super().open_session(app, request)


def install(app: Flask, hub: Hub) -> None:
    app.extensions["hub"] = hub
    app.config.update(SESSION_COOKIE_NAME="room587-hub", SESSION_PROTECTION=None)
    app.session_interface = AccountCookie()
    app.url_map.converters["key"] = KeyConverter
    LoginManager(app, add_context_processor=False).user_loader(_signed_in)
    app.before_request(_refuse_undecided_routes)
    app.after_request(forbid_storing)
    errors.install(app)
    app.jinja_env.globals.update(
        Action=Action,
        limits=limits,
        may=context.may,
        actor=context.actor,
        path_of=context.path_of,
        whole=context.whole,
    )
    app.jinja_env.filters.update(
        moment=lambda seconds: datetime.fromtimestamp(seconds, UTC), megabytes=_megabytes
    )
    for part in PARTS:
        app.register_blueprint(part.blueprint)


def _signed_in(session_token: str) -> context.SignedIn | None:
    found = context.hub().accounts.by_session_token(session_token)
    return context.SignedIn(found) if found else None


def _refuse_undecided_routes() -> None:
    """A route that forgets to say what it `needs` is closed, and not open."""
    if request.endpoint and not _is_open():
        view = current_app.view_functions[request.endpoint]
        if not hasattr(view, "action"):
            abort(404)


def _is_open() -> bool:
    return request.endpoint in OPEN_ENDPOINTS or request.blueprint in OPEN_BLUEPRINTS


def _megabytes(size: int) -> str:
    count = size / MEGABYTE
    return f"{count:,.0f} MB" if count >= 10 or not size else f"{max(count, 0.1):.1f} MB"
