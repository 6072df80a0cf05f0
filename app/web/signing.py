"""Signed tokens that survive a change of the secret key. A token fits only its purpose."""

import hmac
from collections.abc import Sequence
from typing import Any

from flask import current_app
from itsdangerous import BadData, URLSafeSerializer


def sign(purpose: str, fields: Sequence[object]) -> str:
    return _serializer(purpose).dumps(fields)


def unsign(purpose: str, token: str) -> list[Any] | None:
    """Return the token's fields, or None if it was signed with no current or old key."""
    try:
        return list(_serializer(purpose).loads(token))
    except (BadData, UnicodeError):
        return None


def secret_digest(purpose: str, text: str) -> bytes:
    """Return bytes that depend only on the arguments and the key, and that need the key to find."""
    key = current_app.config["SECRET_KEY"].encode()
    return hmac.digest(key, f"{purpose}:{text}".encode(), "sha256")


def _serializer(purpose: str) -> URLSafeSerializer:
    config = current_app.config
    return URLSafeSerializer([*config["SECRET_KEY_FALLBACKS"], config["SECRET_KEY"]], salt=purpose)
