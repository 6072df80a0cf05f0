"""A game page's script size, frame time and heap: `python -m benchmarks.games.page`."""

import gzip
import json
import statistics
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, Response

from benchmarks.support import browser_and_site

RECORDINGS = Path(__file__).parents[2] / "tests/replays"
MINUTE_TICKS = 3600
QUICK_TICKS_PER_FRAME = 15
TIMED_TICKS = 1800
# Each game's recording, and the tick at which the timed stretch of it begins.
GAMES = {
    "defend": ("defend-v1-flawless.json", 2 * MINUTE_TICKS),
    "invaders": ("invaders-v1-ten-minutes.json", 8 * MINUTE_TICKS),
}


def open_game(page: Page, address: str, recording: dict[str, Any]) -> int:
    """Open the page so that it plays the recording, and return its gzipped bytes of script."""
    responses: list[Response] = []
    ticket = {"ticket": "none", "seed": recording["seed"], "rules": recording["rules"]}
    page.on("response", lambda response: responses.append(response))
    page.route("**/api/runs", lambda route: route.fulfill(status=201, json=ticket))
    page.add_init_script(path=Path(__file__).with_name("autoplay.js"))
    page.goto(f"{address}/{recording['game']}", wait_until="networkidle")
    page.evaluate("inputs => follow(JSON.parse(inputs))", json.dumps(recording["inputs"]))
    return sum(len(gzip.compress(each.body())) for each in responses if each.url.endswith(".js"))


def play_until(page: Page, tick: int, ticks_per_frame: int = QUICK_TICKS_PER_FRAME) -> None:
    page.evaluate("plan => playUntil(plan)", [tick, ticks_per_frame])


def report_frames(browser: Browser, page: Page, from_tick: int) -> None:
    """Time each frame's update and draw by the clock, and by the CPU that its thread got."""
    play_until(page, from_tick)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    play_until(page, from_tick + TIMED_TICKS, ticks_per_frame=1)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    frames = [each for each in events if each["name"] == "FireAnimationFrame" and "tdur" in each]
    for label, key in [("clock", "dur"), ("CPU", "tdur")]:
        centiles = statistics.quantiles([frame[key] / 1000 for frame in frames], n=100)
        print(f"  frame, {label}: median {centiles[49]:.1f} ms, 99th centile {centiles[98]:.1f} ms")


def restart(page: Page) -> None:
    page.keyboard.press("p")
    page.keyboard.press("r")
    page.locator("#game[data-state=playing]").wait_for()


def heap_by_minute(page: Page, recording_ticks: int) -> list[int]:
    """Return the kilobytes in use after each of ten minutes, restarting a shorter recording."""
    session = page.context.new_cdp_session(page)
    sizes = []
    for minute in range(10):
        minutes_in = minute % (recording_ticks // MINUTE_TICKS)
        if minutes_in == 0:
            restart(page)
        play_until(page, (minutes_in + 1) * MINUTE_TICKS)
        session.send("HeapProfiler.collectGarbage")
        sizes.append(round(session.send("Runtime.getHeapUsage")["usedSize"] / 1000))
    return sizes


def main() -> None:
    with browser_and_site() as (browser, address):
        for game, (file, late_tick) in GAMES.items():
            recording = json.loads((RECORDINGS / file).read_text("utf-8"))
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            print(f"{game}: {open_game(page, address, recording) / 1000:.1f} KB of gzipped script")

            restart(page)
            report_frames(browser, page, late_tick)
            print(f"  heap by minute, KB: {heap_by_minute(page, recording['ticks'])}")
            page.close()


if __name__ == "__main__":
    main()
