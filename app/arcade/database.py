"""Connections to SQLite or PostgreSQL, which may be down at any time, the start included."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, delete, exc, false, text
from werkzeug.exceptions import ServiceUnavailable

from app.arcade.schema import entries

MIGRATIONS = Path(__file__).parent / "migrations"
WAIT_SECONDS = 5
RETRY_SECONDS = 5

# Without isolation_level=None the driver would begin transactions itself, and too late.
SQLITE_OPTIONS = {"isolation_level": None, "timeout": WAIT_SECONDS}
POSTGRESQL_OPTIONS = {
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "tcp_user_timeout": WAIT_SECONDS * 1000,
}
# The second limit frees the lock if the machine that holds it vanishes.
POSTGRESQL_WRITE_LOCK = (
    f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'",
    "SET LOCAL idle_in_transaction_session_timeout = '30s'",
    "SELECT pg_advisory_xact_lock(587)",
)
FAILURES = (exc.DBAPIError, exc.TimeoutError, CommandError, OSError)

log = logging.getLogger(__name__)


class DatabaseDownError(ServiceUnavailable):
    """Visitors are told only that it is down. The reason is for the host."""

    def __init__(self, reason: str) -> None:
        message = "The scores cannot be reached just now. Try again shortly."
        super().__init__(message, retry_after=RETRY_SECONDS)
        self.reason = reason


class Database:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        options = SQLITE_OPTIONS if self.is_sqlite else POSTGRESQL_OPTIONS
        self._engine = create_engine(
            url,
            connect_args={name: options[name] for name in options if name not in url.query},
            pool_size=4,
            max_overflow=4,
            pool_timeout=WAIT_SECONDS,
            pool_pre_ping=not self.is_sqlite,
        )
        self._migrated = False
        self._migrating = threading.Lock()
        self._last_failure: str | None = None

    def start(self) -> None:
        """Migrate now if the database is up, and otherwise when it is first reached."""
        self.is_up()
        # The server may fork next, and a connection must not be shared between processes.
        self.close()

    def close(self) -> None:
        self._engine.dispose()

    def is_up(self) -> bool:
        """Whether a score could be saved now. A locked or read-only database is down."""
        try:
            with self.write() as connection:
                connection.execute(delete(entries).where(false()))
        except DatabaseDownError:
            return False
        return True

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """Lend a connection, for statements that each stand alone."""
        try:
            if not self._migrated:
                self._migrate_or_give_way()
            with self._engine.begin() as connection:
                yield connection
        except FAILURES as error:
            raise self._went_down(error) from error
        self._last_failure = None

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Lend a transaction. Writers take turns, across workers and machines."""
        with self.connect() as connection:
            self._take_write_lock(connection)
            yield connection

    def _take_write_lock(self, connection: Connection) -> None:
        for statement in ("BEGIN IMMEDIATE",) if self.is_sqlite else POSTGRESQL_WRITE_LOCK:
            connection.execute(text(statement))

    def _went_down(self, error: Exception) -> DatabaseDownError:
        reason = " ".join(str(getattr(error, "orig", error)).split())
        if reason != self._last_failure:
            log.warning("The score database is down: %s", reason)
        self._last_failure = reason
        # What comes back may be another database: an empty one, or an older backup.
        self._migrated = False
        self.close()
        return DatabaseDownError(reason)

    def _migrate_or_give_way(self) -> None:
        """Let one thread try, so that a database that does not answer holds up no more than it."""
        if not self._migrating.acquire(timeout=0.5):
            raise DatabaseDownError("Another request is waiting for it.")
        try:
            if not self._migrated:
                self._migrate()
                self._migrated = True
        finally:
            self._migrating.release()

    def _migrate(self) -> None:
        if not self.is_sqlite:
            self._upgrade()
            return
        # Switching a new file to WAL ignores the busy timeout, so workers queue on a file.
        with FileLock(f"{self._engine.url.database}.lock"):
            with self._engine.connect() as connection:
                connection.execute(text("PRAGMA journal_mode = WAL"))
            self._upgrade()

    def _upgrade(self) -> None:
        with self._engine.begin() as connection:
            self._take_write_lock(connection)
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
