"""Helpers that tests in several folders share."""

import io
import shutil
import threading
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from werkzeug.serving import make_server

ROOT = Path(__file__).parent.parent


def program(*names, hint):
    """Return the path of the first of these programs that is installed, or skip the test."""
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.skip(f"{names[0]} is not installed: {hint}")


def node():
    return program("node", hint="get Node.js 20+ from nodejs.org, or `apt install nodejs`")


def axe_violations(page):
    """Return each accessibility rule that the page breaks, with the markup that breaks it."""
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        pytest.skip("axe-core is not installed: get Node.js 20+, then `npm install`")
    page.evaluate(axe.read_text("utf-8"))
    violations = page.evaluate("async () => (await axe.run()).violations")
    return [(rule["id"], [each["html"][:200] for each in rule["nodes"]]) for rule in violations]


@contextmanager
def serving(app):
    """Serve a WSGI app on a free loopback port, and yield its address."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    thread = threading.Thread(target=server.serve_forever, args=(0.02,))
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        thread.join()
        server.server_close()


def zipped(files):
    """Return the bytes of a zip with these contents, by name."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def remarks_of(world):
    """Return everything that an action can say, each under an id."""
    texts = {item.action: item.wrong for item in world.items.values()}
    for row in world.rows:
        texts |= row.remarks() | {f"{row.id}/wrong": row.wrong}
    return {name: text for name, text in texts.items() if text}
