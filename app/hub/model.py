"""The hub's accounts and worlds. Times are whole seconds since 1970."""

import secrets
import time
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from app.hub.limits import DAY_SECONDS, RESTORE_DAYS, USUAL_QUOTA_BYTES

T = TypeVar("T")

Audience = Literal["private", "link", "listed"]
AUDIENCES: tuple[Audience, ...] = ("private", "link", "listed")

# It has no letters that look alike, and no vowels with which to spell a word.
ID_ALPHABET = "bcdfghjkmnpqrstvwxz23456789"
ERASE_AT_ONCE = 1  # as the time of a deletion, this lies too far back to be restored


class HubError(Exception):
    """Nothing was changed. The text tells the person who asked why."""


@dataclass(frozen=True)
class Account:
    id: str
    name: str
    session_token: str  # is in each of its cookies, so a new one signs it out everywhere
    is_admin: bool = False
    quota_bytes: int = USUAL_QUOTA_BYTES
    created_at: int = 0
    shared_worlds: frozenset[str] = frozenset()  # the ids of those that it is a co-author of


@dataclass(frozen=True)
class HubWorld:
    id: str
    owner_id: str
    changed_at: int = 0
    deleted_at: int | None = None
    # These describe the draft, for pages that list many worlds.
    title: str = ""
    cover: str = ""  # a picture's path from the world's folder. A draft that cannot load has none
    size_bytes: int = 0
    # The rest are about publishing. The name is given once, and outlasts a withdrawal.
    name: str | None = None
    edition: str | None = None
    edition_title: str = ""
    edition_cover: str = ""
    edition_version: str = ""  # of the world file
    published_at: int = 0
    audience: Audience = "link"
    may_embed: bool = False
    may_copy: bool = False
    is_blocked: bool = False  # an administrator has withdrawn it

    @property
    def public_title(self) -> str:
        """Its link keeps the title that it was published with, whatever the draft is called."""
        return self.edition_title if self.edition else self.title

    @property
    def erased_at(self) -> int:
        return (self.deleted_at or 0) + RESTORE_DAYS * DAY_SECONDS


@dataclass(frozen=True)
class Page(Generic[T]):
    rows: list[T]
    number: int
    has_next: bool


def now() -> int:
    return int(time.time())


def new_id(length: int = 14) -> str:
    return "".join(secrets.choice(ID_ALPHABET) for _ in range(length))
