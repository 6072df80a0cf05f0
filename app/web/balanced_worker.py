"""Gunicorn's threaded worker, made to keep answering quickly while hundreds of pages poll.

Workers race to accept each connection, and one tends to keep winning. A page that polls keeps its
connection, so that worker would be overloaded for a whole lesson while another had time to spare.

Threads that run at once only take the GIL from each other, even from one that holds the database's
write lock. So a crowd's requests start in order, two at a time, unless those two have stalled.
"""

import socket
import time
from collections import deque
from typing import Any

from gunicorn.workers.gthread import TConn, ThreadWorker

HANDICAP_SECONDS = 5e-6  # for each connection that a worker has
CROWD = 50  # connections. With fewer, a queue would only delay the files of a lone page
AT_ONCE = 2
STALLED_SECONDS = 0.05  # after which a request no longer holds up the next
MOST_WAIT_SECONDS = 0.25  # so that a distant database does not limit how many are served
HEARTBEAT_SECONDS = 0.5


class BalancedWorker(ThreadWorker):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._waiting: deque[tuple[float, TConn]] = deque()  # each with when it must start
        self._stalls_at: dict[TConn, float] = {}  # for the requests that are running
        self._next_heartbeat = 0.0

    def accept(self, listener: socket.socket) -> None:
        """Give a head start to the workers that have fewer connections."""
        time.sleep(self.nr_conns * HANDICAP_SECONDS)
        super().accept(listener)

    def enqueue_req(self, conn: TConn) -> None:
        """A new connection takes no place in the queue, since it may have nothing to ask yet."""
        if conn.initialized and self.nr_conns >= CROWD:
            self._waiting.append((time.monotonic() + MOST_WAIT_SECONDS, conn))
        else:
            super().enqueue_req(conn)

    def finish_request(self, conn: TConn, fs: object) -> None:
        self._stalls_at.pop(conn, None)
        super().finish_request(conn, fs)

    def wait_for_and_dispatch_events(self, timeout: float) -> None:
        super().wait_for_and_dispatch_events(STALLED_SECONDS / 2 if self._waiting else timeout)
        now = time.monotonic()
        self._stalls_at = {conn: at for conn, at in self._stalls_at.items() if at > now}
        while self._waiting and (len(self._stalls_at) < AT_ONCE or self._waiting[0][0] < now):
            _, conn = self._waiting.popleft()
            self._stalls_at[conn] = now + STALLED_SECONDS
            super().enqueue_req(conn)

    def notify(self) -> None:
        """Gunicorn calls this twice for each request, and each heartbeat touches a file."""
        if (now := time.monotonic()) >= self._next_heartbeat:
            self._next_heartbeat = now + HEARTBEAT_SECONDS
            super().notify()
