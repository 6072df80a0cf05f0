"""How soon each game can be played on a slow line, and what the home page shows first.

Needs Chromium.
"""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from app.games import GAMES
from benchmarks.support import browser_and_site, slow_page

ROUNDS = 3

# Presses Play whenever the page will take it, as the most eager player would.
WATCH_GAME = """
window.moments = {};
const watch = () => {
  const { state, art } = document.querySelector("#game")?.dataset ?? {};
  if (state === "playing") moments.playing ??= performance.now();
  else document.querySelector("#play")?.click();
  if (art === "complete") moments.sharp ??= performance.now();
  if (!moments.playing || !moments.sharp) requestAnimationFrame(watch);
};
watch();
"""
MEASURE_GAME = """() => {
  const all = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const needed = all.filter((each) => each.responseEnd <= moments.playing && each.transferSize);
  const bytes = needed.reduce((sum, each) => sum + each.transferSize, 0);
  return [moments.playing, moments.sharp, bytes, needed.length];
}"""
MEASURE_HOME = """() => {
  const [picture] = performance.getEntriesByName(document.querySelector(".doorway img").currentSrc);
  const banner = document.querySelector("iframe").contentWindow.performance;
  const art = banner.getEntriesByType("resource").find((each) => each.name.endsWith("banner.webp"));
  return [picture.responseEnd, banner.timeOrigin - performance.timeOrigin + art.responseEnd];
}"""


class Visit(NamedTuple):
    playing_ms: float
    sharp_ms: float
    size_bytes: float
    requests: float


def visit(page: Page, url: str) -> Visit:
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => moments.playing && moments.sharp", polling=200)
    return Visit(*page.evaluate(MEASURE_GAME))


def medians(visits: list[Visit]) -> Visit:
    return Visit(*map(median, zip(*visits, strict=True)))


def main() -> None:
    with browser_and_site() as (browser, address):
        for game in GAMES:
            firsts, seconds = [], []
            for _ in range(ROUNDS):
                with slow_page(browser) as page:
                    page.add_init_script(WATCH_GAME)
                    firsts.append(visit(page, f"{address}/{game}"))
                    seconds.append(visit(page, f"{address}/{game}"))
            first, second = medians(firsts), medians(seconds)
            print(
                f"{game}: playing after {first.playing_ms:,.0f} ms (target: 2,500),"
                f" {first.size_bytes / 1000:.0f} KB in {first.requests:.0f} requests\n"
                f"  every picture sharp after {first.sharp_ms:,.0f} ms\n"
                f"  second visit: playing after {second.playing_ms:,.0f} ms (target: 500)"
            )
        with slow_page(browser) as page:
            page.goto(address)
            page.frame_locator("iframe").locator("[data-art]").wait_for()
            picture_ms, banner_ms = page.evaluate(MEASURE_HOME)
        print(f"home: the picture after {picture_ms:,.0f} ms, the banner's art {banner_ms:,.0f} ms")


if __name__ == "__main__":
    main()
