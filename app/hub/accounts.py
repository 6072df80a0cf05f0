"""The accounts of authors and administrators. Players have none."""

import secrets
import unicodedata
from dataclasses import replace

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from app.disk import MEGABYTE
from app.hub import passwords
from app.hub.limits import MAX_NAME_CHARACTERS, MAX_QUOTA_BYTES
from app.hub.links import ADMINISTRATOR, cancel_links, cancel_links_made_by, use_link
from app.hub.model import ERASE_AT_ONCE, Account, HubError, new_id, now
from app.hub.worlds import pass_on_worlds
from app.language.marks import KEYBOARD_MARKS
from app.storage.database import Database
from app.storage.hub_schema import accounts, coauthors, worlds

COLUMNS = accounts.c["id", "name", "session_token", "is_admin", "quota_bytes", "created_at"]
LAST_ADMINISTRATOR = "The hub needs an administrator. Make someone else one first."


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def accept_invitation(self, token: str, name: str, password: str) -> Account:
        name = _checked_name(name)
        password_hash = passwords.hash_new_password(password, name)
        with self._database.write() as connection:
            is_admin = use_link(connection, "invite", token).subject == ADMINISTRATOR
            if connection.scalar(select(accounts.c.id).filter_by(name_key=name_key(name))):
                raise HubError("Someone here has that name already. Add an initial to yours.")
            # Until there is an administrator, each start prints another invitation.
            if is_admin and not _has_administrator(connection):
                cancel_links(connection, ADMINISTRATOR)
            account = Account(new_id(), name, _new_session_token(), is_admin, created_at=now())
            row = {column.name: getattr(account, column.name) for column in COLUMNS}
            private = {"name_key": name_key(name), "password_hash": password_hash}
            connection.execute(insert(accounts), row | private)
        return account

    def by_id(self, account_id: str) -> Account | None:
        return self._one(accounts.c.id == account_id)

    def by_name(self, name: str) -> Account | None:
        return self._one(accounts.c.name_key == name_key(name))

    def by_session_token(self, token: str) -> Account | None:
        return self._one(accounts.c.session_token == token)

    def everyone(self) -> list[Account]:
        with self._database.connect() as connection:
            rows = connection.execute(select(*COLUMNS).order_by(accounts.c.name_key))
            return [Account(*row) for row in rows]

    def names(self, ids: set[str]) -> dict[str, str]:
        query = select(accounts.c.id, accounts.c.name).where(accounts.c.id.in_(ids))
        with self._database.connect() as connection:
            return {row.id: row.name for row in connection.execute(query)}

    def has_administrator(self) -> bool:
        with self._database.connect() as connection:
            return _has_administrator(connection)

    def has_password(self, account: Account | None, password: str) -> bool:
        query = select(accounts.c.password_hash).filter_by(id=account.id if account else "")
        with self._database.connect() as connection:
            password_hash = connection.scalar(query)
        return passwords.is_right(password, password_hash)

    def set_password(self, account: Account, password: str, reset_token: str = "") -> Account:
        """This also signs the account out everywhere, and ends its reset links."""
        password_hash = passwords.hash_new_password(password, account.name)
        token = _new_session_token()
        with self._database.write() as connection:
            if reset_token:
                use_link(connection, "reset", reset_token)
            cancel_links(connection, account.id)
            _update(connection, account.id, password_hash=password_hash, session_token=token)
        return replace(account, session_token=token)

    def sign_out_everywhere(self, account_id: str) -> None:
        """This also ends its reset link, which would sign someone in."""
        with self._database.write() as connection:
            cancel_links(connection, account_id)
            _update(connection, account_id, session_token=_new_session_token())

    def set_rights(self, account_id: str, *, is_admin: bool, quota_bytes: int) -> None:
        if not 0 <= quota_bytes <= MAX_QUOTA_BYTES:
            raise HubError(f"A quota is from 0 to {MAX_QUOTA_BYTES // MEGABYTE:,} MB.")
        with self._database.write() as connection:
            _update(connection, account_id, is_admin=is_admin, quota_bytes=quota_bytes)
            if not _has_administrator(connection):
                raise HubError(LAST_ADMINISTRATOR)
            if not is_admin:
                cancel_links_made_by(connection, account_id)

    def delete(self, account_id: str, heir_id: str = "") -> None:
        """Worlds that no heir takes are marked for erasing, so that a crash leaves none behind."""
        with self._database.write() as connection:
            connection.execute(delete(accounts).filter_by(id=account_id))
            if not _has_administrator(connection):
                raise HubError(LAST_ADMINISTRATOR)
            cancel_links(connection, account_id)
            cancel_links_made_by(connection, account_id)
            connection.execute(delete(coauthors).filter_by(account_id=account_id))
            if heir_id:
                pass_on_worlds(connection, account_id, heir_id)
            owned = update(worlds).filter_by(owner_id=account_id)
            connection.execute(owned.values(deleted_at=ERASE_AT_ONCE))

    def _one(self, condition: ColumnElement[bool]) -> Account | None:
        query = (
            select(*COLUMNS, coauthors.c.world_id)
            .outerjoin(coauthors, coauthors.c.account_id == accounts.c.id)
            .where(condition)
        )
        with self._database.connect() as connection:
            rows = connection.execute(query).all()
        shared = frozenset(row.world_id for row in rows if row.world_id)
        return replace(Account(*rows[0][:-1]), shared_worlds=shared) if rows else None


def name_key(name: str) -> str:
    """Give one spelling to names that differ only in case, spacing or how a device types."""
    seen = "".join(it for it in name[: 4 * MAX_NAME_CHARACTERS] if it.isprintable() or it.isspace())
    return " ".join(
        unicodedata.normalize("NFKC", seen.translate(KEYBOARD_MARKS)).casefold().split()
    )


def _checked_name(typed: str) -> str:
    name = " ".join(typed.split())
    if len(name) > MAX_NAME_CHARACTERS or not any(character.isalnum() for character in name):
        raise HubError(f"Give a name of up to {MAX_NAME_CHARACTERS} characters.")
    if any(unicodedata.category(it) in ("Cc", "Cs") or "\u202a" <= it <= "\u202e" for it in name):
        raise HubError("That name has a character that cannot be shown. Type it again.")
    return name


def _update(connection: Connection, account_id: str, **values: object) -> None:
    connection.execute(update(accounts).filter_by(id=account_id).values(values))


def _has_administrator(connection: Connection) -> bool:
    return bool(connection.scalar(select(func.count()).where(accounts.c.is_admin)))


def _new_session_token() -> str:
    return secrets.token_hex(16)
