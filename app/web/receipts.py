"""Receipts carry a checked score from the arcade to the room, by way of the player's browser."""

from typing import NamedTuple

from app.web.signing import sign, unsign


class Receipt(NamedTuple):
    game: str
    score: int


def sign_receipt(receipt: Receipt) -> str:
    return sign("receipt", receipt)


def read_receipt(token: str) -> Receipt | None:
    """Return what the token vouches for, or None if this server did not sign it."""
    fields = unsign("receipt", token)
    return None if fields is None else Receipt(*fields)
