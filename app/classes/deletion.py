"""Delete classes, on request and when their time is up, so that nothing of them is left."""

import logging
import threading
from contextlib import suppress
from time import sleep

from sqlalchemy import delete, select, update

from app.classes import clock
from app.editions import Editions
from app.storage.database import Database, DatabaseDownError
from app.storage.schema import class_events, classes, seats, teams

SWEEP_SECONDS = 15 * 60
MAKER = "opening-"
LONGEST_MAKING_SECONDS = 60 * 60  # after which the process that was making a class has crashed
# The teams go first, which on PostgreSQL waits for any turn that is being written.
PARTS = (teams, seats, class_events)

log = logging.getLogger(__name__)


def holder_of(class_id: str) -> str:
    """Return the name under which a class holds its edition."""
    return f"class-{class_id}"


def maker_of(class_id: str) -> str:
    """Return the name under which an edition is held while its class is being made."""
    return MAKER + class_id


def release_abandoned(database: Database, editions: Editions) -> None:
    """Let go of the editions that a crash left held for a class that was never made."""
    for edition, maker in editions.held_since(MAKER, clock.now() - LONGEST_MAKING_SECONDS):
        class_id = maker.removeprefix(MAKER)
        with database.connect() as connection:
            was_made = connection.scalar(select(classes.c.id).filter_by(id=class_id))
        if not was_made:
            editions.release(edition, holder_of(class_id))
        editions.release(edition, maker)
    editions.remove_leftovers()


def delete_class(database: Database, editions: Editions, class_id: str) -> None:
    with database.write() as connection:
        connection.execute(update(classes).where(classes.c.id == class_id).values(delete_at=0))
    sweep(database, editions)


def sweep(database: Database, editions: Editions) -> None:
    """Delete the expired classes. A blank row stays until the end, so that a failure is retried."""
    query = select(classes.c.id, classes.c.edition).where(classes.c.delete_at <= clock.now())
    with database.connect() as connection:
        expired = connection.execute(query).all()
    if not expired:
        return
    for class_id, edition in expired:
        with database.write() as connection:
            for table in PARTS:
                connection.execute(delete(table).where(table.c.class_id == class_id))
            blank = {"title": "", "owner": "", "extra": {}, "delete_at": 0}
            connection.execute(update(classes).where(classes.c.id == class_id).values(blank))
        editions.release(edition, holder_of(class_id))
    database.erase_deleted([classes, *PARTS])
    with database.write() as connection:
        for class_id, _ in expired:
            connection.execute(delete(classes).where(classes.c.id == class_id))


def keep_sweeping(database: Database, editions: Editions) -> None:
    """Sweep now, and then for as long as this process runs, whether or not anyone visits."""

    def sweep_once() -> None:
        try:
            with suppress(DatabaseDownError):  # It has been logged.
                sweep(database, editions)
                release_abandoned(database, editions)
        except OSError as error:
            log.warning("An expired class could not be deleted: %s", error)
        # The server may fork, and a connection must not be shared between processes.
        database.close()

    def sweep_for_good() -> None:
        while True:
            sleep(SWEEP_SECONDS)
            sweep_once()

    sweep_once()
    threading.Thread(target=sweep_for_good, name="sweep-classes", daemon=True).start()
