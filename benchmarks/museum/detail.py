"""On a slow line: a large photo's and a sphere's first picture, and a zoom. Needs Chromium."""

import math
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Browser, sync_playwright

from app.sites.export import export_world
from benchmarks.museum.tour import LARGE, ORDINARY, SPHERE, write_tour
from benchmarks.support import gunicorn, slow_page
from benchmarks.worlds.first_picture import FIRST_PICTURE

SHARP = '.detail-tiles[aria-busy="false"]'
# From the turn of the wheel until every tile in sight has been decoded.
WATCH_ZOOM = """(sharp) => {
  window.sharp = new Promise((resolve) => addEventListener("wheel", ({ timeStamp }) => {
    const look = () => {
      if (!document.querySelector(sharp)) return requestAnimationFrame(look);
      const tiles = performance.getEntriesByType("resource")
        .filter((it) => it.startTime > timeStamp);
      resolve([performance.now() - timeStamp, tiles.reduce((sum, it) => sum + it.transferSize, 0)]);
    };
    requestAnimationFrame(look);
  }, { once: true }));
}"""
# At 100 megapixels, all but the last are just past a change of level, which takes the most bytes.
ZOOMS = (2.7, 5.4, 9.1, 12.8, 15.2, 18)
WHEEL_PX_PER_DOUBLING = 400


def first_picture(browser: Browser, address: str) -> tuple[float, float]:
    with slow_page(browser) as page:
        page.goto(address, wait_until="networkidle")
        milliseconds, size = page.evaluate(FIRST_PICTURE)
        return milliseconds, size


def sphere_shown(browser: Browser, address: str) -> tuple[float, float]:
    """Return when it can be turned, and when it is sharp wherever it is turned to."""
    with slow_page(browser) as page:
        page.goto(address, wait_until="commit")
        page.wait_for_selector(".in-sphere")
        turns = page.evaluate("performance.now()")
        page.wait_for_selector(".in-sphere .sphere:not(.shows-still)")
        return turns, page.evaluate("performance.now()")


def zoom(browser: Browser, address: str, times: float, number: int) -> tuple[float, float]:
    """Each round zooms into another part."""
    with slow_page(browser) as page:
        page.goto(address, wait_until="networkidle")
        page.click("#enlarge")
        page.wait_for_selector(SHARP, state="attached")
        page.mouse.move(400 + 97 * number % 480, 200 + 71 * number % 320)
        page.mouse.wheel(0, 4000)
        page.wait_for_timeout(1500)
        page.evaluate(WATCH_ZOOM, SHARP)
        page.mouse.wheel(0, -WHEEL_PX_PER_DOUBLING * math.log2(times))
        milliseconds, size = page.evaluate("window.sharp")
        return milliseconds, size


def report(name: str, results: list[tuple[float, float]]) -> None:
    """The first result is that of a server that has yet to make the files."""
    (cold, _), *warm = results
    milliseconds, size = map(median, zip(*warm, strict=True))
    print(f"  {name}: {milliseconds:,.0f} ms, {size / 1000:.0f} KB (first visitor: {cold:,.0f} ms)")


def report_first_pictures(browser: Browser, room: str, rounds: int) -> None:
    print("First picture (target: as soon as an ordinary view's)")
    for name, view in {"ordinary": ORDINARY, "large": LARGE, "sphere": SPHERE}.items():
        report(name, [first_picture(browser, room + view) for _ in range(1 + rounds)])
    turns, is_sharp = sphere_shown(browser, room + SPHERE)
    print(
        f"  the sphere can be turned after {turns:,.0f} ms, and is sharp after {is_sharp:,.0f} ms"
    )


def report_zooms(browser: Browser, address: str, zooms: Sequence[float], rounds: int) -> None:
    print("From a turn of the wheel to a sharp picture (target: 1,500 ms)")
    for times in zooms:
        report(f"{times} times", [zoom(browser, address, times, it) for it in range(1 + rounds)])


@contextmanager
def exported(world: Path, *, full_detail: bool) -> Iterator[str]:
    """Yield the address of the tour on a static host. An export that is there is used again."""
    site = world.with_name("full-detail" if full_detail else "export")
    if not site.exists():
        start = time.perf_counter()
        export_world(world, site, full_detail=full_detail)
        print(f"Exported in {time.perf_counter() - start:.0f} s")
    sizes = [it.stat().st_size for it in site.rglob("*") if it.is_file()]
    print(f"The export has {len(sizes):,} files of {sum(sizes) / 10**6:.0f} MB in all")
    with gunicorn("benchmarks.export.host:app", "/index.html", SITES=str(site)) as (host, _):
        yield f"{host}/index.html"


@contextmanager
def served(world: Path, data: Path) -> Iterator[str]:
    with gunicorn("wsgi:app", ROOM587_DATA_DIR=str(data), ROOM587_WORLD=str(world)) as (site, _):
        yield f"{site}/room"


@click.command()
@click.option("--megapixels", default=100.0)
@click.option("--sphere-width", default=8192)
@click.option("--rounds", default=5)
@click.option("--site", type=click.Choice(["served", "export", "full-detail"]), default="served")
@click.option("--zoom", "zooms", multiple=True, default=ZOOMS, help="May be given several times.")
@click.option("--only", type=click.Choice(["first", "zoom"]), help="Measure one of the two parts.")
@click.option(
    "--tour", type=Path, help="Keep the tour in this folder, or use the one that is there."
)
def main(
    megapixels: float,
    sphere_width: int,
    rounds: int,
    site: str,
    zooms: Sequence[float],
    only: str | None,
    tour: Path | None,
) -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        world = (tour or Path(folder)).absolute() / "tour"
        if not world.exists():
            write_tour(world.parent, megapixels, sphere_width)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with (
            served(world, Path(folder, "data"))
            if site == "served"
            else exported(world, full_detail=site == "full-detail") as room
        ):
            if only != "zoom":
                report_first_pictures(browser, f"{room}?at=", rounds)
            if only != "first":
                report_zooms(browser, f"{room}?at={LARGE}", zooms, rounds)


if __name__ == "__main__":
    main()
