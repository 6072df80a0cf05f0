"""Connections to SQLite or PostgreSQL, which may be down at any time, the start included."""

import logging
import os
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import (
    URL,
    Connection,
    NullPool,
    Table,
    create_engine,
    exc,
    false,
    select,
    text,
)

from app.storage.prepared import Prepared
from app.storage.schema import metadata

MIGRATIONS = Path(__file__).parent / "migrations"
WAIT_SECONDS = 5
RETRY_SECONDS = 5
MIGRATION_WAIT_SECONDS = 30
# Of a worker's 16 threads, those that a stalled database can hold. The rest stay free for pages.
CONNECTIONS = 8
QUEUE_WAIT_SECONDS = 1

# Without isolation_level=None the driver would begin transactions itself, and too late.
SQLITE_OPTIONS = {"isolation_level": None, "timeout": WAIT_SECONDS}
POSTGRESQL_OPTIONS = {
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "tcp_user_timeout": WAIT_SECONDS * 1000,
}
POSTGRESQL_POOL = {"pool_size": 4, "max_overflow": CONNECTIONS - 4, "pool_pre_ping": True}
# The timeout releases the lock if the machine that holds it stops responding.
POSTGRESQL_WRITE_LOCK = (
    "SET LOCAL idle_in_transaction_session_timeout = '30s'",
    "SELECT pg_advisory_xact_lock(587)",
)
FAILURES = (exc.DBAPIError, exc.TimeoutError, CommandError, OSError)
# The codes for a statement that is wrong in itself: its syntax, names, values or constraints.
SQLITE_STATEMENT_FAULTS = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
POSTGRESQL_STATEMENT_FAULTS = ("22", "23", "42")
POSTGRESQL_PERMISSION_DENIED = "42501"

log = logging.getLogger(__name__)


class DatabaseDownError(Exception):
    """The database cannot be used just now. The reason has been logged."""


class Database:
    def __init__(self, url: URL, *, is_busy: bool = False) -> None:
        """A busy SQLite database keeps its connections open."""
        self.is_sqlite = url.get_backend_name() == "sqlite"
        options = SQLITE_OPTIONS if self.is_sqlite else POSTGRESQL_OPTIONS
        sqlite_pool = {"pool_size": CONNECTIONS} if is_busy else {"poolclass": NullPool}
        pooling = sqlite_pool if self.is_sqlite else POSTGRESQL_POOL
        self._engine = create_engine(
            url,
            connect_args={name: options[name] for name in options if name not in url.query},
            **pooling,
        )
        self._inode: int | None = None  # of the SQLite file that the open connections have
        self._connections = threading.Semaphore(CONNECTIONS)
        self._migrated = False
        self._migrating = threading.Semaphore()
        self._last_failure: str | None = None
        self._failing_until = 0.0

    def start(self) -> None:
        """Migrate now if the database is up, and otherwise when it is first reached."""
        with suppress(DatabaseDownError), self.connect():
            pass
        # The server may fork next, and a connection must not be shared between processes.
        self.close()

    def close(self) -> None:
        self._engine.dispose()

    def has_just_failed(self) -> bool:
        return time.monotonic() < self._failing_until

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """Yield a connection for independent statements. Raises DatabaseDownError."""
        try:
            self._migrate_if_needed()
        except FAILURES as error:
            raise self._record_outage(error) from error
        try:
            with _acquired(self._connections), self._begin() as connection:
                yield connection
        except FAILURES as error:
            # With the tables in place, a faulty statement is a bug in this program, not an outage.
            if _is_faulty_statement(error) and self._has_every_table():
                raise
            raise self._record_outage(error) from error
        self._last_failure = None

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Yield a transaction. A lock serialises writers across workers and machines."""
        with self.connect() as connection:
            self._take_write_lock(connection)
            yield connection

    def first(self, prepared: Prepared, values: Mapping[str, Any]) -> Sequence[Any]:
        """Run one query by itself, and return its first row or an empty one."""
        if self.is_sqlite:
            # After a failure nothing has changed, and `connect` knows what to make of it.
            with suppress(sqlite3.Error, *FAILURES), self._sqlite_driver() as driver:
                return prepared.first(driver, values)
        with self.connect() as connection:
            return connection.execute(prepared.statement, values).first() or ()

    def quick_update(self, prepared: Prepared, values: Mapping[str, Any]) -> int:
        """Run one update by itself, and return how many rows it has changed.

        SQLite does not wait for the disk, so a power cut can undo the update until the next `write`
        has committed. It also releases its write lock before this thread waits for the GIL again.
        """
        if self.is_sqlite:
            with (
                suppress(sqlite3.Error, *FAILURES),
                self._sqlite_driver() as driver,
                _without_waiting_for_disk(driver),
            ):
                return prepared.count(driver, values)
        with self.connect() as connection:
            return connection.execute(prepared.statement, values).rowcount

    def erase_deleted(self, tables: Iterable[Table] = ()) -> None:
        """Rewrite what still holds deleted rows: an SQLite file and its log, or these tables."""
        if not self.is_sqlite:
            self._rewrite(tables)
            return
        with self.connect() as connection:
            connection.execute(text("VACUUM"))
            is_blocked = connection.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)"))
        if is_blocked:
            raise DatabaseDownError("A reader keeps the log from being emptied.")

    def _rewrite(self, tables: Iterable[Table]) -> None:
        """PostgreSQL does this only outside a transaction."""
        try:
            with self._engine.connect() as connection:
                connection.execution_options(isolation_level="AUTOCOMMIT")
                connection.execute(text(f"SET lock_timeout = '{WAIT_SECONDS}s'"))
                for table in tables:
                    connection.execute(text(f"VACUUM FULL {table.name}"))
        except FAILURES as error:
            raise self._record_outage(error) from error

    @contextmanager
    def _sqlite_driver(self) -> Iterator[Any]:
        self._migrate_if_needed()
        with _acquired(self._connections), closing(self._engine.raw_connection()) as pooled:
            yield pooled.driver_connection

    @contextmanager
    def _begin(self) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            if not self.is_sqlite:
                connection.execute(text(f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'"))
            yield connection

    def _take_write_lock(self, connection: Connection) -> None:
        for statement in ("BEGIN IMMEDIATE",) if self.is_sqlite else POSTGRESQL_WRITE_LOCK:
            connection.execute(text(statement))

    def _record_outage(self, error: Exception) -> DatabaseDownError:
        reason = " ".join(str(getattr(error, "orig", error)).split())
        if reason != self._last_failure:
            log.warning("The database is down: %s", reason)
        self._last_failure = reason
        self._failing_until = time.monotonic() + RETRY_SECONDS
        # What comes back may be another database: an empty one, or an older backup.
        self._migrated = False
        self.close()
        return DatabaseDownError(reason)

    def _has_every_table(self) -> bool:
        try:
            with self._begin() as connection:
                for table in metadata.tables.values():
                    connection.execute(select(table).where(false()))
        except FAILURES:
            return False
        return True

    def _migrate_if_needed(self) -> None:
        if self.is_sqlite:
            self._follow_file()
        if not self._migrated:
            # One thread tries, so that a database that does not answer holds up only that one.
            with _acquired(self._migrating):
                if not self._migrated:
                    self._migrate()
                    self._migrated = True

    def _follow_file(self) -> None:
        """An open connection would go on saving into a file that has been deleted or replaced."""
        try:
            inode = os.stat(str(self._engine.url.database)).st_ino  # noqa: PTH116 (it is faster)
        except FileNotFoundError:
            if self._migrated:
                log.warning("The database has been deleted. An empty one replaces it.")
            inode, self._migrated = None, False
        if inode != self._inode:
            self._inode = inode
            self.close()

    def _migrate(self) -> None:
        if not self.is_sqlite:
            self._upgrade()
            return
        file = Path(str(self._engine.url.database))
        # Switching a new file to WAL ignores the busy timeout, so workers queue on a file.
        with FileLock(f"{file}.lock", timeout=MIGRATION_WAIT_SECONDS):
            with suppress(FileExistsError):  # SQLite would let every local user read a new file.
                file.touch(mode=0o600, exist_ok=False)
            with self._engine.connect() as connection:
                connection.execute(text("PRAGMA journal_mode = WAL"))
            self._upgrade()

    def _upgrade(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        newest = ScriptDirectory.from_config(config).get_current_head()
        # Looking first needs no lock, so boards can be read while something else holds it.
        with self._begin() as connection:
            if MigrationContext.configure(connection).get_current_revision() == newest:
                return
        with self._begin() as connection:
            self._take_write_lock(connection)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


@contextmanager
def _without_waiting_for_disk(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        connection.execute("PRAGMA synchronous = FULL")


def _is_faulty_statement(error: Exception) -> bool:
    cause = getattr(error, "orig", None)
    if code := getattr(cause, "sqlite_errorcode", None):
        return code & 0xFF in SQLITE_STATEMENT_FAULTS  # The higher bits only add detail.
    if state := getattr(cause, "sqlstate", None):
        return state[:2] in POSTGRESQL_STATEMENT_FAULTS and state != POSTGRESQL_PERMISSION_DENIED
    # The driver itself refuses a statement with, for example, a value of an unknown type.
    return isinstance(error, exc.ProgrammingError | exc.DataError)


@contextmanager
def _acquired(semaphore: threading.Semaphore) -> Iterator[None]:
    if not semaphore.acquire(timeout=QUEUE_WAIT_SECONDS):
        raise DatabaseDownError("Other requests are waiting for it.")
    try:
        yield
    finally:
        semaphore.release()
