"""Requests a second for GET /room, against a bare Flask route. Needs wrk."""

import re
import subprocess
from http.cookiejar import CookieJar
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import HTTPCookieProcessor, build_opener

from flask import Flask

from benchmarks.server.processes import gunicorn

ROUNDS = 7
ROUND_SECONDS = 2
CONNECTIONS = 16

bare = Flask(__name__)
bare.add_url_rule("/room", "room", lambda: "Hello")


def cookie_after_a_move(address: str) -> str:
    jar = CookieJar()
    build_opener(HTTPCookieProcessor(jar)).open(f"{address}/room", b"action=right").close()
    [cookie] = jar
    return f"{cookie.name}={cookie.value}"


def rate(address: str, cookie: str) -> float:
    options = ["-t1", f"-c{CONNECTIONS}", f"-d{ROUND_SECONDS}s", "-H", f"Cookie: {cookie}"]
    output = subprocess.check_output(["wrk", *options, f"{address}/room"], text=True)
    if "Non-2xx" in output:
        raise SystemExit(output)
    return float(re.findall(r"Requests/sec:\s+(\S+)", output)[0])


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        gunicorn("wsgi:app", ROOM587_DATA_DIR=folder) as (room, _),
        gunicorn("benchmarks.server.room_rate:bare") as (baseline, _),
    ):
        cookie = cookie_after_a_move(room)
        rounds = [(rate(room, cookie), rate(baseline, cookie)) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"GET /room: {ours:,.0f} a second. A bare route: {theirs:,.0f} a second.")
    print(f"Ratio: {median(a / b for a, b in rounds):.2f} (target: at least 0.6)")


if __name__ == "__main__":
    main()
