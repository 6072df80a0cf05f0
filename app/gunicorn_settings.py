"""How gunicorn runs the app: for `room587 serve`, or `gunicorn -c python:app.gunicorn_settings`."""

import gc
import os

__all__ = [
    "control_socket_disable",
    "forwarder_headers",
    "graceful_timeout",
    "post_worker_init",
    "secure_scheme_headers",
    "threads",
    "worker_class",
    "workers",
]

# Browsers open connections that they leave idle, and each one holds a thread for a while.
worker_class = "app.web.balanced_worker.BalancedWorker"
threads = 16
workers = min(os.cpu_count() or 1, 4)
graceful_timeout = 10

# Two servers on one machine would share the control socket's path.
control_socket_disable = True

# ROOM587_PROXIES alone decides whether a proxy's headers are believed.
forwarder_headers = ""
secure_scheme_headers: dict[str, str] = {}


def post_worker_init(_worker: object) -> None:
    """Keep the garbage collector off all that has been loaded. Walking it stalls every thread."""
    gc.freeze()
