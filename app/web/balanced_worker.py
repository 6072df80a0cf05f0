"""Gunicorn's threaded worker, made to share new connections evenly.

Workers race to accept each connection, and one tends to keep winning. A page that polls keeps its
connection, so that worker would be overloaded for a whole lesson while another had time to spare.
"""

import socket
import time

from gunicorn.workers.gthread import ThreadWorker

HANDICAP_SECONDS = 5e-6  # for each connection that a worker has


class BalancedWorker(ThreadWorker):  # type: ignore[misc]
    def accept(self, listener: socket.socket) -> None:
        """Give a head start to the workers that have fewer connections."""
        time.sleep(self.nr_conns * HANDICAP_SECONDS)
        super().accept(listener)
