"""A static host that compresses text, as GitHub Pages and itch.io do."""

import os
from pathlib import Path

from flask import Flask, Response, send_from_directory

from app.web import compression

app = Flask(__name__, static_folder=None)
compression.install(app)


@app.get("/<path:name>")
def file(name: str) -> Response:
    folder = Path(os.environ["SITES"])
    if (folder / name).is_dir():
        name = f"{name.rstrip('/')}/index.html"
    return send_from_directory(folder, name, conditional=False)
