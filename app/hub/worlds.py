"""The list of the hub's worlds, and who works on each. Their files are in drafts.py."""

import re
import unicodedata
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, delete, func, insert, or_, select, update

from app.hub.limits import DAY_SECONDS, MAX_COAUTHORS, MAX_WORLDS, PAGE_SIZE, RESTORE_DAYS
from app.hub.links import cancel_links, use_link
from app.hub.model import Account, HubError, HubWorld, Page, new_id, now
from app.language.marks import KEYBOARD_MARKS
from app.storage.database import Database
from app.storage.hub_schema import accounts, coauthors, worlds

IS_KEPT = worlds.c.deleted_at.is_(None)
IS_LISTED = IS_KEPT & (worlds.c.audience == "listed") & worlds.c.edition.is_not(None)


class Worlds:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add_blank(self, owner: Account) -> HubWorld:
        with self._database.write() as connection:
            if _count_owned(connection, owner.id) >= MAX_WORLDS:
                raise HubError(f"You have {MAX_WORLDS} worlds. Delete one for good first.")
            world = HubWorld(new_id(), owner.id)
            connection.execute(insert(worlds), vars(world))
        return world

    def by_id(self, world_id: str) -> HubWorld | None:
        return next(iter(self._all(select(worlds).filter_by(id=world_id))), None)

    def by_name(self, name: str) -> HubWorld | None:
        return next(iter(self._all(select(worlds).filter_by(name=name))), None)

    def of(self, account: Account) -> list[HubWorld]:
        """Return those that it owns or shares, with the last changed first."""
        is_theirs = or_(worlds.c.owner_id == account.id, worlds.c.id.in_(account.shared_worlds))
        query = select(worlds).where(is_theirs)
        return self._all(query.order_by(worlds.c.changed_at.desc(), worlds.c.id))

    def titles_of(self, account_id: str) -> set[str]:
        """Return the titles on an account's list of worlds."""
        shared = select(coauthors.c.world_id).filter_by(account_id=account_id)
        is_theirs = or_(worlds.c.owner_id == account_id, worlds.c.id.in_(shared))
        query = select(worlds.c.title).where(is_theirs, IS_KEPT, worlds.c.changed_at > 0)
        with self._database.connect() as connection:
            return set(connection.scalars(query))

    def listed(self, wanted: str, number: int) -> Page[HubWorld]:
        query = select(worlds).where(IS_LISTED, ~worlds.c.is_blocked)
        if wanted:
            query = query.where(_holds(worlds.c.edition_title, wanted))
        return self._page(query.order_by(worlds.c.published_at.desc(), worlds.c.id), number)

    def largest(self, wanted: str, number: int, owner_id: str = "") -> Page[HubWorld]:
        """Search everyone's worlds, or one owner's, by their titles, links, owners and ids."""
        columns = worlds.c.title, worlds.c.edition_title, worlds.c.name, accounts.c.name
        is_wanted = or_(worlds.c.id == wanted, *(_holds(it, wanted) for it in columns))
        query = (
            select(worlds)
            .join(accounts, accounts.c.id == worlds.c.owner_id)
            .where(worlds.c.changed_at > 0, is_wanted)
        )
        if owner_id:
            query = query.where(worlds.c.owner_id == owner_id)
        return self._page(query.order_by(worlds.c.size_bytes.desc(), worlds.c.id), number)

    def past_restoring(self) -> list[HubWorld]:
        is_past = worlds.c.deleted_at <= now() - RESTORE_DAYS * DAY_SECONDS
        return self._all(select(worlds).where(is_past))

    def space_used(self, owner_id: str) -> int:
        query = select(func.sum(worlds.c.size_bytes)).filter_by(owner_id=owner_id)
        with self._database.connect() as connection:
            return int(connection.scalar(query) or 0)

    def totals(self) -> dict[str, tuple[int, int]]:
        """Return each owner's count of worlds, and their size in bytes."""
        query = select(worlds.c.owner_id, func.count(), func.sum(worlds.c.size_bytes))
        query = query.where(worlds.c.changed_at > 0).group_by(worlds.c.owner_id)
        with self._database.connect() as connection:
            return {owner: (count, int(size)) for owner, count, size in connection.execute(query)}

    def update(self, world_id: str, **values: object) -> None:
        with self._database.write() as connection:
            connection.execute(update(worlds).filter_by(id=world_id).values(values))

    def forget(self, world_id: str) -> None:
        with self._database.write() as connection:
            cancel_links(connection, world_id)
            connection.execute(delete(coauthors).filter_by(world_id=world_id))
            connection.execute(delete(worlds).filter_by(id=world_id))

    def coauthor_ids(self, world_id: str) -> set[str]:
        query = select(coauthors.c.account_id).filter_by(world_id=world_id)
        with self._database.connect() as connection:
            return set(connection.scalars(query))

    def accept_coauthor(self, token: str, account: Account) -> None:
        with self._database.write() as connection:
            world_id = use_link(connection, "coauthor", token).subject
            present = connection.scalars(
                select(coauthors.c.account_id).filter_by(world_id=world_id)
            )
            if len(others := set(present)) >= MAX_COAUTHORS:
                raise HubError(f"This world has {MAX_COAUTHORS} co-authors, which is the limit.")
            if account.id not in others:
                row = {"world_id": world_id, "account_id": account.id}
                connection.execute(insert(coauthors), row)

    def remove_coauthor(self, world_id: str, account_id: str) -> None:
        with self._database.write() as connection:
            gone = delete(coauthors).filter_by(world_id=world_id, account_id=account_id)
            connection.execute(gone)

    def hand_over(self, world: HubWorld, account_id: str) -> None:
        """Let a co-author and the owner change places, unless they have already."""
        if account_id == world.owner_id:
            return
        swap = update(coauthors).filter_by(world_id=world.id, account_id=account_id)
        owned = update(worlds).filter_by(id=world.id, owner_id=world.owner_id)
        with self._database.write() as connection:
            changes = swap.values(account_id=world.owner_id), owned.values(owner_id=account_id)
            if not all(connection.execute(change).rowcount for change in changes):
                raise HubError("Only a co-author can be made the owner.")
            if _owns_too_much(connection, account_id):
                raise HubError("That co-author has no room for this world, so it keeps its owner.")
            cancel_links(connection, world.id)

    def _all(self, query: Select[Any]) -> list[HubWorld]:
        with self._database.connect() as connection:
            return [HubWorld(**row) for row in connection.execute(query).mappings()]

    def _page(self, query: Select[Any], number: int) -> Page[HubWorld]:
        rows = self._all(query.offset((number - 1) * PAGE_SIZE).limit(PAGE_SIZE + 1))
        return Page(rows[:PAGE_SIZE], number, has_next=len(rows) > PAGE_SIZE)


def pass_on_worlds(connection: Connection, owner_id: str, heir_id: str) -> None:
    """Give an heir all but the blank and the deleted worlds of an account that is being deleted."""
    if not connection.scalar(select(accounts.c.id).filter_by(id=heir_id)):
        raise HubError("Choose another account to take the worlds. Nothing was deleted.")
    passed = (
        select(worlds.c.id).filter_by(owner_id=owner_id).where(IS_KEPT, worlds.c.changed_at > 0)
    )
    for world_id in connection.scalars(passed).all():
        connection.execute(update(worlds).filter_by(id=world_id).values(owner_id=heir_id))
        connection.execute(delete(coauthors).filter_by(world_id=world_id, account_id=heir_id))
        cancel_links(connection, world_id)
    if _owns_too_much(connection, heir_id):
        raise HubError("That colleague has no room for these worlds, so nothing was deleted.")


def _owns_too_much(connection: Connection, owner_id: str) -> bool:
    used = select(func.sum(worlds.c.size_bytes)).filter_by(owner_id=owner_id)
    quota = select(accounts.c.quota_bytes).filter_by(id=owner_id)
    is_too_large = (connection.scalar(used) or 0) > (connection.scalar(quota) or 0)
    return is_too_large or _count_owned(connection, owner_id) > MAX_WORLDS


def _count_owned(connection: Connection, owner_id: str) -> int:
    return connection.scalar(select(func.count()).where(worlds.c.owner_id == owner_id)) or 0


def _holds(column: ColumnElement[str], wanted: str) -> ColumnElement[bool]:
    """A letter and its accent may be stored as one character, or as two."""
    forms = {wanted, unicodedata.normalize("NFC", wanted), unicodedata.normalize("NFD", wanted)}
    return column.regexp_match("|".join(map(_pattern, sorted(forms))))


def _pattern(words: str) -> str:
    spellings = map(_spellings, words.translate(KEYBOARD_MARKS))
    return "".join(f"(?:{'|'.join(map(re.escape, it))})" for it in spellings)


def _spellings(character: str) -> list[str]:
    """Give a mark in each shape, and a letter in both cases, which SQL may know only for ASCII."""
    shapes = {chr(shape) for shape, mark in KEYBOARD_MARKS.items() if mark == character}
    return sorted({character, character.lower(), character.upper()} | shapes)
