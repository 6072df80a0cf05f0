"""What makes the app safe on the open web: headers, cookies, and the checks on every POST."""

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden, RequestEntityTooLarge
from werkzeug.http import parse_date
from werkzeug.middleware.proxy_fix import ProxyFix

from app.language import translatable
from app.settings import Settings
from app.web.session_cookie import FRAMED, SessionCookie

MAX_BODY_BYTES = 1024 * 1024
MAX_DISCARDED_BYTES = 2 * MAX_BODY_BYTES  # all that the documented nginx lets through
CROSS_SITE = translatable("This request came from another site, so it was not carried out.")
TOO_LARGE = translatable("The request's body is over the limit of 1 MiB.")
DATE_HEADERS = ("HTTP_IF_MODIFIED_SINCE", "HTTP_IF_UNMODIFIED_SINCE", "HTTP_IF_RANGE")

POLICY = (
    "default-src 'self'; script-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
)
UNFRAMED_POLICY = f"{POLICY}; frame-ancestors 'none'"
COMMON_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    # Under no-referrer, browsers send `Origin: null`, and the site's own forms would be refused.
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}
HEADERS = {**COMMON_HEADERS, "Content-Security-Policy": UNFRAMED_POLICY, "X-Frame-Options": "DENY"}
FRAMED_HEADERS = {**COMMON_HEADERS, "Content-Security-Policy": POLICY}
HEADERS_BY_PATH = {
    "/banner": FRAMED_HEADERS,
    "/sprites": {**HEADERS, "Content-Security-Policy": f"{UNFRAMED_POLICY}; img-src 'self' blob:"},
}
HTTPS_HEADERS = {
    "Strict-Transport-Security": "max-age=31536000",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def install(app: Flask, settings: Settings) -> None:
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, SESSION_COOKIE_SAMESITE="Lax")
    app.session_interface = SessionCookie()
    app.before_request(_drop_impossible_dates)
    app.before_request(_check_post)
    app.after_request(_add_headers)
    if settings.proxies:
        # Each proxy adds to X-Forwarded-For, but replaces the other headers or passes them on.
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=settings.proxies, x_proto=1, x_host=1, x_prefix=1
        )


def forbid_storing(response: Response) -> Response:
    """The next person at a shared computer must not find this one's pages behind Back."""
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _add_headers(response: Response) -> Response:
    usual = FRAMED_HEADERS if FRAMED in request.environ else HEADERS
    for name, value in HEADERS_BY_PATH.get(request.path, usual).items():
        response.headers.setdefault(name, value)
    if request.is_secure:
        response.headers.extend(HTTPS_HEADERS)
    return response


def _drop_impossible_dates() -> None:
    """Werkzeug ignores a malformed date, but raises on one whose numbers are too large."""
    environ = request.environ
    for name in DATE_HEADERS:
        try:
            parse_date(environ.get(name))
        except OverflowError:
            del environ[name]


def _check_post() -> None:
    if request.method != "POST":
        return
    if _is_cross_site():
        raise Forbidden(CROSS_SITE)
    try:
        request.get_data()
        if request.content_length is None:
            # A chunked body is cut off at the limit in silence. Only reading on raises.
            request.stream.read(1)
    except RequestEntityTooLarge:
        # Closing on an unread body resets the connection, and a proxy would then answer 502.
        if request.content_length and request.content_length <= MAX_DISCARDED_BYTES:
            request.input_stream.read(request.content_length)
        raise RequestEntityTooLarge(TOO_LARGE) from None


def _is_cross_site() -> bool:
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    # Browsers send no Sec-Fetch-Site over plain HTTP, as to a host in a classroom.
    if origin := request.headers.get("Origin"):
        return origin.partition("://")[2].lower() != request.host.lower()
    return False
