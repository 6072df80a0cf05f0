"""Erase what is due, about once an hour, in each process that answers requests."""

import logging
import math
import threading
import time

from app.hub import removal
from app.hub.services import Hub
from app.storage.database import DatabaseDownError

PERIOD_SECONDS = 3600

log = logging.getLogger(__name__)


class Housekeeper:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._due_at = -math.inf

    def start_if_due(self) -> None:
        if time.monotonic() >= self._due_at:
            self._due_at = time.monotonic() + PERIOD_SECONDS
            threading.Thread(target=self.tidy, daemon=True).start()

    def tidy(self) -> None:
        try:
            removal.erase_what_is_due(self._hub)
            self._hub.drafts.remove_leftovers()
            self._hub.editions.remove_leftovers()
        except (DatabaseDownError, OSError) as error:
            log.warning("Deleted worlds will be erased later: %s", error)
