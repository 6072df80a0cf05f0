"""The heap of a game's page over ten minutes of racing. Needs Chromium."""

from playwright.sync_api import Page

from benchmarks.games.autoplay import MINUTE_TICKS, long_recordings, open_race, play_until
from benchmarks.support import browser_and_site


def restart(page: Page) -> None:
    page.keyboard.type("rr")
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
        for recording in long_recordings():
            with open_race(browser, address, recording) as page:
                sizes = heap_by_minute(page, recording["ticks"])
            print(f"{recording['game']}, KB after each minute: {sizes}")


if __name__ == "__main__":
    main()
