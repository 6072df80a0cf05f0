"""The service worker that keeps the whole export in a browser, if the player asks for that."""

import json

from app.export import scripts
from app.export.files import Files

WORKER = "offline.js"


def add_worker(files: Files) -> None:
    """Add the worker. It changes with any other file, which tells a browser to renew its copy."""
    worker = scripts.join("js/export/offline-worker.js").expression
    arguments = f"{json.dumps(files.version())}, {json.dumps(sorted(files))}"
    files.add(WORKER, f"{worker}.keepFiles({arguments});\n")
