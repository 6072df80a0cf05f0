"""Signed tokens that survive a change of the secret key."""

from flask import current_app
from itsdangerous import URLSafeSerializer


def serializer(purpose: str) -> URLSafeSerializer:
    """Sign with the current key and accept the old ones too. A token fits only its purpose."""
    config = current_app.config
    keys = [*(config["SECRET_KEY_FALLBACKS"] or ()), config["SECRET_KEY"]]
    return URLSafeSerializer(keys, salt=purpose)
