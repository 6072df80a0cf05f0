"""`room587 serve` and `gunicorn wsgi:app`."""

import json
import re
import runpy
import socket
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from app.cli import main
from app.media.resize import describe
from app.web import server
from tests.arcade.support import Clock, at_once, play
from tests.hosting.support import SERVING, command_on, fetch, running, write_tour
from tests.support import ROOT
from tests.web.museum import write_museum


@pytest.fixture
def serve(settings, monkeypatch):
    """Run the command up to the point where the server would take over."""
    started = []
    monkeypatch.setattr(server, "run", lambda app, _, **options: started.append((app, options)))

    def run(*arguments, **environment):
        environment = {"ROOM587_DATA_DIR": str(settings.data_dir), **environment}
        result = CliRunner(env=environment).invoke(
            main, ["serve", "--port", "0", *map(str, arguments)], catch_exceptions=False
        )
        result.started = started
        return result

    return run


def check_stopped(result, message):
    assert (result.exit_code, result.stdout, result.started) == (1, "", [])
    [line] = result.stderr.splitlines()
    assert message in line


def test_a_bad_setting_stops_it(serve):
    check_stopped(serve(ROOM587_PROXIES="yes"), "ROOM587_PROXIES must be a count")


def test_a_port_in_use_stops_it(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        check_stopped(serve("--port", port), f"port {port}: Address already in use")


def test_a_malformed_host_stops_it(serve):
    check_stopped(serve("--host", "a..b"), "no such host")


def test_a_data_folder_that_cannot_be_made_stops_it(serve, settings):
    settings.data_dir.touch()
    check_stopped(serve(), f"Cannot use the data folder {settings.data_dir}")


def test_a_data_folder_that_cannot_be_written_to_stops_it(serve, monkeypatch):
    # Permissions would not do: they do not bind root, who may be running the tests.
    def refuse(**_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    check_stopped(serve(ROOM587_SECRET_KEY="key"), "Permission denied")


def test_a_world_that_cannot_load_stops_it_with_every_problem(serve, tmp_path):
    tour = write_tour(tmp_path / "tour")
    with (tour / "world.toml").open("a") as file:
        file.write('colour = 1\n[views.hall-2]\npicture = "gone.jpg"\n')
    result = serve(tour)
    assert (result.exit_code, result.stdout, result.started) == (1, "", [])
    assert "colour" in result.stderr
    assert "gone.jpg" in result.stderr


def test_it_serves_the_world_that_is_named_last(serve, tmp_path):
    tour = write_tour(tmp_path / "tour")
    result = serve("--host", " LocalHost", "--world", tour, ROOM587_WORLD="elsewhere")
    [(app, options)] = result.started
    assert options == {"one_worker": False}
    assert "The Tour" in app.test_client().get("/room").text


@pytest.mark.parametrize("entry", ["serve", "wsgi"])
def test_the_home_page_and_the_first_view_are_ready_before_anyone_asks(
    serve, settings, tmp_path, monkeypatch, entry
):
    world = write_museum(tmp_path / "museum", 'cover = "mill front.jpg"\nlogo = "logo.png"')
    if entry == "serve":
        [(app, _)] = serve("--world", world).started
    else:
        monkeypatch.setenv("ROOM587_DATA_DIR", str(settings.data_dir))
        monkeypatch.setenv("ROOM587_WORLD", str(world))
        app = runpy.run_path(ROOT / "wsgi.py")["app"]
    ready = set(settings.data_dir.glob("pictures/*.webp"))

    client = app.test_client()
    pages = client.get("/").text + client.get("/room").text
    first = (describe(world / name) for name in ("yard.jpg", "logo.png", "mill front.jpg"))
    versions = "|".join(each.version for each in first)
    copies = set(re.findall(rf"/pictures/(?:{versions})/\S+\.webp", pages))
    assert len(copies) == 3 + 1 + 5
    assert {client.get(copy).mimetype for copy in copies} == {"image/webp"}
    assert set(settings.data_dir.glob("pictures/*.webp")) == ready


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_it_serves_a_class_of_45_and_saves_a_score(settings, client, monkeypatch, platform):
    body = json.dumps(play(client, Clock(monkeypatch, now=time.time() - 3600))).encode()
    environment = {"ROOM587_DATA_DIR": settings.data_dir}
    command = command_on(platform, "serve", "--port", "0")
    with (
        running(command, environment, ready=SERVING) as (_, match),
        ExitStack() as browsers,
    ):
        site = match[1]
        assert urlsplit(site).hostname == "127.0.0.1"
        # Each browser keeps six connections open. The timeout is shorter than waitress's wait
        # for an idle one, so all of them must be served together.
        for _ in range(45 * 6):
            connection = HTTPConnection(urlsplit(site).netloc, timeout=14)
            browsers.enter_context(closing(connection)).request("GET", "/static/icon.svg")
            assert connection.getresponse().read().startswith(b"<svg")
        # Browsers also open connections ahead of need, and send nothing on them.
        for _ in range(6):
            browsers.enter_context(socket.create_connection(("127.0.0.1", urlsplit(site).port)))
        status, headers, _ = fetch(f"{site}/api/scores", body)
        assert (status, headers["Server"]) == (
            201,
            "gunicorn" if platform == "linux" else "waitress",
        )

        # A list is sent in chunks, with no length for the limit to go by.
        assert fetch(f"{site}/api/scores", [body])[0] == 200
        assert fetch(f"{site}/api/scores", [body.ljust(1024 * 1024 + 1)])[0] == 413
        unproxied = {"X-Forwarded-Proto": "https", "SCRIPT_NAME": "/elsewhere"}
        status, headers, _ = fetch(f"{site}/room", headers=unproxied)
        assert (status, headers["Strict-Transport-Security"]) == (200, None)


def test_four_workers_start_on_an_empty_folder_with_no_settings(tmp_path):
    command = [sys.executable, "-m", "gunicorn", "-w", "4", "-b", "127.0.0.1:0", "wsgi:app"]
    home = {"HOME": tmp_path, "XDG_DATA_HOME": tmp_path}
    ready = r"(?s)Listening at: (\S+).*Using worker: \S+BalancedWorker(.*Booting worker){4}"
    with running(command, home, ready=ready) as (process, match):

        def hand_back_a_ticket(_):
            ticket = json.loads(fetch(f"{match[1]}/api/runs", b'{"game": "defend"}')[2])["ticket"]
            body = json.dumps(
                {"ticket": ticket, "name": "Ann", "score": 0, "inputs": [[9999, 0, 0]]}
            )
            return json.loads(fetch(f"{match[1]}/api/scores", body.encode())[2])["error"]

        # That refusal comes only after the signature has passed and the database has answered.
        for _ in range(5):
            errors = set(at_once(hand_back_a_ticket, range(8)))
            assert errors == {"This run lasts longer than its ticket is old."}
        process.terminate()
        log = process.stdout.read()
    assert not re.search("Traceback|ERROR|is down", log)
    assert len(list(tmp_path.rglob("secret_key"))) == 1
