"""The score store. A run that has been saved under a name is an entry."""

import json
import logging
import secrets
import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Row, delete, exc, insert, select, update

from app.arcade import boards, clock, rate_limit
from app.arcade.boards import Board, Standing
from app.arcade.races import Race
from app.storage.database import Database, DatabaseDownError
from app.storage.schema import bests, entries, post_counts

if TYPE_CHECKING:
    from app.arcade.runs import Inputs, Run

BATCH_ROWS = 1000
# The health check's trial entry. It has the highest id, so it is written where a new entry is.
TRIAL_ID = 2**62
TRIAL_LOG_BYTES = 8000

SUMMARIES = select(*entries.c["id", "game", "rules", "name", "score", "saved_at", "day", "world"])
KEPT = ~entries.c.removed

log = logging.getLogger(__name__)


class RemovedError(Exception):
    """The run was saved once and then removed, so it may not be saved again."""


class WithheldError(Exception):
    """The log belongs to a race that is still open."""


class DamagedLogError(Exception):
    """What is stored for an entry cannot be read."""


@dataclass(frozen=True)
class Entry:
    id: int
    game: str
    rules: int
    name: str
    score: int
    saved_at: datetime
    day: date | None  # of the race that it belongs to, if any
    world: str = ""

    @property
    def board(self) -> Board:
        """Its race's board, or else the board of all time."""
        return Board(self.game, self.rules, self.day or "all", self.world)

    def is_withheld(self) -> bool:
        return self.day is not None and not Race(self.day).is_closed()


@dataclass(frozen=True)
class Replay:
    entry: Entry
    seed: int
    inputs: "Inputs"


class Store:
    """The boards of one world. `names`, `newest` and `remove` are for moderating every world."""

    def __init__(self, database: Database, world: str = "") -> None:
        self._database, self._world = database, world

    def within(self, world: str) -> "Store":
        return Store(self._database, world)

    def save(
        self, run: "Run", name: str, address: str | None = None, progress: Sequence[int] = ()
    ) -> tuple[Entry, bool]:
        """Return the entry for the run's ticket, and whether this call made it."""
        ticket = run.ticket
        values = {
            **{key: getattr(ticket, key) for key in ("nonce", "game", "rules", "seed", "day")},
            "name": name,
            "world": self._world,
            "score": run.score,
            "inputs": _packed(run.inputs),
            "progress": _packed(progress) if progress else None,
        }
        with self._database.write() as connection:
            if earlier := _saved_with(connection, ticket.nonce):
                return earlier, False
            size = len(values["inputs"]) + len(values["progress"] or b"")
            rate_limit.count_save(connection, address, size)
            return _add(connection, values), True

    def can_save(self) -> bool:
        """Write a trial entry and take it out again, in one transaction that reaches the disk."""
        trial = {"id": TRIAL_ID, "nonce": secrets.token_hex(16), "game": "", "rules": 0, "name": ""}
        trial |= {"score": 0, "seed": 0, "inputs": secrets.token_bytes(TRIAL_LOG_BYTES)}
        try:
            with self._database.write() as connection:
                entry = _add(connection, trial)
                connection.execute(delete(entries).filter_by(id=TRIAL_ID))
                boards.refresh(connection, entry.board, entry.name)
                connection.execute(insert(post_counts).values(minute=0, address="", posts=0))
                connection.execute(delete(post_counts).filter_by(minute=0))
        except DatabaseDownError:
            return False
        except exc.DBAPIError:
            log.exception("The database refuses a save.")
            return False
        return True

    def saved_with(self, nonce: str) -> Entry | None:
        """Return the entry that a ticket has made, if any. Raises RemovedError."""
        with self._database.connect() as connection:
            return _saved_with(connection, nonce)

    def entry(self, entry_id: int) -> Entry | None:
        with self._database.connect() as connection:
            found = _find(connection, entry_id)
        return found if found and found.world == self._world else None

    def rank(self, entry: Entry) -> int:
        with self._database.connect() as connection:
            return boards.rank(connection, entry.board, entry.score, entry.id)

    def standing(self, board: Board, name: str) -> Standing | None:
        with self._database.connect() as connection:
            return boards.standing(connection, self._own(board), name)

    def page(self, board: Board, number: int = 1) -> boards.Page:
        with self._database.connect() as connection:
            return boards.read_page(connection, self._own(board), number)

    def race_days_around(self, board: Board) -> tuple[date | None, date | None]:
        with self._database.connect() as connection:
            return boards.race_days_around(connection, self._own(board))

    def replay(self, entry_id: int) -> Replay | None:
        """Return an entry with its log. Raises WithheldError or DamagedLogError."""
        with self._database.connect() as connection:
            row = connection.execute(select(entries).where(entries.c.id == entry_id, KEPT)).first()
        if row is None or row.world != self._world:
            return None
        entry = _entry(row)
        if entry.is_withheld():
            raise WithheldError
        return Replay(entry, row.seed, _unpacked(row.inputs, entry_id))

    def progress(self, entry_id: int) -> list[int]:
        """Return a race entry's score at each second. Raises DamagedLogError."""
        with self._database.connect() as connection:
            packed = connection.scalar(select(entries.c.progress).filter_by(id=entry_id))
        return _unpacked(packed, entry_id)

    def names(self) -> list[str]:
        with self._database.connect() as connection:
            return list(connection.scalars(select(bests.c.name).distinct()))

    def newest(
        self, game: str | None = None, names: Collection[str] | None = None
    ) -> Iterator[Entry]:
        """Yield entries, newest first."""
        query = SUMMARIES.where(KEPT).order_by(entries.c.id.desc()).limit(BATCH_ROWS)
        if game is not None:
            query = query.where(entries.c.game == game)
        if names is not None:
            query = query.where(entries.c.name.in_(names))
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
        erase = update(entries).values(removed=True, name="", inputs=b"", progress=None)
        with self._database.write() as connection:
            for entry_id in dict.fromkeys(ids):
                if (entry := _find(connection, entry_id)) is None:
                    raise KeyError(entry_id)
                removed.append(entry)
                connection.execute(erase.filter_by(id=entry_id))
            for board, name in {(entry.board, entry.name) for entry in removed}:
                boards.refresh(connection, board, name)
        return removed

    def erase_removed(self) -> None:
        """Rewrite the database's files, which still hold what `remove` has taken out."""
        self._database.erase_deleted([bests, entries])

    def erase(self) -> None:
        """Delete all of this world's scores, when the world itself is gone."""
        with self._database.write() as connection:
            for table in (bests, entries):
                connection.execute(delete(table).filter_by(world=self._world))

    def _own(self, board: Board) -> Board:
        return replace(board, world=self._world)


def _add(connection: Connection, values: dict[str, Any]) -> Entry:
    connection.execute(insert(entries).values(**values, saved_at=int(clock.now()), removed=False))
    # A second statement reads it back, because SQLite before 3.35 has no RETURNING.
    entry = _entry(connection.execute(SUMMARIES.filter_by(nonce=values["nonce"])).one())
    boards.refresh(connection, entry.board, entry.name)
    return entry


def _find(connection: Connection, entry_id: int) -> Entry | None:
    row = connection.execute(SUMMARIES.where(entries.c.id == entry_id, KEPT)).first()
    return None if row is None else _entry(row)


def _saved_with(connection: Connection, nonce: str) -> Entry | None:
    query = SUMMARIES.add_columns(entries.c.removed).where(entries.c.nonce == nonce)
    if (row := connection.execute(query).first()) is None:
        return None
    if row.removed:
        raise RemovedError
    return _entry(row)


def _entry(row: Row[Any]) -> Entry:
    saved_at = datetime.fromtimestamp(row.saved_at, UTC)
    return Entry(row.id, row.game, row.rules, row.name, row.score, saved_at, row.day, row.world)


def _packed(values: Sequence[object]) -> bytes:
    return zlib.compress(json.dumps(values, separators=(",", ":")).encode())


def _unpacked(packed: Any, entry_id: int) -> list[Any]:
    try:
        return list(json.loads(zlib.decompress(packed)))
    except (zlib.error, ValueError, TypeError) as error:
        log.warning("The stored log of score %d is damaged: %s", entry_id, error)
        raise DamagedLogError from error
