"""Receipts carry a checked score from the arcade to the room, by way of the player's browser."""

from typing import NamedTuple

from itsdangerous import BadData

from app.signing import serializer


class Receipt(NamedTuple):
    game: str
    score: int


def sign_receipt(receipt: Receipt) -> str:
    return serializer("receipt").dumps(receipt)


def read_receipt(token: str) -> Receipt | None:
    """Return what the token vouches for, or None if this server did not sign it."""
    try:
        return Receipt(*serializer("receipt").loads(token))
    except BadData:
        return None
