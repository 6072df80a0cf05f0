"""Flask's signed session cookie, fitted to each request's scheme and path prefix."""

import time
from functools import lru_cache
from typing import Any

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadData

COOKIES_REMEMBERED = 1024


class SessionCookie(SecureCookieSessionInterface):
    def __init__(self) -> None:
        # A browser sends one cookie with a page and again with each of its pictures and scripts,
        # and checking it costs as much as the rest of such a request.
        self._read = lru_cache(COOKIES_REMEMBERED)(self._verify)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        try:
            contents, signed_at = self._read(app, request.cookies[self.get_cookie_name(app)])
        except (KeyError, BadData):
            return SecureCookieSession()
        is_fresh = time.time() - signed_at <= app.permanent_session_lifetime.total_seconds()
        # A shallow copy: to change a value in the session, replace it.
        return SecureCookieSession(contents if is_fresh else None)

    def _verify(self, app: Flask, cookie: str) -> tuple[dict[str, Any], float]:
        serializer = self.get_signing_serializer(app)
        assert serializer, "create_app always sets a key"
        contents, signed_at = serializer.loads(cookie, return_timestamp=True)
        return contents, signed_at.timestamp()
