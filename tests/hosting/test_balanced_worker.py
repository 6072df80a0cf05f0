import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.hosting.support import running, write_tour

ICON = "/static/icon.svg"


def test_requests_that_stall_on_kept_connections_hold_up_no_other(tmp_path):
    worker = pytest.importorskip("app.web.balanced_worker", reason="Windows has no gunicorn")
    options = ["--workers", "1", "--bind", "127.0.0.1:0", "--keep-alive", "60"]
    command = [sys.executable, "-m", "gunicorn", *options, "wsgi:app"]
    environment = {"ROOM587_DATA_DIR": tmp_path, "ROOM587_WORLD": write_tour(tmp_path / "tour")}
    ready = r"Listening at: (\S+)"
    with running(command, environment, ready=ready) as (_, match), ExitStack() as stack:
        host = urlsplit(match[1]).netloc
        kept = [
            stack.enter_context(closing(HTTPConnection(host, timeout=30)))
            for _ in range(worker.CROWD)
        ]
        for connection in kept:
            connection.request("GET", ICON)
            connection.getresponse().read()
        for connection in kept[: 3 * worker.AT_ONCE]:
            connection.sock.sendall(b"GET /static/")
        kept[-1].request("GET", ICON)
        assert kept[-1].getresponse().read().startswith(b"<svg")
