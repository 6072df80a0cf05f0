import io
import json
import re

import pytest
from PIL import Image

from app.sites.editor import create_editor
from app.world import load_world
from tests.worlds import HEAD, VAULT, write_world

HEAD_2 = HEAD.replace("format = 1", "format = 2")


class Tab:
    """One browser tab: it sends each command with the version of the page that it last saw."""

    def __init__(self, app, file):
        self.app, self.file, self.client = app, file, app.test_client()
        self.open()

    def open(self, *at):
        response = self.client.get("/edit", query_string={"at": json.dumps(at)})
        assert response.status_code == 200
        return self._show(response.text)

    def send(self, command, key_path=(), value=None, *, status=200, **more):
        body = {"command": command, "keyPath": key_path, "value": value, "version": self.version}
        response = self.client.post("/edit/change", json=body | more)
        assert response.status_code == status, response.text
        if "page" in response.json:
            self._show(response.json["page"])
        return response.json

    def make(self, slug, at, status=200, **fields):
        return self.send("recipe", at, {"slug": slug, "fields": fields}, status=status)

    def upload(self, name, content=None, **query):
        content = jpeg() if content is None else content
        query = {"name": name, **query}
        return self.client.put("/edit/uploads/batch", query_string=query, data=content)

    @property
    def world(self):
        return load_world(self.file)

    @property
    def problems(self):
        findings = self.app.extensions["editor"].workspace.follower.findings(None)
        return [problem.message for problem in findings.problems]

    def _show(self, page):
        self.page, self.version = page, re.search(r'data-version="(\w+)"', page)[1]
        return page


def jpeg():
    Image.new("RGB", (40, 30), "teal").save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


@pytest.fixture
def open_editor():
    def open_tab(file):
        app = create_editor(file)
        app.testing = True
        return Tab(app, file)

    return open_tab


@pytest.fixture
def file(tmp_path):
    return write_world(tmp_path / "world", VAULT, HEAD_2)


@pytest.fixture
def tab(open_editor, file):
    return open_editor(file)
