"""Refuse requests from other sites, and pass the rest to the editor or to the game in its frame."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from wsgiref.util import shift_path_info

from werkzeug import Request, Response
from werkzeug.utils import redirect

from app.editor.play import PREVIEW
from app.editor.web.context import EDITOR, Editor
from app.web.mounts import MOUNT, Mount
from app.web.security import COMMON_HEADERS, POLICY

HOST_NAMES = ("127.0.0.1", "localhost", "[::1]")
# The editor shows the game in a frame, which the game by itself forbids.
HEADERS = {
    **COMMON_HEADERS,
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'self'",
    "X-Frame-Options": "SAMEORIGIN",
    "Cross-Origin-Resource-Policy": "same-origin",
}
OTHER_SITE = "The editor refuses requests from other sites. Type its address into the browser."
OTHER_HOST = "The editor answers only at 127.0.0.1 or localhost."


def guarded(pages: WSGIApplication) -> WSGIApplication:
    """Serve the Editor that a request's environment holds."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            # A drawing has a stricter policy of its own, which must stay.
            is_drawing = any(it.startswith("image/svg") for _, it in headers)
            kept = [it for it in headers if it[0] not in HEADERS or (is_drawing and _is_policy(it))]
            return start_response(status, [*kept, *HEADERS.items()], exc_info)

        request = Request(environ, shallow=True)
        if _is_from_another_site(request):
            return Response(OTHER_SITE, 403)(environ, start)
        is_editors = request.path.split("/")[1] in ("edit", "static")
        # "/" is the game's home page only when a link inside the game leads to it.
        is_editors_home = request.path == "/" and not request.referrer
        return (pages if is_editors or is_editors_home else _game(request))(environ, start)

    return serve


def on_this_computer(app: WSGIApplication, editor: Editor) -> WSGIApplication:
    """Serve one world's editor, to this computer alone."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host = environ.get("HTTP_HOST", "").lower()
        name, colon, port = host.rpartition(":")
        # Another site can point its own name at this computer (DNS rebinding).
        if (name if colon and port.isdecimal() else host) not in HOST_NAMES:
            return Response(OTHER_HOST, 403, HEADERS)(environ, start_response)
        environ[EDITOR] = editor
        return app(environ, start_response)

    return serve


def _game(request: Request) -> WSGIApplication:
    environ, playtest = request.environ, request.environ[EDITOR].playtest
    is_preview = request.path.startswith(f"/{PREVIEW}/")
    loaded = playtest.loaded(hints=not is_preview)
    if loaded is None:
        return redirect(f"{request.root_path}/edit/try", 303)  # which says what is wrong
    mount = environ.get(MOUNT) or Mount("", None, request.root_path)
    environ[MOUNT] = mount._replace(found=loaded)
    if is_preview:
        shift_path_info(environ)
    site: WSGIApplication = playtest.get_site()
    return site


def _is_policy(header: tuple[str, str]) -> bool:
    return header[0] == "Content-Security-Policy"


def _is_from_another_site(request: Request) -> bool:
    own = f"{request.scheme}://{request.host}".lower()
    is_own_site = request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
    is_own_origin = request.headers.get("Origin", own).lower() == own
    # The address may be followed from a file, a terminal or another site. That only reads.
    is_opened = (request.method, request.path) == ("GET", "/edit") and (
        request.headers.get("Sec-Fetch-Dest") == "document"
    )
    return not (is_own_origin and (is_own_site or is_opened))
