"""Keeps classes in the database that all workers and servers share.

A team is changed optimistically: it is read, changed with no lock held, and written only if its
sequence number is still the same. Otherwise the change is made again from the newer row.
"""

import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, bindparam, func, insert, select

from app.classes import clock, deletion, rows
from app.classes.codes import CLASS_CODE_LENGTH, Guesses, new_code, new_token
from app.classes.limits import (
    KEEP_DAYS,
    MAX_CLASSES,
    QUIET_TRIES_PER_MINUTE,
    WRONG_CODES_PER_MINUTE,
)
from app.classes.model import ClassError, ClassEvent, LiveClass, Seated, Team
from app.classes.rows import CLASS_COLUMNS, EVENT_COLUMNS, IS_KEPT, TEAM_COLUMNS
from app.classes.team_change import TeamChange
from app.classes.winning import prospects_of
from app.editions import Editions
from app.language import Translations
from app.room.loaded_world import LoadedWorld
from app.storage.database import Database, DatabaseDownError
from app.storage.prepared import Prepared
from app.storage.schema import class_events, classes, seats, teams

T = TypeVar("T")

MAX_ATTEMPTS = 50

CLASS_AND_TEAM = (
    select(*CLASS_COLUMNS, *TEAM_COLUMNS)
    .join_from(classes, teams, teams.c.class_id == classes.c.id)
    .where(classes.c.id == bindparam("class_id"), IS_KEPT)
)
BY_TEAM = Prepared(CLASS_AND_TEAM.where(teams.c.id == bindparam("team_id")))
BY_SEAT = Prepared(
    CLASS_AND_TEAM.add_columns(seats.c.id)
    .join(seats, seats.c.team_id == teams.c.id)
    .where(seats.c.class_id == classes.c.id, seats.c.token == bindparam("token"))
)


class Classes:
    def __init__(
        self, database: Database, editions: Editions, world_files: Mapping[str, Path]
    ) -> None:
        self.database = database
        self.editions = editions
        # By owner, the world that a new class plays. It is empty where a hub makes them all.
        self.world_files = world_files
        self.wrong_codes = Guesses(WRONG_CODES_PER_MINUTE)  # by address
        self.quiet_tries = Guesses(QUIET_TRIES_PER_MINUTE)  # by seat
        self.listening_on: tuple[str, int] | None = None  # a host and a port, if they are known
        self.words: Translations | None = None  # for /join. Without them, the browser chooses

    def create(self, owner: str, edition: str = "", **fields: Any) -> LiveClass:
        """Make a class of an edition, or else of the owner's world as it is now."""
        class_id, now = new_token(), clock.now()
        maker, holder = deletion.maker_of(class_id), deletion.holder_of(class_id)
        if not edition:
            if owner not in self.world_files:
                raise ClassError("A class cannot be made from this page.")
            edition = self.editions.freeze(self.world_files[owner], maker)
        try:
            loaded = self.editions.load(edition)
            world = loaded.world
            if prospects_of(loaded).can_win(world.start) is False:
                raise ClassError("This game cannot be won. “room587 check” says why.")
            live = LiveClass(
                id=class_id,
                secret=new_token(),
                code="",
                owner=owner,
                edition=edition,
                title=world.title,
                created_at=now,
                delete_at=now + KEEP_DAYS * clock.DAY_SECONDS,
                seed=secrets.randbits(32),
                limit_seconds=60 * world.countdown_minutes,
            )
            # If a crash comes before the row, the maker's hold tells a sweep to release both.
            self.editions.hold(edition, maker)
            self.editions.hold(edition, holder)
            return self._insert(replace(live, **fields))
        except Exception:
            self.editions.release(edition, holder)
            raise
        finally:
            self.editions.release(edition, maker)

    def by_id(self, class_id: str) -> LiveClass | None:
        return next(iter(self._where(classes.c.id == class_id)), None)

    def by_secret(self, secret: str) -> LiveClass | None:
        return next(iter(self._where(classes.c.secret == secret)), None)

    def by_code(self, code: str) -> LiveClass | None:
        return next(iter(self._where(classes.c.code == code)), None)

    def of_owner(self, owner: str) -> list[LiveClass]:
        """Return an owner's classes, the newest first."""
        return self._where(classes.c.owner == owner)

    def change(self, class_id: str, function: Callable[[LiveClass], LiveClass]) -> LiveClass:
        with self.database.write() as connection:
            before = rows.read_class(connection, class_id, clock.now())
            if (after := function(before)) != before:
                after = replace(after, sequence=before.sequence + 1)
                rows.write_class(connection, after)
        return after

    def suspend(self, owner: str, is_suspended: bool) -> None:
        """Shut pupils out of all of an owner's classes, or let them in again."""
        step = LiveClass.suspended if is_suspended else LiveClass.reinstated
        for each in self.of_owner(owner):
            with suppress(ClassError):  # It has just been deleted.
                self.change(each.id, lambda live: step(live, clock.now()))

    def delete(self, class_id: str) -> None:
        deletion.delete_class(self.database, self.editions, class_id)

    def teams(self, class_id: str) -> list[Team]:
        with self.database.connect() as connection:
            return rows.read_teams(connection, class_id)

    def events(self, class_id: str, kind: str | None = None) -> list[ClassEvent]:
        """Return a class's events, the oldest first."""
        of_kind = [class_events.c.kind == kind] if kind else []
        query = select(*EVENT_COLUMNS).where(class_events.c.class_id == class_id, *of_kind)
        with self.database.connect() as connection:
            found = connection.execute(query.order_by(class_events.c.id))
            return [ClassEvent(*row) for row in found]

    def seated(self, class_id: str, token: str) -> Seated | None:
        values = {"class_id": class_id, "token": token, "now": clock.now()}
        row = self.database.first(BY_SEAT, values)
        return Seated(row[-1], *_class_and_team(row[:-1])) if row else None

    def change_team(
        self,
        class_id: str,
        team_id: int,
        function: Callable[[TeamChange], T],
        as_read: tuple[LiveClass, Team] | None = None,
        loaded: LoadedWorld | None = None,
    ) -> T:
        """Commit a team's row with its events. The function is called again after a conflict."""
        for _ in range(MAX_ATTEMPTS):
            live, team = as_read or self._read_team(class_id, team_id)
            change = TeamChange(live, loaded or self.editions.load(live.edition), team, clock.now())
            result = function(change)
            if change.team == team or self._commit(change):
                return result
            as_read = None
        raise DatabaseDownError("A team changed each time that it was about to be written.")

    def _commit(self, change: TeamChange) -> bool:
        team = change.finished_team()
        if not change.events:
            # Most turns are steps. An answer or a find has an event, and waits for the disk.
            return bool(self.database.quick_update(rows.UPDATE_TEAM, rows.update_values(team)))
        with self.database.write() as connection:
            return rows.write_team(connection, team, change.events)

    def _read_team(self, class_id: str, team_id: int) -> tuple[LiveClass, Team]:
        values = {"class_id": class_id, "team_id": team_id, "now": clock.now()}
        if not (row := self.database.first(BY_TEAM, values)):
            raise ClassError(rows.TEAM_IS_GONE)
        return _class_and_team(row)

    def _insert(self, live: LiveClass) -> LiveClass:
        count = select(func.count()).select_from(classes)
        with self.database.write() as connection:
            if (connection.scalar(count.filter_by(owner=live.owner)) or 0) >= MAX_CLASSES:
                raise ClassError(f"A world can have {MAX_CLASSES:,} classes. Delete some first.")
            while not live.code or connection.scalar(count.filter_by(code=live.code)):
                live = replace(live, code=new_code(CLASS_CODE_LENGTH))
            connection.execute(insert(classes), vars(live))
        return live

    def _where(self, condition: ColumnElement[bool]) -> list[LiveClass]:
        query = select(*CLASS_COLUMNS).where(condition, IS_KEPT).order_by(classes.c.number.desc())
        with self.database.connect() as connection:
            return [LiveClass(*row) for row in connection.execute(query, {"now": clock.now()})]


def _class_and_team(row: Sequence[Any]) -> tuple[LiveClass, Team]:
    split = len(CLASS_COLUMNS)
    return LiveClass(*row[:split]), rows.team_from(row[split:])
