import gzip
import mimetypes

import pytest
from flask import Flask, url_for

from app.web import compression, static_files

SCRIPT = "js/engine/rules/v1/log.js"


@pytest.fixture
def app():
    app = Flask(__name__, static_folder=None)
    compression.install(app)
    static_files.install(app)
    return app


@pytest.fixture
def get(client):
    return lambda url, **headers: client.get(
        url, headers={name.replace("_", "-"): text for name, text in headers.items()}, buffered=True
    )


def versioned(app, filename):
    with app.test_request_context():
        return url_for("static", filename=filename)


def test_only_the_current_version_is_cached_for_good(app, get):
    current = get(versioned(app, SCRIPT))
    assert current.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert current.data == (static_files.FOLDER / SCRIPT).read_bytes()
    for url in (f"/static/{SCRIPT}", f"/static/0123456789/{SCRIPT}"):
        response = get(url)
        assert (response.headers["Cache-Control"], response.data) == ("no-cache", current.data)


def test_the_version_follows_names_and_contents_alone(tmp_path):
    def version(folder, name, content):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / name).write_text(content)
        return static_files.content_version(tmp_path / folder)

    first = version("first", "a.js", "1")
    assert version("copy", "a.js", "1") == first
    assert version("edited", "a.js", "2") != first
    assert version("renamed", "b.js", "1") != first


@pytest.mark.parametrize("filename", [SCRIPT, "css/site.css"])
def test_text_is_gzipped_for_those_who_accept_it(app, get, filename):
    url = versioned(app, filename)
    packed, plain = get(url, Accept_Encoding="gzip, deflate"), get(url, Accept_Encoding="identity")
    assert (packed.content_encoding, plain.content_encoding) == ("gzip", None)
    assert gzip.decompress(packed.data) == plain.data
    assert packed.headers["Vary"] == plain.headers["Vary"] == "Accept-Encoding"
    assert get(url, Accept_Encoding="gzip", If_None_Match=packed.headers["ETag"]).status_code == 304
    assert get(url, If_None_Match=plain.headers["ETag"]).status_code == 304
    part = get(url, Accept_Encoding="gzip", Range="bytes=9-")
    assert (part.status_code, part.content_encoding, part.data) == (206, None, plain.data[9:])


def test_pictures_go_as_they_are(get):
    response = get("/static/rooms/room-1-1.jpg", Accept_Encoding="gzip")
    assert (response.mimetype, response.content_encoding) == ("image/jpeg", None)


def test_scripts_have_their_type_whatever_the_system_says(get, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda name: ("text/plain", None))
    assert get(f"/static/{SCRIPT}").mimetype == "text/javascript"


@pytest.mark.parametrize(
    "path",
    ["../hotel.toml", "%2e%2e/hotel.toml", "css", "%00", "x" * 5000],
    ids=lambda path: path[:20],
)
def test_nothing_else_is_served(app, get, path):
    assert get(f"/static/{path}").status_code == 404
    assert get(versioned(app, "x")[:-1] + path).status_code == 404
