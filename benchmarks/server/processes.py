"""Gunicorn, started for a benchmark on a free loopback port."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).parents[2]


@contextmanager
def gunicorn(app: str, **settings: str) -> Iterator[tuple[str, int]]:
    """Serve the app with gunicorn.conf.py, and yield its address and the master's process id."""
    inherited = {name: text for name, text in os.environ.items() if not name.startswith("ROOM587")}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, descriptor = listener.getsockname()[1], listener.fileno()
        options = ["--bind", f"fd://{descriptor}", "--log-level", "critical", "--preload"]
        command = [sys.executable, "-m", "gunicorn", *options, app]
        master = subprocess.Popen(
            command, cwd=ROOT, env=inherited | settings, pass_fds=[descriptor]
        )
    with master:
        try:
            address = f"http://127.0.0.1:{port}"
            urlopen(f"{address}/room").close()
            yield address, master.pid
        finally:
            master.terminate()
