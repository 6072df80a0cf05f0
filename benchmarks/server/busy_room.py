"""How long GET /room takes while a class posts ten-minute games without a pause."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from app import create_app
from app.settings import Settings
from benchmarks.support import ROOT, aged_ticket, gunicorn

PLAYERS = 40
VISITS = 500
PAUSE_SECONDS = 0.02


def time_visits(address: str) -> tuple[float, float]:
    """Return the median and the 99th centile, in milliseconds."""
    times = []
    for _ in range(VISITS):
        started = time.perf_counter()
        urlopen(f"{address}/room").close()
        times.append(1000 * (time.perf_counter() - started))
        time.sleep(PAUSE_SECONDS)
    centiles = quantiles(times, n=100)
    return centiles[49], centiles[98]


def keep_posting(address: str, body: bytes, player: int, stop: threading.Event) -> int:
    """Post as a browser would, waiting when told to, and return how many runs were checked."""
    checked = 0
    while not stop.is_set():
        headers = {"X-Forwarded-For": f"192.0.2.{player}"}
        try:
            urlopen(Request(f"{address}/api/scores", body, headers)).close()
            checked += 1
        except HTTPError as refusal:
            refusal.close()
            stop.wait(int(refusal.headers["Retry-After"]))
    return checked


def main() -> None:
    run = json.loads((ROOT / "tests/replays/invaders-v1-ten-minutes.json").read_text("utf-8"))
    with TemporaryDirectory() as folder:
        with create_app(Settings(data_dir=Path(folder))).app_context():
            ticket = aged_ticket("invaders", run["seed"])
        body = json.dumps({**run, "ticket": ticket, "name": None}).encode()
        with (
            gunicorn("wsgi:app", ROOM587_DATA_DIR=folder, ROOM587_PROXIES="1") as (address, _),
            ThreadPoolExecutor(PLAYERS) as players,
        ):
            quiet = time_visits(address)
            stop, started = threading.Event(), time.perf_counter()
            posts = [players.submit(keep_posting, address, body, n, stop) for n in range(PLAYERS)]
            try:
                busy = time_visits(address)
            finally:
                stop.set()
            rate = sum(post.result() for post in posts) / (time.perf_counter() - started)
    for case, (middle, slow) in {"Quiet": quiet, f"{rate:.0f} replays a second": busy}.items():
        print(f"{case}: GET /room takes {middle:.1f} ms, and {slow:.1f} ms at the 99th centile")


if __name__ == "__main__":
    main()
