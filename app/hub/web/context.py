"""What the hub's routes share: its services, who is asking, and whether they may."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, cast
from urllib.parse import urlsplit

from flask import abort, current_app, flash, redirect, request, url_for
from flask_login import UserMixin, current_user
from werkzeug import Response

from app.hub.model import Account, HubError, HubWorld
from app.hub.permissions import Action, allowed
from app.hub.services import Hub

View = TypeVar("View", bound=Callable[..., Any])

MAX_SEARCH_CHARACTERS = 100
MAX_PAGE_NUMBER = 10_000
# The prefixes under which other sites are mounted.
PUBLISHED, EMBEDDED, DRAFT = "w", "embed", "draft"
HOTEL = "hotel"  # the built-in world's name. Every other name has a random part
# What a world's own authors are told, when they press a button on a page that is out of date.
BLOCKED = "Ask the administrator to allow this world again first."
WHY_NOT = {
    Action.PUBLISH: BLOCKED,
    Action.TEACH: BLOCKED,
    Action.MANAGE: "A colleague owns this world now. You are a co-author.",
}


@dataclass(eq=False)
class SignedIn(UserMixin):  # type: ignore[misc]
    account: Account

    def get_id(self) -> str:
        return self.account.session_token


def hub() -> Hub:
    found: Hub = current_app.extensions["hub"]
    return found


def actor() -> Account | None:
    return cast(Account, current_user.account) if current_user.is_authenticated else None


def account() -> Account:
    """Return who is asking, in a route that needs an account."""
    return actor() or abort(401)


def may(action: Action, world: HubWorld | None = None) -> bool:
    # What anyone may do is decided without reading a cookie or an account.
    return allowed(None, action, world) or allowed(actor(), action, world)


def needs(action: Action) -> Callable[[View], View]:
    """Let a route run only if `allowed` says so. For `world_id` or `name`, it is given `world`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def decided(**arguments: Any) -> Any:
            if "world_id" in arguments:
                arguments["world"] = hub().worlds.by_id(arguments.pop("world_id"))
            elif "name" in arguments:
                arguments["world"] = hub().worlds.by_name(arguments.pop("name"))
            if not may(action, world := arguments.get("world")):
                if action in WHY_NOT and may(Action.EDIT, world):
                    raise HubError(WHY_NOT[action])
                abort(404 if actor() else 401)  # Neither tells whether the world exists.
            if arguments.get("world", True) is None:
                abort(404)
            return view(**arguments)

        decided.action = action  # type: ignore[attr-defined]
        return cast(View, decided)

    return decorate


def done(words: str, endpoint: str, **values: Any) -> Response:
    """Go to a page, which tells what was done."""
    flash(words, "done")
    return redirect(url_for(endpoint, **values), 303)


def path_of(prefix: str, name: str, rest: str = "") -> str:
    return f"{request.script_root}/{prefix}/{name}/{rest}"


def whole(path: str) -> str:
    return request.host_url.rstrip("/") + path


def own_path(address: str | None) -> str:
    """Return the path and query of an address on this hub, or "" for any other."""
    try:
        parts = urlsplit(address or "")
    except ValueError:
        return ""
    path = parts.path + (f"?{parts.query}" if parts.query else "")
    is_own = parts.netloc in ("", request.host) and path.startswith(f"{request.script_root}/")
    # To a browser, each of //host and /\host leads to another site.
    is_plain = path.isprintable() and "\\" not in path and not path.startswith("//")
    return path if is_own and is_plain else ""


def asked_search() -> tuple[str, int]:
    """Return the words that are searched for, and the number of the page."""
    words = request.args.get("find", "")[:MAX_SEARCH_CHARACTERS].replace("\0", "")
    words = " ".join(words.split())  # Titles and names are stored with single, plain spaces.
    return words, min(max(request.args.get("page", 1, type=int), 1), MAX_PAGE_NUMBER)
