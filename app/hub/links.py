"""Secret links that expire: invitations to the hub or to a world, and resets of a password."""

import hashlib
import secrets
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, delete, insert, select, update

from app.hub.limits import DAY_SECONDS, INVITATION_DAYS, RESET_DAYS
from app.hub.model import HubError, now
from app.storage.database import Database
from app.storage.hub_schema import links

Kind = Literal["invite", "reset", "coauthor"]

ADMINISTRATOR = "administrator"  # as the subject of an invitation
USED_UP = "This link has been used already, or has expired. Ask for a new one."


@dataclass(frozen=True)
class Link:
    digest: str  # of its token. The token itself is not kept
    kind: Kind
    subject: str  # the id of the account or the world that it is for, if any
    uses_left: int
    expires_at: int
    admin_id: str  # of the administrator who made it, if one did. It ends with their rights

    @property
    def made_at(self) -> int:
        return self.expires_at - _lifetime(self.kind)


class Links:
    def __init__(self, database: Database) -> None:
        self._database = database

    def make(self, kind: Kind, subject: str = "", uses: int = 1, *, admin_id: str = "") -> str:
        """Return the new link's token. Only an account's newest reset link works."""
        token = secrets.token_hex(16)
        link = Link(_digest(token), kind, subject, uses, now() + _lifetime(kind), admin_id)
        with self._database.write() as connection:
            connection.execute(delete(links).where(links.c.expires_at <= now()))
            if kind == "reset":
                cancel_links(connection, subject)
            connection.execute(insert(links), vars(link))
        return token

    def find(self, kind: Kind, token: str) -> Link | None:
        with self._database.connect() as connection:
            return _find(connection, kind, token)

    def unused(self, kind: Kind, subject: str = "") -> list[Link]:
        query = select(links).filter_by(kind=kind, subject=subject).order_by(links.c.expires_at)
        with self._database.connect() as connection:
            rows = connection.execute(query.where(links.c.expires_at > now()))
            return [Link(*row) for row in rows]

    def cancel(self, kind: Kind, subject: str, digest: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(links).filter_by(kind=kind, subject=subject, digest=digest))


def use_link(connection: Connection, kind: Kind, token: str) -> Link:
    """Use a link once, in the transaction that does what it allows."""
    if (link := _find(connection, kind, token)) is None:
        raise HubError(USED_UP)
    if link.uses_left > 1:
        fewer = update(links).values(uses_left=link.uses_left - 1)
        connection.execute(fewer.filter_by(digest=link.digest))
    else:
        connection.execute(delete(links).filter_by(digest=link.digest))
    return link


def cancel_links(connection: Connection, subject: str) -> None:
    connection.execute(delete(links).filter_by(subject=subject))


def cancel_links_made_by(connection: Connection, admin_id: str) -> None:
    connection.execute(delete(links).filter_by(admin_id=admin_id))


def _find(connection: Connection, kind: Kind, token: str) -> Link | None:
    query = select(links).filter_by(kind=kind, digest=_digest(token))
    row = connection.execute(query.where(links.c.expires_at > now())).first()
    return Link(*row) if row else None


def _lifetime(kind: Kind) -> int:
    return (RESET_DAYS if kind == "reset" else INVITATION_DAYS) * DAY_SECONDS


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
