"""How long a frame's update and draw take, late in a race with the ghost on. Needs Chromium."""

import json
import statistics

from playwright.sync_api import Browser, Page

from benchmarks.games.autoplay import MINUTE_TICKS, long_recordings, open_race, play_until
from benchmarks.support import browser_and_site

TIMED_TICKS = 1200
FIRST_TIMED_MINUTE = {"defend": 2, "invaders": 8}


def report_frames(browser: Browser, page: Page, from_tick: int) -> None:
    """Time each frame by the clock, and by the CPU that its thread got."""
    play_until(page, from_tick)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    play_until(page, from_tick + TIMED_TICKS, ticks_per_frame=1)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    frames = [each for each in events if each["name"] == "FireAnimationFrame" and "tdur" in each]
    for label, key in [("clock", "dur"), ("CPU", "tdur")]:
        centiles = statistics.quantiles([frame[key] / 1000 for frame in frames], n=100)
        print(f"  {label}: median {centiles[49]:.1f} ms, 99th percentile {centiles[98]:.1f} ms")


def main() -> None:
    with browser_and_site() as (browser, address):
        for recording in long_recordings():
            print(f"{recording['game']} (target: 4 ms at the 99th percentile)", flush=True)
            with open_race(browser, address, recording) as page:
                report_frames(browser, page, FIRST_TIMED_MINUTE[recording["game"]] * MINUTE_TICKS)


if __name__ == "__main__":
    main()
