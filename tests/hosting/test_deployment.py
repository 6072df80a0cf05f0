"""The service and the nginx configuration of docs/deployment.md, run as they are written."""

import json
import re
import socket
import ssl
import sys
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import urlsplit

import pytest

from app import create_app
from app.settings import Settings
from tests.arcade.support import Clock, play
from tests.browser.room import settle
from tests.hosting.nginx import HUB, PAGE, PREFIXED_LOCATION, SITE, behind_nginx
from tests.hosting.support import SERVING, running

UNIT = re.search(r"```ini\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("deployment")


@pytest.fixture(scope="module")
def service(folder):
    """The address of the app, started with the unit's command and settings."""
    unit = UNIT.replace("/var/lib/room587", str(folder)).replace("--port 8000", "--port 0")
    environment = dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE))
    arguments = re.search(r"^ExecStart=\S+/room587 (.*)", unit, re.MULTILINE)[1].split()
    command = [sys.executable, "-c", "from app.cli import main; main()", *arguments]
    with running(command, environment, ready=SERVING) as (_, match):
        yield match[1]


@pytest.fixture(params=["", "/hotel"])
def site(request, service, tmp_path):
    """The address of the app through nginx, over HTTPS."""
    text = (
        re.sub(r"location / \{.*?\}", PREFIXED_LOCATION, SITE, flags=re.S)
        if request.param
        else SITE
    )
    with behind_nginx(text, {"http://127.0.0.1:8000": service}, tmp_path) as address:
        yield address + request.param


def test_the_site_works_through_nginx(new_page, site, folder, monkeypatch):
    prefix = urlsplit(site).path
    page = new_page(ignore_https_errors=True, extra_http_headers={"X-Forwarded-Prefix": "/forged"})
    answers = []
    page.on("response", lambda response: answers.append((response.url, response.status)))

    page.goto(f"{site}/room")
    page.locator("button[name=action][value=right]").last.click()
    page.locator("#view[src$='room-1-2.jpg']").wait_for()
    settle(page)
    page.wait_for_load_state("networkidle")
    page.reload()
    assert page.locator("#view").get_attribute("src").endswith("room-1-2.jpg")
    [cookie] = page.context.cookies()
    assert (cookie["secure"], cookie["httpOnly"], cookie["path"]) == (True, True, prefix or "/")

    same_key = create_app(Settings(data_dir=folder)).test_client()
    body = json.dumps(play(same_key, Clock(monkeypatch, now=time.time() - 3600)))
    origin = {"Origin": site.removesuffix(prefix)}
    # A refusal that comes before the whole body is in turns into a 502 only now and then.
    for _ in range(20):
        too_long = page.request.post(f"{site}/api/scores", data=body.encode().ljust(2**20 + 1))
        assert (too_long.status, too_long.json()["field"]) == (413, None)
    saved = page.request.post(f"{site}/api/scores", data=body.encode(), headers=origin).json()
    assert saved["replay"] == f"{prefix}/replay/{saved['id']}"

    for path in ("/scores", f"/replay/{saved['id']}"):
        page.goto(site + path, wait_until="networkidle")
    assert [url for url, status in answers if status >= 400 or not url.startswith(f"{site}/")] == []


def test_nginx_logs_no_visitor_of_a_hub_even_while_the_hub_is_stopped(tmp_path):
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))
        with behind_nginx(HUB, {":8000": f":{stopped.getsockname()[1]}"}, tmp_path):
            plain, secure = re.findall(r"listen ([\d.:]+)", (tmp_path / "nginx.conf").read_text())
            trusting = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
            trusting.check_hostname = False
            visits = {301: HTTPConnection(plain), 502: HTTPSConnection(secure, context=trusting)}
            for status, connection in visits.items():
                with closing(connection):
                    connection.request("GET", "/invite/secret")
                    assert connection.getresponse().status == status
    assert [(tmp_path / it).read_text() for it in ("access.log", "error.log")] == ["", ""]
