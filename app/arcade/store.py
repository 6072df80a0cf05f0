"""The score store. A run that has been saved under a name is an entry."""

import json
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from app.arcade import boards, clock
from app.arcade.database import Database
from app.arcade.names import likeness
from app.arcade.runs import Inputs, Run
from app.arcade.schema import bests, entries
from app.web.errors import RefusalError

BATCH_ROWS = 1000

SUMMARIES = select(*entries.c["id", "game", "rules", "name", "score", "saved_at"])
KEPT = ~entries.c.removed


@dataclass(frozen=True)
class Entry:
    id: int
    game: str
    rules: int
    name: str
    score: int
    saved_at: datetime


@dataclass(frozen=True)
class Replay:
    entry: Entry
    seed: int
    inputs: Inputs


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, run: Run, name: str) -> tuple[Entry, bool]:
        """Return the entry for the run's ticket, and whether this call made it."""
        ticket = run.ticket
        inputs = zlib.compress(json.dumps(run.inputs, separators=(",", ":")).encode())
        with self._database.write() as connection:
            if earlier := _saved_with(connection, ticket.nonce):
                return earlier, False
            new = insert(entries).values(
                nonce=ticket.nonce,
                game=ticket.game,
                rules=ticket.rules,
                name=name,
                score=run.score,
                saved_at=int(clock.now()),
                removed=False,
                seed=ticket.seed,
                inputs=inputs,
            )
            row = connection.execute(new.returning(*SUMMARIES.selected_columns)).one()
            boards.refresh(connection, ticket.game, ticket.rules, name)
            return _entry(row), True

    def saved_with(self, nonce: str) -> Entry | None:
        """Return the entry that a ticket has made, if any. One that was removed is refused."""
        with self._database.connect() as connection:
            return _saved_with(connection, nonce)

    def rank(self, entry: Entry) -> int:
        with self._database.connect() as connection:
            return boards.all_time_rank(connection, entry.game, entry.rules, entry.score, entry.id)

    def page(self, board: boards.Board, number: int = 1) -> boards.Page:
        with self._database.connect() as connection:
            return boards.read_page(connection, board, number)

    def replay(self, entry_id: int) -> Replay | None:
        with self._database.connect() as connection:
            row = connection.execute(select(entries).where(entries.c.id == entry_id, KEPT)).first()
        if row is None:
            return None
        return Replay(_entry(row), row.seed, json.loads(zlib.decompress(row.inputs)))

    def newest(self, game: str | None = None, name: str | None = None) -> Iterator[Entry]:
        """Yield entries, newest first. A name matches in any letter case."""
        query = SUMMARIES.where(KEPT).order_by(entries.c.id.desc()).limit(BATCH_ROWS)
        if game is not None:
            query = query.where(entries.c.game == game)
        if name is not None:
            query = query.where(entries.c.name.in_(self._spellings(name)))
        batch = query
        while True:
            with self._database.connect() as connection:
                rows = connection.execute(batch).all()
            if not rows:
                return
            yield from map(_entry, rows)
            batch = query.where(entries.c.id < rows[-1].id)

    def remove(self, ids: Collection[int]) -> list[Entry]:
        """Remove all of these entries, or none: an unknown id raises KeyError."""
        removed = []
        with self._database.write() as connection:
            for entry_id in dict.fromkeys(ids):
                this = entries.c.id == entry_id
                if (row := connection.execute(SUMMARIES.where(this, KEPT)).first()) is None:
                    raise KeyError(entry_id)
                removed.append(_entry(row))
                connection.execute(
                    update(entries).where(this).values(removed=True, name="", inputs=b"")
                )
            for game, rules, name in {(entry.game, entry.rules, entry.name) for entry in removed}:
                boards.refresh(connection, game, rules, name)
        return removed

    def _spellings(self, name: str) -> list[str]:
        # In Python, because SQLite knows the cases of ASCII letters only.
        with self._database.connect() as connection:
            names = connection.scalars(select(bests.c.name).distinct())
            return [other for other in names if likeness(other) == likeness(name)]


def _saved_with(connection: Connection, nonce: str) -> Entry | None:
    query = SUMMARIES.add_columns(entries.c.removed).where(entries.c.nonce == nonce)
    if (row := connection.execute(query).first()) is None:
        return None
    if row.removed:
        raise RefusalError("ticket", "This run was removed, and cannot be saved again.", 410)
    return _entry(row)


def _entry(row: Row[Any]) -> Entry:
    saved_at = datetime.fromtimestamp(row.saved_at, UTC)
    return Entry(row.id, row.game, row.rules, row.name, row.score, saved_at)
