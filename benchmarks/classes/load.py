"""600 pupils in 20 classes, each acting every 5 s, with every board open.

Each pupil does what the room's script does: it polls, fetches its page again when the version has
changed, and posts its turns. Pictures, which browsers cache, are not fetched.
"""

import argparse
import asyncio
import gzip
import json
import random
import re
from collections import Counter
from collections.abc import Awaitable
from dataclasses import dataclass, field
from html import unescape
from statistics import median, quantiles
from time import monotonic
from urllib.parse import urlencode, urlsplit

from app.classes.context import SEAT_COOKIE
from app.world import World
from benchmarks.classes.support import new_site, served, started_class

ACT_SECONDS, PUPIL_POLL_SECONDS, BOARD_POLL_SECONDS = 5, 1.5, 1
RIGHT_ANSWERS, HINTS = 0.4, 0.05  # the share of answers, and of all turns

WANTS_PAGE = "Prefer: return=representation\r\n"
ACTION = re.compile(r'name="action" value="([^"]+)"')
SCENE = re.compile(r'data-scene="([^"]+)"')
VERSION = re.compile(r'data-version="([^"]+)"')


@dataclass
class Measured:
    moves: list[float] = field(default_factory=list)
    teammates: list[float] = field(default_factory=list)
    boards: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)


class Connection:
    """One kept-alive connection. A library's client would take more of the CPU than the server."""

    def __init__(self, address: str, headers: str, measured: Measured) -> None:
        self._address, self._headers, self._measured = urlsplit(address), headers, measured
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._lock = asyncio.Lock()

    async def fetch(self, path: str, form: str = "", headers: str = "") -> str:
        async with self._lock:
            try:
                return await self._exchange(path, form, headers)
            except (asyncio.IncompleteReadError, ConnectionError):
                self._streams = None  # The server has closed an idle connection.
                return await self._exchange(path, form, headers)

    async def _exchange(self, path: str, form: str, headers: str) -> str:
        host, port = self._address.hostname, self._address.port
        reader, writer = self._streams = self._streams or await asyncio.open_connection(host, port)
        if form:
            headers += "Content-Type: application/x-www-form-urlencoded\r\n"
            headers += f"Content-Length: {len(form)}\r\n"
        start = f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\nHost: {host}\r\n"
        writer.write(f"{start}Accept-Encoding: gzip\r\n{self._headers}{headers}\r\n{form}".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = re.search(r"content-length: (\d+)", head)
        body = await reader.readexactly(int(length[1]) if length else 0)
        self._measured.statuses[int(head[9:12])] += 1
        return (gzip.decompress(body) if "content-encoding: gzip" in head else body).decode()


class Screen:
    """Notes how long each turn takes to show on a screen that polls."""

    def __init__(self, delays: list[float]) -> None:
        self.unseen: list[float] = []  # when each turn began that the server has acknowledged
        self._delays = delays
        self._fresh_at = 0.0

    async def follow(self, interval: float) -> None:
        await asyncio.sleep(random.uniform(0, interval))
        while True:
            while (until_due := self._fresh_at + interval - monotonic()) > 0:
                await asyncio.sleep(until_due)
            self._fresh_at = monotonic()
            await self.catch_up(self.poll())

    async def catch_up(self, fetching: Awaitable[None]) -> None:
        covered, self.unseen = self.unseen, []
        await fetching
        self._delays.extend(monotonic() - began for began in covered)

    async def poll(self) -> None:
        raise NotImplementedError


class Board(Screen):
    def __init__(self, address: str, secret: str, measured: Measured) -> None:
        super().__init__(measured.boards)
        self._connection, self._path = Connection(address, "", measured), f"/teach/{secret}/"
        self._seen = ""

    async def poll(self) -> None:
        page = await self._connection.fetch(self._path, headers=f"X-Seen: {self._seen}\r\n")
        self._seen = VERSION.findall(page)[0] if page else self._seen


class Pupil(Screen):
    def __init__(self, address: str, class_id: str, token: str, measured: Measured) -> None:
        super().__init__(measured.teammates)
        self._connection = Connection(address, f"Cookie: {SEAT_COOKIE}={token}\r\n", measured)
        self._root, self._measured, self._page = f"/class/{class_id}", measured, ""
        self.watchers: list[Screen] = []

    async def poll(self) -> None:
        news = json.loads(await self._connection.fetch(f"{self._root}/news?lang=en"))
        if f'data-version="{news["version"]}"' not in self._page:
            await self.look()

    async def look(self, form: str = "") -> None:
        self._page = await self._connection.fetch(f"{self._root}/room", form, WANTS_PAGE)
        self._fresh_at = monotonic()

    async def play(self, world: World, seed: int) -> None:
        await asyncio.sleep(random.uniform(0, ACT_SECONDS))
        while True:
            began = monotonic()
            await self.catch_up(self.look(urlencode(self._turn(world, seed))))
            for screen in self.watchers:
                screen.unseen.append(began)
            self._measured.moves.append(monotonic() - began)
            await asyncio.sleep(began + ACT_SECONDS - monotonic())

    def _turn(self, world: World, seed: int) -> dict[str, str]:
        actions = ACTION.findall(self._page)
        if not actions or random.random() < HINTS:
            return {"hint": "1"}
        action, scene = unescape(random.choice(actions)), SCENE.findall(self._page)[0]
        row = next((it for it in world.rows_in(scene) if it.action == action and it.answer), None)
        code = world.drawn_row(row, seed).right_action().code if row else ""
        is_right = not row or random.random() < RIGHT_ANSWERS
        return {"action": action, "view": scene, "code": code if is_right else str(monotonic())}


async def run(boards: list[Board], pupils: dict[Pupil, int], world: World, seconds: float) -> None:
    """Open the boards and then the pupils' pages, each of which polls from then on, and play."""
    tasks = [asyncio.create_task(board.follow(BOARD_POLL_SECONDS)) for board in boards]
    for pupil in pupils:
        await pupil.look()
        tasks.append(asyncio.create_task(pupil.follow(PUPIL_POLL_SECONDS)))
    tasks += [asyncio.create_task(pupil.play(world, seed)) for pupil, seed in pupils.items()]
    failed, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
    for task in failed:
        task.result()


def report(title: str, delays: list[float]) -> None:
    figures = (median(delays), quantiles(delays, n=100, method="inclusive")[98], max(delays))
    middle, late, latest = (f"{1000 * each:,.0f} ms" for each in figures)
    print(f"{title}: median {middle}, 99th percentile {late}, worst {latest}, of {len(delays):,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=20)
    parser.add_argument("--pupils", type=int, default=30, help="in each class")
    parser.add_argument("--seconds", type=int, default=120)
    size, measured = parser.parse_args(), Measured()
    with new_site() as (app, data_dir), served(data_dir) as (address, _):
        store, boards, pupils = app.extensions["classes"], [], {}
        loaded = store.editions.load(app.config["FIRST_CLASS"].edition)
        for _ in range(size.classes):
            live, tokens = started_class(app, size.pupils)
            boards.append(Board(address, live.secret, measured))
            teams = {
                Pupil(address, live.id, it, measured): store.seated(live.id, it).team
                for it in tokens
            }
            for pupil, team in teams.items():
                mates = (it for it in teams if teams[it].id == team.id and it is not pupil)
                pupil.watchers = [boards[-1], *mates]
                pupils[pupil] = loaded.saves.load(team.save).progress.seed
        asyncio.run(run(boards, pupils, loaded.world, size.seconds))
    print(f"{len(pupils)} pupils in {size.classes} classes, for {size.seconds} s.")
    print(f"Answers by status: {dict(sorted(measured.statuses.items()))}")
    report("A move and its page (target: 200 ms)", measured.moves)
    report("Until a teammate sees it (target: 2 s)", measured.teammates)
    report("Until the board shows it (target: 2 s)", measured.boards)


if __name__ == "__main__":
    main()
